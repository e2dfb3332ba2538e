"""Nothing lost: old, new, damaged, busy and unwritable records, and a process that is killed."""

import random
import shutil
import sqlite3
import sys
import time
from contextlib import closing
from datetime import date

import pytest

from gloobz.grab.records import GloobzRecords
from gloobz.storage import database, schema
from gloobz.storage.home import Home
from gloobz.storage.records import Records, Rivalry
from tests.storage.support import FIXTURES, a_round, another_copy, ask, only_warning

SAMPLE = FIXTURES / "records-1.sqlite"
SAMPLE_ROUNDS = 10

PLAYER = """
import sys
from gloobz.storage.home import Home
from gloobz.storage.records import Records, Round
home = Home()
records = Records(home)
print(); input()
for number in range(int(sys.argv[2])):
    records.add_round(Round(profile=sys.argv[1], session="s", mode="m", kind="tie", correct=True, ms=number))
    records.flush()
    print(number)
sys.exit(len(home.take_warnings()))
"""


@pytest.fixture
def sample(folder):
    shutil.copyfile(SAMPLE, folder.records)
    return folder


def play_one(folder):
    """Add a round, and return how many the game then shows."""
    records = Records(folder)
    records.add_round(a_round())
    records.close()
    return records.stats("Zoé").rounds


def start(*copies):
    for copy in copies:
        copy.stdout.readline()
    for copy in copies:
        print(file=copy.stdin, flush=True)


def test_the_version_1_sample_opens(sample, records):
    assert ask(sample.records, "PRAGMA user_version") == [(1,)]
    stats = records.stats("Zoé")
    assert records.profiles() == ["Zoé", "ゆき"]
    assert (stats.rounds, stats.accuracy, stats.fastest_ms, len(stats.sessions)) == (
        SAMPLE_ROUNDS,
        0.9,
        400,
        2,
    )
    assert GloobzRecords(records).best("Zoé", "time-attack").ghost == ((900, 1), (2100, 3))
    assert GloobzRecords(records).first_try("ゆき", date(2026, 3, 1)).score == 4
    assert records.head_to_head("monsters", "Zoé") == [Rivalry("ゆき", True, 1, 1, 0)]


def test_a_migration_keeps_what_was_stored(sample, monkeypatch):
    step = ("ALTER TABLE rounds ADD COLUMN seconds REAL", "UPDATE rounds SET seconds = ms / 1000")
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, step])
    assert Records(sample).stats("Zoé").rounds == SAMPLE_ROUNDS
    assert ask(sample.records, "PRAGMA user_version") == [(len(schema.MIGRATIONS),)]
    assert ask(sample.records, "SELECT min(seconds) FROM rounds") == [(0.4,)]
    assert sample.take_warnings() == []


def test_a_migration_that_fails_changes_nothing(sample, monkeypatch):
    # Fails on stored rows only, as a real mistake in a migration would.
    step = ("DELETE FROM runs", "CREATE UNIQUE INDEX one_each ON rounds (profile)")
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, step])
    assert play_one(sample) == 1
    assert sample.records.read_bytes() == SAMPLE.read_bytes()
    assert "can't be used" in only_warning(sample)


def test_newer_records_are_left_untouched(sample):
    ask(sample.records, "PRAGMA user_version = 99")
    before = sample.records.read_bytes()
    assert play_one(sample) == 1
    assert sample.records.read_bytes() == before
    assert "newer" in only_warning(sample)


@pytest.mark.parametrize("damage", ["text", "cut", "scrambled", "DROP TABLE rounds", "PRAGMA user_version = 0"])
def test_damaged_records_are_set_aside(sample, damage):
    good = SAMPLE.read_bytes()
    spoilt = {"text": b"hello" * 99, "cut": good[:9000], "scrambled": good[:8192].ljust(len(good), b"\x55")}
    if damage in spoilt:
        sample.records.write_bytes(spoilt[damage])
    else:
        ask(sample.records, damage)
    before = sample.records.read_bytes()
    assert play_one(sample) == 1
    assert "records.damaged-1.sqlite" in only_warning(sample)
    assert (sample.folder / "records.damaged-1.sqlite").read_bytes() == before
    assert ask(sample.records, "SELECT count(*) FROM rounds") == [(1,)]


def test_stray_bytes_never_stop_the_game(tmp_path):
    good = SAMPLE.read_bytes()
    filled = [index for index, byte in enumerate(good) if byte]
    for seed in range(40):
        chance, data, folder = random.Random(seed), bytearray(good), Home(tmp_path / str(seed))
        for index in chance.sample(filled, 3):
            data[index] = chance.randrange(256)
        folder.write(folder.records, data)
        records = Records(folder)
        for name in records.profiles():
            records.stats(name)
            records.head_to_head("monsters", name)
        records.add_round(a_round(profile="New"))
        assert records.stats("New").rounds == 1 or folder.take_warnings(), seed


def test_a_busy_file_holds_up_no_round_and_gets_them_all_later(sample, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE", 0.01)
    records = Records(sample)
    with closing(sqlite3.connect(sample.records)) as other:
        other.execute("BEGIN IMMEDIATE")
        records.add_round(a_round())
        records.add_round(a_round())
        assert records.stats("Zoé").rounds == SAMPLE_ROUNDS + 2
    records.close()
    assert Records(sample).stats("Zoé").rounds == SAMPLE_ROUNDS + 2
    assert "Another program" in only_warning(sample)


def test_without_a_folder_play_goes_on_in_memory(home):
    home.write_text("a file where the folder should be")
    folder = Home()
    assert play_one(folder) == 1
    assert "read-only" in only_warning(folder)


@pytest.mark.skipif(sys.platform == "win32", reason="needs a limit on file size")
def test_on_a_full_disk_the_old_records_still_show(sample):
    code = """
import resource
from gloobz.storage.home import Home
from gloobz.storage.records import Records
from tests.storage.support import a_round
resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0))
records = Records(home := Home())
records.add_round(a_round())
print(records.stats("Zo\\xe9").rounds, *home.take_warnings())
"""
    with another_copy(code) as copy:
        assert copy.stdout.read().startswith(f"{SAMPLE_ROUNDS + 1} The game's folder is full")
    assert sample.records.read_bytes() == SAMPLE.read_bytes()


@pytest.mark.parametrize("damaged", [False, True])
def test_two_processes_at_once_store_every_round(folder, damaged):
    if damaged:
        folder.records.write_bytes(b"hello" * 99)
    with another_copy(PLAYER, "a", 40) as one, another_copy(PLAYER, "b", 40) as two:
        start(one, two)
        assert one.wait() + two.wait() == damaged
    assert [Records(folder).stats(name).rounds for name in "ab"] == [40, 40]
    assert len(list(folder.folder.glob("*damaged*"))) == damaged


def test_a_killed_process_loses_no_finished_round(folder, records):
    for seed in range(8):
        chance = random.Random(seed)
        with another_copy(PLAYER, seed, 10**6) as copy:
            start(copy)
            # The first is killed as it makes the file, and the others in the thick of their commits.
            finished = [copy.stdout.readline() for _ in range(seed and chance.randrange(1, 15))]
            time.sleep(chance.uniform(0, 0.005))
            copy.kill()
            finished += copy.stdout.readlines()
        stored = [played["ms"] for played in records.rounds(str(seed))]
        assert stored in (list(range(len(finished))), list(range(len(finished) + 1)))
    assert ask(folder.records, "PRAGMA integrity_check") == [("ok",)]
