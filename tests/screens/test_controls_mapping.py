"""Mapping a real SDL joystick that has no mapping."""

import pygame
import pytest

from gloobz.engine import sdl
from gloobz.engine.input.events import Press
from gloobz.engine.input.raw import WAKING_MS
from gloobz.rules.game import Setup
from gloobz.screens.controls.cards import PATIENCE_MS
from gloobz.screens.controls.layouts import PadLayout
from gloobz.screens.controls.mapping import MappingScreen
from gloobz.screens.controls.rebind import RebindScreen
from gloobz.screens.lobby import LobbyScreen
from gloobz.screens.title import TitleScreen
from gloobz.ui.reseat import ReseatScreen
from gloobz.ui.table import Table
from tools.virtual_pads import VirtualPad

BUTTONS = ["dpup", "dpdown", "dpleft", "dpright", "a", "b", "x", "y", "start"]
HAT = [("hat", way) for way in (pygame.HAT_UP, pygame.HAT_DOWN, pygame.HAT_LEFT, pygame.HAT_RIGHT)]
FACE = [2, 1, 3, 0, 9]
# What is pushed for each button, what answers the two questions about the stick, and where it pushes.
WIRINGS = {
    "hat and stick": ([*HAT, *FACE], [(0, 1), (1, 1)], ["dpright", "dpdown"]),
    "reversed stick": ([*HAT, *FACE], [(3, -1), (2, -1)], ["dpright", "dpdown"]),
    "buttons only": ([10, 11, 12, 13, *FACE], [2], ["a"]),
    "axes": ([(1, -1), (1, 1), (0, -1), (0, 1), *FACE], [], []),
    "reversed axes": ([(3, 1), (3, -1), (4, 1), (4, -1), *FACE], [], []),
    "a trigger": ([*HAT, 2, (5, 1), 3, 0, 9], [2], ["a"]),
}
QUICK = [*WIRINGS["buttons only"][0], 2]


def plug(game):
    pad = VirtualPad("unknown")
    pad.axis(5, -1)
    game.run(WAKING_MS + 50)
    return pad


def push(game, pad, *parts):
    """Push and let go of each part, and return the buttons that the game heard."""
    heard = []
    top, handle = game.scene, game.scene.handle
    top.handle = lambda event: (heard.append(event), handle(event))
    for part in parts:
        for down in (True, False):
            if isinstance(part, int):
                (pad.down if down else pad.up)(part)
            elif part[0] == "hat":
                pad.hat(part[1] * down)
            else:
                pad.axis(part[0], part[1] if down else -(part[0] == 5))
            game.run(100, 100)
    del top.handle
    return [event.code for event in heard if isinstance(event, Press)]


def deafen(game):
    game.scene.handle = lambda event: None


@pytest.mark.parametrize("wiring", WIRINGS)
def test_a_pad_is_mapped_by_pressing_each_button_and_is_remembered(game, wiring):
    buttons, stick, stick_gives = WIRINGS[wiring]
    pad = plug(game)
    assert isinstance(game.scene, MappingScreen)
    push(game, pad, *buttons, *stick)
    for again in (False, True):
        if again:
            game.app.close()
            game.__init__()
            pad = plug(game)
        assert isinstance(game.scene, TitleScreen)
        deafen(game)
        assert push(game, pad, *buttons, *stick) == BUTTONS + stick_gives


def test_a_button_cant_be_used_twice_and_one_push_answers_one_question(game):
    pad = plug(game)
    pad.hat(pygame.HAT_UP)
    pad.axis(1, -1)
    game.run(50)
    pad.hat(pygame.HAT_RIGHTUP)
    game.run(50)
    pad.hat(0)
    pad.axis(1, 0)
    game.run(50)
    assert "Press down" in game.texts()
    push(game, pad, HAT[1], HAT[1])
    assert {"Press left", "That one is taken. Try another."} <= set(game.texts())


