"""The verbs that touch the deck and the order of turns, the triggers, and partners."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gloobz.api import new_match
from gloobz.rules.chance import Chance
from gloobz.rules.errors import IllegalAction
from gloobz.rules.events import Turn
from gloobz.rules.seats import Level
from popmonsters.bots import decide, hint, throws_away_fight
from popmonsters.cards import cards_of
from popmonsters.effects import rules_text
from popmonsters.events import Cast, Fight, HiddenTake, Knockout, Peek, Reason, Redirect, Reward, Skip, Take
from popmonsters.game import GAME
from popmonsters.state import Phase
from tests.popmonsters.builders import (
    Scenario,
    biter,
    booster,
    buddy,
    effect,
    made_up_sets,
    only,
    special,
    start_of,
    steps,
    zzz,
)

REST = [zzz(1)] * 3


def test_a_peek_shows_the_next_cards_to_one_seat_which_then_plays_on():
    spy, guard = booster(effect("peek", 2)), buddy(3)
    match = Scenario([biter(3), zzz(1), zzz(2), zzz(3)], [spy, guard], [])
    match.flip()
    assert match.view(0).preview([match.cast(spy)]).looking
    assert not throws_away_fight(match.view(0), [match.cast(spy)])
    peek = only(match.confirm(match.cast(spy)), Peek)
    assert (peek, match.active, match.phase) == (Peek(0, ("Zzz 1", "Zzz 2"), (1, 2)), 0, Phase.PLAY)
    assert [peek in match.history(seat) for seat in (0, 1, None)] == [True, False, False]
    assert [(match.view(seat).top, match.view(seat).top_sizes) for seat in (0, 1)] == [((1, 2), (2, 0)), ((), (2, 0))]
    assert only(match.confirm(match.bite(guard)), Fight).survived
    match.flip()
    assert match.view(0).top == (2,)
    assert match.view(0).imagine(Chance(0, "test")).deck == (3, 2)


def test_a_shuffle_changes_the_order_and_ends_every_peek():
    whisk = booster(effect("shuffle"))
    match = Scenario([zzz(1, effect("peek", 3)), *map(zzz, range(9))], [], [whisk])
    match.turn()
    match.flip()
    before = match.state.deck
    match.confirm(match.cast(whisk))
    assert match.state.deck != before
    assert (sorted(match.state.deck), match.view(0).top) == (sorted(before), ())


def test_a_skip_passes_over_the_seats_next_turn_only():
    ticket = booster(effect("skip"))
    match = Scenario(REST * 2, [ticket], [])
    match.turn(match.cast(ticket))
    assert match.turn()[-2:] == [Skip(0), Turn(1)]
    assert match.turn()[-1] == Turn(0)


def test_a_passed_attack_is_the_next_seats_turn_and_each_seat_passes_it_once():
    first, back, again, guard = *(booster(effect("redirect")) for _ in range(3)), buddy(5)
    match = Scenario([zzz(2), zzz(0), biter(3), *REST], [first, again, guard], [back])
    match.turn()
    match.turn()
    assert match.turn(match.cast(first))[-2:] == [Redirect(0, 1, 5), Turn(1)]
    with pytest.raises(IllegalAction):
        match.flip()
    assert only(match.confirm(match.cast(back)), Redirect) == Redirect(1, 0, 5)
    assert match.view(0).preview().idle == {match.cast(again)}
    assert only(match.confirm(match.cast(again), match.bite(guard)), Fight) == Fight(0, 5, 5, True)
    assert (match.active, len(match.state.deck)) == (1, 3)


def test_the_last_attack_can_be_passed_on():
    pan = booster(effect("redirect"))
    match = Scenario([biter(3)], [pan], [buddy(1)])
    match.turn(match.cast(pan))
    match.confirm()
    assert (match.winners, match.events[-1].reason) == ((0,), Reason.LAST_STANDING)


@pytest.mark.parametrize(("dared", "sizes"), [([zzz(1), *REST], [2, 0]), ([zzz(1)], [2, 0]), ([biter(1)], [0, 0])])
def test_a_dare_takes_another_turn_and_pays_a_survivor(dared, sizes):
    clock = booster(effect("dare", 2))
    match = Scenario([zzz(1), *dared], [clock], [], spare=[buddy(1), buddy(2)])
    assert match.turn(match.cast(clock))[-1] == Turn(0)
    assert (match.view(None).reward, match.sizes()) == (2, [0, 0])
    match.flip()
    if not match.over:
        match.confirm()
    assert (match.sizes(), Reward(0, 2) in match.events) == (sizes, bool(sizes[0]))


def test_a_draw_takes_spare_cards_in_secret_and_then_discards_in_the_open():
    guard, lunch, spare = buddy(3), booster(effect("draw", 3)), buddy(7)
    match = Scenario([biter(3), *REST], [guard], [lunch], spare=[spare])
    match.turn(match.bite(guard))
    match.turn(match.cast(lunch))
    takes = [event for event in match.history(0) if isinstance(event, Take | HiddenTake)]
    assert takes == [HiddenTake(1, None), Take(1, "Buddy 3", match.id(guard))]
    assert (match.view(1).hand, match.view(0).known[1]) == ((match.id(guard), match.id(spare)), (match.id(guard),))


def test_a_swap_gives_the_weakest_card_for_the_strongest_and_needs_both():
    trader, weak, strong, theirs = booster(effect("swap")), buddy(1), buddy(5), buddy(3)
    kept = buddy(2)
    match = Scenario(REST, [trader, strong, weak], [theirs, kept], [])
    match.flip()
    assert match.view(0).preview().idle == {match.cast(trader, 2)}
    match.confirm(match.cast(trader, 1))
    assert match.state.hands == ((match.id(strong), match.id(theirs)), (match.id(weak), match.id(kept)), ())


def test_a_sleeper_changes_each_turn_and_again_when_woken():
    blob = zzz(1, effect("grow", 2, when="asleep"), effect("shrink", 1, when="woken"))
    match = Scenario([blob, special(), biter(1), *REST], [], [])
    match.turn()
    assert match.table() == [(3, False)]
    match.turn()
    match.confirm()
    match.flip()
    assert match.table() == [(4, True), (1, True)]


@pytest.mark.parametrize(("card", "held"), [(buddy(2), 1), (buddy(1), 0), (booster(effect("scare")), 0)])
def test_only_a_fight_that_is_won_defeats_a_monster(card, held):
    boss = biter(2, effect("draw", when="defeated"))
    match = Scenario([boss, *REST], [card], [], [], spare=[buddy(9)])
    match.turn(match.cast(card, boss) if card.effects else match.bite(card))
    assert match.sizes()[0] == held


def test_an_unbeaten_attack_rolls_on_until_it_is_met_or_one_seat_is_left():
    guard, horde = buddy(3), biter(3, effect("redirect", when="unbeaten"))
    match = Scenario([horde, horde, *REST], [], [guard], [], [])
    assert match.turn()[-3:] == [Knockout(0), Redirect(0, 1, 3), Turn(1)]
    match.confirm(match.bite(guard))
    assert (match.table(), match.phase) == ([], Phase.FLIP)
    match.turn()
    assert not any(isinstance(event, Cast | Redirect) for event in match.confirm())
    assert match.winners == (1,)


def test_a_trigger_is_worded_on_its_card():
    (card,) = cards_of([zzz(1, effect("peek"), effect("grow", 2, when="woken"))])
    assert rules_text(card) == "Peek at the next card. When woken: It gets +2 Bite."


def test_a_boosters_bite_counts_with_no_buddy_in_the_fight():
    mallet = booster(effect("boost", 3))
    match = Scenario([biter(3), *REST], [mallet], [])
    assert only(match.turn(match.cast(mallet)), Fight) == Fight(0, 3, 3, True)


def test_those_knocked_out_are_placed_by_how_long_they_lasted():
    guard = buddy(1)
    match = Scenario([biter(1), biter(1), zzz(0), biter(1), biter(1)], [guard], [], [], [])
    match.turn(match.bite(guard))
    for _ in range(4):
        match.turn()
    assert GAME.summary(match).scores == (-1, -3, 0, -2)


def test_partners_are_no_rivals_and_add_their_hands():
    thief = booster(effect("steal"))
    match = Scenario([zzz(1)] * 2, [thief, buddy(1)], [buddy(1)] * 3, [buddy(1)] * 3, [])
    match.state.teams = (0, 1, 0, 1)
    match.flip()
    assert [play.target for play in match.view(0).preview().options[match.id(thief)]] == [1, 3]
    match.confirm()
    match.flip()
    assert match.winners == (0, 2)


def test_a_program_sees_only_what_its_seat_peeked_at():
    seen = set()
    for seed in range(6):
        match = new_match("monsters", seats=2, seed=seed, decks=["uprising"])
        while not match.over:
            seat = match.active
            before = match.view(1 - seat)["peeked"]
            match.apply(seat, match.legal(seat)[0])
            assert all(card in before for card in match.view(1 - seat)["peeked"])
            seen |= {card["name"] for card in match.view(seat)["peeked"]}
    assert seen


def test_a_team_that_stands_alone_wins_with_its_fallen():
    match = Scenario([biter(1), biter(1), zzz(1), biter(1), *REST], [], [], [], [])
    match.state.teams = (0, 1, 0, 1)
    for _ in range(4):
        match.turn()
    assert (match.winners, match.events[-1].reason) == ((0, 2), Reason.LAST_STANDING)


@pytest.mark.parametrize(("second", "dares"), [(zzz(1), True), (biter(9), False)])
def test_hard_and_the_hint_look_first_and_dare_only_what_is_safe(second, dares):
    spy, clock = booster(effect("peek"), effect("draw")), booster(effect("dare", 2))
    deck = [zzz(1), second, zzz(1), biter(9) if dares else zzz(1)][: 3 + dares]
    match = Scenario(deck, [spy, clock, buddy(1)], [buddy(9), buddy(1), buddy(1)], spare=[buddy(1)] * 3)
    match.turn(match.cast(spy))
    view = match.view(0)
    assert decide(view, Level.HARD, 0).plays == hint(view) == ((match.cast(clock),) if dares else ())


@settings(max_examples=30)
@given(made_up_sets(), st.integers(2, 3), st.integers(0, 999))
def test_a_seat_knows_just_what_it_peeked_at(entries, seats, seed):
    match = GAME.match(start_of([*entries, zzz(1, effect("peek", 2))], seats, seed, by="bot:random"))
    chance = Chance(seed, "test")
    for _view in steps(match):
        deck = match.state.deck
        for seat in (None, *range(seats)):
            view = match.view(seat)
            peeks = [event for event in match.history(seat) if isinstance(event, Peek)]
            assert all(peek.seat == seat for peek in peeks)
            assert set(view.top) <= {card for peek in peeks for card in peek.ids}
            assert view.top == deck[::-1][: len(view.top)]
            # Bots get the view alone, so what doesn't change it can't change them.
            hidden = len(deck) - len(view.top)
            real = match.state
            match.state = real.trial(chance)
            match.state.deck = (*chance.shuffled(deck[:hidden]), *deck[hidden:])
            match.state.peeked = tuple(match.state.deck[::-1][:size] for size in view.top_sizes)
            assert match.view(seat) == view
            match.state = real
