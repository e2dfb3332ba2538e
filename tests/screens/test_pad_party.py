"""Whole evenings on real SDL virtual pads."""

from dataclasses import replace

import pytest

from gloobz.cli import play
from gloobz.cli.main import main
from gloobz.engine.input.events import Control
from gloobz.engine.input.reader import TOGETHER_MS
from gloobz.grab.events import Redealt
from gloobz.grab.table.feedback import RUMBLES
from gloobz.grab.view import Phase
from gloobz.rules.game import Setup
from gloobz.screens.lobby import LobbyScreen
from gloobz.screens.lobby.places import Part
from gloobz.screens.results import ResultsScreen
from gloobz.screens.title import TitleScreen
from gloobz.session.party import Party
from gloobz.ui.pause import PauseScreen
from gloobz.ui.reseat import ReseatScreen
from gloobz.ui.table import Table
from popmonsters.table.scene import MonstersTable, Step
from tests.screens.lobby_steps import choose, open_lobby, plug

SIX = ("xbox", "xbox", "playstation", "playstation", "switch", "generic")


def sit(game, *families, target=36):
    """Pads at a table of Gloobz, by way of the lobby."""
    pads = plug(game, *families)
    setup = Setup(seats=(), target=target, variants=("more", "no-mega", "no-banish"))
    open_lobby(game, party=Party(options={"gloobz": setup}, next_seed=1))
    for pad in pads:
        pad.tap(game, "a")
    pads[0].tap(game, "start")
    return pads, game.scene.host.match


def button_for(game, pad, figurine):
    return game.app.input.pads.plugged[pad.device].buttons[Control(figurine)]


def next_race(game, match):
    game.until(lambda: match.phase is Phase.RACING, stride=100)


def win_round(game, match, pad):
    next_race(game, match)
    for figurine in match.race.wanted:
        pad.tap(game, button_for(game, pad, figurine))
    game.until(lambda: match.phase is Phase.BETWEEN, stride=100)


def finish(game, match, pad):
    while not match.over:
        win_round(game, match, pad)
    game.until(lambda: isinstance(game.scene, ResultsScreen), stride=100)


def test_six_pads_join_and_finish_a_match(game):
    pads = plug(game, *SIX)
    game.app.settings.tutorials_offered.append("gloobz")
    pads[0].tap(game, "a")
    for pad, button in zip(pads, ("a", "b", "x", "dpup", "y", "dpleft"), strict=True):
        pad.tap(game, button)
    seats = game.scene.seats
    seats.options = replace(seats.options, target=5)
    for pad in pads:
        pad.tap(game, "a")
    game.until(lambda: isinstance(game.scene, Table), 3000, 100)
    match = game.scene.host.match
    assert [player.device for player in game.scene.players] == [pad.device for pad in pads]
    # Each pad makes its call and wins its own round, and then the last goes on winning.
    while not match.over:
        game.until(lambda: match.phase is Phase.CALLING, stride=100)
        caller = pads[match.active]
        caller.tap(game, button_for(game, caller, "square"))
        next_race(game, match)
        grabber = pads[min(match.rounds, 5)]
        grabber.tap(game, button_for(game, grabber, match.race.wanted[0]))
        game.until(lambda: match.phase is Phase.BETWEEN, stride=100)
    game.until(lambda: isinstance(game.scene, ResultsScreen), stride=100)
    assert min(match.scores) >= 1
    assert match.winners == (5,)
    assert "Olmi wins!" in game.texts()


def test_a_match_of_pop_monsters_by_pad(game):
    pads = plug(game, "xbox", "playstation")
    open_lobby(game, "monsters", Party(next_seed=3))
    for pad in pads:
        pad.tap(game, "a")
    pads[1].tap(game, "start")
    table = game.scene
    for _ in range(2000):
        if game.scene is not table:
            break
        pad = pads[table.match.active]
        game.run(220, 110)
        if table.step is Step.CHOOSE and "Think again" in [button.label for button in table.buttons()]:
            pad.tap(game, "dpright", "a")
        elif game.scene is table:
            pad.tap(game, "y" if table.step in (Step.CHOOSE, Step.CURTAIN) else "a")
    assert isinstance(game.scene, ResultsScreen)
    assert table.match.winners
    assert {event.seat for event in table.match.events if type(event).__name__ == "Turn"} == {0, 1}


