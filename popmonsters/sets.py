"""Read card sets, and refuse those that are mistaken or can't be played."""

import contextlib
import unicodedata
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from gloobz.paths import ASSETS
from gloobz.rules.errors import BadInput, quoted, unknown
from gloobz.rules.reading import plain_word, read_toml
from gloobz.rules.typed import MOST_MISTAKES, convert
from popmonsters.cards import LONGEST_CARD_NAME, MOST_CARDS, Effect, Entries, Entry, Type, When
from popmonsters.effects import VERBS
from popmonsters.events import Aim
from popmonsters.pictures import is_there, naming_mistake

SET_FORMAT = 1
LONGEST_SET_NAME = 100
SHIPPED = tuple(
    ASSETS / f"cards/monsters/{name}.toml" for name in ("candy-zombies", "frozen-frights", "uprising", "carnival")
)


class CardSet(Struct, frozen=True):
    format: int
    name: Annotated[str, Meta(max_length=LONGEST_SET_NAME)]
    card: Entries
    author: Annotated[str, Meta(max_length=LONGEST_SET_NAME)] = ""


def read_set(path: Path) -> CardSet:
    found = parse_set(read_toml(path), path)
    check_pictures(found, path)
    return found


@cache
def shipped_set(number: int) -> CardSet:
    """The set at this place in `SHIPPED`, where the two starter sets come first."""
    return read_set(SHIPPED[number])


def parse_set(data: dict[str, Any], path: Path) -> CardSet:
    """A parsed file as a checked set. Each line of the error names the file, card and cause."""
    try:
        found = convert(data, CardSet, path, newest_format=SET_FORMAT)
    except BadInput as error:
        others = [f"{path}: {mistake}" for mistake in _mistakes_in_readable(data)]
        raise BadInput("\n".join([*str(error).split("\n"), *others][:MOST_MISTAKES])) from None
    entries = tuple(map(_tidy, found.card))
    _refuse([*_mistakes(entries), *_clashes(entries), *_picture_names(entries)], f"{path}: ")
    return replace(found, name=_one_line(found.name), author=_one_line(found.author), card=entries)


def check_pictures(found: CardSet, path: Path) -> None:
    """Refuse a set that names a picture which is not there."""
    missing = [
        f"{_place(number, entry)}, image: there is no file {quoted(entry.image)} beside the set"
        for number, entry in enumerate(found.card, 1)
        if entry.image and not is_there(path.parent / entry.image)
    ]
    _refuse(missing, f"{path}: ")


def _picture_names(entries: Sequence[Entry]) -> Iterator[str]:
    for number, entry in enumerate(entries, 1):
        if entry.image and (cause := naming_mistake(entry.image)):
            yield f"{_place(number, entry)}, image: {cause}"


def _one_line(text: str) -> str:
    return " ".join(text.split())


def _printable(text: str) -> bool:
    return not any(unicodedata.category(letter) in ("Cc", "Cs", "Zl", "Zp") for letter in text)


def _tidy(entry: Entry) -> Entry:
    effects = tuple(replace(effect, verb=plain_word(effect.verb)) for effect in entry.effects)
    image = entry.image.replace("\\", "/")
    return replace(entry, name=_one_line(entry.name), effects=effects, image=image, text=_one_line(entry.text))


def _mistakes_in_readable(data: dict[str, Any]) -> Iterator[str]:
    """What is wrong with the cards that could be read, so that one run lists every card to fix."""
    tables = data.get("card")
    if data.get("format") != SET_FORMAT or not isinstance(tables, list):
        return
    for number, table in enumerate(tables[:MOST_CARDS], 1):
        with contextlib.suppress(BadInput):
            yield from _entry_mistakes(number, _tidy(convert(table, Entry, "")))


def check_playable(entries: Sequence[Entry], seats: int, source: str = "") -> None:
    """Refuse cards with which these seats can't play a match."""
    prefix = f"{source}: " if source else ""
    _refuse(list(_mistakes(entries)), prefix)
    counts = count_types(entries)
    if not counts[Type.MONSTER]:
        raise BadInput(f"{prefix}there is no Monster, so there is nothing to fight")
    if counts[Type.BUDDY] < seats:
        raise BadInput(f"{prefix}{seats} seats need at least {seats} Buddies, not {counts[Type.BUDDY]}")


