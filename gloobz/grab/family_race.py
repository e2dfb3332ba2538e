"""A race that waits for second helpings, and gives the Little ones a hint."""

import math
from collections.abc import Sequence

from gloobz.grab.cards import Figurine
from gloobz.grab.events import Hinted, Missed, SeatHelp, Timing
from gloobz.grab.race import Race
from gloobz.rules.chance import Chance
from gloobz.rules.events import Event


class FamilyRace(Race):
    def __init__(
        self,
        wanted: Sequence[Figurine],
        timing: Timing,
        chance: Chance,
        starts: Sequence[float],
        given: Sequence[SeatHelp],
        hint_at: float,
    ) -> None:
        super().__init__(wanted, timing, chance, (0,) * len(given), starts)
        self._given = given
        self._hint_at = hint_at if any(one.little for one in given) else math.inf

    @property
    def due(self) -> float:
        return min(super().due, self._hint_at)

    def press(self, seat: int, figurine: Figurine, ms: float) -> list[Event]:
        events = self._hint() if self._hint_at < round(ms, 1) else []
        known = len(self.pressed)
        events += super().press(seat, figurine, ms)
        if len(self.pressed) > known and self.decided:
            self._close_after(self.now)
        return events

    def advance(self, ms: float) -> list[Event]:
        events = self._hint() if self._hint_at <= ms and self._hint_at < math.inf else []
        return events + super().advance(ms)

    def _missing(self, seat: int) -> list[Figurine]:
        """The answers that a seat may still score with."""
        if seat in self.slips:
            return []
        return [figurine for figurine in self.wanted if (seat, figurine) not in self.pressed]

    def _close_after(self, ms: float) -> None:
        ends = [
            self.grabs[figurine].ms + one.window
            for seat, one in enumerate(self._given)
            for figurine in self._missing(seat)
        ]
        self.closes_at = min(self.closes_at, round(max([ms + self.timing.linger, *ends]), 1))

    def _missed(self, seat: int, figurine: Figurine, ms: float, behind: float) -> Missed:
        window = self._given[seat].window
        return Missed(seat, figurine, ms, behind, in_time=window > 0 and behind <= window)

    def _hint(self) -> list[Event]:
        ms, self._hint_at = self._hint_at, math.inf
        events: list[Event] = []
        while self._next_due <= ms and self._next_due < self.closes_at:
            events += self._settle(self._next_due)
        if ms < self.closes_at:
            stuck = (seat for seat, one in enumerate(self._given) if one.little and self._missing(seat))
            hints = [Hinted(seat, self._missing(seat)[0], ms) for seat in stuck]
            self.hints += hints
            events += hints
        return events
