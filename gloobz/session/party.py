"""The people on the couch, who stay together from one match, one game and one launch to the next."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from itertools import count
from typing import Any

from gloobz.language import N_, _
from gloobz.rules.chance import new_seed
from gloobz.rules.events import Event, Reseat, Start
from gloobz.rules.form import Form
from gloobz.rules.game import Game, Setup
from gloobz.rules.match import Match
from gloobz.rules.seats import BOTS, HANDHELD, LONGEST_NAME, SEAT_COLORS, Level
from gloobz.session.characters import characters
from gloobz.storage.entries import name_key

STAND_IN = "bot:normal"
# Those who have been away the longest make room.
MOST_PEOPLE = 100
MOST_COUNTED = 100
NAME_IN_A_SENTENCE = 12
LEVEL_NAMES = {
    Level.EASY: N_("Easy bot"),
    Level.NORMAL: N_("Normal bot"),
    Level.HARD: N_("Hard bot"),
    Level.RANDOM: N_("Random bot"),
    Level.CHILD: N_("Child bot"),
    Level.MATCH: N_("Match me"),
}


@dataclass(eq=False)
class Person:
    """Someone at the party, or a bot. The name says who it is, as it does in the records."""

    # What they play with: a seat name, such as `keys1`, `pad` or `bot:easy`.
    kind: str
    name: str
    color: int
    character: str = ""
    # They gave no name, so the records keep no profile of them.
    guest: bool = False
    wins: int = 0
    delay: int = 0
    forgiven: bool = False
    # For family play: whether they sit as a Little one, and what their help is set from.
    little: bool = False
    form: Form = field(default_factory=Form)
    # Their pad or phone: its id in this launch, and what it is known by in any.
    handheld: str = ""
    mark: str = ""
    # A bot has their seat for the rest of this match.
    away: bool = False
    # What their profile wore when they last sat down.
    hat: str = ""

    @property
    def bot(self) -> bool:
        return self.kind in BOTS

    @property
    def human(self) -> bool:
        """Whether a person is playing this seat now."""
        return not (self.bot or self.away)

    @property
    def played_by(self) -> str:
        return STAND_IN if self.away else self.kind

    @property
    def device(self) -> str:
        return self.handheld if self.kind in HANDHELD else self.kind

    @property
    def rgb(self) -> tuple[int, int, int]:
        return SEAT_COLORS[self.color]

    @property
    def forgettable(self) -> bool:
        """Whether there is nothing to remember them by."""
        return (self.guest or self.bot) and not (self.wins or self.delay or self.forgiven or self.little)

    def reseat(self, by: str) -> None:
        self.away = by in BOTS and not self.bot
        if not self.away:
            self.kind = by


@dataclass
class Party:
    # Those who are seated, in order.
    players: list[Person] = field(default_factory=list)
    # Those who have left their seats, the latest first.
    others: list[Person] = field(default_factory=list)
    # By game: what was last asked for. Its seats, names, help and seed are filled in for each match.
    options: dict[str, Setup] = field(default_factory=dict)
    # The latest matches whose wins are counted, so that none counts twice.
    counted: list[str] = field(default_factory=list)
    # Set by `--seed`, for the first match only.
    next_seed: int | None = None

    @property
    def people(self) -> list[Person]:
        return [*self.players, *self.others]

    def find(self, name: str) -> Person | None:
        return next((person for person in self.people if name_key(person.name) == name_key(name)), None)

    def seat(self, players: Sequence[Person]) -> None:
        """Whoever loses a seat stays at the party, with their wins and their help."""
        unseated = [person for person in self.people if person not in players]
        self.others = [person for person in unseated if not person.forgettable][:MOST_PEOPLE]
        self.players = list(players)

    def seat_as_in(self, start: Start, events: Iterable[Event] = ()) -> None:
        """Seat the people whom a match names, as its events leave them. Those who are known keep their wins."""
        named = players_of(start)
        for event in events:
            if isinstance(event, Reseat):
                named[event.seat].reseat(event.by)
        players: list[Person] = []
        for person in named:
            known = self.find(person.name)
            if known is None or known in players or known.bot != person.bot:
                known = person
            if known.kind != person.kind:
                known.kind, known.handheld, known.mark = person.kind, "", ""
            known.color, known.away = person.color, person.away
            players.append(known)
        self.seat(players)

    def forget(self) -> None:
        """A new party. The options are nobody's own, so they stay."""
        self.players, self.others = [], []

    def hand(self, person: Person, kind: str, device: str, mark: str) -> None:
        """Give someone a device. A pad or a phone is then nobody else's."""
        for other in self.people:
            if other.handheld == device:
                other.handheld = other.mark = ""
        person.kind = kind
        person.handheld, person.mark = (device, mark) if kind in HANDHELD else ("", "")

    def count_wins(self, match: str, winners: Iterable[Person]) -> None:
        self.counted = [match, *self.counted][:MOST_COUNTED]
        for winner in winners:
            winner.wins += 1

    def setup(self, game: Game, options: Setup, slowness: float) -> Setup:
        """A new match of this game for those who are seated."""
        players = self.players
        seed = new_seed() if self.next_seed is None else self.next_seed
        self.next_seed = None
        return replace(
            options,
            seats=tuple(player.kind for player in players),
            seed=seed,
            first=options.first % max(len(players), 1),
            # Teams that were chosen for another company lapse.
            teams=options.teams if len(options.teams) == len(players) else (),
            names=tuple(player.name[:LONGEST_NAME] for player in players),
            colors=tuple(player.color for player in players),
            characters=tuple(player.character for player in players if any(one.character for one in players)),
            delays=tuple(player.delay for player in players if game.race),
            forgiven=tuple(seat for seat, player in enumerate(players) if game.race and player.forgiven),
            little=tuple(seat for seat, player in enumerate(players) if player.little),
            forms=tuple(player.form for player in players),
            slowness=slowness,
        )


