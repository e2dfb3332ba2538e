"""Memory and frame time over a long evening of matches, with the window resized between them."""

import gc
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from gloobz.rules.game import Setup
from gloobz.screens.results import ResultsScreen
from tools.benchmarks.figure import FULL_HD, Figure, pin_to_one_core, report
from tools.benchmarks.frames import BUSIEST, frame_times
from tools.driver import Driver

EARLY, LATE = 10, 100
SIZES = ((1280, 720), (1680, 1050), (800, 600), FULL_HD, (1366, 768))
SHORT_TARGET = 4
FRAMES = 1500
REPEATS = 7


def _megabytes(field: str) -> float:
    """Linux alone tells these without a library."""
    if sys.platform != "linux":
        return float("nan")
    lines = Path("/proc/self/status").read_text(encoding="utf-8").splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(field)) / 1024


def _resize(game: Driver, size: tuple[int, int]) -> None:
    game.app.loop.window.native.size = size
    game.run(100)


def _play(game: Driver, number: int) -> None:
    _resize(game, SIZES[number % len(SIZES)])
    if number % 2:
        game.play("monsters", Setup(seats=("bot:normal",) * 4, seed=number))
    else:
        game.play("gloobz", Setup(seats=BUSIEST["gloobz"][1], seed=number, target=SHORT_TARGET))
    game.until(lambda: isinstance(game.scene, ResultsScreen), most_ms=3_600_000, stride=100)
    game.run(1000, 100)
    game.app.back_to_title()


def _checkpoint(game: Driver) -> tuple[float, float]:
    """The same frames each time, in a newly sized window. The best median leaves out the machine's moods."""
    medians = []
    for _repeat in range(REPEATS):
        _resize(game, SIZES[0])
        _resize(game, FULL_HD)
        medians.append(median(ms for ms, _racing in frame_times(game, "gloobz", FRAMES)))
    print(f"Median frames, ms: {', '.join(f'{ms:.2f}' for ms in medians)}", file=sys.stderr)
    gc.collect()
    return _megabytes("VmRSS"), min(medians)


def measure() -> Iterator[Figure]:
    pin_to_one_core()
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    game = Driver(FULL_HD)
    checkpoints = []
    for number in range(1, LATE + 1):
        _play(game, number)
        if number in (EARLY, LATE):
            checkpoints.append(_checkpoint(game))
    game.app.close()
    (early_memory, early_frame), (memory, frame) = checkpoints
    yield Figure("Peak memory at 1080p", _megabytes("VmHWM"), "MB", most=200)
    yield Figure(f"Memory after {LATE} matches", memory, "MB", early_memory, f"after {EARLY}", most=1.05)
    yield Figure(f"Frame time after {LATE} matches", frame, "ms", early_frame, f"after {EARLY}", most=1.05)


if __name__ == "__main__":
    report(measure)
