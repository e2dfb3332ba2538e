"""What anyone may know of a Gloobz match. Nobody holds a secret, so all seats have the same view."""

from collections.abc import Mapping
from enum import Enum, auto

from msgspec import Struct

from gloobz.grab.cards import Call, Card, Figurine
from gloobz.grab.events import Grabbed, Handicaps, Hinted, Missed, SeatHelp, Timing
from gloobz.grab.twists import Twist


class Phase(Enum):
    BETWEEN = auto()
    CALLING = auto()
    WAITING = auto()
    RACING = auto()


class View(Struct, frozen=True, kw_only=True):
    phase: Phase
    # The seat whose turn it is, or is next.
    active: int
    rounds: int
    scores: tuple[int, ...]
    target: int
    winners: tuple[int, ...]
    figurines: tuple[Figurine, ...]
    timing: Timing
    handicaps: Handicaps
    # Each seat's help. Empty, unless this is family play.
    help: tuple[SeatHelp, ...]
    # Each seat's team, or empty. Partners have the same score.
    teams: tuple[int, ...]
    # This round's twist. It stays until the next turn.
    twist: Twist | None
    locked: frozenset[int]
    # The seats that fumbled, and how long after time zero their hands start in this race or the next.
    late: Mapping[int, float]
    call: Call
    # How long the card lies face down, and how long the break before the next turn lasts.
    wait_ms: float
    rest_ms: float
    # The card that is face up, and its race so far. They stay until the next turn.
    card: Card | None = None
    grabs: tuple[Grabbed, ...] = ()
    misses: tuple[Missed, ...] = ()
    hints: tuple[Hinted, ...] = ()
    closes_at: float = 0
