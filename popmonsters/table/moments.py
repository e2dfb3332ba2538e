"""What takes the whole table, over a veil: a peek, a knockout, the showdown and the win."""

from collections.abc import Sequence

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas, Fleeting
from gloobz.engine.geometry import STAGE, Box
from gloobz.engine.motion import IN, OVERSHOOT, bump, progress
from gloobz.engine.theme import Color
from gloobz.engine.widgets import draw_banner, draw_emblem
from gloobz.language import _, ngettext
from gloobz.session.party import Person
from popmonsters.table.beats import COUNT_MS, MOST_COUNTED
from popmonsters.table.faces import SLIM, Back, Face, draw_card
from popmonsters.table.layout import held, spread
from popmonsters.table.verbs import icon_of
from popmonsters.view import View

FIGURE = Box.around((STAGE.w / 2, 420), 400)
FLOOR = FIGURE.at(0.5, 1)
PLATE = Box.around((STAGE.w / 2, 770), 1180, 240)
PEEKED = Box.around(STAGE.center, 1500, 340)
HAND_ROW = (1700, 200)
POP_MS = 400
FALL_MS = 420
TURN_MS = 160


def draw_peek(canvas: Canvas, faces: Sequence[Face], age: float) -> None:
    boxes = spread(len(faces), PEEKED)
    canvas.sprite(icon_of("peek"), Box.around(PEEKED.at(0.5, -0.36), 150))
    line = ngettext("This card comes next", "These cards come next, from left to right", len(faces))
    draw_banner(canvas, line, Box.around(PEEKED.at(0.5, 1.24), 1100, 84), theme.KEY)
    for index, (face, box) in enumerate(zip(faces, boxes, strict=False)):
        _draw_turning(canvas, Back.MONSTER, face, box, age - (1 + min(index, 4)) * TURN_MS)


def draw_showdown(canvas: Canvas, view: View, players: Sequence[Person], age: float) -> None:
    """The hands turn up a card at a time, all in step, so that the longest is the last to end."""
    width = min(HAND_ROW[0], 480 + max(view.hand_sizes) * (SLIM[0] + 12))
    area = Box.around((STAGE.w / 2, 560), width, len(view.standing) * (HAND_ROW[1] + 16) - 16)
    pace = COUNT_MS * min(1, MOST_COUNTED / max(*view.hand_sizes, 1))
    for seat, row in zip(view.standing, area.rows(len(view.standing), 16), strict=True):
        faces = [Face.printed(view.cards[card]) if card >= 0 else Back.HAND for card in held(view, seat)]
        ages = [age - POP_MS - index * pace for index in range(len(faces))]
        counted = [face for face, turned in zip(faces, ages, strict=True) if turned > 0]
        _draw_count(canvas, row._replace(w=440), players[seat], counted)
        step = min(SLIM[0] + 12, (row.w - 480 - SLIM[0]) / max(len(faces) - 1, 1))
        for index, (face, turned) in enumerate(zip(faces, ages, strict=True)):
            _draw_turning(canvas, Back.HAND, face, Box(row.x + 480 + index * step, row.y + 14, *SLIM), turned)


def draw_fall(canvas: Canvas, player: Person, heading: str, line: str, age: float) -> None:
    drop = -500 * (1 - progress(age, FALL_MS, IN)) - 50 * bump(age - FALL_MS, 280)
    canvas.sprite("monsters/knockout", FIGURE.moved(0, drop))
    if age > FALL_MS:
        _draw_plate(canvas, heading, line, theme.BAD)


def draw_victory(canvas: Canvas, winners: Sequence[Person], heading: str, line: str, age: float) -> None:
    zoom = progress(age, POP_MS, OVERSHOOT)
    canvas.sprite("ui/crown", FIGURE, zoom=Fleeting(zoom, zoom))
    _draw_plate(canvas, heading, line, winners[0].rgb)


def _draw_plate(canvas: Canvas, heading: str, line: str, color: Color) -> None:
    canvas.panel(PLATE, theme.PANEL, color, radius=48, thickness=7, shadow=True)
    canvas.text(heading, Box(PLATE.x + 30, PLATE.y + 16, PLATE.w - 60, 126), theme.HUGE, theme.GOLD, shorten=True)
    canvas.text(line, Box(PLATE.x + 30, PLATE.y + 140, PLATE.w - 60, 84), theme.LARGE - 6)


def _draw_count(canvas: Canvas, box: Box, player: Person, counted: Sequence[Face | Back]) -> None:
    bite = sum(face.bite for face in counted if isinstance(face, Face))
    canvas.panel(box, theme.PANEL, player.rgb, radius=36, thickness=6)
    draw_emblem(canvas, player.color, Box(box.x + 24, box.y + 22, 52, 52))
    canvas.text(
        player.name, Box(box.x + 90, box.y + 18, box.w - 110, 60), theme.LARGE, player.rgb, align="left", shorten=True
    )
    cards = ngettext("{count} card", "{count} cards", len(counted)).format(count=len(counted))
    canvas.text(cards, Box(box.x + 20, box.y + 74, box.w - 40, 76), theme.HEADING)
    canvas.text(
        _("Bite {bite}").format(bite=bite), Box(box.x + 20, box.y + 148, box.w - 40, 40), theme.BODY, theme.MUTED
    )


def _draw_turning(canvas: Canvas, back: Back, face: Face | Back, box: Box, age: float) -> None:
    """A card that is edge on at age 0."""
    draw_card(canvas, face if age > 0 else back, box, zoom=Fleeting(min(1.0, abs(age) * 2 / TURN_MS), 1.0))
