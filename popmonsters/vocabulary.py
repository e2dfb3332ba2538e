"""What a verb is, and how a card's effects are aimed, resolved and worded. The verbs are in `effects`."""

from collections.abc import Callable
from dataclasses import dataclass

from gloobz.language import N_, _
from popmonsters.cards import Card, Effect, Kind, When
from popmonsters.events import Aim, Cast
from popmonsters.state import State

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
_MOMENTS = {
    When.WOKEN: N_("When woken: {effect}"),
    When.DEFEATED: N_("When defeated: {effect}"),
    When.UNBEATEN: N_("If it wins: {effect}"),
    When.ASLEEP: N_("Each turn asleep: {effect}"),
}


def verb(aim: Aim, wording: Wording, targets: Targets | None = None, takes: str = "amount") -> Callable[[Rule], Rule]:
    def register(rule: Rule) -> Rule:
        VERBS[rule.__name__] = Verb(rule, aim, wording, targets, takes)
        return rule

    return register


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


def resolve(state: State, source: int, target: int | None = None, when: When | None = None) -> None:
    """Apply a card's effects for this moment, in order. One that doesn't fit the target does nothing."""
    card = state.cards[source]
    for effect in card.effects:
        found = VERBS[effect.verb]
        if effect.when is not when or (found.targets and target not in found.targets(state, effect)):
            continue
        if state.log is not None:
            aimed = target if found.targets else None
            state.log.append(Cast(state.seat, card.name, source, effect.verb, effect.amount, found.aim, aimed, when))
        found.rule(state, source, effect.amount, -1 if target is None else target)
        if state.log and isinstance(state.log[-1], Cast):
            # The rule logged nothing, so the cast is logged afresh to carry what it changed.
            state.log.append(state.log.pop())


def effect_text(effect: Effect) -> str:
    """One effect as a sentence, after its trigger if it has one."""
    text = VERBS[effect.verb].wording(effect.amount).format(amount=effect.amount, card=effect.card)
    return _(_MOMENTS[effect.when]).format(effect=text) if effect.when else text


def effects_text(card: Card) -> str:
    """The card's effects alone, a sentence each."""
    return " ".join(map(effect_text, card.effects))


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
