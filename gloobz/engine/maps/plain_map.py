"""Rewrite a Tiled map in the small part of the format that PyTMX reads correctly.

Groups are flattened, templates filled in and tilesets inlined. Only checked values are copied,
so no attribute or property of the file can reach PyTMX's own fields.
"""

from dataclasses import dataclass
from pathlib import Path
from xml.etree.ElementTree import Element, SubElement

from gloobz.engine.maps.markup import Node, read_xml
from gloobz.engine.maps.pictures import LONGEST_SIDE, Gallery
from gloobz.engine.maps.tile_data import LARGEST_GID, read_cells
from gloobz.engine.maps.tilesets import Source, plain_tileset

MOST_TILES_A_SIDE = 128
MOST_CELLS = 65_536
MOST_LAYERS = 64
MOST_OBJECTS = 2000
MOST_TILESETS = 16
MOST_TEMPLATES = 64
MOST_TEMPLATE_ELEMENTS = 500

_TILE_BITS = 0x0FFFFFFF
_SHAPES = ("point", "polygon", "polyline", "text")


@dataclass(frozen=True)
class Style:
    """What a layer gets from its own attributes and from the groups around it."""

    x: float = 0
    y: float = 0
    tint: tuple[float, ...] = (1, 1, 1, 1)
    visible: bool = True

    def inside(self, layer: Node) -> "Style":
        if layer.word("mode", "normal") != "normal":
            raise layer.refusal("in Tiled, set its Blend Mode to Normal")
        tint = [channel / 255 for channel in layer.color("tintcolor", "ffffff")]
        tint[3] *= layer.number("opacity", 1, 0, 1)
        return Style(
            self.x + layer.number("offsetx"),
            self.y + layer.number("offsety"),
            tuple(outer * inner for outer, inner in zip(self.tint, tint, strict=True)),
            self.visible and layer.flag("visible", True),
        )


class PlainMap:
    """`xml` is for PyTMX. There, a layer's name is its index in `layers`, an object's id in `objects`."""

    def __init__(self, root: Node) -> None:
        if root.word("orientation", "orthogonal") != "orthogonal":
            raise root.refusal("in Tiled's Map Properties, set Orientation to Orthogonal")
        if root.flag("infinite", False):
            raise root.refusal("in Tiled's Map Properties, untick Infinite")
        self.columns, self.rows = (root.whole(key, None, 1, MOST_TILES_A_SIDE) for key in ("width", "height"))
        self.cell = [root.whole(key, None, 1, LONGEST_SIDE) for key in ("tilewidth", "tileheight")]
        self.xml = Element("map", width=str(self.columns), height=str(self.rows))
        self.layers: list[tuple[Node, Style]] = []
        self.objects: list[Node] = []
        self.sources: list[Source] = []
        self.gallery = Gallery()
        self._templates: dict[Path, dict[str, str]] = {}
        self._tilesets = root.children("tileset")
        if len(self._tilesets) > MOST_TILESETS:
            raise root.refusal(f"more than the limit of {MOST_TILESETS} tilesets")
        self._add_layers(root, Style())
        self.xml.extend([plain_tileset(entry, self.gallery, self.sources) for entry in self._tilesets])

    def _add_layers(self, group: Node, outer: Style) -> None:
        for node in group.children("group", "layer", "objectgroup", "imagelayer"):
            style = outer.inside(node)
            if node.tag == "group":
                self._add_layers(node, style)
                continue
            if len(self.layers) == MOST_LAYERS:
                raise node.refusal(f"more than the limit of {MOST_LAYERS} layers")
            if node.tag == "layer":
                self._add_tiles(node)
            elif node.tag == "objectgroup":
                plain = SubElement(self.xml, "objectgroup", name=str(len(self.layers)))
                plain.extend([self._plain_object(item) for item in node.children("object")])
            self.layers.append((node, style))

    def _add_tiles(self, layer: Node) -> None:
        count = self.columns * self.rows
        if (len(self.xml.findall("layer")) + 1) * count > MOST_CELLS:
            raise layer.refusal(f"takes the map past the limit of {MOST_CELLS} cells; merge some tile layers")
        plain = SubElement(self.xml, "layer", self.xml.attrib, name=str(len(self.layers)))
        SubElement(plain, "data", encoding="csv").text = ",".join(map(str, read_cells(layer, count)))

    def _plain_object(self, item: Node) -> Element:
        if len(self.objects) == MOST_OBJECTS:
            raise item.refusal(f"more than the limit of {MOST_OBJECTS} objects")
        inherited = self._template(item) if item.get("template") else {}
        item.attrib = inherited | _fields(item)
        plain = Element("object", id=str(len(self.objects)), gid=str(item.whole("gid", most=LARGEST_GID)))
        plain.attrib.update({key: str(item.number(key)) for key in ("x", "y", "rotation")})
        plain.attrib.update({key: str(item.number(key, least=0)) for key in ("width", "height")})
        self.objects.append(item)
        return plain

    def _template(self, item: Node) -> dict[str, str]:
        path = item.linked_file("template")
        if path not in self._templates:
            if len(self._templates) == MOST_TEMPLATES:
                raise item.refusal(f"more than the limit of {MOST_TEMPLATES} templates")
            template = read_xml(path, "template", MOST_TEMPLATE_ELEMENTS)
            model, tileset = template.child("object"), template.child("tileset")
            if model is None:
                raise template.refusal("holds no object; save the template again in Tiled")
            self._templates[path] = fields = _fields(model)
            if tileset is not None and (gid := model.whole("gid", most=LARGEST_GID)):
                tile = (gid & _TILE_BITS) - tileset.whole("firstgid", None, 1)
                fields["gid"] = str((gid & ~_TILE_BITS) + self._first_gid(tileset, item) + tile)
        return self._templates[path]

    def _first_gid(self, tileset: Node, item: Node) -> int:
        """A template numbers its tile by its own list of tilesets, not by the map's."""
        wanted = tileset.linked_file("source")
        for entry in self._tilesets:
            if entry.get("source") and entry.linked_file("source").samefile(wanted):
                return entry.whole("firstgid", None, 1)
        raise item.refusal("its template's tileset isn't in the map; in Tiled, right-click it and Detach")


def _fields(item: Node) -> dict[str, str]:
    """The attributes of an object that matter, and under `shape` its kind, unless it is a box."""
    keys = ("name", "gid", "x", "y", "width", "height", "rotation", "visible", "opacity")
    shapes = item.children(*_SHAPES)
    shape = {"shape": shapes[0].tag} if shapes else {}
    return {key: item.attrib[key] for key in keys if key in item.attrib} | shape
