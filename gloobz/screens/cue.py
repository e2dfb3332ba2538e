"""What to press, for someone who can't read: the button, beside the picture that she knows it by."""

from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box, Point
from gloobz.engine.input.devices import Device
from gloobz.engine.input.events import Control
from gloobz.engine.input.glyphs import Glyph, key_glyph
from gloobz.engine.widgets import cap_width, draw_cap

PICTURE = 52


def picture_of(glyph: Glyph, seat: Device | None = None) -> str:
    """The figurine that a `seat` grabs with this button, or the arrow that is printed on Enter, if either."""
    if seat and glyph in (glyphs := seat.control_glyphs()):
        return f"gloobz/{list(Control)[glyphs.index(glyph)]}"
    return "ui/enter" if glyph == key_glyph("return") else ""


def draw_cue(canvas: Canvas, glyph: Glyph, picture: str, center: Point) -> None:
    """`center` is the button's, and the picture stands to its left."""
    if picture:
        x, y = center
        canvas.sprite(picture, Box.around((x - (cap_width(canvas, glyph) + PICTURE) / 2, y), PICTURE))
    draw_cap(canvas, glyph, center)
