import json
import sys

WATCHED = (sys.executable, "-m", "tests.end_to_end.watched_puzzles")


def test_a_puzzle_is_solved_by_keys_and_after_a_kill_the_picker_offers_the_next(desktop, home):
    waiting, progress = home.parent / "waiting", home / "progress.json"

    def waits_for(what):
        now = waiting.read_text(encoding="utf-8") if waiting.exists() else ""
        # A busy machine may pause the table.
        if now == "resume":
            waiting.unlink()
            desktop.press("return")
        return now == what

    desktop.launch("solo", "puzzles", program=WATCHED)
    desktop.wait(lambda: waits_for("puzzle/midnight-feast"))
    desktop.press("return")
    desktop.wait(lambda: waits_for("a move"))
    desktop.press("down", "return", "tab")
    desktop.wait(lambda: waits_for("") and progress.exists())
    desktop.game.kill()
    desktop.game.communicate()
    [profile] = json.loads(progress.read_bytes())["profiles"].values()
    assert profile["stars"] == {"puzzle/midnight-feast": 3}

    desktop.launch("solo", "puzzles", program=WATCHED)
    desktop.wait(lambda: waits_for("puzzle/sitting-out"))
