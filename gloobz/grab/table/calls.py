"""The two calls in word and picture: as a tab on the card, and as buttons while a person chooses."""

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box, Point
from gloobz.engine.input.glyphs import Glyph
from gloobz.engine.sound import LINES
from gloobz.engine.theme import Color
from gloobz.engine.widgets import draw_bar
from gloobz.grab.cards import POTS, SHAPES, Call, Figurine, Kind
from gloobz.grab.table.caps import cap_width, draw_cap
from gloobz.language import N_, _

CALL_LABELS = {Call.MORE: N_("More"), Call.LESS: N_("Less")}
# A shape calls More and a pot calls Less, so a click or a tap on a call stands for the first of them.
CALL_CONTROLS = {Call.MORE: SHAPES[0], Call.LESS: POTS[0]}
CALL_COLORS = {Call.MORE: theme.PINK, Call.LESS: theme.TEAL}
# At the check, a special card's own rule takes the call's place.
TABS: dict[Call | Kind, tuple[Color, str]] = {
    **{call: (color, f"gloobz/{call}") for call, color in CALL_COLORS.items()},
    Kind.MEGA: (theme.VIOLET, "gloobz/mega"),
    Kind.BANISH: (theme.VIOLET, "gloobz/magnifier"),
}
# The pictures of the calls are this much wider than tall.
WIDE = 1.6
FIGURINE = 58


def task(call: Call) -> str:
    if call is Call.MORE:
        return _("Grab what the card shows most")
    return _("Grab what is missing, or else shown least")


def tab_box(card: Box) -> Box:
    """Across the card's top edge, where no picture lies."""
    return Box.around(card.at(0.5, 0.015), card.w * 0.92, card.h * 0.16)


def draw_tab(canvas: Canvas, box: Box, call: Call | Kind) -> None:
    """Its words are also the caption of what the announcer says."""
    color, art = TABS[call]

    def paint(sheet: Canvas, local: Box) -> None:
        sheet.panel(local, color, theme.INK, radius=local.h / 2, thickness=6)
        height = local.h - 18
        picture = Box(20, 9, height * (WIDE if call in CALL_COLORS else 1), height)
        sheet.sprite(art, picture)
        words = Box(picture.right + 8, 6, local.w - picture.right - 28, local.h - 12)
        sheet.text(_(LINES[call]), words, theme.LARGE, outline=True)

    canvas.sticker(("tab", call), box, paint)


def call_button_at(card: Box, point: Point) -> Figurine | None:
    return next((CALL_CONTROLS[call] for call, box in _buttons(card).items() if box.holds(point)), None)


def draw_call_buttons(canvas: Canvas, card: Box, glyphs: tuple[Glyph, ...], color: Color, lit: Call | None) -> None:
    """`glyphs` are the caller's seven controls. Each stands by its figurine, for those who know it by that."""
    rows = zip(_buttons(card).items(), (SHAPES, POTS), (glyphs[:3], glyphs[3:6]), strict=True)
    for (call, box), figurines, keys in rows:
        border = theme.WHITE if call is lit else theme.INK
        canvas.panel(box, CALL_COLORS[call], border, radius=40, thickness=8, shadow=True)
        top = Box(box.x + 28, box.y + 16, box.w - 52, box.h - (104 if keys else 32))
        picture = top._replace(w=top.w * 0.48)
        canvas.sprite(f"gloobz/{call}", picture)
        word = Box(picture.right + 10, top.y, top.w - picture.w - 10, top.h)
        canvas.text(_(CALL_LABELS[call]), word, theme.HEADING, outline=True)
        row = Box(box.x + 22, box.bottom - 80, box.w - 44, FIGURINE)
        for figurine, glyph, place in zip(figurines, keys, row.columns(3, 4), strict=False):
            canvas.sprite(f"gloobz/{figurine}", place._replace(w=FIGURINE))
            cap = Box(place.x + FIGURINE, place.y, min(place.w - FIGURINE, cap_width(canvas, glyph, place.h)), place.h)
            draw_cap(canvas, cap, glyph, color)


def draw_patience(canvas: Canvas, box: Box, share: float) -> None:
    """What is left of the time before the table calls."""
    canvas.panel(box, theme.INK, radius=box.h / 2)
    draw_bar(canvas, box.inset(4), share, theme.GOLD, None)


def _buttons(card: Box) -> dict[Call, Box]:
    return dict(zip(Call, card.inset(0, 4).rows(2, 22), strict=True))
