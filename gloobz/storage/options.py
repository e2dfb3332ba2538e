"""What can be set, and how a parsed settings file is read: value by value, so one slip costs one value."""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass, field
from typing import Annotated, Any, cast

import msgspec
from msgspec import Meta

from gloobz.language import LANGUAGES
from gloobz.rules.errors import BadInput, quoted, unknown
from gloobz.rules.reading import plain_word, split_list
from gloobz.rules.seats import KEY_SETS, LONGEST_NAME
from gloobz.rules.typed import MOST_MISTAKES, convert

FORMAT = 1
LOUDEST = 10
SLOWNESS = (100, 300)
LONGEST_TEXT = 2048
CONTROLS = ("square", "triangle", "round", "blue", "yellow", "red", "mega")

_SWITCH_WORDS = {"true": True, "yes": True, "on": True, "1": True, "1.0": True}
_SWITCH_WORDS |= {"false": False, "no": False, "off": False, "0": False, "0.0": False}

# The keys that lead to one value, such as ("keys", "keys1", "mega").
Place = tuple[str, ...]


class Settings(msgspec.Struct, kw_only=True):
    language: str = "auto"
    fullscreen: bool = False
    music_volume: int = 6
    effects_volume: int = 8
    voice_volume: int = 8
    muted: bool = False
    rumble: bool = True
    # A left and a right Joy-Con are two pads, and not one.
    split_joy_cons: bool = False
    reduced_motion: bool = False
    large_text: bool = False
    # Every timer lasts this percentage of its usual length.
    slowness: int = 100
    # A Gloobz check stays up until someone presses on.
    wait_at_check: bool = False
    # Whether to listen for phones.
    phones: bool = False
    # The percentage of its travel at which a stick presses.
    stick_reach: int = 60
    tutorials_offered: list[str] = []
    # The last name used for solo play.
    profile: str = ""
    # Game -> the stem of its map's file.
    tables: dict[str, str] = {}
    # Device -> the last name used on it.
    seat_names: dict[str, str] = {}
    # Key set -> control -> scancode name.
    keys: dict[str, dict[str, str]] = {}
    # Pad GUID -> control -> button name.
    pads: dict[str, dict[str, str]] = {}
    # Pad GUID -> SDL mapping string.
    pad_mappings: dict[str, str] = {}


def spelling(key: str) -> str:
    """A key without the case, spaces, hyphens and underscores that make no difference to it."""
    return re.sub("[-_ ]", "", plain_word(key))


def leaves(table: dict[str, Any], place: Place = ()) -> Iterator[tuple[Place, Any]]:
    """Every value in nested tables, with its place."""
    for key, value in table.items():
        if isinstance(value, dict):
            yield from leaves(value, (*place, key))
        else:
            yield (*place, key), value


def _text(value: object, longest: int = LONGEST_TEXT) -> str:
    # Someone who binds the 1 key, or is called 7, may well leave out the quotes.
    if not isinstance(value, str | int) or isinstance(value, bool):
        raise BadInput(f"{quoted(value)} is not text")
    text = str(value).strip()
    if len(text) > longest:
        raise BadInput(f"longer than the limit of {longest} characters")
    return text


def _name(value: object) -> str:
    return _text(value, LONGEST_NAME)


def _word(value: object) -> str:
    return plain_word(_text(value))


def _words(value: object) -> list[str]:
    return [_word(item) for item in (value if isinstance(value, list) else split_list(_text(value)))]


def _language(value: object) -> str:
    codes = {"auto": "auto"} | {word.casefold(): code for code, name in LANGUAGES.items() for word in (code, name)}
    if (word := _word(value)) not in codes:
        raise BadInput(unknown("language", value, ["auto", *LANGUAGES]))
    return codes[word]


def _switch(value: object) -> bool:
    if (word := plain_word(str(value))) not in _SWITCH_WORDS:
        raise BadInput(f"{quoted(value)} is neither true nor false")
    return _SWITCH_WORDS[word]


def _number(least: int, most: int | None, unit: str = "") -> Callable[[object], int]:
    kind = cast("type[int]", Annotated[int, Meta(ge=least, le=most)])

    def read(value: object) -> int:
        try:
            return convert(value.strip().removesuffix(unit) if isinstance(value, str) else value, kind, "")
        except BadInput as error:
            raise BadInput(str(error).removeprefix(": ")) from None

    return read


@dataclass(frozen=True)
class _Table:
    """A table whose entries are all alike. Its keys are some known words, or else any text."""

    entry: "_Shape"
    known: Collection[str] = ()
    tidy_key: Callable[[str], str] = plain_word


_Shape = Callable[[object], object] | _Table | dict[str, "_Shape"]

_volume = _number(0, LOUDEST)
_FILE: dict[str, _Shape] = {
    "format": _number(1, None),
    "language": _language,
    **dict.fromkeys(("fullscreen", "muted", "rumble", "reduced_motion", "large_text"), _switch),
    "wait_at_check": _switch,
    "phones": _switch,
    "split_joy_cons": _switch,
    "stick_reach": _number(20, 90, unit="%"),
    **dict.fromkeys(("music_volume", "effects_volume", "voice_volume"), _volume),
    "slowness": _number(*SLOWNESS, unit="%"),
    "tutorials_offered": _words,
    "profile": _name,
    "tables": _Table(_text),
    "seat_names": _Table(_name, tidy_key=lambda key: word if (word := spelling(key)) in KEY_SETS else key),
    "keys": _Table(_Table(_word, CONTROLS), KEY_SETS),
    "pads": _Table(_Table(_word, CONTROLS)),
    "pad_mappings": _Table(_text),
}


@dataclass
class Reading:
    """What a file gives: its good values, how it spells each place, and its mistakes by place."""

    format: int = FORMAT
    values: Settings = field(default_factory=Settings)
    spelt: dict[Place, str] = field(default_factory=dict)
    mistakes: list[tuple[str, str]] = field(default_factory=list)


def read_settings(data: dict[str, Any]) -> Reading:
    reading = Reading()
    good = _read_table(data, _FILE, (), reading)
    reading.format = good.pop("format", FORMAT)
    reading.values = Settings(**good)
    return reading


def _read_table(
    table: dict[str, Any], shape: _Table | dict[str, _Shape], place: Place, reading: Reading
) -> dict[str, Any]:
    known = {spelling(key): key for key in (shape.known if isinstance(shape, _Table) else shape)}
    tidy = shape.tidy_key if isinstance(shape, _Table) and not known else lambda key: known.get(spelling(key))
    keys = {typed: tidy(typed) for typed in table}
    # Of two spellings of one key the same one always counts, wherever a save moves it in the file.
    counted = {keys[typed]: typed for typed in sorted(table)}
    good = {}
    for typed, value in table.items():
        key = keys[typed]
        # Finding the nearest key is slow, and only the first mistakes are shown.
        if key is None and len(reading.mistakes) >= MOST_MISTAKES:
            continue
        here = (*place, typed if key is None else key)
        try:
            if key is None:
                raise BadInput(unknown("key", typed, known.values()))
            if typed != counted[key]:
                raise BadInput("this key is given twice")
            reading.spelt[here] = typed
            entry = shape.entry if isinstance(shape, _Table) else shape[key]
            if callable(entry):
                good[key] = entry(value)
            elif not isinstance(value, dict):
                raise BadInput(f"{quoted(value)} is not a table")
            elif inner := _read_table(value, entry, here, reading):
                good[key] = inner
        except BadInput as error:
            label = ".".join(part if re.fullmatch(r"[\w-]{1,40}", part) else quoted(part) for part in here)
            reading.mistakes.append((label, str(error)))
    return good
