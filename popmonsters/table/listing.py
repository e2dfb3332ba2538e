"""The Monster deck as far as it is known: the list of what remains, and the cards that were peeked at."""

from collections import Counter

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.language import _
from popmonsters.cards import Card, Kind
from popmonsters.table.faces import SLIM, STYLES, Face, draw_badge, draw_icon, draw_name
from popmonsters.table.verbs import icon_of
from popmonsters.view import View

LINES = 7
MOST_COLUMNS = 3
HEADING_HEIGHT = 58
MOST_PEEKED = 3
ORDER = (Kind.BITE, Kind.ZZZ, Kind.SPECIAL)


def pages_of(view: View) -> list[list[tuple[Card, int]]]:
    """Each card that remains and how many of it, the fiercest first."""
    counts = Counter(view.cards[card] for card in view.deck)
    cards = sorted(counts.items(), key=lambda line: (ORDER.index(line[0].kind), -line[0].bite, line[0].name))
    size = LINES * MOST_COLUMNS
    return [cards[first : first + size] for first in range(0, max(len(cards), 1), size)]


def draw_remaining(canvas: Canvas, view: View, box: Box, leaf: int) -> None:
    pages = pages_of(view)
    page = leaf % len(pages)
    lines = tuple((Face.printed(card), count) for card, count in pages[page])

    def paint(sheet: Canvas, local: Box) -> None:
        sheet.panel(local, theme.PANEL, theme.GOLD, radius=30, thickness=5, shadow=True)
        heading = Box(24, 8, local.w - 48, HEADING_HEIGHT - 10)
        sheet.text(_("Still in the deck"), heading, theme.BODY + 4, theme.GOLD)
        if len(pages) > 1:
            sheet.text(_("{number} of {count}").format(number=page + 1, count=len(pages)), heading, align="right")
        body = Box(14, HEADING_HEIGHT, local.w - 28, local.h - HEADING_HEIGHT - 14)
        columns = body.columns(2 if len(lines) <= 2 * LINES else MOST_COLUMNS, 8)
        boxes = [line for column in columns for line in column.rows(LINES, 4)]
        for (face, count), line in zip(lines, boxes, strict=False):
            _paint_line(sheet, face, count, line, roomy=len(columns) < MOST_COLUMNS)

    canvas.sticker(("remaining", lines, page, len(pages)), box, paint)


def draw_peeked(canvas: Canvas, view: View, deck: Box) -> None:
    """Laid over the deck, the next card first."""
    faces = tuple(Face.printed(view.cards[card]) for card in view.top[:MOST_PEEKED])

    def paint(sheet: Canvas, local: Box) -> None:
        for face, line in zip(faces, local.rows(MOST_PEEKED, 2), strict=False):
            sheet.panel(line, STYLES[face.kind].sky, theme.INK, radius=14, thickness=3)
            face.draw_portrait(sheet, Box(line.right - line.h - 8, line.y, line.h, line.h))
            paint_mark(sheet, face, Box(line.x + 6, line.y, line.h, line.h))

    box = Box.around(deck.center, *SLIM)
    canvas.sticker(("peeked", faces), box._replace(h=box.h - 16), paint)
    canvas.sprite(icon_of("peek"), Box.around(box.at(1.1, 0.14), 56))


def _paint_line(sheet: Canvas, face: Face, count: int, line: Box, *, roomy: bool) -> None:
    sheet.panel(line, STYLES[face.kind].sky, radius=14)
    square = Box(line.x + 2, line.y, line.h, line.h)
    paint_mark(sheet, face, square)
    left, right = square.right + 4, line.right - 4
    if roomy:
        face.draw_portrait(sheet, square.moved(line.h, 0))
        left += line.h
    name = face.card.name if count == 1 else f"{count} × {face.card.name}"
    if face.shows_bite and face.card.effects and sheet.text_width(name, theme.SMALL) < right - left:
        right -= 42
        draw_icon(sheet, face.card.effects[0].verb, Box.around((right + 22, line.center[1]), 42))
    draw_name(sheet, name, Box(left, line.y, right - left, line.h), theme.SMALL + 2 * roomy, theme.INK, "left")


def paint_mark(sheet: Canvas, face: Face, box: Box) -> None:
    if face.shows_bite:
        draw_badge(sheet, face, box)
    elif face.card.effects:
        draw_icon(sheet, face.card.effects[0].verb, box.inset(4))
