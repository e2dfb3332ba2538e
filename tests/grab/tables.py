"""Deal a Gloobz scenario in one call."""

from msgspec.structs import replace

from gloobz.grab.cards import Call, Figurine, make_card
from gloobz.grab.game import GAME
from gloobz.grab.match import Advance, BeginTurn, MakeCall, Press, TurnCard
from gloobz.grab.view import Phase
from gloobz.rules.game import Setup

CARD_22 = "red square, red square, blue round"


def table(*cards, count=2, **options):
    """A match whose pile is these cards, in order."""
    start = GAME.prepare(Setup(**{"seats": ("bot:normal",) * count, **options}))
    stack = tuple(make_card(card.split(","), number) for number, card in enumerate(cards or [CARD_22], 1))
    return GAME.match(replace(start, cards=stack, stacked=True))


def wait_for_card(match, call="more"):
    match.apply(BeginTurn())
    if match.phase is Phase.CALLING:
        match.apply(MakeCall(match.active, Call(call)))
    return match


def racing(match, call="more"):
    wait_for_card(match, call).apply(TurnCard())
    return match


def finish(match, *presses):
    """Make these (seat, figurine, ms) presses, close the race, and return all its events."""
    events = [event for seat, what, ms in presses for event in match.apply(Press(seat, Figurine(what), ms))]
    return events + match.apply(Advance())


def play_round(match, *presses, call="more"):
    return finish(racing(match, call), *presses)


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]
