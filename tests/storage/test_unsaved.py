"""A result that the records refuse is kept for the next launch, and counts once."""

import shutil
import sqlite3
from contextlib import closing, contextmanager

import pytest

from gloobz.storage import database
from gloobz.storage.records import Records, Run
from tests.storage.support import FIXTURES, a_round, add_match, another_copy, ask, only_warning

RUN = Run(profile="Kit", mode="survival", score=3, finished=True, ghost=((900.5, 3),))


@pytest.fixture(autouse=True)
def sample(folder, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE", 0.01)
    monkeypatch.setattr(database, "SHORT_PATIENCE", 0.001)
    shutil.copyfile(FIXTURES / "records-2.sqlite", folder.records)


@contextmanager
def locked(folder):
    with closing(sqlite3.connect(folder.records)) as other:
        other.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def newer(folder):
    ask(folder.records, "PRAGMA user_version = 99")
    yield
    ask(folder.records, "PRAGMA user_version = 2")


def play(folder):
    records = Records(folder)
    records.add_profile("Uma")
    records.add_round(a_round(profile="Kit\udce9", ms=float("inf")))
    records.add_run(RUN)
    add_match(records, "gloobz", ["Kit", "Bot"], [0])
    records.close()
    return records


def kits(records):
    played = sum(standing.played for standing in records.standings_of("Kit"))
    return len(list(records.rounds("Kit"))), list(records.runs("Kit")), played


@pytest.mark.parametrize("trouble", [locked, newer])
def test_results_wait_through_launches_until_the_file_takes_them(folder, trouble):
    with trouble(folder):
        play(folder)
        second = Records(folder)
        assert kits(second) == (1, [RUN], 1)
        assert second.fault
    third = Records(folder)
    assert kits(third) == (1, [RUN], 1)
    assert third.profiles() == ["Kit", "Uma", "Zoé", "ゆき"]
    assert (third.fault, list(folder.unsaved.iterdir())) == ("", [])


def test_a_kept_result_counts_once_when_two_copies_hold_it(folder):
    with locked(folder):
        first = play(folder)
    assert kits(Records(folder)) == (1, [RUN], 1)
    first.close()
    assert kits(first) == (1, [RUN], 1)


def test_a_refused_result_outlives_a_killed_process(folder):
    code = """
import os
from gloobz.storage.home import Home
from gloobz.storage.records import Records
from tests.storage.support import a_round
records = Records(Home())
records.add_round(a_round(profile="Kit"))
records.profiles()
os._exit(9)
"""
    with newer(folder), another_copy(code) as copy:
        assert copy.wait() == 9
    assert kits(Records(folder))[0] == 1


def test_the_whole_records_show_again_once_the_file_is_free(folder):
    with locked(folder):
        records = play(folder)
        assert "Zoé" not in records.profiles()
    assert "Zoé" in records.profiles()
    assert not records.fault


@pytest.mark.parametrize("spoil", [lambda data: data[:40], lambda data: data.replace(b":3,", b":%d," % 2**63, 1)])
def test_a_damaged_kept_result_is_set_aside_and_holds_up_no_other(folder, spoil):
    with locked(folder):
        play(folder)
    folder.take_warnings()
    run = sorted(folder.unsaved.iterdir())[2]
    run.write_bytes(spoil(run.read_bytes()))
    assert kits(Records(folder)) == kits(Records(folder)) == (1, [], 1)
    (aside,) = folder.unsaved.iterdir()
    assert aside.name in only_warning(folder)


def test_the_first_format_opens_and_a_later_one_is_left_alone(folder):
    folder.unsaved.mkdir()
    shutil.copyfile(FIXTURES / "unsaved-1.json", folder.unsaved / "1.json")
    (later := folder.unsaved / "2.json").write_text('{"format": 2, "change": {"type": "trophy"}}')
    assert kits(Records(folder)) == (0, [], 1)
    assert list(folder.unsaved.iterdir()) == [later]
