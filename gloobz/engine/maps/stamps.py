"""Lay out on the stage what PyTMX read: each tile, prop and image layer becomes a stamp."""

import math
from collections.abc import Iterator
from typing import Any

import pytmx

from gloobz.engine.maps.markup import Node
from gloobz.engine.maps.plain_map import PlainMap, Style
from gloobz.engine.maps.table_map import STAGE_HEIGHT, STAGE_WIDTH, Box, Spot, Sprite, Stamp
from gloobz.engine.maps.tilesets import Source, see_through


class Layout:
    """A map as PyTMX reads it, scaled evenly to fit the stage and centred there."""

    def __init__(self, plain: PlainMap) -> None:
        self._plain = plain
        self._tiled = pytmx.TiledMap(invert_y=False)
        self._tiled.filename = ""
        self._tiled.parse_xml(plain.xml)
        self._tiles = dict(self._known_tiles())
        width, height = float(plain.columns * plain.cell[0]), float(plain.rows * plain.cell[1])
        self._scale = min(STAGE_WIDTH / width, STAGE_HEIGHT / height)
        width, height = width * self._scale, height * self._scale
        self.bounds = Spot((STAGE_WIDTH - width) / 2, (STAGE_HEIGHT - height) / 2, width, height)

    def _known_tiles(self) -> Iterator[tuple[int, tuple[Sprite, Source]]]:
        # The flips come from `gidmap`, because `images` loses those of a collection's tiles.
        for variants in self._tiled.gidmap.values():
            for gid, flips in variants:
                if self._tiled.images[gid]:
                    index, crop, _ = self._tiled.images[gid]
                    source = self._plain.sources[int(index)]
                    crop = crop or (0, 0, source.picture.width, source.picture.height)
                    yield gid, (Sprite(source.picture, crop, source.see_through, *map(bool, flips)), source)

    def _tile(self, gid: int, user: Node) -> tuple[Sprite, Source]:
        if gid in self._tiles:
            return self._tiles[gid]
        raise user.refusal(f"tile {self._tiled.tiledgidmap[gid]} is in no tileset; in Tiled, erase or replace it")

    def _staged(self, style: Style, x: float, y: float, width: float, height: float) -> Box:
        left, top = self.bounds.x + (x + style.x) * self._scale, self.bounds.y + (y + style.y) * self._scale
        return left, top, width * self._scale, height * self._scale

    def boxes(self, index: int) -> Iterator[tuple[Node, Spot]]:
        """The objects of an object layer that aren't tiles."""
        for item in self._tiled.layernames[str(index)]:
            if not item.gid:
                box = self._staged(self._plain.layers[index][1], item.x, item.y, item.width, item.height)
                yield self._plain.objects[item.id], Spot(*box)

    def stamps(self, index: int, render_order: str) -> Iterator[Stamp]:
        node, style = self._plain.layers[index]
        if node.tag == "imagelayer":
            return self._backdrop(node, style)
        layer = self._tiled.layernames[str(index)]
        return self._cells(layer, node, style, render_order) if node.tag == "layer" else self._props(layer, node, style)

    def _cells(self, layer: Any, node: Node, style: Style, render_order: str) -> Iterator[Stamp]:
        cell_width, cell_height = self._plain.cell
        across, down = -1 if "left" in render_order else 1, -1 if "up" in render_order else 1
        for row in range(self._plain.rows)[::down]:
            for column in range(self._plain.columns)[::across]:
                if gid := layer.data[row][column]:
                    sprite, source = self._tile(gid, node)
                    width, height = sprite.crop[:1:-1] if sprite.flip_diagonal else sprite.crop[2:]
                    if source.fills_cell:
                        width, height = cell_width, cell_height
                    # A tile stands on the bottom left corner of its cell.
                    x, y = column * cell_width + source.offset[0], (row + 1) * cell_height + source.offset[1]
                    yield Stamp(sprite, self._staged(style, x, y - height, width, height))

    def _props(self, layer: Any, node: Node, style: Style) -> Iterator[Stamp]:
        items = [item for item in layer if item.gid and self._plain.objects[item.id].flag("visible", True)]
        if node.word("draworder", "topdown") == "topdown":
            items.sort(key=lambda item: item.y)
        for item in items:
            prop = self._plain.objects[item.id]
            sprite, source = self._tile(item.gid, prop)
            width, height = item.width or sprite.crop[2], item.height or sprite.crop[3]
            # Tiled turns an object about its anchor; a stamp turns about its centre.
            reach_x = (0.5 - source.anchor[0] + source.offset[0] / sprite.crop[2]) * width
            reach_y = (0.5 - source.anchor[1] + source.offset[1] / sprite.crop[3]) * height
            cos, sin = math.cos(math.radians(item.rotation)), math.sin(math.radians(item.rotation))
            x, y = item.x + reach_x * cos - reach_y * sin, item.y + reach_x * sin + reach_y * cos
            box = self._staged(style, x - width / 2, y - height / 2, width, height)
            yield Stamp(sprite, box, item.rotation % 360, prop.number("opacity", 1, 0, 1))

    def _backdrop(self, node: Node, style: Style) -> Iterator[Stamp]:
        if node.flag("repeatx", False) or node.flag("repeaty", False):
            raise node.refusal("in Tiled, untick Repeat X and Repeat Y, and use a tile layer for a pattern")
        image = node.child("image")
        if image is not None and (image.get("source") or len(image)):
            picture = self._plain.gallery.picture(image)
            whole = 0, 0, picture.width, picture.height
            yield Stamp(Sprite(picture, whole, see_through(image)), self._staged(style, *whole))
