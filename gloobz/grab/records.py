"""The household's records, read by Gloobz's rules."""

from dataclasses import dataclass, replace
from datetime import date
from statistics import median

from gloobz.grab.practice import DAILY, FEWEST_ROUNDS, GUESS_MS, KINDS, RECENT_ROUNDS, advise, weigh
from gloobz.storage.entries import Recent, Run, name_key
from gloobz.storage.records import Records
from gloobz.storage.stats import KindStats, Stats
from gloobz.storage.streaks import current_streak

PACE_ROUNDS = 60


@dataclass(frozen=True)
class Pace:
    """How someone has played lately, alone or at a table. Rounds without a press say nothing of it."""

    rounds: int
    # A share from 0 to 1.
    accuracy: float
    median_ms: float


@dataclass(frozen=True)
class GloobzRecords:
    """Each question waits for the disk."""

    records: Records

    def stats(self, profile: str, assisted: bool | None = None) -> Stats:
        """Figures with a row for every kind of card. Left open: unassisted, unless there are only others."""
        stats = self.records.stats(profile, assisted, shortest_ms=GUESS_MS)
        return replace(stats, kinds={kind: stats.kinds.get(kind, KindStats()) for kind in KINDS})

    def pace(self, profile: str) -> Pace | None:
        """None until there are a few right answers to go by."""
        recent = self.records.recent(profile, PACE_ROUNDS, shortest_ms=GUESS_MS)
        if len(recent.times) < FEWEST_ROUNDS:
            return None
        return Pace(recent.rounds, 1 - recent.wrong / recent.rounds, median(recent.times))

    def advice(self, profile: str, assisted: bool = False) -> str:
        return advise(self._recent(profile, assisted))

    def weakness(self, profile: str, assisted: bool = False) -> dict[str, float]:
        """How much more often to deal each kind: 1 for no more than usual."""
        return weigh(self._recent(profile, assisted))

    def leaderboard(self, mode: str, variant: str = "", assisted: bool = False, day: date | None = None) -> list[Run]:
        return self.records.leaderboard(mode, variant, assisted, day, once_a_day=DAILY)

    def best(self, profile: str, mode: str, variant: str = "", assisted: bool = False) -> Run | None:
        board = self.leaderboard(mode, variant, assisted)
        return next((run for run in board if name_key(run.profile) == name_key(profile)), None)

    def bests(self, profile: str) -> list[Run]:
        return self.records.bests(profile, once_a_day=DAILY)

    def best_runs(self, like: Run, count: int) -> list[Run]:
        return self.records.best_runs(like, count, once_a_day=DAILY)

    def dailies(self, profile: str) -> dict[date, Run]:
        """The try that counts, for each day with one."""
        return {run.day: run for run in self.records.first_runs(profile, DAILY)}

    def streak(self, profile: str, today: date) -> int:
        return current_streak(self.dailies(profile), today)

    def contests(self) -> list[tuple[str, str]]:
        return self.records.contests(once_a_day=DAILY)

    def contestants(self) -> list[str]:
        return self.records.contestants(once_a_day=DAILY)

    def first_try(self, profile: str, day: date) -> Run | None:
        """The daily run that counts, even if it was abandoned."""
        return self.records.first_run(profile, DAILY, day)

    def _recent(self, profile: str, assisted: bool) -> dict[str, Recent]:
        recent = self.records.recent_by_kind(profile, assisted, RECENT_ROUNDS, shortest_ms=GUESS_MS)
        return {kind: recent.get(kind, Recent(0, 0, [])) for kind in KINDS}
