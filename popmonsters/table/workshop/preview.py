"""A draft's cards as the table would show them, finished or not."""

from msgspec.structs import replace

from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from popmonsters.cards import Entry, cards_of
from popmonsters.effects import VERBS
from popmonsters.pictures import address, naming_mistake
from popmonsters.table.faces import Face
from popmonsters.table.reader import draw_reading, of_card
from popmonsters.workshop.choices import fitted
from popmonsters.workshop.draft import Draft

LARGE_CARD = Box(1536, 156, 344, 624)
BLANK = "…"


def face_of(draft: Draft, entry: Entry) -> Face:
    entry = fitted(entry)
    effects = tuple(replace(effect, card=effect.card or BLANK) for effect in entry.effects if effect.verb in VERBS)
    image = address(entry.image, draft.path) if entry.image and not naming_mistake(entry.image) else ""
    name = " ".join(entry.name.split()) or BLANK
    return Face.printed(cards_of([replace(entry, name=name, effects=effects, image=image, count=1)])[0])


def draw_large(canvas: Canvas, draft: Draft, entry: Entry) -> None:
    draw_reading(canvas, of_card(face_of(draft, entry)), LARGE_CARD)
