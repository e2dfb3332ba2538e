"""The controls screens."""

from collections.abc import Iterator

import pygame

from gloobz.screens.controls.overview import ControlsScreen
from tools.driver import Driver
from tools.virtual_pads import VirtualPad


def tour(game: Driver) -> Iterator[str]:
    game.app.scenes.push(ControlsScreen(game.app))
    yield from _settled(game, "controls")
    game.press("up", "up", "up")
    yield from _settled(game, "controls-laptop")
    game.press("down", "return")
    held = ("q", "s", "i", "kp_5", "home", "pagedown", "space", "lshift", "z")
    for key in held:
        game.post(key, pygame.KEYDOWN)
    yield from _settled(game, "key-test")
    for key in held:
        game.post(key, pygame.KEYUP)
    game.press("escape", "down", "return")
    yield from _settled(game, "controls-reset")
    game.press("escape", *["down"] * 4, "return", "down")
    yield from _settled(game, "rebind-keys")
    game.press("return", "f3")
    yield from _settled(game, "rebind-reserved")
    game.press("w")
    yield from _settled(game, "rebind-clash")
    game.press("escape", "escape")
    yield from _pads(game)


def _pads(game: Driver) -> Iterator[str]:
    pads = [VirtualPad(family) for family in ("playstation", "xbox", "xbox", "switch", "generic", "unknown")]
    first, unknown = pads[0], pads[-1]
    yield from _settled(game, "mapping")
    unknown.tap(game, *range(5), 0)
    yield from _settled(game, "mapping-taken")
    unknown.tap(game, *range(5, 9))
    yield from _settled(game, "mapping-stick")
    game.press("escape")
    first.tap(game, *["dpdown"] * 6)
    yield from _settled(game, "controls-unknown-pad")
    first.tap(game, *["dpup"] * 5, "a")
    yield from _settled(game, "rebind-pad")
    first.tap(game, "a")
    yield from _settled(game, "rebind-button")
    first.tap(game, "dpup")
    yield from _settled(game, "rebind-button-clash")
    for pad in pads:
        pad.unplug()


def _settled(game: Driver, name: str) -> Iterator[str]:
    game.run(400, 200)
    yield name
