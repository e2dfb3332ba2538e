"""What a game tells the commands and the menus about itself."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any, Protocol

from gloobz.rules.dialogue import Dialogue, Hosted
from gloobz.rules.driver import Driver, Stage
from gloobz.rules.errors import BadInput, unknown
from gloobz.rules.events import FORMAT, Event, Start
from gloobz.rules.form import Form
from gloobz.rules.match import Match
from gloobz.rules.reading import plain_word
from gloobz.rules.seats import KEY_SETS, read_seats

MOST_TEAMS = 16
# The variant that helps slower players. The lobby and game night offer it for any game that has it.
FAMILY = "family"


@dataclass(frozen=True, kw_only=True)
class Setup:
    """What the lobby or the command line asks for. Names and colours are per seat, and optional."""

    seats: tuple[str, ...]
    seed: int = 0
    variants: tuple[str, ...] = ()
    target: int | None = None
    decks: tuple[Path, ...] = ()
    first: int = 0
    names: tuple[str, ...] = ()
    colors: tuple[int, ...] = ()
    table: str = ""
    delays: tuple[int, ...] = ()
    forgiven: tuple[int, ...] = ()
    slowness: float = 1.0
    # An earlier match's cards, for a rematch. With these, no file is read.
    cards: tuple[Any, ...] = ()
    teams: tuple[int, ...] = ()
    characters: tuple[str, ...] = ()
    little: tuple[int, ...] = ()
    forms: tuple[Form, ...] = ()
    # Each seat's wins in the earlier matches of a series.
    series: tuple[int, ...] = ()
    # For a short match: the pile that is turned over keeps only so many cards.
    pile: int | None = None


@dataclass(frozen=True)
class Choice:
    """Variants that exclude each other, each with its label. The empty name is the basic game."""

    label: str
    options: Mapping[str, str]
    # For the lobby: the name of a drawing, and an untranslated sentence.
    icon: str = "ui/gear"
    note: str = ""
    # Options that only the command line offers.
    unlisted: tuple[str, ...] = ()


@dataclass(frozen=True)
class CardSets:
    """For a game whose lobby lets any sets be ticked, in place of its `choice` of cards."""

    choice: Choice
    # By the name that `--deck` takes.
    titles: Mapping[Path, str]
    # The sets that these options deal to this many seats.
    dealt: Callable[[Setup, int], tuple[Path, ...]]

    def ticked(self, options: Setup, decks: tuple[Path, ...]) -> Setup:
        """The options, dealing just these sets."""
        variants = tuple(name for name in options.variants if name not in self.choice.options)
        return replace(options, decks=decks, variants=variants)


class UsualTarget(Protocol):
    def __call__(self, count: int, variants: Collection[str], teams: Sequence[int] = ()) -> int: ...


@dataclass(frozen=True)
class Award:
    title: str
    seat: int
    detail: str


@dataclass(frozen=True)
class Summary:
    """A finished match as the results show it: a score and its wording per seat, and awards."""

    scores: tuple[int, ...]
    lines: tuple[str, ...]
    awards: tuple[Award, ...]
    # Each seat's wins in a series that this match has settled.
    series: tuple[int, ...] = ()

    def places(self, winners: Collection[int]) -> tuple[int, ...]:
        """By seat. Every winner's is 1, and the others go by their scores."""
        ranks = [(seat in winners, score) for seat, score in enumerate(self.scores)]
        return tuple(1 if won else 1 + sum(rank > (won, score) for rank in ranks) for won, score in ranks)


# A game is pickled for `simulate --jobs`, so its defaults can't be lambdas.
def _no_series(match: object) -> tuple[int, ...]:
    return ()


def _no_figures(counts: Counter[str], games: int) -> dict[str, Any]:
    return {}


def _no_cards(data: dict[str, Any], path: Path) -> None:
    return None


