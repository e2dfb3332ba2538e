"""The small pieces that every screen is made of: key caps, hints, banners and bars."""

from collections.abc import Sequence
from typing import NamedTuple

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas, Fleeting
from gloobz.engine.geometry import Box, Point
from gloobz.engine.input.events import Nav
from gloobz.engine.input.glyphs import Glyph
from gloobz.engine.motion import OVERSHOOT, lerp, progress
from gloobz.engine.theme import Color

CAP = 46
CAP_GAP = 6
HINT_GAP = 36
POP_MS = 220


class Hint(NamedTuple):
    """What to press and what it does. A click on it stands for `nav`; with no glyphs it is a sentence."""

    label: str
    glyphs: tuple[Glyph, ...] = ()
    nav: Nav | None = None


def draw_glyph(canvas: Canvas, glyph: Glyph, box: Box, color: Color = theme.WHITE) -> None:
    if glyph.art:
        canvas.sprite(glyph.art, Box.around(box.center, box.h))
    else:
        canvas.text(glyph.label, box, theme.SMALL, color, condense=True)


def cap_width(canvas: Canvas, glyph: Glyph) -> float:
    return max(CAP, canvas.text_width(glyph.label, theme.SMALL) + 18)


def draw_cap(canvas: Canvas, glyph: Glyph, center: Point) -> None:
    """A key cap, or a pad's button."""
    box = Box.around(center, cap_width(canvas, glyph), CAP)
    if glyph.art.startswith("pad/"):
        draw_glyph(canvas, glyph, box)
    else:
        canvas.panel(box, theme.KEY, theme.EDGE, radius=11, thickness=3)
        draw_glyph(canvas, glyph, box.inset(6, 5))


def _label_width(canvas: Canvas, hint: Hint) -> float:
    return canvas.text_width(hint.label, theme.SMALL) + 4


def _caps_width(canvas: Canvas, hint: Hint) -> float:
    return sum(cap_width(canvas, glyph) + CAP_GAP for glyph in hint.glyphs) + CAP_GAP


def hints_fit(canvas: Canvas, hints: Sequence[Hint], box: Box) -> bool:
    """Whether the row has room for every label at its full size."""
    widths = sum(_caps_width(canvas, hint) + _label_width(canvas, hint) for hint in hints)
    return widths + HINT_GAP * (len(hints) - 1) <= box.w - 2 * 20


def _hint_boxes(canvas: Canvas, hints: Sequence[Hint], box: Box) -> list[Box]:
    """When the row is full its gaps close up, and its labels give up width and so shrink."""
    gap = HINT_GAP if hints_fit(canvas, hints, box) else HINT_GAP / 3
    caps = [_caps_width(canvas, hint) for hint in hints]
    labels = [_label_width(canvas, hint) for hint in hints]
    fixed = sum(caps) + gap * (len(hints) - 1)
    squeeze = min(1.0, (box.w - 2 * 20 - fixed) / sum(labels))
    x = box.center[0] - (fixed + sum(labels) * squeeze) / 2
    boxes = []
    for cap, label in zip(caps, labels, strict=True):
        boxes.append(Box(x, box.y, cap + label * squeeze, box.h))
        x = boxes[-1].right + gap
    return boxes


def draw_hints(canvas: Canvas, hints: Sequence[Hint], box: Box) -> None:
    """A row of hints on a dark pill, centred in the box."""

    def paint(sheet: Canvas, local: Box) -> None:
        boxes = _hint_boxes(sheet, hints, local)
        pill = Box(boxes[0].x - 20, 0, boxes[-1].right - boxes[0].x + 40, local.h)
        sheet.panel(pill, theme.NIGHT, radius=local.h / 2)
        for hint, place in zip(hints, boxes, strict=True):
            x = place.x
            for glyph in hint.glyphs:
                draw_cap(sheet, glyph, (x + cap_width(sheet, glyph) / 2, local.h / 2))
                x += cap_width(sheet, glyph) + CAP_GAP
            label = Box(x + CAP_GAP, 0, place.right - x - CAP_GAP, local.h)
            sheet.text(hint.label, label, theme.SMALL, theme.MUTED if hint.glyphs else theme.WHITE, align="left")

    if hints:
        canvas.sticker(("hints", *hints), box, paint)


def clicked_hint(canvas: Canvas, hints: Sequence[Hint], box: Box, point: Point) -> Nav | None:
    boxes = _hint_boxes(canvas, hints, box) if hints else []
    return next((hint.nav for hint, place in zip(hints, boxes, strict=True) if place.holds(point)), None)


def draw_banner(canvas: Canvas, text: str, box: Box, color: Color = theme.PINK, age: float = POP_MS) -> Box:
    """The big line at the top of a table, which pops in when it is new. Gives the box that it fills."""

    def paint(sheet: Canvas, local: Box) -> None:
        sheet.panel(local, color, theme.INK, radius=local.h / 2, thickness=6, shadow=True)
        sheet.text(text, local.inset(36, 8), theme.HEADING, outline=True, shorten=True)

    width = min(box.w, canvas.text_width(text, theme.HEADING) + 110)
    zoom = lerp(0.7, 1, progress(age, POP_MS, OVERSHOOT))
    pill = Box.around(box.center, width, box.h)
    canvas.sticker(("banner", text, color), pill, paint, zoom=Fleeting(zoom, zoom))
    return pill


def draw_bar(canvas: Canvas, box: Box, share: float, color: Color, track: Color | None = theme.KEY) -> None:
    if track:
        canvas.panel(box, track, radius=box.h / 2)
    if share > 0:
        canvas.panel(box._replace(w=lerp(box.h, box.w, min(share, 1))), color, radius=box.h / 2)


def draw_emblem(canvas: Canvas, color: int, box: Box) -> None:
    """The mark by which a seat is known without its colour."""
    canvas.sprite(f"ui/seat-{color}", box, tint=theme.SEAT_COLORS[color])


def draw_scroll_bar(canvas: Canvas, track: Box, first: int, shown: int, count: int) -> None:
    """For a list of `count` rows, of which `shown` are in view from `first` on."""
    length = max(track.h * shown / count, 2 * track.w)
    top = min(track.h * first / count, track.h - length)
    canvas.panel(track, theme.NIGHT, radius=6)
    canvas.panel(Box(track.x, track.y + top, track.w, length), theme.MUTED, radius=6)
