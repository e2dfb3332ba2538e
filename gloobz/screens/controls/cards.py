"""The pictures that the controls screens share."""

from collections.abc import Collection, Sequence

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box, Point
from gloobz.engine.input.events import Control
from gloobz.engine.input.glyphs import Glyph
from gloobz.engine.theme import Color
from gloobz.engine.widgets import CAP, draw_bar, draw_cap, draw_glyph
from gloobz.ui.keypad import draw_key, key_boxes

LIST = Box(150, 190, 700, 688)
PICTURE = Box(910, 190, 860, 688)
DIALOG = Box(360, 170, 1200, 720)
TITLE = 72
ROW_HEIGHT = 88
PAD_BUTTON = 58
# A keypad at least this wide has room for key caps.
ROOMY = 600
# A screen that takes every press closes by itself, for whoever has no other way out.
PATIENCE_MS = 15_000


def draw_card(
    canvas: Canvas,
    title: str,
    glyphs: Sequence[Glyph],
    box: Box,
    lit: Collection[Control] = (),
    color: Color = theme.GOLD,
) -> None:
    """A titled keypad."""

    def paint(sheet: Canvas, local: Box) -> None:
        sheet.panel(local, theme.PANEL, theme.EDGE, shadow=True)
        sheet.text(title, Box(24, 12, local.w - 48, TITLE - 16), theme.BODY, color, shorten=True)
        room = Box(18, TITLE, local.w - 36, local.h - TITLE - 18)
        keypad = Box.around(room.center, room.w, min(room.h, room.w * 0.73))
        for (control, place), glyph in zip(key_boxes(keypad).items(), glyphs, strict=True):
            if keypad.w > ROOMY:
                draw_tile(sheet, control, glyph, place.inset(5), color if control in lit else theme.NIGHT)
            else:
                draw_key(sheet, control, glyph, place, color if control in lit else None)

    canvas.sticker(("controls", title, tuple(glyphs), frozenset(lit), color), box, paint)


def draw_tile(canvas: Canvas, control: Control, glyph: Glyph, box: Box, fill: Color = theme.NIGHT) -> None:
    """A large figurine above its key cap."""
    canvas.panel(box, fill, theme.KEY if fill == theme.NIGHT else theme.INK, thickness=4)
    room = box.h - CAP - 40
    canvas.sprite(f"gloobz/{control}", Box.around((box.center[0], box.y + room / 2 + 10), min(room, box.w) - 20))
    draw_button(canvas, glyph, (box.center[0], box.bottom - 52))


def draw_button(canvas: Canvas, glyph: Glyph, center: Point) -> None:
    """A key cap, or a pad's button drawn large, since a D-pad's arms are hard to tell apart."""
    if glyph.art.startswith("pad/"):
        draw_glyph(canvas, glyph, Box.around(center, PAD_BUTTON))
    else:
        draw_cap(canvas, glyph, center)


def patience_left(waited: float, slowness: float) -> float:
    """The share of its time that a dialogue has left."""
    return 1 - waited / (PATIENCE_MS * slowness)


def draw_patience(canvas: Canvas, dialog: Box, share: float) -> None:
    """The time left, along the foot of a dialogue."""
    draw_bar(canvas, Box(dialog.x + 60, dialog.bottom - 46, dialog.w - 120, 14), share, theme.VIOLET)
