"""An effect at a glance: an icon and a word or two. A verb that has neither shows a sparkle and its name."""

from gloobz.engine import art
from gloobz.language import N_, _
from popmonsters.cards import Card, Effect
from popmonsters.effects import VERBS
from popmonsters.events import Aim

LABELS = {
    "boost": N_("Shield {amount}"),
    "double": N_("Double"),
    "poison": N_("Poison {amount}"),
    "feed": N_("Feed {amount}"),
    "lull": N_("Lull"),
    "scare": N_("Scare"),
    "hush": N_("Lull all"),
    "weaken": N_("Weaken {amount}"),
    "rally": N_("Rally {amount}"),
    "grow": N_("Grow {amount}"),
    "shrink": N_("Shrink {amount}"),
    "defeat": N_("Defeat"),
    "steal": N_("Steal {amount}"),
    "spoil": N_("Spoil {amount}"),
    "discard": N_("Discard {amount}"),
    "give": N_("Give {amount}"),
    "recover": N_("Recover {amount}"),
    "draw": N_("Draw {amount}"),
    "swap": N_("Swap"),
    "peek": N_("Peek {amount}"),
    "shuffle": N_("Shuffle"),
    "skip": N_("Sit out"),
    "redirect": N_("Pass on"),
    "dare": N_("Dare {amount}"),
}


def icon_of(verb: str) -> str:
    return f"verbs/{verb}" if art.exists(f"verbs/{verb}") else "ui/sparkle"


def headline(card: Card) -> Effect:
    """The effect that a card is known by: one that changes whose turn it is, or else its first."""
    return next((effect for effect in card.effects if VERBS[effect.verb].aim is Aim.TURN), card.effects[0])


def label_of(effect: Effect) -> str:
    label = LABELS.get(effect.verb)
    return _(label).format(amount=effect.amount) if label else effect.verb.capitalize()
