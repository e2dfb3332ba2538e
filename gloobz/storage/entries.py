"""What the records hold: profile names, rounds, solo runs and the seats of a match."""

import os
import unicodedata
from dataclasses import dataclass, field
from datetime import date

from gloobz.rules.seats import LONGEST_NAME


def new_id() -> str:
    """An identifier for a session, a run or a match."""
    return os.urandom(12).hex()


# The rounds of one launch make one session.
SESSION = new_id()


def tidy_name(name: str) -> str:
    """A name in its composed form, without control characters or stray spaces."""
    kept = "".join(c for c in name if c.isspace() or unicodedata.category(c) not in ("Cc", "Cs"))
    return unicodedata.normalize("NFC", " ".join(kept.split()))


def stored_name(name: str) -> str:
    return tidy_name(name)[:LONGEST_NAME].rstrip()


def name_key(name: str) -> str:
    """What the spellings of one profile's name have in common."""
    return unicodedata.normalize("NFC", unicodedata.normalize("NFD", stored_name(name)).casefold())


@dataclass(frozen=True, kw_only=True)
class Round:
    """One card as one player met it. `ms` counts from time zero, and is None without a press."""

    profile: str
    session: str = SESSION
    mode: str
    variant: str = ""
    kind: str
    call: str = ""
    correct: bool
    ms: float | None
    # Played with a handicap or a changed speed.
    assisted: bool = False


@dataclass(frozen=True)
class Recent:
    """Some of a profile's latest rounds, with the reaction times among them."""

    rounds: int
    wrong: int
    times: list[float]


@dataclass(frozen=True, kw_only=True)
class Run:
    """One go at a solo mode. Store it at its start, then again with the same `id` after each round."""

    id: str = field(default_factory=new_id)
    profile: str
    mode: str
    variant: str = ""
    assisted: bool = False
    day: date = field(default_factory=date.today)
    score: int = 0
    finished: bool = False
    # The score at moments of the run, as (ms, score).
    ghost: tuple[tuple[float, int], ...] = ()


@dataclass(frozen=True, kw_only=True)
class Result:
    """How one seat finished a match. Place 1 is a win, and equals share a place."""

    name: str
    place: int
    score: int | None = None
    helped: bool = False
    # Someone who gave no name. They stay in the match under `name`, but get no profile.
    guest: bool = False
    # A bot's level, under which it is rated. Empty for a person.
    bot: str = ""
    team: int | None = None


@dataclass(frozen=True)
class Standing:
    """A profile's matches of one game. The helped ones are among `played` and `won` too."""

    game: str
    profile: str
    played: int
    won: int
    helped_played: int
    helped_won: int
    rating: int


@dataclass(frozen=True)
class Win:
    """Who won a match, when, and at how many seats."""

    name: str
    at: float
    seats: int


@dataclass(frozen=True)
class Rivalry:
    """Matches against one opponent. `won` and `lost` count those that only one of the two won."""

    opponent: str
    human: bool
    played: int
    won: int
    lost: int
