"""How the lobby's table, seats and buttons are painted. Each painter depends only on its arguments."""

from collections.abc import Sequence

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import Control
from gloobz.engine.input.glyphs import Glyph
from gloobz.engine.theme import Color
from gloobz.engine.widgets import Hint, draw_cap, draw_emblem, draw_glyph, draw_hints
from gloobz.language import _
from gloobz.rules.seats import Level
from gloobz.screens.lobby.buttons import ON, QUIET, UNAVAILABLE
from gloobz.screens.lobby.places import Button, Part
from gloobz.ui.faces import DISC, Worn, draw_portrait
from gloobz.ui.keypad import draw_key, key_boxes

WOOD: Color = (160, 100, 56)
FELT: Color = (16, 98, 92)
SHADE = theme.mix(FELT, theme.NIGHT, 0.45)
RING = 10
# Outside a race the controls steer a cursor, and take no figurines.
STEERING_ART = dict(
    zip(
        Control,
        ("ui/cross", "ui/arrow-up", "ui/play", "ui/arrow-left", "ui/arrow-down", "ui/arrow-right", "ui/tick"),
        strict=True,
    )
)
BOT_FLAMES = {Level.RANDOM: 0, Level.EASY: 1, Level.NORMAL: 2, Level.HARD: 3, Level.CHILD: 0, Level.MATCH: 2}


def words(canvas: Canvas, box: Box, text: str, size: float = theme.SMALL, color: Color = theme.MUTED) -> None:
    canvas.text(text, box, size, color)


def heading(canvas: Canvas, box: Box, text: str) -> None:
    canvas.text(text, box, theme.HEADING, theme.CREAM, outline=True)


def hints(canvas: Canvas, box: Box, shown: Sequence[Hint]) -> None:
    draw_hints(canvas, shown, box)


def picture(canvas: Canvas, box: Box, art: str, opacity: float = 1) -> None:
    canvas.sprite(art, box, opacity=opacity)


def table(canvas: Canvas, box: Box) -> None:
    canvas.panel(box, WOOD, theme.INK, radius=70, thickness=6, shadow=True)
    canvas.panel(box.inset(20), FELT, theme.INK, radius=52, thickness=4)


def mat(canvas: Canvas, box: Box, fill: Color, edge: Color) -> None:
    canvas.panel(box, fill, edge)


def face(canvas: Canvas, box: Box, art: str, color: Color, ring: Color | None, worn: Worn | None = None) -> None:
    if ring:
        canvas.dot(box.at(0.5, 1 - DISC / 2), box.w * DISC + 2 * RING, ring)
    draw_portrait(canvas, art, color, box, worn)


def empty_chair(canvas: Canvas, box: Box) -> None:
    center = box.at(0.5, 1 - DISC / 2)
    canvas.dot(center, box.w * DISC, theme.EDGE)
    canvas.dot(center, box.w * DISC - 12, theme.PANEL)
    canvas.text("?", Box.around(center, 140), theme.HUGE, theme.MUTED)


def name_plate(canvas: Canvas, box: Box, name: str, color: int) -> None:
    canvas.text(name, box.inset(44, 4), theme.LARGE, theme.SEAT_COLORS[color], shorten=True)
    draw_emblem(canvas, color, Box.around((box.x + 26, box.center[1]), 34))


def keys(canvas: Canvas, box: Box, glyphs: Sequence[Glyph], race: bool) -> None:
    def paint(sheet: Canvas, local: Box) -> None:
        for (control, place), glyph in zip(key_boxes(local).items(), glyphs, strict=True):
            key(sheet, place, control, glyph, race)

    canvas.sticker(("seat keys", glyphs, race), box, paint)


def key(canvas: Canvas, box: Box, control: Control, glyph: Glyph, race: bool, lit: Color | None = None) -> None:
    draw_key(canvas, control, glyph, box, lit, "" if race else STEERING_ART[control])


def bare_keys(canvas: Canvas, box: Box, glyphs: Sequence[Glyph]) -> None:
    """Keys as they are printed, for someone who has yet to find them."""
    for place, glyph in zip(key_boxes(box).values(), glyphs, strict=True):
        canvas.panel(place, theme.KEY, theme.EDGE, radius=14, thickness=3)
        label = Box.around(place.center, place.w - 12, min(place.h - 8, 56))
        if glyph.art:
            draw_glyph(canvas, glyph, label)
        else:
            canvas.text(glyph.label, label, theme.LARGE, condense=True)


