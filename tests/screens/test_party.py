"""The party outlives every screen and launch, and everything in it follows the person."""

import os
import shutil
import time

import pytest

from gloobz.api import check_recording
from gloobz.grab.match import Advance, BeginTurn, MakeCall, Press, TurnCard
from gloobz.grab.view import Phase
from gloobz.rules.game import Setup
from gloobz.rules.recording import read_recordings
from gloobz.screens.lobby import LobbyScreen
from gloobz.screens.lobby.places import Part
from gloobz.screens.replays.playback import Playback
from gloobz.screens.results import ResultsScreen
from gloobz.screens.title import TitleScreen
from gloobz.ui.ending import DEAF_MS
from gloobz.ui.pause import PauseScreen
from gloobz.ui.reseat import ReseatScreen
from gloobz.ui.table import Table
from popmonsters.events import Flip
from tests.screens.lobby_steps import choose, open_lobby, plug
from tests.storage.support import FIXTURES
from tools.driver import Driver

NAMES = ("Ann", "Bob")


@pytest.fixture
def relaunch(game):
    """Quit, and start the game again. No pad is plugged in."""

    def relaunch():
        game.app.close()
        Driver.__init__(game)

    return relaunch


def start(game, *seats, played="gloobz", **options):
    game.play(played, Setup(seats=seats or ("keys1", "keys2"), names=NAMES, **options))
    return game.scene.host.match


def pick(game, label):
    """Steer to a row of the menu on show, and choose it."""
    labels = [row.label for row in game.scene.rows()]
    game.press(*["down"] * ((labels.index(label) - game.scene.menu.index) % len(labels)), "return")


def score(game, seat):
    host = game.scene.host
    match = host.match
    if match.phase is Phase.BETWEEN:
        host.act(BeginTurn())
    if match.phase is Phase.CALLING:
        host.act(MakeCall(match.active, "more"))
    host.act(TurnCard())
    host.act(Press(seat, match.race.wanted[0], 1))
    host.act(Advance())


def win(game, seat):
    while not game.scene.host.match.over:
        score(game, seat)
    game.until(lambda: isinstance(game.scene, ResultsScreen), stride=300)
    game.run(DEAF_MS, 100)


def wins(game):
    return {person.name: person.wins for person in game.app.party.people}


def devices(game):
    return [player.device for player in game.app.party.players]


def standings(game):
    return {row.profile: (row.played, row.won) for row in game.app.records.standings("gloobz")}


def test_continue_gives_each_their_own_pad_back_in_the_same_launch(game):
    first, second = plug(game, "xbox", "xbox")
    open_lobby(game)
    second.tap(game, "a")
    first.tap(game, "a", "start")
    game.press("escape")
    pick(game, "Leave the table")
    pick(game, "Continue")
    assert isinstance(game.scene, PauseScreen)
    assert devices(game) == [second.device, first.device]


def test_unlike_pads_find_their_owners_after_a_relaunch_in_any_order(game, relaunch):
    plug(game, "xbox", "playstation")
    start(game, "pad", "pad")
    relaunch()
    bobs, anns = plug(game, "playstation", "xbox")
    pick(game, "Continue")
    assert isinstance(game.scene, PauseScreen)
    assert devices(game) == [anns.device, bobs.device]


@pytest.mark.parametrize("played", ["gloobz", "monsters"])
def test_identical_pads_are_claimed_by_a_press_after_a_relaunch(game, relaunch, played):
    plug(game, "xbox", "xbox")
    start(game, "pad", "pad", played=played)
    relaunch()
    bobs, anns = plug(game, "xbox", "xbox")
    pick(game, "Continue")
    assert {"Whose pad is whose?", "Ann"} <= set(game.texts())
    anns.tap(game, "x")
    assert isinstance(game.scene, PauseScreen)
    assert devices(game) == [anns.device, bobs.device]


def test_a_pad_that_was_lying_there_does_not_get_a_seat_unasked(game):
    anns, _spare = plug(game, "xbox", "xbox")
    start(game, "pad", "keys1")
    anns.unplug()
    game.run(100)
    assert isinstance(game.scene, ReseatScreen)


