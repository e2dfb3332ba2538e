"""Writes a match to its recordings as it is played."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import BinaryIO

from gloobz.language import _
from gloobz.rules.events import Event
from gloobz.rules.recording import encode
from gloobz.storage.background import Background
from gloobz.storage.locks import claim

# Long enough to outlast another copy that is only looking at the file.
LOCK_PATIENCE = 0.25


class Recorder:
    """Appends events to each of some files, and holds their locks until it closes."""

    def __init__(self, paths: Iterable[Path], warn: Callable[[str], None]) -> None:
        wanted = list(dict.fromkeys(paths))
        self._warn = warn
        # Whether any of the match has gone unwritten.
        self.failed = Path(os.devnull) in wanted
        self._files: list[BinaryIO] = []
        self._background = Background("recorder")
        self._background.later(lambda: self._open(wanted))

    def write(self, events: Iterable[Event]) -> None:
        """Queue events and return at once."""
        if batch := tuple(events):
            self._background.later(lambda: self._append(encode(batch)))

    def flush(self) -> None:
        """Wait until everything queued is in the files."""
        self._background.wait_for(lambda: None)

    def close(self) -> None:
        """Finish writing and release the files. Later events are dropped."""
        self._background.wait_for(self._close)

    def _open(self, paths: list[Path]) -> None:
        for path in paths:
            try:
                path.parent.mkdir(parents=True, exist_ok=True)
                cut = _stops_mid_line(path)
                file = path.open("ab")
            except OSError:
                self._complain()
                continue
            self._files.append(file)
            # Adding to half a line, or between another copy's lines, would spoil what is there.
            if cut or not claim(file, LOCK_PATIENCE):
                self._give_up(file)

    def _append(self, data: bytes) -> None:
        for file in list(self._files):
            try:
                file.write(data)
                file.flush()
            except OSError:
                # A file with a gap would not replay, whereas one that stops short does.
                self._give_up(file)

    def _give_up(self, file: BinaryIO) -> None:
        self._files.remove(file)
        with suppress(OSError):
            file.close()
        self._complain()

    def _complain(self) -> None:
        self.failed = True
        self._warn(_("This match can't be recorded. Play goes on."))

    def _close(self) -> None:
        while self._files:
            # All is flushed already, and a pipe can't be synced.
            with suppress(OSError), self._files.pop() as file:
                os.fsync(file.fileno())


def _stops_mid_line(path: Path) -> bool:
    if not path.is_file() or not path.stat().st_size:
        return False
    with path.open("rb") as file:
        file.seek(-1, os.SEEK_END)
        return file.read() != b"\n"
