"""Saved matches, claiming pads, and the pause menu's rows."""

from collections.abc import Iterator

from gloobz.rules.game import Setup
from tools.driver import Driver
from tools.tour import LONG_NAMES
from tools.virtual_pads import VirtualPad

SIX = Setup(
    seats=("keys1", "keys2", "keys3", "keys4", "bot:hard", "bot:easy"),
    names=(LONG_NAMES[0], "Ζωή", "Noor", "Маша", "Bip", "Momo"),
)
DUEL = Setup(seats=("pad", "pad"), names=("Zoë", "Theo"))


def tour(game: Driver) -> Iterator[str]:
    game.play("gloobz", SIX)
    game.press("escape", "down", "down", "down", "right")
    yield "pause, a seat for a bot"
    game.press("return")
    yield "pause, a seat to take back"
    game.app.back_to_title()
    game.run(1000, 100)
    yield "title, one saved match"

    game.play("monsters", DUEL)
    game.app.back_to_title()
    pads = [VirtualPad("xbox"), VirtualPad("xbox")]
    game.run(1000, 100)
    yield "title, two saved matches"
    game.press("return")
    yield "saved matches"
    game.press("return")
    yield "whose pad"
    for pad in pads:
        pad.unplug()
