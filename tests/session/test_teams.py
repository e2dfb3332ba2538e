import pytest

from gloobz.api import BadInput, check_recording, new_match
from gloobz.cli.main import main
from gloobz.grab.game import GAME
from gloobz.rules.game import Setup
from gloobz.session.party import Party, Person
from gloobz.session.teams import even_teams, ratings_of, seated_apart, team_win
from gloobz.storage.entries import Result
from tests.grab.tables import play_round, table


def test_partners_share_a_score_and_win_together():
    match = table(count=4, teams=(0, 1, 0, 1), target=3)
    play_round(match, (0, "red", 300), (2, "square", 300), (1, "blue", 300))
    assert match.scores == (2, 0, 2, 0)
    play_round(match, (0, "red", 300), (2, "blue", 300), (2, "square", 300))
    assert (match.scores, match.winners) == ((3, 0, 3, 0), (0, 2))


def test_teams_that_are_level_play_on():
    match = table(count=4, teams=(0, 0, 1, 1), target=1)
    play_round(match, (0, "red", 300), (3, "square", 300))
    assert not match.over


def test_a_smaller_teams_points_go_further_in_proportion():
    match = table(count=5, teams=(0, 0, 1, 1, 1))
    for _round in range(2):
        play_round(match, (0, "red", 300), (4, "square", 300))
    assert match.scores == (3, 3, 2, 2, 2)


@pytest.mark.parametrize(
    ("game", "variants", "teams"),
    [("gloobz", "", (0, 1, 1, 1)), ("gloobz", "family", (1, 1, 2, 2)), ("monsters", "", (0, 1, 0, 1))],
)
def test_a_whole_team_wins_and_the_match_replays(tmp_path, game, variants, teams):
    match = new_match(game, ["bot:normal"] * 4, seed=3, variants=variants, teams=teams)
    assert match.winners == tuple(seat for seat in range(4) if teams[seat] == teams[match.winners[0]])
    match.record(tmp_path / "match.jsonl")
    assert check_recording(tmp_path / "match.jsonl") == [match.winners]


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("gloobz", "--teams 0,1,0", "each of the 4 seats, not 3"),
        ("gloobz", "--teams 1,1,1,1", "nobody to play against"),
        ("gloobz", "--teams 0,1,0,99", "numbered from 0 to 15"),
        ("monsters", "--teams 0,0,1,1", "partners sit apart"),
        ("monsters", "--teams 0,1,1,1", "two against two"),
        ("gloobz", "--variant family,catch-up", "can't be combined"),
        ("monsters", "--variant arcade", "unknown variant"),
    ],
)
def test_what_does_not_fit_is_refused_with_its_cause(capsys, game, options, cause):
    assert main(["simulate", game, "--seats", ",".join(["bot:easy"] * 4), *options.split()]) == 2
    assert cause in capsys.readouterr().err


def test_the_api_refuses_a_team_that_is_no_number():
    with pytest.raises(BadInput, match="whole number"):
        new_match("gloobz", teams=["red", "blue"])


def test_teams_lapse_when_the_company_changes():
    party = Party([Person("keys1", "Ann", 0), Person("keys2", "Bo", 1)])
    assert party.setup(GAME, Setup(seats=(), teams=(0, 1, 1)), 1).teams == ()


@pytest.mark.parametrize(
    ("ratings", "teams"),
    [([1400, 1300, 700, 600], (0, 1, 1, 0)), ([1000] * 4, (0, 1, 0, 1)), ([1000, 1300, 700], (0, 1, 1))],
)
def test_even_teams(ratings, teams):
    assert even_teams(ratings) == teams


def test_partners_can_be_seated_apart():
    assert seated_apart((0, 1, 1, 0)) == [0, 1, 3, 2]


def test_ratings_come_from_the_records_or_from_a_guess(game):
    game.app.records.add_match("one", "gloobz", [Result(name="Ann", place=1), Result(name="Bo", place=2)])
    players = [Person("keys1", name, 0) for name in ("ann", "New", "Bo")] + [Person("bot:child", "Bot", 0)]
    ann, new, bo, child = ratings_of(game.app.records, GAME, players)
    assert ann > new > bo > child


def test_only_one_team_of_several_players_is_hailed():
    news = [team_win((3, 5, 5), winners) for winners in ((1, 2), (0,), (0, 1, 2))]
    assert news == ["Team B wins!", "", ""]
