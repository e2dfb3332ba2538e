from collections import Counter
from itertools import pairwise

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gloobz.grab.cards import Figurine
from gloobz.grab.events import Checked, FalseStart, Grabbed, Missed, Pressed, Timing
from gloobz.grab.match import Advance, Press, TurnCard
from gloobz.grab.race import Race, photo_finishes
from gloobz.grab.view import Phase
from gloobz.rules.chance import Chance
from tests.grab.tables import finish, only, play_round, racing, table, wait_for_card


def grabs(events):
    return [(grab.seat, grab.figurine, grab.ms) for grab in only(Grabbed, events)]


@pytest.mark.parametrize("first", [0, 1])
def test_the_earlier_stamp_wins_by_any_margin(first):
    events = play_round(table(), (first, "red", 500), (1 - first, "red", 500.1))
    assert only(Grabbed, events) == [Grabbed(first, Figurine.RED, 500)]
    assert only(Missed, events) == [Missed(1 - first, Figurine.RED, 500.1, 0.1)]


def test_a_busy_hand_queues_presses_in_order():
    events = play_round(table(), (0, "blue", 300), (0, "red", 310), (0, "square", 320))
    assert grabs(events) == [(0, "blue", 300), (0, "red", 550), (0, "square", 800)]


def test_a_free_hand_beats_an_earlier_press_that_is_queued():
    events = play_round(table(), (0, "square", 300), (0, "red", 310), (1, "red", 549))
    assert grabs(events) == [(0, "square", 300), (1, "red", 549)]


def test_reaching_for_a_figurine_that_has_gone_costs_no_time_and_no_point():
    match = table()
    events = play_round(match, (0, "red", 300), (1, "red", 400), (1, "square", 401))
    assert grabs(events) == [(0, "red", 300), (1, "square", 401)]
    assert match.scores == (1, 1)


def test_pressing_again_puts_nothing_back():
    match = table()
    events = play_round(match, (0, "square", 200), (0, "red", 300), (0, "red", 310), (0, "square", 320))
    assert len(only(Pressed, events)) == 2
    assert match.scores == (2, 0)


@pytest.mark.parametrize("order", [(0, 1, 2), (2, 1, 0)])
def test_a_dead_heat_is_an_even_draw_whatever_the_order(order):
    winners = Counter()
    for seed in range(300):
        (grab,) = only(Grabbed, play_round(table(count=3, seed=seed), *((seat, "red", 400) for seat in order)))
        assert grab.dead_heat
        winners[grab.seat] += 1
    assert all(75 <= winners[seat] <= 125 for seat in range(3))


def test_an_empty_reach_does_not_keep_a_seat_out_of_a_dead_heat():
    presses = (2, "red", 100), (0, "red", 400), (0, "square", 400), (1, "square", 400)
    last = [only(Grabbed, play_round(table(count=3, seed=seed), *presses))[-1] for seed in range(20)]
    assert {(grab.seat, grab.dead_heat) for grab in last} == {(0, True), (1, True)}


def test_the_round_closes_400_ms_after_the_last_right_figurine():
    events = play_round(table(count=4), (0, "red", 500), (1, "square", 600), (2, "blue", 999.9), (3, "round", 1000))
    assert [seat for seat, *_ in grabs(events)] == [0, 1, 2]


def test_the_round_closes_after_five_seconds():
    match = racing(table())
    assert match.apply(Advance(4999.9)) == []
    assert only(Checked, match.apply(Advance(5000)))


def test_a_queued_press_lands_after_the_close():
    match = racing(table())
    for figurine in ("red", "square", "blue", "round"):
        match.apply(Press(0, Figurine(figurine), 500))
    assert not only(Checked, match.apply(Advance(1200)))
    assert grabs(match.apply(Advance(1250))) == [(0, "round", 1250)]
    assert (match.phase, match.scores) == (Phase.BETWEEN, (0, 0))


