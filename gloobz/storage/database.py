"""The records' file, with a stand-in in memory for as long as the file can't be used.

Each job has its own connection and transaction. So another copy may migrate the file or set it aside
between any two jobs, and no open handle keeps Windows from renaming it.
"""

import sqlite3
from collections.abc import Callable
from contextlib import closing, suppress
from typing import TypeVar

from gloobz.language import N_
from gloobz.rules.errors import BadInput
from gloobz.storage import schema
from gloobz.storage.changes import Change, Unsaved
from gloobz.storage.home import CANT_WRITE, Home
from gloobz.storage.locks import sole_use
from gloobz.storage.ratings import count_new_matches

T = TypeVar("T")
Job = Callable[[sqlite3.Connection], T]

# Seconds to wait for another copy: at first, and once it has already kept us waiting.
PATIENCE = 3.0
SHORT_PATIENCE = 0.05
SIDE_FILES = ("-journal", "-wal", "-shm")

_BUSY = {sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED}
_NO_FAULT_OF_THE_FILE = _BUSY | {
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_READONLY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_PERM,
}
# Damage shows as SQLite's own errors, or as a stored value that makes no sense.
_SYMPTOMS = (sqlite3.Error, ValueError, TypeError, OverflowError)


# Why the records can't be read.
NEWER = N_("They are from a newer Gloobz. Update the game to see them.")
BUSY = N_("Another program is using them. Close it, and try again.")
BROKEN = N_("Their file is damaged, or can't be opened.")


class _Unusable(Exception):
    """The file can't serve just now, and the player has been told."""


class Database:
    """For use by one thread. A `strict` one raises `BadInput` rather than answer without the file."""

    def __init__(self, home: Home, strict: bool = False) -> None:
        # Why the last answer lacked what the file holds, if it did.
        self.fault = ""
        self._home = home
        self._strict = strict
        self._unsaved = Unsaved(home)
        self._stand_in: sqlite3.Connection | None = None
        self._patience = PATIENCE
        self._cause = BROKEN

    def resume(self) -> None:
        """Store what earlier launches could not."""
        if not self._unsaved.files():
            return
        with closing(_blank()) as trial:
            _transact(trial, self._unsaved.load)
        if not self.save():
            self._stand_in = self._in_memory(self._unsaved.apply)[0]

    def read(self, job: Job[T]) -> T:
        if self.fault:
            self.save()
        if self._stand_in:
            # A copy of a damaged file is damaged too.
            with suppress(*_SYMPTOMS):
                return _transact(self._stand_in, job)
        with suppress(OSError, _Unusable):
            if self._exists():
                return self._on_disk(job, writing=False)
        db, result = self._in_memory(job)
        if self._strict and not self._stand_in:
            # An export asks thousands of questions, and should copy the file only once.
            self._stand_in = db
        else:
            db.close()
        return result

    def write(self, change: Change) -> None:
        """Commit a change. If the file won't take it, it is offered again with later ones, and at each launch."""
        self._unsaved.add(change)
        if self.save():
            return
        try:
            if self._stand_in:
                _transact(self._stand_in, change.apply)
            else:
                self._stand_in = self._in_memory(self._unsaved.apply)[0]
        except _SYMPTOMS:
            # The change itself is at fault, and must not hold up those that follow.
            self._unsaved.drop_last()
            raise
        self._unsaved.keep()

    def save(self) -> bool:
        """Try to get every change into the file."""
        try:
            if self._unsaved:
                self._on_disk(self._unsaved.apply, writing=True)
        except _Unusable:
            return False
        self._unsaved.clear()
        if self._stand_in:
            self._stand_in.close()
            self._stand_in = None
        return True

    def flush(self) -> None:
        if not self.save():
            self._unsaved.keep()

    def _exists(self) -> bool:
        """A link to a drive that is unplugged is a file that can't be read, not a fresh start."""
        return self._home.records.is_symlink() or self._home.records.exists()

    def _connect(self, patience: float) -> closing[sqlite3.Connection]:
        return closing(sqlite3.connect(self._home.records, timeout=patience, isolation_level=None))

    def _on_disk(self, job: Job[T], *, writing: bool, repair: bool = True) -> T:
        self._cause = BROKEN
        try:
            self._home.folder.mkdir(parents=True, exist_ok=True)
            with self._connect(self._patience) as db:
                result = _transact(db, job, writing=writing)
            self._patience = PATIENCE
            self.fault = ""
            return result
        except schema.Newer:
            self._cause = NEWER
            self._home.warn(N_("The records are from a newer Gloobz. New results are kept for it."))
        except OSError:
            self._home.warn(CANT_WRITE)
        except _SYMPTOMS as error:
            if _code(error) in _BUSY:
                self._cause = BUSY
                self._patience = SHORT_PATIENCE
                self._home.warn(N_("Another program is using the records. Saving will be tried again."))
            elif _code(error) in _NO_FAULT_OF_THE_FILE:
                self._home.warn(CANT_WRITE)
            elif repair and not (self._stand_in or self._strict):
                self._set_aside_if_damaged()
                return self._on_disk(job, writing=writing, repair=False)
            else:
                self._home.warn(N_("The records can't be used. New results may not be saved."))
        raise _Unusable

    def _set_aside_if_damaged(self) -> None:
        # Look again under the lock: another copy may just have replaced the file with a good one.
        with suppress(OSError, schema.Newer), sole_use(self._home.records):
            try:
                with self._connect(PATIENCE) as db:
                    db.execute("BEGIN")
                    damaged = not schema.is_sound(db)
            except _SYMPTOMS as error:
                damaged = _code(error) not in _NO_FAULT_OF_THE_FILE
            if damaged:
                message = N_("The records were damaged. They are kept as {name}, and new ones are started.")
                self._home.set_aside(self._home.records, message, SIDE_FILES)

    def _in_memory(self, job: Job[T]) -> tuple[sqlite3.Connection, T]:
        """Run a job on a copy of the file if that works, or else on empty records."""
        db = _blank()
        try:
            if self._exists():
                with self._connect(SHORT_PATIENCE) as file:
                    # Take the read lock first, since `backup` would wait for it for ever.
                    file.execute("BEGIN")
                    schema.version(file)
                    file.backup(db)
            self.fault = ""
            return db, _transact(db, job)
        except (OSError, schema.Newer, *_SYMPTOMS):
            db.close()
        self.fault = self._cause
        if self._strict:
            raise BadInput(f"{self._home.records}: the records can't be read. {self.fault}")
        db = _blank()
        return db, _transact(db, job)


def _blank() -> sqlite3.Connection:
    return sqlite3.connect(":memory:", isolation_level=None)


def _transact(db: sqlite3.Connection, job: Job[T], *, writing: bool = False) -> T:
    # A reader that later turns writer is refused without waiting, so ask for the lock up front.
    outdated = schema.version(db) < len(schema.MIGRATIONS)
    db.execute("BEGIN IMMEDIATE" if writing or outdated else "BEGIN")
    with db:
        schema.migrate(db)
        if outdated:
            count_new_matches(db)
        return job(db)


def _code(error: Exception) -> int:
    """SQLite's primary result code."""
    return getattr(error, "sqlite_errorcode", 0) & 0xFF
