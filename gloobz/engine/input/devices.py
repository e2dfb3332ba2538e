"""What the game knows of anything that can play a seat: a key set, a pad, or a device from elsewhere."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Protocol

from gloobz.engine.input.events import MOUSE, Control, InputEvent, Nav
from gloobz.engine.input.glyphs import Glyph, button_glyph, key_glyph
from gloobz.engine.input.keyboard import MENU_KEYS, SEAT_NAV, Keyboard
from gloobz.engine.input.pads import Pads
from gloobz.engine.input.roles import USUAL_ROLES, ButtonRoles
from gloobz.rules.seats import PAD


class Device(Protocol):
    @property
    def id(self) -> str:
        """The name that its presses carry. It may mean another device at the next launch."""

    @property
    def kind(self) -> str:
        """The name of a seat that it plays, such as `keys1` or `pad`."""

    @property
    def mark(self) -> str:
        """What it is known by from one launch to the next. Identical pads share one."""

    @property
    def connected(self) -> bool: ...

    @property
    def private_screen(self) -> bool:
        """Whether it shows its player's secrets, so that the shared screen must not."""

    @property
    def lag_ms(self) -> float:
        """How long after its stamp a press may still arrive."""

    def control_glyphs(self) -> tuple[Glyph, ...]:
        """Its seven controls, in order."""

    def nav_glyph(self, nav: Nav, *, seated: bool = False) -> Glyph:
        """What to press for a menu move. A `seated` key set uses only its own keys."""

    def rumble(self, low: float, high: float, ms: int) -> None: ...


class DeviceSource(Protocol):
    """Devices that SDL doesn't read. One joins by being added to `Input.sources`."""

    @property
    def devices(self) -> Mapping[str, Device]:
        """By id, those that have gone for a while included."""

    def take(self) -> Iterable[InputEvent]:
        """What has arrived, stamped on the game's clock. It is asked at every pass, so it must not wait."""


@dataclass(frozen=True)
class KeyDevice:
    """A key set. Under any other id it is the mouse, or the keys that belong to no seat."""

    id: str
    keyboard: Keyboard
    connected = True
    private_screen = False
    lag_ms = 0.0

    @property
    def kind(self) -> str:
        return self.id

    @property
    def mark(self) -> str:
        return self.id

    def control_glyphs(self) -> tuple[Glyph, ...]:
        if self.id == MOUSE:
            return (Glyph(art="ui/mouse"),) * len(Control)
        return tuple(key_glyph(self.keyboard.bindings[self.id][control]) for control in Control)

    def nav_glyph(self, nav: Nav, *, seated: bool = False) -> Glyph:
        for control, key in self.keyboard.bindings.get(self.id, {}).items():
            if SEAT_NAV[control] is nav and (seated or MENU_KEYS.get(key, nav) is nav):
                return key_glyph(key)
        # Escape backs out of any menu, and is the key that people look for.
        wanted = Nav.PAUSE if nav is Nav.BACK and not seated else nav
        return key_glyph(next(key for key, means in MENU_KEYS.items() if means is wanted))

    def rumble(self, low: float, high: float, ms: int) -> None:
        return


@dataclass(frozen=True)
class PadDevice:
    """A pad. One that isn't there shows the usual layout."""

    id: str
    pads: Pads
    kind = PAD
    private_screen = False
    lag_ms = 0.0

    @property
    def mark(self) -> str:
        return self.pads.plugged[self.id].guid if self.connected else ""

    @property
    def connected(self) -> bool:
        return self.id in self.pads.plugged

    def control_glyphs(self) -> tuple[Glyph, ...]:
        return tuple(button_glyph(self._family, self._roles.buttons[control]) for control in Control)

    def nav_glyph(self, nav: Nav, *, seated: bool = False) -> Glyph:
        return button_glyph(self._family, self._roles.button_for(nav))

    def rumble(self, low: float, high: float, ms: int) -> None:
        self.pads.rumble(self.id, low, high, ms)

    @property
    def _roles(self) -> ButtonRoles:
        return self.pads.plugged[self.id].roles if self.connected else USUAL_ROLES

    @property
    def _family(self) -> str:
        return self.pads.plugged[self.id].family if self.connected else "generic"
