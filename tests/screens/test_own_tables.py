import json
import shutil
import unicodedata

import pytest

from gloobz.cli.main import main
from gloobz.games import find_game, screens_of
from gloobz.paths import ASSETS
from gloobz.storage.home import Home
from gloobz.storage.settings import SettingsFile
from gloobz.ui import table_maps
from gloobz.ui.table_maps import TableMaps

GAME = find_game("gloobz")
PLAYROOM = (ASSETS / "maps" / "playroom.tmx").read_text(encoding="utf-8")


@pytest.fixture
def folder(home):
    shutil.copytree(ASSETS / "maps" / "playroom", home / "maps" / "playroom")
    return Home()


def add(folder, name, text=PLAYROOM):
    try:
        (folder.maps / name).write_text(text.replace('"Playroom"', '"Mine"'), encoding="utf-8")
    except (OSError, UnicodeError):
        pytest.skip("this system takes no such name")
    return folder.maps / name


def titles(maps, count):
    name = ""
    return [maps.get(GAME, name := maps.turned(GAME, name, 1)).name for _ in range(count)]


def test_a_copy_that_kept_its_name_is_offered_beside_the_shipped_table(folder):
    add(folder, "playroom.tmx")
    maps = TableMaps(folder, screens_of)
    assert titles(maps, 6) == ["Sunset Beach", "Frozen Lake", "Evening Picnic", "Star Deck", "Mine", "Playroom"]
    assert maps.get(GAME).name == "Playroom"
    assert folder.take_warnings() == []


@pytest.mark.parametrize(
    "name", [unicodedata.normalize("NFD", "café"), "caf\udce9", " café "], ids=["decomposed", "not UTF-8", "spaces"]
)
def test_a_table_is_remembered_however_its_file_is_named(folder, name):
    path = add(folder, f"{name}.tmx")
    settings = SettingsFile(folder)
    settings.values.tables["gloobz"] = TableMaps(folder, screens_of).turned(GAME, "", -1)
    settings.save()
    remembered = SettingsFile(folder).values.tables["gloobz"]
    assert remembered == "café"
    assert TableMaps(folder, screens_of).get(GAME, remembered).path.samefile(path)


def test_files_whose_names_are_not_utf8_are_played_and_recorded(folder, tmp_path, monkeypatch, capsys):
    table = add(folder, "caf\udce9.tmx")
    deck = add(folder, "th\udce9.toml", 'format = 1\n[[card]]\nshows = ["red round"]')
    monkeypatch.setattr("gloobz.engine.loop.Loop.run", lambda loop: loop.frame(loop.scenes.top))
    files = ["--map", table, "--deck", deck, "--record", record := tmp_path / "match.jsonl"]
    assert main(["play", "gloobz", "--seats", "keys1,keys2", "--size", "320x180", *map(str, files)]) == 0
    assert json.loads(record.read_bytes().splitlines()[0])["table"] == "café"
    assert main(["check", str(table), str(deck)]) == 0
    assert capsys.readouterr().err == ""


def test_each_broken_table_gets_a_notice(folder):
    add(folder, "a.tmx", PLAYROOM.replace('"gloobz"', '"globz"'))
    add(folder, "b.tmx", PLAYROOM.replace("ball.svg", "lost.svg"))
    assert titles(TableMaps(folder, screens_of), 5)[-1] == "Playroom"
    assert [warning.split()[2] for warning in folder.take_warnings()] == ["a.tmx", "b.tmx"]


def test_turning_reads_only_the_next_map(folder, monkeypatch):
    for number in range(10):
        add(folder, f"mine {number}.tmx")
    read, read_map = [], table_maps.read_map
    monkeypatch.setattr(table_maps, "read_map", lambda path: read.append(path.stem) or read_map(path))
    assert TableMaps(folder, screens_of).turned(GAME, "mine 3", 1) == "mine 4"
    assert read == ["mine 3", "mine 4"]


def test_overlapping_spots_fail_the_check_and_can_still_be_played_on(folder, capsys):
    card = next(line for line in PLAYROOM.splitlines() if 'name="card"' in line)
    path = add(folder, "a.tmx", PLAYROOM.replace('name="pile"', "").replace(card, card + card.replace("card", "pile")))
    assert main(["check", str(path)]) == 2
    assert "the spots 'card' and 'pile' overlap" in capsys.readouterr().err
    assert TableMaps(folder, screens_of).get(GAME, "a").path == path
    assert main(["check", *map(str, (ASSETS / "maps").glob("*.tmx"))]) == 0
