"""Lost time is never played out: it gives a bot no race, and takes nothing off a solo clock."""

import time

import pytest

from gloobz.engine.input.events import Control
from gloobz.grab.table.solo.options import SoloOptions
from gloobz.grab.table.solo.scene import SoloScene
from gloobz.grab.view import Phase
from gloobz.rules.game import Setup
from gloobz.ui.ending import EndScreen
from gloobz.ui.pause import PauseScreen

HOUR_MS = 3_600_000


def race(game):
    game.play("gloobz", Setup(seats=("keys1", "bot:hard"), seed=1, variants=("more",)))
    match = game.scene.host.match
    game.until(lambda: match.phase is Phase.RACING)
    return match


def since_the_reveal(match):
    tags = [event.__struct_config__.tag for event in match.events]
    return tags[tags.index("reveal") + 1 :]


@pytest.mark.parametrize("ms", [400, 8 * HOUR_MS])
def test_a_stall_in_a_race_pauses_before_the_bot_can_grab(game, ms):
    match = race(game)
    game.run(ms, ms)
    assert isinstance(game.scene, PauseScreen)
    assert since_the_reveal(match) == ["pause", "redeal"]


@pytest.mark.parametrize("ms", [HOUR_MS, -HOUR_MS])
def test_a_changed_wall_clock_pauses_a_race(game, monkeypatch, ms):
    match, wall_clock = race(game), time.time
    monkeypatch.setattr(time, "time", lambda: wall_clock() + ms / 1000)
    game.run(10)
    assert since_the_reveal(match) == ["pause", "redeal"]


@pytest.mark.parametrize(("ms", "resuming"), [(1000, False), (HOUR_MS, False), (HOUR_MS, True)])
def test_a_stall_between_cards_takes_nothing_off_time_attack(game, ms, resuming):
    game.app.scenes.push(table := SoloScene(game.app, SoloOptions()))
    game.until(lambda: table.match.outcomes, stride=300)
    if resuming:
        game.press("escape")
        game.app.scenes.pop()
    left = table.match.run_left
    game.run(ms, ms)
    assert table.match.run_left == left


@pytest.mark.parametrize("ms", [400, HOUR_MS])
def test_a_stall_that_settles_the_winning_race_shows_its_check_and_goes_on_unasked(game, ms):
    game.play("gloobz", Setup(seats=("keys1", "bot:easy"), seed=1, variants=("more",), target=1))
    table = game.scene
    match = table.host.match
    game.until(lambda: match.phase is Phase.RACING)
    game.run(200)
    game.press("qweasdf"[list(Control).index(Control(next(iter(match.race.wanted))))])
    assert not match.over
    game.run(ms, ms)
    game.run(100)
    assert match.over and game.scene is table
    game.until(lambda: isinstance(game.scene, EndScreen), stride=300)
