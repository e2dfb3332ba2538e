"""A saved night that is old, damaged or from a newer game."""

import json
import shutil

import pytest

from gloobz.screens.night import open_night
from gloobz.session.night.cup import standings
from gloobz.session.night.file import NightFile
from tests.screens.night_steps import begin
from tests.storage.support import FIXTURES


def sample(game):
    game.app.home.folder.mkdir(exist_ok=True)
    return shutil.copy(FIXTURES / "night-1.json", game.app.home.night)


def test_the_sample_opens(game):
    sample(game)
    night = NightFile(game.app.home, game.app.games).read()
    assert [(night.guests[guest].person.name, points) for guest, points in standings(night)] == [
        ("Zuzu", 12),
        ("Momo", 6),
        ("Plif", 6),
        ("Zoé", 0),
    ]


def set_in(*path):
    def spoil(text):
        fields = part = json.loads(text)
        *way, key, value = "night", *path
        for step in way:
            part = part[step]
        part[key] = value
        return json.dumps(fields)

    return spoil


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[: len(text) // 2],
        lambda text: "[" * 5000,
        set_in("games", ["chess"]),
        set_in("variants", ["more", "less"]),
        set_in("rounds", 10**9),
        set_in("guests", []),
        set_in("guests", 0, "person", "color", 99),
        set_in("guests", 0, "person", "name", "\ud800"),
        set_in("outcomes", 0, "places", [1]),
        set_in("outcomes", 0, "lineup", "guests", [0, 0, 1]),
    ],
)
def test_a_damaged_night_is_set_aside_and_the_records_keep_its_matches(game, home, spoil):
    shutil.copytree(FIXTURES / "home-1", home, dirs_exist_ok=True)
    wins = game.app.records.latest_wins("gloobz", 9)
    path = sample(game)
    path.write_text(damaged := spoil(path.read_text(encoding="utf-8")), encoding="utf-8")
    open_night(game.app)
    game.run(300)
    assert not game.scene.evening.night.guests
    assert "The saved night was damaged. It is kept as night.damaged-1.json." in game.texts()
    assert (home / "night.damaged-1.json").read_text(encoding="utf-8") == damaged
    assert game.app.records.latest_wins("gloobz", 9) == wins != []


def test_a_newer_night_is_never_written_over(game):
    sample(game).write_text('{"format": 2}')
    begin(game, 2).end()
    assert game.app.home.night.read_text() == '{"format": 2}'
