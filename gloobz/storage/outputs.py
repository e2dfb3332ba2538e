"""What a command's output may not replace."""

import os
from collections.abc import Iterable
from pathlib import Path

from gloobz.paths import ASSETS
from gloobz.rules.errors import BadInput
from gloobz.storage.home import Home

# A map or a set links to files that no argument names, so these are known by their endings.
_KINDS = {
    ".toml": "a card or settings file",
    ".sqlite": "a file of records",
    **dict.fromkeys((".tmx", ".tsx", ".tx"), "part of a map"),
    **dict.fromkeys((".png", ".jpg", ".jpeg", ".svg"), "a picture"),
}


def check_output(path: Path, home: Home, inputs: Iterable[Path] = ()) -> None:
    """Refuse to write over an input, a stored file or one of the game's own, by whatever name or link."""
    try:
        what = _what_is_at(_real(path), home, inputs)
    except OSError as error:
        raise BadInput(f"{path}: can't be written: {error.strerror}") from None
    if what:
        raise BadInput(f"{path}: is {what}; writing to it would destroy it, so choose another name")


def _what_is_at(target: Path, home: Home, inputs: Iterable[Path]) -> str:
    places = [place for place in vars(home).values() if isinstance(place, Path) and place != home.folder]
    # Even before it is there. SQLite keeps more files beside its own, named with a dash.
    name = target.name.casefold()
    for place in map(_real, places):
        if _same(place.parent, target.parent) and f"{name}-".startswith(f"{place.name.casefold()}-"):
            return "one of the game's stored files"
    if not target.is_file() or not target.stat().st_size:
        return ""
    if any(_same(target, source) for source in inputs):
        return "a file that this command reads"
    if any(_same(target, kept) for place in places for kept in _files_of(place)):
        return "one of the game's stored files"
    if target.is_relative_to(_real(ASSETS)):
        return "one of the game's own files"
    return _KINDS.get(target.suffix.lower(), "")


def _files_of(place: Path) -> list[Path]:
    return [place, *place.rglob("*"), *place.parent.glob(f"{place.name}-*")]


def _real(path: Path) -> Path:
    """Unlike `resolve`, this takes a circle of links."""
    return Path(os.path.realpath(path))


def _same(one: Path, other: Path) -> bool:
    try:
        return one == other or one.samefile(other)
    except OSError:
        return False
