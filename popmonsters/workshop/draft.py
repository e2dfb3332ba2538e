"""A set that is being worked on. Its file is the only copy, and takes cards that are not finished too."""

import unicodedata
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import asdict, replace

from gloobz.language import N_
from gloobz.rules.reading import decode_text, legible, parse_toml, plain_word, read_bytes
from gloobz.rules.typed import convert
from gloobz.storage.card_files import card_file_title
from gloobz.storage.home import CANT_WRITE, Home
from popmonsters.cards import LONGEST_CARD_NAME, MOST_CARDS, Effect, Entry
from popmonsters.sets import LONGEST_SET_NAME, SET_FORMAT, SHIPPED
from popmonsters.workshop.folder import keep_backup
from popmonsters.workshop.source import Source, Values


class _Card(Entry, frozen=True):
    name: Annotated[str, Meta(max_length=LONGEST_CARD_NAME)]


class _Unfinished(Struct, frozen=True):
    """Unlike a `CardSet`, it may have no cards yet, or one with no name."""

    format: int
    name: Annotated[str, Meta(max_length=LONGEST_SET_NAME)]
    card: Annotated[tuple[_Card, ...], Meta(max_length=MOST_CARDS)] = ()
    author: Annotated[str, Meta(max_length=LONGEST_SET_NAME)] = ""


class Draft:
    def __init__(self, data: bytes, path: Path) -> None:
        """Raises `BadInput` for a file with a mistake that no card on screen could show."""
        text = decode_text(data, path, strict=False)
        found = convert(parse_toml(text, path), _Unfinished, path, newest_format=SET_FORMAT)
        self.path = path
        self.name, self.author = printable(found.name), printable(found.author)
        self.entries = tuple(map(_tidy, found.card))
        self._format = found.format
        self._source = Source(legible(text), self._head, [msgspec.to_builtins(entry) for entry in self.entries])
        self._newline = "\r\n" if b"\r" in data else "\n"
        self._on_disk, self._saved = data, self.text

    @classmethod
    def read(cls, path: Path) -> "Draft":
        return cls(read_bytes(path), path)

    @classmethod
    def blank(cls) -> "Draft":
        return cls(f'format = {SET_FORMAT}\nname = ""\n'.encode(), Path())

    @property
    def text(self) -> str:
        return self._source.text

    @property
    def data(self) -> bytes:
        return self.text.replace("\n", self._newline).encode()

    @property
    def title(self) -> str:
        return self.name.strip() or printable(card_file_title(self.path))

    @property
    def shipped(self) -> bool:
        return self.path in SHIPPED

    @property
    def unsaved(self) -> bool:
        return self.text != self._saved

    @property
    def changed_outside(self) -> bool:
        """Whether another program has written the file since it was read or saved."""
        try:
            with self.path.open("rb") as file:
                return file.read(len(self._on_disk) + 1) != self._on_disk
        except OSError:
            return False

    def rename(self, name: str, author: str) -> None:
        self.name, self.author = name, author
        self._source.change_head(self._head)

    def put(self, index: int, entry: Entry) -> None:
        """Change a card, or just past the last, add one."""
        if index == len(self.entries):
            self._source.add_card(msgspec.to_builtins(entry))
        else:
            self._source.change_card(index, msgspec.to_builtins(entry))
        self.entries = (*self.entries[:index], entry, *self.entries[index + 1 :])

    def remove(self, index: int) -> None:
        self._source.remove_card(index)
        self.entries = (*self.entries[:index], *self.entries[index + 1 :])

    def save(self, home: Home) -> None:
        """If the folder refuses, the player is warned and the draft stays `unsaved`."""
        if not self.unsaved:
            return
        if self.changed_outside:
            try:
                backup = keep_backup(self.path)
            except OSError:
                home.warn(CANT_WRITE)
                return
            home.warn(
                N_("Another program changed this set too. That version is kept as {name}."), name=printable(backup.name)
            )
        if home.write(self.path, self.data):
            self._on_disk, self._saved = self.data, self.text

    @property
    def _head(self) -> Values:
        return {"format": self._format, "name": self.name, **({"author": self.author} if self.author else {})}


def printable(text: str) -> str:
    """Text as one line that a card may hold."""
    spaced = (" " if letter.isspace() else letter for letter in text)
    return "".join(letter for letter in spaced if unicodedata.category(letter) not in ("Cc", "Cs"))


def _tidy(card: _Card) -> Entry:
    entry = Entry(**asdict(card))
    effects = tuple(map(_tidy_effect, entry.effects))
    image = entry.image.replace("\\", "/")
    return replace(entry, name=printable(entry.name), effects=effects, image=image, text=printable(entry.text))


def _tidy_effect(effect: Effect) -> Effect:
    return replace(effect, verb=printable(plain_word(effect.verb)), card=printable(effect.card or "") or None)
