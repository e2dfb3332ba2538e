"""The party outlives every screen and launch, and everything in it follows the person."""

import pytest

from gloobz.grab.view import Phase
from gloobz.rules.game import Setup
from gloobz.screens.lobby import LobbyScreen
from gloobz.screens.lobby.places import Part
from gloobz.screens.results import ResultsScreen
from gloobz.screens.title import TitleScreen
from gloobz.ui.ending import DEAF_MS
from gloobz.ui.pause import PauseScreen
from gloobz.ui.table import Table
from tests.screens.lobby_steps import choose, open_lobby, plug
from tests.screens.night_steps import pick
from tests.screens.party_steps import NAMES, devices, score, standings, start, win, wins


def test_the_next_seat_starts_a_rematch_of_pop_monsters(game):
    game.play("monsters", Setup(seats=("bot:easy", "bot:easy")))
    host = game.scene.host
    host.on_screen = False
    while host.step():
        pass
    game.press("escape")
    game.run(DEAF_MS + 100, 100)
    pick(game, "Rematch")
    assert game.scene.host.match.start.first == 1


def test_wins_follow_the_person_through_renaming_leaving_and_rejoining(game):
    start(game, target=1)
    win(game, 0)
    seats = open_lobby(game)
    seats.rename(seats.players[0], "Cy")
    assert [(player.name, player.wins) for player in seats.players] == [("Cy", 0), ("Bob", 0)]
    seats.rename(seats.players[1], "ann")
    assert [(player.kind, player.wins) for player in seats.players] == [("keys1", 0), ("keys2", 1)]
    game.scene.lobby.refresh()
    choose(game, "keyboard", Part.LEAVE, 1)
    game.press("j")
    assert [(player.name, player.wins) for player in seats.players] == [("Cy", 0), ("ann", 1)]


def test_a_guest_who_rejoins_has_their_wins_and_another_guest_has_none(game):
    game.play("gloobz", Setup(seats=("keys1", "keys2"), target=1))
    win(game, 0)
    seats = open_lobby(game)
    winner = seats.players[0]
    choose(game, "keyboard", Part.LEAVE, 0)
    game.press("kp_7")
    game.press("q")
    assert {player.kind: player.wins for player in seats.players} == {"keys1": 1, "keys2": 0, "keys3": 0}
    assert winner in seats.players


def test_back_on_the_results_stays_if_it_is_a_grab_button(game):
    start(game, target=1)
    win(game, 1)
    game.press("q", "u", "q")
    assert isinstance(game.scene, ResultsScreen)
    game.press("escape")
    assert isinstance(game.scene, TitleScreen)


def test_only_a_new_party_wipes_the_seats_the_help_and_the_tally(game, relaunch):
    def people():
        return [vars(person).copy() for person in game.app.party.people]

    start(game, target=1, forgiven=(0,))
    win(game, 1)
    before = people()
    assert [(person["forgiven"], person["wins"]) for person in before] == [(True, 0), (False, 1)]
    pick(game, "Rematch")
    game.press("escape")
    pick(game, "Leave the table")
    relaunch()
    assert len(open_lobby(game, "monsters").players) == 2
    choose(game, "keyboard", Part.NEW_PARTY)
    pick(game, "Keep this party")
    assert people() == before
    choose(game, "keyboard", Part.NEW_PARTY)
    pick(game, "New party")
    assert isinstance(game.scene, LobbyScreen)
    relaunch()
    assert people() == []
    assert (len(game.app.shelf.unfinished()), standings(game)["Bob"]) == (1, (1, 1))


@pytest.mark.parametrize(("winner", "bobs"), [(0, (1, 0)), (1, None)])
def test_a_bot_that_stands_in_can_lose_for_someone_but_not_win(game, winner, bobs):
    (pad,) = plug(game, "xbox")
    start(game, "keys1", "pad", target=8, variants=("no-mega",))
    score(game, 0)
    score(game, 0)
    pad.unplug()
    game.run(1100)
    pick(game, "Let a bot play this seat")
    pick(game, "Resume")
    win(game, winner)
    assert (standings(game).get("Bob"), wins(game)["Bob"]) == (bobs, 0)
    pick(game, "Rematch")
    assert "Bob has no pad" in game.texts()


def test_a_pad_hands_its_own_seat_to_a_bot_and_takes_it_back_even_after_continue(game):
    _anns, bobs, spare = plug(game, "xbox", "playstation", "switch")
    match = start(game, "pad", "pad")
    spare.tap(game, "start")
    assert "Let a bot play" not in game.texts()
    pick(game, "Resume")
    game.run(600)
    bobs.tap(game, "start")
    pick(game, "Let a bot play")
    pick(game, "Resume")
    assert match.seats == ["pad", "bot:normal"]
    game.app.back_to_title()
    pick(game, "Continue")
    pick(game, "Let a bot play")
    game.press("return", "right", "return")
    pick(game, "Resume")
    assert (game.scene.host.match.seats, devices(game)[1]) == (["pad", "pad"], bobs.device)


@pytest.mark.parametrize("played", ["gloobz", "monsters"])
def test_the_pause_menu_starts_again_and_goes_back_to_the_lobby(game, played):
    first = start(game, played=played, first=1)
    game.press("escape")
    pick(game, "Start again")
    again = game.scene.host.match.start
    assert (again.names, again.first, again.seed != first.start.seed) == (NAMES, 1, True)
    game.press("escape")
    pick(game, "Back to the lobby")
    assert (game.scene.seats.game.name, [player.name for player in game.scene.seats.players]) == (played, list(NAMES))
    assert len(game.app.shelf.unfinished()) == 2


@pytest.mark.parametrize("gap", [0, 300])
def test_two_pads_pressing_start_together_do_one_thing(game, gap):
    def both():
        pads[0].down("start")
        game.run(gap, 50)
        pads[1].down("start")
        game.run(20)
        for pad in pads:
            pad.up("start")
        game.run(600)

    pads = plug(game, "xbox", "xbox")
    open_lobby(game)
    for pad in pads:
        pad.tap(game, "a")
    for scene in (Table, PauseScreen, Table):
        both()
        assert isinstance(game.scene, scene)


def test_an_unseated_pad_neither_calls_nor_grabs_nor_skips(game):
    (spare,) = plug(game, "xbox")
    match = start(game, "keys1", "bot:easy")
    for phase in (Phase.CALLING, Phase.RACING, Phase.BETWEEN):
        game.until(lambda phase=phase: match.phase is phase, stride=100)
        game.run(950 * (phase is Phase.BETWEEN))
        before = len(match.events)
        spare.tap(game, "a", "x", "dpleft")
        assert match.events[before:] == []
        game.press(*["q"] * (phase is Phase.CALLING))
