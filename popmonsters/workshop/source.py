"""A set's file as blocks of text, one a card, so that an edit leaves all else as its owner wrote it."""

import re
import tomllib
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

import tomlkit

from gloobz.rules.reading import plain_word
from gloobz.storage.editing import COMMENT, edit
from gloobz.storage.options import Place

Values = dict[str, Any]

_HEADER = re.compile(r"""^([ \t]*\[\[[ \t]*["']?card["']?[ \t]*\]\].*\n)""", re.IGNORECASE | re.MULTILINE)


@dataclass
class Block:
    """A card, or the keys above the first. Its `trail` of comments is most often about the next card."""

    header: str
    body: str
    trail: str
    # What the body says. Every edit starts afresh from there, so one that is taken back leaves no trace.
    values: Values
    edited: str | None = None

    @property
    def text(self) -> str:
        return self.header + (self.body if self.edited is None else self.edited) + self.trail

    def say(self, values: Values) -> None:
        spelt = {plain_word(key): key for key in tomllib.loads(self.body)}
        changed = [key for key in {**values, **self.values} if values.get(key) != self.values.get(key)]
        changes: dict[Place, object] = {(spelt.get(key, key),): _item(values.get(key)) for key in changed}
        if "effects" in changed and "card" in spelt:
            # They were written as [[card.effects]].
            changes = {(spelt["card"],): None, **changes}
        edited = edit(self.body, changes).strip("\n") + "\n" if changes else self.body
        kept = COMMENT.findall(edited)
        self.edited = edited + _lines([comment for comment in COMMENT.findall(self.body) if comment not in kept])


class Source:
    def __init__(self, text: str, head: Values, cards: list[Values]) -> None:
        """`head` and `cards` are what the text says, in the standard spelling."""
        blocks = _blocks(text) or _blocks(_laid_out(text, head, cards))
        for block, values in zip(blocks, [head, *cards], strict=True):
            block.values = values
        self._blocks = blocks

    @property
    def text(self) -> str:
        return "".join(block.text for block in self._blocks)

    def change_head(self, values: Values) -> None:
        self._blocks[0].say(values)

    def change_card(self, index: int, values: Values) -> None:
        self._blocks[index + 1].say(values)

    def add_card(self, values: Values) -> None:
        last = self._blocks[-1]
        if not last.text.endswith("\n\n"):
            last.trail += "\n"
        # To TOML, [[Card]] and [[card]] are two lists.
        header = last.header.partition("#")[0].rstrip() or "[[card]]"
        self._blocks.append(Block(f"{header}\n", "", "", {}))
        self._blocks[-1].say(values)

    def remove_card(self, index: int) -> None:
        """Its comments stay."""
        block = self._blocks.pop(index + 1)
        if comments := COMMENT.findall(block.text):
            self._blocks[index].trail += _lines(comments)


def _blocks(text: str) -> list[Block]:
    """Empty unless each card starts at a [[card]] line, and nothing else looks like one."""
    head, *rest = _HEADER.split(text.removesuffix("\n") + "\n")
    blocks = [_block("", head), *map(_block, rest[::2], rest[1::2])]
    with suppress(tomllib.TOMLDecodeError):
        parts = [tomllib.loads(block.header + block.body) for block in blocks]
        if "card" not in map(plain_word, parts[0]):
            return blocks
    return []


def _block(header: str, text: str) -> Block:
    lines = text.split("\n")[:-1]
    end = len(lines)
    while end and lines[end - 1].lstrip()[:1] in ("", "#"):
        end -= 1
    return Block(header, _lines(lines[:end]), _lines(lines[end:]), {})


def _laid_out(text: str, head: Values, cards: list[Values]) -> str:
    """The file in the usual layout, under its comments."""
    bodies = [tomlkit.dumps({key: _item(value) for key, value in values.items()}) for values in (head, *cards)]
    return _lines(COMMENT.findall(text)) + "\n[[card]]\n".join(bodies)


def _item(value: object) -> object:
    """Effects go on one line, as in the shipped sets."""
    if not isinstance(value, tuple | list):
        return value
    tables = (", ".join(f"{key} = {tomlkit.item(part).as_string()}" for key, part in one.items()) for one in value)
    return tomlkit.value("[" + ", ".join(f"{{ {table} }}" for table in tables) + "]")


def _lines(lines: list[str]) -> str:
    return "".join(f"{line}\n" for line in lines)
