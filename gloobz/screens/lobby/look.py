"""How the lobby's panels and buttons are drawn."""

from collections.abc import Collection, Sequence

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import Control
from gloobz.engine.input.glyphs import Glyph
from gloobz.engine.input.keyboard import DEFAULT_KEYS, SEAT_NAV
from gloobz.engine.theme import Color
from gloobz.engine.widgets import cap_width, draw_cap, draw_emblem, draw_glyph
from gloobz.language import N_, _
from gloobz.rules.seats import BOTS, PAD, Level
from gloobz.screens.lobby.buttons import READY, Button, Panel, Part
from gloobz.screens.lobby.seats import HANDY_KEYS, Seats
from gloobz.session.party import Person
from gloobz.ui.keypad import draw_key, key_boxes

QUIET_EDGE = theme.mix(theme.PANEL, theme.EDGE, 0.5)
WHERE = {
    "keys1": N_("On the left of the keyboard"),
    "keys2": N_("On the right of the keyboard"),
    "keys3": N_("On the number pad"),
    "keys4": N_("Above the arrow keys"),
}
# Outside a race the controls steer a cursor, and take no figurines.
STEERING_ART = dict(
    zip(
        Control,
        ("ui/cross", "ui/arrow-up", "ui/play", "ui/arrow-left", "ui/arrow-down", "ui/arrow-right", "ui/tick"),
        strict=True,
    )
)
BOT_FLAMES = {Level.RANDOM: 0, Level.EASY: 1, Level.NORMAL: 2, Level.HARD: 3, Level.CHILD: 0, Level.MATCH: 2}
BOT_NOTES = {
    Level.EASY: N_("Gentle, and often wrong."),
    Level.NORMAL: N_("A fair match for most people."),
    Level.HARD: N_("Sharp, and seldom wrong."),
    Level.RANDOM: N_("Does anything at all."),
    Level.CHILD: N_("Plays like a five-year-old."),
    Level.MATCH: N_("Plays as well as you have lately."),
}


def draw_empty(canvas: Canvas, seats: Seats, panel: Panel, kind: str) -> None:
    """An invitation to a key set or to a pad. Those that few will take up keep quiet."""
    devices = seats.app.input
    glyphs = () if kind == PAD else _glyphs(seats, kind)
    loud = kind in HANDY_KEYS or (kind == PAD and not devices.pads.plugged.keys() <= seats.devices)
    if glyphs:
        call = _("Press a key to join") if loud else _("Or join with these keys")
    else:
        call = _("Press a button to join") if loud else _("Or plug in a pad")
    usual = glyphs and devices.keyboard.bindings[kind] == DEFAULT_KEYS[kind]
    where = _(WHERE[kind]) if usual else "" if glyphs else _("Any gamepad will do")

    def paint(sheet: Canvas, box: Box) -> None:
        local = Panel(box)
        sheet.panel(box, theme.PANEL if loud else theme.NIGHT, theme.EDGE if loud else QUIET_EDGE, thickness=4)
        sheet.text(call, local.head, *((theme.LARGE, theme.GOLD) if loud else (theme.BODY, theme.MUTED)))
        if not glyphs:
            sheet.sprite("ui/pad", Box.around(local.keys.center, 230), opacity=1 if loud else 0.4)
        elif loud:
            _paint_keys(sheet, seats, glyphs, local.keys)
        else:
            for place, glyph in zip(key_boxes(local.keys.inset(0, 30)).values(), glyphs, strict=True):
                sheet.panel(place, theme.PANEL, QUIET_EDGE, radius=14, thickness=3)
                draw_glyph(sheet, glyph, Box.around(place.center, place.w - 10, 36), theme.MUTED)
        sheet.text(where, local.foot, theme.SMALL, theme.MUTED)

    canvas.sticker(("empty seat", seats.game.race, glyphs, loud, where), panel.box, paint)


def draw_frame(canvas: Canvas, panel: Panel, color: Color, ready: bool) -> None:
    canvas.panel(panel.box, color if ready else theme.mix(theme.PANEL, color, 0.1), color, thickness=6)


def draw_person(
    canvas: Canvas, seats: Seats, panel: Panel, player: Person, lit: Collection[Control], color: Color
) -> None:
    glyphs = _glyphs(seats, player.device)
    key = "seat keys", seats.game.race, glyphs
    canvas.sticker(key, panel.keys, lambda sheet, box: _paint_keys(sheet, seats, glyphs, box))
    for (control, box), glyph in zip(key_boxes(panel.keys).items(), glyphs, strict=True):
        if control in lit:
            draw_key(canvas, control, glyph, box, color, _art(seats, control))


