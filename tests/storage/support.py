"""What the storage tests share."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

from gloobz.rules.events import Start
from gloobz.storage.records import Result, Round, new_id

ROOT = Path(__file__).parents[2]
FIXTURES = ROOT / "tests" / "fixtures"
START = Start(format=1, game="gloobz", seed=7, seats=("keys1", "bot:hard"), variants=(), names=("Zoé", "Bot"))


def a_round(**changes):
    usual = {
        "profile": "Zoé",
        "session": "one",
        "mode": "practice",
        "kind": "more",
        "correct": True,
        "ms": 500,
    }
    return Round(**usual | changes)


def add_match(records, game, names, winners, helped=(), key=None):
    """A match in which anyone called Bot is one, and the losers share second place."""
    results = [
        Result(name=name, place=1 if seat in winners else 2, helped=seat in helped, bot="bot:easy" * (name == "Bot"))
        for seat, name in enumerate(names)
    ]
    records.add_match(key or new_id(), game, results)


@contextmanager
def another_copy(code, *arguments):
    """Python code running in a process of its own, in the same user folder. It is killed on leaving."""
    command = [sys.executable, "-u", "-c", code, *map(str, arguments)]
    environment = os.environ | {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen(command, env=environment, encoding="utf-8", **pipes) as process:
        try:
            yield process
        finally:
            process.kill()


def ask(path, statement):
    with closing(sqlite3.connect(path, isolation_level=None)) as db:
        return db.execute(statement).fetchall()


def only_warning(folder):
    (warning,) = folder.take_warnings()
    return warning
