"""A card's face, scattered afresh at each reveal so that it can't be memorised."""

import math
from dataclasses import dataclass
from functools import partial

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.grab.cards import PICTURES, Card
from gloobz.rules.chance import Chance

# Lengths are fractions of the card's side.
MARGIN = 0.03
# The call lies across the top.
TOP_MARGIN = 0.1
CORNER = 0.12
LARGEST = 0.46
# Every size of a picture comes from one raster, larger than it is ever shown.
SOURCE = LARGEST * 1.06
# The share of the card that the pictures' circles cover at first; they shrink until they fit.
FIRST_COVER = 0.7
SHRINK = 0.96
SHOVES = 40
MOST_TURN = 32
# A drawing lies within a circle this much wider than its box.
REACH = 1.04
FADED = 0.22


@dataclass(frozen=True)
class Placed:
    picture: str
    x: float
    y: float
    diameter: float
    angle: float


Face = tuple[Placed, ...]


def scatter(card: Card, chance: Chance) -> Face:
    """Give every picture a place, a size and a turn, with no two touching."""
    count = len(card.shows)
    usual = min(LARGEST, 2 * (1 - 2 * MARGIN) * math.sqrt(FIRST_COVER / count / math.pi))
    radii = [usual / 2 * chance.between(0.84, 1.06) for _picture in card.shows]
    centers = [complex(chance.between(0.2, 0.8), chance.between(0.2, 0.8)) for _picture in card.shows]
    while not any(_shove_apart(centers, radii) for _shove in range(SHOVES)):
        radii = [radius * SHRINK for radius in radii]
    return tuple(
        Placed(picture, center.real, center.imag, 2 * radius, chance.between(-MOST_TURN, MOST_TURN))
        for picture, center, radius in zip(card.shows, centers, radii, strict=True)
    )


def _shove_apart(centers: list[complex], radii: list[float]) -> bool:
    """One round of pushing. True if nothing had to move."""
    settled = True
    for index, radius in enumerate(radii):
        low, high, center = MARGIN + radius, 1 - MARGIN - radius, centers[index]
        centers[index] = complex(min(max(center.real, low), high), min(max(center.imag, TOP_MARGIN + radius), high))
        for other in range(index):
            apart = centers[index] - centers[other] or complex(0.01, 0.007)
            if (overlap := radius + radii[other] - abs(apart)) > 0:
                push = apart / abs(apart) * (overlap / 2 + 0.004)
                centers[index] += push
                centers[other] -= push
                settled = False
    return settled


def draw_card(canvas: Canvas, box: Box, face: Face, telling: frozenset[str] | None = None) -> None:
    """At the check, all but the `telling` pictures fade."""
    canvas.panel(box, theme.CREAM, theme.INK, radius=box.w * CORNER, thickness=7, shadow=True)
    for placed in face:
        faded = telling is not None and placed.picture not in telling
        draw_picture(canvas, box, placed, FADED if faded else 1)


def draw_picture(canvas: Canvas, card: Box, placed: Placed, opacity: float = 1) -> None:
    place = Box.around(card.at(placed.x, placed.y), card.w * placed.diameter)
    canvas.sticker(placed, place, partial(_paint_picture, placed, card.w), opacity=opacity)


def _paint_picture(placed: Placed, side: float, sheet: Canvas, box: Box) -> None:
    zoom = placed.diameter / REACH / SOURCE
    source = Box.around(box.center, side * SOURCE)
    sheet.sprite(picture_art(placed.picture), source, angle=placed.angle, zoom=(zoom, zoom))


def rehearse_pictures(canvas: Canvas, box: Box) -> None:
    """Nobody knows the next card, so have ready all that any card can show."""
    for picture in PICTURES:
        canvas.sprite(picture_art(picture), Box.around(box.center, box.w * SOURCE))


def picture_art(picture: str) -> str:
    return f"gloobz/{picture.replace(' ', '-')}"
