"""The vocabulary of effects. One decorated function is all of a verb: its rule, targets and wording.

The reader, the card text and the bots take everything from `VERBS`. No verb adds to the Monster deck, a turn
takes a card from it unless an attack was passed on, and a seat passes each attack once: so every match ends.
"""

from gloobz.language import _, ngettext
from gloobz.rules.reading import plain_word
from popmonsters.cards import Effect, Kind
from popmonsters.events import Aim, Peek
from popmonsters.state import State, without
from popmonsters.vocabulary import (
    VERBS,
    Rule,
    Targets,
    Verb,
    Wording,
    aim_of,
    effect_text,
    effects_text,
    resolve,
    rules_text,
    targets_of,
    verb,
)

# Import these from here, so that the verbs are there too.
__all__ = [
    "VERBS", "Rule", "Targets", "Verb", "Wording", "aim_of", "effect_text", "effects_text", "resolve", "rules_text",
    "targets_of", "verb",
]  # fmt: skip


def _monsters(state: State, effect: Effect) -> list[int]:
    return [monster.card for monster in state.monsters]


def _sleepers(state: State, effect: Effect) -> list[int]:
    return [monster.card for monster in state.monsters if not monster.awake]


def _attackers(state: State, effect: Effect) -> list[int]:
    return [monster.card for monster in state.monsters if monster.awake]


def _fighters(state: State, effect: Effect) -> list[int]:
    return list(state.fighters)


def _rivals(state: State, effect: Effect) -> list[int]:
    return state.rivals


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


@verb(Aim.HAND, lambda n: ngettext("Draw {amount} card.", "Draw {amount} cards.", n))
def draw(state: State, source: int, amount: int, target: int) -> None:
    state.draw(amount)


@verb(Aim.RIVAL, lambda n: _("Swap your weakest card for a rival's strongest."), _rivals, takes="")
def swap(state: State, source: int, amount: int, target: int) -> None:
    seat, hands = state.seat, state.hands
    if hands[seat] and hands[target]:
        weakest = min(hands[seat], key=lambda card: state.cards[card].bite)
        strongest = max(hands[target], key=lambda card: state.cards[card].bite)
        for giver, card, taker in ((target, strongest, seat), (seat, weakest, target)):
            state.set_hand(giver, without(state.hands[giver], (card,)))
            state.give(taker, (card,), giver)


@verb(Aim.DECK, lambda n: ngettext("Peek at the next card.", "Peek at the next {amount} cards.", n))
def peek(state: State, source: int, amount: int, target: int) -> None:
    seat, seen = state.seat, state.deck[::-1][:amount]
    if len(seen) > len(state.top(seat)):
        state.peeked = (*state.peeked[:seat], seen, *state.peeked[seat + 1 :])
        state.looking = True
        if state.log is not None:
            state.log.append(Peek(seat, state.names(seen), seen))


@verb(Aim.DECK, lambda n: _("Shuffle the deck."), takes="")
def shuffle(state: State, source: int, amount: int, target: int) -> None:
    if len(state.deck) > 1:
        state.deck = tuple(state.chance.shuffled(state.deck))
        state.peeked = ((),) * len(state.peeked)


@verb(Aim.TURN, lambda n: _("Skip your next turn."), takes="")
def skip(state: State, source: int, amount: int, target: int) -> None:
    if state.deck:
        state.skipping += (state.seat,)


@verb(Aim.TURN, lambda n: _("Pass the attack on."), takes="")
def redirect(state: State, source: int, amount: int, target: int) -> None:
    if state.attacked and state.seat not in state.passers:
        state.passing = True


@verb(
    Aim.TURN,
    lambda n: ngettext(
        "Reveal again: survive to draw {amount} card.", "Reveal again: survive to draw {amount} cards.", n
    ),
)
def dare(state: State, source: int, amount: int, target: int) -> None:
    if len(state.deck) > len(state.dares):
        state.dares += (amount,)


@verb(Aim.SELF, lambda n: _("It gets +{amount} Bite."))
def grow(state: State, source: int, amount: int, target: int) -> None:
    state.change(state.monster(source), by=amount)


@verb(Aim.SELF, lambda n: _("It gets −{amount} Bite."))
def shrink(state: State, source: int, amount: int, target: int) -> None:
    state.change(state.monster(source), by=-amount)
