"""A JSON file with a format number, replaced whole at every change."""

import json
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

import msgspec

from gloobz.storage.home import Home

T = TypeVar("T")


class Versioned(msgspec.Struct):
    format: int


class Troubles(NamedTuple):
    """Untranslated warnings. `damaged` is given the `{name}` that the file is kept under."""

    newer: str
    unreadable: str
    damaged: str


class JsonFile:
    def __init__(self, home: Home, path: Path, newest_format: int, most_bytes: int, troubles: Troubles) -> None:
        self._home, self._path, self._troubles = home, path, troubles
        self._newest_format, self._most_bytes = newest_format, most_bytes
        # A file that couldn't be read is never written over.
        self._writable = True

    def read(self, decode: Callable[[Any], T]) -> T | None:
        """None if there is nothing to use. `decode` raises ValueError for a damaged file, which is set aside."""
        home, path = self._home, self._path
        try:
            with path.open("rb") as file:
                fields = json.loads(file.read(self._most_bytes))
            if msgspec.convert(fields, Versioned).format <= self._newest_format:
                return decode(fields)
            self._writable = False
            home.warn(self._troubles.newer)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError:
            self._writable = False
            home.warn(self._troubles.unreadable)
        except (ValueError, RecursionError) as error:
            aside = home.set_aside(path, self._troubles.damaged)
            home.write_log(f"{aside or path} can't be read.\n{error}\n")
            self._writable = aside is not None
        return None

    def write(self, data: bytes) -> bool:
        return self._writable and self._home.write(self._path, data)

    def remove(self) -> None:
        if self._writable:
            with suppress(OSError):
                self._path.unlink()


def as_json(file: Versioned) -> bytes:
    # The standard library's JSON can spell a file name that is not UTF-8, which msgspec's can't.
    return json.dumps(msgspec.to_builtins(file), indent=1).encode()
