"""The check: the answers grow, the rest fade, a face says who took each, and only a mistake gets words."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas, Fleeting
from gloobz.engine.collage import Piece, piece
from gloobz.engine.geometry import Box, Point
from gloobz.engine.motion import OVERSHOOT, bump, lerp, progress, wave
from gloobz.grab.cards import POTS, SHAPES, TRAITS, Call, Card, Figurine, Kind
from gloobz.grab.judge import counts
from gloobz.grab.table.calls import tab_box
from gloobz.grab.table.card_face import picture_art
from gloobz.grab.table.coins import COIN, draw_coin
from gloobz.language import _
from gloobz.session.characters import Mood
from gloobz.session.party import Person
from gloobz.ui.faces import draw_face

GROWN = 1.3
FADED = 0.25
GROW_MS = 220
SHAKE_MS = 400
# Faces and labels come once the figurines have caught the eye.
LABELS_AT_MS = 120
TAKER = 140
# A face that had a second helping, alone and in company, and the length of their row.
HELPED = 104
HELPED_CROWD = 76
HELPED_ROW = 210
LABEL = 52
WIDEST_LABEL = 310
PROOF = 46
RAYS = 400


@dataclass(frozen=True)
class Taker:
    person: Person
    points: int


@dataclass(frozen=True)
class Judged:
    """What the check shows of one figurine."""

    figurine: Figurine
    wanted: bool
    # The card's pictures that count for it, or None on a special card.
    proof: tuple[str, ...] | None
    # Why it was wrong to take, if anyone did. A fumble is one mistake, so its figurines get no words or faces.
    mistake: str = ""
    taker: Taker | None = None
    # Those who scored it as a second helping.
    helped: tuple[Taker, ...] = ()


def figurine_art(figurine: Figurine, mood: str = "") -> str:
    return f"gloobz/{figurine}-{mood}" if mood and figurine not in POTS else f"gloobz/{figurine}"


def proof(figurine: Figurine, card: Card) -> tuple[str, ...] | None:
    if card.kind is not Kind.PLAIN:
        return None
    return tuple(picture for picture in card.gloobz if figurine in TRAITS[picture])


def telling_pictures(card: Card, wanted: Sequence[Figurine]) -> frozenset[str]:
    """The pictures that gave the answers. If all the answers are missing, it takes the whole card to see that."""
    if card.kind is not Kind.PLAIN:
        return frozenset(card.shows) - frozenset(card.gloobz)
    return frozenset(picture for figurine in wanted for picture in proof(figurine, card) or ()) or frozenset(card.shows)


def mistake(figurine: Figurine, call: Call, card: Card) -> str:
    """In a few words, why this figurine was wrong."""
    if card.kind is Kind.MEGA:
        return _("Only Megagloobz")
    found = counts(card)
    if not found.get(figurine):
        return _("Not on the card")
    if call is Call.MORE:
        return _("Not the most")
    family = SHAPES if figurine in SHAPES else POTS
    return _("Not the fewest") if all(found[trait] for trait in family) else _("Not missing")


def taker_box(place: Box, card: Box) -> Box:
    """Beside a figurine, away from the card. One that is level with the card has more room above it."""
    across, down = (0.5, -0.2) if _level(place, card) else (0.84, 0.28)
    return Box.around(place.at(0.5 + across * _outward(place, card), down), TAKER)


def coin_place(place: Box, card: Box) -> Point:
    return taker_box(place, card).at(0.5 + 0.3 * _outward(place, card), 0.88)


def coins(judged: Judged, place: Box, card: Box) -> Iterator[tuple[Taker, Point]]:
    """Where each coin for this figurine sets out."""
    if judged.taker:
        yield judged.taker, coin_place(place, card)
    for taker, box in zip(judged.helped, helped_boxes(judged, place, card), strict=True):
        yield taker, box.center


def glow(place: Box) -> Piece:
    return piece(_draw_rays, Box.around(place.center, RAYS), spill=2)


def figure(judged: Judged, place: Box, age: float) -> Piece:
    """The figurine itself, `age` into the check."""
    if judged.wanted:
        zoom = lerp(1 / GROWN, 1, progress(age, GROW_MS, OVERSHOOT))
        box = Box.around(place.at(0.5, 0.44), place.w * GROWN)
        return piece(_draw_figurine, box, figurine_art(judged.figurine, "happy"), zoom, 1, spill=6)
    if judged.taker and not judged.mistake:
        return piece(_draw_fumbled, place, figurine_art(judged.figurine, "sad"), spill=2)
    if judged.taker:
        shake = round(10 * wave(age, 130) * bump(age, SHAKE_MS))
        return piece(_draw_mistaken, place.moved(shake, -6), figurine_art(judged.figurine, "sad"))
    return piece(_draw_figurine, place, figurine_art(judged.figurine), 1, FADED, spill=2)


def labels(judged: Judged, place: Box, card: Box) -> Iterator[Piece]:
    """Who took it, and why that was right or wrong."""
    feet = Box.around(place.at(0.5, 0.97), WIDEST_LABEL, LABEL)
    # On a map that leaves little room above the card, the label steps up out of the call's way.
    if card.x < feet.center[0] < card.right and feet.y < card.y:
        feet = feet._replace(y=min(feet.y, tab_box(card).y - LABEL))
    if judged.mistake:
        yield piece(_draw_mistake, _clear_of(card, feet), judged.mistake)
    elif judged.wanted and judged.proof is not None:
        yield piece(draw_proof, feet, judged.proof)
    if (taker := judged.taker) and (judged.wanted or judged.mistake):
        mood = Mood.GLOATING if judged.wanted else Mood.SULKING
        yield piece(_draw_taker, taker_box(place, card), taker.person, mood)
        yield piece(draw_coin, Box.around(coin_place(place, card), COIN), taker.points)
    for taker, box in zip(judged.helped, helped_boxes(judged, place, card), strict=True):
        yield piece(_draw_helped, box, taker.person, taker is judged.helped[-1], spill=16)


def helped_boxes(judged: Judged, place: Box, card: Box) -> list[Box]:
    """A line of faces, which closes up as it grows."""
    count = len(judged.helped)
    side = HELPED if count == 1 else HELPED_CROWD
    pitch = min(side, (HELPED_ROW - side) / max(count - 1, 1))
    steps = [pitch * (index - (count - 1) / 2) for index in range(count)]
    if card.x < place.center[0] < card.right:
        x, y = place.at(0.5 - 0.84 * _outward(place, card), 0.5)
        return [Box.around((x, y + step * 0.5), side) for step in steps]
    if _level(place, card):
        x, y = place.at(0.5 + 0.3 * _outward(place, card), 1.4)
    else:
        x, y = place.at(0.5, 1.46 if place.y < card.y else -0.46)
    line = _clear_of(card, Box.around((x, y), side + pitch * (count - 1), side))
    return [Box.around(line.moved(step, 0).center, side) for step in steps]


def draw_proof(canvas: Canvas, box: Box, pictures: tuple[str, ...]) -> None:
    """The card's own pictures in small, to be counted. An empty ring says that there are none."""
    arts = [picture_art(picture) for picture in pictures] or ["gloobz/none"]
    pitch = min(PROOF, (box.w - 80 - PROOF) / max(len(arts) - 1, 1))
    tray = Box.around(box.center, PROOF + pitch * (len(arts) - 1) + 28, box.h + 6)
    canvas.panel(tray, theme.CREAM, theme.INK, radius=20, thickness=4)
    for index, art in enumerate(arts):
        canvas.sprite(art, Box.around((tray.x + 14 + PROOF / 2 + pitch * index, box.center[1]), PROOF))


