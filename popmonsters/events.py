"""The actions and events of a match. Cards go by name for readers and by id for the table.

Only `Deal`, `Peek` and a secret `Take` hold what some seat may not know.
"""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta, Struct

from gloobz.rules.events import Event, Seat, Start
from popmonsters.cards import MOST_CARDS, Entries, Kind, When


class Use(StrEnum):
    BITE = "bite"
    EFFECT = "effect"
    BOTH = "both"


class Aim(StrEnum):
    """Where an effect lands. The player chooses a target for the first four."""

    MONSTER = "monster"
    BUDDY = "buddy"
    SPECIAL = "special"
    RIVAL = "rival"
    MONSTERS = "monsters"
    DEFENCE = "defence"
    HAND = "hand"
    # The Monster that carries the effect.
    SELF = "self"
    DECK = "deck"
    # Who reveals or fights next.
    TURN = "turn"


class Reason(StrEnum):
    LAST_STANDING = "last-standing"
    DECK_EXHAUSTED = "deck-exhausted"


class Play(Struct, frozen=True, omit_defaults=True):
    """One card from the hand, by id. The target is a seat if the card aims at a rival, else a card's id."""

    card: int
    use: Use
    target: int | None = None


class Flip(Struct, frozen=True):
    """The action that reveals the top card of the Monster deck."""

    seat: int


class Confirm(Event, tag="confirm", frozen=True):
    """Both the action and its first event: all the plays that a seat settled on, in order. May be none."""

    seat: Seat
    plays: Annotated[tuple[Play, ...], Meta(max_length=MOST_CARDS)]


Action = Flip | Confirm


class MonstersStart(Start, tag="start", frozen=True, kw_only=True):
    cards: Entries
    # In a best of three, each seat's wins before this duel.
    series: tuple[int, ...] = ()


class Deal(Event, tag="deal", frozen=True):
    hands: tuple[tuple[str, ...], ...]


class Reveal(Event, tag="reveal", frozen=True):
    card: str
    kind: Kind
    id: int


class Wake(Event, tag="wake", frozen=True):
    cards: tuple[str, ...]
    ids: tuple[int, ...]


class Played(Event, tag="play", frozen=True):
    seat: Seat
    card: str
    use: Use
    id: int


class Cast(Event, tag="effect", frozen=True):
    """An effect leaves its card for its target. What it does there follows as events of its own."""

    seat: Seat
    card: str
    id: int
    verb: str
    amount: int
    aim: Aim
    target: int | None = None
    when: When | None = None


class Change(Event, tag="change", frozen=True):
    """A Monster as an effect leaves it, with the ids of the cards that stay on it."""

    card: str
    id: int
    bite: int
    awake: bool
    attached: tuple[int, ...] = ()


class Take(Event, tag="take", frozen=True):
    """A card joins a hand: secretly from the giver's hand or the spare cards, or else from the discard pile."""

    seat: Seat
    card: str
    id: int
    giver: Seat | None = None
    spare: bool = False


class HiddenTake(Event, tag="hidden-take", frozen=True):
    """A secret `Take` as the other seats learn of it. No recording holds one."""

    seat: Seat
    # None for a spare card.
    giver: Seat | None


class Discard(Event, tag="discard", frozen=True):
    """Cards go face up on the discard pile: from a seat's hand, or with no seat, from the table."""

    cards: tuple[str, ...]
    ids: tuple[int, ...]
    seat: Seat | None = None


class Peek(Event, tag="peek", frozen=True):
    """What one seat alone sees of the Monster deck, from the top."""

    seat: Seat
    cards: tuple[str, ...]
    ids: tuple[int, ...]


class Skip(Event, tag="skip", frozen=True):
    """A seat's turn goes by."""

    seat: Seat


class Redirect(Event, tag="redirect", frozen=True):
    """The attackers go on to a rival, whose next turn is that fight, with no reveal."""

    seat: Seat
    to: Seat
    attack: int


class Reward(Event, tag="reward", frozen=True):
    """A seat has survived its dare. The cards that it draws follow."""

    seat: Seat
    amount: int


class Fight(Event, tag="fight", frozen=True):
    seat: Seat
    attack: int
    defence: int
    survived: bool


class Knockout(Event, tag="knockout", frozen=True):
    seat: Seat


class End(Event, tag="end", frozen=True):
    winners: tuple[Seat, ...]
    reason: Reason


EVENTS: tuple[type[Event], ...] = (
    *(MonstersStart, Deal, Reveal, Wake, Confirm, Played, Cast),
    *(Change, Take, Discard, Peek, Skip, Redirect, Reward, Fight, Knockout, End),
)
