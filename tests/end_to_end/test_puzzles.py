import json
import time


def stars_in(home):
    path = home / "progress.json"
    profiles = json.loads(path.read_bytes())["profiles"] if path.exists() else {}
    return next((profile.get("stars") for profile in profiles.values()), None) or {}


def solve_the_chosen_puzzle(desktop, home):
    """The first two are both solved by playing the first card, and then no other."""
    before = stars_in(home)
    desktop.launch("solo", "puzzles")
    time.sleep(1.5)
    desktop.press("return")
    time.sleep(2)
    desktop.press("down", "return", "tab")
    desktop.wait(lambda: stars_in(home) != before)
    desktop.game.kill()
    desktop.game.communicate()


def test_a_puzzle_is_solved_by_keys_and_after_a_kill_the_picker_offers_the_next(desktop, home):
    solve_the_chosen_puzzle(desktop, home)
    assert stars_in(home) == {"puzzle/midnight-feast": 3}
    solve_the_chosen_puzzle(desktop, home)
    assert stars_in(home) == {"puzzle/midnight-feast": 3, "puzzle/sitting-out": 3}
