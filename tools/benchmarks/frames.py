"""What a frame costs on the busiest tables: two updates and a drawing, short of handing it to the display."""

import gc
import os
import time
from collections.abc import Iterator
from statistics import median

from gloobz.engine.loop import FRAME_MS
from gloobz.rules.game import Setup
from gloobz.ui.table import Table
from tools.benchmarks.figure import FOUR_K, FULL_HD, Figure, percentile, pin_to_one_core, report
from tools.driver import Driver

FRAMES = 4000
BUSIEST = {
    "gloobz": ("six-seat Gloobz", ("bot:hard", "bot:hard", "bot:random") * 2),
    "monsters": ("four-seat Pop Monsters", ("bot:hard",) * 4),
}


def blit_ms(game: Driver) -> float:
    """One opaque blit of the whole screen."""
    screen = game.app.loop.canvas.surface
    source, times = screen.copy(), []
    for _repeat in range(100):
        began = time.perf_counter()
        screen.blit(source, (0, 0))
        times.append((time.perf_counter() - began) * 1000)
    return median(times)


def frame_times(game: Driver, name: str, count: int) -> list[tuple[float, bool]]:
    """Each frame's milliseconds, and whether it fell between a call and its round's close."""
    frames: list[tuple[float, bool]] = []
    seed = 0
    while len(frames) < count:
        table = game.scene
        if not isinstance(table, Table):
            seed += 1
            game.play(name, Setup(seats=BUSIEST[name][1], seed=seed))
            game.run(FRAME_MS)
            continue
        racing = table.racing
        game.time += FRAME_MS + 1e-6
        began = time.perf_counter()
        game.app.loop.tick()
        took = (time.perf_counter() - began) * 1000
        frames.append((took, table.racing and racing))
        game.spare(FRAME_MS)
    game.app.back_to_title()
    return frames


def measure() -> Iterator[Figure]:
    pin_to_one_core()
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    for label, size in (("1080p", FULL_HD), ("4K", FOUR_K)):
        for name, (title, _seats) in BUSIEST.items():
            game = Driver(size)
            before = blit_ms(game)
            frames = frame_times(game, name, FRAMES)
            blit = (before + blit_ms(game)) / 2
            game.app.close()
            gc.collect()
            times = [ms for ms, _racing in frames]
            yield Figure(f"Median frame, {title}, {label}", median(times), "ms", blit, "one blit", most=6)
            slow = percentile(times, 0.99)
            yield Figure(f"99th percentile frame, {title}, {label}", slow, "ms", blit, "one blit", most=12)
            if racing := [ms for ms, racing in frames if racing]:
                yield Figure(f"Worst frame from call to close, {label}", max(racing), "ms", blit, "one blit", most=20)


if __name__ == "__main__":
    report(measure)
