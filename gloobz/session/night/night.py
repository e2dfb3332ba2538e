"""A night's guests, and the matches that they have played."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Annotated, Any

from msgspec import Meta, Struct

from gloobz.rules.errors import BadInput
from gloobz.rules.game import FAMILY as FAMILY
from gloobz.rules.game import Award, Game, Setup
from gloobz.rules.match import Match
from gloobz.session.party import Person

GUEST_COUNTS = range(2, 17)
MOST_ROUNDS = 30

Rounds = Annotated[int, Meta(ge=0, le=MOST_ROUNDS)]


class Length(StrEnum):
    SHORT = auto()
    MEDIUM = auto()
    LONG = auto()


@dataclass(eq=False)
class Guest:
    person: Person
    # The rounds that went by while they weren't here.
    missed: Rounds = 0
    gone: bool = False
    # The mark of their own phone, if they came with one.
    phone: str = ""


class Lineup(Struct, frozen=True):
    """Who plays a match, seat by seat. A guest is known by their number in the night's list."""

    game: str
    guests: tuple[int, ...]
    final: bool = False


class Outcome(Struct, frozen=True):
    lineup: Lineup
    # By seat. The winner's is 1, and equals share one.
    places: tuple[int, ...]
    awards: tuple[Award, ...] = ()

    def place_of(self, guest: int) -> int:
        return self.places[self.lineup.guests.index(guest)]


class Playing(Struct, frozen=True):
    """A match that has begun. Its key is the name of its recording."""

    lineup: Lineup
    key: str


@dataclass
class Night:
    key: str
    seed: int
    games: tuple[str, ...]
    length: Length = Length.MEDIUM
    # For the races.
    variants: tuple[str, ...] = ()
    guests: list[Guest] = field(default_factory=list)
    # The key sets that guests have entered on.
    key_sets: list[str] = field(default_factory=list)
    # How many heats each guest plays. It is 0 until the night begins.
    rounds: Rounds = 0
    outcomes: list[Outcome] = field(default_factory=list)
    playing: Playing | None = None

    @property
    def present(self) -> list[int]:
        return [number for number, guest in enumerate(self.guests) if not guest.gone]

    @property
    def over(self) -> bool:
        return bool(self.outcomes) and self.outcomes[-1].lineup.final

    def outcomes_of(self, guest: int) -> list[Outcome]:
        return [outcome for outcome in self.outcomes if guest in outcome.lineup.guests]

    def heats_of(self, guest: int) -> list[Outcome]:
        return [outcome for outcome in self.outcomes_of(guest) if not outcome.lineup.final]

    def rounds_of(self, guest: int) -> int:
        """The rounds that are behind this guest, played or missed."""
        return self.guests[guest].missed + len(self.heats_of(guest))

    def admit(self, guest: Guest) -> None:
        """A newcomer, or someone who is back, joins the round that the others are in."""
        reached = min(map(self.rounds_of, self.present), default=0)
        if guest not in self.guests:
            check_count(max(len(self.guests) + 1, GUEST_COUNTS[0]))
            self.guests.append(guest)
        guest.gone = False
        # Nobody reaches the final without playing a heat.
        behind = min(reached, self.rounds - 1) - self.rounds_of(self.guests.index(guest))
        guest.missed += max(behind, 0)

    def dismiss(self, guest: Guest) -> None:
        """Someone who leaves keeps their points. A match that they were in is dropped."""
        if not self.rounds:
            self.guests.remove(guest)
            return
        guest.gone = True
        if self.playing and self.guests.index(guest) in self.playing.lineup.guests:
            self.playing = None

    def cut_short(self) -> None:
        """Make this round the last."""
        self.rounds = min(self.rounds, max(1, *map(self.rounds_of, self.present)))

    def options(self, game: Game, seats: int) -> Setup:
        """The usual rules and cards, whatever the party last asked for, so that every heat is alike."""
        options, sets = Setup(seats=(), variants=game.read_variants(self.variants if game.race else ())), game.card_sets
        return sets.ticked(options, sets.dealt(options, seats)) if sets else options

    def score(self, lineup: Lineup, game: Game, match: Match[Any]) -> None:
        summary = game.summary(match)
        self.outcomes.append(Outcome(lineup, summary.places(match.winners), summary.awards))
        self.playing = None


def check_count(count: int) -> None:
    if count not in GUEST_COUNTS:
        raise BadInput(f"a game night takes {GUEST_COUNTS[0]} to {GUEST_COUNTS[-1]} guests, not {count}")
