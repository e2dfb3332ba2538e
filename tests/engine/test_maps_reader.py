import re
import struct
import zlib

import pygame
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gloobz.engine.maps.painter import paint_map
from gloobz.engine.maps.reader import map_files, read_map
from gloobz.engine.maps.table_map import Spot
from gloobz.rules.errors import BadInput
from tests.engine.map_files import (
    CELLS,
    GRID,
    PROPS,
    SHEET,
    document,
    layer,
    objects,
    packed,
    padded,
    properties,
    svg,
    write_map,
)

CARD = 'name="card" x="100" y="200" width="300" height="400"'
CARD_SPOT = Spot(100, 200, 300, 400)


def refusal(path):
    with pytest.raises(BadInput) as caught:
        read_map(path)
    return str(caught.value)


def test_a_map_gives_its_title_game_music_and_spots(tmp_path):
    body = properties(Title=" Café  table ", GAME=" Gloobz", music="Space") + objects(CARD)
    table = read_map(write_map(tmp_path, body))
    assert (table.name, table.game, table.music) == ("Café table", "gloobz", "space")
    assert table.spots == {"card": CARD_SPOT}
    assert table.spots["card"].center == (250, 400)
    assert len({table, table, read_map(table.path)}) == 2


def test_an_untitled_map_is_named_after_its_file(tmp_path):
    assert read_map(write_map(tmp_path, name="My den.tmx")).name == "My den"


def test_require_lists_every_missing_spot(tmp_path):
    table = read_map(write_map(tmp_path, objects(CARD)))
    table.require(["card"])
    with pytest.raises(BadInput, match=r"table\.tmx: missing spots: 'pile', 'mega';"):
        table.require(["pile", "card", "mega"])


def test_a_map_of_another_size_is_fitted_and_centred(tmp_path):
    root = 'width="27" height="27" tilewidth="20" tileheight="20"'
    table = read_map(write_map(tmp_path, objects('name="a" x="10" y="20" width="30" height="40"'), root=root))
    assert table.spots["a"] == Spot(440, 40, 60, 80)


@pytest.mark.parametrize(
    "body",
    [
        objects(CARD.replace("card", " CARD ")),
        objects(CARD + ' class="spot" parent="x" visible="0"', attributes='visible="0"'),
        '<group offsetx="40">' + objects(CARD.replace("100", "50"), attributes='offsetx="10"') + "</group>",
        objects('template="card.tx" x="100" y="200"'),
        objects(CARD, 'x="1" y="1"', 'name="a named prop" gid="1" x="0" y="0"'),
        f'<objectgroup><object {CARD}><ellipse/></object><object name="a"><text/></object></objectgroup>',
        properties(width="wide", layers="many") + objects(CARD),
        '<properties><property name="a" type="class" propertytype="B"/></properties>' + objects(CARD),
        '<imagelayer name="empty"/>' + objects(CARD),
    ],
    ids=["case", "hidden", "group", "template", "not spots", "shapes", "reserved", "class", "no image"],
)
def test_forms_that_trip_pytmx_give_the_same_spot(tmp_path, body):
    (tmp_path / "card.tx").write_text('<template><object name="card" width="300" height="400"/></template>')
    assert read_map(write_map(tmp_path, body)).spots == {"card": CARD_SPOT}


def test_a_tiles_collision_shapes_are_not_spots(tmp_path):
    tilesets = PROPS.replace("</tile>", objects(CARD) + "</tile>")
    assert read_map(write_map(tmp_path, tilesets=tilesets)).spots == {}


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-be"])
def test_files_read_as_people_save_them(tmp_path, encoding):
    (folder := tmp_path / "私の maps").mkdir()
    path = write_map(folder)
    tilesets = SHEET.replace("sheet.png", "..\\私の MAPS\\Sheet.PNG")
    text = "\n" + document(properties(title="Été") + layer(1) + objects(CARD), tilesets=tilesets)
    path.write_bytes(text.replace("\n", "\r\n").encode(encoding))
    table = read_map(path)
    assert (table.name, table.spots, len(table.layers)) == ("Été", {"card": CARD_SPOT}, 1)


