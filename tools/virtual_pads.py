"""Real SDL pads with no hardware behind them. The game can't tell them from plugged ones."""

import ctypes

from gloobz.engine import sdl
from tools.driver import Driver

# In the order of SDL's own numbers for them.
BUTTONS = (
    *("a", "b", "x", "y", "back", "guide", "start", "leftstick", "rightstick"),
    *("leftshoulder", "rightshoulder", "dpup", "dpdown", "dpleft", "dpright"),
)
# Vendor, product and name. SDL has no mapping for the last, and sees only a joystick.
MODELS = {
    "xbox": (0x045E, 0x02EA, "Virtual Xbox pad"),
    "playstation": (0x054C, 0x09CC, "Virtual PlayStation pad"),
    "switch": (0x057E, 0x2009, "Virtual Switch pad"),
    # By another maker, for the PlayStation 4.
    "licensed": (0x0F0D, 0x0055, "Virtual licensed pad"),
    "joy-cons": (0x057E, 0x2008, "Virtual pair of Joy-Cons"),
    "generic": (0x1209, 0x0001, "Virtual pad"),
    "unknown": (0x1209, 0x0002, "Virtual arcade stick"),
}
AXES = 6
FULL_TILT = 32767
_JOYSTICK, _GAME_CONTROLLER = 0, 1

_Rumble = ctypes.CFUNCTYPE(ctypes.c_int, ctypes.c_void_p, ctypes.c_uint16, ctypes.c_uint16)
# SDL may call a pad's rumble function until it shuts down, so none may be collected.
_kept: list[object] = []


class _Description(ctypes.Structure):
    """SDL_VirtualJoystickDesc."""

    _fields_ = (
        *((name, ctypes.c_uint16) for name in ("version", "type", "axes", "buttons", "hats")),
        *((name, ctypes.c_uint16) for name in ("vendor", "product", "padding")),
        *((name, ctypes.c_uint32) for name in ("button_mask", "axis_mask")),
        ("name", ctypes.c_char_p),
        *((name, ctypes.c_void_p) for name in ("userdata", "update", "set_player_index")),
        ("rumble", _Rumble),
        *((name, ctypes.c_void_p) for name in ("rumble_triggers", "set_led", "send_effect")),
    )


class VirtualPad:
    """Attached on creation, after the game has opened. Let the game run before the first press.

    SDL loses a press that is undone before the next pump.
    """

    def __init__(self, family: str = "xbox") -> None:
        library = sdl.library()
        if library is None:
            raise RuntimeError("virtual pads need the SDL library, which can't be reached")
        self._sdl = library
        library.SDL_JoystickOpen.restype = library.SDL_JoystickFromInstanceID.restype = ctypes.c_void_p
        # The strengths of the two motors, from 0 to 1, each time that they were started.
        self.rumbles: list[tuple[float, float]] = []
        vendor, product, name = MODELS[family]
        known = family != "unknown"
        description = _Description(
            version=1,
            type=_GAME_CONTROLLER if known else _JOYSTICK,
            axes=AXES,
            buttons=len(BUTTONS),
            hats=0 if known else 1,
            vendor=vendor,
            product=product,
            name=name.encode(),
            rumble=_Rumble(self._rumble),
        )
        _kept.append(description)
        index = library.SDL_JoystickAttachVirtualEx(ctypes.byref(description))
        if index < 0 or not library.SDL_JoystickOpen(index):
            raise RuntimeError("SDL refused a virtual pad: is the game open?")
        self._instance = library.SDL_JoystickGetDeviceInstanceID(index)
        self.device = f"pad:{self._instance}"

    @property
    def attached(self) -> bool:
        return bool(self._sdl.SDL_JoystickFromInstanceID(self._instance))

    def down(self, button: str | int) -> None:
        """By SDL's name or by number. Any thread may call this."""
        self._set("Button", _number(button), 1)

    def up(self, button: str | int) -> None:
        self._set("Button", _number(button), 0)

    def tilt(self, x: float, y: float) -> None:
        """Move the left stick: -1 to 1, with right and down positive."""
        self.axis(0, x)
        self.axis(1, y)

    def axis(self, number: int, value: float) -> None:
        self._set("Axis", number, round(value * FULL_TILT))

    def hat(self, directions: int) -> None:
        """Move an unknown pad's hat, as in `pygame.HAT_UP`."""
        self._set("Hat", 0, directions)

    def tap(self, driver: Driver, *buttons: str | int) -> None:
        """Press and release each in turn, as `Driver.press` does for keys."""
        for button in buttons:
            self.down(button)
            driver.run(10, 10)
            self.up(button)
            driver.run(10, 10)

    def unplug(self) -> None:
        for index in range(self._sdl.SDL_NumJoysticks()):
            if self._sdl.SDL_JoystickGetDeviceInstanceID(index) == self._instance:
                self._sdl.SDL_JoystickDetachVirtual(index)
                return

    def _set(self, part: str, number: int, value: int) -> None:
        joystick = ctypes.c_void_p(self._sdl.SDL_JoystickFromInstanceID(self._instance))
        if getattr(self._sdl, f"SDL_JoystickSetVirtual{part}")(joystick, number, value) < 0:
            raise RuntimeError(f"{self.device} is unplugged, or has no {part.lower()} {number}")

    def _rumble(self, _userdata: int | None, low: int, high: int) -> int:
        if low or high:
            self.rumbles.append((low / 0xFFFF, high / 0xFFFF))
        return 0


def _number(button: str | int) -> int:
    return BUTTONS.index(button) if isinstance(button, str) else button
