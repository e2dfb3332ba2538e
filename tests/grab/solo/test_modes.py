from collections import Counter
from dataclasses import replace
from statistics import mean

import pytest

from gloobz.grab.cards import Call, Figurine, Kind, read_card
from gloobz.grab.solo.coaching import clue, explanation
from gloobz.grab.solo.deals import Deal
from gloobz.grab.solo.modes import MODES, ghost_score, result_line
from gloobz.grab.solo.outcome import Outcome
from gloobz.grab.solo.view import Help
from gloobz.grab.view import Phase
from gloobz.storage.entries import Run
from tests.grab.solo.players import DAY, TURNING, Hands, careful, idle, mashing, perfect

PLAIN = ("no-mega", "no-banish")


@pytest.mark.parametrize("variants", [(), ("less", "colors", "no-mega")])
@pytest.mark.parametrize("mode", MODES)
def test_mashing_scores_worse_than_careful_play(mode, variants):
    seeds = range(20)
    cared = [Hands(mode, seed, variants).play_out(careful(seed), 30).score for seed in seeds]
    for gap in (10, 170, 420):
        mashed = [Hands(mode, seed, variants).play_out(mashing(seed, gap), 30).score for seed in seeds]
        assert mean(mashed) < mean(cared) / 2
        assert sum(mash < care for mash, care in zip(mashed, cared, strict=True)) >= 18


def test_a_wrong_grab_costs_a_point_and_ends_the_card():
    hands = Hands("time-attack", variants=PLAIN)
    hands.card(perfect())
    before = hands.run.score
    outcome = hands.card(lambda deal: [(500, *hands.wrong()), (900, deal.wanted[0])])
    assert (outcome.correct, len(outcome.taken), hands.run.score) == (False, 1, before - 1)


@pytest.mark.parametrize(("ms", "reaction"), [(99, None), (100, 100), (640, 640)])
def test_a_press_under_100_ms_is_a_guess(ms, reaction):
    outcome = Hands("survival").card(perfect(ms))
    assert (outcome.correct, outcome.ms, outcome.reaction) == (True, pytest.approx(ms), reaction)


@pytest.mark.parametrize(("ms", "reaction"), [(20, None), (200, 500)])
def test_a_false_start_locks_the_hand_and_hides_no_guess(ms, reaction):
    hands = Hands("survival")
    hands.reach(Phase.WAITING)
    hands.wait(400)
    hands.press(Figurine.RED)
    hands.pause()
    assert hands.card(perfect(ms)).reaction == reaction
    assert hands.card(perfect(200)).reaction == 200


@pytest.mark.parametrize("slowness", [1, 1.5])
def test_time_attack_lasts_a_minute_of_its_speed(slowness):
    hands = Hands("time-attack", slowness=slowness)
    hands.reach(Phase.WAITING)
    began = hands.now
    run = hands.play_out(idle)
    assert run.finished
    assert hands.now - began == pytest.approx(60_000 * slowness, abs=1500 * slowness)
    assert run.trail[-1][0] <= 60_000 * slowness


def test_the_last_whistle_is_no_mistake_and_grabs_before_it_score():
    hands = Hands("time-attack", variants=PLAIN)
    hands.reach(TURNING)
    hands.run.spent = 59_000
    outcome = hands.card(lambda deal: [(400, deal.wanted[0]), (1100, deal.wanted[1])])
    assert (outcome.cut_short, hands.run.score, hands.run.view(0).progress.played_out) == (True, 1, [])


def test_survival_shrinks_with_each_card_cleared_and_ends_with_the_third_life():
    hands = Hands("survival", variants=PLAIN)
    run, limits = hands.run, []
    for plan in (perfect(), idle, perfect(), lambda deal: [(600, deal.wanted[0])], idle):
        limits.append(round(run.limit))
        hands.card(plan)
    assert limits == [5000, 4724, 4724, 4465, 4465]
    assert (run.lives, hands.card(idle)) == (0, None)


def test_survival_outruns_even_a_quick_player():
    assert Hands("survival").play_out(perfect(500), most_cards=200).finished


def test_banish_costs_no_life_for_a_slow_hand():
    deal = Deal(read_card("magnifier"), Call.MORE)
    assert Outcome(deal=deal, taken=(Figurine.RED,), ms=700, spare_ms=0).correct
    assert not Outcome(deal=deal, taken=(), ms=None, spare_ms=0).correct


def deals_of(run):
    return [outcome.deal for outcome in run.outcomes]


