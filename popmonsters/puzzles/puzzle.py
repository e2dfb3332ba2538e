"""A puzzle: a position with every card known, and a goal."""

from dataclasses import dataclass
from enum import StrEnum

from gloobz.rules.chance import Chance
from gloobz.rules.game import Setup
from gloobz.rules.seats import KEY_SETS
from popmonsters import turn
from popmonsters.cards import Card, Entry
from popmonsters.events import Flip
from popmonsters.game import prepare
from popmonsters.match import OPEN_HANDS, MonstersMatch
from popmonsters.state import Monster, Phase, State

PLAYER, RIVAL = 0, 1
SEATS = (KEY_SETS[0], "bot:hard")
MOST_STARS = 3
SHIPPED_PREFIX = "puzzle/"
OWN_PREFIX = "own-puzzle/"


class Goal(StrEnum):
    SURVIVE = "survive"
    WIN = "win"
    KNOCKOUT = "knockout"

    def met(self, end: State) -> bool:
        if self is Goal.SURVIVE:
            return PLAYER in end.standing
        return end.winners == (PLAYER,) if self is Goal.WIN else RIVAL not in end.standing


class Difficulty(StrEnum):
    EASY = "easy"
    TRICKY = "tricky"
    HARD = "hard"
    FIENDISH = "fiendish"


@dataclass(frozen=True, kw_only=True, eq=False)
class Puzzle:
    # What its stars are stored under.
    id: str
    title: str
    goal: Goal
    difficulty: Difficulty
    # Its place among those of its difficulty.
    order: int
    # From a nudge to the whole idea, which is also told once it is solved.
    hints: tuple[str, ...]
    # An entry for each card. The deck is listed from the top, and the discard pile from the bottom.
    hand: tuple[Entry, ...]
    rival: tuple[Entry, ...]
    sleepers: tuple[Entry, ...]
    deck: tuple[Entry, ...]
    discard: tuple[Entry, ...]
    cover: Card

    def match(self) -> MonstersMatch:
        """At the player's first decision. It can't be recorded, as its seed would deal another."""
        piles = (self.hand, self.rival, self.sleepers, self.deck, self.discard)
        entries = tuple(entry for pile in piles for entry in pile)
        match = MonstersMatch(prepare(Setup(seats=SEATS, seed=0, cards=entries, variants=(OPEN_HANDS,))))
        ids = iter(range(len(entries)))
        hand, rival, sleepers, deck, discard = (tuple(next(ids) for _entry in pile) for pile in piles)
        state = match.state
        state.hands, state.spare, state.discard = (hand, rival), (), discard
        state.monsters = tuple(Monster(card, match.cards[card].bite, awake=False) for card in sleepers)
        state.deck, state.peeked = deck[::-1], (deck, deck)
        match.apply(Flip(PLAYER))
        return match

    @property
    def shipped(self) -> bool:
        return self.id.startswith(SHIPPED_PREFIX)

    def stars(self, hints_taken: int) -> int:
        """A hint in words costs one star, and being shown a move two."""
        return MOST_STARS - (hints_taken > 0) - (hints_taken > len(self.hints))


def revealers(state: State) -> list[int]:
    """Who reveals each card of a duel's deck, from the top, if this turn is survived and nobody plays again."""
    state = state.trial(Chance(0, "revealers"))
    while state.phase in (Phase.ANSWER, Phase.PLAY):
        state.defence = state.attack
        turn.settle(state)
    seat, skipping = state.seat, list(state.skipping)
    seats = [seat] * (1 + len(state.dares))
    while len(seats) < len(state.deck):
        seat = 1 - seat
        if seat in skipping:
            skipping.remove(seat)
        else:
            seats.append(seat)
    return seats[: len(state.deck)]
