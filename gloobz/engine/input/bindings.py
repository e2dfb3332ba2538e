"""From the bindings that a user wishes for to ones that work: every control has a key of its own."""

import re
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field

from gloobz.engine.input.events import Control
from gloobz.engine.input.keyboard import DEFAULT_KEYS, RESERVED_KEYS, SCANCODES, Bindings, key_named
from gloobz.engine.input.mappings import tidy_mapping
from gloobz.engine.input.pad import BUTTONS, TRIGGERS
from gloobz.engine.input.roles import RESERVED_BUTTON, default_buttons, family_of
from gloobz.rules.errors import BadInput, quoted, unknown

# A key set or a pad's GUID, and one of its controls.
Slot = tuple[str, Control]
Wishes = Mapping[str, Mapping[str, str]]

_SPARE_KEYS = "zxcvbnmrtyghp1234567890qweasdfuiojkl"
_BINDABLE_BUTTONS = [button for button in (*BUTTONS.values(), *TRIGGERS.values()) if button != RESERVED_BUTTON]


@dataclass(frozen=True)
class Mistake:
    """A place in the settings and what is wrong there. `shared` is the key or button, if bound twice."""

    place: str
    cause: str
    shared: str = ""


@dataclass
class Resolved:
    keys: Bindings = field(default_factory=dict)
    pads: Bindings = field(default_factory=dict)
    mappings: list[str] = field(default_factory=list)
    mistakes: list[Mistake] = field(default_factory=list)


def resolve(keys: Wishes, pads: Wishes, mappings: Mapping[str, str]) -> Resolved:
    """Read the three tables of the settings. One slip costs one binding."""
    found = Resolved()
    found.keys = _share_out("keys", keys, DEFAULT_KEYS, _key, _SPARE_KEYS, found.mistakes)
    for guid in pads:
        if re.fullmatch("[0-9a-f]{32}", guid):
            usual = {guid: default_buttons(family_of(guid))}
            found.pads |= _share_out("pads", pads, usual, _button, _BINDABLE_BUTTONS, found.mistakes)
        else:
            found.mistakes.append(Mistake(f"pads.{quoted(guid)}", "not a GUID; 'gloobz doctor' lists them"))
    for guid, line in mappings.items():
        try:
            found.mappings += filter(None, [tidy_mapping(line)])
        except BadInput as error:
            found.mistakes.append(Mistake(f"pad_mappings.{quoted(guid)}", str(error)))
    return found


def owner(bindings: Bindings, code: str) -> Slot | None:
    return next((slot for slot, bound in _by_slot(bindings).items() if bound == code), None)


def rebound(bindings: Bindings, slot: Slot, code: str) -> Bindings:
    """The bindings with `code` in this slot. Whoever had it gets the slot's old one."""
    slots = _by_slot(bindings)
    if other := owner(bindings, code):
        slots[other] = slots[slot]
    return _by_device(slots | {slot: code})


def differences(bindings: Bindings, usual: Bindings) -> dict[str, dict[str, str]]:
    """What the settings must hold to give these bindings."""
    wishes: dict[str, dict[str, str]] = {}
    for (device, control), code in _by_slot(bindings).items():
        if code != usual[device][control]:
            wishes.setdefault(device, {})[control.value] = code
    return wishes


def _share_out(
    table: str,
    wishes: Wishes,
    usual: Bindings,
    read: Callable[[str], str],
    spares: Iterable[str],
    mistakes: list[Mistake],
) -> Bindings:
    """A wish beats a default, and an earlier seat a later. The loser gets a key that has been freed."""
    defaults = _by_slot(usual)
    wished: dict[Slot, str] = {}
    for device, control in defaults:
        try:
            if control in wishes.get(device, {}):
                wished[device, control] = read(wishes[device][control])
        except BadInput as error:
            mistakes.append(Mistake(f"{table}.{device}.{control}", str(error)))
    claims = [*wished.items(), *(claim for claim in defaults.items() if claim[0] not in wished)]
    holders = {code: slot for slot, code in reversed(claims)}
    for slot, code in claims:
        if (holder := holders[code]) != slot:
            choices = (defaults[slot], defaults[holder], *spares)
            instead = next(choice for choice in choices if choice not in holders)
            holders[instead] = slot
            cause = f"{code!r} is bound twice, here and to {'.'.join(holder)}; {instead!r} is used here"
            mistakes.append(Mistake(".".join((table, *slot)), cause, shared=code))
    given = {slot: code for code, slot in holders.items()}
    return _by_device({slot: given[slot] for slot in defaults})


def _key(word: str) -> str:
    key = key_named(word)
    if key is None:
        raise BadInput(unknown("key", word, SCANCODES).partition("; use")[0])
    if key in RESERVED_KEYS:
        raise BadInput(f"{key!r} is reserved; the game keeps {', '.join(RESERVED_KEYS)} for itself")
    return key


def _button(word: str) -> str:
    button = re.sub("[-_ ]", "", word).replace("dpad", "dp")
    if button == RESERVED_BUTTON:
        raise BadInput(f"{button!r} is reserved for pausing")
    if button not in _BINDABLE_BUTTONS:
        raise BadInput(unknown("button", word, _BINDABLE_BUTTONS))
    return button


def _by_slot(bindings: Bindings) -> dict[Slot, str]:
    return {(device, control): code for device, codes in bindings.items() for control, code in codes.items()}


def _by_device(slots: Mapping[Slot, str]) -> Bindings:
    bindings: Bindings = {}
    for (device, control), code in slots.items():
        bindings.setdefault(device, {})[control] = code
    return bindings
