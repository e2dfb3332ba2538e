"""The window on screens, desktops and drivers of other kinds."""

import os

import pygame
import pytest

from gloobz.engine import presenting, window
from gloobz.engine.canvas import Canvas
from gloobz.engine.input.events import Control, Pointer
from gloobz.engine.loop import POINTER_SHOWN_MS
from gloobz.engine.meter import FRAMES_JUDGED
from tools.driver import Driver


@pytest.mark.parametrize("area", [(0, 0, 1024, 600), (0, 30, 1366, 698), (64, 0, 3776, 2160), (0, 0, 1080, 1920)])
def test_the_window_fits_any_screen_and_uses_most_of_it(area):
    area = pygame.Rect(area)
    place = window.fitted_in(area)
    assert area.inflate(-16, -80).contains(place)
    assert max(place.w / area.w, place.h / area.h) > 0.8
    assert place.w / place.h == pytest.approx(16 / 9, rel=0.01)


@pytest.mark.parametrize("wayland_display", [None, "wayland-0"])
@pytest.mark.parametrize(("driver", "hint"), [("x11", "0"), ("wayland", None), ("KMSDRM", None)])
def test_the_plain_framebuffer_is_asked_for_by_the_driver_in_use(monkeypatch, wayland_display, driver, hint):
    monkeypatch.setattr(os, "environ", {"WAYLAND_DISPLAY": wayland_display} if wayland_display else {})
    monkeypatch.setattr(pygame.display, "init", lambda: None)
    monkeypatch.setattr(pygame.display, "get_driver", lambda: driver)
    assert window.start_video() == driver
    assert os.environ.get("SDL_FRAMEBUFFER_ACCELERATION") == hint


def test_scenery_is_copied_and_not_blended_on_a_surface_with_alpha():
    canvas = Canvas(surface := pygame.Surface((64, 36), pygame.SRCALPHA), lambda: None)
    canvas.scenery("key", lambda: surface.fill("red"))
    surface.fill("blue")
    canvas.scenery("key", pytest.fail)
    assert surface.get_at((5, 5)) == pygame.Color("red")
    assert not canvas._scenery[1].image.get_flags() & pygame.SRCALPHA


def test_alt_and_enter_switch_fullscreen_unless_a_seat_plays_with_either(game):
    def chord():
        game.post("lalt", pygame.KEYDOWN)
        game.press("return")
        game.post("lalt", pygame.KEYUP)
        return game.app.loop.window.fullscreen

    title = game.scene
    assert [chord(), chord()] == [True, False]
    assert game.scene is title
    keyboard = game.app.input.keyboard
    for key in ("lalt", "return"):
        keyboard.bind({**keyboard.bindings, "keys1": {**keyboard.bindings["keys1"], Control.MEGA: key}})
        assert not chord()


def test_the_pointer_shows_on_a_full_screen_only_while_it_is_used(game):
    assert pygame.mouse.get_visible()
    game.press("f11")
    assert not pygame.mouse.get_visible()
    pygame.event.post(pygame.Event(pygame.MOUSEMOTION, pos=(9, 9), rel=(1, 0)))
    game.run(10)
    assert pygame.mouse.get_visible()
    game.run(POINTER_SHOWN_MS + 600, 300)
    assert not pygame.mouse.get_visible()
    game.press("f11")
    assert pygame.mouse.get_visible()


@pytest.fixture
def textured(monkeypatch):
    """The game as it runs on macOS and Wayland, with SDL's software renderer for a graphics card."""
    monkeypatch.setattr(presenting, "TEXTURED_DRIVERS", ("dummy",))
    monkeypatch.setenv("SDL_RENDER_DRIVER", "software")
    game = Driver((640, 360))
    yield game
    game.app.close()


def test_a_texture_shows_just_what_was_drawn_at_any_size(textured):
    loop = textured.app.loop
    for size in ((640, 360), (333, 400)):
        loop.window.native.size = size
        textured.run(50)
        shown = loop.window.presenter._renderer.to_surface()
        assert shown.size == size
        assert pygame.image.tobytes(shown, "RGB") == pygame.image.tobytes(loop.canvas.surface, "RGB")


def test_slow_presenting_draws_smaller_but_not_in_a_race_and_the_mouse_still_aims(textured, monkeypatch):
    loop, scene = textured.app.loop, textured.scene
    monkeypatch.setattr(scene, "draw", lambda canvas, now: None)
    loop.window.native.size = (2400, 1500)
    for ms, scene.racing, size in ((1, False, (2400, 1500)), (9, True, (2400, 1500)), (9, False, (1920, 1200))):
        for frame in range(2 * FRAMES_JUDGED):
            loop.meter.count(frame * 17, ms, ms, presenting=ms)
        loop.frame(scene)
        assert loop.canvas.surface.size == size
    loop.input.take()
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(1800, 750), button=1))
    assert [event.at for event in loop.input.take() if isinstance(event, Pointer)] == [(1440, 540)]
