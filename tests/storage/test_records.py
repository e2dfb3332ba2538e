import random
from dataclasses import replace
from datetime import date
from statistics import median

import pytest

from gloobz.grab.practice import KINDS, RECENT_ROUNDS
from gloobz.grab.records import GloobzRecords
from gloobz.rules.errors import BadInput
from gloobz.storage.records import Run
from tests.storage.support import a_round, add_match

DAY, NEXT_DAY = date(2026, 3, 1), date(2026, 3, 2)


@pytest.fixture
def own(records):
    return GloobzRecords(records)


def a_run(score, profile="Zoé", **changes):
    return Run(profile=profile, score=score, **{"mode": "survival", "finished": True, "day": DAY} | changes)


def scores(board):
    return [(run.profile, run.score) for run in board]


def test_asking_makes_no_file(records, own, folder):
    stats = own.stats("Nobody")
    assert (stats.rounds, stats.accuracy, stats.median_ms, stats.fastest_ms) == (0, None, None, None)
    assert own.weakness("Nobody") == dict.fromkeys(KINDS, 1)
    assert "few more rounds" in own.advice("Nobody")
    assert list(folder.folder.iterdir()) == []


@pytest.mark.parametrize(
    ("first", "again"),
    [
        ("Zoé", " ZOE\u0301\n"),
        ("Straße", "STRASSE"),
        ("Ὀδυσσεύς", "ὈΔΥΣΣΕΎΣ"),
        ("'); DROP--", "'); drop--\0"),
    ],
    ids=range(4),
)
def test_a_profile_is_known_by_any_spelling(records, first, again):
    assert records.add_profile(first) == records.add_profile(again) == first
    assert records.profiles() == [first]


@pytest.mark.parametrize("name", ["", " \t", "n" * 25])
def test_a_blank_or_long_name_is_refused(records, name):
    with pytest.raises(BadInput, match="1 to 24"):
        records.add_profile(name)


def test_a_guest_leaves_no_record(records):
    records.add_round(a_round(profile=" "))
    records.add_run(a_run(3, ""))
    add_match(records, "gloobz", ["", "Bot"], [0])
    assert records.profiles() == []


def test_guesses_and_mistakes_set_no_reaction_time(records, own):
    for changes in (
        {"ms": 99.9},
        {"ms": 150, "correct": False},
        {"ms": None},
        {"ms": float("inf")},
        {"ms": 400},
    ):
        records.add_round(a_round(**changes))
    stats = own.stats("zoé")
    assert (stats.rounds, stats.accuracy, stats.fastest_ms, stats.median_ms) == (5, 0.8, 400, 400)
    records.add_round(a_round(ms=100))
    assert own.stats("Zoé").fastest_ms == 100


@pytest.mark.parametrize("count", [2, 61, 150])
def test_the_figures_match_a_plain_calculation(records, own, count, monkeypatch):
    monkeypatch.setattr("gloobz.storage.stats.MOST_SORTED", 1)
    chance = random.Random(count)
    rounds = [
        a_round(session=str(n // 50), kind=chance.choice(KINDS), correct=n % 7 != 6, ms=chance.uniform(100, 4000))
        for n in range(count)
    ]
    for played in (*rounds, a_round(profile="Other"), a_round(assisted=True)):
        records.add_round(played)
    stats, right = own.stats("Zoé"), [played for played in rounds if played.correct]
    assert stats.median_ms == median(played.ms for played in right)
    assert stats.fastest_ms == min(played.ms for played in right)
    assert [session.median_ms for session in stats.sessions] == [
        median(played.ms for played in right if played.session == str(n)) for n in range((count + 49) // 50)
    ]
    for bar in stats.histogram:
        assert bar.count == sum(min(played.ms // 100 * 100, 3000) == bar.ms for played in right)
    for kind, figures in stats.kinds.items():
        times = [played.ms for played in right if played.kind == kind]
        assert figures.rounds == sum(played.kind == kind for played in rounds)
        assert (figures.correct, figures.median_ms) == (len(times), median(times) if times else None)


def test_assisted_play_is_kept_apart(records, own):
    records.add_round(a_round(assisted=True, ms=200))
    assert (own.stats("Zoé").assisted, own.stats("Zoé").rounds) == (True, 1)
    records.add_round(a_round(ms=600))
    assert (own.stats("Zoé").fastest_ms, own.stats("Zoé", assisted=True).fastest_ms) == (600, 200)
    records.add_run(a_run(5))
    records.add_run(helped := a_run(9, assisted=True))
    records.add_run(replace(helped, assisted=False))
    assert [own.best("Zoé", "survival", "", assisted).score for assisted in (False, True)] == [5, 9]


@pytest.mark.parametrize(("fault", "words"), [({"correct": False}, "more than one"), ({"ms": 900}, "longest")])
def test_advice_names_the_weak_kind_until_it_improves(records, own, fault, words):
    for kind in KINDS * 6:
        records.add_round(a_round(kind=kind, **(fault if kind == "tie" else {})))
    advice, weakness = own.advice("Zoé"), own.weakness("Zoé")
    assert "ties" in advice and words in advice
    assert weakness["tie"] > 2 * weakness["more"]
    for _ in range(RECENT_ROUNDS):
        records.add_round(a_round(kind="tie"))
    assert "No weak spot" in own.advice("Zoé")


def test_the_leaderboard_has_each_profiles_best_finished_run(records, own):
    best = a_run(9, ghost=((800.5, 1), (1500, 9)))
    others = (a_run(9, "ゆき"), a_run(9), a_run(50, finished=False), a_run(60, variant="less"))
    for run in (
        replace(best, score=0, finished=False),
        a_run(4),
        *others,
        a_run(70, mode="time-attack"),
        best,
    ):
        records.add_run(run)
    assert scores(own.leaderboard("survival")) == [("Zoé", 9), ("ゆき", 9)]
    assert own.best("ZOÉ", "survival") == best
    assert own.best("ゆき", "time-attack") is None
    assert [run.score for run in own.bests("Zoé")] == [9, 60, 70]


def test_an_abandoned_daily_is_still_the_first_try(records, own):
    abandoned = a_run(0, mode="daily", finished=False)
    records.add_run(abandoned)
    records.add_run(a_run(30, mode="daily"))
    records.add_run(replace(abandoned, score=2))
    records.add_run(a_run(7, mode="daily", day=NEXT_DAY))
    records.add_run(a_run(5, "ゆき", mode="daily", assisted=True))
    records.add_run(a_run(40, "ゆき", mode="daily"))
    assert own.first_try("Zoé", DAY).id == abandoned.id
    assert own.first_try("ゆき", NEXT_DAY) is None
    assert scores(own.leaderboard("daily", day=DAY)) == [("Zoé", 2)]
    assert scores(own.leaderboard("daily", assisted=True, day=DAY)) == [("ゆき", 5)]
    assert own.best("Zoé", "daily").score == 7
