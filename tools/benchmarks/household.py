"""Made-up records of any size. The first profile holds half of everything, and the others share the rest."""

import random
import sqlite3
from contextlib import closing
from datetime import date, timedelta

from gloobz.games import GAMES
from gloobz.grab.practice import KINDS
from gloobz.grab.solo.modes import MODES
from gloobz.storage import writes
from gloobz.storage.home import Home
from gloobz.storage.records import Records, Result, Round, Run

ROUNDS_A_PROFILE = 2000
ROUNDS_A_SESSION = 40
ROUNDS_A_MATCH = 50
SESSIONS_A_DAY = 10
KEENEST = "Player 0"


def fill(home: Home, rounds: int) -> None:
    """Each session has a run with a ghost, and each match has three seats."""
    chance = random.Random(1)
    names = [f"Player {number}" for number in range(rounds // ROUNDS_A_PROFILE)]
    ghost = tuple((1500.0 * card, card) for card in range(ROUNDS_A_SESSION))
    Records(home).add_profile(KEENEST)
    with closing(sqlite3.connect(home.records)) as db, db:
        db.execute("PRAGMA cache_size = -400000")
        for session in range(rounds // ROUNDS_A_SESSION):
            name = KEENEST if session % 2 else names[1 + session // 2 % (len(names) - 1)]
            mode = chance.choice(MODES)
            for _ in range(ROUNDS_A_SESSION):
                writes.add_round(db, a_round(chance, name, str(session)), at=1.7e9 + 3600 * session)
            day = date.today() - timedelta(session // SESSIONS_A_DAY)
            score = chance.randrange(60)
            writes.add_run(db, Run(profile=name, mode=mode, day=day, score=score, finished=True, ghost=ghost))
        for match in range(rounds // ROUNDS_A_MATCH):
            table = chance.sample(names[1:], 3)
            if match % 2:
                table[chance.randrange(3)] = KEENEST
            results = [Result(name=name, place=place) for place, name in enumerate(table, 1)]
            writes.add_match(db, str(match), chance.choice(GAMES).name, results, at=1.7e9 + 3600 * match)


def a_round(chance: random.Random, name: str, session: str) -> Round:
    return Round(
        profile=name,
        session=session,
        mode="time-attack",
        kind=chance.choice(KINDS),
        call=chance.choice(("more", "less")),
        correct=chance.random() < 0.9,
        ms=chance.lognormvariate(6.7, 0.35),
    )
