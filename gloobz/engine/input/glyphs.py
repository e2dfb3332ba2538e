"""How to show a control: a drawing for a pad's button or an arrow key, else the key's label."""

from dataclasses import dataclass

from gloobz.engine.input.keyboard import key_label

_FACE_BUTTONS = {"a": "south", "b": "east", "x": "west", "y": "north", "start": "start"}
_OTHER_BUTTONS = {
    "leftshoulder": "L",
    "rightshoulder": "R",
    "lefttrigger": "L2",
    "righttrigger": "R2",
    "back": "Sel",
    "leftstick": "L3",
    "rightstick": "R3",
}


@dataclass(frozen=True)
class Glyph:
    label: str = ""
    art: str = ""


def key_glyph(key: str) -> Glyph:
    return Glyph(art=f"ui/arrow-{key}") if key in ("up", "down", "left", "right") else Glyph(key_label(key))


def button_glyph(family: str, button: str) -> Glyph:
    if button in _OTHER_BUTTONS:
        return Glyph(_OTHER_BUTTONS[button])
    if button in _FACE_BUTTONS:
        return Glyph(art=f"pad/{family}-{_FACE_BUTTONS[button]}")
    return Glyph(art=f"pad/dpad-{button.removeprefix('dp')}")
