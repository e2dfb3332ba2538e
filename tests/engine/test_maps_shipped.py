import itertools
import shutil

import pygame
import pytest

from gloobz.engine.maps.painter import paint_map
from gloobz.engine.maps.reader import map_files, read_map
from gloobz.paths import ASSETS
from tests.engine.map_files import pixels, run_tiled
from tests.programs import require

MAPS = ASSETS / "maps"
GAMES = {
    "beach": "gloobz",
    "glacier": "gloobz",
    "graveyard": "monsters",
    "menu": "menu",
    "parlour": "monsters",
    "picnic": "gloobz",
    "playroom": "gloobz",
    "space": "gloobz",
}
TABLES = [name for name, game in GAMES.items() if game != "menu"]
MOST_SEATS = {"gloobz": 6, "monsters": 4}
SMALL = (480, 270)


def shipped(name):
    return read_map(MAPS / f"{name}.tmx")


def contrast_with_white(color):
    linear = [c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in color[:3]]
    return 1.05 / (0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05)


def test_every_shipped_map_is_found_with_its_game_and_music():
    maps = [read_map(path) for path in map_files(MAPS)]
    assert {table.path.stem: table.game for table in maps} == GAMES
    assert [table.music for table in maps] == list(GAMES)


def test_every_shipped_picture_is_drawn():
    maps = map(read_map, map_files(MAPS))
    drawn = {stamp.sprite.picture.path for table in maps for layer in table.layers for stamp in layer.stamps}
    assert drawn == set(MAPS.glob("*/*"))


@pytest.mark.parametrize("name", TABLES)
def test_every_number_of_seats_has_panels_clear_of_all_other_spots(name):
    table = shipped(name)
    shared = [spot for spot in table.spots if not spot.startswith("seat")]
    for count in range(2, MOST_SEATS[table.game] + 1):
        seats = [f"seat {seat} of {count}" for seat in range(1, count + 1)]
        table.require(seats)
        boxes = {key: pygame.FRect(*vars(table.spots[key]).values()) for key in seats + shared}
        pairs = itertools.product(seats, boxes)
        assert [(a, b) for a, b in pairs if a != b and boxes[a].colliderect(boxes[b])] == []


def test_white_text_is_readable_anywhere_on_the_menu():
    data = pixels(paint_map(shipped("menu"), SMALL))
    colors = set(zip(data[::3], data[1::3], data[2::3], strict=True))
    assert min(map(contrast_with_white, colors)) > 10


@pytest.mark.parametrize("name", GAMES)
def test_a_map_that_tiled_saved_again_is_the_same_table(name, tmp_path, monkeypatch):
    require("tiled")
    shutil.copytree(MAPS / name, tmp_path / name)
    source = shutil.copy(MAPS / f"{name}.tmx", tmp_path)
    run_tiled(monkeypatch, tmp_path, "tiled", "--export-map", "tmx", source, tmp_path / "saved.tmx")
    before, after = shipped(name), read_map(tmp_path / "saved.tmx")
    assert (after.name, after.game, after.music) == (before.name, before.game, before.music)
    assert after.spots == before.spots
    assert pixels(paint_map(after, SMALL)) == pixels(paint_map(before, SMALL))


@pytest.mark.parametrize("size", [(683, 384), (641, 401), (860, 360)])
def test_the_quarters_of_a_table_top_meet_with_no_seam(size):
    table = shipped("playroom")
    surface = paint_map(table, size)
    scale = min(size[0] / 1920, size[1] / 1080)
    x, y = size[0] // 2, round(size[1] / 2 + (table.spots["card"].center[1] - 540) * scale)
    greens = [surface.get_at((x + across, y + down)).g for across in range(-3, 4) for down in range(-3, 4)]
    assert max(greens) - min(greens) <= 3
