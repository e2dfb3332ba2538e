import json
import os
import re
import shutil
import signal
import subprocess
import sys

import pytest

from gloobz import __version__
from gloobz.cli.main import COMMANDS, main
from gloobz.games import GAMES
from gloobz.paths import ASSETS

BOTS = ("--seats", "bot:normal,bot:easy")
GLOOBZ = (sys.executable, "-m", "gloobz")


def test_judge_prints_one_figurine_a_line(gloobz):
    assert gloobz("judge", "more", "red square, red square, blue round") == (0, "square\nred\n", "")
    assert gloobz("judge", "less", "red", "square", "--variant", "shapes") == (0, "triangle\nround\n", "")


@pytest.mark.parametrize("command", [[], *([name] for name in COMMANDS)])
def test_every_command_has_help(command, capsys):
    with pytest.raises(SystemExit, match="0"):
        main([*command, "--help"])
    assert capsys.readouterr().out.startswith(" ".join(["usage: gloobz", *command]))


def test_the_help_names_every_variant(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "500")
    with pytest.raises(SystemExit):
        main(["play", "--help"])
    variants = {name for game in GAMES for choice in game.choices for name in choice.options if name}
    assert variants <= set(re.findall(r"[\w-]+", capsys.readouterr().out))


def test_version(capsys):
    with pytest.raises(SystemExit, match="0"):
        main(["--version"])
    assert capsys.readouterr().out == f"gloobz {__version__}\n"


@pytest.mark.parametrize("game", ["gloobz", "monsters"])
def test_simulate_gives_the_same_result_on_any_number_of_processes(gloobz, tmp_path, game):
    results = []
    for jobs in (1, 2):
        record = tmp_path / f"{jobs}.jsonl"
        arguments = "--games", 25, "--seed", 4, "--json", "--jobs", jobs, "--record", record
        results.append((gloobz("simulate", game, *BOTS, *arguments), record.read_bytes()))
    assert results[0] == results[1]
    report = json.loads(results[0][0][1])
    assert report["games"] == sum(report["wins"]) == 25


def test_simulate_prints_shares_lengths_and_cards(gloobz):
    out = gloobz("simulate", "monsters", *BOTS, "--games", 4, "--cards")[1]
    assert all(word in out for word in ("bot:easy", "%", "mean turns", "Poison Abe"))


def test_simulate_never_imports_pygame():
    runs = "; ".join(f"main(['simulate', '{game}', *{BOTS}, '--games', '1'])" for game in ("gloobz", "monsters"))
    script = f"import sys; from gloobz.cli.main import main; {runs}; sys.exit('pygame' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, check=False).returncode == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("plya", "did you mean 'play'"),
        ("play chess", "unknown game 'chess'"),
        ("play gloobz --seats keys1,keys9", "unknown seat 'keys9'"),
        ("play gloobz --seats keys1,keys1", "seated twice"),
        ("play gloobz --seats ,", "not 0"),
        ("play monsters --seats pad,pad,pad,pad,pad", "2 to 4 seats"),
        ("play gloobz --variant more --variant less", "can't be combined"),
        ("play gloobz --target 0", "target must be"),
        ("play gloobz --record {tmp}/missing/match.jsonl", "can't be written"),
        ("play gloobz --record {tmp}", "can't be written"),
        ("play gloobz --deck {tmp}/missing.toml", "can't be read"),
        ("play gloobz --deck {tmp}/broken.toml", "line 1"),
        ("play gloobz --map {tmp}/broken.toml", "broken.toml"),
        ("play gloobz --map graveyard", "not a table for Gloobz"),
        ("play gloobz --size 99999x720", "limited to"),
        ("play gloobz --size big", "not a size"),
        ("play gloobz --fullscreen --windowed", "not allowed"),
        ("solo marathon", "unknown mode"),
        ("simulate gloobz", "--seats"),
        ("simulate gloobz --seats keys1,bot:easy", "only bots"),
        ("simulate gloobz --seats bot:easy,bot:easy --games 0", "number of games"),
        ("simulate gloobz --seats bot:easy,bot:easy --jobs -1", "number of jobs"),
        ("simulate gloobz --seats bot:easy,bot:easy --seed 1e9", "not a whole number"),
        (
            "simulate gloobz --seats bot:easy,bot:easy --deck {tmp}/deck.toml --record {tmp}/deck.toml",
            "destroy",
        ),
        ("check {tmp}", "not a file"),
        ("replay {tmp}/broken.toml", "line 1"),
    ],
)
def test_bad_input_exits_2_with_one_line_and_no_window(gloobz, tmp_path, monkeypatch, arguments, cause):
    monkeypatch.delattr("pygame.Window")
    (tmp_path / "broken.toml").write_text("[[card\n")
    (tmp_path / "deck.toml").write_text('format = 1\n[[card]]\nshows = ["mega"]')
    code, out, err = gloobz(*(word.format(tmp=tmp_path) for word in arguments.split()))
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert cause in err


