"""Read Tiled maps as tables. Whatever is accepted here can be painted."""

from pathlib import Path
from types import MappingProxyType

from gloobz.engine.maps.effort import Effort
from gloobz.engine.maps.markup import Node, read_xml
from gloobz.engine.maps.plain_map import PlainMap
from gloobz.engine.maps.stamps import Layout
from gloobz.engine.maps.table_map import STAGE_HEIGHT, STAGE_WIDTH, Layer, Spot, TableMap
from gloobz.rules.errors import unknown
from gloobz.rules.reading import file_title, files_in, plain_word
from gloobz.rules.typed import check_format

FORMAT = 1
LONGEST_NAME = 60
SPOT_OVERHANG = 20  # How far a spot drawn by hand may slip off the stage.
DEFAULT_BACKGROUND = "#241539"

_REPEATS = {"none": (False, False), "across": (True, False), "down": (False, True), "both": (True, True)}


def read_map(path: Path) -> TableMap:
    root = read_xml(path, "map")
    properties = root.properties()
    if "format" in properties:
        check_format(properties["format"].whole("value"), FORMAT, path)
    plain = PlainMap(root)
    layout = Layout(plain)
    return TableMap(
        path=path,
        name=_text(properties.get("title")) or file_title(path),
        game=_game(properties),
        music=plain_word(_text(properties.get("music"))),
        spots=MappingProxyType(_spots(plain, layout)),
        layers=_layers(plain, layout, root.word("renderorder")),
        bounds=layout.bounds,
        background=root.color("backgroundcolor", DEFAULT_BACKGROUND)[:3],
        vignette=properties["vignette"].number("value", 0, 0, 1) if "vignette" in properties else 0,
    )


def game_of_map(path: Path) -> str:
    """The game that a map is for, without the time that its pictures take."""
    return _game(read_xml(path, "map").properties())


def map_files(folder: Path) -> list[Path]:
    """The maps in a folder, by name; none if it can't be read."""
    return [path for path in files_in(folder) if path.suffix.lower() in (".tmx", ".tmj")]


def _game(properties: dict[str, Node]) -> str:
    return plain_word(_text(properties.get("game")))


def _text(item: Node | None) -> str:
    if item is None:
        return ""
    text = " ".join(item.attrib["value"].split())
    if len(text) > LONGEST_NAME:
        raise item.refusal(f"longer than the limit of {LONGEST_NAME} characters")
    return text


def _spots(plain: PlainMap, layout: Layout) -> dict[str, Spot]:
    """Every named box, hidden or not: people hide the spots to see the art."""
    spots = {}
    for index, (layer, _) in enumerate(plain.layers):
        for node, spot in layout.boxes(index) if layer.tag == "objectgroup" else ():
            name = node.word("name")
            if not name or node.get("shape") == "text":
                continue
            if node.get("shape") or min(spot.w, spot.h) < 1:
                raise node.refusal("a spot needs a size; in Tiled, draw it with Insert Rectangle")
            if node.number("rotation") % 360:
                raise node.refusal("a spot can't be turned; in Tiled, set its Rotation to 0")
            if name in spots:
                raise node.refusal("two spots have this name; in Tiled, rename or delete one")
            if not _is_on_stage(spot):
                raise node.refusal("this spot is off the screen; in Tiled, move it onto the map")
            spots[name] = spot
    return spots


def _is_on_stage(spot: Spot) -> bool:
    right, bottom = spot.x + spot.w, spot.y + spot.h
    return max(-spot.x, -spot.y, right - STAGE_WIDTH, bottom - STAGE_HEIGHT) <= SPOT_OVERHANG


def _layers(plain: PlainMap, layout: Layout, render_order: str) -> tuple[Layer, ...]:
    layers: list[Layer] = []
    effort = Effort(layout.bounds)
    has_floor = False
    for index, (node, style) in enumerate(plain.layers):
        stamps = tuple(layout.stamps(index, render_order)) if style.visible else ()
        if not stamps:
            continue
        repeats = _REPEATS["none"]
        if node.tag == "layer":
            repeats = _repeats(node, "none" if has_floor else "both")
            has_floor = True
        red, green, blue, alpha = (round(255 * channel) for channel in style.tint)
        layers.append(Layer(stamps, (red, green, blue, alpha), repeats))
        effort.add(layers[-1], node)
    return tuple(layers)


def _repeats(layer: Node, default: str) -> tuple[bool, bool]:
    choice = layer.properties().get("repeat")
    word = default if choice is None else choice.word("value", default)
    if word not in _REPEATS:
        raise layer.refusal(unknown("repeat", word, _REPEATS))
    return _REPEATS[word]
