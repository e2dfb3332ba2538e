"""Where every card is, and the few ways in which cards move."""

from collections.abc import Iterable
from enum import Enum, auto

from msgspec import Struct
from msgspec.structs import replace

from gloobz.rules.chance import Chance
from gloobz.rules.events import Event
from popmonsters.cards import DECK_KINDS, Card
from popmonsters.events import Change, Discard, Take

Ids = tuple[int, ...]
# Where a tuple has an item for each viewer, the onlooker's follows the seats'.
ONLOOKER = -1


class Phase(Enum):
    FLIP = auto()
    # A Special is face up, and the seat may play one card that defeats it before its effect hits.
    ANSWER = auto()
    PLAY = auto()
    OVER = auto()


class Monster(Struct, frozen=True):
    """A Monster in play, with its Bite as effects have left it."""

    card: int
    bite: int
    awake: bool
    attached: Ids = ()


def without(ids: Ids, gone: Iterable[int]) -> Ids:
    left = list(ids)
    for card in gone:
        if card in left:
            left.remove(card)
    return tuple(left)


class State(Struct, kw_only=True):
    """A whole position, hidden cards included. Its piles are tuples, so that a search copies it cheaply."""

    cards: tuple[Card, ...]
    chance: Chance
    # The top card is the last.
    deck: Ids
    # Each sorted by id, so that its order gives nothing away.
    hands: tuple[Ids, ...]
    standing: Ids
    # Each seat's team. Without partners, each is in its own.
    teams: Ids
    seat: int
    # Buddies and Boosters that were left out of the deal, face down.
    spare: Ids = ()
    # Per seat, the cards that it has peeked at since the last shuffle.
    peeked: tuple[Ids, ...]
    # A seat for each turn that it is yet to skip.
    skipping: Ids = ()
    phase: Phase = Phase.FLIP
    monsters: tuple[Monster, ...] = ()
    discard: Ids = ()
    special: int | None = None
    attacked: bool = False
    # What the seat held as it began to choose. A card that it takes meanwhile waits for a later turn.
    playable: Ids = ()
    # Confirmed plays that have left the hand, and wait for their moment.
    committed: Ids = ()
    # This turn's plays still on the table, and those of them that were played for Bite.
    played: Ids = ()
    fighters: Ids = ()
    defence: int = 0
    # The seat has just peeked, and so gets to play on.
    looking: bool = False
    # Whether this attack is to be passed on, and the seats that have passed it already.
    passing: bool = False
    passers: Ids = ()
    # The reward of each further turn that the seat has dared, and that of this turn.
    dares: Ids = ()
    reward: int = 0
    winners: Ids = ()
    # Per viewer, the cards whose holder it has seen. Kept up only along with the log.
    followed: tuple[frozenset[int], ...] = ()
    # An event is logged once its change is made, since a board is shown the position as it then stands.
    # None in a search, which has no use for events.
    log: list[Event] | None = None

    def trial(self, chance: Chance) -> "State":
        """A silent copy to try things on."""
        return replace(self, chance=chance, log=None)

    @property
    def attack(self) -> int:
        """The Bite that the seat has to meet."""
        return 0 if self.passing else sum([monster.bite for monster in self.monsters if monster.awake])

    @property
    def next_seat(self) -> int:
        for seat in self.standing:
            if seat > self.seat:
                return seat
        return self.standing[0]

    @property
    def rivals(self) -> list[int]:
        """In order of play, so that a bot's ties don't always fall on the first seat."""
        teams, place = self.teams, self.standing.index(self.seat)
        return [seat for seat in self.standing[place:] + self.standing[:place] if teams[seat] != teams[self.seat]]

    def top(self, seat: int) -> Ids:
        """The cards that a seat knows to come next, from the top."""
        return tuple([card for card in self.peeked[seat] if card in self.deck])

    def names(self, ids: Iterable[int]) -> tuple[str, ...]:
        return tuple(self.cards[card].name for card in ids)

    def monster(self, card: int | None) -> Monster:
        return next(monster for monster in self.monsters if monster.card == card)

    def change(self, monster: Monster, *, by: int = 0, lull: bool = False, attach: Ids = ()) -> None:
        """Alter a Monster in play. Bite never goes below 0."""
        awake = monster.awake and not lull
        new = Monster(monster.card, max(0, monster.bite + by), awake, monster.attached + attach)
        self.monsters = tuple([new if old is monster else old for old in self.monsters])
        if self.log is not None and new != monster:
            self.log.append(Change(self.cards[new.card].name, new.card, new.bite, awake, new.attached))

    def set_hand(self, seat: int, hand: Ids) -> None:
        self.hands = (*self.hands[:seat], hand, *self.hands[seat + 1 :])

    def pull(self, seat: int, count: int) -> Ids:
        """Take up to `count` cards out of a hand, at random."""
        hand = list(self.hands[seat])
        pulled = tuple([hand.pop(self.chance.below(len(hand))) for _ in range(min(count, len(hand)))])
        self.set_hand(seat, tuple(hand))
        return pulled

    def give(self, seat: int, ids: Ids, giver: int | None = None) -> None:
        if self.log is not None and ids:
            self._follow(seat, ids, giver)
        for card in ids:
            self.set_hand(seat, tuple(sorted((*self.hands[seat], card))))
            if self.log is not None:
                self.log.append(Take(seat, self.cards[card].name, card, giver))

    def _follow(self, seat: int, ids: Ids, giver: int | None) -> None:
        # To the other viewers any of the giver's cards may be one that went, so none of them is certain now.
        self.followed = tuple(
            cards.union(ids) if giver is None or viewer in (giver, seat) else cards.difference(self.hands[giver], ids)
            for viewer, cards in enumerate(self.followed)
        )

    def draw(self, count: int) -> None:
        """Give the seat spare cards at random, and once those are gone, discarded Buddies and Boosters."""
        for _ in range(count):
            if self.spare:
                self._draw_spare()
            elif pile := [card for card in self.discard if self.cards[card].kind not in DECK_KINDS]:
                drawn = (self.chance.pick(pile),)
                self.discard = without(self.discard, drawn)
                self.give(self.seat, drawn)

    def _draw_spare(self) -> None:
        card = self.chance.pick(self.spare)
        self.spare = without(self.spare, (card,))
        self.set_hand(self.seat, tuple(sorted((*self.hands[self.seat], card))))
        if self.log is not None:
            self.log.append(Take(self.seat, self.cards[card].name, card, spare=True))

    def throw(self, ids: Ids, seat: int | None = None) -> None:
        """Put cards on the discard pile."""
        self.discard += ids
        if self.log is not None and ids:
            self.log.append(Discard(self.names(ids), ids, seat))

    def remove(self, monsters: list[Monster]) -> Ids:
        """Take Monsters out of play, and return them with the cards that were on them."""
        self.monsters = tuple([monster for monster in self.monsters if monster not in monsters])
        return tuple([card for monster in monsters for card in (monster.card, *monster.attached)])
