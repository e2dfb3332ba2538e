"""How long the table dwells between races. The board fits its show into these times."""

from collections.abc import Collection, Iterable, Sequence

from gloobz.grab.cards import Figurine
from gloobz.grab.events import Missed
from gloobz.grab.race import PHOTO_FINISH_MS, photo_finishes

OPENING_MS = 500
INTRODUCTION_MS = 600
CLEAN_CHECK_MS = 1800
MISTAKE_CHECK_MS = 2800
# The instant replay, which follows the check of a photo finish or of the last round.
CLOSE_UP_MS = 1900
CHEER_MS = 1200
# A twist keeps the card face down for longer, so that everyone can take it in.
TWIST_MS = 1700


def opening_ms(seats: int) -> float:
    return OPENING_MS + seats * INTRODUCTION_MS


def closest_finish(misses: Sequence[Missed], wanted: Collection[Figurine]) -> Missed | None:
    """The nearest photo finish for a right figurine."""
    finishes = (miss for miss in photo_finishes(misses) if miss.figurine in wanted)
    return min(finishes, key=lambda miss: miss.behind, default=None)


def reading_ms(taken: Iterable[Figurine], wanted: Collection[Figurine], slowness: float) -> float:
    """Only a mistake has words to read."""
    return (CLEAN_CHECK_MS if all(figurine in wanted for figurine in taken) else MISTAKE_CHECK_MS) * slowness


def close_up_ms(misses: Sequence[Missed], wanted: Collection[Figurine], seats: int, *, over: bool) -> float:
    """What a check lasts beyond its reading."""
    if over:
        return CLOSE_UP_MS + CHEER_MS
    # More hands make more near misses, and a replay of every other round would be no treat.
    miss = closest_finish(misses, wanted)
    return CLOSE_UP_MS if miss and miss.behind * seats <= 2 * PHOTO_FINISH_MS else 0
