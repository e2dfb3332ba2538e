"""Rebinding, the presets and the key test, from each kind of device alone."""

import tomllib

import pygame
import pytest

from gloobz.engine.input.events import Control
from gloobz.engine.input.keyboard import DEFAULT_KEYS, LAPTOP_KEYS
from gloobz.screens.controls.blocking import KeyTestScreen
from gloobz.screens.controls.cards import PATIENCE_MS
from gloobz.screens.controls.overview import ControlsScreen, ReplaceScreen
from gloobz.screens.controls.rebind import CaptureScreen, ClashScreen, RebindScreen
from gloobz.ui.screen import HINTS
from tools.virtual_pads import VirtualPad


class Hands:
    """Steers the menus with one device only."""

    def __init__(self, game, kind):
        self.game, self.kind = game, kind
        self.pad = VirtualPad() if kind == "pad" else None
        game.run(20)

    def choose(self, *labels):
        for label in labels:
            menu = self.game.scene.menu
            for _ in range(20):
                if menu.current.label == label:
                    break
                self._do(1)
            assert menu.current.label == label
            if self.kind == "mouse":
                self.game.click(menu.places()[menu.index].at(0.2, 0.5))
            else:
                self._do(0)

    def back(self):
        if self.kind != "mouse":
            self._do(2)
            return
        # The last hint is the way back.
        scene = self.game.scene
        for x in range(1500, 900, -40):
            if self.game.scene is scene:
                self.game.click((x, HINTS.center[1]))

    def _do(self, move):
        if self.pad:
            self.pad.tap(self.game, ("a", "dpdown", "b")[move])
        elif self.kind == "mouse":
            pygame.event.post(pygame.Event(pygame.MOUSEWHEEL, y=-1))
            self.game.run(20)
        else:
            keys = {"keys1": ("f", "s", "q"), "keys4": ("pageup", "end", "insert")}[self.kind]
            self.game.press(keys[move])


@pytest.fixture(params=["pad", "keys1", "keys4", "mouse"])
def hands(request, game):
    hands = Hands(game, request.param)
    hands.choose("Options and more", "Options", "Controls")
    return hands


@pytest.fixture
def mouse(game):
    game.app.scenes.push(ControlsScreen(game.app))
    return Hands(game, "mouse")


def saved(home, table):
    path = home / "settings.toml"
    return tomllib.loads(path.read_text("utf-8")).get(table, {}) if path.exists() else {}


def keys(game):
    return game.app.input.keyboard.bindings


def restart(game):
    game.app.close()
    game.__init__()


def test_every_screen_works_from_one_device(game, hands):
    hands.choose("Keyboard 2", "Red pot")
    game.press("kp_7")
    assert isinstance(game.scene, ClashScreen)
    hands.choose("Swap the two")
    assert (keys(game)["keys2"][Control.RED], keys(game)["keys3"][Control.SQUARE]) == ("kp_7", "l")
    hands.back()
    hands.choose("Three on a laptop", "Use these")
    assert keys(game) == LAPTOP_KEYS
    hands.choose("Key test")
    for _ in range(3 if hands.kind.startswith("keys") else 1):
        assert isinstance(game.scene, KeyTestScreen)
        hands.back()
    hands.choose("Reset all controls", "Keep mine")
    assert keys(game) == LAPTOP_KEYS
    hands.choose("Reset all controls", "Use these")
    assert keys(game) == DEFAULT_KEYS
    assert isinstance(game.scene, ControlsScreen)


@pytest.mark.parametrize("key", ["z", "space", "backspace", "left", "lshift"])
def test_a_new_key_plays_and_is_kept(game, home, mouse, key):
    mouse.choose("Keyboard 3", "Megagloobz")
    game.press(key)
    assert isinstance(game.scene, RebindScreen)
    assert saved(home, "keys") == {"keys3": {"mega": key}}
    restart(game)
    game.post(key)
    game.post("kp_plus")
    new, _, old, _ = game.app.input.take()
    assert (new.device, new.control, old.control) == ("keys3", Control.MEGA, None)


def test_a_clash_is_shown_and_changes_nothing_until_it_is_settled(game, home, mouse):
    mouse.choose("Keyboard 1", "Square")
    game.press("l")
    assert {"Keyboard 1", "Square", "Q", "Keyboard 2", "Red pot", "L"} <= set(game.texts())
    mouse.choose("Press another")
    game.press("w")
    mouse.back()
    assert isinstance(game.scene, RebindScreen)
    assert keys(game) == DEFAULT_KEYS
    assert not saved(home, "keys")


