"""A set's cards side by side, with a cursor."""

import math
from collections.abc import Collection

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box, Point
from gloobz.engine.input.events import Nav
from gloobz.engine.widgets import draw_scroll_bar
from popmonsters.table.faces import FULL, draw_card
from popmonsters.table.workshop.preview import face_of
from popmonsters.workshop.draft import Draft

COLUMNS, ROWS = 5, 3
AREA = Box(484, 152, 988, 758)
PITCH = ((AREA.w - FULL[0]) / (COLUMNS - 1), (AREA.h - FULL[1]) / (ROWS - 1))
STEPS = {Nav.LEFT: -1, Nav.RIGHT: 1, Nav.UP: -COLUMNS, Nav.DOWN: COLUMNS}


class Grid:
    def __init__(self) -> None:
        self.index = 0
        self._first_row = 0

    def select(self, index: int, count: int) -> None:
        self.index = max(0, min(index, count - 1))
        row = self.index // COLUMNS
        self._first_row = min(max(self._first_row, row - ROWS + 1), row)

    def steer(self, nav: Nav, count: int) -> None:
        row = self.index // COLUMNS
        at_the_edge = (nav is Nav.UP and row == 0) or (nav is Nav.DOWN and row == (count - 1) // COLUMNS)
        if not at_the_edge:
            self.select(self.index + STEPS[nav], count)

    def places(self, count: int) -> dict[int, Box]:
        first = self._first_row * COLUMNS
        return {
            first + at: Box(AREA.x + at % COLUMNS * PITCH[0], AREA.y + at // COLUMNS * PITCH[1], *FULL)
            for at in range(min(COLUMNS * ROWS, count - first))
        }

    def card_at(self, point: Point, count: int) -> int | None:
        return next((index for index, box in self.places(count).items() if box.holds(point)), None)

    def draw(self, canvas: Canvas, draft: Draft, troubled: Collection[int], *, focused: bool) -> None:
        for index, box in self.places(len(draft.entries)).items():
            entry = draft.entries[index]
            if index == self.index:
                canvas.panel(box.inset(-9), theme.GOLD if focused else theme.EDGE, radius=26)
            draw_card(canvas, face_of(draft, entry), box)
            tag = Box(box.right - 84, box.y - 6, 88, 40)
            if index in troubled:
                canvas.sprite("ui/warning", Box.around((box.right - 20, box.y + 20), 56))
            elif entry.count > 1:
                canvas.panel(tag, theme.CREAM, theme.INK, radius=20, thickness=3)
                canvas.text(f"×{entry.count}", tag.inset(8, 2), theme.SMALL, theme.INK, condense=True)
        rows = math.ceil(len(draft.entries) / COLUMNS)
        if rows > ROWS:
            track = Box(AREA.right + 22, AREA.y, 12, AREA.h)
            draw_scroll_bar(canvas, track, self._first_row, ROWS, rows)
