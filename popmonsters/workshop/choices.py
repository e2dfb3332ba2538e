"""What the editor offers for a card. The set reader is asked, so its rules and the verbs stand in one place."""

from functools import lru_cache
from pathlib import Path

import msgspec
from msgspec.structs import replace

from gloobz.rules.errors import BadInput
from popmonsters.cards import Effect, Entry, Kind, Status, Type, When
from popmonsters.effects import VERBS
from popmonsters.sets import SET_FORMAT, parse_set

# The verb of an effect's place that is not in use.
NO_VERB = ""
_SPECIAL = Entry("Special", Type.SPECIAL)


def kind_of(entry: Entry) -> Kind:
    return Kind((entry.status or Status.ZZZ) if entry.type is Type.MONSTER else entry.type)


def of_kind(entry: Entry, kind: Kind) -> Entry:
    if kind in (Kind.ZZZ, Kind.BITE):
        return replace(entry, type=Type.MONSTER, status=Status(kind))
    return replace(entry, type=Type(kind))


def has_bite(entry: Entry) -> bool:
    return entry.type in (Type.MONSTER, Type.BUDDY)


def fitted(entry: Entry) -> Entry:
    """The card without what its type and verbs don't take. The editor keeps that, in case they are changed back."""
    monster = entry.type is Type.MONSTER
    effects = tuple(_fitted_effect(effect, monster) for effect in entry.effects if effect.verb != NO_VERB)
    return replace(
        entry,
        status=Status(kind_of(entry)) if monster else None,
        use=entry.use if entry.type is Type.BUDDY else None,
        bite=(entry.bite or 0) if has_bite(entry) else None,
        effects=effects,
    )


def verbs_for(entry: Entry, index: int) -> list[str]:
    """The verbs that this effect could have, beside the card's other effects."""
    others = [Effect(effect.verb) for at, effect in enumerate(entry.effects) if at != index and effect.verb in VERBS]
    sound = [effect for effect in others if _allows(entry.type, effect)]
    return [verb for verb in VERBS if _allows(entry.type, *sound, Effect(verb))]


def moments_for(entry: Entry, index: int) -> list[When | None]:
    """When this effect could come. None is as the card is revealed or played."""
    verb = entry.effects[index].verb
    return [
        None,
        *(when for when in When if entry.type is Type.MONSTER and _allows(entry.type, Effect(verb, when=when))),
    ]


def mistakes_in(entries: tuple[Entry, ...]) -> list[str]:
    """What the reader says of a file of these cards, each line with its place."""
    path = Path("set")
    cards = msgspec.json.decode(msgspec.json.encode(entries))
    try:
        parse_set({"format": SET_FORMAT, "name": "", "card": cards}, path)
    except BadInput as error:
        return [line.removeprefix(f"{path}: ") for line in str(error).split("\n")]
    return []


def _fitted_effect(effect: Effect, monster: bool) -> Effect:
    if effect.verb not in VERBS:
        return effect
    takes = VERBS[effect.verb].takes
    amount = effect.amount if takes == "amount" else 1
    return Effect(effect.verb, amount, effect.card if takes == "card" else None, effect.when if monster else None)


@lru_cache(1024)
def _allows(card_type: Type, *effects: Effect) -> bool:
    named = tuple(replace(effect, card=_SPECIAL.name) for effect in effects)
    return not mistakes_in((fitted(Entry("Card", card_type, effects=named)), _SPECIAL))
