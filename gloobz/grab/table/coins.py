"""Points as things: a gold coin for a gain and a red tile for a loss, which fly to their owner."""

from collections.abc import Iterator
from dataclasses import dataclass

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.collage import Piece, piece
from gloobz.engine.geometry import Box, Point
from gloobz.engine.motion import SMOOTH, between, progress

COIN = 78
LEAVES_AT_MS = 300
FLIGHT_MS = 420
LANDS_AT_MS = LEAVES_AT_MS + FLIGHT_MS
HOP = 70


def signed(points: int) -> str:
    return f"{points:+}".replace("-", "−")


def draw_coin(canvas: Canvas, box: Box, points: int) -> None:
    """They differ in shape as well as colour. A mistake that cost nothing shows the shield that covered it."""

    def paint(sheet: Canvas, local: Box) -> None:
        if points > 0:
            sheet.panel(local, theme.GOLD, theme.INK, radius=local.h / 2)
            sheet.text(signed(points), local.inset(8), theme.LARGE, theme.INK)
        elif points < 0:
            sheet.panel(local.inset(2, 6), theme.DANGER, theme.INK, radius=14)
            sheet.text(signed(points), local.inset(8), theme.LARGE)
        else:
            sheet.sprite("ui/shield", local)

    canvas.sticker(("coin", points), box, paint)


@dataclass(frozen=True)
class Flight:
    points: int
    start: Point
    end: Point

    def pieces(self, age: float, card: Box) -> Iterator[Piece]:
        if LEAVES_AT_MS < age < LANDS_AT_MS:
            at = between(self.start, self.end, progress(age - LEAVES_AT_MS, FLIGHT_MS, SMOOTH), self._arc(card))
            yield piece(draw_coin, Box.around(at, COIN), self.points, spill=2)

    def _arc(self, card: Box) -> float:
        """One that has to pass the card goes over or under it."""
        (left, right), middle = sorted((self.start[0], self.end[0])), (self.start[1] + self.end[1]) / 2
        if right < card.x or left > card.right:
            return HOP
        if middle < card.center[1]:
            return max(middle - card.y + 2 * HOP, HOP)
        return min(middle - card.bottom - 2 * HOP, -HOP)
