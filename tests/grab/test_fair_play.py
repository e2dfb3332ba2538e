"""Pauses, fumbles, forgiveness and the idle caller, by today's rules and by those of format 1."""

import pytest
from msgspec.structs import replace

from gloobz.grab.cards import Figurine
from gloobz.grab.events import Called, Checked, Grabbed, Nudged, Redealt, Why
from gloobz.grab.game import GAME
from gloobz.grab.match import Press
from gloobz.grab.summary import summary
from gloobz.grab.view import Phase
from gloobz.rules.events import Pause
from gloobz.rules.game import Setup
from gloobz.session.host import Host
from tests.grab.tables import only, play_round, racing, table

MASH = [(0, "round", 200), (0, "blue", 210), (0, "yellow", 220)]


def as_format_1(match):
    return GAME.match(replace(match.start, format=1))


def first_grab(match):
    return only(Grabbed, play_round(match, (0, "red", 300)))[0].ms


def test_a_pause_after_any_press_checks_the_race_as_it_stands():
    match = racing(table())
    match.apply(Press(0, Figurine.RED, 300))
    match.apply(Press(0, Figurine.SQUARE, 310))
    match.apply(Pause())
    assert (match.scores, match.phase, only(Redealt, match.events)) == ((2, 0), Phase.BETWEEN, [])


def test_a_pause_in_a_match_of_format_1_still_voids_the_race():
    match = racing(as_format_1(table()))
    match.apply(Press(0, Figurine.RED, 300))
    assert match.apply(Pause()) == [Pause(), Redealt()]


def test_three_wrong_reaches_start_the_next_race_late_and_only_that_one():
    match = table()
    (check,) = only(Checked, play_round(match, (1, "round", 100), *MASH))
    assert (check.fumbled, match.view(None).late) == ((0,), {0: 1500})
    assert [first_grab(match), first_grab(match)] == [1500, 300]


@pytest.mark.parametrize(
    ("match", "presses"), [(table(), MASH[:2]), (table(variants=("no-fumble",)), MASH), (as_format_1(table()), MASH)]
)
def test_what_is_no_fumble(match, presses):
    play_round(match, *presses)
    assert first_grab(match) == 300


def test_with_four_figurines_pressing_them_all_is_a_fumble():
    match = table("red square, blue round", variants=("shapes",))
    presses = [(0, figurine, 200) for figurine in match.figurines]
    assert only(Checked, play_round(match, *presses))[0].fumbled == (0,)


@pytest.mark.parametrize(
    ("taken", "gain", "whys"),
    [
        ("red square", 2, [Why.GRAB, Why.GRAB]),
        ("blue", 0, [Why.FORGIVEN]),
        ("red square blue", 0, [Why.SLIPPED, Why.SLIPPED, Why.FORGIVEN]),
        ("blue round", -1, [Why.FORGIVEN, Why.GRAB]),
        ("red square blue round", 0, [Why.GRAB, Why.SLIPPED, Why.FORGIVEN, Why.GRAB]),
    ],
)
def test_forgiveness_covers_one_slip_and_that_round_gains_nothing(taken, gain, whys):
    presses = [(0, figurine, 300) for figurine in taken.split()]
    (check,) = only(Checked, play_round(table(forgiven=(0,)), *presses))
    assert (check.gain(0), [verdict.why for verdict in check.verdicts]) == (gain, whys)


def test_format_1_forgives_everything():
    match = as_format_1(table(forgiven=(0,)))
    play_round(match, (0, "red", 200), *MASH)
    assert match.scores == (1, 0)


def test_catch_up_slows_nobody_for_a_mashers_sake():
    match = table(count=3, variants=("catch-up",))
    for _round in range(6):
        play_round(match, *MASH, (1, "red", 300), (2, "square", 300))
    assert (match.scores, match.referee.handicaps.delays, match.referee.handicaps.forgiven) == (
        (0, 6, 6),
        (0, 0, 0),
        (),
    )


def test_the_fastest_grab_is_timed_by_its_press():
    match = table(delays=(500, 0))
    play_round(match, (0, "red", 300), (1, "square", 400))
    assert (summary(match).awards[0].seat, summary(match).awards[0].detail) == (0, "300 ms")


def waiting_for_a_call(version=2):
    host = Host(GAME, GAME.match(replace(GAME.prepare(Setup(seats=("keys1", "keys2"))), format=version)))
    host.step()
    told = []
    host.watch(None, lambda event, _view: told.append((round(host.driver.now - began), event)))
    began = host.driver.now
    return host, told


def test_an_idle_caller_is_nudged_after_five_seconds_and_called_for_after_ten():
    host, told = waiting_for_a_call()
    host.advance(host.driver.now + 10_100)
    assert told == [(5000, Nudged(0, 5000)), (10_000, Called(0, host.match.call, automatic=True))]


@pytest.mark.parametrize(("version", "patient"), [(2, True), (1, False)])
def test_a_patient_table_and_a_match_of_format_1_wait_for_the_call(version, patient):
    host, told = waiting_for_a_call(version)
    host.driver.patient = patient
    host.advance(60_000)
    assert told == []
