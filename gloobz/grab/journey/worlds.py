"""The five worlds, and the levels that ship in each."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from gloobz.grab.journey.level import Goal, Level, read_level
from gloobz.language import N_
from gloobz.paths import ASSETS
from gloobz.rules.reading import files_in

PREFIX = "journey/"


class World(NamedTuple):
    number: int
    # It names the map that its levels are played on, and so its tune; and its drawing, `journey/TABLE`.
    table: str
    title: str


WORLDS = (
    World(1, "playroom", N_("Toybox Isle")),
    World(2, "picnic", N_("Firefly Meadow")),
    World(3, "beach", N_("Pincer Bay")),
    World(4, "glacier", N_("Shiver Peak")),
    World(5, "space", N_("Wobbly Moon")),
)


@dataclass(frozen=True, eq=False)
class Stop:
    """A level in its place on the way."""

    # What progress is kept under: the file's name without its number, so that levels can change places.
    id: str
    world: World
    # Within its world, from 1.
    number: int
    level: Level

    @property
    def optional(self) -> bool:
        """A duel has cards to read, so it never bars a Little one's way."""
        return self.level.goal is Goal.DUEL


@cache
def stops() -> tuple[Stop, ...]:
    return tuple(
        Stop(PREFIX + path.stem.partition("-")[2], world, number, read_level(path))
        for world in WORLDS
        for number, path in enumerate(files_in(ASSETS / "levels" / f"{world.number}-{world.table}"), 1)
    )
