"""The one authority behind every table. It is fed time and actions, and needs no window."""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Protocol

from gloobz.rules.driver import Driver, Stage
from gloobz.rules.events import Event, Resume
from gloobz.rules.game import Game
from gloobz.rules.match import Match
from gloobz.session.order import PressOrder, Stamped

# A frame waits its turn among the presses. It sorts after every seat, since none had seen it at that stamp.
_SCREEN = 99

# Given an event that a seat may know, and the seat's view just after it.
Watcher = Callable[[Event, Any], None]


class Recorder(Protocol):
    def write(self, events: Iterable[Event]) -> None: ...

    def close(self) -> None: ...


class Host:
    """Every `stamp` and `now` is in milliseconds on the caller's own steady clock.

    With no recorder the match leaves no trace. `driver` replaces the game's usual one, as for a lesson.
    """

    def __init__(
        self,
        game: Game,
        match: Match[Any],
        recorder: Recorder | None = None,
        driver: Callable[[Stage], Driver] | None = None,
    ) -> None:
        self.game = game
        self.match = match
        self.recorder = recorder
        self.on_screen = False
        self.driver = (driver or game.driver)(self)
        self._order = PressOrder()
        self._watchers: dict[Watcher, int | None] = {}
        # The caller's time at which play began, moved on by every pause.
        self._origin = 0.0

    def view(self, seat: int | None) -> Any:
        """What a seat may know; with None, what everyone may."""
        return self.match.view(seat)

    def history(self, seat: int | None) -> list[Event]:
        return self.match.history(seat)

    def watch(self, seat: int | None, watcher: Watcher) -> None:
        """Tell a watcher what this seat learns from now on, in place of any seat that it watched before."""
        self._watchers[watcher] = seat

    def act(self, action: Any) -> list[Event]:
        """The one way into the match. Raises `IllegalAction`, and changes nothing, if the rules refuse."""
        events = self.match.apply(action)
        if not events:
            return events
        self.driver.follow(events)
        if self.recorder:
            self.recorder.write(events)
        if self._watchers:
            for watcher, seat in list(self._watchers.items()):
                for event, view in self.match.updates(events, seat):
                    watcher(event, view)
        return events

    def cue(self, event: Event) -> None:
        """Tell every watcher of something that is no part of the record, such as a card about to turn."""
        for watcher, seat in list(self._watchers.items()):
            watcher(event, self.view(seat))

    def expect(self, lags: Mapping[int, float]) -> None:
        """Say how late each seat's presses may arrive. If none may, nothing is held back."""
        self._order.expect(lags)

    def press(self, seat: int, control: str, stamp: float, now: float) -> None:
        if not self.match.paused:
            self._order.add(Stamped(stamp, seat, control), now)
            if not self._order.holds_back:
                self._release(now)

    def hear(self, seat: int, stamp: float, now: float) -> None:
        """All that this seat pressed before the stamp has arrived."""
        self._order.hear(seat, stamp, now)

    def presented(self, stamp: float) -> None:
        """A frame that shows all that the watchers were told has reached the screen."""
        self.press(_SCREEN, "", stamp, stamp)

    def advance(self, now: float) -> None:
        """Run the timers and the bots, as far as every seat's presses are in."""
        if not self.match.paused:
            line = self._order.line(now)
            self._release(line)
            self.driver.run(line - self._origin, more_to_come=self._order.holds_back)

    def set_clock(self, now: float) -> None:
        """Play goes on from where it stands. Time since the last `advance` doesn't count."""
        self._release(math.inf)
        self._origin = now - self.driver.now

    def pause(self) -> None:
        """Presses that are waiting still count."""
        self._release(math.inf)
        if not (self.match.paused or self.match.over):
            self.driver.pause()

    def resume(self, now: float) -> None:
        if self.match.paused:
            self.act(Resume())
        self.set_clock(now)

    def step(self) -> bool:
        """With no clock: jump to the next thing that happens by itself. False if nothing will."""
        return self.driver.step(math.inf)

    def close(self) -> None:
        if self.recorder:
            self.recorder.close()

    def _release(self, line: float) -> None:
        for stamp, seat, control in self._order.release(line):
            self.driver.run(stamp - self._origin, more_to_come=True)
            if seat == _SCREEN:
                self.driver.presented()
            else:
                self.driver.press(seat, control, stamp - self._origin)


def play_out(game: Game, match: Match[Any]) -> Counter[str]:
    """Play a match of bots to its end at once, and return its driver's counts."""
    host = Host(game, match)
    while host.step():
        pass
    return host.driver.counts()