def draw_unplugged(canvas: Canvas, panel: Panel, *, first: bool) -> None:
    """Seats are claimed one at a time, so that identical pads can't be mixed up."""
    canvas.sprite("ui/pad", Box.around(panel.keys.at(0.5, 0.36), 170), opacity=0.55)
    canvas.sprite("ui/warning", Box.around(panel.keys.at(0.74, 0.2), 76))
    canvas.text(_("No pad"), panel.keys.rows(4)[-1], theme.BODY, theme.BAD)
    advice = _("Press a button on your pad.") if first else _("Wait for your turn to press.")
    canvas.text(advice, panel.foot, theme.SMALL, theme.GOLD if first else theme.MUTED)


def draw_bot(canvas: Canvas, panel: Panel, bot: Person) -> None:
    level = BOTS[bot.kind]
    canvas.text(bot.name, panel.head.inset(76, 2), theme.LARGE, bot.rgb, shorten=True)
    canvas.sprite("ui/bot", Box.around(panel.keys.at(0.5, 0.37), 160))
    for flame in range(max(BOT_FLAMES.values())):
        box = Box.around(panel.keys.at(0.5, 0.88), 48).moved(56 * (flame - 1), 0)
        canvas.sprite("ui/flame", box, opacity=1 if flame < BOT_FLAMES[level] else 0.2)
    canvas.text(_(BOT_NOTES[level]), panel.foot, theme.SMALL, theme.MUTED)


def draw_button(
    canvas: Canvas, button: Button, owner: Color, cursor: Color | None, hovered: bool, cap: Glyph | None
) -> None:
    """`cursor` is the colour of whoever has chosen it, and `cap` is what they press."""
    part = button.place.part

    def paint(sheet: Canvas, box: Box) -> None:
        filled = None if button.fill in (READY, theme.DANGER) else cursor
        edge = theme.WHITE if hovered or cursor else theme.EDGE if button.place.slot is None else None
        sheet.panel(box, filled or button.fill, edge, radius=16, thickness=4)
        ink = theme.INK if filled else owner if part in (Part.NAME, Part.COLOR) else theme.WHITE
        size = 52 if box.h > 80 else 40
        left, right = size + 20 if button.icon else 10, 10.0
        if button.icon:
            center = (size / 2 + 14, box.h / 2) if button.label else box.center
            sheet.sprite(button.icon, Box.around(center, size), tint=ink if part is Part.COLOR else None)
        if cap:
            right += cap_width(sheet, cap) + 10
            draw_cap(sheet, cap, (box.w - right / 2 - 4, box.h / 2))
        big = part in (Part.NAME, Part.START)
        scale = theme.LARGE if big else theme.BODY if part is Part.READY else theme.SMALL
        room = Box(left, 0, box.w - left - right, box.h)
        if "\n" not in button.label or part is Part.NAME:
            sheet.text(button.label, room.inset(10 * big, 4 * big), scale, ink, shorten=part is Part.NAME)
            return
        title, value = button.label.split("\n", 1)
        above, below = room.inset(8, 9).rows(2)
        sheet.text(title, above, scale, ink)
        sheet.text(value, below, scale, ink if filled else theme.GOLD, shorten=True)

    looks = button.label, button.icon, button.fill, owner, cursor, hovered, cap
    canvas.sticker(("lobby button", part, *looks), button.box, paint)


def draw_visitors(canvas: Canvas, box: Box, visitors: Sequence[Person]) -> None:
    """The emblems of those whose cursors are here, away from their own panels."""
    for index, player in enumerate(visitors):
        center = box.x + 8 + 30 * index, box.y
        canvas.dot(center, 40, theme.INK)
        draw_emblem(canvas, player.color, Box.around(center, 30))


def _glyphs(seats: Seats, device: str) -> tuple[Glyph, ...]:
    devices = seats.app.input
    if seats.game.race:
        return devices.device(device).control_glyphs()
    return tuple(devices.device(device).nav_glyph(SEAT_NAV[control], seated=True) for control in Control)


def _art(seats: Seats, control: Control) -> str:
    return "" if seats.game.race else STEERING_ART[control]


def _paint_keys(sheet: Canvas, seats: Seats, glyphs: Sequence[Glyph], box: Box) -> None:
    for (control, place), glyph in zip(key_boxes(box).items(), glyphs, strict=True):
        draw_key(sheet, control, glyph, place, art=_art(seats, control))
