"""A Daily run as it is told to others: card by card, with no card given away."""

from datetime import date
from enum import StrEnum
from functools import lru_cache

from gloobz.grab.solo.match import TIMING
from gloobz.grab.solo.modes import DAILY_CARDS, SPARE_MS_PER_POINT, Daily, result_line
from gloobz.storage.entries import Run

# No hand is there at time zero, so the last whole second is never to spare.
MOST_BONUS = int(TIMING.limit // SPARE_MS_PER_POINT) - 1
# Every answer grabbed within two seconds.
QUICK_BONUS = 3
MARKS_A_LINE = 5


class Mark(StrEnum):
    """They differ in shape as well as in colour."""

    QUICK = "⚡"
    RIGHT = "✅"
    MISSED = "❌"
    UNPLAYED = "➖"  # noqa: RUF001


@lru_cache(maxsize=512)
def worths(day: date) -> tuple[int, ...]:
    """What each of a day's cards pays for all its answers, before the bonus."""
    return tuple(deal.worth for deal in Daily(day).deal_all())


def top_score(day: date) -> int:
    return sum(worths(day)) + MOST_BONUS * DAILY_CARDS


def marks(run: Run) -> list[Mark]:
    """They follow from the score after each card, which every stored run has."""
    found = [Mark.UNPLAYED] * DAILY_CARDS
    before = 0
    for card, (worth, (_ms, score)) in enumerate(zip(worths(run.day), run.ghost, strict=False)):
        bonus = score - before - worth
        found[card] = Mark.QUICK if bonus >= QUICK_BONUS else Mark.RIGHT if bonus >= 0 else Mark.MISSED
        before = score
    return found


def shared_result(run: Run, last_line: str) -> str:
    row = "".join(marks(run))
    lines = [row[at : at + MARKS_A_LINE] for at in range(0, DAILY_CARDS, MARKS_A_LINE)]
    return "\n".join(filter(None, [result_line(run), *lines, last_line]))
