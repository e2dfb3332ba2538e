"""What reaches a seat of the position and of the events. Both are built from what is allowed."""

from gloobz.rules.events import SHARED_EVENTS, Event
from popmonsters.cards import DECK_KINDS
from popmonsters.events import (
    Cast,
    Change,
    Confirm,
    Discard,
    End,
    Fight,
    HiddenTake,
    Knockout,
    Peek,
    Played,
    Redirect,
    Reveal,
    Reward,
    Skip,
    Take,
    Wake,
)
from popmonsters.state import ONLOOKER, State
from popmonsters.view import View

PUBLIC: tuple[type[Event], ...] = (
    *SHARED_EVENTS,
    *(Reveal, Wake, Confirm, Played, Cast, Change, Discard, Skip, Redirect, Reward, Fight, Knockout, End),
)


def told(event: Event, seat: int | None, open_hands: bool) -> Event | None:
    """The event as this seat learns of it, if it does."""
    if isinstance(event, Take):
        face_up = open_hands or (event.giver is None and not event.spare)
        if face_up or (seat is not None and seat in (event.giver, event.seat)):
            return event
        return HiddenTake(event.seat, event.giver)
    if isinstance(event, Peek):
        return event if seat == event.seat else None
    return event if isinstance(event, PUBLIC) else None


def view_of(state: State, seat: int | None, open_hands: bool) -> View:
    hands = list(state.hands)
    if state.committed:
        hands[state.seat] = tuple(sorted(hands[state.seat] + state.committed))
    followed = state.followed[ONLOOKER if seat is None else seat]
    # The showdown turns every hand up.
    face_up = open_hands or bool(state.winners)
    known = tuple(
        hand if face_up or holder == seat else tuple(card for card in hand if card in followed)
        for holder, hand in enumerate(hands)
    )
    seen = {*state.discard, *state.played}.union(*known, *(m.attached for m in state.monsters))
    return View(
        cards=state.cards,
        seat=seat,
        active=state.seat,
        phase=state.phase,
        standing=state.standing,
        teams=state.teams,
        hand=() if seat is None else hands[seat],
        hand_sizes=tuple(map(len, hands)),
        known=known,
        deck=tuple(sorted(state.deck)),
        unseen=tuple(n for n, card in enumerate(state.cards) if n not in seen and card.kind not in DECK_KINDS),
        spare_size=len(state.spare),
        top=() if seat is None else state.top(seat),
        top_sizes=tuple(len(state.top(holder)) for holder in range(len(hands))),
        skipping=state.skipping,
        monsters=state.monsters,
        special=state.special,
        attacked=state.attacked,
        played=state.played,
        fighters=state.fighters,
        defence=state.defence,
        passing=state.passing,
        passers=state.passers,
        dares=state.dares,
        reward=state.reward,
        discard=state.discard,
        winners=state.winners,
    )
