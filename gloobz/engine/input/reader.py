"""The one reader of SDL's event queue. SDL's events carry no press time, so it is read often."""

import time
from collections.abc import Callable, Iterator, Sequence

import pygame

from gloobz.engine.geometry import Point
from gloobz.engine.input.devices import Device, DeviceSource, KeyDevice, PadDevice
from gloobz.engine.input.drops import take_dropped
from gloobz.engine.input.events import (
    KEYBOARD,
    MOUSE,
    InputEvent,
    Nav,
    Notice,
    Pointer,
    Press,
    TimeJump,
    Typed,
)
from gloobz.engine.input.keyboard import Keyboard
from gloobz.engine.input.pads import Pads
from gloobz.engine.input.raw import RAW_INPUT

BREATH_MS = 0.4
JUMP_MS = 350
# Two people who press Start this close together mean one thing by it.
TOGETHER_MS = 500

_NOTICES = {
    pygame.QUIT: Notice.QUIT,
    pygame.WINDOWCLOSE: Notice.QUIT,
    pygame.WINDOWFOCUSLOST: Notice.FOCUS_LOST,
    pygame.WINDOWSIZECHANGED: Notice.RESIZED,
    pygame.WINDOWMINIMIZED: Notice.MINIMISED,
    pygame.WINDOWRESTORED: Notice.RESTORED,
    pygame.WINDOWMAXIMIZED: Notice.RESTORED,
    pygame.WINDOWFOCUSGAINED: Notice.RESTORED,
    pygame.AUDIODEVICEREMOVED: Notice.AUDIO_LOST,
    pygame.AUDIODEVICEADDED: Notice.AUDIO_FOUND,
}
_PAD_INPUT = (pygame.CONTROLLERBUTTONDOWN, pygame.CONTROLLERBUTTONUP, pygame.CONTROLLERAXISMOTION)
_PLUGGING = (pygame.JOYDEVICEADDED, pygame.JOYDEVICEREMOVED)


def _skew() -> float:
    """This changes when a laptop sleeps, since the steady clock stands still and the wall clock doesn't."""
    return (time.time() - time.perf_counter()) * 1000


