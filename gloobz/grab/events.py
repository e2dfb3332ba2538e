"""What happens at the Gloobz table. Times are milliseconds from time zero, unless said."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from gloobz.grab.cards import Call, Card, Figurine, Kind
from gloobz.rules.events import Event, Seat, Start

Ms = Annotated[float, Meta(ge=0, le=1e9)]
Timer = Annotated[float, Meta(ge=0, le=60_000)]


class Timing(Struct, frozen=True):
    """The table's timers, in milliseconds."""

    shortest_wait: Timer = 700
    longest_wait: Timer = 1300
    # The start of the wait, in which the caller's own presses may still be arriving.
    grace: Timer = 300
    lock: Timer = 500
    hand: Timer = 250
    linger: Timer = 400
    limit: Timer = 5000

    def slowed(self, factor: float) -> "Timing":
        """More time to think. The hand and the lock stay, since lengthening them helps nobody."""
        longer = ("shortest_wait", "longest_wait", "grace", "linger", "limit")
        times = {name: getattr(self, name) for name in self.__struct_fields__}
        return Timing(**{name: ms * factor if name in longer else ms for name, ms in times.items()})


class GloobzStart(Start, tag="start", frozen=True, kw_only=True):
    target: int
    timing: Timing
    cards: tuple[Card, ...]
    slowness: Annotated[float, Meta(ge=0.1, le=10)] = 1.0
    stacked: bool = False


class Twisted(Event, tag="twist", frozen=True):
    name: str


class Called(Event, tag="call", frozen=True):
    seat: Seat
    call: Call
    # The caller took too long, so the table called.
    automatic: bool = False


class Nudged(Event, tag="nudge", frozen=True):
    """A cue, never recorded: the table will make this seat's call in `ms`."""

    seat: Seat
    ms: Ms


class PausePending(Event, tag="pause-pending", frozen=True):
    """A cue, never recorded: someone asked for a pause, which will come at the check."""


class FalseStart(Event, tag="false-start", frozen=True):
    """`ms` counts from the start of the wait."""

    seat: Seat
    ms: Ms


class Turning(Event, tag="turning", frozen=True):
    """A cue for the shared screen, never recorded: show this card. Time zero is the frame that does."""

    card: Card
    call: Call


class Revealed(Event, tag="reveal", frozen=True):
    card: int
    kind: Kind
    gloobz: tuple[str, ...]
    # A twist turned the call into its opposite.
    flipped: bool = False


class Pressed(Event, tag="press", frozen=True):
    seat: Seat
    figurine: Figurine
    ms: Ms


class Grabbed(Event, tag="grab", frozen=True):
    seat: Seat
    figurine: Figurine
    ms: Ms
    dead_heat: bool = False


class Missed(Event, tag="miss", frozen=True):
    """A hand that arrived `behind` milliseconds after the figurine had gone."""

    seat: Seat
    figurine: Figurine
    ms: Ms
    behind: Ms
    # It came within the seat's window, so it may yet be a second helping.
    in_time: bool = False


class Hinted(Event, tag="hint", frozen=True):
    """A Little one is shown one answer."""

    seat: Seat
    figurine: Figurine
    ms: Ms


class Why(StrEnum):
    GRAB = "grab"
    SECOND_HELPING = "second-helping"
    # A wrong grab that costs nothing, and a right one that gains less because of that seat's slip.
    FORGIVEN = "forgiven"
    SLIPPED = "slipped"


class Verdict(Struct, frozen=True, omit_defaults=True):
    seat: Seat
    figurine: Figurine
    points: int
    why: Why = Why.GRAB


class Checked(Event, tag="check", frozen=True):
    scores: tuple[int, ...]
    wanted: tuple[Figurine, ...]
    # One for each figurine that was grabbed.
    verdicts: tuple[Verdict, ...]
    helpings: tuple[Verdict, ...] = ()
    # For each seat, the steps that its stride or its smaller team added to its points. Empty if there were none.
    strides: tuple[int, ...] = ()
    # The seats that reached for something wrong, in family play, and those that will start the next race late.
    slipped: tuple[Seat, ...] = ()
    fumbled: tuple[Seat, ...] = ()

    def points(self, seat: int) -> int:
        """What a seat's reaches earned, before its stride."""
        return sum(verdict.points for verdict in (*self.verdicts, *self.helpings) if verdict.seat == seat)

    def gain(self, seat: int) -> int:
        return self.points(seat) + (self.strides[seat] if self.strides else 0)


class Redealt(Event, tag="redeal", frozen=True):
    """A pause cut the race short: its grabs are void, and the next card answers the same call."""


class Handicaps(Event, tag="handicaps", frozen=True):
    delays: tuple[int, ...]
    forgiven: tuple[Seat, ...]


class SeatHelp(Struct, frozen=True, omit_defaults=True):
    """What family play gives one seat."""

    # How long after a figurine has gone a right press still scores, in milliseconds.
    window: int = 0
    # How far the tracker moves for each point, in steps of a tenth.
    stride: float = 1.0
    little: bool = False


class Helped(Event, tag="help", frozen=True):
    """Each seat's help from the next round on."""

    help: tuple[SeatHelp, ...]


class Ended(Event, tag="end", frozen=True):
    winners: tuple[Seat, ...]


EVENTS = (
    GloobzStart,
    Twisted,
    Called,
    FalseStart,
    Revealed,
    Pressed,
    Grabbed,
    Missed,
    Checked,
    Redealt,
    Handicaps,
    Hinted,
    Helped,
    Ended,
)