def test_a_folder_gives_its_maps_by_name(tmp_path):
    for name in ("b.TMX", "A.tmx", "._A.tmx"):
        write_map(tmp_path, name=name)
    (tmp_path / "c.tmj").write_text('{"type": "map"}')
    assert [path.name for path in map_files(tmp_path)] == ["A.tmx", "b.TMX", "c.tmj"]
    assert map_files(tmp_path / "absent") == map_files(tmp_path / "sheet.png") == []
    with pytest.raises(BadInput, match=r"c\.tmj: JSON; in Tiled, use Save As"):
        read_map(tmp_path / "c.tmj")


def prop(size, turn=0):
    return f'gid="3" width="{size}" height="{size}" rotation="{turn}"'


def tileset(old, new):
    return document(tilesets=(SHEET + PROPS).replace(old, new))


WIDE = 'width="128" height="128" tilewidth="8" tileheight="8"'
REFUSED = {
    "untick Infinite": document(root=GRID + ' infinite="1"'),
    "Orientation to Orthogonal": document().replace("orthogonal", "isometric"),
    "Zstandard; in Tiled's Map Properties": document(layer(data=packed(padded([]), "zstd"))),
    "isn't 144 tiles": document(layer(data=packed([0] * 1_000_000, "zlib"))),
    "data is damaged": document(layer(-1)),
    "has no tile data": document("<layer/>"),
    "tile 9 is in no tileset": document(layer(9)),
    "Blend Mode to Normal": document(layer(attributes='mode="multiply"')),
    "untick Repeat X": document('<imagelayer repeatx="1"/>'),
    "did you mean 'across'": document(layer(1, inside=properties(repeat="accross"))),
    "Fill Mode to Stretch": tileset('name="props"', 'fillmode="preserve-aspect-fit"'),
    "reset its Image Rect": tileset('id="0"', 'id="0" width="60"'),
    "can't find 'lost.png'": tileset("sheet.png", "lost.png"),
    "is a full path": tileset("sheet.png", "C:\\art\\sheet.png"),
    "rather than embedding": tileset('source="sheet.png"', 'format="png"'),
    "expected <svg>": tileset("sheet.png", "table.tmx"),
    "limit of 16384 tiles": tileset('tilewidth="120" tileheight="120"', 'tilewidth="1" tileheight="1"'),
    "expected <tileset>": document(tilesets='<tileset firstgid="1" source="table.tmx"/>'),
    "line 6: object 'card': two spots": document(objects(CARD, CARD.replace("100", "1"))),
    "Rotation to 0": document(objects(CARD + ' rotation="5"')),
    "Insert Rectangle": document(objects('name="card" x="5" y="5"')),
    "off the screen": document(objects(CARD.replace("100", "1800"))),
    "x must be a number": document(objects(CARD.replace("100", "nan"))),
    "must be a colour": document().replace("#000000", "plum"),
    "from a newer Gloobz": document(properties(format=2)),
    "limit of 60 characters": document(properties(title="x" * 61)),
    "line 6: broken XML": document("<layer name=Floor>"),
    "declares XML entities": '<!DOCTYPE map [<!ENTITY a "aaaa">]><map>&a;</map>',
    "limit of 1024 KiB": document(" " * 2**20),
    "nested deeper": document("<group>" * 5000 + "</group>" * 5000),
    "limit of 70000 elements": document("<a/>" * 70_000),
    "width must be a number from 1 to 128": document(root=GRID.replace('"16"', '"9999"')),
    "limit of 64 layers": document("<objectgroup/>" * 65),
    "limit of 16 tilesets": document(tilesets=SHEET * 17),
    "limit of 2000 objects": document(objects(*[""] * 2001)),
    "limit of 65536 cells": document(layer(data=packed([0] * 128**2, "zlib")) * 5, root=WIDE),
    "far larger than the map": document(objects(prop(9000))),
    "screenfuls of drawing": document(layer(*[1] * CELLS) * 41),
    "screenfuls of different pictures": document(objects(*[prop(2000, turn) for turn in range(3)])),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_a_refusal_names_the_file_and_the_cause(tmp_path, cause):
    path = write_map(tmp_path)
    path.write_text(REFUSED[cause], encoding="utf-8")
    message = refusal(path)
    assert message.startswith(f"{path}: ")
    assert cause in message


BAD_SVGS = {
    "broken XML": svg("<rect>"),
    "text: the game can't draw this": svg("<text>Hi</text>"),
    "has no size": svg("", 'width="100%"'),
    "viewBox must be": svg("", 'viewBox="0 0 0 0"'),
    "the limit is 1 to 4096": svg("", 'width="5000" height="5"'),
}


@pytest.mark.parametrize("cause", BAD_SVGS)
def test_a_bad_svg_is_refused_when_the_map_is_read(tmp_path, cause):
    path = write_map(tmp_path, objects(prop(1000)))
    (tmp_path / "corners.svg").write_text(BAD_SVGS[cause])
    assert cause in refusal(path)


def test_a_cut_or_huge_png_is_refused_when_the_map_is_read(tmp_path):
    path, sheet = write_map(tmp_path), tmp_path / "sheet.png"
    whole = sheet.read_bytes()
    sheet.write_bytes(whole[: len(whole) // 2])
    assert "sheet.png: the picture is damaged" in refusal(path)
    header = b"IHDR" + struct.pack(">II", 30_000, 30_000) + whole[24:29]
    sheet.write_bytes(whole[:12] + header + struct.pack(">I", zlib.crc32(header)) + whole[33:])
    assert "30000 by 30000 pixels" in refusal(path)


def test_slow_drawings_are_counted_together(tmp_path, monkeypatch):
    monkeypatch.setattr("gloobz.engine.maps.pictures.MOST_SECONDS", -1)
    assert "seconds of drawing SVGs" in refusal(write_map(tmp_path))


RICH = document(
    properties(title="Den", vignette=0.4, format=1)
    + layer(1, 2, 3, attributes='opacity="0.5" tintcolor="#ff8040" offsetx="3"')
    + '<group offsety="2" visible="1">'
    + objects(CARD, prop(90, 20) + ' x="9" y="99"')
    + "</group>"
    + layer(data=packed(padded([2]), "zlib"), inside=properties(repeat="across"))
    + '<imagelayer offsetx="8"><image source="sheet.png" trans="ff0000"/></imagelayer>',
    tilesets=SHEET.replace('columns="2">', 'margin="0" spacing="0"><tileoffset x="1" y="1"/>') + PROPS,
)
ODD_VALUES = st.sampled_from(
    [
        "",
        "0",
        "-1",
        "1",
        "2",
        "7",
        "0.5",
        "1e-300",
        "119",
        "4096",
        "99999",
        "1e99",
        "nan",
        "4294967295",
        ".",
        "..",
    ]
) | st.text(max_size=5)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_map(tmp_path_factory.mktemp("fuzz")).parent


def test_the_fuzzed_map_starts_out_valid(folder):
    (folder / "table.tmx").write_text(RICH, encoding="utf-8")
    assert len(read_map(folder / "table.tmx").layers) == 4


@settings(max_examples=150)
@given(st.data())
def test_any_damaged_map_is_refused_or_can_be_painted(folder, data):
    text = RICH
    for _ in range(data.draw(st.integers(1, 3))):
        pattern = data.draw(st.sampled_from([r'(?<==")[^"]*', r'(?<==")[^"]*', r' \w+="[^"]*"', r"<[^>]*/>"]))
        start, end = data.draw(st.sampled_from([found.span() for found in re.finditer(pattern, text)]))
        text = text[:start] + (data.draw(ODD_VALUES) if pattern.startswith("(") else "") + text[end:]
    (folder / "table.tmx").write_text(text, encoding="utf-8")
    try:
        table = read_map(folder / "table.tmx")
    except BadInput as error:
        assert str(error).startswith(str(folder))
    else:
        assert isinstance(paint_map(table, (170, 90)), pygame.Surface)
