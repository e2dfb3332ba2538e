"""A real X server, the game as a real process, and real key presses."""

import json
import os
import shlex
import subprocess
import sys
import time
from pathlib import Path

ROOT = Path(__file__).parents[2]
# Another command may stand for the game, such as a standalone build.
GAME = shlex.split(os.environ.get("GLOOBZ_TEST_PROGRAM", "")) or (sys.executable, "-m", "gloobz")

# X keycodes are positions, as the game's keys are.
KEYCODES = {
    **dict(zip("qwertyuiop", range(24, 34), strict=True)),
    **dict(zip([*"asdfghjkl", "semicolon"], range(38, 48), strict=True)),
    "escape": 9,
    "backspace": 22,
    "tab": 23,
    "return": 36,
    "space": 65,
    "f3": 69,
    "f9": 75,
    "f11": 95,
    "up": 111,
    "left": 113,
    "right": 114,
    "down": 116,
}


class Desktop:
    def __init__(self, size="1280x720"):
        self.size = size
        command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", f"{size}x24"]
        self._server = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        self.env = {**os.environ, "DISPLAY": f":{self._server.stdout.readline().strip()}"}
        self.env.update(SDL_VIDEODRIVER="x11", SDL_AUDIODRIVER="dummy")
        self.game = None

    def launch(self, *arguments, program=GAME, sized=True):
        command = [*program, *map(str, arguments), *(("--size", self.size) if sized else ())]
        pipe = subprocess.PIPE
        self.game = subprocess.Popen(command, env=self.env, cwd=ROOT, stdout=pipe, stderr=pipe, text=True)
        self.wait(lambda: self.run("xdotool", "search", "--onlyvisible", "--class", "gloobz"))

    def run(self, *command):
        return subprocess.run(command, env=self.env, capture_output=True, text=True, check=False).stdout

    def press(self, *keys):
        self.run("xdotool", "key", *(f"{KEYCODES[key]:02}" for key in keys))

    def wait(self, happened, seconds=60):
        deadline = time.monotonic() + seconds
        while not (result := happened()):
            assert self.game.poll() is None, self.game.stderr.read()
            assert time.monotonic() < deadline, "the game never got there"
            time.sleep(0.02)
        return result

    def follow(self, recording):
        """Each event of a live recording, up to its end. A busy machine may pause it, so resume."""
        seen = 0
        while True:
            event = self.wait(lambda seen=seen: read_events(recording)[seen:])[0]
            seen += 1
            if event["event"] == "pause":
                self._resume(recording, seen)
            yield event
            if event["event"] == "end":
                return

    def _resume(self, recording, seen):
        """The pause menu ignores presses at first, in case they are late grabs."""
        for _try in range(10):
            time.sleep(1)
            if {"resume", "end"} & {event["event"] for event in read_events(recording)[seen:]}:
                return
            self.press("return")

    def close(self):
        for process in (self.game, self._server):
            if process:
                process.terminate()
                process.communicate(timeout=30)


def read_events(recording):
    lines = recording.read_bytes().split(b"\n")[:-1] if recording.exists() else []
    return [json.loads(line) for line in lines]
