"""The quality of a phone's link, as the TV shows it."""

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box, Point

SIZE = 44
# By the number of bars that are lit.
COLORS = (theme.BAD, theme.BAD, theme.GOLD, theme.GOOD)


def draw_link(canvas: Canvas, bars: int, center: Point) -> None:
    def paint(sheet: Canvas, box: Box) -> None:
        sheet.panel(box, theme.NIGHT, theme.EDGE if bars else theme.BAD, radius=12, thickness=2)
        for number, column in enumerate(box.inset(8).columns(3, 3), 1):
            height = column.h * number / 3
            bar = column._replace(y=column.bottom - height, h=height)
            sheet.panel(bar, COLORS[bars] if number <= bars else theme.KEY, radius=2)

    canvas.sticker(("link", bars), Box.around(center, SIZE), paint)
