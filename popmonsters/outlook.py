"""What the next few reveals are likely to cost, going by the cards left in the deck and those peeked at."""

from typing import NamedTuple

from popmonsters.cards import Kind
from popmonsters.state import Ids, State

# The cards that a fight costs: some for any fight, and more for each point of its attack.
FIGHT_COST = 0.4
BITE_COST = 0.25
# How much each of the next reveals counts. The last is halved, as the seats go on taking turns after it.
WEIGHTS = (1.0, 1.0, 0.5)


class Odds(NamedTuple):
    """One reveal: the chance that it attacks, with what Bite, and the Bite that it otherwise leaves asleep."""

    attacks: float
    bite: float
    asleep: float


def fight_cost(attack: float) -> float:
    return FIGHT_COST + BITE_COST * attack


class Outlook:
    """Knows only what the seat knew before its plays, so that trying a peek out shows it nothing."""

    def __init__(self, state: State) -> None:
        self._deck = state.deck
        self._weights = WEIGHTS if len(state.deck) > len(WEIGHTS) else (1.0,) * len(state.deck)
        self._blind = self._sighted = [_odds(state, state.deck)] * len(self._weights)
        if top := state.top(state.seat):
            rest = _odds(state, state.deck[: -len(top)])
            self._sighted = [*(_odds(state, (card,)) for card in top), *[rest] * len(self._weights)]
        self._worths: dict[object, float] = {}

    def worth(self, state: State, asleep: int) -> float:
        """The cards that the rivals stand to lose, less those that the seat's own side does."""
        shuffled = state.deck is not self._deck
        position = (asleep, state.dares, state.skipping, state.passing, shuffled)
        if position not in self._worths:
            self._worths[position] = self._worth(state, asleep, self._blind if shuffled else self._sighted)
        return self._worths[position]

    def _worth(self, state: State, asleep: float, reveals: list[Odds]) -> float:
        rivals = state.rivals
        worth = 0.0
        for seat, weight, odds in zip(_revealers(state), self._weights, reveals, strict=False):
            loss = weight * odds.attacks * fight_cost(asleep + odds.bite)
            worth += loss / len(rivals) if seat in rivals else -loss
            asleep = (1 - odds.attacks) * (asleep + odds.asleep)
        return worth


def _odds(state: State, ids: Ids) -> Odds:
    cards = [state.cards[card] for card in ids]
    bites = [card.bite for card in cards if card.kind is Kind.BITE]
    others = [card.bite for card in cards if card.kind is not Kind.BITE]
    return Odds(len(bites) / (len(cards) or 1), sum(bites) / (len(bites) or 1), sum(others) / (len(others) or 1))


def _revealers(state: State) -> list[int]:
    """Who reveals the next cards, if nobody plays anything more."""
    standing, skipping = state.standing, list(state.skipping)
    seats = [] if state.passing else [state.seat] * len(state.dares)
    place = standing.index(state.rivals[0] if state.passing else state.seat)
    while len(seats) < len(WEIGHTS):
        place = (place + 1) % len(standing)
        if standing[place] in skipping:
            skipping.remove(standing[place])
        else:
            seats.append(standing[place])
    return seats
