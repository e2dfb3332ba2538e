"""A scrolling list of rows that their screen paints."""

from bisect import bisect_right
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Generic, TypeVar

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import InputEvent, Nav, Pointer, Press
from gloobz.engine.sound import Sound
from gloobz.engine.widgets import draw_scroll_bar

T = TypeVar("T", bound=Hashable)

GAP = 12
VACANT = theme.mix(theme.PANEL, theme.KEY, 0.1)
MEDALS = (theme.GOLD, (214, 220, 236), (240, 164, 108))


class Ladder(Generic[T]):
    """The chosen row keeps to the middle, so that clicking alone can scroll the list."""

    def __init__(self, box: Box, room: int, sound: Sound, paint: Callable[[T, Canvas, Box], None]) -> None:
        self.items: Sequence[T] = ()
        self.index = 0
        self._box = box
        self._room = room
        self._sound = sound
        self._paint = paint

    @property
    def current(self) -> T:
        return self.items[self.index]

    def fill(self, items: Sequence[T]) -> None:
        self.items, self.index = items, 0

    def places(self) -> dict[int, Box]:
        """Where each visible row is."""
        count = len(self.items)
        first = max(0, min(self.index - self._room // 2, count - self._room))
        return dict(zip(range(first, count), self._box.rows(self._room, GAP), strict=False))

    def clicked(self, event: InputEvent) -> int | None:
        if not (isinstance(event, Pointer) and event.click):
            return None
        return next((index for index, box in self.places().items() if box.holds(event.at)), None)

    def handle(self, event: InputEvent) -> bool:
        """True if another row was chosen."""
        index = self.clicked(event)
        if isinstance(event, Press) and event.nav in (Nav.UP, Nav.DOWN) and self.items:
            index = (self.index + (1 if event.nav is Nav.DOWN else -1)) % len(self.items)
        if index is None or index == self.index:
            return False
        self._sound.play("move")
        self.index = index
        return True

    def draw(self, canvas: Canvas) -> None:
        places = self.places()
        for index, box in places.items():
            item, chosen = self.items[index], index == self.index
            canvas.sticker((self, item, chosen), box, partial(self._paint_row, item, chosen))
        for vacant in self._box.rows(self._room, GAP)[len(places) :]:
            canvas.panel(vacant, VACANT, theme.mix(VACANT, theme.KEY, 0.6), thickness=3)
        if len(places) < len(self.items):
            track = Box(self._box.right + 12, self._box.y, 12, self._box.h)
            draw_scroll_bar(canvas, track, min(places), len(places), len(self.items))

    def _paint_row(self, item: T, chosen: bool, sheet: Canvas, box: Box) -> None:
        fill, border = (theme.KEY, theme.GOLD) if chosen else (theme.PANEL, theme.EDGE)
        sheet.panel(box, fill, border, thickness=4, shadow=True)
        self._paint(item, sheet, box)


def ranks(scores: Sequence[int]) -> list[int]:
    """Each score's place, from 1. Equal scores share one."""
    rising = sorted(scores)
    return [1 + len(rising) - bisect_right(rising, score) for score in scores]


def paint_rank(sheet: Canvas, rank: int, row: Box) -> None:
    """A medal at the left end of a row."""
    box, medal = Box.around((56, row.h / 2), 64), rank <= len(MEDALS)
    if medal:
        sheet.dot(box.center, box.w, theme.INK)
        sheet.dot(box.center, box.w - 8, MEDALS[rank - 1])
    sheet.text(str(rank), box, theme.BODY, theme.INK if medal else theme.MUTED)
