"""How long the stats screen takes to open on 100,000 rounds, and how long adding one holds up its caller."""

import os
import random
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from statistics import median

from gloobz.grab.practice import KINDS
from gloobz.grab.table.records.stats import StatsScreen
from gloobz.screens.records import RecordsScreen
from gloobz.storage import writes
from gloobz.storage.home import Home
from gloobz.storage.records import Records, Round, Run
from tools.benchmarks.figure import FULL_HD, Figure, report
from tools.driver import Driver

ROUNDS = 100_000
ROUNDS_A_SESSION = 40
REPEATS = 9
ADDED = 200
PROFILE = "Player"


def fill(home: Home) -> None:
    """Give one profile all the rounds, which is the worst case, and a run with a ghost per session."""
    chance = random.Random(1)
    Records(home).add_profile(PROFILE)
    ghost = tuple((1500.0 * card, card) for card in range(ROUNDS_A_SESSION))
    with closing(sqlite3.connect(home.records)) as db, db:
        for number in range(ROUNDS):
            writes.add_round(db, _round(chance, number), at=1.7e9 + 60 * number)
            if number % ROUNDS_A_SESSION == 0:
                score = chance.randrange(60)
                writes.add_run(db, Run(profile=PROFILE, mode="time-attack", score=score, finished=True, ghost=ghost))


def measure() -> Iterator[Figure]:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    home = Home()
    fill(home)
    screen = median(_open_screen() for _ in range(REPEATS))
    yield Figure("Opening the stats screen with 100,000 rounds", screen, "ms", most=200)
    records, chance = Records(home), random.Random(2)
    adding, committing = [], []
    for number in range(ADDED):
        adding.append(_timed(partial(records.add_round, _round(chance, ROUNDS + number))))
        committing.append(adding[-1] + _timed(records.flush))
    if records.stats(PROFILE).rounds != ROUNDS + ADDED or home.take_warnings():
        raise RuntimeError("the records were not all stored")
    yield Figure("Storing a round, on the game's thread", median(adding), "ms", median(committing), "its commit")


def _open_screen() -> float:
    """From the key press in the menu to the first frame, in a new window."""
    game = Driver(FULL_HD)
    with closing(game.app):
        # It is still reading its files, which a player would have sat through at the title.
        game.app.sound.close()
        game.app.scenes.push(RecordsScreen(game.app))
        game.run(200)
        game.post("return")
        ms = _timed(partial(game.run, 20))
        if not isinstance(game.scene, StatsScreen) or str(ROUNDS) not in game.texts():
            raise RuntimeError("the stats screen did not show all the rounds")
    return ms


def _round(chance: random.Random, number: int) -> Round:
    return Round(
        profile=PROFILE,
        session=str(number // ROUNDS_A_SESSION),
        mode="time-attack",
        kind=chance.choice(KINDS),
        call=chance.choice(("more", "less")),
        correct=chance.random() < 0.9,
        ms=chance.lognormvariate(6.7, 0.35),
    )


def _timed(work: Callable[[], object]) -> float:
    began = time.perf_counter()
    work()
    return (time.perf_counter() - began) * 1000


if __name__ == "__main__":
    report(measure)
