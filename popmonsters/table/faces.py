"""How a card looks, at each of its sizes."""

import math
from enum import Enum
from functools import partial
from typing import NamedTuple

from gloobz.engine import theme, typeset
from gloobz.engine.canvas import UNSCALED, Canvas, Fleeting
from gloobz.engine.geometry import Box, Point
from gloobz.engine.theme import Color
from gloobz.language import N_, _
from popmonsters.cards import DECK_KINDS, Card, Kind
from popmonsters.events import Use
from popmonsters.table.portraits import draw_portrait
from popmonsters.table.verbs import headline, icon_of, label_of

# Below a full card there is no room for a name. A tile is for crowded rows, and a token stays on a Monster.
GRAND = (236, 330)
FULL = (180, 240)
SLIM = (126, 170)
TILE = (114, 114)
TOKEN = (62, 62)
BADGES = {GRAND[1]: 80, FULL[1]: 64, SLIM[1]: 58}
SMALLEST_BADGE = 54
TILT_ROOM = 14
# A name that is no wider than this, against its room, is narrowed and not cut.
MOST_CONDENSED = 1.35

GREEN: Color = (16, 124, 74)
BLUE: Color = (52, 84, 190)
AMBER: Color = (166, 82, 0)


class Style(NamedTuple):
    """The colour of a card's frame and that behind its drawing, the shape round its Bite, and what it does."""

    frame: Color
    sky: Color
    badge: str
    role: str


STYLES = {
    Kind.ZZZ: Style(BLUE, (206, 216, 255), "asleep", N_("Asleep")),
    Kind.BITE: Style(theme.DANGER, (255, 196, 178), "attack", N_("Attacks")),
    Kind.SPECIAL: Style(theme.VIOLET, (232, 208, 255), "", N_("Special")),
    Kind.BUDDY: Style(GREEN, (198, 242, 210), "defence", N_("Defends")),
    Kind.BOOSTER: Style(AMBER, (255, 228, 160), "", N_("Booster")),
}


class Back(Enum):
    """The two decks differ in the colour of their backs."""

    MONSTER = theme.VIOLET
    HAND = theme.TEAL


class Face(NamedTuple):
    """A card as it stands. A Monster's `kind` says whether it is awake now; `use` is how it was played."""

    card: Card
    kind: Kind
    bite: int
    use: Use | None = None
    # It has joined the hand since its holder last played.
    new: bool = False

    @classmethod
    def printed(cls, card: Card, use: Use | None = None) -> "Face":
        return cls(card, card.kind, card.bite, use)

    @property
    def label(self) -> str:
        card = self.card
        if self.kind in DECK_KINDS or self.use is Use.BITE or not card.effects:
            return _(STYLES[self.kind].role)
        effect = label_of(headline(card))
        if not self.shows_bite:
            return effect
        return f"+ {effect}" if card.both else _("or {effect}").format(effect=effect)

    @property
    def shows_bite(self) -> bool:
        return bool(STYLES[self.kind].badge) and self.use is not Use.EFFECT

    def draw_portrait(self, canvas: Canvas, box: Box, zoom: Point = UNSCALED) -> None:
        draw_portrait(canvas, self.card, box, asleep=self.kind is Kind.ZZZ, zoom=zoom)


def draw_card(
    canvas: Canvas, face: Face | Back, box: Box, *, tilt: float = 0, zoom: Point = UNSCALED, opacity: float = 1
) -> None:
    """The tilt is baked in, so it should not be animated."""
    paint = partial(_paint_back, face) if isinstance(face, Back) else partial(_paint, face)

    def turned(sheet: Canvas, local: Box) -> None:
        sheet.sticker(("card", face), local.inset(TILT_ROOM), paint, angle=tilt)

    if tilt:
        canvas.sticker(("card", face, tilt), box.inset(-TILT_ROOM), turned, zoom=zoom, opacity=opacity)
    else:
        canvas.sticker(("card", face), box, paint, zoom=zoom, opacity=opacity)


def draw_frame(canvas: Canvas, face: Face, box: Box) -> None:
    canvas.sticker(("frame", face), box, partial(_paint_frame, face))


def draw_living(canvas: Canvas, face: Face, box: Box, lift: float, puff: float) -> None:
    """Over its frame, a Monster whose drawing rises by `lift`, and swells by the share `puff`."""
    face.draw_portrait(canvas, _portrait(box).moved(0, -lift), Fleeting(1 + puff, 1 + puff))
    _draw_marks(canvas, face, box)


def draw_badge(canvas: Canvas, face: Face, box: Box) -> None:
    """The card's Bite: on a shield if it defends, on spikes if it attacks, and on gold if an effect has changed it."""

    def paint(sheet: Canvas, local: Box) -> None:
        style, changed = STYLES[face.kind], face.bite != face.card.bite
        sheet.sprite(f"monsters/badge-{style.badge}", local, tint=theme.GOLD if changed else style.frame)
        digits = Box.around(local.center, max(local.w * 0.62, 42), local.h)
        sheet.text(str(face.bite), digits, local.h * 0.56, theme.INK if changed else theme.WHITE)

    canvas.sticker(("badge", face.kind, face.bite, face.card.bite), box, paint)


