"""Frames on the busiest screens.

First whole frames in real time, from one presented frame to the next, beside a bare loop. Then what a frame's updates
and drawing cost, on a clock of our own.
"""

import gc
import os
import time
from collections.abc import Callable, Iterator
from itertools import cycle, pairwise
from statistics import median
from unittest.mock import patch

import pygame

from gloobz.cli.launch import open_app
from gloobz.engine.input.keyboard import SCANCODES
from gloobz.engine.loop import FRAME_MS, NAP_SECONDS, real_time
from gloobz.engine.presenting import opaque
from gloobz.games import find_game
from gloobz.rules.game import Setup
from gloobz.rules.seats import KEY_SETS
from gloobz.ui.app import App
from gloobz.ui.matches import begin, seat_anew
from gloobz.ui.table import Table
from tools.benchmarks.figure import FOUR_K, FULL_HD, Figure, percentile, pin_to_one_core, report
from tools.driver import Driver

FRAMES = 4000
ALPHA_FRAMES = 1000
LIVE_SECONDS = 20
LATE_MS = 1.5 * FRAME_MS
# How many more frames in 1,000 may be late than in the bare loop.
LATE_ALLOWED = 2
LOBBY = (*KEY_SETS, "bot:normal", "bot:hard")
STIR_SECONDS = 0.25
BUSIEST = {
    "gloobz": ("six-seat Gloobz", ("bot:hard", "bot:hard", "bot:random") * 2),
    "monsters": ("four-seat Pop Monsters", ("bot:hard",) * 4),
}


def snapshot(screen: pygame.Surface) -> pygame.Surface:
    """A surface never drawn on would not do: it is one page of zeros, and copies faster than any picture."""
    picture = opaque(screen.get_size())
    picture.blit(screen, (0, 0))
    return picture


def blit_ms(game: Driver) -> float:
    """One opaque blit of the whole screen."""
    screen = game.app.loop.canvas.surface
    source, times = snapshot(screen), []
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


def bare_gaps(app: App) -> list[float]:
    """The milliseconds between the frames of a loop that only polls, copies one picture and presents it."""
    presenter, stamps = app.loop.window.presenter, [real_time()]
    picture, due = snapshot(presenter.surface()), stamps[0]
    while due < stamps[0] + 1000 * LIVE_SECONDS:
        due = max(due + FRAME_MS, real_time())
        while real_time() < due:
            pygame.event.get()
            time.sleep(NAP_SECONDS["awake"])
        presenter.surface().blit(picture, (0, 0))
        presenter.present(lambda: None)
        stamps.append(real_time())
    return [later - earlier for earlier, later in pairwise(stamps)]


def live_gaps(app: App, keys: str = "") -> list[float]:
    """The same for the game's own loop, from the top scene's first frame on. The keys are tapped in turn."""
    loop, present, stamps = app.loop, app.loop.window.presenter.present, []

    def timed(breathe: Callable[[], None]) -> None:
        present(breathe)
        stamps.append(real_time())

    taps, began = cycle(keys), time.perf_counter()
    stirred = began
    with patch.object(loop.window.presenter, "present", timed):
        while (now := time.perf_counter()) < began + LIVE_SECONDS:
            if keys and now > stirred + STIR_SECONDS:
                stirred, scancode = now, SCANCODES[next(taps)]
                for kind in (pygame.KEYDOWN, pygame.KEYUP):
                    pygame.event.post(pygame.Event(kind, scancode=scancode, key=0, mod=0))
            loop.tick()
            loop.nap()
            # The verdict must hold with all the decoration on.
            loop.meter.struggling = False
    app.back_to_title()
    return [later - earlier for earlier, later in pairwise(stamps)]


def late_in_1000(gaps: list[float]) -> float:
    return 1000 * sum(gap > LATE_MS for gap in gaps) / len(gaps)


def whole_frames() -> Iterator[Figure]:
    app = open_app(FULL_HD)
    app.loop.tick()
    bare = bare_gaps(app)
    yield Figure(f"Late frames in 1,000, a bare loop ({len(bare)} frames)", late_in_1000(bare), "")
    yield Figure("Worst gap, a bare loop", max(bare), "ms")
    runs = {}
    for name, (title, seats) in BUSIEST.items():
        game = find_game(name)
        seat_anew(app, game.prepare(Setup(seats=seats)))
        app.party.next_seed = 1
        begin(app, game)
        runs[title] = live_gaps(app)
    game = find_game("gloobz")
    seat_anew(app, game.prepare(Setup(seats=LOBBY)))
    app.back_to_title(then=app.routes.lobby(game))
    runs["a six-seat lobby"] = live_gaps(app, "ajdl")
    app.close()
    for title, gaps in runs.items():
        name = f"Late frames in 1,000, {title} ({len(gaps)} frames)"
        yield Figure(name, late_in_1000(gaps), "", most=late_in_1000(bare) + LATE_ALLOWED)
        yield Figure(f"Worst gap, {title}", max(gaps), "ms", most=max(2 * FRAME_MS, *bare))


def costs(label: str, size: tuple[int, int], name: str, *, alpha: bool = False) -> Iterator[Figure]:
    """With `alpha`, the window's surface has an alpha channel, as on macOS."""
    game, title = Driver(size), BUSIEST[name][0]
    presenter = game.app.loop.window.presenter
    surface = pygame.Surface(size, pygame.SRCALPHA) if alpha else presenter.surface()
    before = blit_ms(game)
    with patch.object(presenter, "surface", lambda: surface):
        frames = frame_times(game, name, ALPHA_FRAMES if alpha else FRAMES)
    game.run(FRAME_MS)
    blit = (before + blit_ms(game)) / 2
    game.app.close()
    gc.collect()
    times = [ms for ms, _racing in frames]
    yield Figure(f"Median frame, {title}, {label}", median(times), "ms", blit, "one blit", most=6 if alpha else 4)
    if alpha:
        return
    yield Figure(f"99th percentile frame, {title}, {label}", percentile(times, 0.99), "ms", blit, "one blit", most=12)
    if racing := [ms for ms, racing in frames if racing]:
        yield Figure(f"Worst frame from call to close, {label}", max(racing), "ms", blit, "one blit", most=20)


def measure() -> Iterator[Figure]:
    yield from whole_frames()
    pin_to_one_core()
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    for name in BUSIEST:
        yield from costs("1080p", FULL_HD, name)
        yield from costs("1080p with alpha", FULL_HD, name, alpha=True)
        yield from costs("4K", FOUR_K, name)


if __name__ == "__main__":
    report(measure)
