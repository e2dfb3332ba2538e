"""A direction held in a menu presses again and again. A repeat names no control, so it can't grab."""

from dataclasses import replace

from gloobz.engine.input.events import MOUSE, DeviceChange, InputEvent, Nav, Notice, Press, Release, TimeJump

FIRST_MS = 420
NEXT_MS = 110

_DIRECTIONS = (Nav.UP, Nav.DOWN, Nav.LEFT, Nav.RIGHT)


class Repeater:
    def __init__(self) -> None:
        self._menu: object = None
        # Each device's held direction, stamped with when it is next due.
        self._held: dict[str, Press] = {}

    def follow(self, events: list[InputEvent], now: float, menu: object) -> list[InputEvent]:
        """The events, then any repeats. A hold ends with its `menu`, which is None on other scenes."""
        if menu is not self._menu:
            self._menu, self._held = menu, {}
        if menu is None:
            return events
        for event in events:
            self._watch(event)
        due = [replace(press, stamp=now) for press in self._held.values() if press.stamp <= now]
        self._held |= {press.device: replace(press, stamp=now + NEXT_MS) for press in due}
        return [*events, *due]

    def _watch(self, event: InputEvent) -> None:
        if isinstance(event, Press) and event.nav in _DIRECTIONS and event.device != MOUSE:
            # A key that is Up to a menu may be OK to its own seat, and OK must not repeat.
            own = event.own_nav if event.own_nav in _DIRECTIONS else None
            due = event.stamp + FIRST_MS
            self._held[event.device] = replace(event, stamp=due, control=None, own_nav=own, repeat=True)
        elif isinstance(event, Press | DeviceChange):
            self._held.pop(event.device, None)
        elif isinstance(event, Release):
            if (press := self._held.get(event.device)) and press.code == event.code:
                del self._held[event.device]
        elif event is Notice.FOCUS_LOST or isinstance(event, TimeJump):
            self._held = {}
