"""A level's cards, calls and twists. Each comes from a shuffled bag, so that every try is about as hard."""

from collections.abc import Iterator
from itertools import count

from gloobz.grab.cards import Call, Kind, figurines_in_play
from gloobz.grab.deck import standard_deck
from gloobz.grab.journey.level import Level
from gloobz.grab.solo.deals import Deal
from gloobz.grab.twists import Arcade, Twist
from gloobz.rules.chance import Chance


def rounds_of(level: Level, seed: int) -> Iterator[tuple[Call, Twist | None, Deal]]:
    """Without end: the call as it is announced, the twist, and the deal as that twist leaves it."""
    chance, figurines = Chance(seed, "level"), figurines_in_play(level.variants)
    arcade = Arcade(seed, [card for card in standard_deck() if len(card.shows) <= level.most_gloobz], figurines)
    calls, kinds, twists = chance.endless(level.calls), chance.endless(level.kinds), chance.endless(level.dealt_twists)
    piles = {(kind, call): chance.endless(level.deals(kind, call)) for kind in level.kinds for call in level.calls}
    for number, call, kind, twist in zip(count(), calls, kinds, twists):
        # A level may have only a few cards, so their shapes and colours are swapped round.
        deal = next(piles[kind, call]).twin(chance)
        if twist:
            card, answered = arcade.deal(twist, deal.card, call, number)
            deal = Deal(card, answered, twist.only if twist.only and card.kind is Kind.PLAIN else figurines)
        yield call, twist, deal
