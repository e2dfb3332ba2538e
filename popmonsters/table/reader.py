"""The large card at the side, which shows in full whatever the cursor is on."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.theme import Color
from gloobz.language import _
from gloobz.session.party import Person, short
from popmonsters.cards import Kind
from popmonsters.effects import rules_text
from popmonsters.table.faces import STYLES, Face, draw_badge, draw_name
from popmonsters.table.journal import Entry
from popmonsters.view import View

MOST_LISTED = 6
LONGEST_LISTED = 17
# Longer text than this takes room from the drawing.
SHORT_TEXT = 64
PLAIN_SKY: Color = (222, 212, 246)


class Reading(NamedTuple):
    title: str
    text: str
    art: str
    label: str = ""
    face: Face | None = None


def of_card(face: Face) -> Reading:
    face = face._replace(use=None)
    text = rules_text(face.card)
    if face.kind is not face.card.kind and not face.card.effects:
        text = _("Woken up: it joins the attack.") if face.kind is Kind.BITE else _("Put back to sleep.")
    return Reading(face.card.name, text, face.art, face.label, face)


def of_deck(view: View) -> Reading:
    kinds = Counter(view.cards[card].kind for card in view.deck)
    text = _("ZZZ: {zzz}\nBite: {bite}\nSpecial: {special}")
    counts = text.format(zzz=kinds[Kind.ZZZ], bite=kinds[Kind.BITE], special=kinds[Kind.SPECIAL])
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
    if entry.played:
        text = _("{name} played:\n{cards}").format(name=name, cards=_listed(entry.played))
    else:
        text = _("{name} played no cards.").format(name=name)
    return Reading(entry.card.name, text, Face.printed(entry.card).art, _("TURN {number}").format(number=number))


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
    def paint(sheet: Canvas, local: Box) -> None:
        face = reading.face
        frame, sky = STYLES[face.kind][:2] if face else (theme.KEY, PLAIN_SKY)
        wordy = len(reading.text) > SHORT_TEXT or reading.text.count("\n") > 3
        window = Box(14, 14, local.w - 28, local.h * (0.22 if wordy else 0.43))
        sheet.panel(local, frame, theme.INK, radius=30, thickness=5, shadow=True)
        sheet.panel(window._replace(h=local.h - 70), theme.CREAM, radius=20)
        sheet.panel(window, sky, radius=20)
        side = min(window.w, window.h)
        sheet.dot(window.center, side - 16, theme.mix(sky, theme.WHITE, 0.5))
        sheet.sprite(reading.art, Box.around(window.center, side - 12))
        title = Box(22, window.bottom + 4, local.w - 44, 96 if wordy else 84)
        draw_name(sheet, reading.title, title, theme.LARGE - 4, theme.INK)
        sheet.panel(Box(60, title.bottom + 1, local.w - 120, 4), sky, radius=2)
        words = Box(24, title.bottom + 8, local.w - 48, local.h - 70 - title.bottom)
        sheet.text(reading.text, words, theme.BODY, theme.KEY)
        sheet.text(reading.label, Box(20, local.h - 54, local.w - 40, 46))
        if face and face.shows_bite:
            draw_badge(face, sheet, Box(-4, -6, 92, 92))

    canvas.sticker(reading, box, paint)
