"""Where each card lies, and the places that the cursor can stop at."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

from gloobz.engine.geometry import Box
from gloobz.engine.maps.table_map import TableMap
from gloobz.engine.motion import between
from gloobz.ui.board import seat_spot, spot
from popmonsters.cards import MOST_CARDS, Kind
from popmonsters.events import Play
from popmonsters.state import Ids, Monster
from popmonsters.table.faces import FULL, GRAND, SLIM, TILE, TOKEN, Face
from popmonsters.view import Preview, View

SPOTS = (
    "banner",
    "prompt",
    "deck",
    "discard",
    "monsters",
    "played",
    "buttons",
    "hand",
    "fight",
    "log",
    "reader",
)
ROWS = ("monsters", "played", "hand")
WIDEST_GAP = 18
TIGHTEST_GAP = -8
LINE_GAP = 8
FAN_DEGREES = 3
FAN_DROP = 10
FOCUS_LIFT = 12
STAGE_SIZE = (1000, 500)


class Spot(Enum):
    CARD = auto()
    # A place in the hand, which a card keeps while it is drafted.
    SLOT = auto()
    # A card in one of a puzzle's lists.
    LISTED = auto()
    DECK = auto()
    DISCARD = auto()
    LOG = auto()
    SEAT = auto()
    BUTTON = auto()


class Stop(NamedTuple):
    spot: Spot
    number: int = 0


class Place(NamedTuple):
    """With no face the card shows its back. A `stowed` card is seen only on its way there."""

    box: Box
    face: Face | None = None
    tilt: float = 0
    stowed: bool = False


@dataclass
class Sketch:
    """What the scene adds to the position: the cursor, plays not yet made, and a series' score."""

    focus: Stop | None = None
    # How far the reader has leafed into the discard pile or the log.
    leaf: int = 0
    plays: tuple[Play, ...] = ()
    preview: Preview | None = None
    unplayable: frozenset[int] = field(default_factory=frozenset)
    # In a best of three, each seat's wins before this duel and, once it is over, with it.
    wins: tuple[int, ...] = ()
    final_wins: tuple[int, ...] = ()


