"""Results of matches, the ratings that follow from them, and a player's pace."""

import shutil

import pytest
from openskill.models import PlackettLuce

from gloobz.grab.practice import KINDS, MATCH
from gloobz.grab.records import PACE_ROUNDS, GloobzRecords
from gloobz.storage.records import Records, Result, Rivalry, Standing
from tests.storage.support import FIXTURES, a_round, add_match, ask

# What one win of two newcomers makes of their ratings.
WINNER, LOSER = 1105, 895


def ratings(records, game="gloobz"):
    return {standing.profile: standing.rating for standing in records.standings(game)}


def test_wins_and_head_to_head(records):
    table = ["Zoé", "ゆき", "Bot", "Bot"]
    for winners in ([0], [0], [1], [0, 1], [3]):
        add_match(records, "gloobz", table, winners)
    add_match(records, "monsters", table, [1])
    assert [(row.profile, row.played, row.won) for row in records.standings("gloobz")] == [
        ("Zoé", 5, 3),
        ("ゆき", 5, 2),
    ]
    assert records.head_to_head("gloobz", "zoé") == [Rivalry("ゆき", True, 5, 2, 1), Rivalry("Bot", False, 5, 3, 1)]
    assert [(row.game, row.won) for row in records.standings_of("zoé")] == [("gloobz", 3), ("monsters", 0)]
    assert records.profiles() == ["Zoé", "ゆき"]


def test_help_is_counted_for_the_seat_that_had_it(records):
    for winner in (0, 1, 1):
        add_match(records, "gloobz", ["Zoé", "ゆき"], [winner], helped=[1])
    counts = [(row.profile, row.won, row.helped_played, row.helped_won) for row in records.standings("gloobz")]
    assert counts == [("ゆき", 2, 3, 2), ("Zoé", 1, 0, 0)]
    assert records.head_to_head("gloobz", "Zoé", helped=True) == []


def test_a_match_stored_twice_counts_once(records, folder):
    add_match(records, "gloobz", ["Zoé", "ゆき"], [0], key="one")
    records.flush()
    again = Records(folder)
    add_match(again, "gloobz", ["Zoé", "ゆき"], [1], key="one")
    assert again.standings_of("Zoé") == [Standing("gloobz", "Zoé", 1, 1, 0, 0, WINNER)]


def test_a_guest_stays_in_the_match_but_is_nobody_in_the_records(records, folder):
    records.add_profile("Zuzu")
    for key in "ab":
        seats = [Result(name="Zuzu", place=1, score=9, guest=True), Result(name="Zoé", place=2, score=4)]
        records.add_match(key, "monsters", seats)
    assert (records.standings_of("Zuzu"), records.head_to_head("monsters", "Zoé")) == ([], [])
    assert ratings(records, "monsters")["Zoé"] < LOSER
    assert ask(folder.records, "SELECT name, place, score FROM seats WHERE match = 1") == [
        ("Zuzu", 1, 9),
        ("Zoé", 2, 4),
    ]


def test_ratings_are_openskills_over_the_places(records):
    model = PlackettLuce()
    teams = [[model.rating()] for _ in "abc"]
    for key, places in enumerate(([1, 2, 3], [3, 1, 2], [1, 1, 3], [2, 3, 1])):
        seats = [Result(name=name, place=place) for name, place in zip("abc", places, strict=True)]
        records.add_match(str(key), "gloobz", seats)
        teams = model.rate(teams, ranks=places)
    assert ratings(records) == {name: round(40 * team[0].mu) for name, team in zip("abc", teams, strict=True)}
    assert ratings(records, "monsters") == {}


def test_beating_a_strong_bot_is_worth_more_than_beating_a_weak_one(records):
    for key in range(6):
        seats = [Result(name="Bip", place=1, bot="bot:hard"), Result(name="Momo", place=2, bot="bot:easy")]
        records.add_match(str(key), "gloobz", seats)
    for name, bot in (("Zoé", "bot:hard"), ("ゆき", "bot:easy")):
        records.add_match(name, "gloobz", [Result(name=name, place=1), Result(name="Zuzu", place=2, bot=bot)])
    assert ratings(records)["Zoé"] > WINNER > ratings(records)["ゆき"] > 1000


def test_partners_rise_together_and_are_not_rivals(records):
    seats = [Result(name=name, place=1 + seat % 2, team=seat % 2) for seat, name in enumerate("abcd")]
    records.add_match("teams", "gloobz", seats)
    found = ratings(records)
    assert found["a"] == found["c"] > 1000 > found["b"] == found["d"]
    assert [rival.opponent for rival in records.head_to_head("gloobz", "a")] == ["b", "d"]


def test_one_person_in_two_seats_played_one_match(records):
    add_match(records, "gloobz", ["Zoé", "ZOÉ", "ゆき"], [0])
    assert [(row.played, row.won) for row in records.standings_of("Zoé")] == [(1, 1)]


def test_the_first_schema_opens_whole_and_its_matches_are_rated(folder, records):
    shutil.copyfile(FIXTURES / "records-1.sqlite", folder.records)
    ask(folder.records, "INSERT INTO matches VALUES (9, 0, 'gloobz', 1)")
    ask(folder.records, "INSERT INTO seats VALUES (9, 0, 1, 'Zoé', 1), (9, 1, NULL, 'Hard bot', 0)")
    tables = ("profiles", "sessions", "rounds", "runs", "matches", "seats")
    before = {table: ask(folder.records, f"SELECT * FROM {table} ORDER BY rowid") for table in tables}
    assert records.standings_of("Zoé")[0] == Standing("gloobz", "Zoé", 1, 1, 1, 1, WINNER)
    assert ratings(records, "monsters") == {"Zoé": WINNER, "ゆき": LOSER}
    assert records.head_to_head("gloobz", "Zoé") == [Rivalry("Hard bot", False, 1, 1, 0)]
    for table, rows in before.items():
        after = ask(folder.records, f"SELECT * FROM {table} ORDER BY rowid")
        assert [row[: len(rows[0])] for row in after] == rows


def test_the_version_2_sample_opens(folder, records):
    shutil.copyfile(FIXTURES / "records-2.sqlite", folder.records)
    assert ask(folder.records, "PRAGMA user_version") == [(2,)]
    add_match(records, "gloobz", ["Zoé", "ゆき"], [0], key="family")
    assert records.standings("gloobz")[0] == Standing("gloobz", "ゆき", 1, 1, 1, 1, WINNER)
    assert [row["ms"] for row in records.rounds("ゆき") if row["mode"] == MATCH] == [3200]
    assert ask(folder.records, "SELECT place, score FROM seats WHERE match = 3") == [(2, 0), (1, 12), (3, 0)]


def test_a_pace_follows_the_latest_presses_wherever_they_were_made(records):
    own = GloobzRecords(records)
    for _ in range(4):
        records.add_round(a_round(ms=3000))
    assert own.pace("Zoé") is None
    for number in range(PACE_ROUNDS):
        mode = MATCH if number % 2 else "survival"
        right = number % 4 != 0
        records.add_round(a_round(mode=mode, kind=KINDS[number % 5], assisted=number % 3 == 0, correct=right, ms=800))
    records.add_round(a_round(correct=False, ms=None))
    pace = own.pace("zoé")
    assert (pace.rounds, pace.accuracy, pace.median_ms) == (PACE_ROUNDS, pytest.approx(0.75), 800)
