import sys

from gloobz.engine.input.keyboard import DEFAULT_KEYS
from gloobz.grab.journey.worlds import stops
from gloobz.storage.home import Home
from gloobz.storage.progress import ProgressFile

KEYS = DEFAULT_KEYS["keys1"]


def events(desktop, notes):
    desktop.launch(notes, "solo", "journey", program=(sys.executable, "-m", "tests.end_to_end.watched_journey"))
    return desktop.follow(notes)


def test_a_boss_and_a_level_are_won_with_real_keys_and_outlive_a_kill(desktop, tmp_path):
    progress = ProgressFile(Home())
    progress.of("Player 1").stars.update({stop.id: 2 for stop in stops()[:8]})
    progress.save()
    found, won = [], []
    for life in range(3):
        for event in events(desktop, tmp_path / f"notes-{life}.jsonl"):
            if event["event"] == "map":
                found.append((event["at"], event["stars"]))
                if life == 2:
                    break
            if event["event"] in ("map", "briefing"):
                desktop.press("return")
            elif event["event"] == "reveal":
                desktop.press(*(KEYS[figurine] for figurine in event["wanted"]))
            elif event["event"] == "end":
                won.append(event["stars"])
        desktop.game.kill()
        desktop.game.communicate()
    assert min(won) > 0
    assert found == [
        ("journey/sleepy-momo", 16),
        ("journey/who-is-missing", 16 + won[0]),
        ("journey/the-rarest", 16 + sum(won)),
    ]
