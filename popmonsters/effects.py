"""The vocabulary of effects. One decorated function is all of a verb: its rule, targets and wording.

The reader, the card text and the bots take everything from `VERBS`. No verb adds to the Monster deck,
and every turn takes a card from it, so no set can make a match go on for ever.
"""

from collections.abc import Callable
from dataclasses import dataclass

from gloobz.language import _, ngettext
from gloobz.rules.reading import plain_word
from popmonsters.cards import Card, Effect, Kind
from popmonsters.events import Aim, Cast
from popmonsters.state import State, without

# The state, the id of the card that carries the effect, its amount, and its target (-1 if it takes none).
Rule = Callable[[State, int, int, int], None]
# Must depend on nothing hidden or random: players choose targets before anything is resolved.
Targets = Callable[[State, Effect], list[int]]
# Gives the sentence for an amount. A verb takes `amount` or `card` only if its sentence shows it.
Wording = Callable[[int], str]


@dataclass(frozen=True, slots=True)
class Verb:
    rule: Rule
    aim: Aim
    wording: Wording
    targets: Targets | None
    takes: str


VERBS: dict[str, Verb] = {}


def verb(aim: Aim, wording: Wording, targets: Targets | None = None, takes: str = "amount") -> Callable[[Rule], Rule]:
    def register(rule: Rule) -> Rule:
        VERBS[rule.__name__] = Verb(rule, aim, wording, targets, takes)
        return rule

    return register


def _monsters(state: State, effect: Effect) -> list[int]:
    return [monster.card for monster in state.monsters]


def _sleepers(state: State, effect: Effect) -> list[int]:
    return [monster.card for monster in state.monsters if not monster.awake]


def _attackers(state: State, effect: Effect) -> list[int]:
    return [monster.card for monster in state.monsters if monster.awake]


def _fighters(state: State, effect: Effect) -> list[int]:
    return list(state.fighters)


def _rivals(state: State, effect: Effect) -> list[int]:
    """In order of play, so that a bot's ties don't always fall on the first seat."""
    place = state.standing.index(state.seat)
    return [*state.standing[place + 1 :], *state.standing[:place]]


def _named_special(state: State, effect: Effect) -> list[int]:
    if state.special is None or plain_word(state.cards[state.special].name) != plain_word(effect.card or ""):
        return []
    return [state.special]


@verb(Aim.DEFENCE, lambda n: _("You get +{amount} Bite in this fight."))
def boost(state: State, source: int, amount: int, target: int) -> None:
    if state.attacked:
        state.defence += amount


@verb(Aim.BUDDY, lambda n: _("Double a fighting Buddy's Bite."), _fighters, takes="")
def double(state: State, source: int, amount: int, target: int) -> None:
    state.defence += state.cards[target].bite


@verb(Aim.MONSTER, lambda n: _("Stays on a Monster: −{amount} Bite."), _monsters)
def poison(state: State, source: int, amount: int, target: int) -> None:
    attach = (source,) if source in state.played else ()
    state.played = without(state.played, attach)
    state.change(state.monster(target), by=-amount, attach=attach)


@verb(Aim.MONSTER, lambda n: _("A sleeper gets +{amount} Bite."), _sleepers)
def feed(state: State, source: int, amount: int, target: int) -> None:
    state.change(state.monster(target), by=amount)


@verb(Aim.MONSTER, lambda n: _("Put an attacker to sleep."), _attackers, takes="")
def lull(state: State, source: int, amount: int, target: int) -> None:
    state.change(state.monster(target), lull=True)


@verb(Aim.MONSTER, lambda n: _("Discard a Monster."), _monsters, takes="")
def scare(state: State, source: int, amount: int, target: int) -> None:
    state.throw(state.remove([state.monster(target)]))


@verb(Aim.MONSTERS, lambda n: _("Put all attackers to sleep."), takes="")
def hush(state: State, source: int, amount: int, target: int) -> None:
    for monster in state.monsters:
        state.change(monster, lull=True)


@verb(Aim.MONSTERS, lambda n: _("All Monsters get −{amount} Bite."))
def weaken(state: State, source: int, amount: int, target: int) -> None:
    for monster in state.monsters:
        state.change(monster, by=-amount)


