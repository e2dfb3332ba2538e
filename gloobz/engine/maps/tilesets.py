"""Tilesets, inside the map or in their own files, and the plain form of each that PyTMX is given."""

from dataclasses import dataclass
from xml.etree.ElementTree import Element, SubElement

from gloobz.engine.images import Image
from gloobz.engine.maps.markup import Node, read_xml
from gloobz.engine.maps.pictures import LONGEST_SIDE, Gallery
from gloobz.engine.maps.table_map import Rgb
from gloobz.rules.errors import unknown

MOST_TILES = 16_384

# Which point of a tile object its x and y name, as a share of its width and height.
_ANCHORS = {
    "unspecified": (0, 1),
    "topleft": (0, 0),
    "top": (0.5, 0),
    "topright": (1, 0),
    "left": (0, 0.5),
    "center": (0.5, 0.5),
    "right": (1, 0.5),
    "bottomleft": (0, 1),
    "bottom": (0.5, 1),
    "bottomright": (1, 1),
}


@dataclass(frozen=True)
class Source:
    """A picture, and what its tileset says about drawing it that PyTMX drops."""

    picture: Image
    see_through: Rgb | None
    offset: tuple[float, float] = (0, 0)
    anchor: tuple[float, float] = (0, 1)
    fills_cell: bool = False


def see_through(image: Node) -> Rgb | None:
    return image.color("trans", "")[:3] if image.word("trans") else None


def plain_tileset(entry: Node, gallery: Gallery, sources: list[Source]) -> Element:
    """Each image's `source` becomes its index in `sources`, so PyTMX opens no file."""
    node = read_xml(entry.linked_file("source"), "tileset", MOST_TILES) if entry.get("source") else entry
    alignment = node.word("objectalignment", "unspecified")
    if alignment not in _ANCHORS:
        raise node.refusal(unknown("object alignment", alignment, _ANCHORS))
    if node.word("fillmode", "stretch") != "stretch":
        raise node.refusal("in Tiled's Tileset Properties, set Fill Mode to Stretch")
    shift = node.child("tileoffset")
    offset = (0.0, 0.0) if shift is None else (shift.number("x"), shift.number("y"))
    fills_cell = node.word("tilerendersize") == "grid"
    plain = Element("tileset", firstgid=str(entry.whole("firstgid", None, 1)))

    def add_image(parent: Element, image: Node, margin: int = 0) -> Image:
        picture = gallery.picture(image)
        # PyTMX adds the margin to a sheet's size, and so would count columns and rows that hang off it.
        size = {"width": str(int(picture.width) - margin), "height": str(int(picture.height) - margin)}
        SubElement(parent, "image", size, source=str(len(sources)))
        sources.append(Source(picture, see_through(image), offset, _ANCHORS[alignment], fills_cell))
        return picture

    sheet = node.child("image")
    if sheet is not None:
        plain.attrib.update(_grid(node, add_image(plain, sheet, node.whole("margin"))))
        return plain
    for tile in node.children("tile"):
        if (image := tile.child("image")) is not None:
            picture = add_image(SubElement(plain, "tile", id=str(tile.whole("id", None))), image)
            _check_whole(tile, picture)
    return plain


def _grid(node: Node, sheet: Image) -> dict[str, str]:
    width, height = (node.whole(key, None, 1, LONGEST_SIDE) for key in ("tilewidth", "tileheight"))
    spacing, margin = node.whole("spacing"), node.whole("margin")
    if (sheet.width // (width + spacing)) * (sheet.height // (height + spacing)) > MOST_TILES:
        raise node.refusal(f"more than the limit of {MOST_TILES} tiles; use larger tiles or a smaller sheet")
    return {
        "tilewidth": str(width),
        "tileheight": str(height),
        "spacing": str(spacing),
        "margin": str(margin),
    }


def _check_whole(tile: Node, picture: Image) -> None:
    cut = (
        tile.number("width", picture.width) - picture.width,
        tile.number("height", picture.height) - picture.height,
    )
    if tile.number("x") or tile.number("y") or max(map(abs, cut)) >= 1:
        raise tile.refusal("shows a part of its picture; in Tiled, reset its Image Rect and crop the file")
