import os
import re
import subprocess
import sys
import time

import pygame
import pytest

from gloobz.cli.main import main
from gloobz.engine import sdl, trial
from gloobz.engine.meter import Frame
from gloobz.engine.presenting import Direct
from tools.virtual_pads import VirtualPad


def test_it_works_with_no_display_and_no_audio(home):
    env = {**os.environ, "SDL_VIDEODRIVER": "missing", "SDL_AUDIODRIVER": "missing"}
    done = subprocess.run([sys.executable, "-m", "gloobz", "doctor"], env=env, capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (0, "")
    for line in ("Display: none found", "Audio: none found", "Pads: ", f"{home} (not there yet)"):
        assert line in done.stdout
    assert not home.exists()


def test_it_lists_known_and_unknown_pads(capsys):
    pygame.joystick.init()
    VirtualPad("playstation")
    VirtualPad("unknown")
    assert main(["doctor"]) == 0
    out = capsys.readouterr().out
    for part in ("Display: dummy", "Audio: dummy", "Virtual PlayStation pad (", "playstation layout"):
        assert part in out
    assert "Virtual arcade stick (" in out
    assert "): unknown; press one of its buttons" in out
    assert "Problems: none" in out


@pytest.mark.parametrize(
    ("settings", "said"),
    [('[keys.keys1]\nmega = "u"', "'u' is bound twice"), ("muted = = 1", "settings.toml: line 1")],
)
def test_it_names_problems_and_touches_nothing(home, capsys, settings, said):
    home.mkdir()
    files = {"settings.toml": settings, "gamecontrollerdb.txt": "# mine\nnonsense"}
    for name, text in files.items():
        (home / name).write_text(text)
    assert main(["doctor"]) == 0
    out = capsys.readouterr().out
    assert said in out
    assert "gamecontrollerdb.txt: line 2: 'nonsense' is not a GUID" in out
    assert {path.name: path.read_text() for path in home.iterdir()} == files


def test_it_says_when_the_sdl_library_is_out_of_reach(monkeypatch, capsys):
    monkeypatch.setattr(sdl, "library", lambda: None)
    assert main(["doctor"]) == 0
    out = capsys.readouterr().out
    assert "not reachable" in out
    assert "keys2: U I O J K L ;" in out


def test_it_measures_the_real_loop_when_asked(home, monkeypatch, capsys):
    monkeypatch.setattr(trial, "WARM_UP_FRAMES", 2)
    monkeypatch.setattr(trial, "FRAMES", 5)
    monkeypatch.setattr(Direct, "present", lambda presenter, breathe: time.sleep(0.02))
    assert main(["doctor", "--measure"]) == 0
    out = capsys.readouterr().out
    assert "Timing: 5 frames at " in out
    for figure in (r"present a frame: (\S+) ms", r"gap in a frame: (\S+) ms", r"more than (\S+) ms apart"):
        assert float(re.search(figure, out)[1]) >= 19
    assert not home.exists()


def test_the_closest_race_is_the_gap_that_few_frames_exceed_and_a_trial_cut_short_gives_none():
    frames = [Frame(0, 0, gap, 0.5) for gap in [1] * 200 + [3] * 35 + [50] * 5]
    assert "more than 3.0 ms apart" in trial.findings(frames, (640, 360))[3]
    assert "not measured" in trial.findings(frames[:100], (640, 360))[0]
