"""What moves a match on by itself: a game's timers and bots."""

from abc import ABC, abstractmethod
from collections import Counter
from typing import Any, Protocol

from gloobz.rules.events import Event, Pause


class Stage(Protocol):
    """The host, as its driver sees it."""

    @property
    def match(self) -> Any: ...

    @property
    def on_screen(self) -> bool:
        """Whether people are watching, so that the driver must wait for what they are shown."""

    def act(self, action: Any) -> list[Event]: ...

    def cue(self, event: Event) -> None: ...


class Driver(ABC):
    """Times are milliseconds of play, which stand still in a pause. They are fed in, never read from a clock."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.now = 0.0
        # Whether a break between turns lasts until someone presses on.
        self.patient = False

    @abstractmethod
    def step(self, until: float, more_to_come: bool = False) -> bool:
        """Do the next thing that falls due by `until`, at its own time. False if there is none.

        With `more_to_come`, presses stamped `until` may still follow.
        """

    @property
    def racing(self) -> bool:
        """Whether milliseconds count just now."""
        return False

    @property
    def mid_race(self) -> bool:
        """Whether a pause now would spoil what someone has done."""
        return False

    @property
    def done(self) -> bool:
        """Whether the match is over, and its last moment has had its time."""
        return bool(self.stage.match.over)

    def run(self, until: float, more_to_come: bool = False) -> None:
        while self.step(until, more_to_come):
            pass
        self.move_to(until)

    def move_to(self, now: float) -> None:
        self.now = max(self.now, now)

    def follow(self, events: list[Event]) -> None:
        """The match has just given these, whoever acted."""
        return

    def press(self, seat: int, control: str, stamp: float) -> None:
        """One of a seat's seven controls. Its `stamp` is before `now` if it came too late to count then."""
        return

    def presented(self) -> None:
        """A frame has reached the screen."""
        return

    def go_on(self) -> None:
        """The people have seen enough."""
        return

    def think(self) -> bool:
        """Between frames, give the bots a millisecond or two. False if they need none."""
        return False

    def put_off_pause(self) -> bool:
        """Someone asks for a pause. True if it must wait until `mid_race` ends, which the watchers are told."""
        return False

    def pause(self) -> None:
        self.stage.act(Pause())

    def counts(self) -> Counter[str]:
        """What the game's report needs of a finished match. Counts add up over matches."""
        return Counter()