def test_daily_deals_by_the_date_alone():
    today = deals_of(Hands("daily").play_out(perfect()))
    assert today == deals_of(Hands("daily", variants=("less",), slowness=2).play_out(idle))
    assert today != deals_of(Hands("daily", seed=1).play_out(idle))
    assert len(today) == 15
    # Copies of different versions must agree, so a change here needs a reason.
    assert [(deal.card.number, deal.call.value) for deal in today[:3]] == [
        (48, "more"),
        (24, "less"),
        (7, "more"),
    ]


@pytest.mark.parametrize(("ms", "bonus"), [(50, 0), (200, 4), (2200, 2), (4100, 0)])
def test_daily_pays_for_whole_seconds_to_spare(ms, bonus):
    hands = Hands("daily")
    outcome = hands.card(perfect(ms))
    assert hands.run.score == sum(outcome.worths.values()) + bonus


@pytest.mark.parametrize(
    ("changes", "end"),
    [
        ({}, "score 71 in 18.2 s"),
        ({"finished": False}, "score 71, left unfinished"),
        ({"assisted": True}, "score 71 in 18.2 s (with extra time)"),
    ],
)
def test_the_result_line(changes, end):
    run = Run(profile="Zoë", mode="daily", day=DAY, score=71, finished=True, ghost=((900, 6), (18_240, 71)))
    assert result_line(replace(run, **changes)) == f"Gloobz Daily 2026-03-14: {end}"


def test_the_ghost_scores_when_its_run_did():
    run = Run(profile="Zoë", mode="time-attack", ghost=((2000, 2), (4000, 1)))
    assert [ghost_score(run, ms) for ms in (0, 2000, 3999, 60_000)] == [0, 2, 2, 1]


def test_practice_deals_more_of_a_weak_kind():
    def share_of_ties(weakness):
        hands = Hands("practice")
        hands.run.weakness = weakness
        return Counter(deal.kind for deal in deals_of(hands.play_out(perfect(), 200)))["tie"]

    assert share_of_ties({"tie": 5}) > 1.8 * share_of_ties({})


def test_practice_keeps_to_the_chosen_calls_and_cards():
    deals = deals_of(Hands("practice", variants=("less", "shapes", *PLAIN)).play_out(perfect(), 60))
    assert {(deal.call, deal.card.kind) for deal in deals} == {(Call.LESS, Kind.PLAIN)}
    assert {figurine for deal in deals for figurine in deal.wanted} == {"square", "triangle", "round"}


@pytest.mark.parametrize("hints", [True, False])
def test_practice_waits_and_an_answer_pointed_out_breaks_the_streak(hints):
    hands = Hands("practice")
    run, levels = hands.run, []
    run.hints = hints
    hands.play_out(perfect(), 2)
    hands.reach(Phase.RACING)
    for ms in (2000, 2000, 600_000):
        hands.wait(ms)
        levels.append(run.help)
    assert levels == (list(Help) if hints else [Help.NONE] * 3)
    hands.card(perfect(0))
    assert (run.streak, run.score) == ((0, 2) if hints else (3, 3))


@pytest.mark.parametrize(
    ("call", "shows", "kind"),
    [
        (Call.MORE, "red square, red square, blue round", "more"),
        (Call.MORE, "red square, blue square", "tie"),
        (Call.LESS, "red square", "less"),
        (Call.LESS, "red square, red square, blue square, yellow round", "tie"),
        (Call.LESS, "mega, red square", "mega"),
        (Call.MORE, "magnifier", "banish"),
    ],
)
def test_kinds_of_card(call, shows, kind):
    deal = Deal(read_card(shows), call)
    assert deal.kind == kind
    assert ("tie" in clue(deal)) == (kind == "tie")


@pytest.mark.parametrize(
    ("call", "shows", "taken", "words"),
    [
        (Call.MORE, "red square, red square, blue round", "round", "most.\nRound: 1\nSquare: 2"),
        (Call.LESS, "red square, blue round", "red", "missing.\nRed: 1\nYellow: none"),
        (Call.LESS, "red square, red square, blue round, yellow round", "red", "fewest.\nRed: 2\nBlue: 1"),
        (Call.MORE, "mega, red square", "red", "nothing else counted."),
        (Call.MORE, "red square", "mega", "not on this card."),
    ],
)
def test_each_mistake_is_explained(call, shows, taken, words):
    outcome = Outcome(deal=Deal(read_card(shows), call), taken=(Figurine(taken),), ms=500, spare_ms=0)
    assert explanation(outcome).endswith(words)
