"""What the keys do within one field."""

import math
import unicodedata

from popmonsters.table.workshop.fields import Choice, Field, Number, Option, Text
from popmonsters.workshop.draft import printable

# After this pause, a letter starts another search among a choice's options.
SEARCH_MS = 1500


class Keying:
    """Lasts while one field has the focus."""

    def __init__(self) -> None:
        self._caret: int | None = None
        self._typed = ""
        self._typed_at = -math.inf

    def caret(self, field: Text) -> int:
        return len(field.value) if self._caret is None else min(self._caret, len(field.value))

    def place_caret(self, at: int) -> None:
        self._caret = max(at, 0)

    def searching(self, now: float) -> bool:
        return bool(self._typed) and now - self._typed_at < SEARCH_MS

    def write(self, field: Field, text: str, now: float) -> bool:
        """False if the field has no use for this text, or no room."""
        if isinstance(field, Text):
            return self._insert(field, printable(text))
        if isinstance(field, Number) and text.isdecimal():
            # The first digit replaces the number, and so does one that would make it too large.
            self._typed = self._typed + text if int(self._typed + text) <= field.allowed[-1] else text[-1]
            _set(field, int(self._typed))
            self._typed = self._typed.lstrip("0")
            return True
        if isinstance(field, Choice):
            self._typed = self._typed + text if self.searching(now) else text
            self._typed_at = now
            if option := _search(field, self._typed):
                option.take()
            return option is not None
        return False

    def turn(self, field: Field, step: int) -> None:
        """Left or right."""
        self._typed = ""
        if isinstance(field, Text):
            self.place_caret(self.caret(field) + step)
        elif isinstance(field, Number):
            _set(field, field.value + step)
        elif isinstance(field, Choice):
            field.options[(field.index + step) % len(field.options)].take()

    def erase(self, field: Field, *, forwards: bool = False) -> None:
        self._typed = ""
        if isinstance(field, Text) and (at := self.caret(field) - (not forwards)) >= 0:
            self._caret = at
            field.change(field.value[:at] + field.value[at + 1 :])
        elif isinstance(field, Number):
            self._typed = str(field.value)[:-1]
            _set(field, int(self._typed or 0))
        elif isinstance(field, Choice):
            field.options[0].take()

    def _insert(self, field: Text, text: str) -> bool:
        at = self.caret(field)
        text = text if at else text.lstrip()
        kept = text[: max(0, field.longest - len(field.value))]
        if kept:
            self._caret = at + len(kept)
            field.change(field.value[:at] + kept + field.value[at:])
        return kept == text


def _set(field: Number, value: int) -> None:
    field.change(max(field.allowed[0], min(value, field.allowed[-1])))


def _search(field: Choice, typed: str) -> Option | None:
    """The first option whose label starts so; failing that, a later word of its label, and then of its note."""
    wanted = f" {_plain(typed).strip()}"
    labels = [(f" {_plain(option.label)}", option) for option in field.options]
    notes = [(f" {_plain(option.note)}", option) for option in field.options]
    found = [option for label, option in labels if label.startswith(wanted)]
    found += [option for text, option in labels + notes if wanted in text]
    return found[0] if found else None


def _plain(text: str) -> str:
    letters = unicodedata.normalize("NFD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))
