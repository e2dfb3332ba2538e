"""Presses may reach the host late and in any order, and the rules still see them as they were made."""

import math

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gloobz.grab.cards import Figurine
from gloobz.grab.events import Checked, FalseStart, Grabbed, Pressed
from gloobz.grab.game import GAME
from gloobz.grab.view import Phase
from gloobz.rules.game import Setup
from gloobz.session.host import Host
from gloobz.session.order import CLOCK_ERROR_MS, GUARD_MS, LONGEST_HOLD_MS
from tests.grab.tables import only

SEATS = ("keys1", "phone", "phone", "bot:easy")
LATE = {1: LONGEST_HOLD_MS, 2: LONGEST_HOLD_MS}
# Long enough for a second round, so that presses also meet a check and the next call.
LAST_STAMP = 14_000
VARIANTS = [(), ("more",), ("family",), ("more", "family"), ("more", "catch-up"), ("more", "arcade", "family")]

# Whole tens collide, which makes dead heats.
stamps = st.floats(0, LAST_STAMP) | st.floats(1400, 4500) | st.integers(250, 300).map(lambda tens: tens * 10.0)
presses = st.lists(
    st.tuples(stamps, st.integers(0, 2), st.sampled_from(Figurine), st.floats(0, LONGEST_HOLD_MS - 1)), max_size=30
)


def new_host(seed=1, variants=("more",), lags=LATE):
    host = Host(GAME, GAME.new_match(Setup(seats=SEATS, seed=seed, variants=variants, little=(1,))))
    host.expect(lags)
    return host


def true_events(made, seed, variants):
    """Each press is handed over at its own stamp, to a host that holds nothing back."""
    host = new_host(seed, variants, lags={})
    for stamp, seat, figurine, _lag in sorted(made):
        host.press(seat, figurine, stamp, stamp)
    host.advance(LAST_STAMP + 1000)
    return host.match.events


def racing(host):
    """Run on to time zero, and return the host's clock there."""
    while host.match.phase is not Phase.RACING:
        host.step()
    return host.driver.now


@given(presses, st.integers(0, 99), st.sampled_from(VARIANTS), st.floats(7, 300), st.booleans())
def test_any_order_of_arrival_gives_the_events_of_the_true_order(made, seed, variants, stride, heartbeats):
    host = new_host(seed, variants)
    coming = sorted((stamp + lag * (seat in LATE), stamp, seat, figurine) for stamp, seat, figurine, lag in made)
    now, end = 0.0, LAST_STAMP + 1000 + LONGEST_HOLD_MS
    while now < end:
        now = min(now + stride, end)
        while coming and coming[0][0] <= now:
            _arrival, stamp, seat, figurine = coming.pop(0)
            host.press(seat, figurine, stamp, now)
        for seat in LATE if heartbeats else ():
            unsent = [stamp for _arrival, stamp, sender, _figurine in coming if sender == seat]
            host.hear(seat, min([now, LAST_STAMP + 1000, *unsent]), now)
        host.advance(now)
    host.expect({})
    assert host.match.events == true_events(made, seed, variants)


def test_a_first_press_that_arrives_second_wins_and_no_grab_is_taken_back():
    host = new_host()
    zero = racing(host)
    host.press(0, "red", zero + 402, zero + 402)
    host.advance(zero + 600)
    assert not only(Grabbed, host.match.events)
    host.press(1, "red", zero + 400, zero + 650)
    for seat in LATE:
        host.hear(seat, zero + 402 + GUARD_MS + 1, zero + 650)
    host.advance(zero + 650)
    assert only(Grabbed, host.match.events) == [Grabbed(1, Figurine.RED, 400)]


def test_with_only_local_seats_nothing_is_held_back():
    host = new_host(lags={0: 0, 1: 0})
    zero = racing(host)
    host.press(0, "red", zero + 400, zero + 400)
    assert only(Pressed, host.match.events) == [Pressed(0, Figurine.RED, 400)]
    host.advance(zero + 400)
    assert only(Grabbed, host.match.events) == [Grabbed(0, Figurine.RED, 400)]


def test_a_silent_device_holds_the_table_up_for_no_longer_than_the_limit():
    host = new_host(lags={1: 60_000})
    zero = racing(host)
    host.press(0, "red", zero + 300, zero + 300)
    host.advance(zero + 301 + LONGEST_HOLD_MS)
    assert only(Grabbed, host.match.events) == [Grabbed(0, Figurine.RED, 300)]


def test_a_press_from_behind_the_line_counts_at_the_line():
    host = new_host()
    zero = racing(host)
    host.advance(zero + 500 + LONGEST_HOLD_MS)
    host.press(1, "red", zero + 200, zero + 500 + LONGEST_HOLD_MS)
    host.advance(zero + 510 + LONGEST_HOLD_MS)
    assert only(Grabbed, host.match.events) == [Grabbed(1, Figurine.RED, 500)]


def test_a_false_start_is_judged_by_its_stamp_though_it_arrives_after_the_card():
    host = new_host()
    host.on_screen = True
    now = 0
    while not host.driver.turning:
        now += 10
        host.advance(now)
    host.presented(now)
    host.press(1, "red", now - 50, now + 200)
    host.advance(now + 200 + LONGEST_HOLD_MS)
    assert (host.match.phase, [early.seat for early in only(FalseStart, host.match.events)]) == (Phase.RACING, [1])
    assert not only(Pressed, host.match.events)


@given(
    st.sampled_from([math.inf, -math.inf, math.nan, -1e12, 1e12]) | st.floats(400 + CLOCK_ERROR_MS + 1, 1e6),
    st.sampled_from([LATE, {}]),
)
def test_a_stamp_that_cannot_be_true_harms_nobody(odd, lags):
    def events(with_odd):
        host = new_host(lags=lags)
        zero = racing(host)
        if with_odd:
            host.press(1, "red", zero + odd, zero + 400)
            host.hear(1, zero + odd, zero + 400)
        host.advance(zero + 400)
        host.press(0, "red", zero + 450, zero + 450)
        host.advance(zero + 20_000)
        return host.match.events

    assert events(with_odd=True) == events(with_odd=False)


@pytest.mark.parametrize("after_close", [0, 1, 300])
def test_a_press_stamped_after_the_close_changes_nothing(after_close):
    untouched, host = new_host(), new_host()
    zero = racing(host)
    racing(untouched)
    untouched.step()
    stamp = zero + untouched.match.race.closes_at + after_close
    host.press(1, "mega", stamp, stamp)
    host.advance(stamp + LONGEST_HOLD_MS + 1)
    assert only(Checked, host.match.events)
    assert host.match.events == untouched.match.events


def test_a_press_from_the_last_round_does_not_count_in_this_one():
    host = new_host()
    old = racing(host) + 500
    host.step()
    zero = racing(host)
    before = len(host.match.events)
    host.press(1, "red", old, zero + 10)
    host.advance(zero + 20 + LONGEST_HOLD_MS)
    assert host.match.events[before:] == []


def test_presses_that_are_waiting_count_before_a_pause():
    host = new_host()
    zero = racing(host)
    host.press(1, "red", zero + 300, zero + 350)
    host.pause()
    assert Pressed(1, Figurine.RED, 300) in host.match.events