def keep_forms(match: Match[Any], players: Sequence[Person]) -> None:
    """Remember how everyone played, unless a bot stood in for them."""
    stood_in = {event.seat for event in match.events if isinstance(event, Reseat) and event.by in BOTS}
    for seat, form in enumerate(match.forms([player.form for player in players])):
        if seat not in stood_in:
            players[seat].form = form


def usual_name(kind: str, seat: int, taken: Iterable[str] = ()) -> str:
    """The name of someone who has given none, numbered on past any that are `taken`."""
    if kind in BOTS:
        level = _(LEVEL_NAMES[BOTS[kind]])
        names = (level if number == 1 else f"{level} {number}" for number in count(1))
    else:
        names = (_("Player {number}").format(number=number) for number in count(seat + 1))
    used = set(map(name_key, taken))
    return next(name for name in names if name_key(name) not in used)


def seat_names(kinds: Sequence[str], given: Sequence[str]) -> list[str]:
    names = [given[seat] if seat < len(given) else "" for seat in range(len(kinds))]
    for seat, kind in enumerate(kinds):
        names[seat] = names[seat] or usual_name(kind, seat, names)
    return names


def players_of(start: Start) -> list[Person]:
    """The people whom a recording or a command line names."""
    return [
        Person(
            kind,
            name,
            (start.colors[seat] if start.colors else seat) % len(SEAT_COLORS),
            character=start.characters[seat] if start.characters else "",
            guest=name == usual_name(kind, seat) or _is_called_by_character(start, seat, name),
            delay=start.delays[seat] if start.delays else 0,
            forgiven=seat in start.forgiven and seat not in start.little,
            little=seat in start.little,
        )
        for seat, (kind, name) in enumerate(zip(start.seats, seat_names(start.seats, start.names), strict=True))
    ]


def _is_called_by_character(start: Start, seat: int, name: str) -> bool:
    character = characters().get(start.characters[seat]) if start.characters else None
    return character is not None and character.is_called(name)


def short(name: str, most: int = NAME_IN_A_SENTENCE) -> str:
    """A name cut to fit inside a sentence."""
    return name if len(name) <= most else name[: most - 1].rstrip() + "…"
