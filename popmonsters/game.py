"""Pop Monsters as the commands and the menus see it. The title needs no bots, so those are imported on first use."""

from pathlib import Path
from typing import Any

import msgspec

from gloobz.language import N_
from gloobz.rules.dialogue import Dialogue, Hosted
from gloobz.rules.driver import Driver, Stage
from gloobz.rules.errors import BadInput, quoted
from gloobz.rules.game import CardSets, Choice, Game, Setup
from gloobz.rules.reading import plain_word
from popmonsters.box import BOTH_SETS, SECOND_SET, SET_FILES, USUAL, entries_for, lobby_sets, shortened
from popmonsters.cards import Type
from popmonsters.events import EVENTS, MonstersStart
from popmonsters.match import OPEN_HANDS, MonstersMatch
from popmonsters.series import BEST_OF_THREE, check_series, series_after
from popmonsters.sets import check_pictures, check_playable, count_types, parse_set
from popmonsters.summary import report, summary

SEAT_COUNTS = range(2, 5)
STARTER_SETS = Choice(
    N_("Cards"), {"": N_("Candy Zombies"), SECOND_SET: N_("Frozen Frights"), BOTH_SETS: N_("Both sets")}
)
SET_TITLES = {deck: deck.name.replace("-", " ").title() for deck in (*USUAL, *map(Path, SET_FILES))}


def prepare(setup: Setup) -> MonstersStart:
    if setup.target is not None:
        raise BadInput("Pop Monsters has no target score; leave out --target")
    shared = GAME.shared_start(setup)
    cards = setup.cards or entries_for(setup.decks, shared["variants"], len(setup.seats))
    if setup.pile:
        cards = shortened(cards, setup.pile)
    series = setup.series or (0,) * len(setup.seats) if BEST_OF_THREE in shared["variants"] else ()
    return MonstersStart(**shared, cards=cards, series=series)


def new_match(start: MonstersStart) -> MonstersMatch:
    """A match from anyone's start event, or `BadInput`."""
    try:
        # A struct's limits hold only for one that was decoded.
        msgspec.convert(msgspec.to_builtins(start), MonstersStart)
    except (msgspec.ValidationError, UnicodeError) as error:
        raise BadInput(str(error)[:200]) from None
    GAME.check_start(start)
    check_playable(start.cards, len(start.seats))
    check_series(start)
    return MonstersMatch(start)


def check_cards(data: dict[str, Any], path: Path) -> str | None:
    if not _is_a_set(data):
        return None
    found = parse_set(data, path)
    check_pictures(found, path)
    check_playable(found.card, SEAT_COUNTS[0], str(path))
    counts = count_types(found.card)
    types = ", ".join(f"{kind} {counts[kind]}" for kind in Type)
    most = min(counts[Type.BUDDY], SEAT_COUNTS[-1])
    return f"Pop Monsters set {quoted(found.name)}: {counts.total()} cards ({types}), for up to {most} seats"


def _is_a_set(data: dict[str, Any]) -> bool:
    """Whether any table in a list has a key that only these cards have, however the list is spelt."""
    tables = [item for value in data.values() if isinstance(value, list) for item in value]
    keys = {plain_word(key) for table in tables if isinstance(table, dict) for key in table}
    return "shows" not in keys and bool(keys & {"type", "status", "bite"})


def _driver(stage: Stage) -> Driver:
    from popmonsters.driver import MonstersDriver

    return MonstersDriver(stage)


def _dialogue(host: Hosted, seats: tuple[int, ...]) -> Dialogue:
    from popmonsters.dialogue import MonstersDialogue

    return MonstersDialogue(host, seats)


GAME: Game = Game(
    name="monsters",
    title="Pop Monsters",
    package="popmonsters",
    blurb=N_("A push-your-luck card duel, for 2 to 4 players."),
    icon="monsters/toffee-ghoul",
    seat_counts=SEAT_COUNTS,
    choices=(
        STARTER_SETS,
        Choice(
            N_("Hands"),
            {"": N_("Hidden"), OPEN_HANDS: N_("Open")},
            "ui/hint",
            N_("With open hands, everyone sees all the cards."),
        ),
        Choice(
            N_("Length"),
            {"": N_("One duel"), BEST_OF_THREE: N_("Best of three")},
            "ui/trophy",
            N_("In a best of three, the first to win two duels wins."),
        ),
    ),
    card_sets=CardSets(STARTER_SETS, SET_TITLES, lobby_sets),
    series_after=series_after,
    race=False,
    passes_the_start=True,
    pairs_only=True,
    events=EVENTS,
    prepare=prepare,
    match=new_match,
    driver=_driver,
    dialogue=_dialogue,
    report=report,
    summary=summary,
    check_cards=check_cards,
)
