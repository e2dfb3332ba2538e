"""What to press, shown at each figurine's feet when the players' devices are of few enough kinds."""

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.glyphs import Glyph
from gloobz.engine.theme import Color

# One at each foot.
MOST_SETS = 2
CAP = 56
WIDEST = 100


def cap_box(place: Box, side: int) -> Box:
    return Box.around(place.at(1.12 if side else -0.12, 0.56), WIDEST, CAP)


def cap_width(canvas: Canvas, glyph: Glyph, height: float) -> float:
    return height if glyph.art else max(height, canvas.text_width(glyph.label) + 22)


def draw_cap(canvas: Canvas, box: Box, glyph: Glyph, color: Color) -> None:
    """A key or a pad's button, in its owner's colour."""
    cap = Box.around(box.center, min(cap_width(canvas, glyph, box.h), box.w), box.h)
    if glyph.art.startswith("pad/"):
        canvas.dot(box.center, box.h + 14, color)
        canvas.sprite(glyph.art, cap.inset(-2))
        return
    canvas.panel(cap, color, theme.INK, radius=14, thickness=4)
    if glyph.art:
        canvas.sprite(glyph.art, cap.inset(8))
    else:
        canvas.text(glyph.label, cap.inset(8, 5), theme.BODY, theme.INK, condense=True)
