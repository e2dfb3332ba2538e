"""A real `gloobz play` process is stopped without warning, and its match must still be there."""

import os
import random
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from gloobz.cli.main import main
from gloobz.ui.pause import PauseScreen
from tests.end_to_end.desktop import ROOT, read_events
from tools.driver import Driver

# The game's own command, on a quicker clock, which reports each round as soon as it is on the screen.
QUICK_GAME = """
import sys, time
from gloobz.cli import launch
from gloobz.cli.main import main
from gloobz.engine import loop
from gloobz.engine.input import reader
from gloobz.ui.table import Table

reader.JUMP_MS = float("inf")
open_app, presented, reported = launch.open_app, Table.presented, [0]
launch.open_app = lambda *args: open_app(*args, clock=lambda: loop.real_time() * 12)

def report(table, stamp):
    presented(table, stamp)
    turns = sum(event.__struct_config__.tag == "turn" for event in table.host.match.events)
    if turns > reported[-1]:
        reported.append(turns)
        print(turns, flush=True)

Table.presented = report
sys.exit(main(sys.argv[1:]))
"""


@contextmanager
def playing(name, seed):
    arguments = ["play", name, "--seats", "bot:normal,bot:normal", "--seed", str(seed), "--size", "640x360"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    environment = {**os.environ, "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    command = [sys.executable, "-c", QUICK_GAME, *arguments]
    with subprocess.Popen(command, cwd=ROOT, env=environment, **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def wait_for_turn(process, wanted):
    for line in process.stdout:
        if int(line) >= wanted:
            return int(line)
    raise AssertionError(process.stderr.read())


def turns_on_restart(home):
    """Launch again and choose Continue."""
    (path,) = home.rglob("*.jsonl")
    assert main(["replay", str(path), "--check"]) == 0
    kept = len(read_events(path))
    game = Driver()
    try:
        assert "Continue" in game.texts()
        game.press("return")
        assert isinstance(game.scene, PauseScreen)
        events = game.app.scenes.scenes[1].host.match.events
    finally:
        game.app.close()
    assert len(events) >= kept
    assert main(["replay", str(path), "--check"]) == 0
    return sum(event.__struct_config__.tag == "turn" for event in events)


@pytest.mark.parametrize(("name", "seed"), [("gloobz", 1), ("gloobz", 2), ("gloobz", 3), ("monsters", 4)])
def test_a_killed_game_keeps_every_finished_round(home, name, seed):
    chance = random.Random(seed)
    with playing(name, seed) as process:
        begun = wait_for_turn(process, chance.randint(2, 3))
        time.sleep(chance.uniform(0.05, 0.6))
        process.kill()
        process.wait()
    assert turns_on_restart(home) >= begun


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals to send")
@pytest.mark.parametrize(("name", "stop"), [("gloobz", signal.SIGTERM), ("monsters", signal.SIGINT)])
def test_a_signal_ends_the_game_cleanly_with_nothing_lost(home, name, stop):
    with playing(name, 4) as process:
        begun = wait_for_turn(process, 2)
        process.send_signal(stop)
        assert process.wait(30) == 0
        assert process.stderr.read() == ""
    assert turns_on_restart(home) >= begun
