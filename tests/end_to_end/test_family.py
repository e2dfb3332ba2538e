import time

from gloobz.api import check_recording, judge
from tests.end_to_end.desktop import read_events
from tests.end_to_end.test_gloobz import KEYS

THINKING_SECONDS = 2


def test_a_slow_seat_scores_behind_a_hard_bot_in_family_play(desktop, tmp_path):
    recording = tmp_path / "match.jsonl"
    options = "--seats", "keys1,bot:hard", "--variant", "family,more,no-mega,no-banish", "--seed", 3, "--target", 4
    desktop.launch("play", "gloobz", *options, "--record", recording)
    for event in desktop.follow(recording):
        if event["event"] == "reveal":
            time.sleep(THINKING_SECONDS)
            desktop.press(*(KEYS[0][figurine] for figurine in judge("more", ",".join(event["gloobz"]))))
    checks = [event for event in read_events(recording) if event["event"] == "check"]
    assert any(helping["seat"] == 0 for check in checks for helping in check.get("helpings", ()))
    assert check_recording(recording) == [tuple(event["winners"])]
