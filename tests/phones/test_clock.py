import random

import pytest

from gloobz.phones.clock import MOST_LAG_MS, TOUCH_MS, PhoneClock

AHEAD = 123_456.0


def run(clock, up, down, seconds=30, start=0.0, ahead=AHEAD):
    """Tick every 20 ms over a link with these delays. Gives the game's time at the end."""
    for number in range(seconds * 50):
        now = start + 20 * number
        pinged = now - 150
        clock.tick(now + ahead, now + up(), (pinged, pinged + down() + ahead))
    return now + 200


def error(clock, now, lag=30, ahead=AHEAD):
    return clock.press(now + ahead, now + lag) - now


@pytest.mark.parametrize(("least", "most", "within"), [(1, 5, 0.05), (20, 100, 0.5)])
@pytest.mark.parametrize("seed", range(3))
def test_a_press_is_timed_as_it_was_made_on_an_uneven_link(least, most, within, seed):
    chance, clock = random.Random(seed), PhoneClock()
    now = run(clock, lambda: chance.uniform(least, most), lambda: chance.uniform(least, most))
    assert abs(error(clock, now, lag=most)) < within


def test_a_lopsided_link_is_off_by_half_its_difference():
    clock = PhoneClock()
    assert error(clock, run(clock, lambda: 10, lambda: 40), lag=10) == -15


def test_a_drifting_clock_is_followed():
    clock = PhoneClock()
    now = run(clock, lambda: 5, lambda: 5)
    now = run(clock, lambda: 5, lambda: 5, seconds=31, start=now, ahead=AHEAD - 8)
    assert error(clock, now, ahead=AHEAD - 8) == 0


def test_the_offset_holds_still_in_a_race():
    clock = PhoneClock()
    now = run(clock, lambda: 9, lambda: 9)
    clock.frozen = True
    now = run(clock, lambda: 1, lambda: 9, seconds=1, start=now)
    assert error(clock, now) == 0
    clock.frozen = False
    assert error(clock, run(clock, lambda: 1, lambda: 9, seconds=1, start=now)) == -4


def test_a_page_reloaded_in_a_race_is_measured_afresh():
    clock = PhoneClock()
    now = run(clock, lambda: 9, lambda: 9)
    clock.frozen = True
    clock.restart()
    assert clock.press(5, now) == now
    assert error(clock, run(clock, lambda: 9, lambda: 9, seconds=1, start=now, ahead=-now), ahead=-now) == 0


def test_a_phone_that_backdates_every_press_soon_gains_little():
    clock = PhoneClock()
    now = run(clock, lambda: 2, lambda: 2)
    claimed = [now + second * 500 - clock.press(0, now + second * 500) for second in range(8)]
    assert claimed[0] == MOST_LAG_MS
    assert max(claimed[2:]) <= 2 + TOUCH_MS + 20
