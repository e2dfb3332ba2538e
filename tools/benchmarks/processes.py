"""Whole processes: the launch, and `simulate`."""

import json
import os
import subprocess
import sys
import time
from collections.abc import Iterator
from statistics import median

from tools.benchmarks.figure import Figure, pin_to_one_core, report

LAUNCHES = 15
BARE_WINDOW = """
import os, pygame
pygame.display.init()
window = pygame.Window("bare", (1280, 720))
window.get_surface().fill((0, 0, 0))
window.flip()
os._exit(0)
"""
TITLE = """
import os
from gloobz.cli.main import main
from gloobz.screens.title import TitleScreen
TitleScreen.presented = lambda scene, stamp: os._exit(0)
main([])
"""
SIMULATE = ("-m", "gloobz", "simulate", "gloobz", "--seed", "1", "--json", "--seats")


def _run(*arguments: str) -> tuple[float, float, bytes]:
    """Seconds, peak megabytes where the system tells, and output."""
    began = time.perf_counter()
    # An installed game has its bytecode, and the bare window presents in the same way as the game.
    env = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""}
    if sys.platform == "linux":
        env["SDL_FRAMEBUFFER_ACCELERATION"] = "0"
    with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.PIPE, env=env) as process:
        assert process.stdout
        output, peak = process.stdout.read(), float("nan")
        if sys.platform == "linux":
            _pid, process.returncode, usage = os.wait4(process.pid, 0)
            peak = usage.ru_maxrss / 1024
    if process.returncode:
        raise RuntimeError(f"failed: {arguments}")
    return time.perf_counter() - began, peak, output


def measure() -> Iterator[Figure]:
    two = (*SIMULATE, "bot:normal,bot:normal", "--games")
    together = _run(*two, "10000", "--jobs")
    pin_to_one_core()
    launches = [(_run("-c", TITLE)[0], _run("-c", BARE_WINDOW)[0]) for _launch in range(LAUNCHES)]
    title, bare = (1000 * median(times) for times in zip(*launches, strict=True))
    yield Figure("Launch to an interactive title", title, "ms", bare, "a bare window", most=3)

    few, many = _run(*two, "1000"), _run(*two, "10000")
    six = _run(*SIMULATE, ",".join(["bot:normal"] * 6), "--games", "1000")
    yield Figure("Simulated Gloobz, two seats", 10_000 / many[0], "matches/s", least=100)
    yield Figure("Simulated Gloobz, six seats", 1000 / six[0], "matches/s", least=100)
    yield Figure("Time of 10,000 simulated matches", many[0], "s", few[0], "1,000 matches", most=11)
    yield Figure("Memory of 10,000 simulated matches", many[1], "MB", few[1], "1,000 matches", most=1.05)
    if json.loads(together[2]) != json.loads(many[2]):
        raise RuntimeError("--jobs changed the result")
    yield Figure(f"The same result with --jobs, on {os.cpu_count()} cores", together[0], "s", many[0], "one core")


if __name__ == "__main__":
    report(measure)
