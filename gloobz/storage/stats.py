"""A profile's figures. Each is counted or picked from an index, so no query loads all the rounds.

Only a right answer has a reaction time, and only if it took at least `shortest_ms`, which the game sets.
"""

import math
import sqlite3
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from gloobz.storage import standings
from gloobz.storage.entries import Recent, stored_name

CHARTED_SESSIONS = 100
BIN_MS = 100
# The last bin starts here and has no end.
SLOWEST_BIN_MS = 3000
# A bin with more times than this is halved before it is sorted.
MOST_SORTED = 2000

_TIMED = "correct = 1 AND ms >= ? AND ms < ?"


@dataclass(frozen=True)
class SessionStats:
    when: datetime
    rounds: int
    median_ms: float


@dataclass(frozen=True)
class Bin:
    """How many reactions took from `ms` up to the next bin's."""

    ms: int
    count: int


@dataclass(frozen=True)
class KindStats:
    rounds: int = 0
    correct: int = 0
    # A share from 0 to 1.
    accuracy: float | None = None
    median_ms: float | None = None


@dataclass(frozen=True, kw_only=True)
class Stats:
    profile: str
    # Which rounds these figures cover.
    assisted: bool
    rounds: int
    accuracy: float | None
    median_ms: float | None
    fastest_ms: float | None
    # Oldest first, without those that have no reaction time.
    sessions: tuple[SessionStats, ...]
    histogram: tuple[Bin, ...]
    kinds: Mapping[str, KindStats]


class _Span(NamedTuple):
    """How many reactions took from `low` up to `high`."""

    low: float
    high: float
    size: int


