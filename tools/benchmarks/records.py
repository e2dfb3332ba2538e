"""The screens and exports of the records with 1,000,000 rounds and 500 profiles, beside a tenth of that.

Opening and exporting are in processor time, all threads together. It takes Linux, to read the peak of memory.
"""

import os
import random
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median

from gloobz.grab.records import GloobzRecords
from gloobz.screens.records import RecordsScreen
from gloobz.screens.records.report import Report
from gloobz.storage.home import Home
from gloobz.storage.records import Records
from gloobz.ui.names import NameScreen
from tools.benchmarks.figure import FULL_HD, Figure, report
from tools.benchmarks.household import KEENEST, a_round, fill
from tools.driver import Driver

SIZES = (100_000, 1_000_000)
REPEATS = 3
ADDED = 200
PAGES = ("Statistics", "Personal bests", "Leaderboards", "Wins and rivals")
MOST_MS = 300
MOST_GROWTH = 12
MOST_MEMORY_GROWTH = 1.5
TENTH = "a tenth of the records"
# A child's own peak is in its status: the one that `wait4` gives starts from its parent's.
COMMAND = """
import sys, time
from gloobz.cli.main import main
code = main(["stats", *sys.argv[1:]])
peak = next(line.split()[1] for line in open("/proc/self/status") if line.startswith("VmHWM"))
print(time.process_time(), int(peak) / 1024, file=sys.stderr)
sys.exit(code)
"""


def measure() -> Iterator[Figure]:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    root = Home().folder
    opened, commands = [], []
    for rounds in SIZES:
        os.environ["GLOOBZ_HOME"] = str(root / str(rounds))
        fill(Home(), rounds)
        tries = [_open_screens(rounds) for _ in range(REPEATS)]
        opened.append({name: median(times[name] for times in tries) for name in tries[0]})
        commands.append(_run_commands(root / "export", rounds))
    for name, ms in opened[1].items():
        yield Figure(f"Opening {name} with 1,000,000 rounds", ms, "ms", most=MOST_MS)
        yield Figure(f"Opening {name}, as the records grow", ms, "ms", opened[0][name], TENTH, most=MOST_GROWTH)
    for name, (seconds, peak) in commands[1].items():
        small_seconds, small_peak = commands[0][name]
        yield Figure(f"{name} with 1,000,000 rounds", seconds, "s", small_seconds, TENTH, most=MOST_GROWTH)
        yield Figure(f"{name}, peak memory", peak, "MB", small_peak, TENTH, most=MOST_MEMORY_GROWTH)
    yield from _during_play(Home())


def _open_screens(rounds: int) -> dict[str, float]:
    """From the key press in the menu to the first frame, in a new window."""
    game, times = Driver(FULL_HD), {}
    with closing(game.app):
        # It is still reading its files, which a player would have sat through at the title.
        game.app.sound.close()
        game.app.scenes.push(RecordsScreen(game.app))
        for page in PAGES:
            game.run(200)
            game.post("return")
            times[page] = _timed(partial(game.run, 20), time.process_time)
            if not (isinstance(game.scene, Report) and game.scene.has_records() and page in game.texts()):
                raise RuntimeError(f"{page} showed no records")
            if page == PAGES[0] and str(rounds // 2) not in game.texts():
                raise RuntimeError("the stats screen did not count all the rounds")
            game.press("escape", "down")

        def ask_name() -> None:
            game.app.scenes.push(NameScreen(game.app, print))
            game.run(20)

        times["the list of names"] = _timed(ask_name, time.process_time)
    return times


def _run_commands(export: Path, rounds: int) -> dict[str, tuple[float, float]]:
    found = {}
    for flags in ((), ("--csv",), ("--json",)):
        with export.open("w+b") as out:
            done = subprocess.run(
                [sys.executable, "-c", COMMAND, *flags], stdout=out, stderr=subprocess.PIPE, check=True
            )
            out.seek(0)
            if flags and sum(1 for _line in out) < rounds:
                raise RuntimeError("the export lacks some rounds")
        seconds, peak = map(float, done.stderr.split())
        found[" ".join(("gloobz stats", *flags))] = seconds, peak
    return found


def _during_play(home: Home) -> Iterator[Figure]:
    records, chance = Records(home), random.Random(2)
    adding, committing = [], []
    for _ in range(ADDED):
        adding.append(_timed(partial(records.add_round, a_round(chance, "New", "new"))))
        committing.append(adding[-1] + _timed(records.flush))
    if records.stats("New").rounds != ADDED or home.take_warnings():
        raise RuntimeError("the records were not all stored")
    yield Figure("Storing a round, on the game's thread", median(adding), "ms", median(committing), "its commit")
    asking = [_timed(partial(GloobzRecords(records).pace, KEENEST), time.process_time) for _ in range(ADDED)]
    yield Figure("Asking for a player's pace", median(asking), "ms")


def _timed(work: Callable[[], object], clock: Callable[[], float] = time.perf_counter) -> float:
    began = clock()
    work()
    return (clock() - began) * 1000


if __name__ == "__main__":
    report(measure)
