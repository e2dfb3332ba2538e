"""The household's records. Adding never waits for the disk; asking waits for what was added before."""

import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from datetime import date
from functools import partial
from typing import TypeVar

from gloobz.rules.errors import BadInput, quoted
from gloobz.rules.seats import LONGEST_NAME
from gloobz.storage import pages, standings
from gloobz.storage.background import Background
from gloobz.storage.changes import Change, NewMatch, NewProfile, NewRound, NewRun
from gloobz.storage.database import Database, Job
from gloobz.storage.entries import (
    Recent,
    Result,
    Rivalry,
    Round,
    Run,
    Standing,
    Win,
    new_id,
    stored_name,
    tidy_name,
)
from gloobz.storage.home import Home
from gloobz.storage.stats import Stats, gather, recent, recent_by_kind

__all__ = ["Records", "Result", "Rivalry", "Round", "Run", "Standing", "Stats", "new_id"]

T = TypeVar("T")


class Records:
    """A profile is made by its first result. Results under a blank name are a guest's, and are not kept."""

    def __init__(self, home: Home, *, strict: bool = False) -> None:
        """When the file can't be read, a game plays on without it. With `strict`, asking raises `BadInput`."""
        self._database = Database(home, strict)
        self._background = Background("records")
        self._background.later(self._database.resume)

    @property
    def fault(self) -> str:
        """An untranslated sentence on why the last answer lacked what the file holds, if it did."""
        return self._database.fault

    def profiles(self) -> list[str]:
        return self._read(standings.profiles)

    def players(self) -> list[str]:
        """The profiles that have a round or a match."""
        return self._read(standings.players)

    def add_profile(self, name: str) -> str:
        """Make sure that a profile exists, and return its name as first spelt."""
        name = tidy_name(name)
        if not 0 < len(name) <= LONGEST_NAME:
            raise BadInput(f"a name takes 1 to {LONGEST_NAME} characters, unlike {quoted(name)}")
        self._write(NewProfile(name))
        return self.find_profile(name) or name

    def find_profile(self, name: str) -> str | None:
        """The name as first spelt, if there is such a profile."""
        found = self._read(lambda db: standings.find_profile(db, name))
        return found[1] if found else None

    def add_round(self, played: Round) -> None:
        if not played.kind:
            raise ValueError("a round needs a kind")
        if name := stored_name(played.profile):
            self._write(NewRound(replace(played, profile=name), time.time()))

    def add_run(self, run: Run) -> None:
        """Store a run, or update the one with its id."""
        if name := stored_name(run.profile):
            # The caller may go on adding to a list while this waits in the queue.
            self._write(NewRun(replace(run, profile=name, ghost=tuple(run.ghost))))

    def add_match(self, key: str, game: str, results: Iterable[Result]) -> None:
        """Store a finished match, with a result per seat. One whose `key` is already stored is ignored."""
        seats = tuple(replace(result, name=stored_name(result.name)) for result in results)
        self._write(NewMatch(key, game, seats, time.time()))

    def leaderboard(self, mode: str, variant: str, assisted: bool, day: date | None, *, once_a_day: str) -> list[Run]:
        """Each profile's best run, of one day or of all, highest first.

        A run counts when it is finished. In the mode `once_a_day`, a day's first run counts instead.
        """
        return self._read(lambda db: standings.leaderboard(db, mode, variant, assisted, day, once_a_day))

    def bests(self, profile: str, *, once_a_day: str) -> list[Run]:
        """A profile's best run of each mode and variant, assisted or not."""
        return self._read(lambda db: standings.bests(db, profile, once_a_day))

    def best_runs(self, like: Run, count: int, *, once_a_day: str) -> list[Run]:
        """The best few runs of one profile, mode and variant, highest first."""
        return self._read(lambda db: standings.best_runs(db, like, count, once_a_day))

    def first_runs(self, profile: str, mode: str) -> list[Run]:
        """The first run of each day."""
        return self._read(lambda db: standings.first_runs(db, profile, mode))

    def contests(self, *, once_a_day: str) -> list[tuple[str, str]]:
        """The mode and variant of each leaderboard that has someone on it."""
        return self._read(lambda db: standings.contests(db, once_a_day))

    def contestants(self, *, once_a_day: str) -> list[str]:
        """The profiles that are on a leaderboard."""
        return self._read(lambda db: standings.contestants(db, once_a_day))

    def first_run(self, profile: str, mode: str, day: date) -> Run | None:
        return self._read(lambda db: standings.first_run(db, profile, mode, day))

    def standings(self, game: str) -> list[Standing]:
        """Everyone who has played a game, with the most wins first."""
        return self._read(lambda db: standings.of_game(db, game))

    def standings_of(self, profile: str) -> list[Standing]:
        """A profile's standing in each game that they have played."""
        return self._read(lambda db: standings.of_profile(db, profile))

    def latest_wins(self, game: str, count: int) -> list[Win]:
        """The winners of a game's last matches, guests included, newest first."""
        return self._read(lambda db: standings.latest_wins(db, game, count))

    def head_to_head(self, game: str, profile: str, helped: bool | None = None) -> list[Rivalry]:
        """In all matches, or in those that this profile played with help or without. Guests are left out."""
        return self._read(lambda db: standings.head_to_head(db, game, profile, helped))

    def stats(self, profile: str, assisted: bool | None = None, *, shortest_ms: int = 0) -> Stats:
        """Figures for assisted or unassisted rounds. Left open: unassisted, unless there are only others."""
        return self._read(lambda db: gather(db, profile, assisted, shortest_ms))

    def recent(self, profile: str, count: int, *, shortest_ms: int) -> Recent:
        """The last `count` rounds in which there was a press, of any kind and mode, assisted or not."""
        return self._read(lambda db: recent(db, profile, count, shortest_ms))

    def recent_by_kind(self, profile: str, assisted: bool, count: int, *, shortest_ms: int) -> dict[str, Recent]:
        """The last `count` rounds of each kind. An answer quicker than `shortest_ms` has no reaction time."""
        return self._read(lambda db: recent_by_kind(db, profile, assisted, count, shortest_ms))

    def runs(self, profile: str) -> Iterator[Run]:
        """Every run of a profile, oldest first."""
        return self._paged(pages.runs, profile)

    def rounds(self, profile: str) -> Iterator[pages.Row]:
        """Every round of a profile for export, oldest first, keyed by `pages.ROUND_COLUMNS`."""
        return self._paged(pages.rounds, profile)

    def results(self, profile: str) -> Iterator[pages.Row]:
        """How a profile finished each match, oldest first, keyed by `pages.RESULT_COLUMNS`."""
        return self._paged(pages.results, profile)

    def flush(self) -> None:
        """Wait until everything added is committed, or else kept for the next launch if the folder allows."""
        self._background.wait_for(self._database.flush)

    # No connection outlives its job, so there is nothing else to release.
    close = flush

    def _write(self, change: Change) -> None:
        self._background.later(lambda: self._database.write(change))

    def _read(self, job: Job[T]) -> T:
        return self._background.wait_for(lambda: self._database.read(job))

    def _paged(self, page_of: Callable[..., list[tuple[int, T]]], profile: str) -> Iterator[T]:
        found = self._read(lambda db: standings.find_profile(db, profile))
        after = 0
        while found and (page := self._read(partial(page_of, profile=found[0], after=after))):
            after = page[-1][0]
            yield from (item for _id, item in page)
