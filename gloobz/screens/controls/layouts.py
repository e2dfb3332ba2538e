"""What can be rebound: a keyboard seat, or a model of pad. The screens treat both alike."""

from abc import ABC, abstractmethod

from gloobz.engine.input.bindings import differences, rebound
from gloobz.engine.input.events import MOUSE, Control, Press
from gloobz.engine.input.glyphs import Glyph, button_glyph, key_glyph
from gloobz.engine.input.keyboard import DEFAULT_KEYS, RESERVED_KEYS, Bindings
from gloobz.engine.input.roles import RESERVED_BUTTON, default_buttons, family_of
from gloobz.language import N_, _
from gloobz.ui.app import App

CONTROL_NAMES = {
    Control.SQUARE: N_("Square"),
    Control.TRIANGLE: N_("Triangle"),
    Control.ROUND: N_("Round"),
    Control.BLUE: N_("Blue pot"),
    Control.YELLOW: N_("Yellow pot"),
    Control.RED: N_("Red pot"),
    Control.MEGA: N_("Megagloobz"),
}


def key_set_name(device: str) -> str:
    return _("Keyboard {number}").format(number=device.removeprefix("keys"))


def save_keys(app: App, bindings: Bindings) -> None:
    app.settings.keys = differences(bindings, DEFAULT_KEYS)
    app.save_settings()


class Layout(ABC):
    """The seven controls of `device`. Its `bindings` also hold every layout that it could clash with."""

    icon: str
    reserved: tuple[str, ...]

    def __init__(self, app: App, device: str) -> None:
        self.app = app
        self.device = device

    @property
    @abstractmethod
    def bindings(self) -> Bindings: ...

    @abstractmethod
    def name_of(self, device: str) -> str: ...

    @abstractmethod
    def glyph(self, code: str) -> Glyph: ...

    @abstractmethod
    def hears(self, press: Press) -> bool:
        """Whether this press is of something that could be bound here."""

    @abstractmethod
    def save(self, bindings: Bindings) -> None: ...

    @property
    def present(self) -> bool:
        return True

    @property
    def name(self) -> str:
        return self.name_of(self.device)

    @property
    def codes(self) -> dict[Control, str]:
        return self.bindings[self.device]

    @property
    def glyphs(self) -> tuple[Glyph, ...]:
        return tuple(self.glyph(self.codes[control]) for control in Control)

    def bind(self, control: Control, code: str) -> None:
        self.save(rebound(self.bindings, (self.device, control), code))


class KeyLayout(Layout):
    icon = "ui/keyboard"
    reserved = RESERVED_KEYS

    @property
    def bindings(self) -> Bindings:
        return self.app.input.keyboard.bindings

    def name_of(self, device: str) -> str:
        return key_set_name(device)

    def glyph(self, code: str) -> Glyph:
        return key_glyph(code)

    def hears(self, press: Press) -> bool:
        # Keys that SDL can't tell apart all come as "unknown".
        return press.device != MOUSE and not press.device.startswith("pad:") and press.code != "unknown"

    def save(self, bindings: Bindings) -> None:
        save_keys(self.app, bindings)


class PadLayout(Layout):
    """Pads of one model have one GUID, and so one layout."""

    icon = "ui/pad"
    reserved = (RESERVED_BUTTON,)

    def __init__(self, app: App, device: str) -> None:
        super().__init__(app, device)
        self.pad = app.input.pads.plugged[device]

    @property
    def bindings(self) -> Bindings:
        return {self.device: self.pad.buttons}

    @property
    def present(self) -> bool:
        return self.device in self.app.input.pads.plugged

    def name_of(self, device: str) -> str:
        return pad_name(self.app, device)

    def glyph(self, code: str) -> Glyph:
        return button_glyph(self.pad.family, code)

    def hears(self, press: Press) -> bool:
        return press.device == self.device

    def save(self, bindings: Bindings) -> None:
        pads, guid = self.app.settings.pads, self.pad.guid
        pads.pop(guid, None)
        buttons, usual = bindings[self.device], default_buttons(family_of(guid))
        # The settings are read without the pad, so they can leave out only what its GUID tells.
        if usual == default_buttons(self.pad.family):
            pads |= differences({guid: buttons}, {guid: usual})
        else:
            pads[guid] = {control.value: button for control, button in buttons.items()}
        self.app.save_settings()


def pad_name(app: App, device: str) -> str:
    """Makers' names are long, and the same for a pair, so pads go by number."""
    devices = [*app.input.pads.joysticks, device]
    return _("Pad {number}").format(number=devices.index(device) + 1)
