"""Gamepads, through SDL's game controller layer."""

import contextlib
import os
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

import pygame
from pygame._sdl2 import controller

from gloobz.engine import sdl
from gloobz.engine.input.events import Control, DeviceChange, InputEvent, Nav, Notice, Press, RawPress, Release
from gloobz.engine.input.raw import RawReader
from gloobz.engine.input.stick import USUAL_REACH, Stick

RESERVED_BUTTON = "start"
BUTTONS = {
    pygame.CONTROLLER_BUTTON_A: "a",
    pygame.CONTROLLER_BUTTON_B: "b",
    pygame.CONTROLLER_BUTTON_X: "x",
    pygame.CONTROLLER_BUTTON_Y: "y",
    pygame.CONTROLLER_BUTTON_BACK: "back",
    pygame.CONTROLLER_BUTTON_START: "start",
    pygame.CONTROLLER_BUTTON_LEFTSHOULDER: "leftshoulder",
    pygame.CONTROLLER_BUTTON_RIGHTSHOULDER: "rightshoulder",
    pygame.CONTROLLER_BUTTON_LEFTSTICK: "leftstick",
    pygame.CONTROLLER_BUTTON_RIGHTSTICK: "rightstick",
    pygame.CONTROLLER_BUTTON_DPAD_UP: "dpup",
    pygame.CONTROLLER_BUTTON_DPAD_DOWN: "dpdown",
    pygame.CONTROLLER_BUTTON_DPAD_LEFT: "dpleft",
    pygame.CONTROLLER_BUTTON_DPAD_RIGHT: "dpright",
}
PAD_NAV = {
    "dpup": Nav.UP,
    "dpdown": Nav.DOWN,
    "dpleft": Nav.LEFT,
    "dpright": Nav.RIGHT,
    "a": Nav.OK,
    "b": Nav.BACK,
    "y": Nav.EXTRA,
    "start": Nav.PAUSE,
}

_VENDORS = {"5e04": "xbox", "4c05": "playstation", "7e05": "switch"}
_STICK = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
_FULL_TILT = 32768
_MAPPINGS_FILE = "SDL_GAMECONTROLLERCONFIG_FILE"


def family_of(guid: str) -> str:
    return _VENDORS.get(guid[8:12], "generic")


def default_buttons(family: str) -> dict[Control, str]:
    """A PlayStation pad has the three shapes on its buttons; the others have the three colours."""
    cross, face = ("dpleft", "dpup", "dpright"), ("x", "y", "b")
    order = (*face, *cross) if family == "playstation" else (*cross, *face)
    return dict(zip(Control, (*order, "a"), strict=True))


@dataclass
class Pad:
    device: str
    name: str
    guid: str
    family: str
    handle: controller.Controller
    buttons: dict[Control, str]
    stick: Stick = field(default_factory=Stick)
    # The buttons that are down, apart from the stick.
    down: set[str] = field(default_factory=set)

    @property
    def held(self) -> set[str]:
        """The stick and the D-pad are one: some pads report a single push as both."""
        return self.down | {self.stick.direction} if self.stick.direction else set(self.down)


@dataclass
class Joystick:
    """Any pad as it is wired, whether or not SDL knows where its buttons are."""

    name: str
    guid: str
    handle: pygame.joystick.JoystickType
    reader: RawReader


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

    def bind(self, rebound: Mapping[str, Mapping[Control, str]]) -> None:
        """Replace the default buttons of the pads with these GUIDs."""
        self._rebound = rebound
        for pad in self.plugged.values():
            pad.buttons = dict(rebound.get(pad.guid) or default_buttons(pad.family))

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
                    pads[device] = Pad(device, name, guid, family_of(guid), controller.Controller(index), {})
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
        if event.type == pygame.CONTROLLERAXISMOTION:
            if event.axis in _STICK:
                _move_stick(pad, stamp, self.stick_reach)
        elif event.button in BUTTONS:
            down = event.type == pygame.CONTROLLERBUTTONDOWN
            (pad.down.add if down else pad.down.discard)(BUTTONS[event.button])
        yield from self._changes(pad, before, stamp)

    def read_raw(self, event: pygame.event.Event, stamp: float) -> Iterator[RawPress]:
        device = f"pad:{event.instance_id}"
        source = self.joysticks[device].reader.read(event, stamp) if device in self.joysticks else ""
        if source and not self.shut_out and (device == self.learning or device not in self.plugged):
            yield RawPress(device, source)

    def settle(self, stamp: float) -> Iterator[InputEvent]:
        """A stick that stays where it might only have swung sends no event, so look at it again."""
        for pad in self.plugged.values():
            if pad.stick.unsure:
                before = pad.held
                _move_stick(pad, stamp, self.stick_reach)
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
                yield Notice.PAD_IGNORED if self.shut_out else _press(pad, button, stamp)


def _move_stick(pad: Pad, stamp: float, reach: float) -> None:
    x, y = (pad.handle.get_axis(axis) / _FULL_TILT for axis in _STICK)
    pad.stick.move(x, y, stamp, reach)


def _press(pad: Pad, button: str, stamp: float) -> Press:
    control = next((control for control, bound in pad.buttons.items() if bound == button), None)
    return Press(pad.device, button, stamp, control, PAD_NAV.get(button), PAD_NAV.get(button))