class Input:
    def __init__(self, clock: Callable[[], float], to_stage: Callable[[Point], Point]) -> None:
        self.keyboard = Keyboard()
        self.pads = Pads(clock)
        self.sources: list[DeviceSource] = []
        # The stamp of the latest batch, and the device whose buttons the hints should name.
        self.now = clock()
        self.last_device = KEYBOARD
        self._clock = clock
        self._to_stage = to_stage
        self._skew = _skew()
        self._waiting: list[InputEvent] = []
        self._last_start: Press | None = None
        self._longest_gap = 0.0
        # Only a focus that was lost counts: with no window manager, a window may never be given it.
        self._unfocused = self._minimised = False
        self.set_typing(False)
        # Dropped text need not be UTF-8 either.
        pygame.event.set_blocked(pygame.DROPTEXT)

    def device(self, name: str) -> Device:
        """Any device by its id. One that is not known is taken for a pad that has gone."""
        for source in self.sources:
            if name in source.devices:
                return source.devices[name]
        if name in (KEYBOARD, MOUSE) or name in self.keyboard.bindings:
            return KeyDevice(name, self.keyboard)
        return PadDevice(name, self.pads)

    def handhelds(self) -> list[Device]:
        """The connected devices other than keys, in the order that they came."""
        others = [device for source in self.sources for device in source.devices.values() if device.connected]
        return [*map(self.device, self.pads.plugged), *others]

    def set_typing(self, typing: bool) -> None:
        """Typing is off during play, since an input method would swallow keys."""
        (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()

    def set_mappings(self, mappings: Sequence[str]) -> None:
        """A pad that these make known is announced as newly plugged."""
        self._waiting += self.pads.set_mappings(mappings)

    def set_pad_modes(self, rumble: bool, split_joy_cons: bool) -> None:
        self._waiting += self.pads.set_modes(rumble, split_joy_cons)

    def breathe(self) -> None:
        """Poll if it has been a while. Cheap enough to call between any two blits."""
        if self._clock() - self.now >= BREATH_MS:
            self.poll()

    def poll(self) -> None:
        """Stamp what has arrived. Within a batch SDL's order means nothing, so it shares one stamp."""
        if pygame.event.peek(pygame.DROPFILE):
            self._waiting += take_dropped()
        batch = pygame.event.get(pump=False)
        before, self.now = self.now, self._clock()
        skew_before, self._skew = self._skew, _skew()
        gap, slept = self.now - before, abs(self._skew - skew_before)
        if gap > self._longest_gap:
            self._longest_gap = gap
        if gap > JUMP_MS or slept > JUMP_MS:
            self._waiting.append(TimeJump(max(gap, slept)))
        if batch and any(event.type in _PLUGGING for event in batch):
            self._waiting += self.pads.rescan()
        for event in batch:
            self._waiting += self._read(event)
        self._waiting += self.pads.settle(self.now)

    def take(self) -> list[InputEvent]:
        """Everything up to now, in order."""
        # Before the poll, so that no stamp is later than `now`.
        for source in self.sources:
            self._waiting += source.take()
        self.poll()
        events = [event for event in self._waiting if not self._echoes_a_start(event)]
        self._waiting = []
        for event in events:
            if isinstance(event, Press) and event.nav and event.device != MOUSE:
                self.last_device = event.device if event.nav is event.own_nav else KEYBOARD
        return events

    def take_longest_gap(self) -> float:
        gap, self._longest_gap = self._longest_gap, 0.0
        return gap

    def _echoes_a_start(self, event: InputEvent) -> bool:
        """Or the second would pause the match that the first began, or resume the one that it paused."""
        if not (isinstance(event, Press) and event.nav is Nav.PAUSE and event.device not in (KEYBOARD, MOUSE)):
            return False
        last = self._last_start
        if last and last.device != event.device and event.stamp - last.stamp < TOGETHER_MS:
            return True
        self._last_start = event
        return False

    def _read(self, event: pygame.event.Event) -> Iterator[InputEvent]:
        kind = event.type
        if kind in (pygame.KEYDOWN, pygame.KEYUP):
            if key := self.keyboard.read(event.scancode, kind == pygame.KEYDOWN, self.now):
                yield key
        elif kind in _PAD_INPUT:
            yield from self.pads.read(event, self.now)
        elif kind in RAW_INPUT:
            yield from self.pads.read_raw(event, self.now)
        elif kind == pygame.MOUSEMOTION and event.dict.get("rel") == (0, 0):
            return  # The window has opened under a pointer that nobody is using.
        elif kind == pygame.MOUSEMOTION or (kind == pygame.MOUSEBUTTONDOWN and event.button == 1):
            yield Pointer(self._to_stage(event.pos), self.now, click=kind == pygame.MOUSEBUTTONDOWN)
        elif kind == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_RIGHT:
            yield Press(MOUSE, "right-click", self.now, None, Nav.BACK, Nav.BACK)
        elif kind == pygame.MOUSEWHEEL and event.y:
            nav = Nav.UP if event.y > 0 else Nav.DOWN
            yield Press(MOUSE, "wheel", self.now, None, nav, nav)
        elif kind == pygame.TEXTINPUT:
            yield Typed(event.text)
        elif kind in _NOTICES and not event.dict.get("iscapture"):
            self._follow_window(kind)
            yield _NOTICES[kind]

    def _follow_window(self, kind: int) -> None:
        if kind == pygame.WINDOWFOCUSLOST:
            self._unfocused = True
            self.keyboard.held.clear()
        elif kind == pygame.WINDOWFOCUSGAINED:
            self._unfocused = False
        if _NOTICES[kind] in (Notice.MINIMISED, Notice.RESTORED):
            self._minimised = _NOTICES[kind] is Notice.MINIMISED
        self.pads.shut_out = self._unfocused or self._minimised
