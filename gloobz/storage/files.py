"""Replacing and renaming files so that a crash at any moment loses nothing."""

import errno
import itertools
import os
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

# Windows refuses a rename while a reader or a virus scanner has the file open.
RENAME_TRIES = 5
RENAME_WAIT = 0.02


def write_atomically(path: Path, data: bytes) -> None:
    with replacing(path) as file:
        file.write(data)


@contextmanager
def replacing(path: Path) -> Iterator[BinaryIO]:
    """A draft that becomes `path` if all goes well. Readers never see a part, and a link stays a link."""
    target = Path(os.path.realpath(path))
    if target.exists() and not os.access(target, os.W_OK):
        raise PermissionError(errno.EACCES, os.strerror(errno.EACCES), str(path))
    target.parent.mkdir(parents=True, exist_ok=True)
    draft = target.with_name(f".{os.urandom(6).hex()}.tmp")
    try:
        with draft.open("xb") as file:
            yield file
            file.flush()
            os.fsync(file.fileno())
        _rename(draft, target)
    finally:
        draft.unlink(missing_ok=True)


def move_aside(path: Path, side_suffixes: tuple[str, ...] = ()) -> Path:
    """Give a file an unused name. Side files, named like it plus a suffix, follow it."""
    names = (path.with_name(f"{path.stem}.damaged-{number}{path.suffix}") for number in itertools.count(1))
    suffixes = ("", *side_suffixes)
    aside = next(name for name in names if not any(os.path.lexists(f"{name}{end}") for end in suffixes))
    # Side files go first: one left behind by a crash would be taken for the next file's own.
    for suffix in side_suffixes:
        if (side := Path(f"{path}{suffix}")).exists():
            _rename(side, Path(f"{aside}{suffix}"))
    _rename(path, aside)
    return aside


def _rename(source: Path, target: Path) -> None:
    for _ in range(RENAME_TRIES - 1):
        try:
            source.replace(target)
        except PermissionError:
            time.sleep(RENAME_WAIT)
        else:
            return
    source.replace(target)
