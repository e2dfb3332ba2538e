import json

import pytest

BOTS = ("--seats", "bot:normal,bot:easy,bot:random")


@pytest.fixture
def recorded(gloobz, tmp_path):
    """The events of three simulated matches."""

    def record(game):
        path = tmp_path / "simulated.jsonl"
        options = ("--target", 6, "--variant", "catch-up") if game == "gloobz" else ()
        gloobz("simulate", game, *BOTS, "--games", 3, "--seed", 1, "--record", path, *options)
        return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]

    return record


@pytest.fixture
def check(gloobz, tmp_path):
    def run(events, change=str.encode):
        path = tmp_path / "checked.jsonl"
        path.write_bytes(change("".join(json.dumps(event) + "\n" for event in events)))
        return gloobz("replay", path, "--check")

    return run


@pytest.mark.parametrize("game", ["gloobz", "monsters"])
@pytest.mark.parametrize(
    "saved",
    [
        str.encode,
        lambda text: text.encode("utf-16"),
        lambda text: text.replace("\n", " \r\n\r\n").encode("utf-8-sig"),
    ],
)
def test_simulated_matches_pass_however_the_file_was_saved(recorded, check, game, saved):
    code, out, _err = check(recorded(game), saved)
    assert code == 0
    assert out.endswith("every event of 3 matches\n")


def test_unknown_events_and_fields_are_skipped(recorded, check):
    events = [new for event in recorded("gloobz") for new in ({**event, "glow": 1}, {"event": "cheer"})]
    assert check(events)[0] == 0


@pytest.mark.parametrize(
    ("game", "name", "field", "value"),
    [
        ("gloobz", "check", "scores", [9, 9, 9]),
        ("gloobz", "check", "scores", "none"),
        ("gloobz", "reveal", "card", 999),
        ("gloobz", "reveal", "gloobz", ["red square"] * 9),
        ("gloobz", "reveal", "kind", "joker"),
        ("gloobz", "grab", "seat", 5),
        ("gloobz", "grab", "ms", 1.0),
        ("gloobz", "turn", "seat", 5),
        ("gloobz", "call", "seat", 5),
        ("gloobz", "end", "winners", [0, 1]),
        ("gloobz", "end", "winners", [99]),
        ("monsters", "reveal", "card", "Nobody"),
        ("monsters", "fight", "attack", 99),
        ("monsters", "end", "winners", [0, 1, 2]),
    ],
)
def test_a_changed_event_exits_1_and_names_its_line(recorded, check, game, name, field, value):
    events = recorded(game)
    index = max(index for index, event in enumerate(events) if event["event"] == name)
    events[index][field] = value
    code, _out, err = check(events)
    assert code == 1
    assert f"line {index + 1}:" in err


@pytest.mark.parametrize("name", ["grab", "check", "reveal", "turn"])
def test_a_missing_event_exits_1(recorded, check, name):
    events = recorded("gloobz")
    events.remove(next(event for event in events if event["event"] == name))
    assert check(events)[0] == 1


def test_an_event_after_the_end_exits_1(recorded, check):
    assert check([*recorded("gloobz"), {"event": "turn", "seat": 0}])[0] == 1


@pytest.mark.parametrize("game", ["gloobz", "monsters"])
def test_a_recording_cut_mid_line_is_checked_up_to_the_cut(recorded, check, game):
    events = recorded(game)[:12]
    code, out, _err = check(events, lambda text: text.encode()[:-9])
    assert code == 0
    assert "line 12 is cut off" in out


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 99}, "newer Gloobz"),
        ({"game": "chess"}, "unknown game"),
        ({"seats": ["keys1"]}, "2 to 6 seats"),
        ({"cards": []}, "1 to 1000 cards"),
        ({"cards": [{"number": 1, "shows": ["../../etc"]}]}, "unknown picture"),
        ({"timing": {"longest_wait": 1e9}}, "<= 60000"),
        ({"target": "many"}, "Expected `int`"),
    ],
)
def test_a_start_that_cannot_be_played_exits_2(recorded, check, change, cause):
    start, *events = recorded("gloobz")
    code, _out, err = check([{**start, **change}, *events])
    assert code == 2
    assert "line 1: " in err
    assert cause in err
