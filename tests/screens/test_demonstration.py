import pygame

from gloobz.screens.replays.demonstration import Demonstration
from gloobz.screens.title import IDLE_MS, TitleScreen


def leave_alone(game):
    assert isinstance(game.scene, TitleScreen)
    game.scene.clock += IDLE_MS
    game.run(100)
    assert isinstance(game.scene, Demonstration)
    return game.scene


def test_the_idle_title_shows_the_games_in_turn(game):
    shown = []
    for _ in range(3):
        shown.append(leave_alone(game).game.name)
        assert "The bots are playing. Press any button!" in game.texts()
        game.press("z")
    assert shown == ["gloobz", "monsters", "gloobz"]


def test_a_press_or_a_click_returns_without_choosing_anything_but_a_nudged_mouse_does_not(game):
    leave_alone(game)
    game.press("return")
    leave_alone(game)
    pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(5, 5)))
    game.run(50)
    assert isinstance(game.scene, Demonstration)
    game.click((960, 350))
    assert len(game.app.scenes.scenes) == 1


def test_it_is_hushed_ends_by_itself_and_leaves_no_trace(game, home):
    before = set(home.rglob("*"))
    for _ in game.app.games:
        playback = leave_alone(game).playback
        assert game.app.sound.hushed
        while playback.progress < 1:
            playback.skip()
        game.until(lambda: isinstance(game.scene, TitleScreen), stride=100)
        assert playback.match.over
        assert not game.app.sound.hushed
    assert "Continue" not in game.texts()
    assert set(home.rglob("*")) == before