@dataclass(frozen=True, kw_only=True)
class Game:
    """One game's rules. `package` holds its scenes in a `table` module, imported only for a window."""

    name: str
    title: str
    package: str
    # For the title menu: an untranslated sentence, and the name of a drawing.
    blurb: str
    icon: str
    seat_counts: range
    choices: tuple[Choice, ...] = ()
    # In a race everyone presses at once: no sharing of keys, and targets and handicaps apply.
    race: bool
    # Whether the next seat starts a rematch. If not, the same one does.
    passes_the_start: bool = False
    # Whether teams can only be two against two, with partners apart. If not, any split will do.
    pairs_only: bool = False
    card_sets: CardSets | None = field(default=None, compare=False)
    # Given a finished match: the `series` of the one that must follow it, or nothing if it is the last.
    series_after: Callable[[Any], tuple[int, ...]] = _no_series
    # The usual winning score by number of seats, if the game has one.
    targets: Mapping[int, int] = field(default_factory=dict, compare=False)
    # The same, given the number of seats, the variants and any teams.
    usual_target: UsualTarget | None = None
    events: tuple[type[Event], ...]
    # Reads the card files and fixes everything that the match depends on.
    prepare: Callable[[Setup], Start]
    # Raises `BadInput` for a start that can't be played, since it may come from anyone's recording.
    match: Callable[[Any], Match[Any]]
    driver: Callable[[Stage], Driver]
    # How a program plays it, given the host and the program's seats.
    dialogue: Callable[[Hosted, tuple[int, ...]], Dialogue] | None = None
    # Given the driver's counts, summed over this many matches.
    report: Callable[[Counter[str], int], dict[str, Any]] = _no_figures
    summary: Callable[[Any], Summary]
    # Describes a parsed TOML file of this game's cards, or returns None if it is some other file.
    check_cards: Callable[[dict[str, Any], Path], str | None] = _no_cards

    @property
    def lobby_choices(self) -> list[Choice]:
        return [choice for choice in self.choices if not (self.card_sets and choice is self.card_sets.choice)]

    def read_variants(self, words: Iterable[str]) -> tuple[str, ...]:
        """Variant names as typed, in their standard spelling and order."""
        known = [name for choice in self.choices for name in choice.options if name]
        asked = [plain_word(word) for word in words]
        for word in asked:
            if word not in known:
                raise BadInput(unknown("variant", word, known))
        for choice in self.choices:
            clash = [name for name in choice.options if name in asked]
            if len(clash) > 1:
                raise BadInput(f"variants {clash[0]!r} and {clash[1]!r} can't be combined")
        return tuple(name for name in known if name in asked)

    def check_count(self, count: int) -> None:
        if count not in self.seat_counts:
            fewest, most = self.seat_counts[0], self.seat_counts[-1]
            raise BadInput(f"{self.title} takes {fewest} to {most} seats, not {count}")

    def check_seats(self, seats: tuple[str, ...], first: int = 0) -> None:
        """Refuse a company that can't play this game."""
        self.check_count(len(read_seats(seats)))
        if not 0 <= first < len(seats):
            raise BadInput(f"seat {first} can't start: there are {len(seats)} seats, counted from 0")
        for keys in KEY_SETS:
            if self.race and seats.count(keys) > 1:
                raise BadInput(f"{keys} is seated twice; in {self.title} each seat needs its own keys")

    def check_teams(self, teams: Sequence[int], count: int) -> None:
        if not teams:
            return
        if len(teams) != count:
            raise BadInput(f"teams need one number for each of the {count} seats, not {len(teams)}")
        if not all(0 <= team < MOST_TEAMS for team in teams):
            raise BadInput(f"teams are numbered from 0 to {MOST_TEAMS - 1}")
        if len(set(teams)) == 1:
            raise BadInput("everyone is in one team, so there is nobody to play against")
        if self.pairs_only and tuple(teams) != (*teams[:2], *teams[:2]):
            raise BadInput(f"teams in {self.title} are two against two, and partners sit apart: use 0,1,0,1")

    def check_start(self, start: Start) -> None:
        """Refuse what no game can play, in a start that may come from anyone's recording."""
        self.check_seats(start.seats, start.first)
        self.check_teams(start.teams, len(start.seats))
        if read_seats(start.seats) != start.seats or set(self.read_variants(start.variants)) != {*start.variants}:
            raise BadInput("seats and variants must be in their standard spelling")
        if {len(start.names), len(start.colors), len(start.characters), len(start.delays)} - {0, len(start.seats)}:
            raise BadInput("names, colors, characters and delays need one entry for each seat")

    def shared_start(self, setup: Setup) -> dict[str, Any]:
        """The fields that every game's start has, checked and in their standard spelling."""
        seats = read_seats(setup.seats)
        self.check_seats(seats, setup.first)
        self.check_teams(setup.teams, len(seats))
        return {
            "format": FORMAT,
            "game": self.name,
            "seed": setup.seed,
            "seats": seats,
            "variants": self.read_variants(setup.variants),
            "names": setup.names,
            "colors": setup.colors,
            "characters": setup.characters,
            "table": setup.table,
            "first": setup.first,
            "teams": setup.teams,
        }

    def new_match(self, setup: Setup) -> Match[Any]:
        return self.match(self.prepare(setup))
