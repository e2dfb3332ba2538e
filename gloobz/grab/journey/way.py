"""A profile's way along the journey: what its stars open, and when it is offered an easier try."""

from collections.abc import Sequence
from typing import NamedTuple

from gloobz.grab.journey.level import STARS
from gloobz.grab.journey.worlds import PREFIX, Stop
from gloobz.session.hats import HATS, Hat
from gloobz.storage.progress import Progress

# Each so many misses in a row offer one more step of ease.
MISSES_A_STEP = 2
EASIEST = 3
# The third star has to be won as the level was made.
EASIER_STARS = 2


class Reward(NamedTuple):
    """What a try came to."""

    result: int
    stars: int
    stars_before: int
    new_hats: tuple[Hat, ...]


class Way:
    """Only stars are stored, so whatever becomes of the levels, all that was won stays won and open."""

    def __init__(self, stops: Sequence[Stop], progress: Progress) -> None:
        self.stops = stops
        self.progress = progress

    @property
    def total(self) -> int:
        """The stars of a level that has since gone still count."""
        return sum(min(stars, STARS) for name, stars in self.progress.stars.items() if name.startswith(PREFIX))

    @property
    def most(self) -> int:
        return max(len(self.stops) * STARS, self.total)

    @property
    def hats(self) -> tuple[Hat, ...]:
        return tuple(hat for hat in HATS if hat.stars <= self.total)

    @property
    def reach(self) -> int:
        """The index of the furthest stop that can be walked to. It may still ask for more stars."""
        ahead = range(self._furthest + 1, len(self.stops))
        return next((index for index in ahead if not self.stops[index].optional), len(self.stops) - 1)

    @property
    def next(self) -> int:
        return min(self._furthest + 1, len(self.stops) - 1)

    def stars(self, stop: Stop) -> int:
        return min(self.progress.stars.get(stop.id, 0), STARS)

    def lacking(self, stop: Stop) -> int:
        """How many more stars it takes to open a stop."""
        return 0 if self.stops.index(stop) <= self._furthest else max(stop.level.needs - self.total, 0)

    def is_open(self, stop: Stop) -> bool:
        return self.stops.index(stop) <= self.reach and not self.lacking(stop)

    def easier(self, stop: Stop) -> int:
        """The steps of ease on offer."""
        return min(self.progress.misses.get(stop.id, 0) // MISSES_A_STEP, EASIEST)

    def record(self, stop: Stop, result: int, *, easier: bool = False) -> Reward:
        """A miss is a try that wins no new star where an easier one could."""
        before, hats = self.stars(stop), self.hats
        stars = min(stop.level.stars_for(result), EASIER_STARS if easier else STARS)
        if stars > before:
            self.progress.stars[stop.id] = stars
            self.progress.misses.pop(stop.id, None)
        elif before < EASIER_STARS:
            self.progress.misses[stop.id] = min(self.progress.misses.get(stop.id, 0) + 1, MISSES_A_STEP * EASIEST)
        return Reward(result, stars, before, self.hats[len(hats) :])

    @property
    def _furthest(self) -> int:
        return max((index for index, stop in enumerate(self.stops) if self.stars(stop)), default=-1)
