from pathlib import Path

import pytest

from gloobz.engine.widgets import clicked_hint
from gloobz.games import GAMES, find_game
from gloobz.grab.cards import Call
from gloobz.grab.events import Grabbed, Missed, Revealed
from gloobz.grab.match import Advance, BeginTurn, MakeCall, Press, TurnCard
from gloobz.rules.events import Pause, Reseat, Resume
from gloobz.rules.game import Setup
from gloobz.rules.recording import Recording
from gloobz.screens.replays.scene import ReplayScene
from gloobz.screens.title import TitleScreen
from gloobz.session.host import play_out

GLOOBZ = find_game("gloobz")
each_game = pytest.mark.parametrize("played", GAMES, ids=lambda played: played.name)


def bot_match(played=GLOOBZ, target=3):
    setup = Setup(seats=("bot:normal",) * 2, names=("Ada", "Kit"), seed=3, target=target if played.race else None)
    match = played.new_match(setup)
    play_out(played, match)
    return match


def race(*times, before=(), seats=("keys1", "keys2")):
    """One round, in which each seat reaches for the same right figurine at its time."""
    match = GLOOBZ.new_match(Setup(seats=seats))
    for action in (*before, BeginTurn(), MakeCall(0, Call.MORE), TurnCard()):
        match.apply(action)
    for seat, ms in enumerate(times):
        match.apply(Press(seat, match.race.wanted[0], ms))
    match.apply(Advance())
    return match.events


def watch(game, events, played=GLOOBZ, cut_at=None):
    scene = ReplayScene(game.app, Recording(Path("match.jsonl"), played, list(enumerate(events, 1)), cut_at))
    game.app.scenes.push(scene)
    return scene


def duration(game, scene):
    began = game.time
    game.until(lambda: scene.playback.ended, 900_000, stride=90)
    return game.time - began


def has_shown(scene, kind):
    return any(isinstance(event, kind) for event in scene.playback.match.events)


@each_game
def test_a_match_plays_to_its_end_and_names_the_winner(game, played, home):
    match = bot_match(played)
    scene = watch(game, match.events, played)
    game.press("up", "up")
    duration(game, scene)
    assert scene.playback.match.events == match.events
    assert scene.playback.progress == 1
    assert f"{match.start.names[match.winners[0]]} wins!" in game.texts()
    assert not game.app.shelf.recent()
    assert not game.app.records.standings(played.name)
    game.press("return")
    assert scene.playback.progress < 0.5
    game.press("escape")
    assert isinstance(game.scene, TitleScreen)


@each_game
@pytest.mark.parametrize(("cut_at", "ending"), [(None, "This match is unfinished"), (7, "The recording is cut off")])
def test_a_recording_that_stops_early_says_so(game, played, cut_at, ending):
    duration(game, watch(game, bot_match(played).events[:6], played, cut_at))
    assert ending in game.texts()


@each_game
def test_pause_holds_the_match_and_each_step_goes_a_little_further(game, played):
    events = bot_match(played).events
    scene = watch(game, events, played)
    game.press("return")
    held = scene.playback.time
    game.run(3000, 100)
    assert scene.playback.time == held
    counts = [len(scene.playback.match.events)]
    for _ in range(4):
        game.press("tab")
        counts.append(len(scene.playback.match.events))
        game.run(2000, 100)
        assert len(scene.playback.match.events) == counts[-1]
    assert counts == sorted(set(counts))


@each_game
def test_left_and_right_jump_by_round_and_play_goes_on_from_there(game, played):
    events = bot_match(played, 9).events
    scene = watch(game, events, played)
    playback = scene.playback
    game.press("return")
    game.press(*["right"] * (1 - playback.turn))
    assert "Round 2" in game.texts()
    game.press("left")
    assert playback.turn == 0
    game.press(*["right"] * (len(playback.turns) + 2))
    assert playback.ended
    game.press("left", "return")
    assert (playback.turn, playback.ended) == (len(playback.turns) - 1, False)
    duration(game, scene)
    assert playback.match.events == events


def test_speed_divides_the_time_taken(game):
    usual = duration(game, watch(game, race(600)))
    scene = watch(game, race(600))
    game.press("w")
    assert "Speed \N{MULTIPLICATION SIGN}2" in game.texts()
    assert duration(game, scene) == pytest.approx(usual / 2, abs=200)


def test_a_grab_comes_as_long_after_the_card_as_it_did(game):
    scene = watch(game, race(900))
    game.until(lambda: has_shown(scene, Revealed), stride=20)
    zero = game.time
    game.until(lambda: has_shown(scene, Grabbed), stride=20)
    assert game.time - zero == pytest.approx(900, abs=30)


def test_only_a_photo_finish_is_slowed_and_it_stays_slow_while_the_hands_land(game):
    clear = duration(game, watch(game, race(600, 900)))
    assert duration(game, watch(game, race(600, 630))) > clear + 1000
    scene = watch(game, race(600, 630))
    game.until(lambda: has_shown(scene, Missed))
    assert "Slow motion" in game.texts()


def test_recorded_pauses_take_no_time_and_a_bot_that_took_over_is_shown(game):
    plain = duration(game, watch(game, race(600)))
    scene = watch(game, race(600, before=(Pause(), Reseat(1, "bot:easy"), Resume()) * 20))
    assert duration(game, scene) == pytest.approx(plain, abs=100)
    assert not scene.playback.players[1].human


def test_no_pad_rumbles(game, monkeypatch):
    asked = []
    monkeypatch.setattr(game.app.input.pads, "rumble", lambda device, *_strength: asked.append(device))
    duration(game, watch(game, race(600, 900, seats=("pad", "pad"))))
    assert not any(device.startswith("pad:") for device in asked)


def test_every_control_can_be_clicked(game):
    scene = watch(game, bot_match(target=9).events)

    def click(label):
        canvas, prompt = game.app.loop.canvas, scene.playback.prompt
        hints = scene.hints(canvas)
        nav = next(hint.nav for hint in hints if hint.label.startswith(label))
        points = (prompt.at(share / 100, 0.5) for share in range(100))
        x, y = next(point for point in points if clicked_hint(canvas, hints, prompt, point) is nav)
        game.click((x + 20, y))

    click("Speed")
    click("Pause")
    click("Step")
    assert (scene.speed, scene.paused, len(scene.playback.match.events)) == (2, True, 2)
    click("Round")
    assert scene.playback.turn == 1
    click("Back")
    assert isinstance(game.scene, TitleScreen)
