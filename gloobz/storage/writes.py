"""The statements that add to the records. A name is only ever a bound value."""

import math
import sqlite3
from collections.abc import Sequence

import msgspec

from gloobz.storage.entries import Result, Round, Run, name_key, stored_name
from gloobz.storage.ratings import count_new_matches


def profile_id(db: sqlite3.Connection, name: str) -> int:
    """The profile of this name, made if need be. The first spelling is the one kept."""
    key = name_key(name)
    db.execute("INSERT OR IGNORE INTO profiles (key, name) VALUES (?, ?)", (key, stored_name(name)))
    return int(db.execute("SELECT id FROM profiles WHERE key = ?", (key,)).fetchone()[0])


def add_round(db: sqlite3.Connection, played: Round, at: float) -> None:
    ms = played.ms if played.ms is not None and math.isfinite(played.ms) else None
    row = vars(played) | {"profile": profile_id(db, played.profile), "at": at, "ms": ms}
    db.execute(
        """INSERT OR IGNORE INTO sessions (profile, assisted, key, started)
        VALUES (:profile, :assisted, :session, :at)""",
        row,
    )
    db.execute(
        """INSERT INTO rounds (profile, assisted, session, at, mode, variant, kind, call, correct, ms)
        SELECT profile, assisted, id, :at, :mode, :variant, :kind, :call, :correct, :ms FROM sessions
        WHERE profile = :profile AND assisted = :assisted AND key = :session""",
        row,
    )


def add_run(db: sqlite3.Connection, run: Run) -> None:
    stored = {
        "profile": profile_id(db, run.profile),
        "day": run.day.isoformat(),
        "ghost": msgspec.json.encode(run.ghost).decode(),
    }
    # The row keeps its id, and so its place among the day's tries. Help taken midway is not forgotten.
    db.execute(
        """INSERT INTO runs (key, profile, mode, variant, assisted, day, score, finished, ghost)
        VALUES (:id, :profile, :mode, :variant, :assisted, :day, :score, :finished, :ghost)
        ON CONFLICT (key) DO UPDATE
        SET score = :score, finished = :finished, ghost = :ghost, assisted = max(assisted, :assisted)""",
        vars(run) | stored,
    )


def add_match(db: sqlite3.Connection, key: str, game: str, results: Sequence[Result], at: float) -> None:
    match = db.execute(
        "INSERT OR IGNORE INTO matches (key, at, game, assisted) VALUES (?, ?, ?, ?)",
        (key, at, game, any(result.helped for result in results)),
    )
    if not match.rowcount:
        return
    for seat, result in enumerate(results):
        name = stored_name(result.name)
        profile = profile_id(db, name) if name and not (result.guest or result.bot) else None
        db.execute(
            """INSERT INTO seats (match, seat, profile, name, won, place, score, team, helped, bot)
            VALUES (:match, :seat, :profile, :name, :place = 1, :place, :score, :team, :helped, :bot)""",
            vars(result) | {"match": match.lastrowid, "seat": seat, "profile": profile, "name": name},
        )
    count_new_matches(db)
