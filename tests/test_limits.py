"""Files that are too large or too odd are refused quickly, and those just inside a limit are read."""

import json
import os

import pytest

from gloobz.grab.cards import MOST_PICTURES
from gloobz.grab.deck import MOST_CARDS
from gloobz.rules import recording
from gloobz.rules.events import FORMAT
from tests.commands import as_lines, played, run


@pytest.mark.parametrize(
    ("rest", "cause"),
    [
        (b"\n" * (recording.MOST_LINES_A_MATCH + 1), "120000 lines"),
        (b'{"event": "cheer"}\n' * (recording.MOST_LINES_A_MATCH + 1), "120000 lines"),
        (b" " * (recording.LONGEST_LINE + 1), "1024 KiB"),
        ((b" " * (recording.LONGEST_LINE - 1) + b"\n") * 9, "8 MiB"),
        (b"[" * 100_000 + b"\n", "nested too deeply"),
    ],
    ids=["blank lines", "unknown events", "a long line", "many long lines", "nesting"],
)
@pytest.mark.parametrize("opened", [False, True])
def test_a_recording_past_a_limit_is_refused(tmp_path, opened, rest, cause):
    path = tmp_path / "match.jsonl"
    path.write_bytes(played("gloobz") * opened + rest)
    code, message = run("replay", path, "--check")
    assert code == 2
    assert cause in message or (not opened and "must open with" in message)


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("x.toml", 'a = ["""\n#""", ' + "[" * 5000, "line 2: nested deeper"),
        ("x.toml", "a = " + "['''\n]''', " * 5000, "line 17: nested deeper"),
        ("x.toml", "a = {" + "a." * 5000 + "a = 1}", "line 1: nested deeper"),
        ("x.toml", "a = [" + "1, " * 30_000 + "]", "more keys and values than the limit"),
        ("x.toml", "[[card]]\ntype = 0x" + "f" * 9000, "line 2: too many digits"),
        ("x.toml", "#a" + "\u0301\u0316" * 100_000, "holds no cards"),
        ("gamecontrollerdb.txt", "x\n" * 20_000, "limit of 10000 lines"),
    ],
    ids=range(7),
)
def test_text_that_would_choke_a_parser_is_refused(tmp_path, name, text, cause):
    (tmp_path / name).write_text(text, encoding="utf-8")
    code, message = run("check", tmp_path / name)
    assert code == 2
    assert cause in message


def test_the_largest_deck_is_within_the_limits(tmp_path):
    card = "[[card]]\ncount = 1\nshows = [" + '"red round", ' * MOST_PICTURES + "]\n"
    (tmp_path / "deck.toml").write_text(f'format = 1\nname = """{"[." * 50}"""\n' + card * MOST_CARDS, "utf-8")
    assert run("check", tmp_path / "deck.toml")[0] == 0


def test_full_width_letters_read_like_plain_ones():
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in "Mega")
    assert run("judge", "more", wide) == (0, "mega\n")


@pytest.mark.parametrize("version", [str(FORMAT), float(FORMAT)])
def test_a_recording_may_give_its_format_as_text_or_with_a_point(tmp_path, version):
    start, *events = map(json.loads, played("gloobz").splitlines())
    (tmp_path / "match.jsonl").write_bytes(as_lines([{**start, "format": version}, *events]))
    assert run("replay", tmp_path / "match.jsonl", "--check")[0] == 0


@pytest.mark.parametrize("name", ["x.toml", "x.tmx", "settings.toml", "gamecontrollerdb.txt"])
@pytest.mark.parametrize("make", [os.mkdir, *filter(None, [getattr(os, "mkfifo", None)])])
def test_a_folder_or_a_pipe_is_refused_without_waiting(tmp_path, make, name):
    make(path := tmp_path / name)
    simulate = ("simulate", "gloobz", "--seats=bot:easy,bot:easy", "--deck")
    for command in (["check"], ["replay", "--check"], simulate):
        assert run(*command, path) == (2, f"gloobz: {path}: not a file\n")
