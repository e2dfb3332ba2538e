"""The two calls, shown where the card will be while a person chooses."""

from collections.abc import Sequence

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box, Point
from gloobz.engine.input.glyphs import Glyph
from gloobz.engine.widgets import draw_cap
from gloobz.grab.cards import POTS, SHAPES, Call, Figurine
from gloobz.grab.table.board import CALL_COLORS
from gloobz.language import _


def _boxes(card: Box) -> dict[Call, Box]:
    return dict(zip(Call, card.inset(0, 14).rows(2, 22), strict=True))


def call_button_at(card: Box, point: Point) -> Figurine | None:
    """A click on a call stands for the first of the controls that make it."""
    controls = {Call.MORE: SHAPES[0], Call.LESS: POTS[0]}
    return next((controls[call] for call, box in _boxes(card).items() if box.holds(point)), None)


def task(call: Call) -> str:
    if call is Call.MORE:
        return _("Grab what the card shows most")
    return _("Grab what is missing, or else shown least")


def draw_call_buttons(canvas: Canvas, card: Box, glyphs: Sequence[Glyph]) -> None:
    """`glyphs` are the caller's seven controls: the upper row calls More, and the lower row Less."""

    def paint(sheet: Canvas, local: Box) -> None:
        labels = {Call.MORE: _("More"), Call.LESS: _("Less")}
        for (call, box), keys in zip(_boxes(local).items(), (glyphs[:3], glyphs[3:6]), strict=True):
            sheet.panel(box, CALL_COLORS[call], theme.INK, radius=36, thickness=6, shadow=True)
            sheet.text(labels[call], Box(box.x + 16, box.y + 12, box.w - 32, box.h - 88), theme.HEADING, outline=True)
            for glyph, place in zip(keys, box.inset(30, 0).columns(3), strict=True):
                draw_cap(sheet, glyph, (place.center[0], box.bottom - 46))

    canvas.sticker(("calls", *glyphs), card, paint)
