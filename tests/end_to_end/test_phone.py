from gloobz.api import check_recording, judge
from tools.phones.browser import Handset, trial_url


def test_a_phone_opens_the_page_and_wins_a_match(desktop, browser, tmp_path):
    recording = tmp_path / "match.jsonl"
    match = "--seats", "phone,keys1", "--variant", "more", "--seed", 7, "--target", 1, "--record", recording
    desktop.launch("play", "gloobz", "--listen", "127.0.0.1:0", *match)
    url = desktop.game.stdout.readline().removeprefix("Phones: ").strip()
    phone = Handset(browser)
    phone.page.goto(trial_url(url))
    for event in desktop.follow(recording):
        if event["event"] == "reveal":
            special = {"plain": [], "mega": ["mega"], "banish": ["magnifier"]}[event["kind"]]
            for figurine in judge("more", ",".join(event["gloobz"] + special)):
                phone.tap(f"[data-control={figurine}]")
    phone.close()
    assert phone.errors == []
    assert check_recording(recording) == [(0,)]
