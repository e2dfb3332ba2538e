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
        self.closes_at = timing.limit
        self.timing = timing
        self._chance = chance
        self._delays = delays
        self._free_at = list(starts) or [0.0] * len(delays)
        self._queues: dict[int, deque[tuple[float, Figurine]]] = {}
        self._next_due = math.inf

    @property
    def decided(self) -> bool:
        """Whether every right figurine has gone."""
        return all(figurine in self.grabs for figurine in self.wanted)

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
        while self._next_due < min(ms, self.closes_at):
            events += self._settle(self._next_due)
        self.now = ms
        if ms < self.closes_at and (seat, figurine) not in self.pressed:
            self.pressed[seat, figurine] = ms
            if figurine not in self.wanted:
                self.slips[seat] = self.slips.get(seat, 0) + 1
            self._queues.setdefault(seat, deque()).append((round(ms + self._delays[seat], 1), figurine))
            self._next_due = min(self._next_due, self._due(seat))
            events.append(Pressed(seat, figurine, ms))
        return events

    def advance(self, ms: float) -> list[Event]:
        self.now = max(self.now, ms)
        return self._settle(ms)

    def _due(self, seat: int) -> float:
        return max(self._queues[seat][0][0], self._free_at[seat])

    def _settle(self, until: float) -> list[Event]:
        events: list[Event] = []
        while self._queues and self._next_due <= until:
            ms = self._next_due
            seats = sorted(seat for seat in self._queues if self._due(seat) == ms)
            # Empty-handed reaches go first: they take no time, so the next press is in this heat too.
            late = [seat for seat in seats if self._queues[seat][0][1] in self.grabs]
            events += [self._miss(seat, ms) for seat in late] or self._grab(seats, ms)
            self._next_due = min(map(self._due, self._queues), default=math.inf)
        return events

    def _pop(self, seat: int) -> Figurine:
        _pressed_at, figurine = self._queues[seat].popleft()
        if not self._queues[seat]:
            del self._queues[seat]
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
            self._pop(seat)
            self._free_at[seat] = round(ms + self.timing.hand, 1)
            self.grabs[figurine] = Grabbed(seat, figurine, ms, dead_heat)
        if self.decided:
            self._close_after(ms)
        return [self.grabs[figurine] for figurine in claims]