@dataclass(frozen=True)
class _Rounds:
    """Some rounds, picked by a condition that begins one of the indexes."""

    db: sqlite3.Connection
    where: str
    values: tuple[object, ...]

    def count(self, condition: str = "1", *values: object) -> int:
        query = f"SELECT count(*) FROM rounds WHERE {self.where} AND {condition}"
        return int(self.db.execute(query, (*self.values, *values)).fetchone()[0])

    def span(self, low: float, high: float = math.inf) -> _Span:
        return _Span(low, high, self.count(_TIMED, low, high))

    def ranked(self, rank: int, span: _Span) -> float:
        """The time that has `rank` quicker ones in its span."""
        while span.size > MOST_SORTED and 1 < span.high - span.low < math.inf:
            lower = self.span(span.low, (span.low + span.high) / 2)
            if rank < lower.size:
                span = lower
            else:
                rank -= lower.size
                span = _Span(lower.high, span.high, span.size - lower.size)
        query = f"SELECT ms FROM rounds WHERE {self.where} AND {_TIMED} ORDER BY ms LIMIT 1 OFFSET ?"
        return float(self.db.execute(query, (*self.values, span.low, span.high, rank)).fetchone()[0])

    def median(self, spans: Sequence[_Span]) -> float | None:
        """No index sorts all kinds together, so find the middle's span and sort only that."""
        count = sum(span.size for span in spans)
        middle = []
        for rank in {(count - 1) // 2, count // 2}:
            for span in spans:
                if 0 <= rank < span.size:
                    middle.append(self.ranked(rank, span))
                rank -= span.size
        return fmean(middle) if middle else None


def gather(db: sqlite3.Connection, name: str, assisted: bool | None, shortest_ms: int) -> Stats:
    profile, name = standings.find_profile(db, name) or (0, stored_name(name))
    if assisted is None:
        query = "SELECT min(assisted) FROM sessions WHERE profile = ?"
        assisted = bool(db.execute(query, (profile,)).fetchone()[0])
    starts = range(shortest_ms, SLOWEST_BIN_MS + 1, BIN_MS)
    totals = [_Span(low, high, 0) for low, high in pairwise((*starts, math.inf))]
    kinds = {}
    for kind in kinds_played(db, profile, assisted):
        rounds = _Rounds(db, "profile = ? AND assisted = ? AND kind = ?", (profile, assisted, kind))
        spans = [rounds.span(span.low, span.high) for span in totals]
        kinds[kind] = _kind_stats(rounds, spans)
        totals = [span._replace(size=span.size + total.size) for span, total in zip(spans, totals, strict=True)]
    marks = ", ".join("?" * len(kinds))
    every = _Rounds(db, f"profile = ? AND assisted = ? AND kind IN ({marks})", (profile, assisted, *kinds))
    played = sum(kind.rounds for kind in kinds.values())
    return Stats(
        profile=name,
        assisted=assisted,
        rounds=played,
        accuracy=sum(kind.correct for kind in kinds.values()) / played if played else None,
        median_ms=every.median(totals),
        fastest_ms=next((every.ranked(0, span) for span in totals if span.size), None),
        sessions=_sessions(db, profile, assisted, shortest_ms),
        histogram=tuple(Bin(int(span.low), span.size) for span in totals),
        kinds=kinds,
    )


def recent(db: sqlite3.Connection, name: str, count: int, shortest_ms: int) -> Recent:
    profile, name = standings.find_profile(db, name) or (0, name)
    query = """SELECT id, correct, ms FROM rounds WHERE profile = ? AND assisted = ? AND kind = ? AND +ms IS NOT NULL
        ORDER BY id DESC LIMIT ?"""
    rows = []
    for assisted in (False, True):
        for kind in kinds_played(db, profile, assisted):
            rows += db.execute(query, (profile, assisted, kind, count)).fetchall()
    return _recent([(correct, ms) for _, correct, ms in sorted(rows, reverse=True)[:count]], shortest_ms)


def recent_by_kind(
    db: sqlite3.Connection, name: str, assisted: bool, count: int, shortest_ms: int
) -> dict[str, Recent]:
    profile, name = standings.find_profile(db, name) or (0, name)
    query = "SELECT correct, ms FROM rounds WHERE profile = ? AND assisted = ? AND kind = ? ORDER BY id DESC LIMIT ?"
    return {
        kind: _recent(db.execute(query, (profile, assisted, kind, count)).fetchall(), shortest_ms)
        for kind in kinds_played(db, profile, assisted)
    }


def kinds_played(db: sqlite3.Connection, profile: int, assisted: bool) -> list[str]:
    """Hops from kind to kind in the index, where DISTINCT would walk every round."""
    query = "SELECT min(kind) FROM rounds WHERE profile = ? AND assisted = ? AND kind > ?"
    kinds = [""]
    while (kind := db.execute(query, (profile, assisted, kinds[-1])).fetchone()[0]) is not None:
        if kind <= kinds[-1]:
            raise sqlite3.DatabaseError("an index is out of order")
        kinds.append(kind)
    return kinds[1:]


def _recent(rows: Sequence[tuple[bool, float | None]], shortest_ms: int) -> Recent:
    times = [float(ms) for correct, ms in rows if correct and ms is not None and ms >= shortest_ms]
    return Recent(len(rows), sum(not correct for correct, _ in rows), times)


def _kind_stats(rounds: _Rounds, spans: Sequence[_Span]) -> KindStats:
    untimed = rounds.count("correct = 1 AND ms IS NULL") + rounds.count("correct = 1 AND ms < ?", spans[0].low)
    correct = untimed + sum(span.size for span in spans)
    played = correct + rounds.count("correct = 0")
    return KindStats(played, correct, correct / played if played else None, rounds.median(spans))


def _sessions(db: sqlite3.Connection, profile: int, assisted: bool, shortest_ms: int) -> tuple[SessionStats, ...]:
    query = "SELECT id, started FROM sessions WHERE profile = ? AND assisted = ? ORDER BY id DESC LIMIT ?"
    found = []
    for session, started in db.execute(query, (profile, assisted, CHARTED_SESSIONS)).fetchall():
        rounds = _Rounds(db, "session = ?", (session,))
        if (median := rounds.median([rounds.span(shortest_ms)])) is not None:
            found.append(SessionStats(datetime.fromtimestamp(started), rounds.count(), median))
    return tuple(reversed(found))
