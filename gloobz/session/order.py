"""Puts presses in the order that they were made, whatever order they arrive in."""

import heapq
import math
from collections.abc import Mapping
from typing import NamedTuple

# No device holds the others up for longer than this.
LONGEST_HOLD_MS = 400
# A heartbeat can overtake a touch that the device has stamped but not yet handled.
GUARD_MS = 40
# Two clocks never quite agree, so a stamp this far ahead is taken for the present.
CLOCK_ERROR_MS = 20


class Stamped(NamedTuple):
    stamp: float
    seat: int
    control: str


class PressOrder:
    """Presses wait behind a line: the time before which every seat is known to have pressed nothing more."""

    def __init__(self) -> None:
        self._lags: dict[int, float] = {}
        self._heard: dict[int, float] = {}
        self._waiting: list[Stamped] = []

    @property
    def holds_back(self) -> bool:
        return bool(self._lags)

    def expect(self, lags: Mapping[int, float]) -> None:
        """Say how late each seat's presses may be, in milliseconds."""
        self._lags = {seat: min(lag, LONGEST_HOLD_MS) for seat, lag in lags.items() if lag > 0}

    def add(self, press: Stamped, now: float) -> None:
        if _believable(press.stamp, now):
            heapq.heappush(self._waiting, press._replace(stamp=min(press.stamp, now)))

    def hear(self, seat: int, stamp: float, now: float) -> None:
        """All that this seat pressed before the stamp has been added."""
        if _believable(stamp, now):
            self._heard[seat] = max(self._heard.get(seat, stamp), min(stamp, now))

    def line(self, now: float) -> float:
        limits = (max(now - lag, self._heard.get(seat, -math.inf) - GUARD_MS) for seat, lag in self._lags.items())
        return min(limits, default=now)

    def release(self, line: float) -> list[Stamped]:
        """The presses up to the line, earliest first."""
        released = []
        while self._waiting and self._waiting[0].stamp <= line:
            released.append(heapq.heappop(self._waiting))
        return released


def _believable(stamp: float, now: float) -> bool:
    return math.isfinite(stamp) and stamp <= now + CLOCK_ERROR_MS
