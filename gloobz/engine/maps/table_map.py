"""A table as the game knows it: named spots and layers of pictures, all in stage units."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from itertools import combinations
from pathlib import Path
from typing import NamedTuple

from gloobz.engine.images import Image
from gloobz.rules.errors import BadInput
from gloobz.rules.typed import MOST_MISTAKES

STAGE_WIDTH, STAGE_HEIGHT = 1920, 1080
SPOT_OVERLAP = 10  # How far spots drawn by hand may slip over each other.

Rgb = tuple[int, int, int]
Box = tuple[float, float, float, float]


@dataclass(frozen=True)
class Spot:
    """A rectangle on the stage."""

    x: float
    y: float
    w: float
    h: float

    @property
    def center(self) -> tuple[float, float]:
        return self.x + self.w / 2, self.y + self.h / 2

    def overlaps(self, other: "Spot") -> bool:
        across = min(self.x + self.w, other.x + other.w) - max(self.x, other.x)
        down = min(self.y + self.h, other.y + other.h) - max(self.y, other.y)
        return min(across, down) > SPOT_OVERLAP


class Sprite(NamedTuple):
    """A part of a picture, mirrored as Tiled does it: along the diagonal first."""

    picture: Image
    crop: Box
    see_through: Rgb | None = None
    flip_x: bool = False
    flip_y: bool = False
    flip_diagonal: bool = False


class Stamp(NamedTuple):
    """A sprite stretched over a box, then turned clockwise about the box's centre."""

    sprite: Sprite
    box: Box
    degrees: float = 0
    opacity: float = 1


@dataclass(frozen=True)
class Layer:
    stamps: tuple[Stamp, ...]
    tint: tuple[int, int, int, int]  # Multiplies every pixel; the last number is the opacity.
    repeats: tuple[bool, bool]  # Whether it goes on past the map's sides, and past its top and bottom.


@dataclass(frozen=True, eq=False)
class TableMap:
    path: Path
    name: str
    game: str
    music: str
    spots: Mapping[str, Spot] = field(repr=False)
    layers: tuple[Layer, ...] = field(repr=False)
    bounds: Spot  # Where the map's grid lies on the stage.
    background: Rgb
    vignette: float  # How much the window's corners darken, from 0 to 1.

    def require(self, names: Iterable[str]) -> None:
        """Refuse a map that lacks any of these spots."""
        missing = ", ".join(repr(name) for name in names if name not in self.spots)
        if missing:
            raise BadInput(f"{self.path}: missing spots: {missing}; in Tiled, add a rectangle with each name")

    def require_apart(self, names: Iterable[str]) -> None:
        """Refuse a map on which two of these spots would be drawn over each other."""
        mistakes = [
            f"{self.path}: the spots {one!r} and {other!r} overlap; in Tiled, move them apart"
            for one, other in combinations(names, 2)
            if _shown_together(one, other) and self.spots[one].overlaps(self.spots[other])
        ]
        if mistakes:
            raise BadInput("\n".join(mistakes[:MOST_MISTAKES]))


def _shown_together(*names: str) -> bool:
    """`seat 1 of 2` and `seat 1 of 3` never are."""
    return len({name.partition(" of ")[2] for name in names} - {""}) < 2
