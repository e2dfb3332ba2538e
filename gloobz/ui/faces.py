"""A person's face: their character, in a mood, on their seat's colour."""

from gloobz.engine import theme
from gloobz.engine.canvas import UNSCALED, Canvas
from gloobz.engine.geometry import Box, Point
from gloobz.session.characters import Character, Mood, character_for, characters
from gloobz.session.party import Party, Person

# Of the box's side. Hats, horns and crowns stand out beyond the disc.
DISC = 0.88
RIM = 0.035


def character_of(person: Person) -> Character:
    return character_for(person.character, person.color)


def draw_face(
    canvas: Canvas, person: Person, box: Box, mood: Mood = Mood.IDLE, *, zoom: Point = UNSCALED, opacity: float = 1
) -> None:
    """The box is square. Each new size or mood rasterises, so animate with `zoom`."""
    draw_portrait(canvas, character_of(person).art(mood), person.rgb, box, zoom=zoom, opacity=opacity)


def draw_face_of(canvas: Canvas, party: Party, name: str, box: Box, unknown: str = "ui/people") -> None:
    """For the records, which keep only names. The party knows their character, or else they are called by it."""
    namesake = next((one for one in characters().values() if one.name == name.rstrip(" 0123456789")), None)
    if person := party.find(name):
        draw_face(canvas, person, box)
    elif namesake:
        draw_portrait(canvas, namesake.art(), theme.MUTED, box)
    else:
        canvas.sprite(unknown, box)


def draw_portrait(
    canvas: Canvas, art: str, color: theme.Color, box: Box, *, zoom: Point = UNSCALED, opacity: float = 1
) -> None:
    def paint(sheet: Canvas, local: Box) -> None:
        center = local.at(0.5, 1 - DISC / 2)
        sheet.dot(center, local.w * DISC, theme.INK)
        sheet.dot(center, local.w * (DISC - 2 * RIM), color)
        sheet.sprite(art, local)

    canvas.sticker((art, color), box, paint, zoom=zoom, opacity=opacity, keep_parts=False)
