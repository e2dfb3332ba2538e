"""A menu whose rows lie anywhere on the screen, and are drawn by their owner."""

from collections.abc import Callable, Sequence

from gloobz.engine.geometry import Box
from gloobz.engine.input.events import Nav
from gloobz.engine.menu import Menu, Row
from gloobz.engine.sound import Sound


class TileMenu(Menu):
    """`boxes` are in reading order, which Left and Right follow. Up and Down go to the nearest on the next line."""

    def __init__(self, rows: Callable[[], Sequence[Row]], boxes: Sequence[Box], sound: Sound) -> None:
        super().__init__(rows, boxes[0], sound)
        self._boxes = boxes

    def places(self) -> dict[int, Box]:
        return dict(enumerate(self._boxes))

    def nudged_for(self, now: float) -> float:
        """How long ago the choice last moved."""
        return now - self._nudged

    def steer(self, nav: Nav, now: float) -> None:
        step = -1 if nav in (Nav.LEFT, Nav.UP) else 1
        if nav in (Nav.LEFT, Nav.RIGHT):
            self.select((self.index + step) % len(self._boxes), now)
        elif nav in (Nav.UP, Nav.DOWN):
            self.select(self._on_next_line(step), now)
        else:
            super().steer(nav, now)

    def _on_next_line(self, step: int) -> int:
        here = self._boxes[self.index]
        tops = sorted({box.y for box in self._boxes})
        top = tops[(tops.index(here.y) + step) % len(tops)]
        line = [index for index, box in enumerate(self._boxes) if box.y == top]
        return min(line, key=lambda index: abs(self._boxes[index].center[0] - here.center[0]))