@pytest.mark.parametrize("reported_after", [0, 2000])
def test_a_button_that_is_always_down_answers_no_question(game, reported_after):
    pad = VirtualPad("unknown")
    game.run(1 + reported_after)
    pad.down(14)
    game.run(WAKING_MS + 50)
    push(game, pad, *QUICK)
    deafen(game)
    assert push(game, pad, *QUICK[:-1]) == BUTTONS


def test_a_pad_with_two_face_buttons_can_skip_the_others_and_is_told_that_it_has_too_few(game):
    pad = plug(game)
    push(game, pad, *HAT, 0, 1, 0, 0, 2, 0)
    assert isinstance(game.scene, TitleScreen)
    assert push(game, pad, HAT[1]) == ["dpdown"]
    game.until(lambda: any("too few buttons" in text for text in game.texts()), stride=500)


@pytest.mark.parametrize("way", ["escape", "q", "waiting", "unplug"])
def test_giving_up_keeps_nothing_and_a_press_offers_again(game, way):
    pad = plug(game)
    push(game, pad, *HAT)
    if way == "waiting":
        game.run(PATIENCE_MS + 200, 90)
    elif way == "unplug":
        pad.unplug()
        game.run(50)
    else:
        game.press(way)
    assert isinstance(game.scene, TitleScreen)
    assert not game.app.settings.pad_mappings
    if way != "unplug":
        push(game, pad, (0, 1))
        assert isinstance(game.scene, TitleScreen)
        push(game, pad, 4)
        assert "Press up on the D-pad, or push the stick up" in game.texts()


def test_two_alike_are_mapped_once_and_both_join_the_lobby(game):
    game.press("return")
    lobby = game.scene
    assert isinstance(lobby, LobbyScreen)
    first, second = plug(game), plug(game)
    push(game, second, 7)
    push(game, first, *QUICK)
    assert game.scene is lobby
    first.tap(game, 2)
    second.tap(game, 2)
    assert {first.device, second.device} <= set(lobby.seats.devices)


def test_a_waiting_seat_takes_the_pad_once_it_is_mapped(game):
    game.play("gloobz", Setup(seats=("pad", "bot:easy"), seed=1))
    assert isinstance(game.scene, ReseatScreen)
    pad = plug(game)
    push(game, pad, *QUICK)
    assert isinstance(game.scene, Table)
    assert game.scene.players[0].device == pad.device


def test_it_is_never_offered_at_the_table_but_is_in_the_pause_menu(game):
    game.play("gloobz", Setup(seats=("keys1", "bot:easy"), seed=1, variants=("more",)))
    table = game.scene
    game.until(lambda: table.racing)
    pad = plug(game)
    pad.tap(game, 0)
    assert game.scene is table
    game.press("escape")
    pad.tap(game, 0)
    assert isinstance(game.scene, MappingScreen)


def test_a_mapped_pad_can_be_set_up_again(game):
    pad = plug(game)
    push(game, pad, *QUICK)
    game.app.scenes.push(rebind := RebindScreen(PadLayout(game.app, pad.device)))
    push(game, pad, 10, 2)
    wiring = [*HAT, 9, 0, 1, 2, 3]
    push(game, pad, *wiring, 9)
    assert game.scene is rebind
    deafen(game)
    assert push(game, pad, *wiring) == BUTTONS


def test_without_the_sdl_library_a_new_mapping_still_takes_effect(game, monkeypatch):
    pad = plug(game)
    push(game, pad, *QUICK[:-1])
    with monkeypatch.context() as patch:
        patch.setattr(sdl, "library", lambda: None)
        for change in (pad.down, pad.up):
            change(QUICK[-1])
            game.run(50)
    # Restarting SDL's joysticks drops a virtual pad, where a real one is found again.
    pad = plug(game)
    assert isinstance(game.scene, TitleScreen)
    deafen(game)
    assert push(game, pad, *QUICK[:-1]) == BUTTONS
