import gc
import weakref
from itertools import pairwise

import pygame
import pytest

from gloobz.engine.loop import FRAME_MS, MOST_STEPS_AT_ONCE, STEP_MS, STILL_AFTER_MS, USUAL_COLLECTIONS
from gloobz.engine.scenes import Scene
from gloobz.rules.game import Setup


class Watcher(Scene):
    def __init__(self):
        self.log = []

    def handle(self, event):
        self.log.append("input")

    def update(self, step):
        self.log.append("update")

    def draw(self, canvas, now):
        self.log.append("draw")
        self.drawn_at = now


@pytest.fixture
def watcher(game):
    game.app.scenes.push(scene := Watcher())
    game.run(100)
    scene.log.clear()
    return scene


@pytest.mark.parametrize("stride", [1, 7, 40])
def test_updates_come_at_120_hz_however_often_the_loop_turns(game, watcher, stride):
    game.run(1000, stride)
    assert watcher.log.count("update") == pytest.approx(120, abs=1)


def test_frames_come_at_60_hz_and_are_drawn_between_steps(game, watcher):
    game.run(1000, 1)
    assert watcher.log.count("draw") == pytest.approx(60, abs=1)
    game.run(FRAME_MS + 3)
    assert watcher.clock < watcher.drawn_at < watcher.clock + STEP_MS


def test_a_stall_is_not_caught_up(game, watcher):
    game.run(60_000, 60_000)
    assert watcher.log.count("update") <= MOST_STEPS_AT_ONCE


@pytest.mark.parametrize("phase", range(17))
def test_a_press_is_updated_and_drawn_within_a_step(game, watcher, phase):
    game.run(phase + 1, 1)
    game.post("q", pygame.KEYDOWN)
    game.run(STEP_MS + 2, 1)
    after = watcher.log[watcher.log.index("input") :]
    assert "draw" in after[after.index("update") :]


@pytest.mark.parametrize("phase", range(17))
def test_a_press_never_holds_a_frame_back(game, watcher, phase):
    # After a stall, frames no longer fall on steps.
    game.run(36, 36)
    drawn = []
    watcher.presented = drawn.append
    game.run(40 + phase, 1)
    game.post("q", pygame.KEYDOWN)
    game.run(40, 1)
    assert max(later - earlier for earlier, later in pairwise(drawn)) < FRAME_MS + 4


def test_a_resting_pointer_is_no_input(game, watcher):
    for moved in ((0, 0), (1, 0)):
        pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(9, 9), rel=moved))
    game.run(20)
    assert watcher.log.count("input") == 1


def test_a_still_scene_rests_and_a_minimised_window_stops(game, watcher):
    watcher.still = True
    game.run(3000, 10)
    assert watcher.log.count("draw") < 35
    pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
    watcher.log.clear()
    game.run(1000, 10)
    assert watcher.log == ["input"]


def test_garbage_waits_for_the_end_of_a_race(game, watcher):
    for watcher.racing in (True, False):
        game.run(20)
        assert gc.isenabled() is not watcher.racing


def test_a_full_collection_waits_for_a_menu_to_open_or_to_rest(game):
    def allowed():
        return gc.get_threshold() == USUAL_COLLECTIONS

    menu, seen = Watcher(), []
    menu.is_menu = menu.still = True
    menu.draw = lambda canvas, now: seen.append(allowed())
    game.app.scenes.push(menu)
    game.run(100, 10)
    assert seen[0] and not any(seen[1:])
    game.run(STILL_AFTER_MS)
    assert allowed()
    game.press("down")
    assert not allowed()


@pytest.mark.parametrize("name", ["gloobz", "monsters"])
def test_a_resize_frees_the_old_pictures_though_a_table_has_drawn_with_them(game, name):
    game.play(name, Setup(seats=("bot:hard", "bot:hard"), seed=1))
    table = game.scene
    game.run(8000, 100)
    game.app.back_to_title()
    old = weakref.ref(game.app.loop.canvas.pictures)
    game.app.loop.window.native.size = (640, 360)
    game.run(100)
    assert table is not game.scene and old() is None


def test_decoration_goes_when_frames_are_slow_and_returns_when_they_are_quick(game):
    for took, calm in ((20, True), (9, True), (3, False)):
        for frame in range(60):
            game.app.loop.meter.count(frame * FRAME_MS, took, 1)
        assert game.app.calm is calm


def test_f3_shows_the_frame_rate_and_the_polling_gap(game):
    game.press("f3")
    game.run(3000, FRAME_MS)
    assert any("frames/s" in text and "polling gap" in text for text in game.texts())


@pytest.mark.parametrize("size", [(640, 200), (400, 400)])
def test_other_shapes_of_window_do_not_stretch_the_stage(game, size):
    game.app.loop.window.native.size = size
    game.run(100)
    canvas = game.app.loop.canvas
    (left, top), (right, bottom) = canvas.to_pixel((0, 0)), canvas.to_pixel((1920, 1080))
    assert (right - left) / (bottom - top) == pytest.approx(16 / 9, rel=0.01)
    assert (left + right, top + bottom) == pytest.approx(size, abs=1)
