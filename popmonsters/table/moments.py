"""What takes the whole table, over a veil: a peek, a knockout, the showdown and the win."""

from collections.abc import Sequence

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas, Fleeting
from gloobz.engine.geometry import STAGE, Box
from gloobz.engine.motion import IN, OVERSHOOT, bump, progress
from gloobz.engine.theme import Color
from gloobz.engine.widgets import draw_banner
from gloobz.language import _, ngettext
from gloobz.session.characters import Mood
from gloobz.session.party import Person
from gloobz.ui.faces import character_of, draw_face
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
    canvas.sprite(character_of(player).art(Mood.SULKING), FIGURE.moved(0, drop))
    if age > FALL_MS:
        canvas.sprite("monsters/knockout", Box.around(FIGURE.at(0.9, 0.1), 190))
        _draw_plate(canvas, heading, line, theme.BAD)


def draw_victory(canvas: Canvas, winners: Sequence[Person], heading: str, line: str, age: float) -> None:
    zoom = progress(age, POP_MS, OVERSHOOT)
    for index, winner in enumerate(winners):
        place = FIGURE.moved(0.8 * FIGURE.w * (index - (len(winners) - 1) / 2), 0)
        canvas.sprite(character_of(winner).art(Mood.WINNING), place, zoom=Fleeting(zoom, zoom))
    _draw_plate(canvas, heading, line, winners[0].rgb)


def draw_series(canvas: Canvas, players: Sequence[Person], wins: Sequence[int]) -> None:
    """The score of a best of three."""
    strip = Box.around((STAGE.w / 2, PLATE.bottom + 62), 440 + 190 * len(players), 96)
    canvas.panel(strip, theme.PANEL, theme.GOLD, radius=48)
    canvas.text(_("Best of three"), Box(strip.x + 30, strip.y, 380, strip.h), theme.LARGE, theme.GOLD)
    for index, (player, count) in enumerate(zip(players, wins, strict=True)):
        face = Box(strip.x + 430 + 190 * index, strip.y + 4, 84, 84)
        draw_face(canvas, player, face)
        canvas.text(str(count), face.moved(84, 2), theme.HEADING)


def _draw_plate(canvas: Canvas, heading: str, line: str, color: Color) -> None:
    canvas.panel(PLATE, theme.PANEL, color, radius=48, thickness=7, shadow=True)
    canvas.text(heading, Box(PLATE.x + 30, PLATE.y + 16, PLATE.w - 60, 126), theme.HUGE, theme.GOLD, shorten=True)
    canvas.text(line, Box(PLATE.x + 30, PLATE.y + 140, PLATE.w - 60, 84), theme.LARGE - 6)


def _draw_count(canvas: Canvas, box: Box, player: Person, counted: Sequence[Face | Back]) -> None:
    bite = sum(face.bite for face in counted if isinstance(face, Face))
    canvas.panel(box, theme.PANEL, player.rgb, radius=36, thickness=6)
    draw_face(canvas, player, Box(box.x + 12, box.y + 8, 72, 72))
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
