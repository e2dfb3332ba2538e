"""The lobby's match options, presets and teams."""

import pytest

from gloobz.rules.game import Setup
from gloobz.screens.lobby.places import Part
from gloobz.session.party import Party, Person
from gloobz.storage.settings import SettingsFile
from tests.screens.lobby_steps import notice, open_lobby, started, turn
from tools.tour.lobby import click

DECK = 'format = 1\nname = "Mine"\n[[card]]\nshows = ["red round"]\n'


def test_options_reach_the_match_and_the_table_is_remembered(game, home):
    (home / "cards").mkdir(parents=True)
    (home / "cards" / "mine.TOML").write_text(DECK, encoding="utf-16")
    open_lobby(game)
    game.press("q", "u")
    click(game, Part.OPTIONS)
    turn(game, "Target", "left")
    for label in ("Calls", "Help", "Table", "Cards"):
        turn(game, label, "right")
    game.press("escape")
    assert "First to 30 · Always More · +1" in game.texts()
    game.press("return")
    start = started(game)
    assert (start.target, start.variants, start.table) == (30, ("more", "family"), "beach")
    assert [card.shows for card in start.cards] == [("red round",)]
    assert SettingsFile(game.app.home).values.tables == {"gloobz": "beach"}
    assert open_lobby(game).options.table == "beach"


def test_the_usual_target_follows_the_company(game):
    open_lobby(game)
    game.press("q", "u", "kp_5", "home")
    assert "First to 24 · Playroom" in game.texts()


def test_broken_cards_get_a_notice_and_the_other_games_are_left_out(game, home):
    (home / "cards").mkdir(parents=True)
    (home / "cards" / "torn.toml").write_text("[[card", encoding="utf-8")
    (home / "cards" / "mine.toml").write_text(DECK, encoding="utf-8")
    seats = open_lobby(game, "monsters")
    game.press("q")
    click(game, Part.OPTIONS)
    turn(game, "Cards", "right")
    assert seats.options.decks == ()
    assert "torn.toml can't be used" in notice(game)


def test_options_from_the_command_line_are_kept(game, tmp_path):
    (deck := tmp_path / "far.toml").write_text(DECK, encoding="utf-8")
    game.app.settings.tables["gloobz"] = "picnic"
    asked = Setup(seats=(), target=7, variants=("shapes",), decks=(deck,), table="space")
    seats = open_lobby(game, party=Party(options={"gloobz": asked}, next_seed=5))
    game.press("q", "u")
    click(game, Part.OPTIONS)
    for label in ("Target", "Cards"):
        turn(game, label, "right", "left")
    game.press("escape", "return")
    assert (seats.options, started(game).seed) == (asked, 5)


def test_the_target_stops_at_its_ends(game):
    seats = open_lobby(game)
    game.press("q")
    click(game, Part.OPTIONS)
    for way, end in (("left", 3), ("right", 100)):
        turn(game, "Target", *[way] * 14)
        assert seats.options.target == end


@pytest.mark.parametrize(("little", "arcade"), [(False, ("arcade",)), (True, ("family", "arcade"))])
def test_presets_replace_each_other_and_keep_the_details(game, little, arcade):
    options = {"gloobz": Setup(seats=(), variants=("more",))}
    seats = open_lobby(game, party=Party([Person("keys1", "Ann", 0, little=little)], options=options))
    for preset, variants in (("family", ("family",)), ("arcade", arcade), ("", ())):
        click(game, Part.PRESET, None, preset)
        assert seats.options.variants == ("more", *variants)


def open_teams(game, name, *kinds):
    people = [Person(kind, f"Seat {seat}", seat) for seat, kind in enumerate(kinds)]
    seats = open_lobby(game, name, Party(people))
    click(game, Part.OPTIONS)
    turn(game, "Teams", "return")
    return seats


@pytest.mark.parametrize("name", ["gloobz", "monsters"])
def test_even_teams_part_the_two_strongest(game, name):
    open_teams(game, name, "bot:hard", "keys1", "bot:hard", "keys2")
    game.press("return", "escape", "escape", "return")
    start = started(game)
    assert {team for kind, team in zip(start.seats, start.teams, strict=True) if kind == "bot:hard"} == {0, 1}
    assert sorted(start.teams) == [0, 0, 1, 1]


def test_teams_follow_the_company(game):
    seats = open_teams(game, "gloobz", "keys1", "keys2", "bot:easy")
    turn(game, "Seat 2", "right", "escape", "escape")
    assert seats.options.teams == (0, 0, 1)
    assert [text for text in game.texts() if text in "AB"][-3:] == ["A", "A", "B"]
    click(game, Part.BOT)
    assert seats.options.teams == (0, 0, 1, 1)
    for slot in (2, 3):
        click(game, Part.LEAVE, slot)
    game.press("return")
    assert started(game).teams == ()


def test_a_chosen_partner_sits_opposite(game):
    seats = open_teams(game, "monsters", "keys1", "keys2", "bot:easy", "bot:hard")
    turn(game, "Seat 0 plays with", "right", "escape", "escape")
    assert ([player.name[-1] for player in seats.players], seats.options.teams) == ([*"0213"], (0, 1, 0, 1))
