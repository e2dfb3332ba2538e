import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from gloobz.paths import ASSETS
from gloobz.rules.errors import BadInput
from gloobz.storage.home import Home
from gloobz.storage.outputs import check_output

SIMULATE = "simulate", "gloobz", "--seats", "bot:easy,bot:easy", "--games", "1"
STORED = ["records.sqlite", "records.sqlite-wal", "settings.toml", "recordings/old.jsonl", "cards/mine.toml.txt"]


@pytest.mark.parametrize("link", [None, os.symlink, os.link], ids=["itself", "symbolic link", "hard link"])
@pytest.mark.parametrize("name", STORED)
def test_a_recording_replaces_no_stored_file(gloobz, home, tmp_path, name, link):
    target = stored = home / name
    stored.parent.mkdir(parents=True)
    stored.write_text("precious")
    if link:
        try:
            link(stored, target := tmp_path / "match.jsonl")
        except OSError:
            pytest.skip("this system makes no links")
    code, _output, errors = gloobz(*SIMULATE, "--record", target)
    assert (code, stored.read_text()) == (2, "precious")
    assert "stored files" in errors


def test_a_recording_takes_no_stored_files_place(gloobz, home):
    home.mkdir()
    assert gloobz(*SIMULATE, "--record", home / "records.sqlite")[0] == 2
    assert list(home.iterdir()) == []


@pytest.mark.parametrize("name", ["mine.xml", "playroom/ball.svg"])
def test_a_recording_replaces_no_part_of_the_map_in_play(gloobz, tmp_path, name):
    shutil.copytree(ASSETS / "maps" / "playroom", tmp_path / "playroom")
    table = shutil.copy(ASSETS / "maps" / "playroom.tmx", tmp_path / "mine.xml")
    before = (tmp_path / name).read_bytes()
    code, _output, errors = gloobz("play", "gloobz", "--map", table, "--record", tmp_path / name)
    assert (code, (tmp_path / name).read_bytes()) == (2, before)
    assert "would destroy it" in errors


def test_the_games_own_files_are_no_outputs():
    with pytest.raises(BadInput, match="the game's own files"):
        check_output(ASSETS / "fonts" / "fallback.ttf", Home())


def test_a_recording_replaces_an_earlier_one(gloobz, home):
    home.mkdir()
    assert [gloobz(*SIMULATE, "--record", home / "match.jsonl")[0] for _ in range(2)] == [0, 0]


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
@pytest.mark.parametrize("arguments", [SIMULATE, ["--help"]], ids=["command", "help"])
def test_printing_to_a_full_disk_is_a_clear_error(arguments, monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    with Path("/dev/full").open("w") as full:
        done = subprocess.run([sys.executable, "-m", "gloobz", *arguments], stdout=full, stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (2, b"gloobz: the output: can't be written: No space left on device\n")
