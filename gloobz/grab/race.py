"""One race for the figurines, decided by time stamps alone."""

import math
from collections import deque
from collections.abc import Sequence

from gloobz.grab.cards import Figurine
from gloobz.grab.events import Grabbed, Hinted, Missed, Pressed, Timing
from gloobz.rules.chance import Chance
from gloobz.rules.events import Event

PHOTO_FINISH_MS = 100
# Stamps are rounded to this, and two claims in one tick are a dead heat.
TICK_MS = 0.1


def photo_finishes(misses: Sequence[Missed]) -> list[Missed]:
    """For each figurine that was a close thing, the nearest miss."""
    nearest: dict[Figurine, Missed] = {}
    for miss in misses:
        if miss.behind <= PHOTO_FINISH_MS and not miss.in_time:
            nearest.setdefault(miss.figurine, miss)
    return list(nearest.values())


class Race:
    """Presses queue for a seat's hand, and `advance` settles those that are due."""

    def __init__(
        self,
        wanted: Sequence[Figurine],
        timing: Timing,
        chance: Chance,
        delays: Sequence[int],
        starts: Sequence[float] = (),
    ) -> None:
        """`starts` says when each seat's hand is first free, if not at time zero."""
        self.wanted = wanted
        self.grabs: dict[Figurine, Grabbed] = {}
        self.misses: list[Missed] = []
        # Each seat's first press for each figurine, and its time.
        self.pressed: dict[tuple[int, Figurine], float] = {}
        # How many wrong figurines each seat has reached for, if any.
        self.slips: dict[int, int] = {}
        self.hints: list[Hinted] = []
        self.now = 0.0
        # When the latest hand landed.
        self.landed = 0.0
        self.closes_at = timing.limit
        self.timing = timing
        self._left = set(wanted)
        self._chance = chance
        self._delays = delays
        self._free_at = list(starts) or [0.0] * len(delays)
        self._queues: dict[int, deque[tuple[float, Figurine]]] = {}
        # When the next reach of each seat with a queue lands, and the earliest of those.
        self._dues: dict[int, float] = {}
        self._next_due = math.inf

    @property
    def decided(self) -> bool:
        """Whether every right figurine has gone."""
        return not self._left

    @property
    def over(self) -> bool:
        return self.now >= self.closes_at and not self._queues

    @property
    def due(self) -> float:
        """When the next hand lands, or else the close. A hand that set out before the close may land after it."""
        return self._next_due if self._queues else self.closes_at

    def press(self, seat: int, figurine: Figurine, ms: float) -> list[Event]:
        """Queue a press. Claims at this very stamp wait, so that one batch of presses is a dead heat."""
        ms = round(max(ms, self.now), 1)
        events: list[Event] = []
        # What lands after the close is left to `advance`, which ends the race with it as a replay does.
        while self._next_due < ms and self._next_due < self.closes_at:
            events += self._settle(self._next_due)
        self.now = ms
        if ms < self.closes_at and (seat, figurine) not in self.pressed:
            self.pressed[seat, figurine] = ms
            if figurine not in self.wanted:
                self.slips[seat] = self.slips.get(seat, 0) + 1
            self._queue(seat, figurine, round(ms + delay, 1) if (delay := self._delays[seat]) else ms)
            events.append(Pressed(seat, figurine, ms))
        return events

    def advance(self, ms: float) -> list[Event]:
        self.now = max(self.now, ms)
        return self._settle(ms)

    def _queue(self, seat: int, figurine: Figurine, ms: float) -> None:
        if seat in self._queues:
            self._queues[seat].append((ms, figurine))
            return
        self._queues[seat] = deque([(ms, figurine)])
        self._dues[seat] = due = max(ms, self._free_at[seat])
        self._next_due = min(self._next_due, due)

    def _settle(self, until: float) -> list[Event]:
        events: list[Event] = []
        queues, dues = self._queues, self._dues
        while queues and self._next_due <= until:
            ms = self.landed = self._next_due
            seats = [*dues] if len(dues) == 1 else sorted([seat for seat in dues if dues[seat] == ms])
            # Empty-handed reaches go first: they take no time, so the next press is in this heat too.
            events += [self._miss(seat, ms) for seat in seats if queues[seat][0][1] in self.grabs] or self._grab(
                seats, ms
            )
            self._next_due = min(dues.values()) if dues else math.inf
        return events

    def _pop(self, seat: int) -> Figurine:
        queue = self._queues[seat]
        _pressed_at, figurine = queue.popleft()
        if queue:
            self._dues[seat] = max(queue[0][0], self._free_at[seat])
        else:
            del self._queues[seat], self._dues[seat]
        return figurine

    def _miss(self, seat: int, ms: float) -> Missed:
        figurine = self._pop(seat)
        self.misses.append(self._missed(seat, figurine, ms, round(ms - self.grabs[figurine].ms, 1)))
        return self.misses[-1]

    def _missed(self, seat: int, figurine: Figurine, ms: float, behind: float) -> Missed:
        return Missed(seat, figurine, ms, behind)

    def _close_after(self, ms: float) -> None:
        """Every answer has gone by this time."""
        self.closes_at = min(self.closes_at, ms + self.timing.linger)

    def _grab(self, seats: list[int], ms: float) -> list[Grabbed]:
        claims: dict[Figurine, list[int]] = {}
        for seat in seats:
            claims.setdefault(self._queues[seat][0][1], []).append(seat)
        for figurine, rivals in claims.items():
            dead_heat = len(rivals) > 1
            seat = self._chance.pick(rivals) if dead_heat else rivals[0]
            self._free_at[seat] = round(ms + self.timing.hand, 1)
            self._pop(seat)
            self._left.discard(figurine)
            self.grabs[figurine] = Grabbed(seat, figurine, ms, dead_heat)
        if not self._left:
            self._close_after(ms)
        return [self.grabs[figurine] for figurine in claims]
