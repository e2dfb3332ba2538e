"""One gamepad: what it is, and which of its buttons are down."""

from collections.abc import Mapping
from dataclasses import dataclass, field

import pygame
from pygame._sdl2 import controller

from gloobz.engine.input.events import Control, Press
from gloobz.engine.input.raw import RawReader
from gloobz.engine.input.roles import USUAL_ROLES, ButtonRoles, default_buttons, share_roles, working_buttons
from gloobz.engine.input.stick import Stick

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
TRIGGERS = {pygame.CONTROLLER_AXIS_TRIGGERLEFT: "lefttrigger", pygame.CONTROLLER_AXIS_TRIGGERRIGHT: "righttrigger"}
# Both are past the middle, where the triggers of some pads rest.
TRIGGER_DOWN, TRIGGER_UP = 0.7, 0.55

_STICK = (pygame.CONTROLLER_AXIS_LEFTX, pygame.CONTROLLER_AXIS_LEFTY)
_FULL_TILT = 32768


@dataclass
class Joystick:
    """Any pad as it is wired, whether or not SDL knows where its buttons are."""

    name: str
    guid: str
    handle: pygame.joystick.JoystickType
    reader: RawReader


@dataclass
class Pad:
    device: str
    name: str
    guid: str
    family: str
    handle: controller.Controller
    roles: ButtonRoles = USUAL_ROLES
    stick: Stick = field(default_factory=Stick)
    # The buttons that are down, apart from the stick.
    down: set[str] = field(default_factory=set)

    @property
    def buttons(self) -> dict[Control, str]:
        return self.roles.buttons

    @property
    def held(self) -> set[str]:
        """The stick and the D-pad are one: some pads report a single push as both."""
        return self.down | {self.stick.direction} if self.stick.direction else set(self.down)

    def bind(self, wished: Mapping[Control, str] | None, joystick: pygame.joystick.JoystickType) -> None:
        wired = {"b": joystick.get_numbuttons(), "h": joystick.get_numhats(), "a": joystick.get_numaxes()}
        has = working_buttons(self.handle.get_mapping() or {}, wired)
        self.roles = share_roles(wished or default_buttons(self.family), has)

    def read(self, event: pygame.event.Event, stamp: float, reach: float) -> None:
        if event.type != pygame.CONTROLLERAXISMOTION:
            if event.button in BUTTONS:
                self._set(BUTTONS[event.button], event.type == pygame.CONTROLLERBUTTONDOWN)
        elif event.axis in _STICK:
            self.move_stick(stamp, reach)
        elif trigger := TRIGGERS.get(event.axis):
            self._set(trigger, event.value / _FULL_TILT > (TRIGGER_UP if trigger in self.down else TRIGGER_DOWN))

    def move_stick(self, stamp: float, reach: float) -> None:
        x, y = (self.handle.get_axis(axis) / _FULL_TILT for axis in _STICK)
        self.stick.move(x, y, stamp, reach)

    def press(self, button: str, stamp: float) -> Press:
        control = next((control for control, bound in self.buttons.items() if bound == button), None)
        nav = self.roles.navs.get(button)
        return Press(self.device, button, stamp, control, nav, nav)

    def _set(self, button: str, down: bool) -> None:
        (self.down.add if down else self.down.discard)(button)
