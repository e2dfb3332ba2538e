"""Which of a pad's buttons does what. A pad that lacks one of the usual ones uses a spare in its place."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from gloobz.engine.input.events import Control, Nav
from gloobz.language import _

RESERVED_BUTTON = "start"
USUAL_NAVS = {
    "dpup": Nav.UP,
    "dpdown": Nav.DOWN,
    "dpleft": Nav.LEFT,
    "dpright": Nav.RIGHT,
    "a": Nav.OK,
    "b": Nav.BACK,
    "y": Nav.EXTRA,
    RESERVED_BUTTON: Nav.PAUSE,
}
# Those that are quickest to press come first.
SPARES = ("leftshoulder", "rightshoulder", "lefttrigger", "righttrigger", "dpdown", "leftstick", "rightstick", "back")

_VENDORS = {"5e04": "xbox", "4c05": "playstation", "7e05": "switch"}
# By SDL_GameControllerType.
_TYPES = {
    **dict.fromkeys((1, 2), "xbox"),
    **dict.fromkeys((3, 4, 7), "playstation"),
    **dict.fromkeys((5, 11, 12, 13), "switch"),
}
_STICK_WAYS = {"dpleft": "-leftx", "dpright": "+leftx", "dpup": "-lefty", "dpdown": "+lefty"}


@dataclass(frozen=True)
class ButtonRoles:
    buttons: dict[Control, str]
    navs: dict[str, Nav]
    # Whether some control is left on a button that the pad doesn't have.
    too_few: bool = False

    @property
    def advice(self) -> str:
        """What to do about a pad that has run out of spares."""
        if self.too_few:
            return _("This pad has too few buttons. Take another, or set it up again in Controls if it has more.")
        if Nav.PAUSE not in self.navs.values():
            return _("This pad has no button left to pause with. Use Esc on the keyboard.")
        return ""

    def button_for(self, nav: Nav) -> str:
        return next(button for button, means in (*self.navs.items(), *USUAL_NAVS.items()) if means is nav)


def family_of(guid: str, sdl_type: int = 0) -> str:
    """SDL knows other makers' pads for a console, and those behind Steam. Else the maker decides."""
    return _TYPES.get(sdl_type) or _VENDORS.get(guid[8:12], "generic")


def default_buttons(family: str) -> dict[Control, str]:
    """A PlayStation pad has the three shapes on its buttons; the others have the three colours."""
    cross, face = ("dpleft", "dpup", "dpright"), ("x", "y", "b")
    order = (*face, *cross) if family == "playstation" else (*cross, *face)
    return dict(zip(Control, (*order, "a"), strict=True))


USUAL_ROLES = ButtonRoles(default_buttons("generic"), USUAL_NAVS)


def working_buttons(mapping: Mapping[str, str], wired: Mapping[str, int]) -> set[str]:
    """The parts of an SDL mapping that can be pressed. `wired` counts the pad's sources of kind b, h and a."""
    parts: dict[str, str] = {}
    for part, source in mapping.items():
        plain = source.strip("+-~").partition(".")[0]
        if plain[1:].isdecimal() and int(plain[1:]) < wired.get(plain[0], 0):
            # Of two parts on one source, SDL reports only the first.
            parts.setdefault(source, part)
    found = set(parts.values())
    return found | {button for button, way in _STICK_WAYS.items() if way in found or way[1:] in found}


def share_roles(wished: Mapping[Control, str], has: Collection[str]) -> ButtonRoles:
    """The controls have first pick of the spares, since a keyboard can pause for anyone."""
    free = [spare for spare in SPARES if spare in has and spare not in wished.values()]
    stand_ins = dict(zip((button for button in wished.values() if button not in has), free, strict=False))
    buttons = {control: stand_ins.get(button, button) for control, button in wished.items()}
    navs = {button: nav for button, nav in USUAL_NAVS.items() if button in has}
    # Pause chooses first, from the slowest, and never shares a button with a control.
    for lacking, nav in reversed(USUAL_NAVS.items()):
        if lacking in has:
            continue
        if nav is Nav.PAUSE:
            choices = [spare for spare in reversed(free) if spare not in buttons.values()]
        else:
            choices = [stand_ins.get(lacking, ""), "x", *SPARES]
        if chosen := next((choice for choice in choices if choice in has and choice not in navs), None):
            navs[chosen] = nav
    return ButtonRoles(buttons, navs, too_few=any(button not in has for button in buttons.values()))
