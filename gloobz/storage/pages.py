"""A profile's rounds, runs and results for export, a page at a time.

Each page is a list of (id, item) with ids above `after`. Between pages the file is free, so a slow reader of an
export never holds up a game.
"""

import sqlite3

from gloobz.storage import standings
from gloobz.storage.entries import Run
from gloobz.storage.stats import kinds_played

ROUNDS_A_PAGE = 2000
# A run carries its ghost, which makes it many times larger than a round.
RUNS_A_PAGE = 200
ROUND_COLUMNS = ("profile", "time", "session", "mode", "variant", "assisted", "kind", "call", "correct", "ms")
RESULT_COLUMNS = ("game", "time", "seats", "won", "place", "score", "helped")

_TIME = "strftime('%Y-%m-%dT%H:%M:%SZ', at, 'unixepoch')"

Row = dict[str, object]


def rounds(db: sqlite3.Connection, profile: int, after: int) -> list[tuple[int, Row]]:
    # With every kind named, SQLite reads only the start of each kind's part of the index.
    kinds = {*kinds_played(db, profile, False), *kinds_played(db, profile, True)}
    rows = db.execute(
        f"""SELECT r.id, p.name, {_TIME}, s.key, mode, variant, r.assisted, kind, call, correct, ms
        FROM rounds r JOIN profiles p ON p.id = r.profile JOIN sessions s ON s.id = r.session
        WHERE r.id IN (
            SELECT id FROM rounds INDEXED BY rounds_by_age
            WHERE profile = ? AND assisted IN (0, 1) AND kind IN ({", ".join("?" * len(kinds))}) AND id > ?
            ORDER BY id LIMIT ?
        ) ORDER BY r.id""",
        (profile, *kinds, after, ROUNDS_A_PAGE),
    )
    return [(row[0], dict(zip(ROUND_COLUMNS, row[1:], strict=True))) for row in rows]


def runs(db: sqlite3.Connection, profile: int, after: int) -> list[tuple[int, Run]]:
    page = "profile = :profile AND r.id > :after ORDER BY r.id LIMIT :size"
    values = {"profile": profile, "after": after, "size": RUNS_A_PAGE}
    ids = [number for (number,) in db.execute(f"SELECT id FROM runs r WHERE {page}", values)]
    return list(zip(ids, standings.runs_where(db, page, **values), strict=True))


def results(db: sqlite3.Connection, profile: int, after: int) -> list[tuple[int, Row]]:
    # For someone who took two seats, `max` picks the row of the better one.
    rows = db.execute(
        f"""SELECT s.match, game, {_TIME}, (SELECT count(*) FROM seats WHERE match = m.id),
            max(won), place, score, helped
        FROM seats s JOIN matches m ON m.id = s.match
        WHERE profile = ? AND s.match > ? GROUP BY s.match ORDER BY s.match LIMIT ?""",
        (profile, after, ROUNDS_A_PAGE),
    )
    return [(row[0], dict(zip(RESULT_COLUMNS, row[1:], strict=True))) for row in rows]
