"""Figurines, calls and what a card shows."""

import re
from collections.abc import Iterable
from enum import StrEnum

from msgspec import Struct

from gloobz.rules.errors import BadInput, unknown
from gloobz.rules.reading import plain_word, split_list

MOST_PICTURES = 12


class Figurine(StrEnum):
    SQUARE = "square"
    TRIANGLE = "triangle"
    ROUND = "round"
    BLUE = "blue"
    YELLOW = "yellow"
    RED = "red"
    MEGA = "mega"


class Call(StrEnum):
    MORE = "more"
    LESS = "less"

    @property
    def opposite(self) -> "Call":
        return Call.LESS if self is Call.MORE else Call.MORE


class Kind(StrEnum):
    PLAIN = "plain"
    MEGA = "mega"
    BANISH = "banish"


SHAPES = (Figurine.SQUARE, Figurine.TRIANGLE, Figurine.ROUND)
POTS = (Figurine.BLUE, Figurine.YELLOW, Figurine.RED)

MEGA = "mega"
MAGNIFIER = "magnifier"
TRAITS = {f"{pot} {shape}": (pot, shape) for pot in POTS for shape in SHAPES}
PICTURES = (*TRAITS, MEGA, MAGNIFIER)

_OTHER_WORDS = {"circle": "round", "circular": "round", "triangular": "triangle", "megagloobz": MEGA}
# By their words in any order.
_SPELLINGS = {
    **{frozenset(picture.split()): picture for picture in PICTURES},
    frozenset(("magnifying", "glass")): MAGNIFIER,
}


class Card(Struct, frozen=True):
    number: int
    shows: tuple[str, ...]

    @property
    def kind(self) -> Kind:
        if MEGA in self.shows:
            return Kind.MEGA
        return Kind.BANISH if MAGNIFIER in self.shows else Kind.PLAIN

    @property
    def gloobz(self) -> tuple[str, ...]:
        """The ordinary Gloobz, which are only decoys on a special card."""
        return tuple([picture for picture in self.shows if picture in TRAITS])


def make_card(pictures: Iterable[str], number: int = 0) -> Card:
    """A card from its pictures as typed, such as `red square`, `mega` or `magnifier`."""
    shows = tuple(map(_picture, pictures))
    if not 1 <= len(shows) <= MOST_PICTURES:
        raise BadInput(f"a card shows 1 to {MOST_PICTURES} pictures, not {len(shows)}")
    for picture in shows:
        if picture not in PICTURES:
            raise BadInput(unknown("picture", picture, PICTURES))
    if MEGA in shows and MAGNIFIER in shows:
        raise BadInput("a card can't show both 'mega' and 'magnifier'")
    return Card(number, shows)


def _picture(typed: str) -> str:
    """A picture's own name, from forms such as `Red Circles` and `blue-square`."""
    if typed in PICTURES:
        return typed
    words = [_word(word) for word in re.split(r"[-_\s]+", plain_word(typed)) if word not in ("", "gloobz")]
    known = _SPELLINGS.get(frozenset(words)) if len(set(words)) == len(words) else None
    return known or " ".join(words) or typed


def _word(typed: str) -> str:
    singular = typed.removesuffix("s")
    return _OTHER_WORDS.get(singular, singular if singular in (*SHAPES, MEGA, MAGNIFIER) else typed)


def read_card(text: str) -> Card:
    """A card from a line like `red square, red square, blue round`."""
    return make_card(split_list(text))


def figurines_in_play(variants: Iterable[str]) -> tuple[Figurine, ...]:
    chosen = set(variants)
    shapes = () if "colors" in chosen else SHAPES
    pots = () if "shapes" in chosen else POTS
    return (*shapes, *pots, Figurine.MEGA)
