"""A card as a set's file lists it, and as a match holds it."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

MOST_CARDS = 200
MOST_BITE = 99
MOST_EFFECTS = 3
LONGEST_CARD_NAME = 40
LONGEST_TEXT = 120
LONGEST_PATH = 1024

CardName = Annotated[str, Meta(min_length=1, max_length=LONGEST_CARD_NAME)]


class Type(StrEnum):
    MONSTER = "monster"
    SPECIAL = "special"
    BUDDY = "buddy"
    BOOSTER = "booster"


class Status(StrEnum):
    ZZZ = "zzz"
    BITE = "bite"


class BuddyUse(StrEnum):
    EITHER = "either"
    BOTH = "both"


class Kind(StrEnum):
    """A card's type, with Monsters told apart by their status."""

    ZZZ = "zzz"
    BITE = "bite"
    SPECIAL = "special"
    BUDDY = "buddy"
    BOOSTER = "booster"


class When(StrEnum):
    """A later moment for a Monster's effect than its reveal."""

    WOKEN = "woken"
    DEFEATED = "defeated"
    ASLEEP = "asleep"
    UNBEATEN = "unbeaten"


DECK_KINDS = frozenset((Kind.ZZZ, Kind.BITE, Kind.SPECIAL))


class Effect(Struct, frozen=True, omit_defaults=True):
    """One verb of `effects.VERBS`, with the amount or the card that it needs."""

    verb: str
    amount: Annotated[int, Meta(ge=1, le=MOST_BITE)] = 1
    card: CardName | None = None
    when: When | None = None


class Entry(Struct, frozen=True, omit_defaults=True):
    """One `[[card]]` of a set. A recording carries these too."""

    name: CardName
    type: Type
    status: Status | None = None
    use: BuddyUse | None = None
    bite: Annotated[int, Meta(ge=0, le=MOST_BITE)] | None = None
    count: Annotated[int, Meta(ge=1, le=MOST_CARDS)] = 1
    effects: Annotated[tuple[Effect, ...], Meta(max_length=MOST_EFFECTS)] = ()
    # In a set's file, a path from that file's folder. In a match, a `pictures.address`.
    image: Annotated[str, Meta(max_length=LONGEST_PATH)] = ""
    # A line of flavour, which is no rule.
    text: Annotated[str, Meta(max_length=LONGEST_TEXT)] = ""


Entries = Annotated[tuple[Entry, ...], Meta(max_length=MOST_CARDS)]


@dataclass(frozen=True, slots=True)
class Card:
    """One physical card. Its id is its place among the match's cards, and says nothing of the shuffle."""

    name: str
    kind: Kind
    bite: int
    both: bool
    effects: tuple[Effect, ...]
    image: str = ""
    text: str = ""


def cards_of(entries: Iterable[Entry]) -> tuple[Card, ...]:
    """The physical cards that checked entries stand for."""
    cards: list[Card] = []
    for entry in entries:
        kind = Kind(entry.status or entry.type)
        both = entry.use is BuddyUse.BOTH
        card = Card(entry.name, kind, entry.bite or 0, both, entry.effects, entry.image, entry.text)
        cards += [card] * entry.count
    return tuple(cards)
