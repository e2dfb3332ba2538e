"""The balance test finds what is there, and claims no more than its matches show."""

import pytest

from popmonsters.cards import Effect, Entry, Status, Type
from popmonsters.scorer import at_once
from popmonsters.table.workshop.verdict import lines_of
from popmonsters.workshop.balance import Finding, Measure, Trial, Verdict, measure

PALS = Entry("Pal", Type.BUDDY, bite=2, count=7)


def verdict(*entries, matches=120):
    return at_once(Trial(entries, matches).run()).verdict()


def biters(bite):
    return Entry("Biter", Type.MONSTER, Status.BITE, bite=bite, count=6)


def test_the_interval_is_wilsons():
    assert measure(81, 263, (0, 1), 1.96)[:2] == pytest.approx((0.2553, 0.3662), abs=0.0001)


@pytest.mark.parametrize(
    ("hits", "tries", "finding"),
    [
        (500, 1000, "FINE"),
        (700, 1000, "HIGH"),
        (300, 1000, "LOW"),
        (610, 1000, "MAYBE_HIGH"),
        (390, 1000, "MAYBE_LOW"),
        (8, 10, "UNSURE"),
        (0, 0, "UNSURE"),
    ],
)
def test_a_finding_needs_the_whole_range_on_one_side(hits, tries, finding):
    assert measure(hits, tries, (0.4, 0.6), 1.96).finding is Finding[finding]


def test_a_card_that_wins_alone_is_too_strong():
    thief = Entry("Thief", Type.BOOSTER, effects=(Effect("steal", 9),))
    cards = verdict(biters(1), PALS, thief, Entry("Dud", Type.BOOSTER)).cards
    assert (cards["Thief"].finding, cards["Dud"].finding) == (Finding.HIGH, Finding.LOW)


def test_monsters_that_nobody_beats_are_too_fierce_and_sink_the_first_seat():
    found = verdict(biters(50), PALS)
    assert (found.knockouts.finding, found.first_seat.finding, found.turns) == (Finding.HIGH, Finding.LOW, 1)


def test_monsters_with_no_bite_are_too_gentle():
    assert verdict(biters(0), PALS).knockouts.finding is Finding.LOW


def test_three_matches_show_nothing():
    assert verdict(biters(50), PALS, matches=3).findings == {Finding.UNSURE}


@pytest.mark.parametrize("finding", Finding)
def test_every_finding_has_its_words_and_a_long_list_is_counted(finding):
    found = Measure(0.301, 0.399, finding)
    lines = [text for _finding, text in lines_of(Verdict(100, 10, found, found, dict.fromkeys("ABCDEFGHI", found)))]
    assert "30 to 40%" in lines[0] and "30 to 40%" in lines[1]
    assert lines[-1].startswith("9 hand cards" if finding is Finding.FINE else "5 more cards")