def count_types(entries: Sequence[Entry]) -> Counter[Type]:
    counts: Counter[Type] = Counter()
    for entry in entries:
        counts[entry.type] += entry.count
    return counts


def _refuse(mistakes: list[str], prefix: str) -> None:
    if mistakes:
        raise BadInput("\n".join(prefix + mistake for mistake in mistakes[:MOST_MISTAKES]))


def _place(number: int, entry: Entry) -> str:
    return f"card {number} ({quoted(entry.name)})"


def _mistakes(entries: Sequence[Entry]) -> Iterator[str]:
    total = count_types(entries).total()
    if total > MOST_CARDS:
        yield f"{total} cards; the limit for a match is {MOST_CARDS}"
        return
    specials = {plain_word(entry.name): entry.name for entry in entries if entry.type is Type.SPECIAL}
    for number, entry in enumerate(entries, 1):
        yield from _entry_mistakes(number, entry)
        for effect in entry.effects:
            if effect.card is not None and plain_word(effect.card) not in specials:
                yield f"{_place(number, entry)}: {unknown('Special', effect.card, specials.values())}"


def _entry_mistakes(number: int, entry: Entry) -> Iterator[str]:
    for cause in _card_mistakes(entry):
        yield f"{_place(number, entry)}: {cause}"
    for index, effect in enumerate(entry.effects, 1):
        for cause in _effect_mistakes(effect, entry):
            yield f"{_place(number, entry)}, effects {index}: {cause}"


def _clashes(entries: Sequence[Entry]) -> Iterator[str]:
    """Within one file, a name stands for one card."""
    first: dict[str, Entry] = {}
    for number, entry in enumerate(entries, 1):
        earlier = first.setdefault(plain_word(entry.name), entry)
        if replace(entry, name=earlier.name, count=earlier.count) != earlier:
            yield f"{_place(number, entry)}: a different card has this name already"


def _card_mistakes(entry: Entry) -> Iterator[str]:
    if not _printable(entry.name) or not entry.name.strip():
        yield f"a name is 1 to {LONGEST_CARD_NAME} printable characters"
    if not _printable(entry.text):
        yield "'text' has a character that can't be printed"
    if entry.type is Type.MONSTER:
        if entry.status is None:
            yield "'status' is missing; use zzz or bite"
        if entry.bite is None:
            yield "'bite' is missing"
    elif entry.status is not None:
        yield "only a Monster has a 'status'"
    if entry.type is not Type.BUDDY and entry.use is not None:
        yield "only a Buddy has a 'use'"
    if entry.type is Type.BUDDY and entry.bite is None and not entry.effects:
        yield "'bite' is missing"
    if entry.type in (Type.SPECIAL, Type.BOOSTER) and entry.bite:
        yield f"a {entry.type.title()} has no 'bite'; give it an effect instead"
    verbs = [VERBS[effect.verb] for effect in entry.effects if effect.verb in VERBS]
    aims = sorted({verb.aim for verb in verbs if verb.targets})
    if len(aims) > 1:
        yield f"a card has one target, but its effects aim at a {aims[0]} and a {aims[1]}"


def _effect_mistakes(effect: Effect, entry: Entry) -> Iterator[str]:
    verb = VERBS.get(effect.verb)
    if verb is None:
        yield unknown("verb", effect.verb, VERBS)
        return
    if verb.targets and entry.type in (Type.MONSTER, Type.SPECIAL):
        usable = ", ".join(name for name, other in VERBS.items() if not other.targets)
        yield f"{effect.verb!r} needs a player to choose its target; on a {entry.type.title()}, use {usable}"
    if effect.when and entry.type is not Type.MONSTER:
        yield "only a Monster's effect has a 'when'"
    if verb.aim is Aim.SELF and (entry.type is not Type.MONSTER or effect.when is When.DEFEATED):
        yield f"{effect.verb!r} changes the card that carries it, which must be a Monster still in play"
    if verb.takes != "amount" and effect.amount != 1:
        yield f"{effect.verb!r} takes no 'amount'"
    if verb.takes != "card":
        if effect.card is not None:
            yield f"{effect.verb!r} takes no 'card'"
    elif effect.card is None:
        yield f"'card' is missing; name the Special to {effect.verb}"
