"""Input with no purpose, and the things that happen to a computer at a party."""

import random

import pygame

from gloobz.engine.geometry import STAGE
from gloobz.engine.input.events import Control
from gloobz.engine.input.keyboard import MENU_KEYS, SCANCODES
from gloobz.rules.seats import KEY_SETS
from gloobz.ui.table import Table
from tools.monkey.hands import LONG_HOLD, Hands

USUAL_SIZE = (320, 180)
SIZES = ((1, 1), (16, 9), (100, 700), (900, 40), (321, 181), (640, 480), (1280, 720), (1920, 1080))
LARGEST_SIZE = (3840, 2160)
# A dragged window, a stopped process, a night's sleep.
JUMPS_MS = (400, 2000, 60_000, 8 * 3_600_000)
TEXTS = (
    *(
        "a",
        "Z",
        " ",
        "7",
        "é",
        "e\u0301",
        "\u0301",
        "ß",
        "İ",
        "山田",
        "مرحبا",
        "שלום",
        "👩‍👩‍👧",
        "\u202e",
        "\u200b",
    ),
    *("{name}", "{", "%s", "'", '"', "\\", "../", "<b>&", "=1+1", "\n", "\t", "\x7f", "W" * 30),
)
# F11 is left to `mishap`, since a new size costs as much as a thousand presses.
ANY_KEY = [*(name for name in SCANCODES if name != "f11"), "key_300"]
IDLE_KEYS = (*"zxcvbnm1234567890", "lshift", "lctrl", "lalt", "capslock", "f1")
IDLE_BUTTONS = ("leftshoulder", "rightshoulder", "leftstick", "rightstick", "back", "guide")


def mash(hands: Hands, chance: random.Random) -> None:
    """One press, push, click or letter."""
    roll, frames = chance.random(), chance.choice((0, 0, 0, 1, 2, LONG_HOLD))
    if hands.phones.here and chance.random() < 0.25:
        hands.phones.mash()
    elif roll < 0.14:
        hands.key(chance.choice(list(MENU_KEYS)), frames)
    elif roll < 0.32:
        hands.control(chance.choice(KEY_SETS), chance.choice(list(Control)))
    elif roll < 0.42:
        hands.key(chance.choice(ANY_KEY), frames)
    elif roll < 0.48:
        hands.post("text", pygame.TEXTINPUT, text=chance.choice(TEXTS))
    elif roll < 0.52:
        hands.post("mouse", pygame.MOUSEWHEEL, y=chance.choice((-3, -1, 0, 1)))
    elif roll < 0.7 or not hands.every_pad:
        at = chance.uniform(-50, STAGE.w + 50), chance.uniform(-50, STAGE.h + 50)
        hands.point(at, chance.choice((0, 0, 0, 0, 1, 1, 1, 1, 2, 3)))
    else:
        hands.any_part(chance.choice(hands.every_pad), frames)


def fidget(hands: Hands, chance: random.Random) -> None:
    """What the people who are not choosing do, which must get in nobody's way."""
    roll, racing = chance.random(), hands.game.scene.racing
    if roll < 0.5 and racing and isinstance(table := hands.game.scene, Table) and table.players[1:]:
        hands.control(chance.choice(table.players[1:]).device, chance.choice(list(Control)))
    elif roll < 0.8:
        hands.key(chance.choice(IDLE_KEYS))
    elif hands.pads:
        hands.button(chance.choice(hands.pads), chance.choice(IDLE_BUTTONS))


def mishap(hands: Hands, chance: random.Random) -> str:
    """Do one disruptive thing, and name it."""
    roll = chance.random()
    if chance.random() < 0.2:
        hands.phones.come_or_go()
        return "phones came or went"
    if roll < 0.3:
        for _pad in range(chance.randint(1, 3)):
            hands.plug(known=chance.random() < 0.9)
        return "plugged"
    if roll < 0.55 and hands.every_pad:
        hands.unplug(chance.choice(hands.every_pad))
        return "unplugged"
    if roll < 0.7:
        hands.frame(chance.choice(JUMPS_MS))
        return "time jumps"
    if roll < 0.82:
        hands.post("window", pygame.WINDOWFOCUSLOST)
        _carry_on(hands, chance)
        hands.post("window", pygame.WINDOWFOCUSGAINED)
        return "focus lost"
    if roll < 0.94:
        hands.post("window", pygame.WINDOWMINIMIZED)
        _carry_on(hands, chance)
        hands.post("window", pygame.WINDOWRESTORED)
        return "minimised"
    return _change_size(hands, chance)


def _change_size(hands: Hands, chance: random.Random) -> str:
    roll = chance.random()
    if roll < 0.15:
        hands.key("f11")
    else:
        hands.resize(LARGEST_SIZE if roll > 0.96 else chance.choice(SIZES))
    _carry_on(hands, chance)
    shrink(hands)
    return "fullscreen" if roll < 0.15 else "resized to 4K" if roll > 0.96 else "resized"


def shrink(hands: Hands) -> None:
    """Go back to the small window, in which frames are cheap."""
    window = hands.game.app.loop.window
    if window.fullscreen:
        hands.key("f11")
        hands.frame(1)
    if not window.fullscreen and window.native.size != USUAL_SIZE:
        hands.resize(USUAL_SIZE)


def _carry_on(hands: Hands, chance: random.Random) -> None:
    for _frame in range(chance.randint(1, 4)):
        hands.frame(30)
        mash(hands, chance)
