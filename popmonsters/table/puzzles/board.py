"""The Monster board with every card face up: the rival's hand and the deck are listed at its side."""

from collections.abc import Sequence
from functools import partial

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box, Point
from gloobz.engine.input.events import Nav
from gloobz.engine.maps.table_map import TableMap
from gloobz.language import _
from gloobz.rules.events import Event
from gloobz.session.party import Person
from gloobz.ui.app import App
from gloobz.ui.faces import character_of
from popmonsters.cards import DECK_KINDS
from popmonsters.events import End
from popmonsters.puzzles.puzzle import RIVAL, revealers
from popmonsters.table.board import MonstersBoard
from popmonsters.table.cursor import Cursor
from popmonsters.table.faces import STYLES, Face
from popmonsters.table.layout import Layout, Sketch, Spot, Stop
from popmonsters.table.listing import paint_mark
from popmonsters.table.verbs import headline, label_of
from popmonsters.view import View

HEADING_HEIGHT = 50
LINE_HEIGHT = 56
RIM = 8
GAP = 12


class PuzzleLayout(Layout):
    """The lists fill the column below the seats: the rival's hand from its top, and the deck from its foot."""

    def __init__(self, table: TableMap, seats: int) -> None:
        super().__init__(table, seats)
        # The seat that is set to reveal each card of the deck.
        self.revealers: dict[int, int] = {}

    def arrange(self, view: View, sketch: Sketch, latest: int | None) -> None:
        super().arrange(view, sketch, latest)
        # They follow the draft, and stand still while a turn is being shown.
        if sketch.preview:
            self.revealers = dict(zip(view.top, revealers(view.drafted(sketch.plays)), strict=True))
        log, top = self.boxes["log"], self.seats[RIVAL].bottom + GAP
        hand, frame = view.known[RIVAL], HEADING_HEIGHT + RIM
        pitch = min(LINE_HEIGHT, (log.bottom - top - 2 * frame - GAP) / max(len(hand) + len(view.top), 1))
        hand_height, deck_height = (frame + pitch * len(cards) for cards in (hand, view.top))
        self.hand_list = Box(log.x, top, log.w, hand_height)
        self.deck_list = Box(log.x, log.bottom - deck_height, log.w, deck_height)
        self.listed = {
            card: Box(box.x + RIM, box.y + HEADING_HEIGHT + index * pitch, box.w - 2 * RIM, pitch - 4)
            for box, cards in ((self.hand_list, hand), (self.deck_list, view.top))
            for index, card in enumerate(cards)
        }


class PuzzleBoard(MonstersBoard):
    layout_type = PuzzleLayout

    def __init__(self, app: App, view: View, history: Sequence[Event], players: list[Person], table: TableMap) -> None:
        super().__init__(app, view, history, players, table)
        self._tabletop.draw_lists = partial(_draw_lists, players)
        # Whether the goal turns on who holds the most cards.
        self.counts_hands = False

    def telling(self, event: Event, view: View) -> list[tuple[Event, View]]:
        """A known card needs no suspense, and the duel's winner may not be the puzzle's."""
        if isinstance(event, End):
            return super().telling(event, view)[:-1] if self.counts_hands else []
        return [(event, view)]


class PuzzleCursor(Cursor):
    """The lists are a column to the left of every row."""

    def roam(self, view: View) -> Cursor:
        super().roam(view)
        rows = ([stop for stop in row if stop.spot not in (Spot.SEAT, Spot.DECK, Spot.LOG)] for row in self._rows)
        self._rows = [row for row in rows if row]
        return self

    def step(self, stop: Stop | None, nav: Nav) -> Stop | None:
        column = self._column
        if stop is None or not column:
            return super().step(stop, nav)
        height = self._box(stop).center[1]
        if stop in column and nav in (Nav.UP, Nav.DOWN):
            return column[(column.index(stop) + (1 if nav is Nav.DOWN else -1)) % len(column)]
        if stop in column:
            ends = [row[0 if nav is Nav.RIGHT else -1] for row in self._rows]
        elif nav is Nav.LEFT and any(stop == row[0] for row in self._rows):
            ends = column
        else:
            return super().step(stop, nav)
        return min(ends, key=lambda end: abs(self._box(end).center[1] - height))

    def at(self, point: Point) -> Stop | None:
        return next((stop for stop in self._column if self._box(stop).holds(point)), None) or super().at(point)

    @property
    def _column(self) -> list[Stop]:
        return [Stop(Spot.LISTED, card) for card in self._layout.listed]


def _draw_lists(players: Sequence[Person], canvas: Canvas, view: View, layout: Layout) -> None:
    assert isinstance(layout, PuzzleLayout)
    lists = (layout.hand_list, _("Rival's cards"), view.known[RIVAL]), (layout.deck_list, _("Coming up"), view.top)
    for box, heading, cards in lists:
        if cards:
            canvas.panel(box, theme.PANEL, theme.KEY, radius=22, thickness=4, shadow=True)
            canvas.text(heading, Box(box.x + 12, box.y + 4, box.w - 24, 42), theme.SMALL, theme.CREAM, condense=True)
    for card, box in layout.listed.items():
        face = Face.printed(view.cards[card])
        who = players[layout.revealers[card]] if card in layout.revealers else None
        looks = who and (who.character, who.color)
        canvas.sticker(("listed", face, looks), box, partial(_paint_line, face, who))


def _paint_line(face: Face, who: Person | None, sheet: Canvas, line: Box) -> None:
    square = Box(0, 0, line.h, line.h)
    if who:
        sheet.panel(square._replace(w=2 * line.h), who.rgb, radius=14)
        sheet.sprite(character_of(who).art(), square.inset(2).moved(3, 0))
        square = square.moved(line.h + 8, 0)
    sheet.panel(Box(square.x, 0, line.w - square.x, line.h), STYLES[face.kind].sky, radius=14)
    paint_mark(sheet, face, square)
    if not who:
        square = square.moved(line.h - 4, 0)
        face.draw_portrait(sheet, square)
    acts = face.kind in DECK_KINDS and face.card.effects
    label = label_of(headline(face.card)) if acts else face.label
    words = Box(square.right + 4, 0, line.w - square.right - 10, line.h)
    sheet.text(label, words, theme.SMALL, theme.INK, align="left", condense=True)
