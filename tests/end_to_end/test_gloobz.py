from gloobz.api import check_recording, judge
from tests.end_to_end.desktop import read_events

FIGURINES = ["square", "triangle", "round", "blue", "yellow", "red", "mega"]
KEYS = [dict(zip(FIGURINES, keys, strict=True)) for keys in ("qweasdf", [*"uiojkl", "semicolon"])]


def test_two_people_play_a_whole_match_at_one_keyboard(desktop, tmp_path):
    recording = tmp_path / "match.jsonl"
    desktop.launch("play", "gloobz", "--seats", "keys1,keys2", "--seed", 7, "--target", 3, "--record", recording)
    scores = [0, 0]
    for event in desktop.follow(recording):
        if event["event"] == "turn":
            call = ("more", "less")[event["seat"]]
            desktop.press(KEYS[event["seat"]]["square" if call == "more" else "blue"])
        elif event["event"] == "reveal":
            special = {"plain": [], "mega": ["mega"], "banish": ["magnifier"]}[event["kind"]]
            first, *others = judge(call, ",".join(event["gloobz"] + special))
            # The second seat takes all but one right figurine, and the first takes that one, once.
            taker = 0 if scores[0] == 0 else 1
            desktop.press(KEYS[taker][first], *(KEYS[1][figurine] for figurine in others))
            expected = list(scores)
            expected[taker] += 3 if event["kind"] == "mega" else 1
            expected[1] += len(others)
        elif event["event"] == "check":
            assert event["scores"] == expected
            scores = expected
    assert read_events(recording)[0]["names"] == ["Zuzu", "Momo"]
    assert scores[0] == 1
    assert scores[1] >= 3
    assert read_events(recording)[-1] == {"event": "end", "winners": [1]}
    assert check_recording(recording) == [(1,)]