def _level(place: Box, card: Box) -> bool:
    return card.y < place.y and place.bottom < card.bottom


def _clear_of(card: Box, box: Box) -> Box:
    """Something that stands beside the card, moved out from under it and its call."""
    if card.x < box.center[0] < card.right or box.bottom < tab_box(card).y or box.y > card.bottom:
        return box
    return box._replace(x=min(box.x, card.x - box.w) if box.x < card.x else max(box.x, card.right))


def _outward(place: Box, card: Box) -> int:
    return -1 if place.right < card.center[0] else 1


def _draw_rays(canvas: Canvas, box: Box) -> None:
    canvas.sprite("ui/rays", box, tint=theme.GOLD)


def _draw_figurine(canvas: Canvas, box: Box, art: str, zoom: float, opacity: float) -> None:
    canvas.sprite(art, box, zoom=Fleeting(zoom, zoom), opacity=opacity)


def _draw_mistaken(canvas: Canvas, box: Box, art: str) -> None:
    canvas.sprite(art, box)
    canvas.sprite("ui/cross", Box.around(box.at(0.5, 0.2), box.w * 0.5))


def _draw_fumbled(canvas: Canvas, box: Box, art: str) -> None:
    canvas.sprite(art, box, opacity=FADED)
    canvas.sprite("ui/cross", Box.around(box.center, box.w * 0.5))


def _draw_mistake(canvas: Canvas, box: Box, words: str) -> None:
    pill = Box.around(box.center, min(box.w, canvas.text_width(words) + 44), box.h)
    canvas.panel(pill, theme.DANGER, theme.INK, radius=box.h / 2, thickness=4)
    canvas.text(words, box.inset(16, 4))


def _draw_taker(canvas: Canvas, box: Box, person: Person, mood: Mood) -> None:
    draw_face(canvas, person, box, mood)


def _draw_helped(canvas: Canvas, box: Box, person: Person, last: bool) -> None:
    draw_face(canvas, person, box, Mood.GLOATING)
    if last:
        canvas.sprite("ui/heart", Box.around(box.at(0.16, 0.84), box.w * 0.54))
