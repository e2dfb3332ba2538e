import pytest
from hypothesis import given
from hypothesis import strategies as st

from gloobz.api import check_recording, simulate
from gloobz.grab.bots import SKILLS, Bot, skill_of
from gloobz.grab.cards import Call, Figurine
from gloobz.grab.deck import standard_deck
from gloobz.grab.events import Checked, Grabbed, Hinted, Missed
from gloobz.grab.game import GAME
from gloobz.grab.judge import wanted
from gloobz.grab.match import Advance, Press
from gloobz.grab.view import Phase
from gloobz.rules.chance import Chance
from gloobz.rules.events import Pause, Resume
from gloobz.rules.form import Form
from gloobz.rules.game import Setup
from gloobz.rules.recording import encode
from gloobz.rules.seats import Level
from gloobz.session.simulation import Simulation
from tests.grab.tables import only, play_round, racing, table
from tools.family import FAMILY, MANNERS, PEOPLE, measure

QUICK, SLOW = Form(60, 800, 0.95, 0.9), Form(60, 1600, 0.9, 0.6)
TAKEN = [(0, "red", 700), (0, "square", 950)]


def family(*cards, **options):
    return table(*cards, variants=FAMILY, **options)


def test_nobody_is_slowed_even_if_a_delay_was_chosen():
    assert only(Grabbed, play_round(family(delays=(900, 0)), TAKEN[0]))[0].ms == 700


def test_a_right_press_scores_within_the_window_and_not_after_it():
    match = family(forms=(QUICK, SLOW))
    window = match.view(None).help[1].window
    (check,) = only(Checked, play_round(match, *TAKEN, (1, "square", 900 + window), (1, "red", 901 + window)))
    assert [(one.seat, one.figurine) for one in check.helpings] == [(1, "square")]
    assert check.points(0) == 2


def test_any_wrong_press_loses_that_rounds_second_helpings():
    presses = *TAKEN, (0, "blue", 1000), (1, "red", 1300), (1, "blue", 1400)
    (check,) = only(Checked, play_round(family(forms=(QUICK, SLOW)), *presses))
    assert (check.helpings, check.slipped, check.gain(1)) == ((), (0, 1), 0)


def test_the_round_waits_for_a_little_one_but_no_longer_than_she_needs():
    match = racing(family(little=(1,), forms=(QUICK, Form())))
    for seat, figurine, ms in [*TAKEN, (1, "red", 3000)]:
        match.apply(Press(seat, Figurine(figurine), ms))
    assert match.view(None).closes_at == 6000
    match.apply(Press(1, Figurine.SQUARE, 3500))
    match.apply(Advance(3900))
    assert match.phase is Phase.BETWEEN
    assert match.scores[1] >= 2


def test_only_a_little_one_who_is_stuck_is_hinted_one_answer():
    match = family(count=3, little=(1, 2))
    events = play_round(match, (1, "square", 2000), (2, "blue", 2000))
    assert only(Hinted, events) == [Hinted(1, Figurine.RED, 4000)]


def test_a_stride_keeps_its_tenths_for_the_next_round():
    match = family(forms=(QUICK, SLOW))
    owed = 0.0
    for _round in range(5):
        owed += 2 * match.view(None).help[1].stride
        play_round(match, *TAKEN, (1, "red", 1500), (1, "square", 1800))
        assert match.scores[1] == int(owed + 1e-9)
    assert match.scores[1] > 10


def test_a_masher_has_no_window_after_a_fumble():
    match = family(little=(1,))
    play_round(match, *((1, figurine, 300) for figurine in Figurine))
    assert not only(Missed, play_round(match, *TAKEN, (1, "red", 1000)))[0].in_time


def test_help_fades_as_someone_improves():
    match = family(forms=(QUICK, SLOW), target=500)
    before = match.view(None).help[1]
    for _round in range(80):
        play_round(match, *TAKEN, (1, "red", 720), (1, "square", 970))
    after = family(forms=tuple(match.forms([]))).view(None).help[1]
    assert after.window < before.window / 2
    assert 1 <= after.stride < before.stride


def test_opening_rounds_that_are_let_go_earn_no_more_help():
    match = family(forms=(QUICK, SLOW), target=500)
    before = match.view(None).help[1]
    for _round in range(3):
        play_round(match, (0, "red", 700), (1, "blue", 3000))
    after = match.view(None).help[1]
    assert match.scores[1] < match.scores[0]
    assert after.window <= before.window
    assert after.stride <= before.stride


presses = st.tuples(st.integers(0, 2), st.sampled_from(Figurine), st.sampled_from([0, 250, 400, 1750, 2000]))


@given(st.lists(st.tuples(st.lists(presses, max_size=9), st.booleans()), max_size=6))
def test_any_family_match_replays(tmp_path_factory, rounds):
    match = family("red square", "mega", "magnifier", count=3, little=(1,), target=500)
    for made, paused in rounds:
        ms = 0
        racing(match)
        for seat, figurine, gap in made:
            match.apply(Press(seat, figurine, ms := ms + gap))
        if paused and match.settled:
            match.apply(Pause())
            match.apply(Resume())
        else:
            match.apply(Advance())
    path = tmp_path_factory.getbasetemp() / "family.jsonl"
    path.write_bytes(encode(match.events))
    assert check_recording(path) == [()]


def test_the_child_presses_after_three_or_four_seconds_and_slips_on_a_quarter_of_the_cards():
    bot = Bot(SKILLS[Level.CHILD], Chance(1, "child"))
    deals = [(call, card) for call in Call for card in standard_deck()] * 8
    plans = [(bot.plan(call, card, tuple(Figurine)), wanted(call, card)) for call, card in deals]
    assert 3000 < sorted(plan[0][0] for plan, _right in plans)[len(plans) // 2] < 4000
    assert 0.2 < sum(any(it not in right for _ms, it in plan) for plan, right in plans) / len(plans) < 0.3


def test_all_four_can_win_at_one_table():
    report = simulate("gloobz", [f"bot:{level}" for level in PEOPLE], 100, variants=FAMILY)
    assert all(10 <= wins <= 45 for wins in report["wins"])
    assert 2 <= report["mean_minutes"] <= 5


def test_the_careless_lose():
    assert measure(PEOPLE, FAMILY, 40, actor=(0, MANNERS["careless"])).wins[0] <= 0.1


def test_match_me_follows_the_people_and_not_the_other_bots():
    def skill(*forms):
        return skill_of(Level.MATCH, GAME.prepare(Setup(seats=("keys1", "bot:hard", "bot:match"), forms=forms)))

    assert skill(SLOW, QUICK, QUICK) == skill(SLOW, SLOW, Form())
    assert skill(SLOW, QUICK, Form()).pace == pytest.approx(2 * skill(QUICK, QUICK, Form()).pace)


def test_match_me_learns_from_earlier_matches():
    setup = Setup(seats=("bot:match", "bot:hard"), seed=1)
    wins = [Simulation(GAME, setup, 30, after=after).run()["wins"][0] for after in (0, 1)]
    assert wins[0] == 0
    assert 8 <= wins[1] <= 22