@pytest.mark.parametrize(("pressed", "grabbed"), [(299.9, 120), (300, 500)])
def test_a_false_start_locks_the_hand_for_one_race(pressed, grabbed):
    match = wait_for_card(table())
    events = match.apply(Press(1, Figurine.RED, pressed))
    assert events == ([FalseStart(1, 300)] if grabbed == 500 else [])
    match.apply(TurnCard())
    assert grabs(finish(match, (1, "red", 120))) == [(1, "red", grabbed)]
    assert grabs(play_round(match, (1, "red", 120))) == [(1, "red", 120)]


def test_a_delay_is_added_to_every_press_of_its_seat():
    events = play_round(table(delays=(300, 0)), (0, "red", 400), (1, "red", 650), (0, "square", 660))
    assert grabs(events) == [(1, "red", 650), (0, "square", 960)]


def test_a_photo_finish_is_the_nearest_miss_within_100_ms():
    match = table(count=3)
    play_round(match, (0, "red", 400), (1, "red", 500), (2, "red", 500), (1, "square", 600), (2, "square", 700.1))
    assert photo_finishes(match.race.misses) == [Missed(1, Figurine.RED, 500, 100)]


presses = st.lists(
    st.tuples(st.integers(0, 3), st.sampled_from(Figurine), st.integers(0, 40).map(lambda step: step * 50)),
    max_size=25,
).map(lambda made: sorted(made, key=lambda press: press[2]))


@given(presses, st.integers(1, 300))
def test_frames_never_change_a_race(made, frame):
    framed, now = racing(table(count=4)), 0.5
    for seat, figurine, ms in made:
        while now < ms and framed.phase is Phase.RACING:
            framed.apply(Advance(now))
            now += frame
        if framed.phase is Phase.RACING:
            framed.apply(Press(seat, figurine, ms))
    if framed.phase is Phase.RACING:
        finish(framed)
    plain = table(count=4)
    play_round(plain, *made)
    assert framed.events == plain.events


@given(presses, st.permutations(range(4)))
def test_the_order_of_seats_in_a_batch_never_changes_a_race(made, order):
    reordered = sorted(made, key=lambda press: (press[2], order[press[0]]))
    assert grabs(play_round(table(count=4), *made)) == grabs(play_round(table(count=4), *reordered))


@given(presses)
def test_each_figurine_goes_once_and_each_hand_takes_its_time(made):
    taken = only(Grabbed, play_round(table(count=4), *made))
    assert len({grab.figurine for grab in taken}) == len(taken)
    for seat in range(4):
        times = [grab.ms for grab in taken if grab.seat == seat]
        assert all(later - earlier >= 250 for earlier, later in pairwise(times))


def test_a_hand_is_free_from_time_zero():
    events = play_round(table(), (1, "red", 0))
    assert events[:2] == [Pressed(1, Figurine.RED, 0), Grabbed(1, Figurine.RED, 0)]


def test_stamps_are_kept_to_a_tenth_of_a_millisecond():
    match = wait_for_card(table())
    assert match.apply(Press(1, Figurine.RED, 450.26)) == [FalseStart(1, 450.3)]
    match.apply(TurnCard())
    events = finish(match, (0, "red", 300.26), (0, "square", 310))
    assert events[0] == Pressed(0, Figurine.RED, 300.3)
    assert grabs(events) == [(0, "red", 300.3), (0, "square", 550.3)]


def test_a_press_that_arrives_late_is_stamped_with_the_time_already_reached():
    match = racing(table())
    match.apply(Advance(500.03))
    assert match.apply(Press(0, Figurine.RED, 480)) == [Pressed(0, Figurine.RED, 500)]


def test_any_hand_time_lands_on_a_tenth_of_a_millisecond():
    race = Race([Figurine.RED], Timing(hand=250.04), Chance(0, "dead heats"), [0])
    events = race.press(0, Figurine.RED, 300) + race.press(0, Figurine.BLUE, 300) + race.advance(600)
    assert grabs(events) == [(0, "red", 300), (0, "blue", 550)]


def test_each_figurine_has_its_own_photo_finish():
    match = table()
    play_round(match, (0, "red", 400), (1, "red", 410), (1, "square", 600), (0, "square", 670))
    assert [(miss.figurine, miss.behind) for miss in photo_finishes(match.race.misses)] == [
        ("red", 10),
        ("square", 70),
    ]
