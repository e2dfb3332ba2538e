import gzip
import shutil

import pygame
import pytest

from gloobz.engine.maps.painter import paint_map
from gloobz.engine.maps.reader import read_map
from tests.engine.map_files import (
    BLACK,
    BLUE,
    CELLS,
    FLIP_DIAGONAL,
    FLIP_X,
    FLIP_Y,
    GREEN,
    PROPS,
    REAL,
    RED,
    SHEET,
    WHITE,
    layer,
    near,
    objects,
    packed,
    padded,
    photo,
    pixels,
    properties,
    run_tiled,
    svg,
    write_map,
)
from tests.programs import require

FLIPS = [x | y | d for x in (0, FLIP_X) for y in (0, FLIP_Y) for d in (0, FLIP_DIAGONAL)]


def painted(folder, body, size=(1920, 1080), **parts):
    return paint_map(read_map(write_map(folder, body, **parts)), size)


def corners(surface, x=0, y=0):
    return [surface.get_at((x + across, y + down))[:3] for down in (30, 90) for across in (30, 90)]


@pytest.mark.parametrize("tile", [1, 3], ids=["sheet", "collection"])
@pytest.mark.parametrize(
    ("flips", "expected"),
    [
        (0, [RED, GREEN, BLUE, WHITE]),
        (FLIP_X, [GREEN, RED, WHITE, BLUE]),
        (FLIP_Y, [BLUE, WHITE, RED, GREEN]),
        (FLIP_DIAGONAL, [RED, BLUE, GREEN, WHITE]),
        (FLIP_DIAGONAL | FLIP_X, [BLUE, RED, WHITE, GREEN]),
    ],
)
def test_tiles_keep_their_flips(tmp_path, tile, flips, expected):
    assert corners(painted(tmp_path, layer(tile | flips))) == expected


@pytest.mark.parametrize(
    "data",
    [
        packed(padded([0, 1])),
        packed(padded([0, 1]), "zlib"),
        packed(padded([0, 1]), "gzip", gzip.compress),
        '<data><tile/><tile gid="1"/>' + "<tile/>" * (CELLS - 2) + "</data>",
    ],
    ids=["base64", "zlib", "gzip", "xml"],
)
def test_every_tile_layer_format_reads_alike(tmp_path, data):
    assert corners(painted(tmp_path, layer(data=data)), x=120) == [RED, GREEN, BLUE, WHITE]


def test_a_sheet_with_a_wide_margin_is_numbered_as_in_tiled():
    surface = paint_map(read_map(REAL / "wide-margin.tmx"), (160, 90))
    assert [surface.get_at((x, 45))[:3] for x in (20, 60, 100, 140)] == [RED, GREEN, BLUE, (255, 255, 0)]


def test_each_prop_has_its_own_opacity(tmp_path):
    surface = painted(tmp_path, objects('gid="2" x="0" y="120" opacity="0.5"', 'gid="2" x="120" y="120"'))
    assert [corners(surface)[0], corners(surface, x=120)[0]] == near((128, 128, 128), WHITE)


@pytest.mark.parametrize(
    ("size", "expected"),
    [('width="60" height="120"', [BLUE, RED, WHITE, GREEN]), ('width="120" height="60"', [RED, GREEN, BLUE, WHITE])],
    ids=["upright", "on its side"],
)
def test_a_photo_lies_as_tiled_showed_it(tmp_path, size, expected):
    (tmp_path / "photo.jpg").write_bytes(photo(orientation=6))
    tilesets = f'<tileset firstgid="1"><tile id="0"><image source="photo.jpg" {size}/></tile></tileset>'
    surface = painted(tmp_path, objects('gid="1" x="0" y="120" width="120" height="120"'), tilesets=tilesets)
    assert corners(surface) == near(*expected)


def test_layers_stack_in_file_order_whatever_their_kind(tmp_path):
    prop = objects('gid="3" x="0" y="120"')
    assert corners(painted(tmp_path, prop + layer(2))) == [WHITE] * 4
    assert corners(painted(tmp_path, layer(2) + prop))[0] == RED


def test_a_group_hands_down_its_offset_opacity_and_visibility(tmp_path):
    inner = layer(2, attributes='offsetx="59.5"')
    surface = painted(tmp_path, f'<group offsetx="60.5" opacity="0.5"><group>{inner}</group></group>')
    assert corners(surface) == [BLACK] * 4
    assert corners(surface, x=120)[0] == pytest.approx((128, 128, 128), abs=2)
    assert corners(painted(tmp_path, f'<group visible="0">{layer(2)}</group>')) == [BLACK] * 4


def test_a_template_gives_its_tile_by_its_own_numbering(tmp_path):
    (tmp_path / "props.tsx").write_text(PROPS.replace('firstgid="3"', ""))
    (tmp_path / "toy.tx").write_text(
        f'<template><tileset firstgid="1" source="props.tsx"/><object gid="{1 | FLIP_X}"/></template>'
    )
    tilesets = SHEET + '<tileset firstgid="3" source="props.tsx"/>'
    surface = painted(tmp_path, objects('template="toy.tx" x="0" y="120"'), tilesets=tilesets)
    assert corners(surface) == [GREEN, RED, WHITE, BLUE]


