"""A saved match comes back with its own people, pads, cards and tally."""

import os
import shutil
import time

import pytest

from gloobz.api import check_recording
from gloobz.rules.game import Setup
from gloobz.rules.recording import read_recordings
from gloobz.screens.replays.playback import Playback
from gloobz.ui.pause import PauseScreen
from gloobz.ui.reseat import ReseatScreen
from popmonsters.events import Flip
from tests.screens.lobby_steps import open_lobby, plug
from tests.screens.night_steps import pick
from tests.screens.party_steps import NAMES, devices, score, standings, start, win, wins
from tests.storage.support import FIXTURES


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
