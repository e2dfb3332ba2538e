"""Gamepads, through SDL's game controller layer."""

import contextlib
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path

import pygame
from pygame._sdl2 import controller

from gloobz.engine import sdl
from gloobz.engine.input.events import Control, DeviceChange, InputEvent, Notice, RawPress, Release
from gloobz.engine.input.pad import Joystick, Pad
from gloobz.engine.input.raw import RawReader
from gloobz.engine.input.roles import family_of
from gloobz.engine.input.stick import USUAL_REACH

_MAPPINGS_FILE = "SDL_GAMECONTROLLERCONFIG_FILE"
_RUMBLE_HINTS = ("SDL_JOYSTICK_HIDAPI_PS4_RUMBLE", "SDL_JOYSTICK_HIDAPI_PS5_RUMBLE")
# The maker and model in the GUID of a left Joy-Con, a right one, and the two as a pair.
_JOY_CONS = ("7e0500000620", "7e0500000720", "7e0500000820")


class Pads:
    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self.joysticks: dict[str, Joystick] = {}
        # Those of the joysticks that have a mapping, and so can play.
        self.plugged: dict[str, Pad] = {}
        # The pad that is being mapped. It gives raw presses only.
        self.learning: str | None = None
        # While the game is out of sight or behind another window, no pad may press anything.
        self.shut_out = False
        self.rumble_on = True
        self.stick_reach = USUAL_REACH
        self._rebound: Mapping[str, Mapping[Control, str]] = {}
        self._mappings: list[str] = []
        self._split_joy_cons = False
        self._start()
        self.rescan()

    @property
    def unknown(self) -> list[str]:
        return [device for device in self.joysticks if device not in self.plugged]

    def set_mappings(self, mappings: Sequence[str]) -> list[DeviceChange | RawPress]:
        """Teach SDL these mappings. Of two for one pad, the later counts."""
        if list(mappings) == self._mappings:
            return []
        self._mappings = list(mappings)
        # A button that is down now may come up under another name.
        for pad in self.plugged.values():
            pad.down.clear()
        if library := sdl.library():
            for mapping in mappings:
                library.SDL_GameControllerAddMapping(mapping.encode())
        else:
            self._restart_with_mappings()
        return self.rescan()

    def set_modes(self, rumble: bool, split_joy_cons: bool) -> list[DeviceChange | RawPress]:
        """A PlayStation pad on Bluetooth rumbles only in a mode that confuses some other programs."""
        for hint in _RUMBLE_HINTS:
            sdl.set_hint(hint, rumble)
        if split_joy_cons == self._split_joy_cons:
            return []
        self._split_joy_cons = split_joy_cons
        sdl.set_hint("SDL_JOYSTICK_HIDAPI_COMBINE_JOY_CONS", not split_joy_cons)
        # SDL pairs Joy-Cons as it finds them, so it must find them again.
        if any(joystick.guid[8:20] in _JOY_CONS for joystick in self.joysticks.values()):
            self._restart_with_mappings()
        return self.rescan()

    def bind(self, rebound: Mapping[str, Mapping[Control, str]]) -> None:
        """Replace the default buttons of the pads with these GUIDs."""
        self._rebound = rebound
        for pad in self.plugged.values():
            pad.bind(rebound.get(pad.guid), self.joysticks[pad.device].handle)

    def rescan(self) -> list[DeviceChange | RawPress]:
        """SDL's own notices can be lost or misnumbered within one pump, so look at what is there."""
        joysticks, pads = {}, {}
        for index in range(pygame.joystick.get_count()):
            # A pad may vanish between being counted and being opened.
            with contextlib.suppress(pygame.error):
                handle = pygame.joystick.Joystick(index)
                device, name, guid = f"pad:{handle.get_instance_id()}", handle.get_name(), handle.get_guid()
                joystick = self.joysticks.get(device) or Joystick(name, guid, handle, RawReader(self._clock()))
                if device in self.plugged:
                    pads[device] = self.plugged[device]
                elif controller.is_controller(index):
                    family = family_of(guid, _sdl_type(index))
                    pads[device] = Pad(device, name, guid, family, controller.Controller(index))
                joysticks[device] = joystick
        changes = [
            *(DeviceChange(device, plugged=False) for device in self.plugged if device not in pads),
            *(DeviceChange(device, plugged=True) for device in pads if device not in self.plugged),
        ]
        strangers = [RawPress(device) for device in joysticks if device not in self.joysticks | pads]
        self.joysticks, self.plugged = joysticks, pads
        self.bind(self._rebound)
        return [*changes, *strangers]

    def read(self, event: pygame.event.Event, stamp: float) -> Iterator[InputEvent]:
        pad = self.plugged.get(f"pad:{event.instance_id}")
        if pad is None:
            return
        before = pad.held
        pad.read(event, stamp, self.stick_reach)
        yield from self._changes(pad, before, stamp)

    def read_raw(self, event: pygame.event.Event, stamp: float) -> Iterator[RawPress]:
        device = f"pad:{event.instance_id}"
        heeded = not self.shut_out and (device == self.learning or device not in self.plugged)
        if device in self.joysticks and (source := self.joysticks[device].reader.read(event, stamp, heeded)):
            yield RawPress(device, source)

    def settle(self, stamp: float) -> Iterator[InputEvent]:
        """A stick that stays where it might only have swung sends no event, so look at it again."""
        for pad in self.plugged.values():
            if pad.stick.unsure:
                before = pad.held
                pad.move_stick(stamp, self.stick_reach)
                yield from self._changes(pad, before, stamp)

    def rumble(self, device: str, low: float, high: float, ms: int) -> None:
        if self.rumble_on and (pad := self.plugged.get(device)):
            with contextlib.suppress(pygame.error):
                pad.handle.rumble(low, high, ms)

    def close(self) -> None:
        self.joysticks, self.plugged = {}, {}
        controller.quit()

    def _start(self) -> None:
        pygame.joystick.init()
        controller.init()

    def _restart_with_mappings(self) -> None:
        """pygame can't add a mapping, but SDL reads a file of them as it starts. All pads are replugged."""
        import tempfile

        controller.quit()
        pygame.joystick.quit()
        theirs = os.environ.get(_MAPPINGS_FILE, "")
        with contextlib.suppress(OSError), tempfile.TemporaryDirectory() as folder:
            path = Path(folder) / "mappings.txt"
            path.write_text("\n".join(self._mappings), encoding="utf-8")
            os.environ[_MAPPINGS_FILE] = str(path)
            self._start()
        os.environ[_MAPPINGS_FILE] = theirs
        self._start()

    def _changes(self, pad: Pad, before: set[str], stamp: float) -> Iterator[InputEvent]:
        yield from (Release(pad.device, button) for button in before - pad.held)
        if pad.device != self.learning:
            for button in pad.held - before:
                yield Notice.PAD_IGNORED if self.shut_out else pad.press(button, stamp)


def _sdl_type(index: int) -> int:
    library = sdl.library()
    return library.SDL_GameControllerTypeForIndex(index) if library else 0
