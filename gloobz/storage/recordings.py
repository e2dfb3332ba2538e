"""The shelf of recent matches. The unfinished ones are the saved games."""

import os
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime
from itertools import islice
from pathlib import Path

import msgspec

from gloobz.language import N_
from gloobz.rules.events import FORMAT, Event, Name, Seat
from gloobz.rules.reading import encoding_of
from gloobz.rules.recording import LONGEST_LINE, encode
from gloobz.storage.home import Home
from gloobz.storage.locks import in_use
from gloobz.storage.recorder import Recorder

__all__ = ["KEPT", "SAVES_KEPT", "Entry", "Recorder", "Shelf"]

KEPT = 50
# These stay however many matches are finished after them.
SAVES_KEPT = 12
# The `end` event is looked for in this many bytes at the end of a file.
TAIL_BYTES = 4096

# Matches are numbered rather than dated, so that a changed clock can't reorder them.
_NAME = re.compile(r"(\d+)-\w+-[0-9a-f]{6}\.jsonl")


@dataclass(frozen=True)
class Entry:
    """A match on the shelf. `when` is the local time of its last event; `names` may be empty."""

    path: Path
    game: str
    when: datetime
    names: tuple[str, ...]
    seats: tuple[str, ...]
    finished: bool
    winners: tuple[int, ...]


class _Version(msgspec.Struct):
    format: int


class _Opening(msgspec.Struct, tag_field="event", tag="start"):
    game: str
    seats: tuple[str, ...]
    names: tuple[Name, ...] = ()


class _Ending(msgspec.Struct):
    event: str
    winners: tuple[Seat, ...]


class _Newer(Exception):
    """The recording is in a format that this version doesn't know."""


class Shelf:
    def __init__(self, home: Home) -> None:
        self._home = home

    def new_path(self, game: str) -> Path:
        """Where to record a new match. The oldest ones make room for it."""
        shelved = self._numbered()
        if oldest := [path for _, path in shelved[KEPT - 1 :]]:
            saves = {entry.path for entry in self.unfinished()}
            for path in set(oldest) - saves:
                self._discard(path)
        number = shelved[0][0] + 1 if shelved else 1
        word = re.sub(r"\W", "_", game) or "match"
        # The random part keeps apart two copies that start a match at the same moment.
        return self._home.recordings / f"{number:06}-{word}-{os.urandom(3).hex()}.jsonl"

    def recent(self) -> list[Entry]:
        """The matches on the shelf, newest first. Only the two ends of each file are read."""
        return [entry for _, path in self._numbered() if (entry := self._entry(path))][:KEPT]

    def unfinished(self) -> list[Entry]:
        """The latest matches that have no end and that nobody is playing, newest first."""
        entries = (self._entry(path) for _, path in self._numbered())
        saves = (entry for entry in entries if entry and not entry.finished and not in_use(entry.path))
        return list(islice(saves, SAVES_KEPT))

    def reopen(self, path: Path, events: Iterable[Event]) -> Path:
        """Make a recording hold just these events, and return the path to give to a `Recorder`.

        That is `path`, unless another copy took the match up first: then this one gets a file of its own.
        If the folder refuses the write, the rest of the match goes nowhere, so as not to spoil the save.
        """
        if in_use(path):
            path = self.new_path(path.stem.partition("-")[2].rpartition("-")[0])
        return path if self._home.write(path, encode(events)) else Path(os.devnull)

    def set_aside(self, path: Path, why: str) -> None:
        """Take a recording that can't be played off the shelf, and log `why`."""
        if in_use(path) or self._is_newer(path):
            return
        if aside := self._home.set_aside(path, N_("A saved match was damaged. It is kept as {name}.")):
            self._home.write_log(f"{aside} was set aside.\n{why}\n")

    def _numbered(self) -> list[tuple[int, Path]]:
        """Our own files, newest first. Whatever else is in the folder is the user's."""
        try:
            paths = list(self._home.recordings.iterdir())
        except OSError:
            return []
        found = ((_NAME.fullmatch(path.name), path) for path in paths)
        return sorted(((int(name[1]), path) for name, path in found if name), reverse=True)

    def _entry(self, path: Path) -> Entry | None:
        try:
            return None if _is_empty(path) else _read_entry(path)
        except (_Newer, ValueError, RecursionError) as error:
            self.set_aside(path, f"line 1: {error}")
        except OSError:
            pass
        return None

    def _is_newer(self, path: Path) -> bool:
        try:
            _read_entry(path)
        except _Newer:
            self._home.warn(N_("A saved match is from a newer Gloobz. It is left as it is."))
            return True
        except (OSError, ValueError, RecursionError):
            pass
        return False

    def _discard(self, path: Path) -> None:
        if not in_use(path) and (_is_empty(path) or self._entry(path)):
            with suppress(OSError):
                path.unlink()


def _is_empty(path: Path) -> bool:
    """True of a match that was killed before its first event, and of what is no file at all."""
    try:
        return not path.is_file() or not path.stat().st_size
    except OSError:
        return True


def _read_entry(path: Path) -> Entry:
    with path.open("rb") as file:
        encoding = encoding_of(file.read(4))
        status = os.fstat(file.fileno())
        # An editor may have saved it as UTF-16 or UTF-32, so start on a whole character.
        file.seek(max(0, status.st_size - TAIL_BYTES) // 4 * 4)
        tail = file.read(2 * TAIL_BYTES).replace(b"\0", b"")
    with path.open(encoding=encoding, errors="replace") as text:
        first = text.readline(LONGEST_LINE)
    if msgspec.json.decode(first, type=_Version, strict=False).format > FORMAT:
        raise _Newer
    start = msgspec.json.decode(first, type=_Opening)
    winners = _winners(tail)
    return Entry(
        path=path,
        game=start.game,
        when=datetime.fromtimestamp(max(0, status.st_mtime)),
        names=start.names,
        seats=start.seats,
        finished=winners is not None,
        winners=tuple(seat for seat in winners or () if seat < len(start.seats)),
    )


def _winners(tail: bytes) -> tuple[int, ...] | None:
    for line in reversed(tail.splitlines()):
        if b'"end"' in line:
            with suppress(ValueError, RecursionError):
                ending = msgspec.json.decode(line, type=_Ending, strict=False)
                if ending.event == "end":
                    return ending.winners
    return None
