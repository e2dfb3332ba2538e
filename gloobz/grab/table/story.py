"""The arc of a match, as a commentator follows it: the lead, streaks and match point."""

from collections import Counter
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import NamedTuple

from gloobz.grab.events import Checked, Missed, Revealed
from gloobz.grab.pacing import closest_finish
from gloobz.rules.events import Event, Turn

SHORTEST_STREAK = 3
STREAKS_TOLD = (SHORTEST_STREAK, 5, 8, 12)
# What a plain card usually gives.
USUAL_GAIN = 2
# A tie so early is no news.
LOWEST_LEVEL = 4


class Topic(StrEnum):
    START = "start"
    LEAD = "lead"
    LEVEL = "level"
    STREAK = "streak"
    MATCH_POINT = "match-point"
    PHOTO = "photo"
    WIN = "win"


class News(NamedTuple):
    topic: Topic
    seat: int | None


class Story:
    def __init__(self, target: int, history: Iterable[Event], teams: Sequence[int] = ()) -> None:
        self._teams = teams
        self.leader: int | None = None
        self.match_point = False
        self._target = target
        self._last_leader: int | None = None
        self._runs: Counter[int] = Counter()
        for event in history:
            if isinstance(event, Checked):
                self.follow(event)

    def leads(self, seat: int) -> bool:
        return self.leader is not None and self._team(seat) == self._team(self.leader)

    def streak(self, seat: int) -> int:
        """Rounds in a row with a gain and no mistake, once there are enough to show."""
        return self._runs[seat] if self._runs[seat] >= SHORTEST_STREAK else 0

    def follow(self, check: Checked) -> News | None:
        """Take in a round, and give its biggest news."""
        scores, top = check.scores, max(check.scores)
        for seat in range(len(scores)):
            mine = [verdict.figurine in check.wanted for verdict in check.verdicts if verdict.seat == seat]
            self._runs[seat] = self._runs[seat] + 1 if mine and all(mine) else 0
        was_leading, was_match_point, last_leader = self.leader, self.match_point, self._last_leader
        ahead = {self._team(seat) for seat, score in enumerate(scores) if score == top}
        self.leader = scores.index(top) if len(ahead) == 1 else None
        self.match_point = top > 0 and top + USUAL_GAIN >= self._target
        if self.leader is not None:
            self._last_leader = self.leader

        if self.match_point and not was_match_point:
            return News(Topic.MATCH_POINT, self.leader)
        if self.leader not in (None, last_leader):
            return News(Topic.LEAD, self.leader)
        if self.leader is None and was_leading is not None and top >= LOWEST_LEVEL:
            return News(Topic.LEVEL, None)
        hottest, run = self._runs.most_common(1)[0]
        return News(Topic.STREAK, hottest) if run in STREAKS_TOLD else None

    def _team(self, seat: int) -> int:
        return self._teams[seat] if self._teams else seat


def best_turn(events: Iterable[Event]) -> int:
    """The round of the closest photo finish, or else the last."""
    turn, margins = -1, {}
    misses: list[Missed] = []
    for event in events:
        if isinstance(event, Turn):
            turn += 1
        elif isinstance(event, Revealed):
            misses = []
        elif isinstance(event, Missed):
            misses.append(event)
        elif isinstance(event, Checked) and (miss := closest_finish(misses, event.wanted)):
            margins[turn] = miss.behind
    return min(margins, key=margins.__getitem__, default=turn)
