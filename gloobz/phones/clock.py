"""A phone's clock, read in the game's time. All times are in milliseconds.

A message's arrival less its stamp is the clocks' offset plus its trip. The fastest trip in each direction is
taken to be equally long, which gives the offset. A link that is always slower one way can't be seen through.
"""

import math
from collections import deque

from gloobz.phones.limits import Allowance

# Long enough to catch a fast trip on a busy link, and short enough that two clocks drift little.
WINDOW_SECONDS = 30
# With fewer trips than this, the offset is too rough to be worth holding still.
SETTLED_AFTER = 25
RECENT_TRIPS = 50
# A touch waits about this long in the phone before the page hears of it.
TOUCH_MS = 30
MOST_LAG_MS = 400
# The lag that presses may claim beyond what the link usually has: at once, and each second.
EXTRA_LAG_RATE = (600, 40)


class _Least:
    """The least value of the last seconds."""

    def __init__(self) -> None:
        self._rising: deque[tuple[float, float]] = deque()

    @property
    def value(self) -> float:
        return self._rising[0][1] if self._rising else math.inf

    def add(self, value: float, now: float) -> None:
        while self._rising and self._rising[-1][1] >= value:
            self._rising.pop()
        self._rising.append((now, value))
        while self._rising[0][0] < now - WINDOW_SECONDS * 1000:
            self._rising.popleft()


class PhoneClock:
    def __init__(self) -> None:
        # Set during a race, so that its presses are all measured alike.
        self.frozen = False
        self._extra = Allowance(*EXTRA_LAG_RATE)
        self.restart()

    def restart(self) -> None:
        """A page's clock starts again at a reload, and stands still while the phone sleeps."""
        self._up, self._down = _Least(), _Least()
        self._offset: float | None = None
        self._echoes = 0
        self._recent: deque[float] = deque(maxlen=RECENT_TRIPS)

    @property
    def usual_lag(self) -> float:
        """Nine in ten of the latest messages took no longer than this."""
        if self._offset is None:
            return 0.0
        return max(0.0, sorted(self._recent)[len(self._recent) * 9 // 10] - self._offset)

    def tick(self, at: float, arrived: float, echo: tuple[float, float] | None) -> float:
        """Learn from a message sent at `at` on the phone's clock, and give that time on the game's."""
        self._up.add(arrived - at, arrived)
        self._recent.append(arrived - at)
        if echo:
            pinged, heard = echo
            self._down.add(heard - pinged, arrived)
            self._echoes += 1
        if self._offset is None or not self.frozen or self._echoes <= SETTLED_AFTER:
            round_trip = self._up.value + self._down.value if self._echoes else 0.0
            self._offset = self._up.value - min(max(round_trip / 2, 0.0), MOST_LAG_MS)
        return min(self.read(at), arrived)

    def read(self, at: float) -> float:
        """A time of the phone's as the game's, taken on trust."""
        return at + (self._offset or 0.0)

    def press(self, at: float, arrived: float) -> float | None:
        """When a press counts as made. None if it claims to come from the future."""
        if self._offset is None:
            return arrived
        lag = arrived - self.read(at)
        if lag < -TOUCH_MS - self.usual_lag:
            return None
        lag = min(max(lag, 0.0), MOST_LAG_MS)
        unusual = max(0.0, lag - self.usual_lag - TOUCH_MS)
        granted = min(unusual, self._extra.left(arrived))
        self._extra.spend(granted, arrived)
        return arrived - (lag - unusual + granted)
