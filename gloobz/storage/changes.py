"""Changes to the records as plain data, so that those the file refuses can wait on disk for the next launch."""

import itertools
import sqlite3
import time
from contextlib import suppress
from pathlib import Path

import msgspec

from gloobz.language import N_
from gloobz.storage import writes
from gloobz.storage.entries import Result, Round, Run, new_id
from gloobz.storage.files import write_atomically
from gloobz.storage.home import Home
from gloobz.storage.json_file import Versioned

FORMAT = 1
LARGEST_FILE = 16 * 2**20


class NewProfile(msgspec.Struct, tag="profile"):
    name: str

    def apply(self, db: sqlite3.Connection) -> None:
        writes.profile_id(db, self.name)


class NewRound(msgspec.Struct, tag="round"):
    round: Round
    at: float

    def apply(self, db: sqlite3.Connection) -> None:
        writes.add_round(db, self.round, self.at)


class NewRun(msgspec.Struct, tag="run"):
    run: Run

    def apply(self, db: sqlite3.Connection) -> None:
        writes.add_run(db, self.run)


class NewMatch(msgspec.Struct, tag="match"):
    key: str
    game: str
    results: tuple[Result, ...]
    at: float

    def apply(self, db: sqlite3.Connection) -> None:
        writes.add_match(db, self.key, self.game, self.results, self.at)


Change = NewProfile | NewRound | NewRun | NewMatch


class _Kept(Versioned):
    change: Change


class Unsaved:
    """The changes that are not yet in the records' file, oldest first.

    A kept change has a file of its own, and the records note its name as they take it. So it counts once, even if
    two copies find it, or one is killed before deleting it.
    """

    def __init__(self, home: Home) -> None:
        self._home = home
        self._changes: dict[str, Change] = {}
        self._kept: set[str] = set()
        launch = f"{time.time_ns():020}-{new_id()}"
        self._keys = (f"{launch}-{number:08}" for number in itertools.count())

    def __bool__(self) -> bool:
        return bool(self._changes)

    def add(self, change: Change) -> None:
        self._changes[next(self._keys)] = change

    def drop_last(self) -> None:
        self._changes.popitem()

    def apply(self, db: sqlite3.Connection) -> None:
        for key, change in self._changes.items():
            if key not in self._kept or db.execute("INSERT OR IGNORE INTO late_changes VALUES (?)", (key,)).rowcount:
                change.apply(db)

    def clear(self) -> None:
        for key in self._kept:
            with suppress(OSError):
                self._path(key).unlink()
        self._changes.clear()
        self._kept.clear()

    def keep(self) -> None:
        """Write each change to its file, for as long as the folder takes them."""
        with suppress(OSError):
            for key, change in self._changes.items():
                if key not in self._kept:
                    write_atomically(self._path(key), msgspec.json.encode(_Kept(FORMAT, change)))
                    self._kept.add(key)

    def load(self, trial: sqlite3.Connection) -> None:
        """Take up what earlier launches kept. Each change is tried on `trial`, so that a bad one holds up no other."""
        for path in self.files():
            try:
                with path.open("rb") as file:
                    data = file.read(LARGEST_FILE)
                if msgspec.json.decode(data, type=Versioned).format > FORMAT:
                    continue
                change = msgspec.json.decode(data, type=_Kept, strict=False).change
                change.apply(trial)
            except OSError:
                continue
            except (ValueError, OverflowError, RecursionError, sqlite3.Error):
                self._home.set_aside(
                    path, N_("A result that was waiting to be saved is damaged. It is kept as {name}.")
                )
            else:
                self._changes[path.stem] = change
                self._kept.add(path.stem)

    def files(self) -> list[Path]:
        with suppress(OSError):
            # One that was set aside has a second dot in its name.
            return sorted(
                path for path in self._home.unsaved.glob("*.json") if path.stem.isascii() and "." not in path.stem
            )
        return []

    def _path(self, key: str) -> Path:
        return self._home.unsaved / f"{key}.json"
