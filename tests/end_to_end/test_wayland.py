"""The game under a real Wayland compositor, which has no screen and no keyboard."""

import subprocess
import tempfile
from pathlib import Path

import pygame
import pytest

from gloobz.api import check_recording
from tests.end_to_end.desktop import ROOT, read_events
from tests.end_to_end.test_signals import watched
from tests.programs import require


@pytest.fixture
def weston(desktop):
    require("weston", "weston-screenshooter")
    # A socket's path must be short.
    with tempfile.TemporaryDirectory() as folder:
        del desktop.env["DISPLAY"]
        desktop.env.update(XDG_RUNTIME_DIR=folder, WAYLAND_DISPLAY="trial", SDL_VIDEODRIVER="wayland")
        options = "--backend=headless-backend.so --use-pixman --socket=trial --debug --width=480 --height=270"
        with subprocess.Popen(["weston", *options.split()], env=desktop.env, stderr=subprocess.DEVNULL) as compositor:
            desktop.game = compositor
            desktop.wait(Path(folder, "trial").exists)
            yield desktop
            desktop.game.terminate()
            compositor.terminate()


def test_a_match_plays_in_a_window_that_nothing_shows_through(weston, tmp_path):
    recording = tmp_path / "match.jsonl"
    match = "play gloobz --seats bot:hard,bot:hard --seed 7 --target 1 --fullscreen --record"
    # On a busy machine a stall would pause the match, and there is no key to go on with.
    program = watched("from gloobz.engine.input import reader; reader.JUMP_MS = 1e9")
    weston.game = subprocess.Popen([*program, *match.split(), recording], env=weston.env, cwd=ROOT)
    weston.wait(lambda: any(event["event"] == "reveal" for event in read_events(recording)))
    subprocess.run(["weston-screenshooter"], env=weston.env, cwd=tmp_path, timeout=60, check=True)
    pixels = pygame.image.tobytes(pygame.image.load(next(tmp_path.glob("*.png"))), "RGBA")
    assert set(pixels[3::4]) == {255}
    assert len(set(zip(pixels[::4], pixels[2::4], strict=True))) > 1000
    weston.wait(lambda: read_events(recording)[-1]["event"] == "end")
    assert len(check_recording(recording)[0]) >= 1
