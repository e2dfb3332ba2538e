"""The instant replay of a photo finish or a winning grab: close up, and in slow motion."""

from collections.abc import Iterator
from dataclasses import dataclass

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.collage import Piece, piece
from gloobz.engine.geometry import Box
from gloobz.engine.motion import OUT, progress
from gloobz.engine.theme import Color
from gloobz.grab.cards import Figurine
from gloobz.grab.pacing import CLOSE_UP_MS
from gloobz.grab.race import PHOTO_FINISH_MS
from gloobz.grab.table.card_face import Face, draw_card
from gloobz.grab.table.check import figurine_art
from gloobz.language import _
from gloobz.session.characters import Mood
from gloobz.session.party import Person
from gloobz.ui.faces import draw_face

# Between the seats, the banner and the prompt of the usual table.
SHOT = Box(400, 130, 1120, 860)
TOUCH_MS = CLOSE_UP_MS * 0.5
PRIZE = 330
HAND = 260
FACE = 220
CARD = 220
# How far a hand travels, and how far short the loser's stops in the closest and the widest finish.
TRAVEL = 190
NEAREST, FURTHEST = 24, 130
EDGE = 58
HOLES = 14


@dataclass(frozen=True)
class Reach:
    person: Person
    ms: float
    # −1 from the left, 1 from the right.
    side: int


@dataclass(frozen=True)
class CloseUp:
    """It takes the table's place, and shows the card in small."""

    face: Face
    telling: frozenset[str] | None
    figurine: Figurine
    winner: Reach
    loser: Reach | None
    caption: str
    since: float
    lasts: float

    def pieces(self, age: float) -> Iterator[Piece]:
        box, touched = SHOT, age >= TOUCH_MS
        prize = Box.around(box.at(0.5, 0.58), PRIZE)
        yield piece(_draw_film, box)
        if touched:
            yield piece(_draw_rays, prize.inset(-100), self.winner.person.rgb, spill=2)
        yield piece(draw_card, Box.around((box.center[0], box.y + 76 + CARD / 2), CARD), self.face, self.telling)
        yield piece(_draw_prize, prize, figurine_art(self.figurine, "happy" if touched else ""), spill=2)
        for reach in (self.loser, self.winner):
            if reach:
                yield from self._rival(reach, prize, age)
        if touched:
            yield piece(_draw_caption, Box(box.x + 40, box.bottom - 160, box.w - 80, 96), self.caption)

    def _rival(self, reach: Reach, prize: Box, age: float) -> Iterator[Piece]:
        box, won, touched = SHOT, reach is self.winner, age >= TOUCH_MS
        behind = min((reach.ms - self.winner.ms) / PHOTO_FINISH_MS, 1)
        gap = 0 if won else NEAREST + (FURTHEST - NEAREST) * behind
        gap += TRAVEL * (1 - progress(age, TOUCH_MS, OUT))
        # The fingertips of an open hand just touch the figurine, and a closed one has hold of it.
        palm = PRIZE * 0.36 + HAND * (0.2 if won and touched else 0.48) + gap
        lane = Box(box.center[0] if reach.side > 0 else box.x, prize.center[1] - 100, box.w / 2, 230)
        yield piece(_draw_arm, lane, round(palm), reach.side, reach.person.rgb, won and touched, spill=0)

        face = Box.around((box.center[0] + reach.side * box.w * 0.32, box.y + 66 + FACE / 2), FACE)
        mood = Mood.GRABBING if not touched else Mood.GLOATING if won else Mood.SULKING
        yield piece(_draw_rival, face, reach.person, mood, spill=2)
        if touched:
            time = _("{ms} ms").format(ms=round(reach.ms))
            yield piece(_draw_time, Box.around((face.center[0], face.bottom + 42), 280, 70), time, won)


def _draw_film(canvas: Canvas, box: Box) -> None:
    for y in (box.y, box.bottom - EDGE):
        canvas.sticker("film", Box(box.x, y, box.w, EDGE), _paint_edge)
    canvas.panel(box.inset(0, EDGE - 2), theme.KEY, radius=0)


def _paint_edge(sheet: Canvas, box: Box) -> None:
    sheet.panel(box, theme.NIGHT, radius=6)
    for place in box.inset(20, 0).columns(HOLES):
        sheet.panel(Box.around(place.center, 40, 24), theme.CREAM, radius=6)


def _draw_rays(canvas: Canvas, box: Box, color: Color) -> None:
    canvas.sprite("ui/rays", box, tint=color)


def _draw_prize(canvas: Canvas, box: Box, art: str) -> None:
    canvas.sprite(art, box)


def _draw_arm(canvas: Canvas, lane: Box, palm: float, side: int, color: Color, closed: bool) -> None:
    """`palm` is the hand's distance from the middle of the picture."""
    art = f"gloobz/hand-{'closed' if closed else 'open'}"
    hand = Box.around((lane.x + palm if side > 0 else lane.right - palm, lane.center[1]), HAND)

    def paint(sheet: Canvas, local: Box) -> None:
        sheet.sprite(art, local, tint=color, angle=180 if side > 0 else 0)

    with canvas.within(lane):
        sleeve = Box.around((hand.center[0] + side * (HAND * 0.4 + lane.w / 2), hand.center[1]), lane.w, HAND * 0.34)
        canvas.panel(sleeve, theme.INK, radius=0)
        canvas.panel(sleeve.inset(0, HAND * 0.04), color, radius=0)
        canvas.sticker((art, color, side), hand, paint)


def _draw_rival(canvas: Canvas, box: Box, person: Person, mood: Mood) -> None:
    draw_face(canvas, person, box, mood)


def _draw_time(canvas: Canvas, box: Box, time: str, won: bool) -> None:
    canvas.panel(box, theme.GOLD if won else theme.NIGHT, theme.INK, radius=box.h / 2)
    canvas.text(time, box.inset(20, 6), theme.LARGE, theme.INK if won else theme.WHITE)


def _draw_caption(canvas: Canvas, box: Box, caption: str) -> None:
    canvas.text(caption, box, theme.LARGE, outline=True)