def test_several_saves_each_show_their_game_players_scores_and_age(game):
    older = start(game, variants=("no-mega",))
    score(game, 1)
    game.play("monsters", Setup(seats=("keys1", "bot:easy"), names=("Cy", "")))
    game.app.back_to_title()
    three_days_ago = time.time() - 3.5 * 24 * 3600
    os.utime(game.app.shelf.unfinished()[1].path, (three_days_ago, three_days_ago))
    game.app.back_to_title()
    pick(game, "Continue")
    texts = game.texts()
    assert texts[texts.index("Gloobz") :][:6] == ["Gloobz", "3 days ago", "Ann", "0", "Bob", "1"]
    assert texts[texts.index("Pop Monsters") :][:3] == ["Pop Monsters", "Just now", "Cy"]
    game.press("down", "return", "return")
    assert game.scene.host.match.events[: len(older.events)] == older.events


def test_a_lone_save_is_described_on_the_title(game):
    start(game, variants=("no-mega",))
    score(game, 0)
    game.app.back_to_title()
    assert "Gloobz · Ann (1), Bob (0) · Just now" in game.texts()


def test_a_rematch_after_continue_keeps_the_deck_the_starter_and_the_tally(game, relaunch, tmp_path):
    deck = tmp_path / "deck.toml"
    shutil.copy(FIXTURES / "deck-1.toml", deck)
    first = start(game, decks=(deck,), first=1, target=2).start
    win(game, 0)
    pick(game, "Rematch")
    relaunch()
    deck.unlink()
    pick(game, "Continue")
    pick(game, "Resume")
    win(game, 0)
    pick(game, "Rematch")
    again = game.scene.host.match.start
    assert (again.cards, again.first, again.target, again.names) == (first.cards, 1, 2, NAMES)
    assert wins(game) == {"Ann": 2, "Bob": 0}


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


def test_the_replay_of_an_unfinished_duel_shows_no_hand(game):
    match = start(game, played="monsters", seed=4)
    game.scene.host.act(Flip(0))
    assert all(match.state.hands)
    game.app.back_to_title()
    (recording,) = read_recordings(game.app.shelf.unfinished()[0].path, game.app.games)
    playback = Playback(game.app, recording)
    while True:
        assert (playback.board.view.hand, playback.board.view.known) == ((), ((), ()))
        if playback.ended:
            break
        playback.play(100)


def test_a_match_that_comes_back_after_a_full_disk_counts_once(game):
    start(game, target=1)
    game.scene.host.recorder.flush()
    path = game.app.shelf.recent()[0].path
    unfinished = path.read_bytes()
    win(game, 0)
    game.app.back_to_title()
    path.write_bytes(unfinished)
    game.app.party.counted.clear()
    game.app.back_to_title()
    pick(game, "Continue")
    pick(game, "Resume")
    win(game, 0)
    assert standings(game)["Ann"] == (1, 1)


def test_the_pause_menu_says_when_a_match_is_not_being_saved(game, home):
    home.mkdir(exist_ok=True)
    (home / "recordings").write_text("in the way")
    start(game)
    game.scene.host.recorder.flush()
    game.press("escape", "up")
    assert "This match could not be saved, so leaving it ends it." in game.texts()


def test_a_user_folder_of_the_first_release_opens_whole_and_its_match_goes_on(game, relaunch, home):
    shutil.copytree(FIXTURES / "home-1", home, dirs_exist_ok=True)
    relaunch()
    theos, zoes = plug(game, "xbox", "xbox")
    assert (game.app.settings.music_volume, standings(game)) == (3, {"Zoë": (1, 1), "Theo": (1, 0)})
    pick(game, "Continue")
    zoes.tap(game, "a")
    pick(game, "Resume")
    match = game.scene.host.match
    assert (match.scores, match.start.format, devices(game)[:2]) == ((3, 2, 0), 1, [zoes.device, theos.device])
    win(game, 1)
    pick(game, "Rematch")
    again = game.scene.host.match.start
    assert (again.cards, again.first, again.target, again.names) == (match.start.cards, 1, 6, match.start.names)
    game.app.back_to_title()
    assert [check_recording(entry.path) for entry in game.app.shelf.recent()] == [[()], [(1,)], [(0,)]]
