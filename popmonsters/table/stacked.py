"""A match with its cards put in order by name, for the lesson."""

from collections.abc import Sequence

from gloobz.rules.game import Setup
from popmonsters.cards import DECK_KINDS
from popmonsters.game import new_match, prepare
from popmonsters.match import MonstersMatch


def stacked_match(setup: Setup, deck: Sequence[str], hands: Sequence[Sequence[str]]) -> MonstersMatch:
    """The deck is listed from the top. Such a match can't be recorded, as its seed would deal another."""
    match = new_match(prepare(setup))
    left = list(range(len(match.cards)))

    def take(name: str) -> int:
        card = next(card for card in left if match.cards[card].name == name)
        left.remove(card)
        return card

    match.state.deck = tuple(map(take, deck))[::-1]
    match.state.hands = tuple(tuple(sorted(map(take, hand))) for hand in hands)
    match.state.spare = tuple(card for card in left if match.cards[card].kind not in DECK_KINDS)
    return match