def test_reserved_keys_are_refused_and_do_nothing_else(game, mouse):
    mouse.choose("Keyboard 1", "Square")
    game.press("f3", "f9", "f11")
    assert any("can't be used" in text for text in game.texts())
    assert not game.app.settings.muted
    assert not game.app.loop.window.fullscreen
    game.press("escape")
    assert isinstance(game.scene, RebindScreen)
    assert keys(game) == DEFAULT_KEYS


@pytest.mark.parametrize("way", ["same key", "pad", "mouse", "waiting"])
def test_ways_to_leave_a_key_as_it_is(game, mouse, way):
    mouse.choose("Keyboard 1", "Round")
    assert isinstance(game.scene, CaptureScreen)
    {
        "same key": lambda: game.press("e"),
        "pad": lambda: Hands(game, "pad").back(),
        "mouse": mouse.back,
        "waiting": lambda: game.run(PATIENCE_MS + 200, 90),
    }[way]()
    assert isinstance(game.scene, RebindScreen)
    assert keys(game) == DEFAULT_KEYS


def test_a_pad_rebinds_itself_and_its_twins_for_good(game, home):
    hands = Hands(game, "pad")
    twin, other = VirtualPad(), VirtualPad("switch")
    hands.choose("Options and more", "Options", "Controls", "Pad 1", "Megagloobz")
    other.tap(game, "leftshoulder")
    hands.pad.tap(game, "rightshoulder")
    hands.choose("Square")
    hands.pad.tap(game, "start")
    hands.choose("Blue pot")
    hands.pad.tap(game, "b")
    hands.choose("Swap the two")
    plugged = game.app.input.pads.plugged
    assert saved(home, "pads") == {plugged[twin.device].guid: {"mega": "rightshoulder", "blue": "b", "red": "x"}}
    assert plugged[twin.device].buttons[Control.MEGA] == "rightshoulder"
    assert plugged[other.device].buttons[Control.MEGA] == "a"
    restart(game)
    hands = Hands(game, "pad")
    hands.pad.down("rightshoulder")
    assert game.app.input.take()[0].control is Control.MEGA
    hands.choose("Options and more", "Options", "Controls", "Reset all controls", "Use these")
    assert game.app.input.pads.plugged[hands.pad.device].buttons[Control.MEGA] == "a"
    assert not any(saved(home, "pads").values())


@pytest.mark.parametrize("depth", [0, 1, 2, 3])
def test_unplugging_a_pad_while_rebinding_it(game, depth):
    hands = Hands(game, "pad")
    game.app.scenes.push(ControlsScreen(game.app))
    hands.choose(*["Pad 1", "Square"][:depth])
    if depth == 3:
        hands.pad.tap(game, "a")
    hands.pad.unplug()
    game.run(100)
    if depth == 3:
        game.press("return")
        game.run(100)
    assert isinstance(game.scene, ControlsScreen)
    assert "Pad 1" not in game.texts()


def test_the_laptop_preset_asks_only_if_something_would_be_lost(game, mouse):
    mouse.choose("Three on a laptop")
    assert keys(game) == LAPTOP_KEYS
    mouse.choose("Keyboard 1", "Square")
    game.press("z", "escape")
    mouse.choose("Three on a laptop")
    assert isinstance(game.scene, ReplaceScreen)


def test_the_key_test_lights_and_counts_held_keys_and_stays_open(game, mouse):
    mouse.choose("Key test")
    game.run(300)
    surface = game.app.loop.canvas.surface
    seats = surface.subsurface(0, 62, 480, 86)
    dark = pygame.image.tobytes(seats, "RGB")
    for key in ("q", "u", "kp_7", "insert", "x"):
        game.post(key, pygame.KEYDOWN)
    game.run(20)
    assert {"keys are held", "Most at once: 5", "X"} <= set(game.texts())
    assert pygame.image.tobytes(seats, "RGB") != dark
    game.press("q", "q", "q", "q", "u", "kp_7", "insert", "x")
    assert {"0", "Most at once: 5"} <= set(game.texts())
    assert pygame.image.tobytes(seats, "RGB") == dark