def draw_icon(canvas: Canvas, verb: str, box: Box) -> None:
    def paint(sheet: Canvas, local: Box) -> None:
        sheet.dot(local.center, local.w, theme.INK)
        sheet.dot(local.center, local.w - 6, theme.CREAM)
        sheet.sprite(icon_of(verb), local.inset(local.w * 0.14))

    canvas.sticker(("icon", verb), box, paint)


def smallest_lines(canvas: Canvas, text: str, box: Box) -> typeset.Layout:
    """A text's lines in the smallest type, cut short if need be."""
    smallest = math.ceil(theme.SMALL * canvas.scale - 0.01)
    return typeset.fit(text, (round(box.w * canvas.scale), round(box.h * canvas.scale)), smallest, smallest)


def draw_words(canvas: Canvas, text: str, box: Box, size: float, color: Color) -> None:
    """Wrapped, and cut short if need be: users' cards may say a lot."""
    fitted = smallest_lines(canvas, text, box)
    canvas.text("\n".join(fitted.lines) if fitted.cut else text, box, size, color)


def draw_name(canvas: Canvas, name: str, box: Box, size: float, color: Color, align: typeset.Align = "center") -> None:
    """Wrapped if it fits, or else narrowed or shortened: users' cards may have any name."""
    cut = smallest_lines(canvas, name, box).cut
    line = name.replace("\n", " ")
    tight = cut and canvas.text_width(line, theme.SMALL) <= box.w * MOST_CONDENSED
    canvas.text(line if cut else name, box, size, color, align=align, shorten=cut and not tight, condense=tight)


def _in_two(name: str) -> str:
    """Broken at its one space, or else after its middle hyphen."""
    parts = name.split("-")
    if " " in name or len(parts) == 1:
        return name.replace(" ", "\n")
    return "-".join(parts[: len(parts) // 2]) + "-\n" + "-".join(parts[len(parts) // 2 :])


def _window(box: Box) -> Box:
    below = 124 if box.h >= GRAND[1] else 108 if box.h >= FULL[1] else 8
    return Box(box.x + 8, box.y + 8, box.w - 16, box.h - 8 - below)


def _portrait(box: Box) -> Box:
    window = _window(box)
    return Box.around(window.at(0.56, 0.5), min(window.w, window.h) + 4)


def _draw_marks(canvas: Canvas, face: Face, box: Box) -> None:
    """The Bite and then each effect take the picture's corners in turn."""
    side, window = BADGES.get(round(box.h), SMALLEST_BADGE), _window(box)
    left, right, top, bottom = box.x - 6, box.right - side - 2, box.y - 8, window.bottom - side + 8
    corners = (Box(x, y, side, side) for x, y in ((left, top), (left, bottom), (right, bottom), (right, top)))
    if face.shows_bite:
        draw_badge(canvas, face, next(corners))
    for effect, corner in zip(() if face.use is Use.BITE else face.card.effects, corners, strict=False):
        draw_icon(canvas, effect.verb, corner.inset(5))


def _paint_frame(face: Face, sheet: Canvas, box: Box) -> None:
    style, window = STYLES[face.kind], _window(box)
    sheet.panel(box, style.frame, theme.INK, radius=18, thickness=4, shadow=True)
    sheet.panel(window._replace(h=min(window.h + 12, box.h - 16)), style.sky, radius=11)
    if box.h >= FULL[1]:
        ribbon = Box(4, window.bottom, box.w - 8, box.h - window.bottom - 40)
        sheet.panel(ribbon, theme.CREAM, radius=0)
        name, size = face.card.name, theme.BODY if box.h >= GRAND[1] else theme.SMALL
        if name.count(" ") < 2 and sheet.text_width(name, size) > box.w - 30:
            name = _in_two(name)
        draw_name(sheet, name, ribbon, size, theme.INK)
        sheet.text(face.label, Box(9, box.h - 39, box.w - 18, 34), theme.SMALL, condense=True)
    sheet.dot(_portrait(box).center, min(window.w, window.h) - 14, theme.mix(style.sky, theme.WHITE, 0.5))


def _paint_back(back: Back, sheet: Canvas, box: Box) -> None:
    sheet.panel(box, theme.CREAM, theme.INK, radius=18, thickness=4, shadow=True)
    sheet.panel(box.inset(10), back.value, radius=11)
    sheet.panel(box.inset(17), theme.mix(back.value, theme.INK, 0.35), radius=8)
    side = min(box.w, box.h)
    emblem, share = ("monsters/card-back", 0.76) if back is Back.MONSTER else ("ui/shield", 0.5)
    sheet.sprite(emblem, Box.around(box.center, side * share))


def _paint(face: Face, sheet: Canvas, box: Box) -> None:
    _paint_frame(face, sheet, box)
    face.draw_portrait(sheet, _portrait(box))
    if box.h > TOKEN[1]:
        _draw_marks(sheet, face, box)
    if face.new and box.h >= FULL[1]:
        tag = Box(box.w - 98, -6, 104, 40)
        sheet.panel(tag, theme.GOLD, theme.INK, radius=20, thickness=3)
        sheet.text(_("New!"), tag.inset(9, 2), theme.SMALL, theme.INK, condense=True)
