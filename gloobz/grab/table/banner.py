"""The line at the top of the table, with the face or the picture of what it is about."""

from typing import NamedTuple

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.collage import Piece, piece
from gloobz.engine.geometry import Box
from gloobz.engine.motion import LONG_AGO
from gloobz.engine.widgets import POP_MS, draw_banner
from gloobz.session.characters import Mood
from gloobz.session.party import Person
from gloobz.ui.faces import draw_face


class Banner(NamedTuple):
    text: str
    color: theme.Color = theme.VIOLET
    who: Person | None = None
    mood: Mood = Mood.IDLE
    art: str = ""

    def piece(self, box: Box, age: float = -LONG_AGO) -> Piece:
        return piece(_draw, box, self, min(age, POP_MS), spill=24)


def _draw(canvas: Canvas, box: Box, banner: Banner, age: float) -> None:
    side = box.h
    room = box.inset(side * 0.75, 0) if banner.who or banner.art else box
    pill = draw_banner(canvas, banner.text, room, banner.color, age)
    if banner.who:
        draw_face(canvas, banner.who, Box.around((pill.x - side * 0.2, box.center[1]), side * 1.16), banner.mood)
    if banner.art:
        canvas.sprite(banner.art, Box.around((pill.right + side * 0.14, box.center[1]), side))
