"""The window under a real window manager."""

import subprocess

import pytest

from tests.end_to_end.test_signals import wait_for_line, watched
from tests.programs import require

STATE = watched("after(Loop, 'frame', lambda loop, _: report((loop.canvas.surface.size, loop.window.fullscreen)))")


@pytest.fixture
def managed(desktop):
    require("openbox", "wmctrl")
    with subprocess.Popen(["openbox"], env=desktop.env, stderr=subprocess.DEVNULL) as manager:
        desktop.game = manager
        desktop.wait(lambda: desktop.run("wmctrl", "-m"))
        yield desktop
        manager.terminate()


def test_f11_keeps_in_step_with_the_desktops_own_fullscreen_switch(managed):
    def by_desktop():
        managed.run("wmctrl", "-r", "Gloobz", "-b", "toggle,fullscreen")

    def by_key():
        managed.press("f11")

    windowed, full = r"\(1088, 612\), False", r"\(1280, 720\), True"
    managed.launch(program=STATE, sized=False)
    wait_for_line(managed, windowed)
    for enter, leave in ((by_desktop, by_key), (by_key, by_desktop), (by_key, by_key)):
        enter()
        wait_for_line(managed, full)
        leave()
        wait_for_line(managed, windowed)
