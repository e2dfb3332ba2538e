"""Deck files, and the pile that a match draws from."""

from collections.abc import Iterable, Sequence
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from gloobz.grab.cards import Card, Kind, make_card
from gloobz.paths import ASSETS
from gloobz.rules.chance import Chance
from gloobz.rules.errors import BadInput
from gloobz.rules.reading import plain_word, read_toml, split_list
from gloobz.rules.typed import MOST_MISTAKES, convert

FORMAT = 1
MOST_CARDS = 1000

_REMOVED_BY = {Kind.MEGA: "no-mega", Kind.BANISH: "no-banish"}


class _Entry(Struct):
    # A list, or one text with commas as `gloobz judge` takes it.
    shows: list[str] | str
    count: Annotated[int, Meta(ge=1, le=MOST_CARDS)] = 1


class _DeckFile(Struct):
    format: int
    card: Annotated[list[_Entry], Meta(min_length=1, max_length=MOST_CARDS)]
    name: str = ""


@cache
def standard_deck() -> tuple[Card, ...]:
    return read_decks([ASSETS / "cards" / "gloobz.toml"])


def read_decks(paths: Iterable[Path]) -> tuple[Card, ...]:
    """The cards of all these files, numbered from 1 in the order written."""
    cards: list[Card] = []
    for path in paths:
        data = read_toml(path)
        if not _is_deck(data):
            raise BadInput(f"{path}: not a Gloobz deck: it has no [[card]] with a 'shows' list")
        cards += _cards_of(data, path, len(cards))
    return tuple(cards)


def check_deck(data: dict[str, Any], path: Path) -> str | None:
    if not _is_deck(data):
        return None
    count = len(_cards_of(data, path, 0))
    return f"a Gloobz deck of {count} {'card' if count == 1 else 'cards'}"


def _is_deck(data: dict[str, Any]) -> bool:
    """Judged loosely, so that a deck with misspelt keys still gets a deck's advice."""
    tables = [entry for value in data.values() if isinstance(value, list) for entry in value]
    tables += [value for key, value in data.items() if plain_word(key) == "card"]
    keys = {plain_word(key) for table in tables if isinstance(table, dict) for key in table}
    return "shows" in keys or (bool(keys) and not keys & {"type", "bite", "status"})


def _cards_of(data: dict[str, Any], path: Path, before: int) -> list[Card]:
    entries = convert(data, _DeckFile, path, newest_format=FORMAT).card
    total = before + sum(entry.count for entry in entries)
    if total > MOST_CARDS:
        raise BadInput(f"{path}: brings the deck to {total} cards; the limit is {MOST_CARDS}")
    cards: list[Card] = []
    mistakes = []
    for place, entry in enumerate(entries, 1):
        shows = split_list(entry.shows if isinstance(entry.shows, str) else ",".join(entry.shows))
        try:
            for _copy in range(entry.count):
                cards.append(make_card(shows, before + len(cards) + 1))
        except BadInput as error:
            mistakes.append(f"{path}: card {place}: {error}")
    if mistakes:
        raise BadInput("\n".join(mistakes[:MOST_MISTAKES]))
    return cards


def cards_in_play(deck: Iterable[Card], variants: Sequence[str]) -> tuple[Card, ...]:
    cards = tuple(card for card in deck if _REMOVED_BY.get(card.kind) not in variants)
    if not cards:
        raise BadInput(f"the deck has no cards left with the variants {', '.join(variants)}")
    return cards


class Pile:
    """The face-down pile. When it runs out, all the cards are shuffled again."""

    def __init__(self, cards: Sequence[Card], chance: Chance | None) -> None:
        """With no chance the pile is stacked in the order given."""
        self._cards = cards
        self._chance = chance
        self._left: list[Card] = []

    @property
    def top(self) -> Card:
        if not self._left:
            self._left = self._chance.shuffled(self._cards) if self._chance else list(self._cards[::-1])
        return self._left[-1]

    def draw(self) -> Card:
        card = self.top
        self._left.pop()
        return card
