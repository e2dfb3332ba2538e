"""From a press to the presented frame that shows its grab, and what an idle game costs."""

import random
import time
from collections.abc import Iterator
from unittest.mock import patch

import pygame

from gloobz.engine.canvas import Canvas
from gloobz.engine.input.events import Control
from gloobz.engine.loop import FRAME_MS, real_time
from gloobz.grab.cards import Figurine
from gloobz.grab.table.scene import GloobzTable
from gloobz.grab.view import Phase
from tools.benchmarks.busy_table import BusyTable
from tools.benchmarks.figure import Figure, percentile, pin_to_one_core, report

PRESSES = 420
IDLE_SECONDS = 4


def _delays(table: BusyTable) -> list[float]:
    drawn: set[Figurine] = set()
    shown: dict[Figurine, float] = {}
    delays: list[float] = []
    draw, presented = GloobzTable.draw, GloobzTable.presented

    def watched_draw(scene: GloobzTable, canvas: Canvas, now: float) -> None:
        drawn.clear()
        drawn.update(grab.figurine for grab in scene.board.view.grabs if scene.board.view.phase is Phase.RACING)
        draw(scene, canvas, now)

    def watched_presented(scene: GloobzTable, stamp: float) -> None:
        for figurine in drawn:
            shown.setdefault(figurine, stamp)
        presented(scene, stamp)

    def script() -> None:
        while len(delays) < PRESSES:
            table.await_card()
            for seat, control in enumerate(Control):
                time.sleep(random.uniform(0.03, 0.03 + 1 / 60))
                shown.pop(Figurine(control), None)
                pressed = real_time()
                table.presser(seat % 6, control, down=True)()
                time.sleep(0.05)
                table.presser(seat % 6, control, down=False)()
                delays.append(shown.get(Figurine(control), real_time()) - pressed)

    with patch.multiple(GloobzTable, draw=watched_draw, presented=watched_presented):
        table.run_beside(script)
    return delays


def _share_of_a_core(table: BusyTable) -> float:
    loop = table.app.loop
    for seconds in (1, IDLE_SECONDS):
        began, used = time.perf_counter(), time.process_time()
        while time.perf_counter() - began < seconds:
            loop.nap()
            loop.tick()
    return 100 * (time.process_time() - used) / (time.perf_counter() - began)


def measure() -> Iterator[Figure]:
    pin_to_one_core()
    table = BusyTable()
    slow = percentile(_delays(table), 0.99)
    yield Figure("Press to presented frame, 99th percentile", slow, "ms", FRAME_MS, "a frame at 60 Hz", most=1.25)
    table.table.pause()
    yield Figure("Processor while paused", _share_of_a_core(table), "% of a core", most=10)
    table.app.back_to_title()
    pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED))
    yield Figure("Processor while minimised", _share_of_a_core(table), "% of a core", most=10)
    table.app.close()


if __name__ == "__main__":
    report(measure)
