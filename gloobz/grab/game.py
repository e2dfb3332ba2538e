"""Gloobz as the commands and menus see it. The title needs no rules, so those are imported on first use."""

from collections import Counter
from collections.abc import Collection, Sequence
from functools import lru_cache
from pathlib import Path
from typing import Any

from msgspec.structs import replace

from gloobz.grab.cards import Card, make_card
from gloobz.grab.deck import MOST_CARDS, cards_in_play, check_deck, read_decks, standard_deck
from gloobz.grab.events import EVENTS, GloobzStart, Timing
from gloobz.grab.handicaps import LONGEST_DELAY_MS
from gloobz.grab.variants import ARCADE, FAMILY_TARGET, LONGEST_RACE_MS, NO_FUMBLE
from gloobz.language import N_
from gloobz.rules.dialogue import Dialogue, Hosted
from gloobz.rules.driver import Driver, Stage
from gloobz.rules.errors import BadInput
from gloobz.rules.game import FAMILY, Choice, Game, Setup, Summary
from gloobz.rules.match import Match
from gloobz.rules.seats import CHILD, MATCH_ME

TARGETS = {2: 36, 3: 36, 4: 24, 5: 24, 6: 18}
HIGHEST_TARGET = 500

CHOICES = (
    Choice(
        N_("Calls"),
        {"": N_("More or Less"), "more": N_("Always More"), "less": N_("Always Less")},
        "ui/sound",
        N_("Whether the player in turn makes the call, or it is fixed."),
    ),
    Choice(
        N_("Figurines"),
        {"": N_("All seven"), "shapes": N_("Shapes only"), "colors": N_("Colours only")},
        "gloobz/triangle",
        N_("Shapes or colours alone make an easier game."),
    ),
    Choice(N_("Megagloobz cards"), {"": N_("On"), "no-mega": N_("Off")}, "gloobz/mega"),
    Choice(N_("Banish cards"), {"": N_("On"), "no-banish": N_("Off")}, "gloobz/magnifier"),
    Choice(
        N_("Help"),
        {"": N_("Off"), FAMILY: N_("Family"), "catch-up": N_("Catch-up")},
        "ui/people",
        N_("In family play, slower hands get more time and longer strides."),
        unlisted=("catch-up",),
    ),
    Choice(N_("Twists"), {"": N_("Off"), ARCADE: N_("Arcade")}, "ui/sparkle", N_("Two rounds in three have a twist.")),
    Choice(
        N_("Fumbles"),
        {"": N_("On"), NO_FUMBLE: N_("Off")},
        "ui/snail",
        N_("Whoever reaches for three wrong figurines starts the next race late."),
    ),
)


def usual_target(count: int, variants: Collection[str], teams: Sequence[int] = ()) -> int:
    sizes = Counter(teams or range(count))
    return FAMILY_TARGET * max(sizes.values()) if FAMILY in variants else TARGETS[len(sizes)]


def prepare(setup: Setup) -> GloobzStart:
    shared = GAME.shared_start(setup)
    seats, variants = shared["seats"], shared["variants"]
    start = GloobzStart(
        **shared,
        target=usual_target(len(seats), variants, setup.teams) if setup.target is None else setup.target,
        timing=Timing().slowed(setup.slowness),
        cards=setup.cards or _cards(setup.decks, variants),
        delays=setup.delays if any(setup.delays) else (),
        forgiven=setup.forgiven,
        slowness=setup.slowness,
        forms=setup.forms if FAMILY in variants or MATCH_ME in seats else (),
    )
    if FAMILY not in variants:
        return start
    little = tuple(seat for seat, kind in enumerate(seats) if seat in setup.little or kind == CHILD)
    timing = Timing(limit=LONGEST_RACE_MS).slowed(setup.slowness)
    return replace(start, timing=timing, delays=(), forgiven=little, little=little)


def _cards(decks: tuple[Path, ...], variants: tuple[str, ...]) -> tuple[Card, ...]:
    return cards_in_play(read_decks(decks) if decks else standard_deck(), variants)


def _match(start: GloobzStart) -> Match[Any]:
    from gloobz.grab.match import GloobzMatch

    GAME.check_start(start)
    if not 1 <= start.target <= HIGHEST_TARGET:
        raise BadInput(f"the target must be 1 to {HIGHEST_TARGET}, not {start.target}")
    if not all(0 <= delay <= LONGEST_DELAY_MS for delay in start.delays):
        raise BadInput(f"delays must be 0 to {LONGEST_DELAY_MS} ms")
    if len(start.forms) not in (0, len(start.seats)):
        raise BadInput("forms need one entry for each seat")
    _check_cards(start.cards)
    return GloobzMatch(start)


@lru_cache(maxsize=1)
def _check_cards(cards: tuple[Card, ...]) -> None:
    if not 1 <= len(cards) <= MOST_CARDS:
        raise BadInput(f"a deck holds 1 to {MOST_CARDS} cards, not {len(cards)}")
    for card in cards:
        if make_card(card.shows, card.number) != card:
            raise BadInput(f"card {card.number}: its pictures are not in their standard spelling")


def _report(totals: Counter[str], games: int) -> dict[str, Any]:
    return {"mean_minutes": round(totals["table_ms"] / games / 60_000, 2)}


def _summary(match: Any) -> Summary:
    from gloobz.grab.summary import summary

    return summary(match)


def _driver(stage: Stage) -> Driver:
    from gloobz.grab.driver import GloobzDriver

    return GloobzDriver(stage)


def _dialogue(host: Hosted, seats: tuple[int, ...]) -> Dialogue:
    from gloobz.grab.dialogue import GloobzDialogue

    return GloobzDialogue(host, seats)


GAME: Game = Game(
    name="gloobz",
    title="Gloobz",
    package="gloobz.grab",
    blurb=N_("A reflex race for figurines, for 2 to 6 players."),
    icon="gloobz/mega",
    seat_counts=range(min(TARGETS), max(TARGETS) + 1),
    choices=CHOICES,
    race=True,
    targets=TARGETS,
    usual_target=usual_target,
    events=EVENTS,
    prepare=prepare,
    match=_match,
    driver=_driver,
    dialogue=_dialogue,
    report=_report,
    summary=_summary,
    check_cards=check_deck,
)
