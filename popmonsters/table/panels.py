"""What stands round the cards: the seats, the fight, the two piles and the curtain."""

from typing import NamedTuple

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.widgets import draw_bar
from gloobz.language import _, ngettext
from gloobz.session.characters import Mood
from gloobz.session.party import Person, short
from gloobz.ui.faces import draw_face
from popmonsters.cards import Card
from popmonsters.effects import effects_text
from popmonsters.table.faces import SLIM, Back, Face, draw_card, draw_icon, draw_words

MOST_MINIATURES = 7
DEEPEST_PILE = 4
SLEEPY = (170, 200, 255)
VELVET = (132, 26, 84)
PLEATS = 16


class Standing(NamedTuple):
    """A card of the hand that isn't known is None. The `marks` are the verbs that still hang over the seat."""

    hand: tuple[Card | None, ...]
    marks: tuple[str, ...] = ()
    team: str = ""
    active: bool = False
    out: bool = False
    # It has won a duel of this series.
    trophy: bool = False


def draw_seat(canvas: Canvas, box: Box, player: Person, standing: Standing) -> None:
    def paint(sheet: Canvas, local: Box) -> None:
        lit = standing.active
        fill = theme.mix(theme.PANEL, player.rgb, 0.16 * lit)
        border = player.rgb if lit else theme.mix(theme.PANEL, player.rgb, 0.15 if standing.out else 0.4)
        sheet.panel(local, fill, border, thickness=7 if lit else 4, shadow=True)
        mood = Mood.SULKING if standing.out else Mood.IDLE
        draw_face(sheet, player, Box(0, -6, 72, 72), mood)
        ink = theme.MUTED if standing.out else player.rgb
        name = Box(74, 14, local.w - 86, 46)
        sheet.text(player.name, name, theme.BODY, ink, align="left", shorten=True)
        line = Box(18, local.h - 60, local.w - 34 - 42 * bool(standing.team), 46)
        if standing.team:
            chip = Box.around((line.right + 24, line.center[1]), 40)
            sheet.dot(chip.center, chip.w, theme.CREAM)
            sheet.text(standing.team, chip, theme.SMALL, theme.INK)
        if standing.out:
            sheet.sprite("monsters/knockout", Box.around((38, line.center[1]), 48))
            sheet.text(_("Out"), line._replace(x=68, w=local.w - 82), theme.BODY, theme.BAD, align="left")
        else:
            _paint_hand(sheet, line._replace(w=line.w - 44 * len(standing.marks)), standing.hand)
        if standing.trophy:
            sheet.sprite("ui/trophy", Box(local.w - 34, -8, 42, 42))
        for index, verb in enumerate(standing.marks):
            draw_icon(sheet, verb, Box(line.right - 42 - 44 * index, line.y, 46, 46))

    canvas.sticker(("seat", player.name, player.color, player.character, standing), box, paint)


def _paint_hand(sheet: Canvas, line: Box, hand: tuple[Card | None, ...]) -> None:
    sheet.text(str(len(hand)), line._replace(x=line.x - 6, w=54), theme.BODY + 2)
    few = hand[:MOST_MINIATURES]
    pitch = min(38.0, max(0, line.w - 92) / max(len(few) - 1, 1))
    for index, known in enumerate(few):
        card = Box(line.x + 54 + index * pitch, line.y + 1, 33, 44)
        if known:
            Face.printed(known).draw_portrait(sheet, Box.around(card.center, 42))
        else:
            sheet.panel(card, Back.HAND.value, theme.CREAM, radius=7, thickness=3)
            sheet.dot(card.center, 12, theme.GOLD)
    if not hand:
        sheet.text(
            _("No cards"), line._replace(x=68, w=line.w - 50), theme.SMALL, theme.MUTED, align="left", condense=True
        )


def draw_fight(canvas: Canvas, box: Box, attack: int, defence: int, asleep: int) -> None:
    def paint(sheet: Canvas, local: Box) -> None:
        safe = defence >= attack
        color = theme.GOOD if safe else theme.BAD
        sheet.panel(local, theme.PANEL, color, thickness=6, shadow=True)
        sides = (_("Attack"), attack, theme.BAD), (_("Defence"), defence, theme.GOOD)
        for (label, total, ink), column in zip(sides, local.inset(14).columns(2), strict=True):
            sheet.text(label, column._replace(h=42).inset(7, 0), theme.BODY, ink)
            sheet.text(str(total), Box(column.x + 20, 52, column.w - 40, 104), theme.HUGE)
        sheet.sprite("ui/shield" if safe else "ui/flame", Box.around((local.w / 2, 106), 46))
        draw_bar(sheet, Box(24, 162, local.w - 48, 22), defence / attack if attack else 1, theme.GOOD, theme.DANGER)
        rest = _("Bite asleep: {bite}").format(bite=asleep)
        sheet.text(rest, Box(14, 190, local.w - 28, local.h - 202), theme.SMALL, SLEEPY)

    canvas.sticker(("fight", attack, defence, asleep), box, paint)


