"""What a form is made of. A field holds no state: it is built afresh from what it edits."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from gloobz.engine.geometry import Box


class Option(NamedTuple):
    label: str
    take: Callable[[], None]
    chosen: bool
    icon: str = ""
    # What it means, in a sentence.
    note: str = ""


@dataclass(frozen=True, kw_only=True)
class Field:
    """`key` names it from one frame to the next. Its width is its `weight` against its neighbours'."""

    key: str
    note: str = ""
    weight: float = 1


@dataclass(frozen=True, kw_only=True)
class Text(Field):
    value: str
    longest: int
    change: Callable[[str], None]


@dataclass(frozen=True, kw_only=True)
class Number(Field):
    value: int
    allowed: range
    change: Callable[[int], None]


@dataclass(frozen=True, kw_only=True)
class Choice(Field):
    title: str
    options: Sequence[Option]

    @property
    def index(self) -> int:
        return next((index for index, option in enumerate(self.options) if option.chosen), 0)


@dataclass(frozen=True, kw_only=True)
class Button(Field):
    label: str
    press: Callable[[], None]


class Line(NamedTuple):
    """A label and its fields, which take the first `share` of the room beside it."""

    label: str
    fields: Sequence[Field]
    share: float = 1


LINE_HEIGHT = 62
LINE_GAP = 12
LABEL_WIDTH = 190
ARROW = 40


def places(lines: Sequence[Line], box: Box) -> list[tuple[Field, Box]]:
    """Each field and where it is, in the order that Tab takes."""
    placed = []
    for row, line in enumerate(lines):
        room = line_box(box, row)
        x = room.x + LABEL_WIDTH * bool(line.label)
        width = (room.right - x) * line.share - LINE_GAP * (len(line.fields) - 1)
        for field in line.fields:
            place = room._replace(x=x, w=width * field.weight / sum(one.weight for one in line.fields))
            placed.append((field, place))
            x = place.right + LINE_GAP
    return placed


def line_box(box: Box, row: int) -> Box:
    return Box(box.x, box.y + row * (LINE_HEIGHT + LINE_GAP), box.w, LINE_HEIGHT)
