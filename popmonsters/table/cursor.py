"""The buttons under the cards, and how the cursor moves among them and everything else."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box, Point
from gloobz.engine.input.events import Nav
from gloobz.engine.input.glyphs import Glyph
from gloobz.engine.theme import Color
from gloobz.engine.widgets import cap_width, draw_cap
from popmonsters.table.faces import TILE
from popmonsters.table.layout import Layout, Spot, Stop
from popmonsters.view import View

BUTTON_WIDTH = 580
BUTTON_GAP = 28
# The button that a turn goes on with.
MAIN = Stop(Spot.BUTTON)

_STEPS = {Nav.LEFT: -1, Nav.UP: -1, Nav.RIGHT: 1, Nav.DOWN: 1}


class Button(NamedTuple):
    """`shortcut` presses it from anywhere."""

    label: str
    icon: str
    color: Color
    press: Callable[[], None]
    shortcut: Nav | None = None


def button_boxes(area: Box, count: int) -> list[Box]:
    width = min(area.w, count * (BUTTON_WIDTH + BUTTON_GAP) - BUTTON_GAP)
    return Box.around(area.center, width, area.h).columns(count, BUTTON_GAP)


def draw_button(canvas: Canvas, button: Button, box: Box, glyph: Glyph | None, focused: bool) -> None:
    look = button.label, button.icon, button.color, glyph, focused
    canvas.sticker(("button", *look), box, partial(_paint_button, *look))


def _paint_button(
    label: str, icon: str, color: Color, glyph: Glyph | None, focused: bool, sheet: Canvas, box: Box
) -> None:
    if focused:
        sheet.panel(box.inset(-8), theme.GOLD, radius=box.h)
    sheet.panel(box, color, theme.INK, radius=box.h / 2, shadow=not focused)
    sheet.sprite(icon, Box.around((46, box.h / 2), box.h - 22))
    cap = cap_width(sheet, glyph) if glyph else 40
    if glyph:
        draw_cap(sheet, glyph, (box.w - 24 - cap / 2, box.h / 2))
    sheet.text(label, Box(78, 4, box.w - 110 - cap, box.h - 8), theme.BODY + 4, outline=True)


class Cursor:
    """The stops lie in rows. Left and right go along a row, and up and down to the nearest in the next."""

    def __init__(self, layout: Layout, buttons: int, only: Sequence[Stop] = ()) -> None:
        self._layout = layout
        self._buttons = button_boxes(layout.boxes["buttons"], buttons)
        self._rows = [list(only)] if only else []

    def roam(self, view: View) -> "Cursor":
        """Open the whole table to the cursor, but for the cards that can't be read."""
        monsters, played = self._lines("monsters", Spot.CARD), self._lines("played", Spot.CARD)
        hand = self._lines("hand", Spot.SLOT)
        panels = [Stop(Spot.SEAT, seat) for seat, known in enumerate(view.known) if known and seat != view.seat]
        monsters[0][:0] = [*panels, Stop(Spot.DECK)]
        played[0].insert(0, Stop(Spot.DISCARD))
        hand[0].insert(0, Stop(Spot.LOG))
        buttons = [Stop(Spot.BUTTON, number) for number in range(len(self._buttons))]
        self._rows = [row for row in (*monsters, *played, buttons, *hand) if row]
        return self

    def holds(self, stop: Stop | None) -> bool:
        return any(stop in row for row in self._rows)

    def step(self, stop: Stop | None, nav: Nav) -> Stop | None:
        rows, step = self._rows, _STEPS.get(nav)
        if step is None:
            return stop
        if stop is None or not self.holds(stop):
            return rows[0][0]
        number = next(number for number, row in enumerate(rows) if stop in row)
        if nav in (Nav.LEFT, Nav.RIGHT) or len(rows) == 1:
            return rows[number][(rows[number].index(stop) + step) % len(rows[number])]
        row, x = rows[(number + step) % len(rows)], self._box(stop).center[0]
        cards = [other for other in row if other.spot in (Spot.CARD, Spot.SLOT)]
        return MAIN if MAIN in row else min(cards or row, key=lambda other: abs(self._box(other).center[0] - x))

    def at(self, point: Point) -> Stop | None:
        """What the mouse is on."""
        stops = [stop for row in self._rows for stop in reversed(row)]
        return next((stop for stop in stops if self._box(stop).holds(point)), None)

    def beyond(self, point: Point) -> Stop | None:
        """If the mouse is on a crowded row's marker, a card out of sight that a click should turn to."""
        for following, box, _count in self._layout.more.values():
            if box.holds(point):
                return following if self.holds(following) else self.at(point)
        return None

    def _lines(self, row: str, spot: Spot) -> list[list[Stop]]:
        """A row's stops, split where its cards wrap. A row with pages stays one line."""
        lines: list[list[Stop]] = [[]]
        for stop in (Stop(spot, card) for card in self._layout.rows[row] if card >= 0):
            wraps = lines[-1] and self._box(stop).y - self._box(lines[-1][0]).y > TILE[1]
            if wraps and row not in self._layout.more:
                lines.append([])
            lines[-1].append(stop)
        return lines

    def _box(self, stop: Stop) -> Box:
        return self._buttons[stop.number] if stop.spot is Spot.BUTTON else self._layout.box_of(stop)