def spread(count: int, box: Box) -> list[Box]:
    """Boxes for cards, as large as the room allows. Fewer than `count` if even tiles don't fit."""
    for w, h in (GRAND, FULL, SLIM, TILE):
        tightest = TIGHTEST_GAP if h == FULL[1] else LINE_GAP
        most_across = int((box.w + tightest) // (w + tightest))
        most_down = int((box.h + LINE_GAP) // (h + LINE_GAP))
        if count <= most_across * most_down:
            break
    most_across = max(2, most_across)
    count = min(count, most_across * max(1, most_down))
    down = max(1, math.ceil(count / most_across))
    across = math.ceil(count / down)
    step = w + min(WIDEST_GAP, (box.w - across * w) / max(across - 1, 1))
    boxes = []
    for index in range(count):
        line, place = divmod(index, across)
        x = step * (place - (min(across, count - line * across) - 1) / 2)
        boxes.append(Box.around(box.center, w, h).moved(x, (h + LINE_GAP) * (line - (down - 1) / 2)))
    return boxes


def held(view: View, seat: int, drafted: Iterable[int] = ()) -> Ids:
    """A hand as far as it is known. The other cards are backs, whose ids are below 0 and mean nothing."""
    known = view.known[seat]
    hidden = view.hand_sizes[seat] - len({*known, *drafted})
    return (*known, *(-1 - seat * MOST_CARDS - number for number in range(hidden)))


class Layout:
    def __init__(self, table: TableMap, seats: int) -> None:
        self.boxes = {name: spot(table, name) for name in SPOTS}
        self.seats = [seat_spot(table, seat, seats) for seat in range(seats)]
        # The middle of the table, where a card is revealed and the deck is listed.
        self.stage = Box.around(between(self.boxes["monsters"].center, self.boxes["played"].center, 0.5), *STAGE_SIZE)
        self.places: dict[int, Place] = {}
        self.slots: dict[int, Place] = {}
        self.listed: dict[int, Box] = {}
        # Per row: all its cards in order, and if they overflow, the next one out of sight, and a
        # box and count for the marker that stands for the rest.
        self.rows: dict[str, Ids] = dict.fromkeys(ROWS, ())
        self.more: dict[str, tuple[Stop, Box, int]] = {}
        # Goes up whenever the position or the sketch may have changed.
        self.revision = 0
        self._firsts: dict[str, int] = {}
        self._wanted: int | None = None
        # By seat: its hand when last on show, and the cards in it that are no longer new.
        self._seen: dict[int, Ids] = {}
        self._familiar: dict[int, Ids] = {}

    def arrange(self, view: View, sketch: Sketch, latest: int | None) -> None:
        """Place every card in play. A crowded row turns to the card in focus, or else to the `latest`."""
        self.revision += 1
        focus = sketch.focus
        self._wanted = focus.number if focus and focus.spot in (Spot.CARD, Spot.SLOT) else latest
        deck, discard = (Box.around(self.boxes[name].center, *SLIM) for name in ("deck", "discard"))
        self.places = dict.fromkeys(view.deck, Place(deck, stowed=True))
        for card in view.discard:
            self.places[card] = Place(discard, Face.printed(view.cards[card]), stowed=True)
        drafted = {play.card: play.use for play in sketch.plays}
        holder = view.active if view.seat is None else view.seat
        hands = [held(view, seat, drafted if seat == view.active else ()) for seat in range(len(self.seats))]
        for seat, hand in enumerate(hands):
            self.places |= dict.fromkeys(() if seat == holder else hand, self.at_seat(seat))
        self._arrange_hand(view, hands[holder], sketch.focus)
        played, top, bottom = (*view.played, *drafted), self.boxes["monsters"], self.boxes["played"]
        # Until a card is played, the Monsters have the room of both rows.
        stacked = (top.x, top.w) == (bottom.x, bottom.w) and top.y < bottom.y
        room = top._replace(h=bottom.bottom - top.y) if stacked and not played else top
        for card, (box, stowed) in self._row("played", played, bottom).items():
            face = Face.printed(view.cards[card], (view.uses | drafted).get(card))
            self._put(card, Place(box, face, card % 3 - 1, stowed))
        self._arrange_monsters(view, sketch.preview, room)

    def familiarise(self, seat: int) -> None:
        if seat in self._seen:
            self._familiar[seat] = self._seen[seat]

    def at_seat(self, seat: int) -> Place:
        return Place(Box.around(self.seats[seat].center, *TOKEN), stowed=True)

    def box_of(self, stop: Stop) -> Box:
        """Where any stop but a button is."""
        if stop.spot is Spot.SEAT:
            return self.seats[stop.number]
        if stop.spot is Spot.LISTED:
            return self.listed[stop.number]
        if stop.spot in (Spot.CARD, Spot.SLOT):
            return (self.places if stop.spot is Spot.CARD else self.slots)[stop.number].box
        return self.boxes[stop.spot.name.lower()]

    def _put(self, card: int, place: Place) -> None:
        """Cards are drawn in the order that they were put."""
        self.places.pop(card, None)
        self.places[card] = place

    def _arrange_hand(self, view: View, hand: Ids, focus: Stop | None) -> None:
        self.slots, familiar = {}, hand
        if view.seat is not None:
            self._seen[view.seat] = view.hand
            familiar = self._familiar.setdefault(view.seat, view.hand)
        for index, (card, (box, stowed)) in enumerate(self._row("hand", hand, self.boxes["hand"]).items()):
            side = 0.0 if box.h == TILE[1] else (2 * index + 1 - len(hand)) / max(len(hand) - 1, 4)
            lift = FOCUS_LIFT * (focus == Stop(Spot.SLOT, card) and box.h > TILE[1])
            face = Face.printed(view.cards[card])._replace(new=card not in familiar) if card >= 0 else None
            box = box.moved(0, FAN_DROP * side * side - lift)
            self.slots[card] = Place(box, face, round(-FAN_DEGREES * side, 1), stowed)
            self._put(card, self.slots[card])

    def _arrange_monsters(self, view: View, preview: Preview | None, room: Box) -> None:
        """One that a draft would discard keeps its place, so that targets don't shift under the cursor."""
        monsters: dict[int, Monster] = {monster.card: monster for monster in view.monsters}
        drafted = {monster.card: monster for monster in preview.monsters} if preview else {}
        cards = (*monsters, *(() if view.special is None else (view.special,)))
        row: list[int] = []
        for card, (box, stowed) in self._row("monsters", cards, room).items():
            face, monster = Face.printed(view.cards[card]), drafted.get(card) or monsters.get(card)
            if monster:
                face = face._replace(kind=Kind.BITE if monster.awake else Kind.ZZZ, bite=monster.bite)
            self._put(card, Place(box, face, stowed=stowed))
            attached = monsters[card].attached if monster else ()
            for index, other in enumerate(attached):
                token = Box(box.right - TOKEN[0] + 4, box.y - 6 + min(index, 2) * 24, *TOKEN)
                self._put(other, Place(token, Face.printed(view.cards[other]), stowed=stowed))
            row += (card, *(() if stowed else attached))
        self.rows["monsters"] = tuple(row)

    def _row(self, name: str, cards: Sequence[int], room: Box) -> dict[int, tuple[Box, bool]]:
        """Each card's box, and whether it is on another page."""
        self.rows[name] = tuple(cards)
        self.more.pop(name, None)
        boxes = spread(len(cards), room)
        if len(boxes) == len(cards):
            return {card: (box, False) for card, box in zip(cards, boxes, strict=True)}
        *boxes, marker = boxes
        first = self._firsts.get(name, 0)
        if self._wanted in cards and not 0 <= (index := cards.index(self._wanted)) - first < len(boxes):
            first = index // len(boxes) * len(boxes)
        self._firsts[name] = first = min(first, len(cards) - len(boxes))
        page = dict(zip(cards[first:], boxes, strict=False))
        following = cards[(first + len(page)) % len(cards)]
        self.more[name] = (
            Stop(Spot.SLOT if name == "hand" else Spot.CARD, following),
            marker,
            len(cards) - len(page),
        )
        return {card: (page.get(card, marker), card not in page) for card in cards}
