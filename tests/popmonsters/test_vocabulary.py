"""Each verb, at each moment that it can come, among made-up cards."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from popmonsters.cards import When
from popmonsters.effects import VERBS
from popmonsters.events import Aim, Cast
from popmonsters.game import GAME
from tests.popmonsters.builders import biter, booster, buddy, effect, made_up_sets, special, start_of, steps, zzz
from tests.popmonsters.test_match import everywhere

MOST_DEALS = 300


def carriers(verb, amount):
    """A card for each place and moment that a set may give the verb."""
    found = VERBS[verb]

    def at(when=None):
        return effect(verb, amount if found.takes == "amount" else 1, "Pest" if found.takes == "card" else None, when)

    cards = []
    if found.aim is not Aim.SELF:
        cards += [buddy(7, at()), buddy(8, at(), both=True), booster(at())]
    if not found.targets:
        cards += [zzz(7, at(), at(When.WOKEN), at(When.ASLEEP)), biter(99, at(When.UNBEATEN))]
    if not found.targets and found.aim is not Aim.SELF:
        cards += [special(at(), name="Imp"), biter(0, at(When.DEFEATED))]
    return cards


@pytest.mark.parametrize("verb", VERBS)
@settings(max_examples=2)
@given(entries=made_up_sets(), amount=st.integers(1, 3), seats=st.integers(3, 4))
def test_a_verb_comes_at_each_of_its_moments_and_loses_no_card_and_the_match_ends(verb, entries, amount, seats):
    cards = carriers(verb, amount)
    awaited = {(number, carried.when) for number, card in enumerate(cards) for carried in card.effects}
    for seed in range(MOST_DEALS):
        match = GAME.match(start_of([*cards, *entries, *[booster()] * seats, biter(0)], seats, seed, by="bot:random"))
        most_actions = 3 * len(match.cards) * len(match.state.deck)
        for taken, _view in enumerate(steps(match)):
            assert taken < most_actions
            assert everywhere(match.state) == list(range(len(match.cards)))
        awaited -= {(event.id, event.when) for event in match.events if isinstance(event, Cast)}
        if not awaited:
            break
    assert not awaited
