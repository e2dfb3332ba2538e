"""The rules of a game night."""

import json
from collections import Counter
from itertools import combinations, groupby

import pytest

from gloobz.cli.main import main
from gloobz.games import GAMES
from gloobz.rules.errors import BadInput
from gloobz.session.night.awards import honours
from gloobz.session.night.cup import points_for, standings
from gloobz.session.night.night import Guest, Length, Lineup, Night, Outcome, Playing
from gloobz.session.night.schedule import final, plan
from gloobz.session.night.simulation import play
from gloobz.session.night.timing import rounds_for
from gloobz.session.party import Person

BOTH = ("gloobz", "monsters")


def newcomer():
    return Guest(Person("bot:normal", "", 0))


def night_of(count, devices=16, games=BOTH, length=Length.MEDIUM, seed=1):
    night = Night("key", seed, games, length, guests=[newcomer() for _ in range(count)])
    night.rounds = rounds_for(night, GAMES, devices)
    return night


def finish(night, lineup):
    """The lower a guest's number, the better they do."""
    night.outcomes.append(Outcome(lineup, tuple(sorted(lineup.guests).index(guest) + 1 for guest in lineup.guests)))


def longest_wait(heats, guest):
    runs = groupby(guest in heat.guests for heat in heats)
    return max((len(list(run)) for plays, run in runs if not plays), default=0)


@pytest.mark.parametrize("count", range(2, 17))
def test_everyone_plays_equally_often_and_never_waits_three_matches(count):
    for devices in (devices for devices in (2, 3, 4, 5, 16) if count <= 3 * devices):
        for seed, length in enumerate(Length):
            *heats, last = plan(night_of(count, devices, length=length, seed=seed), GAMES, devices)
            played = Counter(dict.fromkeys(range(count), 0))
            for heat in heats:
                assert 2 <= len(set(heat.guests)) == len(heat.guests) <= devices
                played.update(heat.guests)
                assert max(played.values()) - min(played.values()) <= 1
            assert max(longest_wait(heats, guest) for guest in range(count)) <= 2, (devices, length)
            assert last.final


def test_eight_guests_on_four_pads_play_both_games_and_meet_nearly_everyone():
    *heats, _final = plan(night_of(8, 4), GAMES, 4)
    for guest in range(8):
        assert {heat.game for heat in heats if guest in heat.guests} == set(BOTH)
    assert len({pair for heat in heats for pair in combinations(sorted(heat.guests), 2)}) >= 24


def test_the_heats_come_as_they_were_foretold():
    night = night_of(11)
    for heat in plan(night, GAMES, 16)[:-1]:
        assert plan(night, GAMES, 16)[0] == heat
        finish(night, heat)


@pytest.mark.parametrize(
    ("places", "points"),
    [
        ((1, 2), [12, 0]),
        ((1, 2, 3, 4), [12, 8, 4, 0]),
        ((1, 2, 3, 4, 5, 6), [12, 10, 7, 5, 2, 0]),
        ((1, 1, 3), [9, 9, 0]),
    ],
)
def test_a_table_of_any_size_pays_six_points_a_seat(places, points):
    outcome = Outcome(Lineup("gloobz", tuple(range(len(places)))), places)
    assert [points_for(outcome, guest) for guest in range(len(places))] == points


def test_the_final_decides_and_a_shared_win_goes_to_the_leader():
    night = night_of(4)
    for heat in plan(night, GAMES, 4)[:-1]:
        finish(night, heat)
    last = final(night, GAMES, 4)
    assert last == Lineup("gloobz", (0, 1, 2), final=True)
    night.outcomes.append(Outcome(last, (3, 1, 1)))
    assert [standing.guest for standing in standings(night)] == [1, 2, 0, 3]
    assert plan(night, GAMES, 4) == []


def test_a_latecomer_gets_the_mean_for_missed_rounds_and_a_leaver_misses_the_final():
    night = night_of(4)
    for heat in plan(night, GAMES, 4)[:2]:
        finish(night, heat)
    night.admit(newcomer())
    night.playing = Playing(Lineup("gloobz", (0, 1)), "match")
    night.dismiss(night.guests[0])
    assert (dict(standings(night))[4], night.playing) == (12, None)
    for lineup in plan(night, GAMES, 4):
        assert 0 not in lineup.guests
        finish(night, lineup)
    assert {night.rounds_of(guest) for guest in night.present} == {night.rounds}


def test_an_extra_heat_for_a_latecomer_earns_the_other_player_nothing():
    night = night_of(2)
    for heat in plan(night, GAMES, 4)[:-1]:
        finish(night, heat)
    before = dict(standings(night))
    night.admit(newcomer())
    heat, _final = plan(night, GAMES, 4)
    finish(night, heat)
    assert dict(standings(night)) == before | {2: 6 * (night.rounds - 1)}


def test_a_seventeenth_guest_is_refused():
    with pytest.raises(BadInput, match="2 to 16 guests, not 17"):
        night_of(16).admit(newcomer())


def test_every_guest_gets_an_award_and_the_counted_ones_are_true():
    night = night_of(16)
    while coming := plan(night, GAMES, 16):
        play(night, GAMES, coming[0])
    given = honours(night)
    assert set(given) == set(range(16))
    assert len({honour.title for honour in given.values()}) >= 8
    toppers = {guest: honour for guest, honour in given.items() if honour.title == "Table topper"}
    assert toppers
    for guest, honour in toppers.items():
        assert int(honour.detail.split()[1]) == sum(one.place_of(guest) == 1 for one in night.outcomes_of(guest))


@pytest.mark.parametrize("variant", ["no-fumble", "family"])
def test_simulated_nights_keep_the_promised_time(capsys, variant):
    seats = ",".join(["bot:normal"] * 7)
    assert (
        main(["simulate", "night", "--seats", seats, "--games", "3", "--seed", "1", "--variant", variant, "--json"])
        == 0
    )
    report = json.loads(capsys.readouterr().out)
    assert (report["games"], sum(report["wins"]), len(report["matches_played"])) == (3, 3, 7)
    assert report["mean_minutes"] == pytest.approx(report["promised_minutes"], rel=0.25)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["--seats", ",".join(["bot:easy"] * 17)], "2 to 16 guests, not 17"),
        (["--seats", "bot:easy"], "2 to 16 guests, not 1"),
        (["--seats", "bot:easy,pad"], "only bots"),
        (["--seats", "bot:easy,bot:easy", "--games", "0"], "number of games"),
        (["--seats", "bot:easy,bot:easy", "--variant", "more,less"], "can't be combined"),
        (["--seats", "bot:easy,bot:easy", "--target", "5"], "no --target"),
    ],
)
def test_a_night_that_cannot_be_simulated_says_why(capsys, arguments, cause):
    assert main(["simulate", "night", *arguments]) == 2
    assert cause in capsys.readouterr().err
