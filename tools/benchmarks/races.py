"""Who gets a figurine when two real SDL devices go for it a known time apart."""

import os
import random
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

import pygame

from gloobz.engine.canvas import Canvas
from gloobz.engine.input.events import Control
from gloobz.grab.cards import Figurine
from gloobz.grab.events import Grabbed
from tools.benchmarks.busy_table import KEYBOARD_SEAT, BusyTable
from tools.benchmarks.figure import Figure, report

RACES = 400
# A fair coin needs this many tosses to stay within 5 points of a half.
DEAD_HEATS = 1000
BUSY_GAP, BUSY_TARGET = 4, 95
TARGETS = {1: 99, 2: 95, 4: 99, 8: None}
# The thread can be late. A race counts only if its measured gap is this close to the one wanted.
TOLERANCE_MS = 0.25
HOLD_SECONDS = 0.022
PAIRS = {
    "the lower seat, plugged in first": (0, 1),
    "the lower seat, plugged in later": (2, 3),
    "a pad against the keyboard": (4, KEYBOARD_SEAT),
}

# Gives the controls to race for in turn, each with a way to ask who won it.
Referee = Callable[[], Iterator[tuple[Control, Callable[[], int | None]]]]


def _race(table: BusyTable, seats: tuple[int, int], control: Control, gap_ms: float) -> bool:
    """Press for both seats, at a random point in the frame. False if the gap came out wrong."""
    first, second = (table.presser(seat, control, down=True) for seat in seats)
    time.sleep(random.uniform(0.018, 0.018 + 1 / 60))
    first()
    began = time.perf_counter()
    if gap_ms:
        time.sleep((gap_ms - 0.1) / 1000)
    second()
    achieved = (time.perf_counter() - began) * 1000
    time.sleep(HOLD_SECONDS)
    for seat in seats:
        table.presser(seat, control, down=False)()
    return abs(achieved - gap_ms) <= TOLERANCE_MS


def _tally(table: BusyTable, referee: Referee, gap_ms: float, pair: tuple[int, int] | None, out: Counter[str]) -> None:
    """With a `pair`, count its first seat's wins. Without, any two pads race and the earlier should win."""
    for control, winner in referee():
        one, other = random.sample(pair or range(KEYBOARD_SEAT), 2)
        on_time = _race(table, (one, other), control, gap_ms)
        if (won := winner()) is not None and on_time:
            out["races"] += 1
            out["wins"] += won == (pair[0] if pair else one)
        else:
            out["left out"] += 1
        if control is Control.MEGA and out["races"] >= (DEAD_HEATS if pair else RACES):
            return


def _game_referee(table: BusyTable) -> Iterator[tuple[Control, Callable[[], int | None]]]:
    def winner(grabs: dict[Figurine, Grabbed], control: Control) -> int | None:
        time.sleep(0.006)
        grab = grabs.get(Figurine(control))
        return grab.seat if grab else None

    while True:
        grabs = table.await_card().race.grabs
        for control in Control:
            yield control, partial(winner, grabs, control)


class PlainLoop:
    """The usual pygame loop around the same drawing: read the events, draw, flip, `Clock.tick(60)`."""

    def __init__(self, table: BusyTable) -> None:
        self._table = table
        self._clock = pygame.Clock()
        self._canvas = Canvas(table.app.loop.window.native.get_surface(), lambda: None)
        self._seats = {table.device(seat): seat for seat in range(KEYBOARD_SEAT)}
        self._order: list[int] = []

    def turn(self) -> None:
        for event in pygame.event.get():
            if event.type == pygame.CONTROLLERBUTTONDOWN:
                self._order.append(self._seats[f"pad:{event.instance_id}"])
            elif event.type == pygame.KEYDOWN:
                self._order.append(KEYBOARD_SEAT)
        self._table.table.draw(self._canvas, self._table.table.clock)
        self._table.app.loop.window.native.flip()
        self._clock.tick(60)

    def referee(self) -> Iterator[tuple[Control, Callable[[], int | None]]]:
        while True:
            for control in Control:
                self._order = []
                yield control, lambda: next(iter(self._order), None)


def _sample(out: Counter[str]) -> str:
    return f"{out['races']} races, {out['left out']} left out"


@contextmanager
def _every_core_busy() -> Iterator[None]:
    spinners = [subprocess.Popen([sys.executable, "-c", "while True: pass"]) for _core in range(os.cpu_count() or 1)]
    try:
        yield
    finally:
        for spinner in spinners:
            spinner.kill()
            spinner.wait()


def measure() -> Iterator[Figure]:
    table = BusyTable()
    plain = PlainLoop(table)
    loops = (
        ("this game", partial(_game_referee, table), None),
        ("Clock.tick(60)", plain.referee, plain.turn),
    )
    for label, referee, turn in loops:
        ours = turn is None
        for gap, target in TARGETS.items():
            out: Counter[str] = Counter()
            table.run_beside(partial(_tally, table, referee, gap, None, out), turn)
            name = f"First press wins, {gap} ms apart, {label} ({_sample(out)})"
            yield Figure(name, 100 * out["wins"] / out["races"], "%", least=target if ours else None)
        for who, pair in PAIRS.items():
            out = Counter()
            table.run_beside(partial(_tally, table, referee, 0, pair, out), turn)
            name = f"No gap, wins of {who}, {label} ({_sample(out)})"
            least, most = (45, 55) if ours else (None, None)
            yield Figure(name, 100 * out["wins"] / out["races"], "%", least=least, most=most)
    out = Counter()
    table.new_table()
    with _every_core_busy():
        table.run_beside(partial(_tally, table, partial(_game_referee, table), BUSY_GAP, None, out))
    name = f"First press wins, {BUSY_GAP} ms apart, every core busy ({_sample(out)})"
    yield Figure(name, 100 * out["wins"] / out["races"], "%", least=BUSY_TARGET)
    table.app.close()


if __name__ == "__main__":
    report(measure)
