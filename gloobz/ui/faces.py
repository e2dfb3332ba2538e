"""A person's face: their character, in a mood and their hat, on their seat's colour."""

from typing import NamedTuple

from gloobz.engine import theme
from gloobz.engine.canvas import UNSCALED, Canvas
from gloobz.engine.geometry import Box, Point
from gloobz.session.characters import Character, Mood, character_for, characters
from gloobz.session.hats import HATS, SLOT
from gloobz.session.party import Party, Person
from gloobz.storage.entries import name_key
from gloobz.ui.app import App

# Of the box's side. Hats, horns and crowns stand out beyond the disc.
DISC = 0.88
RIM = 0.035
# A figure shrinks to this to make room for a hat.
UNDER_A_HAT = 0.86
# Of the figure's side: a hat's own, and how far its middle lies above the head.
HAT, HAT_RISE = 0.44, 0.15
DRAWING_UNITS = 200
# How far each mood leans its head. The others have a crown or a rain cloud there.
LEANS = {Mood.IDLE: 0, Mood.GRABBING: 6, Mood.GLOATING: -8}


class Worn(NamedTuple):
    hat: str
    head: Point


def character_of(person: Person) -> Character:
    return character_for(person.character, person.color)


def worn_hat(app: App, name: str) -> str:
    """The hat of the profile of this name, if there is one."""
    known = name_key(name) in map(name_key, app.progress.profiles())
    worn = app.progress.of(name).worn.get(SLOT) if known else None
    return next((hat.id for hat in HATS if hat.id == worn), "")


def wearing(character: Character, mood: Mood, hat: str) -> Worn | None:
    across, down = character.head
    return Worn(hat, (across + LEANS[mood], down)) if hat and mood in LEANS else None


def draw_face(
    canvas: Canvas, person: Person, box: Box, mood: Mood = Mood.IDLE, *, zoom: Point = UNSCALED, opacity: float = 1
) -> None:
    """The box is square. Each new size or mood rasterises, so animate with `zoom`."""
    character = character_of(person)
    worn = wearing(character, mood, person.hat)
    draw_portrait(canvas, character.art(mood), person.rgb, box, worn, zoom=zoom, opacity=opacity)


def draw_face_of(canvas: Canvas, party: Party, name: str, box: Box, unknown: str = "ui/people") -> None:
    """For the records, which keep only names. The party knows their character, or else they are called by it."""
    namesake = next((one for one in characters().values() if one.is_called(name)), None)
    if person := party.find(name):
        draw_face(canvas, person, box)
    elif namesake:
        draw_portrait(canvas, namesake.art(), theme.MUTED, box)
    else:
        canvas.sprite(unknown, box)


def draw_portrait(
    canvas: Canvas,
    art: str,
    color: theme.Color,
    box: Box,
    worn: Worn | None = None,
    *,
    zoom: Point = UNSCALED,
    opacity: float = 1,
) -> None:
    def paint(sheet: Canvas, local: Box) -> None:
        center = local.at(0.5, 1 - DISC / 2)
        sheet.dot(center, local.w * DISC, theme.INK)
        sheet.dot(center, local.w * (DISC - 2 * RIM), color)
        _draw_dressed(sheet, local, art, worn)

    canvas.sticker((art, color, worn), box, paint, zoom=zoom, opacity=opacity, keep_parts=False)


def draw_figure(canvas: Canvas, character: Character, mood: Mood, hat: str, box: Box) -> None:
    """A character standing by itself."""
    _draw_dressed(canvas, box, character.art(mood), wearing(character, mood, hat))


def _draw_dressed(canvas: Canvas, box: Box, art: str, worn: Worn | None) -> None:
    if worn is None:
        canvas.sprite(art, box)
        return
    figure = Box.around(box.at(0.5, 1 - UNDER_A_HAT / 2), box.w * UNDER_A_HAT)
    across, down = (units / DRAWING_UNITS for units in worn.head)
    canvas.sprite(art, figure)
    canvas.sprite(f"hats/{worn.hat}", Box.around(figure.at(across, down - HAT_RISE), figure.w * HAT))
