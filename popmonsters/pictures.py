"""A card's own picture: how a set's file names it, and how a match finds it again."""

import re
from pathlib import Path, PureWindowsPath
from urllib.parse import unquote

from gloobz.rules.errors import quoted
from popmonsters.cards import Card

SUFFIXES = (".png", ".jpg", ".jpeg", ".svg")


def naming_mistake(image: str) -> str | None:
    """Why a set's file may not name its picture so. Windows' rules are the stricter, and take either slash."""
    path = PureWindowsPath(image)
    if not image.isprintable() or path.suffix.lower() not in SUFFIXES:
        return f"{quoted(image)} is not a PNG, JPEG or SVG file"
    if path.anchor or ".." in path.parts:
        return f"{quoted(image)} must be beside the set's file, or in a folder there"
    return None


def address(image: str, set_file: Path) -> str:
    """Where a match finds the picture. The home folder is `~`, so that a recording doesn't name its owner."""
    path, home = set_file.absolute().parent / image, Path.home()
    text = (Path("~") / path.relative_to(home) if path.is_relative_to(home) else path).as_posix()
    # A recording is UTF-8 and a folder's name need not be, so such bytes are spelt as in a URL.
    return re.sub("[%\udc80-\udcff]", lambda found: f"%{ord(found[0]) & 0xFF:02X}", text)


def picture_of(card: Card) -> Path | None:
    """The card's picture, if it has one on this machine. The card may come from anyone's recording."""
    image = unquote(card.image, errors="surrogateescape")
    if not image.lower().endswith(SUFFIXES):
        return None
    # Even a look at a network path would call out to its host.
    if image.replace("\\", "/").startswith(("//", "/??/")):
        return None
    path = Path(image).expanduser() if image.startswith("~/") else Path(image)
    return path if path.is_absolute() and is_there(path) else None


def is_there(path: Path) -> bool:
    """Whether it is a file. A name that is too long, or a locked folder, counts as none."""
    try:
        return path.is_file()
    except OSError:
        return False