def test_check_accepts_every_shipped_file(gloobz):
    files = [*(ASSETS / "cards").rglob("*.toml"), *(ASSETS / "maps").glob("*.tmx")]
    code, out, _err = gloobz("check", *files)
    assert (code, out.count(": ok: ")) == (0, len(files))
    assert "a Gloobz deck of 56 cards" in out


def test_check_names_a_spot_that_a_map_lacks(gloobz, tmp_path):
    maps = shutil.copytree(ASSETS / "maps", tmp_path / "maps")
    table = maps / "playroom.tmx"
    table.write_bytes(table.read_bytes().replace(b'name="seat 3 of 5"', b'name="stool"'))
    code, _out, err = gloobz("check", table)
    assert code == 2
    assert "'seat 3 of 5'" in err


@pytest.mark.skipif(sys.platform != "linux", reason="other systems always have a display")
def test_with_no_display_one_line_points_to_simulate_and_a_recording_is_kept(tmp_path):
    record = tmp_path / "old.jsonl"
    record.write_text("kept")
    hidden = ("DISPLAY", "WAYLAND_DISPLAY", "SDL_VIDEODRIVER")
    env = {name: value for name, value in os.environ.items() if name not in hidden}
    command = [*GLOOBZ, "play", "gloobz", "--record", record]
    done = subprocess.run(command, env=env, capture_output=True, text=True, timeout=60, check=False)
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "simulate" in done.stderr
    assert record.read_text() == "kept"


def test_a_closed_pipe_is_no_error():
    command = [*GLOOBZ, "simulate", "gloobz", *BOTS, "--games", "1"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.skipif(os.name == "nt", reason="needs POSIX signals")
@pytest.mark.parametrize(("stop", "jobs"), [(signal.SIGINT, "1"), (signal.SIGTERM, "2")])
def test_a_signal_stops_simulate_cleanly(stop, jobs):
    command = [
        *GLOOBZ,
        "simulate",
        "gloobz",
        *BOTS,
        "--games",
        "99999",
        "--jobs",
        jobs,
        "--record",
        "/dev/stdout",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as process:
        process.stdout.readline()
        process.send_signal(stop)
        assert (process.communicate(timeout=60)[1], process.returncode) == (b"", 130)


def test_an_unexpected_error_saves_the_match_and_says_where_its_log_is(gloobz, home, monkeypatch):
    monkeypatch.setattr("gloobz.grab.table.scene.GloobzTable.update", lambda table, step: 1 / 0)
    code, _out, err = gloobz("play", "gloobz", *BOTS, "--size", "320x180")
    (log,) = (home / "logs").iterdir()
    (saved,) = (home / "recordings").glob("*.jsonl")
    assert code == 1
    assert str(log) in err
    assert "Traceback" not in err
    assert "ZeroDivisionError" in log.read_text(encoding="utf-8")
    assert gloobz("replay", saved, "--check")[0] == 0
