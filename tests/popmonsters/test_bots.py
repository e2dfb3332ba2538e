import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gloobz.rules.chance import Chance
from gloobz.rules.seats import Level
from gloobz.session.host import play_out
from popmonsters import turn
from popmonsters.bots import can_survive, decide, hint, think, throws_away_fight
from popmonsters.game import GAME
from popmonsters.search import PLAYOUTS
from popmonsters.state import Phase
from tests.popmonsters.builders import (
    Scenario,
    biter,
    booster,
    buddy,
    effect,
    made_up_sets,
    shipped,
    special,
    start_of,
    steps,
    zzz,
)


def choice(match, level):
    return decide(match.view(match.active), level, 0).plays


def winnable(state):
    """By trying every order of every play."""
    if state.defence >= state.attack:
        return True
    for card in state.playable:
        for play in turn.options(state, card):
            after = state.trial(state.chance)
            turn.lay(after, play)
            if winnable(after):
                return True
    return False


def shuffle_hidden(match, seat, chance):
    """Reorder the deck, and redeal every card that the seat can't see, leftovers included."""
    view, state = match.view(seat), match.state
    pool = chance.shuffled(view.unseen)
    state.deck = tuple(chance.shuffled(state.deck))
    state.hands = tuple(
        tuple(sorted(card if card in known else pool.pop() for card in hand))
        for hand, known in zip(state.hands, view.known, strict=True)
    )


@pytest.mark.parametrize("level", Level)
def test_shuffling_the_hidden_cards_does_not_change_a_choice(level):
    match = shipped("normal", "normal", "normal", seed=3)
    moved = 0
    for view in steps(match):
        if view.phase is Phase.PLAY and len(view.deck) % 4 == 0:
            real = match.state.deck, match.state.hands
            expected = decide(view, level, 5)
            shuffle_hidden(match, view.seat, Chance(len(view.deck), "test"))
            moved += match.state.hands != real[1]
            assert decide(match.view(view.seat), level, 5) == expected
            match.state.deck, match.state.hands = real
    assert moved >= 3


def test_normal_plays_the_cheapest_defence():
    hand = [buddy(2), buddy(4), buddy(7)]
    match = Scenario([biter(3), zzz(1)], hand, [])
    match.flip()
    assert choice(match, Level.NORMAL) == (match.bite(hand[1]),)


def test_normal_defeats_a_special_only_if_it_hurts():
    parent = buddy(3, effect("defeat", card="Pest"))
    for pest, plays in ((special(effect("discard", 2)), 1), (special(), 0)):
        match = Scenario([pest, zzz(1)], [parent, buddy(1), buddy(1)], [])
        match.flip()
        assert len(choice(match, Level.NORMAL)) == plays


def test_bots_steal_from_the_leader_and_else_from_the_next_seat():
    thief = booster(effect("steal"))
    for first_hand, victim in (([buddy(1)], 2), ([buddy(1)] * 2, 0)):
        match = Scenario([zzz(1)] * 4, first_hand, [thief], [buddy(1)])
        match.turn()
        match.flip()
        assert choice(match, Level.NORMAL) == (match.cast(thief, victim),)


def test_hard_counts_the_deck_before_it_feeds_a_sleeper():
    sleeper, snack = zzz(1), booster(effect("feed", 3))
    for last, rival, feeds in ((biter(1), [buddy(2), buddy(1), buddy(1)], True), (zzz(1), [buddy(2)], False)):
        match = Scenario([sleeper, last], [snack, buddy(1)], rival)
        match.flip()
        assert choice(match, Level.HARD) == ((match.cast(snack, sleeper),) if feeds else ())


def test_hard_thinks_in_slices_within_its_budget():
    match = Scenario([biter(2), *[zzz(1), biter(2)] * 3], [buddy(n) for n in range(2, 7)], [buddy(4)] * 4)
    match.flip()
    assert PLAYOUTS < len(list(think(match.view(0), Level.HARD, 0))) < PLAYOUTS * len(match.state.deck)


def test_the_warning_comes_only_for_a_fight_that_could_be_won():
    guard, rush = buddy(3), booster(effect("double"))
    for attack, warned in ((3, False), (6, True), (7, False)):
        match = Scenario([biter(attack), zzz(1)], [guard, rush], [])
        match.flip()
        assert throws_away_fight(match.view(0), [match.bite(guard)]) is warned


@pytest.mark.parametrize("variants", [(), ("second-set",)])
def test_a_way_to_survive_is_found_whenever_one_exists(variants):
    verdicts = set()
    for seed in range(40):
        for view in steps(shipped("easy", "random", seed=seed, variants=variants)):
            if view.attacked:
                verdicts.add(can_survive(view))
                assert can_survive(view) == winnable(view.drafted())
    assert verdicts == {True, False}


@settings(max_examples=12)
@given(made_up_sets(), st.integers(2, 4))
def test_hard_plays_any_set_legally(entries, seats):
    match = GAME.match(start_of(entries, seats, by="bot:hard"))
    play_out(GAME, match)
    assert match.over


def test_a_huge_hand_is_still_defended():
    match = Scenario([biter(99), zzz(1)], [buddy(1 + n % 3, effect("poison", 1 + n % 2)) for n in range(90)], [])
    match.flip()
    assert match.view(0).preview(hint(match.view(0))).survives


def test_a_seed_repeats_exactly():
    first, second = (shipped("hard", "easy", seed=4) for _ in range(2))
    assert play_out(GAME, first) == play_out(GAME, second)
    assert first.events == second.events


def test_normal_beats_easy_and_easy_beats_random():
    for better, worse in (("normal", "easy"), ("easy", "random")):
        wins = 0
        for seed in range(150):
            seat = seed % 2
            match = shipped(*[(better, worse), (worse, better)][seat], seed=seed // 2)
            play_out(GAME, match)
            wins += match.winners == (seat,)
        assert wins > 150 * 0.56
