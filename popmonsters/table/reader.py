"""The large card at the side, which shows in full whatever the cursor is on."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from gloobz.engine import theme, typeset
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.theme import Color
from gloobz.language import N_, _
from gloobz.session.party import Person, short
from popmonsters.cards import Kind
from popmonsters.effects import rules_text
from popmonsters.table.faces import STYLES, Face, draw_badge, draw_icon, draw_name, draw_words, smallest_lines
from popmonsters.table.journal import Entry
from popmonsters.table.verbs import icon_of
from popmonsters.view import View

MOST_LISTED = 6
LONGEST_LISTED = 17
# The picture gives up room to a long text, between these heights.
PICTURE_HEIGHTS = (110, 268)
TITLE_HEIGHT = 84
LINE_HEIGHT = theme.SMALL * typeset.LINE_HEIGHT + 2
PLAIN_SKY: Color = (222, 212, 246)
TYPES = {
    Kind.ZZZ: N_("ZZZ MONSTER"),
    Kind.BITE: N_("BITE MONSTER"),
    Kind.SPECIAL: N_("SPECIAL"),
    Kind.BUDDY: N_("BUDDY"),
    Kind.BOOSTER: N_("BOOSTER"),
}


class Reading(NamedTuple):
    """Its picture is a card's, or the name of a drawing."""

    title: str
    text: str
    picture: Face | str
    label: str = ""
    flavour: str = ""


def of_card(face: Face) -> Reading:
    card, text = face.card, rules_text(face.card)
    if face.kind is not card.kind and not card.effects:
        text = _("Woken up: it joins the attack.") if face.kind is Kind.BITE else _("Put back to sleep.")
    return Reading(card.name, text, Face(card, face.kind, face.bite), _(TYPES[card.kind]), card.text)


def of_deck(view: View) -> Reading:
    kinds = Counter(view.cards[card].kind for card in view.deck)
    text = _("ZZZ: {zzz}\nBite: {bite}\nSpecial: {special}")
    counts = text.format(zzz=kinds[Kind.ZZZ], bite=kinds[Kind.BITE], special=kinds[Kind.SPECIAL])
    if view.spare_size:
        counts += "\n" + _("Spare cards: {count}").format(count=view.spare_size)
    return Reading(_("Monster deck"), counts, "monsters/card-back", _("STILL TO COME"))


def of_discard(view: View, leaf: int) -> Reading:
    if not view.discard:
        return Reading(_("Discard pile"), _("Used cards and beaten Monsters go here."), "ui/cards", _("EMPTY"))
    depth = leaf % len(view.discard)
    label = _("{number} of {count}").format(number=depth + 1, count=len(view.discard))
    return of_card(Face.printed(view.cards[view.discard[-1 - depth]]))._replace(label=label)


def of_log(entries: Sequence[Entry], players: Sequence[Person], leaf: int) -> Reading:
    if not entries:
        return Reading(_("Last turns"), _("Nothing has happened yet."), "ui/book", _("EMPTY"))
    number = len(entries) - leaf % len(entries)
    entry = entries[number - 1]
    name = short(players[entry.seat].name)
    label = _("TURN {number}").format(number=number)
    if entry.card is None:
        return Reading(_("Sat out"), _("{name} played no cards.").format(name=name), icon_of("skip"), label)
    if entry.played:
        text = _("{name} played:\n{cards}").format(name=name, cards=_listed(entry.played))
    else:
        text = _("{name} played no cards.").format(name=name)
    return Reading(entry.card.name, text, Face.printed(entry.card), label)


def of_known_hand(view: View, seat: int, leaf: int) -> Reading:
    hand = view.known[seat]
    label = _("{number} of {count}").format(number=leaf % len(hand) + 1, count=view.hand_sizes[seat])
    return of_card(Face.printed(view.cards[hand[leaf % len(hand)]]))._replace(label=label)


def _listed(names: Sequence[str]) -> str:
    lines = [short(name, LONGEST_LISTED) for name in names]
    if len(lines) > MOST_LISTED:
        lines[MOST_LISTED - 1 :] = [_("and {count} more").format(count=len(lines) - MOST_LISTED + 1)]
    return "\n".join(lines)


def draw_reading(canvas: Canvas, reading: Reading, box: Box) -> None:
    canvas.sticker(reading, box, partial(_paint, reading))


def _paint(reading: Reading, sheet: Canvas, box: Box) -> None:
    picture = reading.picture
    frame, sky = STYLES[picture.kind][:2] if isinstance(picture, Face) else (theme.KEY, PLAIN_SKY)
    page = Box(14, 14, box.w - 28, box.h - 70)
    column = page.inset(8, 0)
    rules, flavour = (_height(sheet, text, column) for text in (reading.text, reading.flavour))
    room = page.h - TITLE_HEIGHT - 16
    window = page._replace(h=max(PICTURE_HEIGHTS[0], min(room - 1.25 * rules - flavour, PICTURE_HEIGHTS[1])))
    # The rules come first: the flavour gets the whole lines that they leave.
    flavour = min(flavour, max(0, room - window.h - rules) // LINE_HEIGHT * LINE_HEIGHT)
    sheet.panel(box, frame, theme.INK, radius=30, thickness=5, shadow=True)
    sheet.panel(page, theme.CREAM, radius=20)
    _paint_picture(sheet, picture, window, sky)
    title = column._replace(y=window.bottom + 2, h=TITLE_HEIGHT)
    draw_name(sheet, reading.title, title, theme.LARGE - 4, theme.INK)
    sheet.panel(Box(60, title.bottom, box.w - 120, 4), sky, radius=2)
    words = column._replace(y=title.bottom + 6, h=room - window.h - flavour)
    draw_words(sheet, reading.text, words, theme.BODY, theme.INK)
    if flavour:
        sheet.panel(page._replace(y=page.bottom - flavour - 8, h=flavour + 8), sky, radius=20)
        draw_words(sheet, reading.flavour, column._replace(y=words.bottom + 4, h=flavour), theme.SMALL, theme.KEY)
    sheet.text(reading.label, Box(20, box.h - 54, box.w - 40, 46))


def _paint_picture(sheet: Canvas, picture: Face | str, window: Box, sky: Color) -> None:
    side = min(window.w, window.h)
    sheet.panel(window, sky, radius=20)
    sheet.dot(window.center, side - 16, theme.mix(sky, theme.WHITE, 0.5))
    if isinstance(picture, str):
        sheet.sprite(picture, Box.around(window.center, side - 12))
        return
    picture.draw_portrait(sheet, Box.around(window.center, side - 12))
    if picture.shows_bite:
        draw_badge(sheet, picture, Box(-4, -6, 96, 96))
    for index, effect in enumerate(picture.card.effects):
        draw_icon(sheet, effect.verb, Box(window.right - 54, index * min(68, window.h / 3), 68, 68))


def _height(sheet: Canvas, text: str, column: Box) -> float:
    return len(smallest_lines(sheet, text, column).lines) * LINE_HEIGHT if text else 0
