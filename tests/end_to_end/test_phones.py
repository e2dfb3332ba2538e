"""Whole matches from real Chromium pages, by touch, against the real window."""

import re
import time
from contextlib import closing
from urllib.parse import urlsplit

from gloobz.api import check_recording, judge
from tests.end_to_end.desktop import read_events
from tools.phones.browser import SIZES, Handset, trial_url
from tools.phones.wifi import Wifi

MATCH_SECONDS = 240
# Answer a question; or play a card, if the fight is being lost; or go on.
WAYS_ON = [
    ".answers [data-action]",
    "main:has(h1.bad) [data-card][data-action][aria-pressed=false]",
    "[data-action=go]",
]
FIRST_FOUND = "selectors => selectors.find((selector) => document.querySelector(selector))"


def launch(desktop, recording, *arguments):
    desktop.launch("play", *arguments, "--listen", "127.0.0.1:0", "--record", recording)
    return re.fullmatch(r"Phones: (http://127\.0\.0\.1:\d+/#\S{22})\n", desktop.game.stdout.readline())[1]


def named(events, name):
    return [event for event in events if event["event"] == name]


def resume(events, phone):
    """A busy machine may pause the match, and the phone is then a remote."""
    if len(named(events, "pause")) > len(named(events, "resume")):
        phone.tap("[data-nav=ok]")


def test_two_phones_play_a_match_of_gloobz_with_a_reload_in_the_middle(desktop, browser, tmp_path):
    recording = tmp_path / "match.jsonl"
    url = launch(desktop, recording, "gloobz", "--seats", "phone,phone", "--seed", 7, "--target", 3)
    with closing(Handset(browser, SIZES[0])) as first, closing(Handset(browser, SIZES[2])) as second:
        for phone in (first, second):
            phone.page.goto(trial_url(url))
            phone.page.wait_for_selector("header")
        reloaded = []

        def play():
            events = read_events(recording)
            resume(events, first)
            last = events[-1]
            if last["event"] == "turn":
                (first, second)[last["seat"]].tap(f"[data-call={('more', 'less')[last['seat']]}]")
            elif last["event"] == "reveal":
                special = {"plain": [], "mega": ["mega"], "banish": ["magnifier"]}[last["kind"]]
                for figurine in judge(named(events, "call")[-1]["call"], ",".join(last["gloobz"] + special)):
                    second.tap(f"[data-control={figurine}]")
            elif last["event"] == "check" and not reloaded:
                reloaded.append(second.page.reload())
            time.sleep(0.15)
            return last["event"] == "end"

        desktop.wait(play, MATCH_SECONDS)
        assert first.errors == second.errors == []
    events = read_events(recording)
    assert reloaded and len(named(events, "check")) > 1
    assert {(call["seat"], call["call"]) for call in named(events, "call")} == {(0, "more"), (1, "less")}
    assert {grab["seat"] for grab in named(events, "grab")} == {1}
    assert check_recording(recording) == [(1,)]


def test_a_phone_whose_socket_will_not_open_plays_a_match_of_pop_monsters(desktop, browser, tmp_path):
    recording = tmp_path / "match.jsonl"
    url = launch(desktop, recording, "monsters", "--seats", "phone,bot:random", "--seed", 1)
    with closing(Wifi(urlsplit(url).port)) as wifi, closing(Handset(browser, SIZES[0])) as phone:
        wifi.blocks_sockets, wifi.heard = True, bytearray()
        phone.page.goto(trial_url(url, wifi.port))
        phone.page.wait_for_selector("[data-card]")
        hand = [card.get_attribute("data-card") for card in phone.page.locator("[data-card]").all()]

        def play():
            events = read_events(recording)
            resume(events, phone)
            desktop.press("return")
            if wanted := phone.page.evaluate(FIRST_FOUND, WAYS_ON):
                phone.tap(wanted)
            time.sleep(0.15)
            return named(events, "end")

        desktop.wait(play, MATCH_SECONDS)
        assert phone.errors == []
    events = read_events(recording)
    assert b"101 Switching" not in wifi.heard
    assert sorted(hand) == sorted(named(events, "deal")[0]["hands"][0])
    assert 0 in {play["seat"] for play in named(events, "play")}
    assert check_recording(recording) == [tuple(events[-1]["winners"])]