def test_identical_pads_joining_in_one_pump_are_two_players(game):
    pads = plug(game, "xbox", "xbox")
    seats = open_lobby(game)
    for pad in pads:
        pad.down("x")
        pad.down("y")
    game.run(10, 10)
    assert sorted(player.device for player in seats.players) == sorted(pad.device for pad in pads)
    pads[0].tap(game, "dpup", "dpleft", "leftshoulder")
    assert len(seats.players) == 2


def test_a_seventh_pad_is_told_that_the_table_is_full(game):
    seats = open_lobby(game)
    for pad in plug(game, *SIX, "xbox"):
        pad.tap(game, "a")
    game.run(300)
    assert len(seats.players) == 6
    assert "Every seat is taken." in game.texts()


def test_identical_pads_spell_names_at_once_and_keep_them(game):
    first, second = pads = plug(game, "xbox", "xbox")
    seats = open_lobby(game)
    for slot, pad in enumerate(pads):
        pad.tap(game, "a")
        choose(game, pad, Part.NAME, slot)
    first.tap(game, "a")
    second.tap(game, "dpright", "a")
    first.tap(game, "dpright", "a", "start")
    game.run(TOGETHER_MS)
    second.tap(game, "start")
    assert [player.name for player in seats.players] == ["Ab", "B"]
    seats = open_lobby(game, party=Party())
    second.tap(game, "a")
    choose(game, second, Part.NAME, 0)
    assert seats.players[0].name == "B"
    second.tap(game, "dpright", "a")
    assert seats.players[0].name == "Ab"


def test_a_pad_leaves_its_seat_and_then_the_lobby(game):
    (pad,) = plug(game, "switch")
    seats = open_lobby(game)
    pad.tap(game, "a", "b", "a")
    assert not seats.players
    pad.tap(game, "a")
    choose(game, pad, Part.EXIT)
    assert isinstance(game.scene, TitleScreen)


def test_a_pad_replugged_in_the_lobby_gets_its_seat_back(game):
    first, second = plug(game, "xbox", "xbox")
    seats = open_lobby(game)
    first.tap(game, "a")
    second.tap(game, "a", "a")
    choose(game, first, Part.COLOR, 0)
    first.unplug()
    second.tap(game, "start")
    game.run(300)
    assert {"No pad", "Zuzu has no pad"} <= set(game.texts())
    (again,) = plug(game, "xbox")
    game.run(TOGETHER_MS)
    again.tap(game, "start")
    assert [(player.device, player.color) for player in seats.players] == [
        (again.device, 2),
        (second.device, 1),
    ]
    assert isinstance(game.scene, Table)


def test_a_seat_whose_pad_went_behind_the_options_can_be_cleared(game):
    first, second = plug(game, "xbox", "xbox")
    seats = open_lobby(game)
    first.tap(game, "a")
    second.tap(game, "a")
    choose(game, second, Part.OPTIONS)
    first.unplug()
    second.tap(game, "b")
    choose(game, second, Part.LEAVE, 0)
    assert [player.device for player in seats.players] == [second.device]


def test_a_race_cut_short_by_a_lost_pad_is_dealt_again(game):
    (first, second), match = sit(game, "xbox", "playstation")
    win_round(game, match, second)
    scores = match.scores
    next_race(game, match)
    second.unplug()
    # The other player is still grabbing.
    first.tap(game, "a", "a")
    assert match.paused
    assert "Momo has no pad" in game.texts()
    (again,) = plug(game, "playstation")
    assert isinstance(game.scene, PauseScreen)
    again.tap(game, "start")
    assert match.scores == scores
    assert sum(isinstance(event, Redealt) for event in match.events) == 1
    win_round(game, match, again)
    assert match.scores[1] > scores[1] > 0