def test_a_sheet_may_be_an_svg_or_a_png_with_a_palette(tmp_path):
    write_map(tmp_path)
    indexed = pygame.Surface((240, 120), depth=8)
    indexed.set_palette([BLUE, GREEN])
    indexed.fill(GREEN, (120, 0, 120, 120))
    pygame.image.save(indexed, tmp_path / "indexed.png")
    half = '<rect x="11" y="10" width="1" height="1" fill="#0f0"/>'
    (tmp_path / "sheet.svg").write_text(svg(half, 'width="2.5in" height="120px" viewBox="10 10 2 1"'))
    for name in ("indexed.png", "sheet.svg"):
        assert corners(painted(tmp_path, layer(2), tilesets=SHEET.replace("sheet.png", name))) == [GREEN] * 4


@pytest.mark.parametrize("size", [(1280, 720), (1366, 768), (1001, 701), (1720, 720), (300, 900), (33, 17)])
@pytest.mark.parametrize("tile", [2, 3], ids=["png", "svg"])
def test_the_floor_fills_any_window_with_no_seam(tmp_path, size, tile):
    write_map(tmp_path)
    (tmp_path / "corners.svg").write_text(svg('<rect width="120" height="120" fill="white"/>'))
    surface = painted(tmp_path, layer(*[tile] * CELLS), size)
    assert surface.get_size() == size
    assert not surface.get_flags() & pygame.SRCALPHA
    assert min(pixels(surface)) >= 245  # Shrinking a PNG rounds its colours down a little.


@pytest.mark.parametrize(
    ("repeat", "beside", "above"),
    [("none", BLACK, BLACK), ("Across", WHITE, BLACK), ("down", BLACK, WHITE), ("both", WHITE, WHITE)],
)
def test_a_layer_says_which_margins_it_fills(tmp_path, repeat, beside, above):
    floor = layer(*[2] * CELLS, inside=properties(repeat=repeat))
    assert painted(tmp_path, floor, (240, 90)).get_at((5, 45))[:3] == pytest.approx(beside, abs=9)
    assert painted(tmp_path, floor, (160, 150)).get_at((80, 5))[:3] == pytest.approx(above, abs=9)


def test_the_stage_is_centred_and_never_stretched(tmp_path):
    surface = painted(tmp_path, objects('gid="2" x="0" y="120"'), (1200, 540))
    white = pygame.mask.from_threshold(surface, WHITE, (9, 9, 9))
    assert white.get_bounding_rects() == [pygame.Rect(120, 0, 60, 60)]


def test_an_svg_is_sharp_at_twice_its_size(tmp_path):
    surface = painted(tmp_path, objects('gid="3" x="0" y="240" width="240" height="240"'))
    assert [surface.get_at((x, 9))[:3] for x in (119, 120)] == [RED, GREEN]


def test_a_vignette_darkens_the_corners_and_leaves_the_middle(tmp_path):
    surface = painted(tmp_path, properties(vignette=0.5) + layer(*[2] * CELLS), (321, 181))
    assert min(surface.get_at((160, 90))) >= 250
    assert all(120 < surface.get_at((x, y)).r < 150 for x in (0, 320) for y in (0, 180))


@pytest.mark.parametrize("size", [(0, 0), (1, 1), (2000, 1), (1, 2000)])
def test_a_sliver_of_a_window_is_painted(tmp_path, size):
    assert painted(tmp_path, properties(vignette=1) + layer(1, 3), size).get_size() == size


def test_painting_needs_no_files(tmp_path):
    (folder := tmp_path / "gone").mkdir()
    table = read_map(write_map(folder, layer(1, 3)))
    shutil.rmtree(folder)
    surface = paint_map(table, (1920, 1080))
    assert corners(surface) == corners(surface, x=120) == [RED, GREEN, BLUE, WHITE]


def test_the_painter_agrees_with_tileds_own(tmp_path, monkeypatch):
    require("tmxrasterizer")
    tilesets = f"""{SHEET}
    <tileset firstgid="3" name="wide" objectalignment="center" tilewidth="240" tileheight="120">
      <tileoffset x="20" y="-30"/><tile id="0"><image source="sheet.png" width="240" height="120"/></tile>
    </tileset>
    <tileset firstgid="4" name="keyed" tilewidth="60" tileheight="40" margin="10" spacing="20">
      <image source="sheet.png" trans="00ff00" width="240" height="120"/>
    </tileset>"""
    body = (
        layer(*[1 | flips for flips in FLIPS], 4, 5, 7, *[0] * 23, 3, 0, 0, 3 | FLIP_DIAGONAL | FLIP_X)
        + objects(
            f'gid="{1 | FLIP_X}" x="200" y="700" width="300" height="200" rotation="30"',
            'gid="3" x="900" y="700" width="360" height="240" rotation="-100"',
            'gid="2" x="1300" y="400" width="120" height="120" visible="0"',
            'gid="1" x="1560" y="660" width="120" height="120"',
            'gid="2" x="1500" y="600" width="120" height="120" rotation="0"',
        )
        + '<group offsetx="1200" tintcolor="#ff8000" opacity="0.8">'
        + '<imagelayer offsetx="0" offsety="800"><image source="sheet.png"/></imagelayer></group>'
    )
    path = write_map(tmp_path, body, tilesets=tilesets)
    run_tiled(monkeypatch, tmp_path, "tmxrasterizer", path, tmp_path / "tiled.png")
    ours = paint_map(read_map(path), (1920, 1080))
    theirs = pygame.Surface(ours.get_size(), 0, ours)
    theirs.blit(pygame.image.load(tmp_path / "tiled.png"))
    different = pygame.mask.from_threshold(ours, BLACK, (12, 12, 12), theirs)
    different.invert()
    # Only the smoothed edges of the turned props may differ, and those are thin.
    solid = pygame.Mask((6, 6), fill=True)
    assert all(different.overlap_area(solid, (x, y)) < 36 for x in range(0, 1920, 6) for y in range(0, 1080, 6))
