from dataclasses import replace

import pytest

from gloobz.games import GAMES, screens_of
from gloobz.screens.learn import LearnScreen
from gloobz.screens.rulebook import RulebookScreen


def choose(game, label, down="down", accept="return"):
    game.app.scenes.push(LearnScreen(game.app))
    game.press(*[down] * [row.label for row in game.scene.rows()].index(label), accept)


@pytest.mark.parametrize("played", GAMES, ids=lambda played: played.name)
def test_each_game_has_its_rules(game, played):
    choose(game, f"Rules of {played.title}")
    assert isinstance(game.scene, RulebookScreen)
    assert game.scene.pages == screens_of(played).pages
    game.press("escape")
    assert isinstance(game.scene, LearnScreen)


@pytest.mark.parametrize(("accept", "device"), [("return", "keys1"), ("f", "keys1"), ("semicolon", "keys2")])
def test_a_lesson_is_played_on_the_device_that_chose_it(game, monkeypatch, accept, device):
    lessons = []

    def tutorial(app, player, done):
        lessons.append((player, done))
        return RulebookScreen(app, GAMES[0])

    monkeypatch.setattr("gloobz.grab.table.SCREENS", replace(screens_of(GAMES[0]), tutorial=tutorial))
    choose(game, "Learn Gloobz", accept=accept)
    ((player, done),) = lessons
    assert player.device == device
    assert game.app.settings.tutorials_offered == ["gloobz"]
    game.app.scenes.pop()
    done()
    assert isinstance(game.scene, LearnScreen)


@pytest.mark.parametrize("played", GAMES, ids=lambda played: played.name)
def test_each_real_lesson_opens(game, played):
    choose(game, f"Learn {played.title}")
    game.run(500)
    assert type(game.scene).__module__.startswith(played.package)
    assert not game.app.shelf.recent()


def test_a_game_without_a_lesson_offers_none(game, monkeypatch):
    for played in GAMES:
        monkeypatch.setattr(f"{played.package}.table.SCREENS", replace(screens_of(played), tutorial=None))
    labels = [row.label for row in LearnScreen(game.app).rows()]
    assert labels == ["Rules of Gloobz", "Rules of Pop Monsters", "Credits"]


def test_the_credits_name_the_fonts_and_the_voice_and_claim_no_endorsement(game):
    choose(game, "Credits")
    page = " ".join(game.texts())
    assert all(word in page for word in ("unofficial", "Fredoka One", "Comfortaa", "ljspeech"))
