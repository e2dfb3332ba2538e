"""One player, large, where the card will be: as they are introduced, or as a bot makes up its mind."""

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas, Fleeting
from gloobz.engine.collage import Piece, piece
from gloobz.engine.geometry import Box
from gloobz.engine.motion import OVERSHOOT, lerp, progress
from gloobz.engine.widgets import POP_MS
from gloobz.session.characters import Mood
from gloobz.session.party import Person
from gloobz.ui.faces import draw_face

# Of the card's side.
FACE = 0.72


def spotlight(card: Box, person: Person, age: float) -> list[Piece]:
    zoom = lerp(0.6, 1, progress(age, POP_MS, OVERSHOOT))
    return [
        piece(_draw_face, Box.around(card.at(0.5, 0.4), card.w * FACE), person, zoom, spill=10),
        piece(_draw_name, Box.around(card.at(0.5, 0.86), card.w, card.h * 0.17), person),
    ]


def _draw_face(canvas: Canvas, box: Box, person: Person, zoom: float) -> None:
    draw_face(canvas, person, box, Mood.GLOATING, zoom=Fleeting(zoom, zoom))


def _draw_name(canvas: Canvas, box: Box, person: Person) -> None:
    pill = Box.around(box.center, min(box.w, canvas.text_width(person.name, theme.LARGE) + 70), box.h)
    canvas.panel(pill, person.rgb, theme.INK, radius=box.h / 2, thickness=6, shadow=True)
    canvas.text(person.name, pill.inset(26, 8), theme.LARGE, theme.INK, shorten=True)