def bot(canvas: Canvas, box: Box, level: Level) -> None:
    canvas.sprite("ui/bot", Box.around(box.at(0.5, 0.55), 160))
    for flame in range(max(BOT_FLAMES.values())):
        place = Box.around((box.center[0] + 56 * (flame - 1), box.bottom + 36), 48)
        canvas.sprite("ui/flame", place, opacity=1 if flame < BOT_FLAMES[level] else 0.2)


def unplugged(canvas: Canvas, box: Box, phone: bool) -> None:
    canvas.sprite("ui/phone" if phone else "ui/pad", Box.around(box.at(0.5, 0.36), 130), opacity=0.55)
    canvas.sprite("ui/warning", Box.around(box.at(0.72, 0.2), 64))
    canvas.text(_("No phone") if phone else _("No pad"), box.rows(4)[-1], theme.BODY, theme.BAD)


def badge(canvas: Canvas, box: Box, art: str, text: str) -> None:
    canvas.panel(box, theme.NIGHT, theme.EDGE, radius=box.h / 2, thickness=3)
    canvas.sprite(art, Box.around((box.x + box.h / 2 + 2 * bool(text), box.center[1]), box.h - 14))
    canvas.text(text, Box(box.x + box.h - 4, box.y, box.w - box.h - 4, box.h), theme.SMALL, theme.GOLD)


def cap(canvas: Canvas, box: Box, glyph: Glyph) -> None:
    draw_cap(canvas, glyph, box.center)


def visitor(canvas: Canvas, box: Box, color: int) -> None:
    """The emblem of someone whose cursor is here, away from their own seat."""
    canvas.dot(box.center, box.w, theme.INK)
    draw_emblem(canvas, color, box.inset(5))


def button(canvas: Canvas, box: Box, shown: Button, owner: Color, cursor: Color | None, hovered: bool) -> None:
    """`cursor` is the colour of whoever has chosen it."""
    part = shown.place.part
    # These say something by their own colour, so a cursor only outlines them.
    kept = shown.fill in (ON, UNAVAILABLE, theme.DANGER, theme.PANEL) or part is Part.NAME
    fill = shown.fill if kept or not cursor else cursor
    ink = theme.INK if fill in (cursor, owner) else theme.MUTED if fill == QUIET else theme.WHITE

    def paint(sheet: Canvas, local: Box) -> None:
        edge = theme.WHITE if hovered or cursor else theme.EDGE if shown.place.slot is None else None
        if cursor and kept:
            sheet.panel(local.inset(-5), cursor, radius=21)
            edge = theme.INK if part is Part.NAME else edge
        sheet.panel(local, fill, edge, radius=16, thickness=4)
        _paint_label(sheet, local, shown, ink, owner if part is Part.COLOR and not cursor else ink)

    looks = part, shown.label, shown.icon, fill, ink, owner, cursor, hovered
    canvas.sticker(("lobby button", *looks), box, paint)


def _paint_label(sheet: Canvas, box: Box, shown: Button, ink: Color, tint: Color) -> None:
    """`tint` is for an emblem."""
    part = shown.place.part
    if not shown.label:
        size = min(box.w, box.h) * (0.96 if part is Part.PICK else 0.68)
        if shown.icon:
            opacity = 0.25 if shown.fill == UNAVAILABLE else 1
            sheet.sprite(shown.icon, Box.around(box.center, size), tint=tint, opacity=opacity)
        return
    size = 34 if part is Part.NAME else 54 if box.h > 80 or part is Part.LITTLE else 42
    left = size + 14 if shown.icon else 8
    if shown.icon:
        sheet.sprite(shown.icon, Box.around((size / 2 + 12, box.h / 2), size), tint=tint)
    room = Box(left, 4, box.w - left - 10, box.h - 8)
    if part is Part.OPTIONS:
        title, value = shown.label.split("\n", 1)
        above, below = room.inset(4).rows(2)
        sheet.text(title, above, theme.SMALL, ink)
        sheet.text(value, below, theme.SMALL, theme.GOLD if ink == theme.WHITE else ink, shorten=True)
        return
    scale = {Part.NAME: theme.LARGE, Part.START: theme.LARGE, Part.READY: theme.BODY, Part.PRESET: theme.BODY}
    sheet.text(shown.label, room, scale.get(part, theme.SMALL), ink, shorten=part is Part.NAME)
