"""A card's own picture: how a set's file names it, and how a match finds it again."""

from pathlib import Path, PureWindowsPath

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
    return (Path("~") / path.relative_to(home) if path.is_relative_to(home) else path).as_posix()


def picture_of(card: Card) -> Path | None:
    """The card's picture, if it has one on this machine. The card may come from anyone's recording."""
    if not card.image.lower().endswith(SUFFIXES):
        return None
    # Even a look at a network path would call out to its host.
    if card.image.replace("\\", "/").startswith(("//", "/??/")):
        return None
    path = Path(card.image).expanduser() if card.image.startswith("~/") else Path(card.image)
    return path if path.is_absolute() and is_there(path) else None


def is_there(path: Path) -> bool:
    """Whether it is a file. A name that is too long, or a locked folder, counts as none."""
    try:
        return path.is_file()
    except OSError:
        return False
