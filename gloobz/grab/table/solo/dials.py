"""The panels round a solo table. Numbers that change in a race are put together from single digits."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box, Point
from gloobz.engine.theme import Color
from gloobz.engine.widgets import draw_bar
from gloobz.grab.solo.outcome import Outcome
from gloobz.language import _, decimal

DIGITS = "0123456789.,+−"
CHARTED = 12
CHART_TOP_MS = 1500


def draw_number(canvas: Canvas, text: str, center: Point, size: float, color: Color = theme.WHITE) -> None:
    """Digits of one width, so that a running clock doesn't jitter."""
    pitch = canvas.text_width("0", size)
    widths = [pitch / 2 if digit in ".," else pitch for digit in text]
    x = center[0] - sum(widths) / 2
    for digit, width in zip(text, widths, strict=True):
        cell = Box.around((x + width / 2, center[1]), size, size * 1.25)
        canvas.text(digit, cell, size, color)
        x += width


def draw_dial(
    canvas: Canvas,
    box: Box,
    icon: str,
    title: str,
    shown: Hashable = None,
    paint: Callable[[Canvas, Box], None] | None = None,
) -> None:
    """A titled panel. `paint` fills the space under the title, and `shown` holds all that it depends on."""

    def paint_all(sheet: Canvas, local: Box) -> None:
        sheet.panel(local, theme.PANEL, theme.EDGE, shadow=True)
        sheet.sprite(icon, Box(18, 16, 46, 46))
        sheet.text(title, Box(74, 12, local.w - 90, 54), theme.BODY, theme.GOLD, align="left")
        if paint:
            paint(sheet, face(local))

    canvas.sticker(("dial", icon, title, shown), box, paint_all)


def face(dial: Box) -> Box:
    return Box(dial.x + 22, dial.y + 72, dial.w - 44, dial.h - 92)


def draw_words(canvas: Canvas, box: Box, icon: str, title: str, text: str, color: Color = theme.WHITE) -> None:
    draw_dial(canvas, box, icon, title, (text, color), lambda sheet, at: sheet.text(text, at, color=color))


def draw_timer(canvas: Canvas, box: Box, title: str, ms: float, share: float, color: Color) -> None:
    def paint(sheet: Canvas, local: Box) -> None:
        sheet.text(_("seconds"), Box(local.x, local.y + 128, local.w, 44), theme.SMALL, theme.MUTED)

    draw_dial(canvas, box, "ui/clock", title, "timer", paint)
    inside = face(box)
    draw_number(canvas, decimal(ms / 1000), (inside.center[0], inside.y + 66), theme.HUGE, color)
    draw_bar(canvas, Box(inside.x, inside.bottom - 36, inside.w, 28), share, color)


def reaction_text(ms: float | None) -> str:
    return "–" if ms is None else _("{ms} ms").format(ms=round(ms))


def draw_reaction(canvas: Canvas, box: Box, outcomes: Sequence[Outcome]) -> None:
    """The last card's time, above a bar for each of the latest cards."""
    latest = tuple(outcomes[-CHARTED:])
    draw_dial(canvas, box, "ui/flame", _("Reaction"), latest, partial(_paint_reaction, latest))


def _paint_reaction(latest: Sequence[Outcome], sheet: Canvas, box: Box) -> None:
    last = latest[-1] if latest else None
    color = _color(last) if last else theme.MUTED
    sheet.text(reaction_text(last.ms if last else None), Box(box.x, box.y - 4, box.w, 88), theme.HEADING, color)
    remark = _remark(last) if last else _("Timed from the card's turn")
    sheet.text(remark, Box(box.x, box.y + 80, box.w, 72), theme.SMALL, theme.MUTED)
    draw_chart(sheet, Box(box.x, box.y + 158, box.w, box.h - 160), latest, CHARTED)


def draw_chart(canvas: Canvas, box: Box, outcomes: Sequence[Outcome], slots: int) -> None:
    """A bar for each card, as tall as it was slow. A mistake is marked with a cross."""
    top = max([CHART_TOP_MS, *(outcome.ms or 0 for outcome in outcomes)])
    for index, slot in enumerate(box.columns(slots, min(6, box.w / slots / 4))):
        canvas.panel(slot, theme.KEY, radius=6)
        if index < len(outcomes) and (outcome := outcomes[index]).clean:
            height = max(12, slot.h * (outcome.ms or 0) / top)
            canvas.panel(Box(slot.x, slot.bottom - height, slot.w, height), _color(outcome), radius=6)
        elif index < len(outcomes):
            canvas.sprite("ui/cross", Box.around(slot.center, min(slot.w + 2, 40)))


def _color(outcome: Outcome) -> Color:
    return theme.BAD if not outcome.clean else theme.MUTED if outcome.reaction is None else theme.GOOD


def _remark(outcome: Outcome) -> str:
    if outcome.wrong:
        return _("Wrong grab")
    if not outcome.clean:
        return _("Not all grabbed") if outcome.taken else _("Too slow")
    if outcome.replaced:
        return _("Paused, so not timed")
    if outcome.guessed:
        return _("A guess, so no record")
    return _("Right, with a hint") if outcome.helped else _("Right!")
