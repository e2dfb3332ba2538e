import random
import sys
import time

from gloobz.engine.input.keyboard import DEFAULT_KEYS
from gloobz.grab.records import GloobzRecords
from gloobz.storage.home import Home
from gloobz.storage.records import Records
from tests.end_to_end.desktop import read_events

KEYS = DEFAULT_KEYS["keys1"]
ME = "Player 1"


def launch(desktop, notes, mode):
    desktop.launch(notes, "solo", mode, program=(sys.executable, "-m", "tests.end_to_end.watched_solo"))


def play(desktop, wanted, right):
    wrong = [figurine for figurine in KEYS if figurine not in wanted][:1]
    desktop.press(*(KEYS[figurine] for figurine in (wanted if right else wrong)))


def checks(events):
    return [(event["kind"], event["correct"]) for event in events if event["event"] == "check"]


def stored():
    return [(row["kind"], row["correct"]) for row in Records(Home()).rounds(ME)]


def test_survival_with_real_keys(desktop, tmp_path):
    notes = tmp_path / "notes.jsonl"
    launch(desktop, notes, "survival")
    seen = []
    for event in desktop.follow(notes):
        seen.append(event)
        if event["event"] == "reveal":
            play(desktop, event["wanted"], right=sum(correct for _kind, correct in checks(seen)) < 2)
    desktop.game.terminate()
    assert desktop.game.wait(30) == 0

    assert sorted(correct for _kind, correct in checks(seen)) == [False, False, False, True, True]
    assert stored() == checks(seen)
    score = [event["score"] for event in seen if event["event"] == "check"][-1]
    assert GloobzRecords(Records(Home())).best(ME, "survival").score == score


def test_a_killed_game_has_kept_every_finished_round(desktop, tmp_path):
    chance, kept = random.Random(5), []
    for life, cards in enumerate((1, 2, 1)):
        notes, seen = tmp_path / f"notes-{life}.jsonl", []
        launch(desktop, notes, "time-attack")
        for event in desktop.follow(notes):
            seen.append(event)
            if event["event"] == "reveal":
                play(desktop, event["wanted"], right=True)
                if len(checks(seen)) >= cards:
                    break
        time.sleep(chance.uniform(0, 1.2))
        desktop.game.kill()
        desktop.game.communicate()

        # Only a round whose check was still on the table may have been on its way to the disk.
        judged, rounds = checks(read_events(notes)), stored()
        assert len(rounds) >= len(kept) + len(checks(seen))
        assert rounds == (kept + judged)[: len(rounds)]
        kept = rounds
    runs = list(Records(Home()).runs(ME))
    assert [(run.finished, bool(run.ghost)) for run in runs] == [(False, True)] * 3
