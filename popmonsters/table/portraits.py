"""The picture on a card: its own file, its shipped drawing, or else a generic one."""

import re
import zlib
from functools import cache, lru_cache, partial
from pathlib import Path

import pygame

from gloobz.engine import art
from gloobz.engine.canvas import UNSCALED, Canvas
from gloobz.engine.geometry import Box, Point
from gloobz.engine.images import read_image
from gloobz.rules.errors import BadInput
from popmonsters.cards import MOST_CARDS, Card, Kind
from popmonsters.pictures import picture_of
from popmonsters.sets import SHIPPED, shipped_set

# A picture is kept no larger than the large card shows it at 1080p.
KEPT_SIDE = 288
# A photo has no margin of its own, as our drawings have.
MARGIN = 0.05
CORNER = 22
# The family of generic drawings for each kind, and how many it has.
GENERICS = {
    Kind.ZZZ: ("monster", 4),
    Kind.BITE: ("monster", 4),
    Kind.SPECIAL: ("special", 1),
    Kind.BUDDY: ("buddy", 4),
    Kind.BOOSTER: ("booster", 2),
}


def draw_portrait(canvas: Canvas, card: Card, box: Box, *, asleep: bool = False, zoom: Point = UNSCALED) -> None:
    if picture := own_picture(card):
        canvas.sticker(("portrait", card.image), box, partial(_paint, picture), zoom=zoom)
        return
    name = drawing_of(card.name, card.kind)
    canvas.sprite(f"{name}-asleep" if asleep and art.exists(f"{name}-asleep") else name, box, zoom=zoom)


@cache
def drawing_of(name: str, kind: Kind) -> str:
    """Only a shipped card's name becomes a path. Any other name always gets the same generic drawing."""
    slug, (family, count) = _slug(name), GENERICS[kind]
    if slug not in _shipped_slugs():
        slug = f"generic-{family}-{zlib.crc32(slug.encode()) % count + 1}"
    return f"monsters/{slug}"


def own_picture(card: Card) -> pygame.Surface | None:
    """None if the card has no picture, or one that can't be read: a match must go on without it."""
    path = _find(card) if card.image else None
    return _load(path) if path else None


_find = lru_cache(MOST_CARDS)(picture_of)


@lru_cache(MOST_CARDS)
def _load(path: Path) -> pygame.Surface | None:
    try:
        picture = read_image(path).fitted((KEPT_SIDE, KEPT_SIDE))
    except BadInput:
        return None
    rounded = pygame.Surface(picture.get_size(), pygame.SRCALPHA)
    pygame.draw.rect(rounded, "white", rounded.get_rect(), border_radius=CORNER)
    rounded.blit(picture, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
    return rounded


def _paint(picture: pygame.Surface, sheet: Canvas, box: Box) -> None:
    room = box.inset(box.w * MARGIN)
    place = picture.get_rect().fit(sheet.to_pixel((room.x, room.y)), (room.w * sheet.scale, room.h * sheet.scale))
    sheet.surface.blit(pygame.transform.smoothscale(picture, place.size), place)


def _slug(name: str) -> str:
    return "-".join(re.sub(r"[.'’]", "", name).lower().split())


@cache
def _shipped_slugs() -> frozenset[str]:
    return frozenset(_slug(entry.name) for n in range(len(SHIPPED)) for entry in shipped_set(n).card)
