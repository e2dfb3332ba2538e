"""How a form's fields look."""

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.theme import Color
from popmonsters.table.faces import draw_name
from popmonsters.table.workshop.fields import ARROW, Button, Choice, Field, Number, Text

PADDING = 18
ICON = 44
# The arrows of a choice that is narrower than this would crowd out its label.
WIDE = 400


def draw_field(canvas: Canvas, field: Field, box: Box, *, focused: bool, caret: int = 0) -> None:
    ink = theme.INK if focused else theme.WHITE
    resting = theme.KEY if isinstance(field, Button) else theme.NIGHT
    fill = resting if not focused else theme.CREAM if isinstance(field, Text) else theme.GOLD
    canvas.panel(box, fill, theme.GOLD if focused else theme.EDGE, radius=16, thickness=4)
    if isinstance(field, Text):
        _draw_text(canvas, field.value, box, ink, caret if focused else None)
    elif isinstance(field, Button):
        canvas.text(field.label, box.inset(10, 4), theme.SMALL, ink, condense=True)
    else:
        canvas.sprite("ui/arrow-left", Box.around((box.x + ARROW / 2 + 2, box.center[1]), ARROW - 10))
        canvas.sprite("ui/arrow-right", Box.around((box.right - ARROW / 2 - 2, box.center[1]), ARROW - 10))
        _draw_value(canvas, field, box.inset(ARROW, 4), ink)


def shown_part(canvas: Canvas, text: str, box: Box, caret: int) -> range:
    """The letters that a field has room for, with the caret among them."""
    room = box.w - 2 * PADDING
    first = next(at for at in range(caret + 1) if canvas.text_width(text[at:caret]) <= room)
    last = next(at for at in range(len(text), caret - 1, -1) if canvas.text_width(text[first:at]) <= room)
    return range(first, last)


def caret_at(canvas: Canvas, text: str, box: Box, caret: int, x: float) -> int:
    """The gap between letters that is nearest to a click."""
    part = shown_part(canvas, text, box, caret)
    gaps = range(part.start, part.stop + 1)
    return min(gaps, key=lambda at: abs(box.x + PADDING + canvas.text_end(text[part.start : at]) - x))


def _draw_text(canvas: Canvas, text: str, box: Box, ink: Color, caret: int | None) -> None:
    part = shown_part(canvas, text, box, caret or 0)
    room = Box(box.x + PADDING, box.y + 4, box.w - PADDING, box.h - 8)
    canvas.text(text[part.start : part.stop], room, theme.BODY, ink, align="left", shorten=True)
    if caret is not None:
        x = room.x + canvas.text_end(text[part.start : caret])
        canvas.panel(Box(x, box.y + 12, 4, box.h - 24), theme.PINK, radius=2)


def _draw_value(canvas: Canvas, field: Field, box: Box, ink: Color) -> None:
    if isinstance(field, Number):
        canvas.text(str(field.value), box, theme.BODY, ink)
    elif isinstance(field, Choice):
        option = field.options[field.index]
        if option.icon and box.w >= WIDE:
            canvas.sprite(option.icon, Box.around((box.x + ICON / 2 + 4, box.center[1]), ICON))
            box = box.inset(ICON + 8, 0)
        draw_name(canvas, option.label, box, theme.BODY, ink)
