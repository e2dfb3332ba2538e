"""Who is best: personal bests, leaderboards, wins and head-to-head."""

import sqlite3
from dataclasses import fields
from datetime import date

import msgspec

from gloobz.storage.entries import Rivalry, Run, Standing, Win, name_key
from gloobz.storage.ratings import rating

_RUNS = """SELECT r.key, p.name, mode, variant, assisted, day, score, finished, ghost
    FROM runs r JOIN profiles p ON p.id = r.profile"""
# The mode `:once_a_day` counts a day's first run, finished or not, whatever its options. Others count finished runs.
_COUNTS = """CASE mode WHEN :once_a_day THEN r.id = (
        SELECT min(id) FROM runs WHERE profile = r.profile AND mode = r.mode AND day = r.day
    ) ELSE finished END"""


def profiles(db: sqlite3.Connection) -> list[str]:
    return [str(name) for (name,) in db.execute("SELECT name FROM profiles ORDER BY key")]


def find_profile(db: sqlite3.Connection, name: str) -> tuple[int, str] | None:
    found: tuple[int, str] | None = db.execute(
        "SELECT id, name FROM profiles WHERE key = ?", (name_key(name),)
    ).fetchone()
    return found


def players(db: sqlite3.Connection) -> list[str]:
    query = """SELECT name FROM profiles p WHERE EXISTS (SELECT 1 FROM sessions WHERE profile = p.id)
        OR EXISTS (SELECT 1 FROM standings WHERE profile = p.id) ORDER BY key"""
    return [str(name) for (name,) in db.execute(query)]


def contestants(db: sqlite3.Connection, once_a_day: str) -> list[str]:
    query = f"""SELECT name FROM profiles p
        WHERE EXISTS (SELECT 1 FROM runs r WHERE profile = p.id AND {_COUNTS}) ORDER BY key"""
    return [str(name) for (name,) in db.execute(query, {"once_a_day": once_a_day})]


def first_run(db: sqlite3.Connection, profile: str, mode: str, day: date) -> Run | None:
    where = "p.key = :key AND mode = :mode AND day = :day ORDER BY r.id LIMIT 1"
    return next(iter(runs_where(db, where, key=name_key(profile), mode=mode, day=day.isoformat())), None)


def leaderboard(
    db: sqlite3.Connection, mode: str, variant: str, assisted: bool, day: date | None, once_a_day: str
) -> list[Run]:
    among = "mode = :mode AND variant = :variant AND assisted = :assisted AND (:day IS NULL OR day = :day)"
    return runs_where(
        db,
        f"{_best(among)} ORDER BY score DESC, r.id",
        mode=mode,
        variant=variant,
        assisted=assisted,
        day=day and day.isoformat(),
        once_a_day=once_a_day,
    )


def best_runs(db: sqlite3.Connection, like: Run, count: int, once_a_day: str) -> list[Run]:
    among = "p.key = :key AND mode = :mode AND variant = :variant AND assisted = :assisted"
    return runs_where(
        db,
        f"{among} AND {_COUNTS} ORDER BY score DESC, r.id LIMIT :count",
        key=name_key(like.profile),
        mode=like.mode,
        variant=like.variant,
        assisted=like.assisted,
        count=count,
        once_a_day=once_a_day,
    )


def first_runs(db: sqlite3.Connection, profile: str, mode: str) -> list[Run]:
    where = f"p.key = :key AND mode = :once_a_day AND {_COUNTS} ORDER BY day"
    return runs_where(db, where, key=name_key(profile), once_a_day=mode)


def bests(db: sqlite3.Connection, profile: str, once_a_day: str) -> list[Run]:
    best = _best("profile = (SELECT id FROM profiles WHERE key = :key)")
    return runs_where(db, f"{best} ORDER BY assisted, mode, variant", key=name_key(profile), once_a_day=once_a_day)


def contests(db: sqlite3.Connection, once_a_day: str) -> list[tuple[str, str]]:
    rows = db.execute(f"SELECT DISTINCT mode, variant FROM runs r WHERE {_COUNTS}", {"once_a_day": once_a_day})
    return [(str(mode), str(variant)) for mode, variant in rows]


def of_game(db: sqlite3.Connection, game: str) -> list[Standing]:
    return _standings(db, "game = ? ORDER BY won DESC, mu DESC, p.key", game)


def of_profile(db: sqlite3.Connection, profile: str) -> list[Standing]:
    return _standings(db, "p.key = ? ORDER BY game", name_key(profile))


def latest_wins(db: sqlite3.Connection, game: str, count: int) -> list[Win]:
    query = """SELECT name, at, (SELECT count(*) FROM seats WHERE match = m.id)
        FROM matches m JOIN seats ON match = m.id WHERE game = ? AND won ORDER BY m.id DESC LIMIT ?"""
    return [Win(*row) for row in db.execute(query, (game, count))]


def head_to_head(db: sqlite3.Connection, game: str, profile: str, helped: bool | None) -> list[Rivalry]:
    # Two bots may share a name, so each match is first reduced to one row per opponent.
    rows = db.execute(
        """SELECT opponent, human, count(*) played, sum(mine > theirs), sum(mine < theirs) FROM (
            SELECT coalesce(p.name, other.name) opponent, p.id IS NOT NULL human,
                max(own.won) mine, max(other.won) theirs
            FROM matches m JOIN seats own ON own.match = m.id
            JOIN seats other ON other.match = m.id AND other.profile IS NOT own.profile
            LEFT JOIN profiles p ON p.id = other.profile
            WHERE game = :game AND own.profile = (SELECT id FROM profiles WHERE key = :key)
                AND own.helped = coalesce(:helped, own.helped) AND (p.id IS NOT NULL OR other.bot != '')
                AND (own.team IS NULL OR own.team IS NOT other.team)
            GROUP BY m.id, opponent, human
        ) WHERE opponent != '' GROUP BY opponent, human ORDER BY human DESC, played DESC, opponent""",
        {"game": game, "helped": helped, "key": name_key(profile)},
    )
    return [Rivalry(opponent, bool(human), *counts) for opponent, human, *counts in rows]


def _standings(db: sqlite3.Connection, where: str, value: str) -> list[Standing]:
    rows = db.execute(
        f"""SELECT game, p.name, played, won, helped_played, helped_won, mu
        FROM standings s JOIN profiles p ON p.id = s.profile WHERE {where}""",
        (value,),
    )
    return [
        Standing(game, name, played, won, helped_played, helped_won, rating(mu))
        for game, name, played, won, helped_played, helped_won, mu in rows
    ]


def _best(among: str) -> str:
    """Picks each profile's best run per mode and options. Of equal scores, the earlier one stands."""
    return f"""r.id IN (SELECT id FROM (
        SELECT id, row_number() OVER (PARTITION BY profile, mode, variant, assisted ORDER BY score DESC, id) n
        FROM runs r WHERE {among} AND {_COUNTS}) WHERE n = 1)"""


def runs_where(db: sqlite3.Connection, where: str, **values: object) -> list[Run]:
    names = [field.name for field in fields(Run)]
    rows = ((*row, msgspec.json.decode(ghost)) for *row, ghost in db.execute(f"{_RUNS} WHERE {where}", values))
    return msgspec.convert([dict(zip(names, row, strict=True)) for row in rows], list[Run], strict=False)
