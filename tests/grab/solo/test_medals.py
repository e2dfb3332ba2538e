"""Medals, Time attack's course and Daily's shared result."""

from datetime import timedelta
from itertools import pairwise
from statistics import mean

import pytest

from gloobz.grab.bots import SKILLS
from gloobz.grab.cards import Kind
from gloobz.grab.solo.daily import shared_result, top_score
from gloobz.grab.solo.medals import Medal, Pars, pars_for
from gloobz.grab.solo.modes import MODES, OneMinute, TimeAttack, stored_variant
from gloobz.grab.view import Phase
from gloobz.rules.seats import Level
from gloobz.storage.entries import Run
from tests.grab.solo.players import DAY, Hands, idle, perfect
from tools.pars import equal_play, every_variant, usual_scores


@pytest.mark.parametrize(
    ("score", "medal", "ahead"),
    [
        (0, Medal.NONE, (Medal.BRONZE, 10)),
        (10, Medal.BRONZE, (Medal.SILVER, 10)),
        (29, Medal.SILVER, (Medal.GOLD, 1)),
        (30, Medal.GOLD, None),
    ],
)
def test_a_score_has_a_medal_and_a_way_to_the_next(score, medal, ahead):
    pars = Pars(10, 20, 30)
    assert (pars.medal(score), pars.to_next(score)) == (medal, ahead)


def test_every_mode_and_variant_has_rising_pars():
    for mode in MODES:
        for variants in every_variant():
            pars = pars_for(mode, stored_variant(mode, variants), DAY)
            assert all(low < high for low, high in pairwise((0, *pars))), (mode, variants)
    assert pars_for("marathon", "", DAY) is pars_for("survival", "arcade", DAY) is None


@pytest.mark.parametrize(
    ("mode", "variants", "slack"),
    [
        ("time-attack", (), 0.15),
        ("time-attack", ("shapes",), 0.15),
        ("daily", (), 0.15),
        ("survival", (), 0.35),
        ("practice", (), 0.35),
    ],
)
def test_the_pars_are_what_the_bots_usually_score(mode, variants, slack):
    scale = top_score(DAY) / 100 if mode == "daily" else 1
    simulated = [score * scale for score in usual_scores(mode, variants, runs=15)]
    assert simulated == pytest.approx(list(pars_for(mode, stored_variant(mode, variants), DAY)), rel=slack)


def test_a_day_of_richer_cards_asks_for_more():
    days = sorted((DAY + timedelta(day) for day in range(10)), key=top_score)
    assert pars_for("daily", "", days[0]).gold < pars_for("daily", "", days[-1]).gold


def spread(scores):
    return (max(scores) - min(scores)) / mean(scores)


@pytest.mark.parametrize("level", SKILLS)
def test_equal_play_scores_within_5_percent_in_time_attack(level):
    assert spread(equal_play(TimeAttack, level, runs=12)) <= 0.05


def test_it_would_not_with_a_shuffled_pile():
    assert spread(equal_play(OneMinute, Level.NORMAL, runs=12)) > 0.15


def test_a_ghost_met_equally_hard_cards_but_not_the_same_ones():
    runs = [Hands("time-attack", seed).play_out(perfect()) for seed in range(6)]
    deals = [[outcome.deal for outcome in run.outcomes] for run in runs]
    assert len({tuple((deal.call, deal.worth, len(deal.card.shows)) for deal in run[6:20]) for run in deals}) == 1
    assert len({run.trail[5][1] for run in runs}) == 1
    assert mean(one.wanted == other.wanted for one, other in zip(*deals[:2], strict=False)) < 0.4
    assert len({[deal.card.kind for deal in run].index(Kind.BANISH) for run in deals}) > 1


def test_time_attacks_waits_still_vary():
    hands, waits = Hands("time-attack"), []
    while hands.reach(Phase.WAITING):
        waits.append(hands.run.wait_ms)
        hands.card(perfect())
    assert 650 <= min(waits) < 720 < 830 < max(waits) <= 900


def test_the_shared_result_marks_each_card_and_names_none():
    hands = Hands("daily")
    wrong = lambda deal: [(500, *hands.wrong())]  # noqa: E731
    for plan in (idle, perfect(2500), wrong, idle, perfect(300), perfect(300)):
        hands.card(plan)
    run = Run(profile="Zoë", mode="daily", day=DAY, score=hands.run.score, ghost=tuple(hands.run.trail))
    assert shared_result(run, "3 days in a row").split("\n") == [
        f"Gloobz Daily 2026-03-14: score {run.score}, left unfinished",
        "❌✅❌❌⚡",
        "⚡➖➖➖➖",  # noqa: RUF001
        "➖➖➖➖➖",  # noqa: RUF001
        "3 days in a row",
    ]
