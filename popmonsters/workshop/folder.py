"""The names of the files that the workshop makes. None is made from anyone's text as it came."""

import hashlib
import itertools
import os
import re
import shutil
from pathlib import Path

from gloobz.rules.reading import normalised

LONGEST_STEM = 40
_WINDOWS_DEVICES = re.compile(r"con|prn|aux|nul|(com|lpt)\w", re.IGNORECASE)


def file_stem(name: str) -> str:
    """A name that every system takes for a file. It has no dot, so a folder of that name is searched for sets."""
    stem = " ".join(re.sub(r"[^\w'()-]", " ", normalised(name)).split())[:LONGEST_STEM].strip(" _") or "set"
    return f"{stem} 1" if _WINDOWS_DEVICES.fullmatch(stem) else stem


def picture_name(card: str, data: bytes, suffix: str) -> str:
    """Another picture gets another name, so none is written over, and none is drawn from a stale cache."""
    stem = file_stem(f"{card} {hashlib.sha256(data).hexdigest()[:8]}"[-LONGEST_STEM:])
    return stem.lower().replace(" ", "-") + suffix


def unused(folder: Path, stem: str, suffix: str = "") -> Path:
    """`stem`, or else the first of `stem 2`, `stem 3` and so on that nothing has."""
    stems = itertools.chain([stem], (f"{stem} {number}" for number in itertools.count(2)))
    return next(path for one in stems if not os.path.lexists(path := folder / f"{one}{suffix}"))


def keep_backup(path: Path) -> Path:
    """Copy a set's file to a name that the game doesn't list."""
    return shutil.copyfile(path, unused(path.parent, path.stem, ".bak"))


def retire(path: Path) -> Path:
    """Take a set off every list. Its file and its pictures stay in the folder."""
    return path.rename(unused(path.parent, path.stem, ".bak"))
