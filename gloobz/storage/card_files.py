"""The user's card files: which game each is for, or why it can't be used."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from gloobz.rules.errors import BadInput
from gloobz.rules.game import Game
from gloobz.rules.reading import file_title, files_in, plain_word, read_text, read_toml

# Notepad and TextEdit add an ending of their own, which the desktop then hides.
_EDITORS_SUFFIXES = (".txt", ".rtf")
_CARD_HEADER = re.compile(r"\[ *cards? *\]", re.IGNORECASE)


@dataclass(frozen=True)
class CardFile:
    """A usable file has a game and a description. A broken one has mistakes, each with its place and cause."""

    path: Path
    game: Game | None = None
    description: str = ""
    mistakes: tuple[str, ...] = ()


class CardFolder:
    """The card files in a folder and in those just inside it. Each is read when it is first asked for."""

    def __init__(self, folder: Path, games: Sequence[Game]) -> None:
        entries = files_in(folder)
        inner = [path for entry in entries if not entry.suffix for path in files_in(entry)]
        self.paths = [path for path in entries + inner if _may_hold_cards(path)]
        self._games = games
        self._read: dict[Path, CardFile] = {}

    def file(self, path: Path) -> CardFile:
        if path not in self._read:
            self._read[path] = read_card_file(path, self._games)
        return self._read[path]

    def files(self) -> list[CardFile]:
        """All of them, by name. Each takes a few milliseconds, so a screen calls `read_another` first."""
        return [self.file(path) for path in self.paths]

    def read_another(self) -> bool:
        """Read one more file, in a screen's spare time. False once all are read."""
        path = next((path for path in self.paths if path not in self._read), None)
        if path:
            self.file(path)
        return path is not None


def read_card_file(path: Path, games: Iterable[Game]) -> CardFile:
    try:
        return identify_cards(read_toml(path), path, games)
    except BadInput as error:
        lines = str(error).replace(f"{path}: ", "").split("\n")
        return CardFile(path, mistakes=tuple(lines))


def identify_cards(data: dict[str, Any], path: Path, games: Iterable[Game]) -> CardFile:
    """Check a parsed file as the cards of whichever game they are for."""
    # With single brackets, a lone [card] is a table and not a list of one.
    listed = {key: [value] if _is_lone_card(key, value) else value for key, value in data.items()}
    for game in games:
        if description := game.check_cards(listed, path):
            return CardFile(path, game, description)
    raise BadInput(f"{path}: holds no cards; each one starts with a line that says [[card]]")


def card_file_title(path: Path) -> str:
    return re.sub(r"(?i)\.toml$", "", file_title(path))


def _is_lone_card(key: str, value: object) -> bool:
    return isinstance(value, dict) and plain_word(key) in ("card", "cards")


def _may_hold_cards(path: Path) -> bool:
    suffix = path.suffix.lower()
    if suffix not in _EDITORS_SUFFIXES:
        return suffix == ".toml"
    try:
        return path.stem.lower().endswith(".toml") or bool(_CARD_HEADER.search(read_text(path, strict=False)))
    except BadInput:
        return False
