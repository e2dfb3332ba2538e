"""However a match is left, the title offers it again, and its recording stays one that the rules accept."""

from unittest.mock import patch

import pygame
import pytest

from gloobz.cli.main import main
from gloobz.games import GAMES, find_game
from gloobz.rules.events import Pause, Turn
from gloobz.rules.game import Setup
from gloobz.rules.recording import encode, read_recordings
from gloobz.rules.replay import Replay
from gloobz.screens.results import ResultsScreen
from gloobz.screens.title import TitleScreen
from gloobz.session.host import play_out
from gloobz.ui.matches import PartyMatch
from gloobz.ui.pause import LATE_GRABS_MS, PauseScreen
from tools.driver import Driver

each_game = pytest.mark.parametrize("played", GAMES, ids=lambda played: played.name)


def short_setup(played):
    return Setup(seats=("bot:normal", "bot:easy"), seed=3, target=4 if played.race else None)


def whole_match(played):
    match = played.new_match(short_setup(played))
    play_out(played, match)
    return match.events


def save(game, played, data):
    """Leave these bytes as the newest recording, and go back to the title."""
    game.app.back_to_title()
    path = game.app.shelf.new_path(played.name)
    game.app.home.write(path, data)
    game.app.back_to_title()
    return path


def choose_continue(game):
    assert isinstance(game.scene, TitleScreen)
    row = game.scene.rows()[0]
    assert row.label == "Continue"
    # A match that was cut after its winning grab goes straight on to its results.
    with patch.object(PartyMatch, "open", autospec=True, side_effect=PartyMatch.open) as opened:
        row.press()
    return opened.call_args.args[0]._host.match


def recorded(path):
    recording = next(read_recordings(path, GAMES))
    assert recording.cut_at is None
    return Replay(recording).finish()


def play_to_the_end(game, path, capsys):
    game.until(lambda: isinstance(game.scene, ResultsScreen), 900_000, stride=100)
    assert main(["replay", str(path), "--check"]) == 0
    assert "unfinished" not in capsys.readouterr().out
    game.app.back_to_title()
    assert "Continue" not in game.texts()


@each_game
def test_a_recording_cut_after_any_event_or_inside_any_line_goes_on_with_all_that_it_held(game, played):
    events = whole_match(played)
    for count in range(1, len(events)):
        following = encode(events[count : count + 1])
        for stub in (b"", following[: len(following) // 2]):
            path = save(game, played, encode(events[:count]) + stub)
            match = choose_continue(game)
            if not match.over:
                assert isinstance(game.scene, PauseScreen)
                game.app.scenes.pop()
                assert not match.paused
            game.app.back_to_title()
            assert match.events[:count] == events[:count]
            assert recorded(path).events == match.events
            path.unlink()


@each_game
@pytest.mark.parametrize("lines_lost", [1, 6])
def test_a_cut_match_is_played_to_its_end(game, played, lines_lost, capsys):
    events = whole_match(played)
    path = save(game, played, encode(events[: len(events) - lines_lost + 1])[:-7])
    if not choose_continue(game).over:
        game.press("return")
    play_to_the_end(game, path, capsys)


@each_game
def test_a_match_left_again_and_again_from_the_pause_menu_reaches_its_end(game, played, capsys):
    game.play(played.name, short_setup(played))
    match = game.scene.host.match
    for ms in (300, 1900, 2700, 3400):
        game.run(ms, 100)
        game.press("escape")
        game.until(lambda: isinstance(game.scene, PauseScreen), stride=100)
        game.run(LATE_GRABS_MS, 250)
        game.press("up", "return")
        before = match.events
        assert "Continue" in game.texts()
        game.press("return", "return")
        match = game.scene.host.match
        assert match.events[: len(before)] == before
        assert not match.paused
    assert sum(isinstance(event, Pause) for event in match.events) == 4
    (entry,) = game.app.shelf.recent()
    play_to_the_end(game, entry.path, capsys)


@each_game
def test_closing_the_window_keeps_the_match_for_the_next_launch(played):
    first = Driver()
    try:
        first.play(played.name, short_setup(played))
        events = first.scene.host.match.events
        first.until(lambda: sum(isinstance(event, Turn) for event in events) == 2, stride=100)
        pygame.event.post(pygame.Event(pygame.QUIT))
        first.run(10)
        assert first.app.loop.quitting
    finally:
        first.app.close()
    second = Driver()
    try:
        assert choose_continue(second).events[: len(events)] == events
    finally:
        second.app.close()


@pytest.mark.parametrize(("last", "scores", "outcome"), [("reveal", (0, 0), "redeal"), ("grab", (0, 3), "check")])
def test_a_race_that_was_cut_short_is_dealt_again_unless_someone_had_pressed(game, last, scores, outcome):
    played = find_game("gloobz")
    events = whole_match(played)
    cut = [event.__struct_config__.tag for event in events].index(last) + 1
    save(game, played, encode(events[:cut]))
    match = choose_continue(game)
    assert match.scores == scores
    assert outcome in [event.__struct_config__.tag for event in match.events[cut:]]


def test_a_rematch_after_continuing_keeps_the_handicaps(game):
    played = find_game("gloobz")
    match = played.new_match(Setup(seats=("keys1", "keys2"), delays=(0, 200), forgiven=(0,)))
    save(game, played, encode(match.events))
    choose_continue(game)
    game.press("up", "up", "up", "return")
    rematch = game.scene.host.match.start
    assert rematch.seed != match.start.seed
    assert (rematch.delays, rematch.forgiven) == ((0, 200), (0,))


@each_game
def test_a_save_that_breaks_the_rules_is_set_aside_whole(game, played, home):
    data = encode([*whole_match(played)[:3], Turn(1), Turn(1)])
    path = save(game, played, data)
    assert isinstance(game.scene, TitleScreen)
    assert "Continue" not in game.texts()
    assert not path.exists()
    assert data in [kept.read_bytes() for kept in home.rglob("*") if kept.is_file()]
