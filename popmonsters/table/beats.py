"""How each event is told: for how long, with what sound, and in what words."""

from collections.abc import Sequence
from typing import NamedTuple

from gloobz.engine import theme
from gloobz.engine.theme import Color
from gloobz.language import _, ngettext
from gloobz.rules.events import Event, Turn
from gloobz.session.party import Person, short
from popmonsters.cards import Effect, Kind
from popmonsters.effects import VERBS
from popmonsters.events import Cast, Change, Discard, End, Fight, HiddenTake, Knockout, Played, Reveal, Take, Wake
from popmonsters.table.faces import BLUE, GREEN
from popmonsters.view import View

LONGEST_CARD_IN_A_SENTENCE = 20


class Beat(NamedTuple):
    """With no text the banner stays as it is."""

    lasts: float
    sound: str = ""
    text: str = ""
    color: Color = theme.VIOLET


def beat_of(event: Event, view: View, players: Sequence[Person]) -> Beat:
    name = short(players[getattr(event, "seat", None) or 0].name)
    card = short(getattr(event, "card", ""), LONGEST_CARD_IN_A_SENTENCE)
    match event:
        case Turn():
            return Beat(250, "", _("{name}'s turn").format(name=name))
        case Reveal(kind=Kind.ZZZ):
            return Beat(900, "snore", _("Shh! {card} is asleep").format(card=card), BLUE)
        case Reveal(kind=Kind.BITE):
            return Beat(900, "bite", _("{card} attacks!").format(card=card), theme.DANGER)
        case Reveal():
            return Beat(1100, "special", _("{card} makes trouble!").format(card=card), theme.PINK)
        case Wake():
            text = ngettext("The sleeper wakes up!", "The sleepers wake up!", len(event.ids))
            return Beat(800, "wake", text, theme.DANGER)
        case Played():
            return Beat(800, "pick", _("{name} plays {card}").format(name=name, card=card), theme.TEAL)
        case Cast():
            effect = next(e for e in view.cards[event.id].effects if (e.verb, e.amount) == (event.verb, event.amount))
            return Beat(560, "poison" if event.verb == "poison" else "effect", _wording(effect), theme.PINK)
        case Change():
            # One effect may change every Monster.
            return Beat(420 / max(len(view.monsters), 1))
        case Take() | HiddenTake():
            return Beat(800, "whoosh", _("{name} gains a card").format(name=name), theme.TEAL)
        case Discard(seat=int()):
            count = len(event.ids)
            text = ngettext("{name} loses {count} card", "{name} loses {count} cards", count)
            return Beat(900, "discard", text.format(name=name, count=count), theme.PINK)
        case Discard():
            return Beat(600, "discard")
        case Fight():
            text = _("Attack {attack}, defence {defence}").format(attack=event.attack, defence=event.defence)
            return Beat(1400, "survive", text, GREEN) if event.survived else Beat(1000, "bite", text, theme.DANGER)
        case Knockout():
            return Beat(2200, "knockout")
        case End(winners=(winner,)):
            return Beat(2600, "right", _("{name} wins!").format(name=short(players[winner].name, 16)))
        case End():
            return Beat(2600, "right", _("The win is shared!"))
    return Beat(0)


def _wording(effect: Effect) -> str:
    return VERBS[effect.verb].wording(effect.amount).format(amount=effect.amount, card=effect.card)
