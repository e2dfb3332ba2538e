"""Seeded chance that repeats on every Python, so that old recordings keep replaying."""

import math
import random
from collections.abc import Iterable, Iterator, Sequence
from typing import TypeVar

T = TypeVar("T")


def new_seed() -> int:
    """The one source of unseeded chance. No match calls it."""
    return random.SystemRandom().randrange(2**31)


class Chance:
    """One named stream of chance. Built on `random()` alone, the one method that Python keeps stable."""

    def __init__(self, seed: int, stream: str) -> None:
        self.fraction = random.Random(f"{seed}:{stream}").random

    def between(self, low: float, high: float) -> float:
        return low + (high - low) * self.fraction()

    def below(self, limit: int) -> int:
        return int(self.fraction() * limit)

    def happens(self, probability: float) -> bool:
        return self.fraction() < probability

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        result = list(items)
        for last in range(len(result) - 1, 0, -1):
            other = self.below(last + 1)
            result[last], result[other] = result[other], result[last]
        return result

    def endless(self, items: Sequence[T]) -> Iterator[T]:
        """The items over and over, shuffled anew each time that they run out."""
        while True:
            yield from self.shuffled(items)

    def skewed(self, spread: float) -> float:
        """A log-normal factor around 1, the shape of human reaction times."""
        radius = math.sqrt(-2 * math.log(1 - self.fraction()))
        return math.exp(spread * radius * math.cos(math.tau * self.fraction()))
