"""Turn a parsed file into typed structs, forgiving case and spaces and listing every mistake."""

import contextlib
import re
from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from gloobz.rules.errors import BadInput, quoted, unknown
from gloobz.rules.reading import plain_word

T = TypeVar("T")

MOST_MISTAKES = 20

_type_info: Callable[[Any], inspect.Type] = cache(inspect.type_info)


class _Versioned(msgspec.Struct):
    format: int = 1


def convert(data: object, kind: type[T], source: object, newest_format: int | None = None) -> T:
    """Read `data` as a `kind`. Each line of the error is `source: place: cause`."""
    if newest_format and isinstance(data, dict):
        # A newer file's unknown keys are no mistakes, so its format is judged first.
        version = {key: value for key, value in data.items() if plain_word(key) == "format"}
        check_format(convert(version, _Versioned, source).format, newest_format, source)
    reader = _Reader()
    tidy = reader.tidy(data, _type_info(kind), ())
    if not reader.mistakes:
        try:
            return msgspec.convert(tidy, kind, strict=False)
        except msgspec.ValidationError as error:
            cause, _, path = str(error).partition(" - at `$")
            reader.note(_place_of(path, tidy), cause.replace("`", ""))
    raise BadInput("\n".join(f"{source}: {mistake}" for mistake in reader.mistakes))


def check_format(found: int, newest: int, source: object) -> None:
    """Refuse a file whose format this version doesn't know."""
    if found > newest:
        raise BadInput(f"{source}: format {found} is from a newer Gloobz; this one reads up to {newest}")
    if found < 1:
        raise BadInput(f"{source}: format must be 1 or more, not {found}")


def _item_place(place: tuple[str, ...], index: int, item: object) -> tuple[str, ...]:
    """People count from 1, and know a card by its name."""
    names = [v for k, v in item.items() if plain_word(k) == "name"] if isinstance(item, dict) else []
    label = f"{place[-1] if place else 'item'} {index + 1}"
    return (*place[:-1], f"{label} ({quoted(names[0])})" if names else label)


def _place_of(path: str, data: Any) -> tuple[str, ...]:
    place: tuple[str, ...] = ()
    for key, index in re.findall(r"\.(\w+)|\[(\d+)\]", path):
        data = data.get(key) if isinstance(data, dict) else data[int(index)] if index and data else None
        place = (*place, key) if key else _item_place(place, int(index), data)
    return place


class _Reader:
    def __init__(self) -> None:
        self.mistakes: list[str] = []

    def note(self, place: tuple[str, ...], cause: str) -> None:
        self.mistakes.append(f"{', '.join(place)}: {cause}" if place else cause)

    def tidy(self, value: Any, kind: inspect.Type, place: tuple[str, ...]) -> Any:
        if len(self.mistakes) >= MOST_MISTAKES:
            return value
        match kind:
            case inspect.UnionType(types=[only, inspect.NoneType()]):
                return None if value is None else self.tidy(value, only, place)
            case inspect.UnionType(types=[inspect.ListType() as several, inspect.StrType() as one]):
                return self.tidy(value, several if isinstance(value, list) else one, place)
            case inspect.StructType() if isinstance(value, dict):
                return self._struct(value, kind, place)
            case inspect.StructType():
                self.note(place, f"{quoted(value)} is not one table, like {{ {kind.fields[0].encode_name} = ... }}")
            case inspect.ListType() | inspect.VarTupleType():
                return self._list(value, kind, place)
            case inspect.StrType():
                return self._text(value, kind, place)
            case inspect.EnumType():
                return self._word(value, [member.value for member in kind.cls], place)
            case inspect.IntType():
                return self._whole_number(value, kind, place)
        return value

    def _struct(self, table: dict[str, Any], kind: inspect.StructType, place: tuple[str, ...]) -> Any:
        fields = {field.encode_name: field for field in kind.fields}
        tidy = {}
        before = len(self.mistakes)
        for typed_key, value in table.items():
            key = re.sub("[- ]", "_", plain_word(typed_key))
            if len(self.mistakes) >= MOST_MISTAKES:
                break
            if key in tidy:
                self.note(place, f"{key!r} is given twice")
            elif key in fields:
                tidy[key] = self.tidy(value, fields[key].type, (*place, key))
            else:
                self.note(place, unknown("key", typed_key, fields))
        for key, field in fields.items():
            # A misspelt key is one mistake, not two.
            if field.required and key not in tidy and f"mean {key!r}" not in str(self.mistakes[before:]):
                self.note(place, f"{key!r} is missing")
        return tidy

    def _list(self, value: object, kind: inspect.ListType | inspect.VarTupleType, place: tuple[str, ...]) -> object:
        # A lone table, such as [card] for [[card]], is a list of one.
        items = [value] if isinstance(value, dict) else value
        if not isinstance(items, list | tuple):
            self.note(place, f"{quoted(value)} is not a list; put it in square brackets")
        elif kind.max_length is not None and len(items) > kind.max_length:
            self.note(place, f"{len(items)} entries; the limit is {kind.max_length}")
        elif kind.min_length is not None and len(items) < kind.min_length:
            self.note(place, f"too few entries; the least allowed is {kind.min_length}")
        else:
            return [self.tidy(v, kind.item_type, _item_place(place, i, v)) for i, v in enumerate(items)]
        return value

    def _text(self, value: object, kind: inspect.StrType, place: tuple[str, ...]) -> object:
        if not isinstance(value, str):
            self.note(place, f'{quoted(value)} is not text; text needs quotes, like "this"')
            return value
        text = value.strip()
        if kind.max_length is not None and len(text) > kind.max_length:
            self.note(place, f"{len(text)} characters; the limit is {kind.max_length}")
        elif kind.min_length and not text:
            self.note(place, "it can't be empty")
        return text

    def _word(self, value: object, known: list[str], place: tuple[str, ...]) -> object:
        word = plain_word(value) if isinstance(value, str) else value
        if word not in known:
            self.note(place, unknown("word", value, known))
        return word

    def _whole_number(self, value: object, kind: inspect.IntType, place: tuple[str, ...]) -> object:
        number = value
        with contextlib.suppress(ValueError):
            number = float(value) if isinstance(value, str) else value
        number = int(number) if isinstance(number, float) and number.is_integer() else number
        if not isinstance(number, int) or isinstance(number, bool):
            self.note(place, f"{quoted(value)} is not a whole number")
        elif number.bit_length() > 63:
            self.note(place, "the number has too many digits")
        elif kind.ge is not None and number < kind.ge:
            self.note(place, f"{number} is below the least allowed, {kind.ge}")
        elif kind.le is not None and number > kind.le:
            self.note(place, f"{number} is above the limit of {kind.le}")
        return number