@verb(Aim.MONSTERS, lambda n: _("All Monsters get +{amount} Bite."))
def rally(state: State, source: int, amount: int, target: int) -> None:
    for monster in state.monsters:
        state.change(monster, by=amount)


@verb(Aim.SPECIAL, lambda n: _("Defeat {card}."), _named_special, takes="card")
def defeat(state: State, source: int, amount: int, target: int) -> None:
    state.special = None
    state.throw((target,))


@verb(
    Aim.RIVAL,
    lambda n: ngettext("Steal {amount} random card.", "Steal {amount} random cards.", n),
    _rivals,
)
def steal(state: State, source: int, amount: int, target: int) -> None:
    state.give(state.seat, state.pull(target, amount), target)


@verb(
    Aim.RIVAL,
    lambda n: ngettext("A rival discards {amount} random card.", "A rival discards {amount} random cards.", n),
    _rivals,
)
def spoil(state: State, source: int, amount: int, target: int) -> None:
    state.throw(state.pull(target, amount), target)


@verb(Aim.HAND, lambda n: ngettext("You discard {amount} random card.", "You discard {amount} random cards.", n))
def discard(state: State, source: int, amount: int, target: int) -> None:
    state.throw(state.pull(state.seat, amount), state.seat)


@verb(
    Aim.HAND,
    lambda n: ngettext("Give the next player {amount} random card.", "Give the next player {amount} random cards.", n),
)
def give(state: State, source: int, amount: int, target: int) -> None:
    state.give(state.next_seat, state.pull(state.seat, amount), state.seat)


@verb(
    Aim.HAND,
    lambda n: ngettext("Take the last Buddy discarded.", "Take the last {amount} Buddies discarded.", n),
)
def recover(state: State, source: int, amount: int, target: int) -> None:
    buddies = tuple([card for card in state.discard if state.cards[card].kind is Kind.BUDDY][-amount:])
    state.discard = without(state.discard, buddies)
    state.give(state.seat, buddies)


def aim_of(card: Card) -> Aim | None:
    """What the card's target is, or None if it takes none. A card has one target for all its effects."""
    for effect in card.effects:
        if VERBS[effect.verb].targets:
            return VERBS[effect.verb].aim
    return None


def targets_of(state: State, card: Card) -> list[int | None]:
    """The targets that the card's effects could take now, or [None] if they work without one."""
    found: list[int | None] = []
    untargeted = False
    for effect in card.effects:
        targets = VERBS[effect.verb].targets
        if targets:
            found += [target for target in targets(state, effect) if target not in found]
        else:
            untargeted = True
    return found or ([None] if untargeted else [])


def resolve(state: State, source: int, target: int | None = None) -> None:
    """Apply a card's effects in order. One that doesn't fit the target does nothing."""
    card = state.cards[source]
    for effect in card.effects:
        found = VERBS[effect.verb]
        if found.targets and target not in found.targets(state, effect):
            continue
        if state.log is not None:
            aimed = target if found.targets else None
            state.log.append(Cast(state.seat, card.name, source, effect.verb, effect.amount, found.aim, aimed))
        found.rule(state, source, effect.amount, -1 if target is None else target)
        if state.log and isinstance(state.log[-1], Cast):
            # The rule logged nothing, so the cast is logged afresh to carry what it changed.
            state.log.append(state.log.pop())


def effects_text(card: Card) -> str:
    """The card's effects alone, a sentence each."""
    return " ".join(
        VERBS[effect.verb].wording(effect.amount).format(amount=effect.amount, card=effect.card)
        for effect in card.effects
    )


def rules_text(card: Card) -> str:
    """What is printed on a card, in the current language."""
    effects = effects_text(card)
    if effects and card.kind is Kind.BUDDY:
        text = _("Bite {bite}, and:\n{effects}") if card.both else _("Bite {bite}, or:\n{effects}")
        return text.format(bite=card.bite, effects=effects)
    plain = {
        Kind.ZZZ: _("Sleeps until a Bite wakes it."),
        Kind.BITE: _("Attacks and wakes all sleepers."),
        Kind.BUDDY: _("Fights with {bite} Bite.").format(bite=card.bite),
    }
    return effects or plain.get(card.kind, _("No effect."))
