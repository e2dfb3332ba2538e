"""What a computer does to a real game in a real window: stops it, hangs up, resizes it, refuses its files."""

import ctypes
import ctypes.util
import os
import re
import signal
import sys
import time

import pytest

from gloobz.api import check_recording
from gloobz.cli.main import main
from gloobz.engine.input.reader import JUMP_MS
from gloobz.storage.home import CANT_WRITE, Home
from gloobz.storage.recordings import Shelf
from tests.end_to_end.desktop import read_events

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="needs X11 and its signals")

RACE = ("play", "gloobz", "--seats", "keys1,bot:easy", "--variant", "more", "--seed", 3)
# The game's own command, with a test's code run first. That may `report` a line `after` any method.
WATCHED_GAME = """
import sys
from gloobz.cli.main import main
from gloobz.engine.loop import Loop
from gloobz.engine.overlay import Overlay
from gloobz.grab.table.scene import GloobzTable

def after(owner, name, tell):
    method = getattr(owner, name)
    setattr(owner, name, lambda *args, **more: (method(*args, **more), tell(*args))[0])

seen = []
def report(line):
    if line not in seen[-1:]:
        seen.append(line)
        print(line, file=sys.stderr, flush=True)

{preparation}
sys.exit(main(sys.argv[1:]))
"""


def watched(preparation):
    return sys.executable, "-c", WATCHED_GAME.format(preparation=preparation)


def wait_for_line(desktop, wanted):
    for line in desktop.game.stderr:
        if re.search(wanted, line):
            return
    raise AssertionError(f"the game ended without printing {wanted!r}")


def window_of(desktop):
    return desktop.run("xdotool", "search", "--onlyvisible", "--class", "gloobz").split()[0]


def click_close_button(desktop):
    """Send what a window manager would."""
    x11 = ctypes.CDLL(ctypes.util.find_library("X11"))
    x11.XOpenDisplay.restype, x11.XInternAtom.restype = ctypes.c_void_p, ctypes.c_long
    display = ctypes.c_void_p(x11.XOpenDisplay(desktop.env["DISPLAY"].encode()))
    protocols, delete = (x11.XInternAtom(display, name, 0) for name in (b"WM_PROTOCOLS", b"WM_DELETE_WINDOW"))
    window, client_message, bits = int(window_of(desktop)), 33, 32
    event = (ctypes.c_long * 24)(client_message, 0, 1, 0, window, protocols, bits, delete)
    x11.XSendEvent(display, ctypes.c_ulong(window), 0, ctypes.c_long(0), event)
    x11.XCloseDisplay(display)


def play_until(desktop, recording, name):
    return next(event for event in desktop.follow(recording) if event["event"] == name)


def test_a_process_stopped_in_a_race_pauses_and_gives_the_bot_nothing(desktop, home, tmp_path):
    home.mkdir()
    # Slow timers leave the test time to get in before the bot.
    (home / "settings.toml").write_text("format = 1\nslowness = 200\n", encoding="utf-8")
    desktop.launch(*RACE, "--record", recording := tmp_path / "match.jsonl")
    for event in desktop.follow(recording):
        if event["event"] == "reveal":
            desktop.game.send_signal(signal.SIGSTOP)
            os.waitpid(desktop.game.pid, os.WUNTRACED)
            before = read_events(recording)
            if before[-1] == event:
                break
            desktop.game.send_signal(signal.SIGCONT)
    time.sleep(10 * JUMP_MS / 1000)
    desktop.game.send_signal(signal.SIGCONT)
    desktop.wait(lambda: len(read_events(recording)) >= len(before) + 2)
    assert read_events(recording)[len(before) :] == [{"event": "pause"}, {"event": "redeal"}]


@pytest.mark.parametrize("stop", [click_close_button, lambda desktop: desktop.game.send_signal(signal.SIGHUP)])
def test_closing_the_window_or_its_terminal_saves_the_match_even_with_no_audio_device(desktop, tmp_path, stop):
    # ALSA is real, but is pointed at a card that isn't there.
    desktop.env.update(SDL_AUDIODRIVER="alsa", AUDIODEV="hw:99")
    desktop.launch(*RACE, "--record", recording := tmp_path / "match.jsonl")
    play_until(desktop, recording, "reveal")
    stop(desktop)
    assert (desktop.game.wait(30), desktop.game.stderr.read()) == (0, "")
    saved = Shelf(Home()).unfinished()[0].path
    assert read_events(saved) == read_events(recording)
    assert check_recording(saved) == [()]


def test_the_game_is_drawn_at_whatever_size_its_window_is_given(desktop):
    sizes = "after(Loop, 'frame', lambda loop, _: report((loop.canvas.surface.size, loop.window.fullscreen)))"
    desktop.launch(*RACE, program=watched(sizes))
    wait_for_line(desktop, "1280, 720")
    for width, height in ((20, 10), (300, 700), (640, 360)):
        desktop.run("xdotool", "windowsize", window_of(desktop), str(width), str(height))
        wait_for_line(desktop, rf"\({width}, {height}\)")
    desktop.run("xdotool", "mousemove", "50", "50")
    for fullscreen in ("True", "False"):
        desktop.press("f11")
        wait_for_line(desktop, fullscreen)


def test_play_goes_on_when_no_file_can_grow(desktop):
    full = """
import resource
resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
after(Overlay, 'tell', lambda _, text, *rest: report(text))
"""
    desktop.launch(*RACE, program=watched(full))
    wait_for_line(desktop, "can't be recorded")
    desktop.press("f9")
    wait_for_line(desktop, CANT_WRITE)
    desktop.game.terminate()
    assert desktop.game.wait(30) == 0


def test_an_unexpected_error_saves_the_match_and_says_where_its_log_is(desktop, home):
    fault = "after(GloobzTable, 'presented', lambda table, _: table.board.view.card and 1 / 0)"
    desktop.launch(*RACE, program=watched(fault))
    assert desktop.game.wait(60) == 1
    (log,) = home.glob("logs/*")
    (message,) = desktop.game.stderr.read().splitlines()
    assert message.endswith(str(log))
    assert "ZeroDivisionError" in log.read_text(encoding="utf-8")
    assert read_events(Shelf(Home()).unfinished()[0].path)[-1]["event"] == "reveal"


def test_an_error_while_the_window_opens_is_logged_too(home, monkeypatch, capsys):
    monkeypatch.setattr("gloobz.engine.window.start_video", lambda: 1 / 0)
    assert main([]) == 1
    (log,) = home.glob("logs/*")
    assert str(log) in capsys.readouterr().err
