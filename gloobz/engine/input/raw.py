"""A pad's buttons, hats and axes by number, named as in SDL's mappings: `b3`, `h0.4`, `-a1`."""

import pygame

from gloobz.engine.input.stick import USUAL_REACH

RAW_INPUT = (pygame.JOYBUTTONDOWN, pygame.JOYBUTTONUP, pygame.JOYHATMOTION, pygame.JOYAXISMOTION)
# Some pads report every axis as centred until they have woken up.
WAKING_MS = 200

_HAT = {(0, 1): 1, (1, 0): 2, (0, -1): 4, (-1, 0): 8}


class RawReader:
    def __init__(self, opened: float) -> None:
        self._awake = opened + WAKING_MS
        self._rests: dict[int, int] = {}
        self._active: set[str] = set()
        self._pushed: dict[str, str] = {}

    def read(self, event: pygame.event.Event, stamp: float, heeded: bool) -> str:
        """The source whose push this event ends, if any. One that is always down thus never counts."""
        if event.type == pygame.JOYAXISMOTION:
            part = f"a{event.axis}"
            if stamp < self._awake:
                self._rests.pop(event.axis, None)
            source, active = self._read_axis(part, event.axis, event.value)
        elif event.type == pygame.JOYHATMOTION:
            part, active = f"h{event.hat}", event.value != (0, 0)
            source = f"{part}.{_HAT[event.value]}" if event.value in _HAT else ""
        else:
            source = part = f"b{event.button}"
            active = event.type == pygame.JOYBUTTONDOWN
        fresh = active and part not in self._active
        (self._active.add if active else self._active.discard)(part)
        if not heeded or stamp < self._awake:
            self._pushed.clear()
        elif fresh:
            self._pushed[part] = source
        elif not active and (source := self._pushed.pop(part, "")):
            # One push can move two sources, and it answers only once.
            self._pushed.clear()
            return source
        return ""

    def _read_axis(self, part: str, axis: int, value: float) -> tuple[str, bool]:
        """SDL's first report of an axis is where it rests: the middle for a stick, an end for a trigger."""
        rest = self._rests.setdefault(axis, round(value))
        travel = abs(value - rest) / (2 if rest else 1)
        source = {-1: part, 1: f"{part}~", 0: f"{'-' if value < 0 else '+'}{part}"}[rest]
        return source, travel > (USUAL_REACH / 2 if part in self._active else USUAL_REACH)
