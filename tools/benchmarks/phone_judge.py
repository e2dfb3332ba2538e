"""Watches what the real game makes of races whose true order is known."""

import time
from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, field
from typing import Self
from unittest.mock import patch

from gloobz.engine.input.events import Control, InputEvent, Press
from gloobz.engine.loop import real_time
from gloobz.grab.events import Grabbed
from gloobz.phones.clock import MOST_LAG_MS
from gloobz.phones.phone import Phone
from gloobz.phones.protocol import FromPhone, Touch
from gloobz.rules.events import Event
from gloobz.session.host import Host

# Stamps this close are the same but for rounding.
SAME_MS = 0.01


@dataclass
class Race:
    """Two presses for one figurine. Each dict is by seat, in the game's time."""

    control: Control
    made: dict[int, float]
    # False if the pad's press missed its moment, so that the gap was not the one wanted.
    on_time: bool = True
    arrived: dict[int, float] = field(default_factory=dict)
    # The seats whose press counted at its own stamp.
    in_time: set[int] = field(default_factory=set)
    winner: int | None = None
    # From the first press to the grab.
    hold: float | None = None

    @property
    def rival(self) -> int:
        return max(self.made)

    @property
    def won_by_first(self) -> bool:
        return self.winner == _earliest(self.made)

    @property
    def first_arrived_first(self) -> bool:
        return _earliest(self.arrived) == _earliest(self.made)


class Judge(ExitStack):
    def __init__(self, devices: Sequence[str]) -> None:
        super().__init__()
        self._devices = devices
        self._races: dict[str, Race] = {}
        # Each phone's press as its clock reads it, before any bound on its lag.
        self._claimed: dict[tuple[int, str], float] = {}

    def __enter__(self) -> Self:
        hear, press = Phone.hear, Host.press

        def heard(phone: Phone, message: FromPhone, at: float) -> InputEvent | None:
            event = hear(phone, message, at)
            if isinstance(message, Touch) and (race := self._races.get(message.control)):
                seat = self._devices.index(phone.id)
                race.arrived[seat] = at
                if isinstance(event, Press):
                    self._claimed[seat, message.control] = phone.clock.read(message.at)
            return event

        def pressed(host: Host, seat: int, control: str, stamp: float, now: float) -> None:
            if race := self._races.get(control):
                race.arrived.setdefault(seat, stamp)
                if max(stamp, host._origin + host.driver.now) <= self._claimed.get((seat, control), stamp) + SAME_MS:
                    race.in_time.add(seat)
            press(host, seat, control, stamp, now)

        self.enter_context(patch.object(Phone, "hear", heard))
        self.enter_context(patch.object(Host, "press", pressed))
        return self

    def follow(self, races: list[Race], host: Host) -> None:
        self._races, self._claimed = {race.control: race for race in races}, {}
        host.watch(None, self._see)

    def wait_for_stragglers(self) -> None:
        """A press that has not come by the end of this is lost, and counts as late."""
        races = self._races.values()
        until = max(at for race in races for at in race.made.values()) + 2 * MOST_LAG_MS
        while real_time() < until and any(len(race.arrived) < 2 or race.winner is None for race in races):
            time.sleep(0.005)

    def _see(self, event: Event, view: object) -> None:
        if isinstance(event, Grabbed) and (race := self._races.get(event.figurine)):
            race.winner, race.hold = event.seat, real_time() - min(race.made.values())


def _earliest(times: dict[int, float]) -> int | None:
    return min(times, key=times.__getitem__, default=None)