def test_pads_lost_while_paused_are_replaced_one_by_one(game):
    pads, match = sit(game, "xbox", "xbox")
    (spare,) = plug(game, "switch")
    pads[0].tap(game, "start")
    for pad in pads:
        pad.unplug()
    game.run(10)
    assert {"Whose pad is whose?", "Zuzu"} <= set(game.texts())
    spare.tap(game, "x")
    assert "Momo has no pad" in game.texts()
    (again,) = plug(game, "xbox")
    assert match.paused
    spare.tap(game, "a")
    win_round(game, match, again)
    assert match.scores[0] == 0 < match.scores[1]


def test_a_bot_takes_over_with_the_score_kept(game):
    (first, second), match = sit(game, "xbox", "xbox")
    win_round(game, match, second)
    scores = match.scores
    second.unplug()
    game.run(1100)
    first.tap(game, "a", "a")
    assert (tuple(match.seats), match.scores, match.paused) == (("pad", "bot:normal"), scores, False)
    game.until(lambda: match.scores[1] > scores[1], 60_000, 100)


@pytest.mark.parametrize("rumble", [True, False])
def test_grabs_won_lost_and_wrong_each_rumble_unless_turned_off(game, rumble):
    game.app.settings.rumble = rumble
    game.app.save_settings()
    pads, match = sit(game, "xbox", "xbox", "xbox")
    next_race(game, match)
    right = match.race.wanted[0]
    wrong = next(figurine for figurine in match.figurines if figurine not in match.race.wanted)
    for pad, figurine in zip(pads, (right, right, wrong), strict=True):
        pad.tap(game, button_for(game, pad, figurine))
    game.until(lambda: match.phase is Phase.BETWEEN, stride=100)
    for pad, kind in zip(pads, ("won", "lost", "wrong"), strict=True):
        assert pad.rumbles[-1:] == ([pytest.approx(RUMBLES[kind][:2], abs=0.01)] if rumble else [])


def test_results_are_deaf_then_offer_a_rematch_a_tally_and_the_other_game(game):
    pads, match = sit(game, "xbox", "playstation", target=1)
    finish(game, match, pads[1])
    results = game.scene
    while results.clock < 850:
        pads[0].tap(game, "a", "b", "start")
    assert game.scene is results
    game.run(200)
    pads[0].tap(game, "a")
    assert game.scene.host.match.scores == (0, 0)
    finish(game, game.scene.host.match, pads[1])
    game.run(1000)
    assert {"2 wins so far", "0 wins so far"} <= set(game.texts())
    pads[1].tap(game, "dpdown", "a")
    assert isinstance(game.scene, MonstersTable)
    assert [player.device for player in game.scene.players] == [pad.device for pad in pads]


def test_five_pads_switch_games_by_way_of_the_lobby(game):
    pads, match = sit(game, *SIX[:5], target=1)
    finish(game, match, pads[0])
    game.run(1000)
    pads[0].tap(game, "dpdown", "a")
    assert isinstance(game.scene, LobbyScreen)
    pads[2].tap(game, "b", "a")
    pads[0].tap(game, "start")
    assert game.scene.host.match.start.names == ("Zuzu", "Momo", "Gribo", "Klako")


def test_seats_named_on_the_command_line_wait_for_pads(game, monkeypatch):
    monkeypatch.setattr(play, "run_window", lambda _args, first: first(game.app) or 0)
    (first,) = plug(game, "xbox")
    assert main(["play", "gloobz", "--seats", "pad,pad", "--variant", "more"]) == 0
    game.run(3000, 100)
    first.tap(game, "x")
    assert isinstance(game.scene, ReseatScreen)
    assert "Momo has no pad" in game.texts()
    (second,) = plug(game, "xbox")
    match = game.scene.host.match
    assert [player.device for player in game.scene.players] == [first.device, second.device]
    win_round(game, match, second)
    assert match.scores[1] > 0