def draw_threat(canvas: Canvas, box: Box, asleep: int, biters: int) -> None:
    """Between fights: what the next attacker would wake, and how many attackers are still to come."""

    def paint(sheet: Canvas, local: Box) -> None:
        sheet.panel(local, theme.PANEL, theme.EDGE, thickness=4, shadow=True)
        sheet.text(_("Bite asleep"), Box(14, 14, local.w - 28, 42), theme.BODY, SLEEPY)
        sheet.sprite("ui/zzz", Box.around((local.w / 2 - 66, 108), 80))
        sheet.text(str(asleep), Box(local.w / 2 - 16, 54, 150, 108), theme.HUGE)
        left = ngettext("{count} attacker left in the deck", "{count} attackers left in the deck", biters)
        sheet.text(left.format(count=biters), Box(22, 160, local.w - 44, local.h - 168), theme.SMALL, theme.MUTED)

    canvas.sticker(("threat", asleep, biters), box, paint)


def draw_special(canvas: Canvas, box: Box, card: Card) -> None:
    """What a Special will do, which stays in sight wherever the cursor goes."""

    def paint(sheet: Canvas, local: Box) -> None:
        sheet.panel(local, theme.PANEL, theme.PINK, thickness=6, shadow=True)
        Face.printed(card).draw_portrait(sheet, Box(14, 10, 64, 64))
        sheet.text(_("If it acts:"), Box(84, 16, local.w - 100, 52), theme.BODY, theme.BAD, align="left")
        words = Box(16, 72, local.w - 32, local.h - 82)
        draw_words(sheet, effects_text(card) or _("No effect."), words, theme.BODY + 4, theme.WHITE)

    canvas.sticker(("special", card), box, paint)


def draw_pile(canvas: Canvas, box: Box, label: str, count: int, top: Face | None) -> None:
    def paint(sheet: Canvas, local: Box) -> None:
        card = Box.around(local.center, *SLIM)
        sheet.text(label, Box(-4, -4, local.w + 8, 34), theme.SMALL, theme.CREAM, outline=True)
        if not count:
            sheet.panel(card, theme.PANEL, theme.EDGE, radius=18, thickness=3)
            sheet.sprite("ui/cards", Box.around(card.center, 76), opacity=0.25)
        for depth in reversed(range(1, min(count, DEEPEST_PILE))):
            sheet.panel(card.moved(6 * depth, 3 * depth), theme.CREAM, theme.INK, radius=18, thickness=3)
        if count:
            draw_card(sheet, top or Back.MONSTER, card)
        chip = Box.around((card.center[0], card.bottom + 4), 84, 48)
        sheet.panel(chip, theme.NIGHT, theme.CREAM, radius=24, thickness=3)
        sheet.text(str(count), chip.inset(6, 2))

    canvas.sticker(("pile", label, count, top), box, paint)


def draw_more(canvas: Canvas, box: Box, count: int) -> None:
    canvas.panel(box, theme.KEY, theme.EDGE, radius=18, thickness=4, shadow=True)
    canvas.text(f"+{count}", box.inset(8), theme.LARGE)


def draw_advice(canvas: Canvas, banner: Box, text: str) -> None:
    """Longer words than a banner holds, in its place."""
    box = banner.inset(-4, -6)
    canvas.panel(box, theme.CREAM, theme.GOLD, radius=30, thickness=6, shadow=True)
    canvas.sprite("ui/hint", Box.around((box.x + 58, box.center[1]), 72))
    canvas.text(text, Box(box.x + 104, box.y + 8, box.w - 128, box.h - 16), theme.BODY, theme.INK)


def draw_curtain(canvas: Canvas, box: Box, player: Person) -> None:
    def paint(sheet: Canvas, local: Box) -> None:
        sheet.panel(local, theme.INK, radius=36)
        for index, pleat in enumerate(local.columns(PLEATS, -4)):
            sheet.panel(pleat, theme.mix(VELVET, theme.INK, 0.25 * (index % 2)), theme.INK, radius=36, thickness=4)
        sheet.panel(Box(-6, -4, local.w + 12, 30), theme.GOLD, theme.INK, radius=15, thickness=4)
        for across in (0.07, 0.93):
            draw_face(sheet, player, Box.around(local.at(across, 0.52), 140))
        line = _("Pass the screen to {name}").format(name=short(player.name))
        sheet.text(line, Box.around(local.at(0.5, 0.42), local.w * 0.74, 90), theme.HEADING, outline=True)
        aside = Box.around(local.at(0.5, 0.72), local.w * 0.74, 56)
        sheet.text(_("Everyone else, look away!"), aside, theme.LARGE, theme.GOLD, outline=True)

    canvas.sticker(("curtain", player.name, player.color, player.character), box, paint)
