"""The characters that stand for players and bots, and the names of their drawings."""

import tomllib
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache

from gloobz.paths import ASSETS


class Mood(StrEnum):
    IDLE = auto()
    GRABBING = auto()
    GLOATING = auto()
    SULKING = auto()
    WINNING = auto()


@dataclass(frozen=True)
class Character:
    id: str
    name: str
    # Where a hat sits in its drawings, which are 200 units square.
    head: tuple[int, int] = (100, 48)

    def is_called(self, name: str) -> bool:
        """Whether this is its name, with or without the number that tells namesakes apart."""
        return name.rstrip(" 0123456789") == self.name

    def art(self, mood: Mood = Mood.IDLE) -> str:
        """The name of the sprite that shows this character in that mood."""
        suffix = "" if mood is Mood.IDLE else f"-{mood}"
        return f"characters/{self.id}{suffix}"


@cache
def characters() -> dict[str, Character]:
    """Every character by its id, in the order in which they are offered."""
    listed = tomllib.loads((ASSETS / "characters.toml").read_text(encoding="utf-8"))
    return {entry["id"]: Character(entry["id"], entry["name"], tuple(entry["head"])) for entry in listed["characters"]}


def character_for(wish: str, color: int) -> Character:
    """Someone with no character, or one that we don't have, always gets the same one for their colour."""
    known = characters()
    return known.get(wish) or list(known.values())[color]
