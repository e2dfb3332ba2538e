import argparse
import csv
import io
import json
import shutil
import sqlite3
from contextlib import closing

import pytest

from gloobz.cli import exports, stats
from gloobz.grab.practice import KINDS
from gloobz.rules.errors import BadInput
from gloobz.storage import database, pages
from gloobz.storage.records import Run
from tests.storage.support import FIXTURES, a_round, add_match, ask


@pytest.fixture
def command(folder, capsys):
    shutil.copyfile(FIXTURES / "records-1.sqlite", folder.records)

    def run(*words):
        parser = argparse.ArgumentParser()
        stats.add_arguments(parser)
        assert stats.run(parser.parse_args(map(str, words))) == 0
        return capsys.readouterr()

    return run


def test_it_prints_what_the_screen_shows(command):
    lines = [" ".join(line.split()) for line in command().out.splitlines()]
    assert {"Zoé", "ゆき", "All 10 90% 600 ms", "Fastest: 400 ms", "time-attack 3 2026-03-01"} <= set(lines)
    assert "against ゆき: won 1, lost 0 of 1" in lines


def test_json_holds_one_profile_when_asked(command):
    export = json.loads(command("--json", "--profile", "ZOÉ").out)
    (profile,) = export["profiles"]
    assert (export["format"], profile["name"], profile["stats"]["median_ms"]) == (1, "Zoé", 600)
    assert (len(profile["rounds"]), profile["matches"][0]["won"]) == (10, 1)


@pytest.mark.parametrize("name", ["=1+1", "+1", "-1", "@SUM(A1)", '=a,"b";=c'])
def test_a_name_stays_text_in_a_spreadsheet(command, records, name):
    records.add_round(a_round(profile=name))
    records.flush()
    (row,) = csv.DictReader(io.StringIO(command("--csv", f"--profile={name}").out))
    assert (row["profile"], row["ms"]) == (f"'{name}", "500.0")


def test_both_exports_go_to_files(command, tmp_path):
    assert command("--csv", tmp_path / "a.csv", "--json", tmp_path / "a.json").out == ""
    assert (tmp_path / "a.csv").read_bytes().startswith(b'\xef\xbb\xbf"profile"')
    assert len((tmp_path / "a.csv").read_bytes().split(b"\r\n")) == 12
    assert len(json.loads((tmp_path / "a.json").read_bytes())["profiles"]) == 2


def test_bad_requests_name_their_cause(command, folder, tmp_path):
    for words, cause in (
        (["--profile", "Zoe"], "did you mean 'Zoé'"),
        (["--csv", "--json"], "same place"),
        (["--csv", tmp_path], "can't be written"),
        (["--json", folder.records], "stored files"),
        (["--csv", folder.settings], "stored files"),
        (["--csv", tmp_path / "a", "--json", tmp_path / "b" / ".." / "a"], "same place"),
    ):
        with pytest.raises(BadInput, match=cause):
            command(*words)


def test_matches_show_with_help_and_ratings(command, folder):
    shutil.copyfile(FIXTURES / "records-2.sqlite", folder.records)
    assert "Matches of gloobz: won 1 of 1 (1 with help)\n    rating: 1105" in command("--profile", "ゆき").out
    (profile,) = json.loads(command("--json", "--profile", "Zoé").out)["profiles"]
    assert [(row["game"], row["seats"], row["place"], row["score"]) for row in profile["results"]] == [
        ("monsters", 2, 1, None),
        ("gloobz", 2, 2, 30),
        ("monsters", 3, 2, 0),
    ]
    assert profile["matches"][0]["rating"] == 895


def test_an_export_is_the_same_in_pages_of_any_size(command, records, monkeypatch):
    for number in range(20):
        records.add_round(a_round(kind=KINDS[number * 3 % 5], assisted=number % 3 == 0, ms=number))
        records.add_run(Run(profile="Zoé", mode="survival", score=number))
        add_match(records, "gloobz", ["Zoé", "Zoé"], [1])
    records.flush()
    whole = command("--json").out
    monkeypatch.setattr(pages, "ROUNDS_A_PAGE", 3)
    monkeypatch.setattr(pages, "RUNS_A_PAGE", 3)
    assert command("--json").out == whole
    profile = json.loads(whole)["profiles"][0]
    assert (
        [row["ms"] for row in profile["rounds"][10:]] == [run["score"] for run in profile["runs"][-20:]] == [*range(20)]
    )
    assert [row["won"] for row in profile["results"]] == [1] * 21


@pytest.mark.parametrize("flag", ["--csv", "--json", None])
@pytest.mark.parametrize("cause", ["Another program", "newer", "damaged"])
def test_records_that_cant_be_read_are_an_error_and_empty_no_export(
    command, folder, tmp_path, monkeypatch, cause, flag
):
    monkeypatch.setattr(database, "PATIENCE", 0.01)
    (backup := tmp_path / "backup").write_text("precious")
    if cause == "newer":
        ask(folder.records, "PRAGMA user_version = 99")
    elif cause == "damaged":
        folder.records.write_text("hello" * 99)
    before = folder.records.read_bytes()
    with closing(sqlite3.connect(folder.records)) as other:
        if cause == "Another program":
            other.execute("BEGIN EXCLUSIVE")
        with pytest.raises(BadInput, match=f"records.sqlite: the records can't be read.*{cause}"):
            command(*([flag, backup] if flag else []))
    assert (backup.read_text(), folder.records.read_bytes()) == ("precious", before)


def test_an_export_that_fails_midway_leaves_the_old_file(command, folder, tmp_path, monkeypatch):
    (backup := tmp_path / "backup").write_text("precious")
    as_text = exports._as_text

    def spoiling(cell):
        folder.records.write_text("hello" * 99)
        return as_text(cell)

    monkeypatch.setattr(exports, "_as_text", spoiling)
    with pytest.raises(BadInput, match="can't be read"):
        command("--csv", backup)
    assert backup.read_text() == "precious"
    assert not list(tmp_path.glob(".*.tmp"))


def test_no_records_replace_no_export(command, folder, tmp_path):
    folder.records.unlink()
    assert "No records yet" in command().out
    (backup := tmp_path / "backup").write_text("precious")
    with pytest.raises(BadInput, match="holds no records"):
        command("--csv", backup)
    assert backup.read_text() == "precious"


def test_old_records_that_cant_be_migrated_just_now_are_still_read(command, folder, monkeypatch):
    monkeypatch.setattr(database, "PATIENCE", 0.01)
    with closing(sqlite3.connect(folder.records)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert len(command("--csv").out.splitlines()) == 11
