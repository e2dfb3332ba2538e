from dataclasses import replace

import pygame
import pytest

from gloobz.engine import fonts, theme
from gloobz.engine.canvas import Canvas
from gloobz.games import GAMES, screens_of
from gloobz.rules.game import Setup
from gloobz.screens.learn import LearnScreen
from gloobz.screens.rulebook import RulebookScreen
from gloobz.ui.game_screens import OwnControls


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


@pytest.mark.parametrize("played", GAMES, ids=lambda played: played.name)
def test_the_rules_show_the_readers_own_controls(game, played):
    game.app.scenes.push(book := RulebookScreen(game.app, played))
    shown = next(index for index, page in enumerate(book.pages) if isinstance(page.picture, OwnControls))
    for key, own, others in (("d", "WASD", "IJKL"), ("l", "IJKL", "WASD")):
        book.page = shown - 1
        game.press(key)
        assert set(game.texts()) & {*own, *others} == set(own)


def test_the_title_has_at_most_seven_choices_with_a_saved_match(game):
    game.play("gloobz", Setup(seats=("keys1", "keys2")))
    game.app.back_to_title()
    labels = [row.label for row in game.scene.rows()]
    assert labels[0] == "Continue"
    assert len(labels) == len(game.scene.menu.places()) <= 7


@pytest.mark.parametrize(
    ("label", "setting", "ends"), [("Music", "music_volume", (0, 10)), ("Timers", "slowness", (100, 300))]
)
def test_values_stop_at_their_ends(game, label, setting, ends):
    game.app.scenes.push(game.app.routes.options())
    game.scene.menu.index = [row.label for row in game.scene.rows()].index(label)
    for way, end in zip(("left", "right"), ends, strict=True):
        game.press(*[way] * 12)
        assert getattr(game.app.settings, setting) == end


def test_larger_text_enlarges_the_smallest_most():
    def growth(size):
        plain, larger = (Canvas(pygame.Surface((1920, 1080)), lambda: None, large) for large in (False, True))
        return larger.text_width("Gloobz", size) - plain.text_width("Gloobz", size)

    pygame.font.init()
    assert growth(theme.SMALL) > growth(theme.LARGE) > growth(theme.HEADING) > growth(theme.HUGE) == 0
    fonts.forget()
