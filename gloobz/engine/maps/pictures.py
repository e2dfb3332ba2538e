"""The pictures of a map: checked when it is read, rasterised when it is painted."""

import io
from dataclasses import replace
from functools import cache
from pathlib import Path
from xml.etree.ElementTree import Element, fromstring, tostring

import pygame

from gloobz.engine.images import Bitmap, Drawing, Image, read_image
from gloobz.engine.images.bitmap import UPRIGHT, scaled
from gloobz.engine.images.drawing import framed
from gloobz.engine.images.image import Crop, Size, with_alpha
from gloobz.engine.images.renderer import RENDERER
from gloobz.engine.maps.markup import Node
from gloobz.engine.maps.table_map import Sprite
from gloobz.paths import ASSETS
from gloobz.rules.errors import BadInput

LONGEST_SIDE = 4096
MOST_PICTURES = 256
MOST_BYTES = 24 * 1024 * 1024
MOST_PIXELS = 4096 * 4096
MOST_SECONDS = 6  # That a map's SVGs may take to draw, once as it is read and again each time that it is painted.


class ShippedDrawing(Drawing):
    """The game's own art keeps to the part of SVG that SDL draws rightly, and sooner than resvg."""

    def part(self, crop: Crop, size: Size) -> pygame.Surface:
        return with_alpha(pygame.image.load(io.BytesIO(framed(self.data, crop, size)), "picture.svg"))

    rough_part = part


class Gallery:
    """The pictures of one map. Each is read once, and the limits count them all together."""

    def __init__(self) -> None:
        self._pictures: dict[Path, Image] = {}
        self._began = RENDERER.seconds

    def picture(self, image: Node) -> Image:
        path = image.linked_file("source")
        if path not in self._pictures:
            picture = _shipped(path) or read_image(path)
            if max(picture.width, picture.height) > LONGEST_SIDE:
                size = f"{picture.width:g} by {picture.height:g} pixels"
                raise BadInput(f"{path}: {size}; in a map the limit is 1 to {LONGEST_SIDE} a side")
            self._pictures[path] = _as_in_tiled(picture, image)
            self._check_totals(image)
        return self._pictures[path]

    def _check_totals(self, image: Node) -> None:
        pictures = self._pictures.values()
        bitmaps = [picture for picture in pictures if isinstance(picture, Bitmap)]
        for what, total, most in (
            ("pictures", len(pictures), MOST_PICTURES),
            ("PNG and JPEG pixels", sum(bitmap.width * bitmap.height for bitmap in bitmaps), MOST_PIXELS),
            ("bytes of pictures", sum(len(picture.data) for picture in pictures), MOST_BYTES),
            ("seconds of drawing SVGs", RENDERER.seconds - self._began, MOST_SECONDS),
        ):
            if total > most:
                raise image.refusal(f"takes the map past the limit of {most} {what}")


def _as_in_tiled(picture: Image, image: Node) -> Image:
    """Tiled may show a photo on its side, as it is stored. Its owner has then placed it that way."""
    on_its_side = (image.get("height"), image.get("width")) == (str(picture.width), str(picture.height))
    if isinstance(picture, Bitmap) and picture.is_stored_sideways and on_its_side and picture.width != picture.height:
        return replace(picture, width=picture.height, height=picture.width, orientation=UPRIGHT)
    return picture


def _shipped(path: Path) -> Drawing | None:
    """One of the shipped maps' pictures, or an unchanged copy of one."""
    try:
        size = path.stat().st_size
        alike = [twin for twin in _shipped_files().get(path.name, ()) if twin.stat().st_size == size]
        source = path.read_bytes() if alike else b""
        if not any(twin.read_bytes() == source for twin in alike):
            return None
    except OSError:
        return None
    root = fromstring(source.replace(b' xmlns="http://www.w3.org/2000/svg"', b""))
    width, height = float(root.attrib.pop("width")), float(root.attrib.pop("height"))
    x, y, across, down = map(float, root.attrib.pop("viewBox", f"0 0 {width} {height}").split())
    # The root is written anew at each size, so the styles that it hands down move to a group.
    inside = Element("g", root.attrib, transform=f"scale({width / across} {height / down}) translate({-x} {-y})")
    inside.extend(root)
    return ShippedDrawing(path, width, height, tostring(inside))


@cache
def _shipped_files() -> dict[str, list[Path]]:
    by_name: dict[str, list[Path]] = {}
    for path in (ASSETS / "maps").glob("*/*.svg"):
        by_name.setdefault(path.name, []).append(path)
    return by_name


class Rasteriser:
    """Turns sprites into surfaces. Mirror images share one rasterising, and tiles one decoding."""

    def __init__(self) -> None:
        self._sheets: dict[Image, pygame.Surface] = {}
        self._upright: dict[tuple[Sprite, Size], pygame.Surface] = {}
        self._began = RENDERER.seconds

    def surface(self, sprite: Sprite, size: Size) -> pygame.Surface:
        """A surface of exactly this size, which the caller may change."""
        upright = Sprite(sprite.picture, sprite.crop, sprite.see_through)
        key = upright, (size[1], size[0]) if sprite.flip_diagonal else size
        if key not in self._upright:
            self._upright[key] = self._rasterised(*key)
        image = self._upright[key]
        if sprite.flip_diagonal:
            return pygame.transform.flip(pygame.transform.rotate(image, 90), sprite.flip_x, not sprite.flip_y)
        return pygame.transform.flip(image, sprite.flip_x, sprite.flip_y)

    def _rasterised(self, sprite: Sprite, size: Size) -> pygame.Surface:
        picture = sprite.picture
        if isinstance(picture, Drawing):
            is_late = RENDERER.seconds - self._began > MOST_SECONDS
            return (picture.rough_part if is_late else picture.part)(sprite.crop, size)
        assert isinstance(picture, Bitmap)
        if picture not in self._sheets:
            self._sheets[picture] = picture.decoded()
        part = self._sheets[picture].subsurface(sprite.crop).copy()
        if sprite.see_through:
            keyed = pygame.mask.from_threshold(part, sprite.see_through, (1, 1, 1, 255))
            keyed.to_surface(part, setcolor=(0, 0, 0, 0), unsetcolor=None)
        return scaled(part, size)
