"""Where things lie in the lobby, and the way from one button to the next."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from gloobz.engine import theme
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import Nav
from gloobz.engine.theme import Color

TABLE = Box(14, 366, 1892, 532)
# From the tops of the heads to the near edge of the table.
SEATS = Box(42, 140, 1836, 740)
WIDEST_SEAT = 380
GAP = 8
FACE = 256
CORNER = 52
BAR = Box(40, 912, 1840, 84)
NEW_PARTY = Box(1570, 52, 310, 68)
PHONES = NEW_PARTY._replace(x=40)
# What an empty table holds.
WELCOME = Box(130, 420, 1290, 420)
WELCOME_PHONES = Box(WELCOME.right + 30, WELCOME.y, 340, WELCOME.h)
# A button that lies to one side counts as this many times further off than one straight ahead.
SIDEWAYS_COST = 8
WAYS = {Nav.UP: (0, -1), Nav.DOWN: (0, 1), Nav.LEFT: (-1, 0), Nav.RIGHT: (1, 0)}


class Part(Enum):
    FACE = auto()
    COLOR = auto()
    LEAVE = auto()
    NAME = auto()
    LITTLE = auto()
    SHARE = auto()
    LEVEL = auto()
    READY = auto()
    # One of the characters or levels that a seat is picking from.
    PICK = auto()
    JOIN = auto()
    BOT = auto()
    EXIT = auto()
    NEW_PARTY = auto()
    PHONES = auto()
    PRESET = auto()
    OPTIONS = auto()
    START = auto()


class Place(NamedTuple):
    """A part of the seat in this slot, or of the lobby itself. `value` tells picks and presets apart."""

    part: Part
    slot: int | None = None
    value: str = ""


class Button(NamedTuple):
    """`verb` says what a press will do."""

    place: Place
    box: Box
    label: str
    icon: str
    verb: str
    fill: Color = theme.KEY


class Panel(NamedTuple):
    """The parts of one seat: a face behind the table, and a mat on it."""

    box: Box

    @property
    def face(self) -> Box:
        return Box(self.box.center[0] - FACE / 2, self.box.y, FACE, FACE)

    @property
    def corners(self) -> tuple[Box, Box]:
        """To each side of the face, on the table's edge."""
        left = Box(self.box.x + 4, self.mat.y - CORNER - 8, CORNER, CORNER)
        return left, left._replace(x=self.box.right - CORNER - 4)

    @property
    def mat(self) -> Box:
        return self.box._replace(y=self.box.y + FACE, h=self.box.h - FACE)

    @property
    def name(self) -> Box:
        return self._row(10, 62)

    @property
    def keys(self) -> Box:
        return self._row(82, 174)

    @property
    def extra(self) -> Box:
        return self._row(266, 60)

    @property
    def main(self) -> Box:
        return self._row(334, 68)

    @property
    def picks(self) -> Box:
        return self._row(82, 320)

    @property
    def foot(self) -> Box:
        return self._row(406, 72)

    def _row(self, down: float, height: float) -> Box:
        return Box(self.box.x + 10, self.mat.y + down, self.box.w - 20, height)


def panels(count: int) -> list[Panel]:
    """Side by side, in the middle of the table."""
    row = Box.around(SEATS.center, min(SEATS.w, count * (WIDEST_SEAT + GAP) - GAP), SEATS.h)
    return [Panel(box) for box in row.columns(count, GAP)]


def neighbour(here: Button, nav: Nav, buttons: Sequence[Button]) -> Button:
    """The nearest button in a direction, or this one if there is none."""
    dx, dy = WAYS[nav]

    def gaps(box: Box) -> tuple[float, float]:
        across = max(box.x - here.box.right, here.box.x - box.right)
        down = max(box.y - here.box.bottom, here.box.y - box.bottom)
        return (across, down) if dx else (down, across)

    def ahead(box: Box) -> bool:
        (x, y), (from_x, from_y) = box.center, here.box.center
        return (x - from_x) * dx + (y - from_y) * dy > 0 and gaps(box)[0] >= 0

    def distance(button: Button) -> float:
        along, aside = gaps(button.box)
        # Of two that are level, the one that overlaps more is the nearer.
        return along + (SIDEWAYS_COST * aside if aside > 0 else aside / 100)

    beyond = [button for button in buttons if ahead(button.box)]
    # Left and right keep to a row for as long as it lasts.
    in_row = [button for button in beyond if dx and gaps(button.box)[1] < 0]
    return min(in_row or beyond, key=distance, default=here)
