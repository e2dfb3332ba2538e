"""A seat's seven controls, drawn in the table's own arrangement."""

from collections.abc import Sequence

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import Control
from gloobz.engine.input.glyphs import Glyph
from gloobz.engine.theme import Color
from gloobz.engine.widgets import draw_glyph

GAP = 4
LABEL = 36


def key_boxes(box: Box) -> dict[Control, Box]:
    top, bottom = (row.columns(4, GAP) for row in box.rows(2, GAP))
    side = top[3].moved(0, (bottom[3].y - top[3].y) / 2)
    return dict(zip(Control, (*top[:3], *bottom[:3], side), strict=True))


def draw_key(
    canvas: Canvas, control: Control, glyph: Glyph | None, box: Box, lit: Color | None = None, art: str = ""
) -> None:
    """One control: its figurine or other `art`, above what to press for it unless a bot sits here."""

    def paint(sheet: Canvas, local: Box) -> None:
        sheet.panel(local, lit or theme.KEY, radius=14)
        height = local.h - (LABEL if glyph else 14)
        picture = Box.around((local.w / 2, (height / 2 + 2) if glyph else local.h / 2), min(height, local.w - 12))
        sheet.sprite(art or f"gloobz/{control}", picture, opacity=1 if glyph or lit else 0.4)
        if glyph:
            draw_glyph(sheet, glyph, Box(5, height, local.w - 10, LABEL - 2), theme.INK if lit else theme.WHITE)

    canvas.sticker(("key", control, glyph, lit, art), box, paint)


def draw_keypad(
    canvas: Canvas, glyphs: Sequence[Glyph], box: Box, controls: Sequence[Control] = tuple(Control)
) -> None:
    """All of `controls`, unlit. With no glyphs there are no labels."""
    for index, (control, place) in enumerate(key_boxes(box).items()):
        if control in controls:
            draw_key(canvas, control, glyphs[index] if glyphs else None, place)
