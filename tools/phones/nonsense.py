"""What a broken or mischievous page might send."""

import json
import random
from typing import Any

from gloobz.engine.input.events import Control

NAMES = ("", "Ann", "{0}{name}%s", "<b>\u202e\x00", "é" * 100, "../..", "Player 2", "Easy bot", "😀")
WILD: tuple[object, ...] = (None, -1, [], {}, "x" * 200, 1e308, True)
WILD_SHARE = 0.04


def offers(page: dict[str, Any]) -> list[str]:
    """The `do` of everything on a page that can be pressed."""
    parts = (*page.get("buttons", ()), *page.get("cards", ()), *page.get("answers", ()))
    return [part["do"] for part in parts if part["do"]]


def nonsense(chance: random.Random, page: dict[str, Any], now: float, navs: tuple[str, ...] = ("ok",)) -> str:
    """A message that is right, nearly right or wild."""
    at = chance.choice([now, now, now - chance.uniform(0, 900), 0, 1e13, now + 1e6])
    step = chance.choice([page.get("step", "")] * 9 + ["0"])
    messages: list[dict[str, object]] = [
        {"type": "tick", "at": at, "echo": [chance.choice([0, now, 1e13]), at]},
        *[{"type": "touch", "control": chance.choice(list(Control)), "at": at, "step": step}] * 3,
        *[{"type": "choose", "do": chance.choice([*offers(page) * 3, "card:-1", "go"]), "step": step}] * 4,
        {"type": "introduce", "name": chance.choice(NAMES), "character": chance.choice(["bip", "../x", ""])},
        {"type": "steer", "nav": "pause" if chance.random() < 0.2 else chance.choice(navs)},
    ]
    message = chance.choice(messages)
    if chance.random() < WILD_SHARE:
        message[chance.choice(list(message))] = chance.choice(WILD)
    return json.dumps([message])
