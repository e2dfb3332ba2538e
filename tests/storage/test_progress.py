import json
from datetime import date, timedelta

import pytest

from gloobz.storage.home import CANT_WRITE, Home
from gloobz.storage.progress import FORMAT, Progress, ProgressFile
from gloobz.storage.streaks import current_streak, longest_streak
from tests.storage.support import FIXTURES, another_copy

SAMPLE = (FIXTURES / "progress-1.json").read_text(encoding="utf-8")


@pytest.fixture
def path(home):
    home.mkdir()
    return home / "progress.json"


def stored(name="Zoë"):
    return ProgressFile(Home()).of(name)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_format_1_opens_and_unknown_ids_outlive_a_save(path, encoding):
    path.write_text(SAMPLE, encoding=encoding)
    file = ProgressFile(Home())
    file.of(" ZOE\u0308").stars["puzzle/new"] = 3
    file.of("Someone who only looked")
    file.save()
    expected = json.loads(SAMPLE)
    expected["profiles"]["Zoë"]["stars"]["puzzle/new"] = 3
    assert json.loads(path.read_text()) == expected


def test_a_kill_right_after_a_save_loses_nothing():
    code = """
from gloobz.storage.home import Home
from gloobz.storage.progress import ProgressFile
file = ProgressFile(Home())
file.of("Theo").stars["journey/one"] = 2
file.save()
print("saved")
input()"""
    with another_copy(code) as process:
        assert process.stdout.readline() == "saved\n"
    assert stored("theo") == Progress(stars={"journey/one": 2})


def test_two_running_copies_keep_what_each_other_earned(path):
    path.write_text(SAMPLE, encoding="utf-8")
    first, second = ProgressFile(Home()), ProgressFile(Home())
    first.of("Zoë").stars["journey/one"] = 3
    first.of("Zoë").misses.clear()
    first.of("Theo").achievements["cup"] = "2026-03-15"
    first.save()
    second.of("Zoë").stars["journey/one"] = 1
    second.of("Zoë").days["duel"]["2026-03-15"] = 0
    second.save()
    assert (stored().stars["journey/one"], stored().misses, len(stored().days["duel"])) == (3, {}, 2)
    assert stored("Theo").achievements == {"cup": "2026-03-15"}


@pytest.mark.parametrize("text", [SAMPLE[:60], "", SAMPLE.replace(": 2}", ': "two"}'), SAMPLE.replace(": 2}", ": -2}")])
def test_damaged_progress_is_set_aside_whole(path, text):
    path.write_text(text, encoding="utf-8")
    assert ProgressFile(home := Home()).of("Zoë") == Progress()
    assert home.take_warnings() == ["Your saved progress was damaged. It is kept as progress.damaged-1.json."]
    assert path.with_name("progress.damaged-1.json").read_text(encoding="utf-8") == text


def test_newer_progress_is_never_written_over(path):
    path.write_text(newer := json.dumps({"format": FORMAT + 1}))
    file = ProgressFile(home := Home())
    file.of("Zoë").stars["journey/one"] = 1
    file.save()
    assert (path.read_text(), len(home.take_warnings())) == (newer, 1)


def test_a_save_that_failed_is_made_up_for_by_the_next(home):
    home.write_text("A file stands where the folder should be.")
    file = ProgressFile(folder := Home())
    file.of("Zoë").stars["journey/one"] = 1
    file.save()
    assert folder.take_warnings() == [CANT_WRITE]
    home.unlink()
    file.save()
    assert stored().stars == {"journey/one": 1}


FIRST = date(2026, 2, 26)
# Four days across a month's end, two more, and one that was played by a clock far ahead.
PLAYED = [*(FIRST + timedelta(day) for day in (0, 1, 2, 3, 6, 7)), date.max]


@pytest.mark.parametrize(("today", "streak"), [(3, 4), (4, 4), (5, 0), (6, 2), (8, 2), (9, 0), (1, 4), (-9000, 0)])
def test_a_streak_lasts_until_a_whole_day_is_missed_whatever_the_clock_has_done(today, streak):
    assert (current_streak(PLAYED, FIRST + timedelta(today)), longest_streak(PLAYED)) == (streak, 4)
