"""The tables of the records, as the steps that build them. The schema's version is the number of steps."""

import sqlite3

# Never edit a released step: add one, and a sample of the new version to tests/fixtures/.
MIGRATIONS: list[tuple[str, ...]] = [
    (
        "CREATE TABLE profiles (id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, name TEXT NOT NULL)",
        """CREATE TABLE sessions (
            id INTEGER PRIMARY KEY, profile INTEGER NOT NULL REFERENCES profiles, assisted INTEGER NOT NULL,
            key TEXT NOT NULL, started REAL NOT NULL, UNIQUE (profile, assisted, key))""",
        """CREATE TABLE rounds (
            id INTEGER PRIMARY KEY, profile INTEGER NOT NULL REFERENCES profiles, assisted INTEGER NOT NULL,
            session INTEGER NOT NULL REFERENCES sessions, at REAL NOT NULL, mode TEXT NOT NULL,
            variant TEXT NOT NULL, kind TEXT NOT NULL, call TEXT NOT NULL, correct INTEGER NOT NULL,
            ms REAL)""",
        "CREATE INDEX rounds_by_speed ON rounds (profile, assisted, kind, correct, ms)",
        "CREATE INDEX rounds_by_age ON rounds (profile, assisted, kind)",
        "CREATE INDEX rounds_by_session ON rounds (session, correct, ms)",
        """CREATE TABLE runs (
            id INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, profile INTEGER NOT NULL REFERENCES profiles,
            mode TEXT NOT NULL, variant TEXT NOT NULL, assisted INTEGER NOT NULL, day TEXT NOT NULL,
            score INTEGER NOT NULL, finished INTEGER NOT NULL, ghost TEXT NOT NULL)""",
        "CREATE INDEX runs_by_day ON runs (profile, mode, day)",
        """CREATE TABLE matches (
            id INTEGER PRIMARY KEY, at REAL NOT NULL, game TEXT NOT NULL, assisted INTEGER NOT NULL)""",
        """CREATE TABLE seats (
            match INTEGER NOT NULL REFERENCES matches, seat INTEGER NOT NULL,
            profile INTEGER REFERENCES profiles, name TEXT NOT NULL, won INTEGER NOT NULL,
            PRIMARY KEY (match, seat))""",
    ),
    (
        "ALTER TABLE matches ADD COLUMN key TEXT",
        "ALTER TABLE matches ADD COLUMN counted INTEGER NOT NULL DEFAULT 0",
        "CREATE UNIQUE INDEX matches_by_key ON matches (key)",
        "CREATE INDEX matches_to_count ON matches (id) WHERE counted = 0",
        "ALTER TABLE seats ADD COLUMN place INTEGER",
        "ALTER TABLE seats ADD COLUMN score INTEGER",
        "ALTER TABLE seats ADD COLUMN team INTEGER",
        "ALTER TABLE seats ADD COLUMN helped INTEGER NOT NULL DEFAULT 0",
        "ALTER TABLE seats ADD COLUMN bot TEXT NOT NULL DEFAULT ''",
        "UPDATE seats SET place = 1 WHERE won",
        "UPDATE seats SET helped = 1 WHERE match IN (SELECT id FROM matches WHERE assisted)",
        "UPDATE seats SET bot = name WHERE profile IS NULL",
        "CREATE INDEX seats_by_profile ON seats (profile, match)",
        "CREATE INDEX runs_by_age ON runs (profile)",
        "CREATE INDEX runs_by_score ON runs (mode, variant, assisted, profile, score DESC, id, finished, day)",
        """CREATE TABLE standings (
            game TEXT NOT NULL, profile INTEGER NOT NULL REFERENCES profiles, mu REAL NOT NULL, sigma REAL NOT NULL,
            played INTEGER NOT NULL DEFAULT 0, won INTEGER NOT NULL DEFAULT 0,
            helped_played INTEGER NOT NULL DEFAULT 0, helped_won INTEGER NOT NULL DEFAULT 0,
            PRIMARY KEY (profile, game))""",
        """CREATE TABLE bots (
            game TEXT NOT NULL, bot TEXT NOT NULL, mu REAL NOT NULL, sigma REAL NOT NULL, PRIMARY KEY (game, bot))""",
        "CREATE TABLE late_changes (key TEXT PRIMARY KEY)",
    ),
]


class Newer(Exception):
    """The database was written by a later version."""


def version(db: sqlite3.Connection) -> int:
    found: int = db.execute("PRAGMA user_version").fetchone()[0]
    if found > len(MIGRATIONS):
        raise Newer
    return found


def migrate(db: sqlite3.Connection) -> None:
    """Bring a database up to date. The caller's transaction makes it all or nothing."""
    found = version(db)
    if found < len(MIGRATIONS):
        if not _has_tables_of(db, found):
            raise sqlite3.DatabaseError("these are not Gloobz records")
        _apply(db, MIGRATIONS[found:])
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")


def is_sound(db: sqlite3.Connection) -> bool:
    """A thorough and slow check, for when something has gone wrong."""
    return _has_tables_of(db, version(db)) and db.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)


def _has_tables_of(db: sqlite3.Connection, found: int) -> bool:
    if found <= 0:
        return found == 0 and not _columns(db)
    model = sqlite3.connect(":memory:")
    try:
        _apply(model, MIGRATIONS[:found])
        return _columns(model) <= _columns(db)
    finally:
        model.close()


def _apply(db: sqlite3.Connection, steps: list[tuple[str, ...]]) -> None:
    for step in steps:
        for statement in step:
            db.execute(statement)


def _columns(db: sqlite3.Connection) -> set[tuple[str, str]]:
    return set(
        db.execute("SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c WHERE t.type = 'table'")
    )
