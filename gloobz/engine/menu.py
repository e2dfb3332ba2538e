"""A column of buttons and options, steered by any device."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TypeVar

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import InputEvent, Nav, Pointer, Press
from gloobz.engine.motion import LONG_AGO, bump
from gloobz.engine.sound import Sound
from gloobz.engine.widgets import draw_scroll_bar

T = TypeVar("T")

# The index of a menu whose screen has its cursor elsewhere.
NO_ROW = -1
ROW_HEIGHT = 80
ROW_GAP = 12
NUDGE_MS = 160
ARROW = 40


@dataclass(frozen=True)
class Row:
    """A button if it has `press`; an option if it has `turn`, which is given −1 or 1 unless that is in `stops`."""

    label: str
    press: Callable[[], object] | None = None
    icon: str = ""
    value: str = ""
    turn: Callable[[int], object] | None = None
    note: str = ""
    stops: tuple[int, ...] = ()


def cycled(options: Sequence[T], current: T, step: int) -> T:
    """The next or previous option, wrapping round."""
    return options[(options.index(current) + step) % len(options)] if current in options else options[0]


def stepped(options: Sequence[T], current: T, step: int) -> T:
    """The next or previous of values that run from least to most, stopping at the ends."""
    return options[min(max(options.index(current) + step, 0), len(options) - 1)]


def stops(options: Sequence[T], current: T) -> tuple[int, ...]:
    """The steps that would take such a value past an end."""
    return tuple(step for step in (-1, 1) if stepped(options, current, step) == current)


class Menu:
    """Rows are asked for afresh each time, so they always show the present state. A long list scrolls."""

    def __init__(
        self, rows: Callable[[], Sequence[Row]], box: Box, sound: Sound, row_height: float = ROW_HEIGHT
    ) -> None:
        self.index = 0
        self.box = box
        self._rows = rows
        self._sound = sound
        self._pitch = row_height + ROW_GAP
        self._first = 0
        self._nudged = LONG_AGO

    @property
    def current(self) -> Row | None:
        rows = self._rows()
        return rows[min(self.index, len(rows) - 1)] if rows else None

    def handle(self, event: InputEvent, now: float) -> None:
        if isinstance(event, Press) and event.repeat:
            # A hold stops at the ends, and turns no option, since some wrap round.
            end = 0 if event.nav is Nav.UP else len(self._rows()) - 1
            if event.nav in (Nav.UP, Nav.DOWN) and self.index != end:
                self.steer(event.nav, now)
        elif isinstance(event, Press) and event.nav:
            self.steer(event.nav, now)
        elif isinstance(event, Pointer):
            self._point(event, now)

    def steer(self, nav: Nav, now: float) -> None:
        row = self.current
        if row is None:
            return
        if nav in (Nav.UP, Nav.DOWN):
            count = len(self._rows())
            self.select((min(self.index, count - 1) + (1 if nav is Nav.DOWN else -1)) % count, now)
        # EXTRA also accepts, for a seat whose OK key is the Up arrow.
        elif nav in (Nav.OK, Nav.EXTRA) and row.press:
            self._sound.play("select")
            row.press()
        elif nav in (Nav.OK, Nav.EXTRA, Nav.LEFT, Nav.RIGHT) and row.turn:
            step = -1 if nav is Nav.LEFT else 1
            self._sound.play("back" if step in row.stops else "move")
            if step not in row.stops:
                self._nudged = now
                row.turn(step)

    def select(self, index: int, now: float) -> None:
        if index != self.index:
            self._sound.play("move")
            self._nudged = now
        self.index = index
        self._first = min(max(self._first, index - self._room + 1), index)

    def draw(self, canvas: Canvas, now: float) -> None:
        rows = self._rows()
        places = self.places()
        for index, box in places.items():
            chosen = index == min(self.index, len(rows) - 1)
            draw_row(canvas, rows[index], box.moved(10 * chosen * bump(now - self._nudged, NUDGE_MS), 0), chosen)
        if len(places) < len(rows):
            track = Box(self.box.right + 14, self.box.y, 12, self._room * self._pitch - ROW_GAP)
            draw_scroll_bar(canvas, track, min(places), len(places), len(rows))

    def places(self) -> dict[int, Box]:
        """Where each visible row is."""
        count = len(self._rows())
        first = max(0, min(self._first, count - self._room))
        top = self.box._replace(h=self._pitch - ROW_GAP)
        shown = range(first, min(count, first + self._room))
        return {index: top.moved(0, (index - first) * self._pitch) for index in shown}

    @property
    def _room(self) -> int:
        return max(1, int((self.box.h + ROW_GAP) // self._pitch))

    def _point(self, pointer: Pointer, now: float) -> None:
        for index, box in self.places().items():
            if box.holds(pointer.at):
                self.select(index, now)
                value = _value_box(box)
                backwards = self._rows()[index].turn and value.x <= pointer.at[0] < value.x + value.w / 3
                if pointer.click:
                    self.steer(Nav.LEFT if backwards else Nav.OK, now)


def _value_box(row: Box) -> Box:
    return Box(row.x + row.w * 0.52, row.y, row.w * 0.48 - 16, row.h)


def draw_row(canvas: Canvas, row: Row, box: Box, chosen: bool) -> None:
    def paint(sheet: Canvas, local: Box) -> None:
        ink = theme.INK if chosen else theme.WHITE
        fill, border = (theme.GOLD, theme.INK) if chosen else (theme.PANEL, theme.EDGE)
        sheet.panel(local, fill, border, thickness=4, shadow=True)
        left = 92 if row.icon else 28
        if row.icon:
            sheet.sprite(row.icon, Box.around((52, local.h / 2), min(56, local.h - 16)))
        value = _value_box(local)
        right = value.x - 8 if row.value else local.w - 20
        sheet.text(row.label, Box(left, 5, right - left, local.h - 10), theme.BODY, ink, align="left")
        sheet.text(row.value, value.inset(ARROW + 4 if row.turn else 8, 5), theme.BODY, ink if chosen else theme.GOLD)
        for step, way, x in ((-1, "left", value.x + ARROW / 2), (1, "right", value.right - ARROW / 2)):
            if row.turn and step not in row.stops:
                sheet.sprite(f"ui/arrow-{way}", Box.around((x, local.h / 2), ARROW))

    canvas.sticker(("row", row.label, row.icon, row.value, bool(row.turn), row.stops, chosen), box, paint)
