"""How each event is told: for how long, with what sound, and in what words."""

from collections.abc import Sequence
from typing import NamedTuple

from gloobz.engine import theme
from gloobz.engine.theme import Color
from gloobz.language import _, ngettext
from gloobz.rules.events import Event, Turn
from gloobz.session.party import Person, short
from gloobz.session.teams import team_win
from popmonsters import events
from popmonsters.cards import Effect, Kind
from popmonsters.effects import effect_text
from popmonsters.table.faces import AMBER, BLUE, GREEN
from popmonsters.view import View

LONGEST_CARD_IN_A_SENTENCE = 20
# A card turns at once with nothing asleep, and takes longer for each Bite that it may wake.
QUICKEST_TURN_MS = 380
TURN_MS_A_BITE = 100
SLOWEST_TURN_MS = 1500
COUNT_MS = 300
MOST_COUNTED = 9


class Suspense(Event, frozen=True):
    """The table's own wait before a reveal. It is shown with the view from before, so nothing can tell."""


class Showdown(Event, frozen=True):
    """The table's own count of the hands, before a win on cards."""


class Beat(NamedTuple):
    """With no text the banner stays as it is."""

    lasts: float
    sound: str = ""
    text: str = ""
    color: Color = theme.VIOLET


def beat_of(event: Event, view: View, players: Sequence[Person]) -> Beat:
    names = [short(player.name) for player in players]
    name = names[getattr(event, "seat", None) or 0]
    card = short(getattr(event, "card", ""), LONGEST_CARD_IN_A_SENTENCE)
    match event:
        case Turn() if view.attacked:
            return Beat(700, "bite", _("{name} must fight!").format(name=name), theme.DANGER)
        case Turn() if view.reward:
            return Beat(700, "special", _("{name} dares another card!").format(name=name), AMBER)
        case Turn():
            return Beat(250, "", _("{name}'s turn").format(name=name))
        case Suspense():
            lasts = min(QUICKEST_TURN_MS + TURN_MS_A_BITE * view.asleep, SLOWEST_TURN_MS)
            return Beat(lasts, "whoosh", _("{bite} Bite asleep…").format(bite=view.asleep) if view.asleep else "")
        case events.Reveal(kind=Kind.ZZZ):
            return Beat(950, "snore", _("Shh! {card} is asleep").format(card=card), BLUE)
        case events.Reveal(kind=Kind.BITE):
            return Beat(950, "bite", _("{card} attacks!").format(card=card), theme.DANGER)
        case events.Reveal():
            return Beat(1100, "special", _("{card} makes trouble!").format(card=card), theme.PINK)
        case events.Wake():
            text = ngettext("The sleeper wakes up!", "The sleepers wake up!", len(event.ids))
            return Beat(800, "wake", text, theme.DANGER)
        case events.Played():
            return Beat(800, "pick", _("{name} plays {card}").format(name=name, card=card), theme.TEAL)
        case events.Cast():
            text = effect_text(_effect(event, view))
            return Beat(850, "poison" if event.verb == "poison" else "effect", text, theme.PINK)
        case events.Change():
            # One effect may change every Monster.
            return Beat(420 / max(len(view.monsters), 1))
        case events.Take() | events.HiddenTake():
            giver = "" if event.giver is None else names[event.giver]
            text = _gain(event, view).format(name=name, card=card, other=giver)
            return Beat(1400 if card else 900, "whoosh", text, theme.TEAL)
        case events.Discard(seat=int()):
            count = len(event.ids)
            text = ngettext("{name} loses {count} card", "{name} loses {count} cards", count)
            return Beat(900, "discard", text.format(name=name, count=count), theme.PINK)
        case events.Discard():
            return Beat(500, "discard")
        case events.Peek():
            return Beat(1500 + 400 * min(len(event.ids), 4), "flip", _("For {name}'s eyes only").format(name=name))
        case events.Skip():
            return Beat(1100, "whoosh", _("{name} sits this turn out").format(name=name), theme.TEAL)
        case events.Redirect() if event.seat not in view.standing:
            return Beat(1400, "bite", _("The Monsters turn on {name}!").format(name=names[event.to]), theme.DANGER)
        case events.Redirect():
            text = _("{name} passes the attack to {other}").format(name=name, other=names[event.to])
            return Beat(1400, "whoosh", text, theme.PINK)
        case events.Reward():
            return Beat(1000, "right", _("{name} wins the dare!").format(name=name), GREEN)
        case events.Fight(attack=0):
            return Beat(1100, "survive", _("The attack comes to nothing"), GREEN)
        case events.Fight():
            text = _("Attack {attack}, defence {defence}").format(attack=event.attack, defence=event.defence)
            return Beat(1500, "survive", text, GREEN) if event.survived else Beat(1100, "bite", text, theme.DANGER)
        case events.Knockout():
            return Beat(2200, "knockout")
        case Showdown():
            return Beat(2000 + COUNT_MS * min(max(view.hand_sizes), MOST_COUNTED), "deal", _("Show your hands!"))
        case events.End():
            return Beat(3200, "right", _victory(event, view, players))
    return Beat(0)


def _effect(cast: events.Cast, view: View) -> Effect:
    """Only the card itself says which Special an effect names."""
    named = (effect.card for effect in view.cards[cast.id].effects if effect.verb == cast.verb)
    return Effect(cast.verb, cast.amount, next(named, None), cast.when)


def _gain(event: events.Take | events.HiddenTake, view: View) -> str:
    if isinstance(event, events.HiddenTake):
        if event.giver is None:
            return _("{name} draws a card")
        return _("{other} gives {name} a card") if event.giver == view.active else _("{name} takes a card from {other}")
    if event.giver is None:
        return _("{name} draws {card}") if event.spare else _("{name} recovers {card}")
    return _("{other} gives {card} to {name}") if event.giver == view.active else _("{name} takes {card} from {other}")


def _victory(end: events.End, view: View, players: Sequence[Person]) -> str:
    if len(end.winners) == 1:
        return _("{name} wins!").format(name=short(players[end.winners[0]].name, 16))
    return team_win(view.teams, end.winners) or _("The win is shared!")
