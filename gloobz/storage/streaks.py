"""Days in a row. A streak is never stored but counted from the days played, so a wrong clock can't break one."""

from collections.abc import Iterable
from datetime import date


def current_streak(days: Iterable[date], today: date) -> int:
    """The streak that holds today or yesterday. Its later days count too, for a clock that was set back."""
    now = today.toordinal()
    return next((len(streak) for streak in _streaks(days) if now in streak or now - 1 in streak), 0)


def longest_streak(days: Iterable[date]) -> int:
    return max(map(len, _streaks(days)), default=0)


def _streaks(days: Iterable[date]) -> list[range]:
    streaks: list[range] = []
    for day in sorted({day.toordinal() for day in days}):
        first = streaks.pop().start if streaks and streaks[-1].stop == day else day
        streaks.append(range(first, day + 1))
    return streaks
