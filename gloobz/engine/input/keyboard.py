"""The keyboard seats. Keys are known by position, and labelled as the current layout prints them."""

import re
from collections.abc import Mapping

import pygame

from gloobz.engine import sdl
from gloobz.engine.input.events import KEYBOARD, Control, Nav, Press, Release
from gloobz.language import N_, _

Bindings = dict[str, dict[Control, str]]

SCANCODES = {
    name.removeprefix("KSCAN_").lower(): code
    for name, code in vars(pygame.constants).items()
    if name.startswith("KSCAN_")
}
# Some keys have two names; the first is the plain one.
_NAMES = {code: name for name, code in reversed(SCANCODES.items())}


def key_set(keys: str) -> dict[Control, str]:
    return dict(zip(Control, keys.split(), strict=True))


DEFAULT_KEYS: Bindings = {
    "keys1": key_set("q w e a s d f"),
    "keys2": key_set("u i o j k l semicolon"),
    "keys3": key_set("kp_7 kp_8 kp_9 kp_4 kp_5 kp_6 kp_plus"),
    "keys4": key_set("insert home pageup delete end pagedown up"),
}
# Left, middle and right, for a keyboard with no number pad.
LAPTOP_KEYS: Bindings = DEFAULT_KEYS | {
    "keys2": key_set("g h j v b n m"),
    "keys3": key_set("i o p k l semicolon apostrophe"),
}
RESERVED_KEYS = ("escape", "f3", "f9", "f11")
LONGEST_LABEL = 5

# A seat's keys steer menus like W, A, S and D.
SEAT_NAV = {
    Control.TRIANGLE: Nav.UP,
    Control.BLUE: Nav.LEFT,
    Control.YELLOW: Nav.DOWN,
    Control.RED: Nav.RIGHT,
    Control.MEGA: Nav.OK,
    Control.SQUARE: Nav.BACK,
    Control.ROUND: Nav.EXTRA,
}
MENU_KEYS = {
    "up": Nav.UP,
    "down": Nav.DOWN,
    "left": Nav.LEFT,
    "right": Nav.RIGHT,
    "return": Nav.OK,
    "kp_enter": Nav.OK,
    "space": Nav.OK,
    "escape": Nav.PAUSE,
    "backspace": Nav.BACK,
    "tab": Nav.EXTRA,
}
_SHORT_LABELS = {
    "return": N_("Enter"),
    "escape": N_("Esc"),
    "space": N_("Space"),
    "backspace": N_("Bksp"),
    "insert": N_("Ins"),
    "delete": N_("Del"),
    "home": N_("Home"),
    "end": N_("End"),
    "pageup": N_("PgUp"),
    "pagedown": N_("PgDn"),
    "kp_enter": N_("Enter"),
    "tab": N_("Tab"),
    "capslock": N_("Caps"),
    **dict.fromkeys(("lshift", "rshift"), N_("Shift")),
    **dict.fromkeys(("lctrl", "rctrl"), N_("Ctrl")),
    **dict.fromkeys(("lalt", "ralt"), N_("Alt")),
    **dict.fromkeys(("lgui", "rgui"), N_("Logo")),
    "numlockclear": N_("Num"),
    "scrolllock": N_("ScrLk"),
    "printscreen": N_("PrtSc"),
}
_US_SIGNS = {
    "semicolon": ";",
    "apostrophe": "'",
    "comma": ",",
    "period": ".",
    "slash": "/",
    "backslash": "\\",
    "minus": "-",
    "equals": "=",
    "leftbracket": "[",
    "rightbracket": "]",
    "grave": "`",
}
_PAD_SIGNS = {"kp_plus": "+", "kp_minus": "-", "kp_multiply": "*", "kp_divide": "/", "kp_period": "."}
# Other ways in which people write a key's name, without their spaces and underscores.
_SPELLINGS = {
    **{name.replace("_", ""): _NAMES[code] for name, code in SCANCODES.items() if code},
    **{sign: name for name, sign in _US_SIGNS.items()},
    **{f"kp{sign}": name for name, sign in _PAD_SIGNS.items()},
    "enter": "return",
    "esc": "escape",
    "ins": "insert",
    "del": "delete",
    "pgup": "pageup",
    "pgdn": "pagedown",
}
_SCANCODE_COUNT = 512
_ENTER = ("return", "kp_enter")
_ALT = ("lalt", "ralt")


class Keyboard:
    def __init__(self) -> None:
        self.held: set[str] = set()
        self.bind(DEFAULT_KEYS)

    def bind(self, bindings: Mapping[str, Mapping[Control, str]]) -> None:
        self.bindings: Bindings = {device: dict(keys) for device, keys in bindings.items()}
        self._owners = {key: (device, control) for device, keys in bindings.items() for control, key in keys.items()}

    def read(self, scancode: int, down: bool, stamp: float) -> Press | Release | None:
        """None for a held key's repeats."""
        key = _name(scancode)
        device, control = self._owners.get(key, (KEYBOARD, None))
        if not down:
            self.held.discard(key)
            return Release(device, key)
        if key in self.held:
            return None
        self.held.add(key)
        # F11 belongs to the desktop on a Mac. A key that a seat plays with is never part of a chord.
        if key in _ENTER and not control and any(alt in self.held and alt not in self._owners for alt in _ALT):
            return Press(KEYBOARD, "f11", stamp)
        own = SEAT_NAV[control] if control else MENU_KEYS.get(key)
        return Press(device, key, stamp, control, MENU_KEYS.get(key, own), own)


def key_named(word: str) -> str | None:
    """The plain name of a key that was written as `Page Up`, `num 7` or `;`."""
    word = re.sub("^(keypad|numpad|num)(?!lock)", "kp", re.sub("[_ ]", "", word.casefold()))
    if (numbered := re.fullmatch("key([0-9]{1,3})", word)) and 0 < int(numbered[1]) < _SCANCODE_COUNT:
        return _name(int(numbered[1]))
    return _SPELLINGS.get(word)


def key_label(key: str) -> str:
    """What is printed on the key at this position, or else its number. Without SDL, as on a US keyboard."""
    if key in _SHORT_LABELS:
        return _(_SHORT_LABELS[key])
    code = SCANCODES[key] if key in SCANCODES else int(key.removeprefix("key_"))
    library = sdl.library()
    name: bytes = library.SDL_GetKeyName(library.SDL_GetKeyFromScancode(code)) if library else b""
    printed = name.decode(errors="replace").removeprefix("Keypad ").strip()
    american = (_US_SIGNS | _PAD_SIGNS).get(key, key.removeprefix("kp_"))
    label = printed if printed and printed.isprintable() else american.capitalize()
    if len(label) > LONGEST_LABEL:
        return f"#{code}"
    # One capital for one letter, if it is the same letter: those of ß and µ are SS and a Greek M.
    return label.upper() if label.upper().lower() == label and len(label) == 1 else label


def _name(scancode: int) -> str:
    return _NAMES.get(scancode, f"key_{scancode}")
