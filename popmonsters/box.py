"""The shipped sets, and which cards a match is played with."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from msgspec.structs import replace

from gloobz.rules.errors import BadInput, unknown
from gloobz.rules.game import Setup
from gloobz.rules.reading import plain_word
from popmonsters.cards import Entry, Type
from popmonsters.pictures import address, is_there
from popmonsters.sets import SHIPPED, CardSet, check_playable, read_set, shipped_set

SECOND_SET = "second-set"
BOTH_SETS = "both-sets"
SET_FILES = {path.stem: path for path in SHIPPED}
STARTERS = SHIPPED[:2]
USUAL = (Path("uprising"), Path("carnival"))


def set_file(deck: Path) -> Path:
    """The file that `--deck` means: one of that name, or else the shipped set."""
    if is_there(deck) or deck.suffix or len(deck.parts) != 1:
        return deck
    name = plain_word(deck.name).replace(" ", "-")
    if name not in SET_FILES:
        raise BadInput(f"{deck}: no such file, and {unknown('set', deck.name, SET_FILES)}")
    return SET_FILES[name]


def entries_for(decks: Sequence[Path], variants: Sequence[str], seats: int) -> tuple[Entry, ...]:
    """The sets named, with the starter sets that a variant adds. With none named, the starters that the seats need."""
    files = [set_file(deck) for deck in decks]
    if BOTH_SETS in variants or (seats > 2 and not decks):
        starters = STARTERS
    elif SECOND_SET in variants:
        starters = STARTERS[1:]
    else:
        starters = () if decks else STARTERS[:1]
    files += [path for path in starters if path not in files]
    entries = tuple(entry for path in files for entry in _entries_in(path))
    if decks:
        check_playable(entries, seats, ", ".join(map(str, decks)))
    return entries


def shortened(entries: Sequence[Entry], most: int) -> tuple[Entry, ...]:
    """With only so many Monsters, taken at even steps so that each kind keeps its share."""
    in_deck = (Type.MONSTER, Type.SPECIAL)
    monsters = [replace(entry, count=1) for entry in entries if entry.type in in_deck for _copy in range(entry.count)]
    if len(monsters) <= most:
        return tuple(entries)
    kept = Counter(monsters[(step + 1) * len(monsters) // most - 1] for step in range(most))
    others = [entry for entry in entries if entry.type not in in_deck]
    return *(replace(entry, count=count) for entry, count in kept.items()), *others


def lobby_sets(options: Setup, seats: int) -> tuple[Path, ...]:
    """With nothing asked for, the lobby deals the newer sets: one for two seats, and both for more."""
    starters = {BOTH_SETS: STARTERS, SECOND_SET: STARTERS if seats > 2 and not options.decks else STARTERS[1:]}
    added = [Path(path.stem) for variant in options.variants for path in starters.get(variant, ())]
    named = [Path(deck.stem) if deck in SHIPPED else deck for deck in options.decks]
    return tuple(dict.fromkeys([*named, *added])) or USUAL[: 1 + (seats > 2)]


def located(card_set: CardSet, path: Path) -> tuple[Entry, ...]:
    """A set's cards with their pictures named in full, as a match holds them."""
    return tuple(replace(entry, image=address(entry.image, path)) if entry.image else entry for entry in card_set.card)


def _entries_in(path: Path) -> tuple[Entry, ...]:
    return shipped_set(SHIPPED.index(path)).card if path in SHIPPED else located(read_set(path), path)
