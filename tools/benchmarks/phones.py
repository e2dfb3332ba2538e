"""Races of real Chromium pages through a delay proxy, and what phones cost the game's loop.

Run by itself, it takes the rows to measure and `--races N`.
"""

import argparse
import random
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, closing, redirect_stdout
from functools import partial
from itertools import cycle
from multiprocessing.connection import Connection
from unittest.mock import patch
from urllib.parse import urlsplit

from gloobz.cli.launch import open_app
from gloobz.engine.input.events import Control
from gloobz.engine.loop import real_time
from gloobz.phones.addresses import LOOPBACK, Listen
from gloobz.phones.hub import Hub
from gloobz.ui.app import App
from tools.benchmarks.busy_table import BusyTable
from tools.benchmarks.figure import FULL_HD, Figure, percentile, report
from tools.benchmarks.phone_judge import Judge, Race
from tools.benchmarks.races import TOLERANCE_MS
from tools.phones import crowd
from tools.phones.browser import trial_url

RACES = 300
# Each link's gap between two presses, its rival's link, and the target for its hold.
# Two lopsided links would cancel out, so that one races a good one.
ROWS = {"good": (2, "good", 80), "busy": (5, "busy", 175), "lopsided": (20, "good", None)}
LOAD = "load"
PAD_SEAT = 2
# The clocks are measured over 30 s, and a lobby lasts longer than this.
SYNC_SECONDS = 10
# A card's seven races overlap, since each is for a figurine of its own.
RACE_EVERY_MS = 70
# For the page to hear of the new round, and the browser of its taps.
LEAD_MS = {"good": 60, "busy": 250, "lopsided": 60}
FRESH_MS = 500
LOAD_SECONDS = 5
LOAD_TURNS = 6


def _turn_on(app: App) -> Hub:
    with redirect_stdout(sys.stderr):
        return app.phones.turn_on(Listen(LOOPBACK, 0))


def _run_card(table: BusyTable, browser: Connection, judge: Judge, link: str, rivals: Iterator[int]) -> list[Race]:
    """Seat 0 races for each figurine, against the other phone and the pad in turn."""
    gap, match = ROWS[link][0], table.await_card(younger_than=FRESH_MS)
    races, start = [], real_time() + LEAD_MS[link] + gap
    for number, control in enumerate(Control):
        at = start + number * RACE_EVERY_MS + random.uniform(0, 20)
        races.append(Race(control, {0: at, next(rivals): at + random.choice((gap, -gap))}))
    judge.follow(races, table.table.host)
    taps = [crowd.Tap(seat, race.control, at) for race in races for seat, at in race.made.items() if seat != PAD_SEAT]
    browser.send(taps)
    for race in (race for race in races if PAD_SEAT in race.made):
        down, up = (table.presser(PAD_SEAT, race.control, down) for down in (True, False))
        time.sleep(max(0, race.made[PAD_SEAT] - real_time() - 0.1) / 1000)
        down()
        race.on_time = abs(real_time() - race.made[PAD_SEAT]) <= TOLERANCE_MS
        time.sleep(0.02)
        up()
    browser.recv()
    judge.wait_for_stragglers()
    # A machine that stalls pauses the match, which voids the card.
    return [] if match.paused else races


def _races(link: str, wanted: int) -> Iterator[Figure]:
    gap, rival, hold_target = ROWS[link]
    races: list[Race] = []
    with ExitStack() as stack:
        app = stack.enter_context(closing(open_app((640, 360))))
        hub = _turn_on(app)
        ports = stack.enter_context(crowd.beside(crowd.carry, urlsplit(hub.url).port, (link, rival))).recv()
        browser = stack.enter_context(crowd.beside(crowd.browse))
        for port in ports:
            browser.send(trial_url(hub.url, port))
            while not browser.poll(0.005):
                app.loop.tick()
            browser.recv()
        table = BusyTable(("phone", "phone", "pad"), app)
        judge = stack.enter_context(Judge([table.device(seat) for seat in range(PAD_SEAT + 1)]))

        def script() -> None:
            browser.send([])
            browser.recv()
            time.sleep(SYNC_SECONDS)
            counted = Counter[int]()
            while min(counted[1], counted[PAD_SEAT]) < wanted:
                rivals = cycle([seat for seat in (1, PAD_SEAT) if counted[seat] < wanted])
                races.extend(card := _run_card(table, browser, judge, link, rivals))
                counted.update(race.rival for race in card if race.on_time)

        table.run_beside(script)

    for seat, who in ((1, f"a phone on the {rival} link"), (PAD_SEAT, "a pad")):
        fair = [race for race in races if race.rival == seat and race.on_time]
        name = f"First press wins, {gap} ms apart, {link} link against {who}"
        yield Figure(f"{name} ({len(fair)} races)", _share([race.won_by_first for race in fair]), "%", least=99)
        yield Figure(f"{name}, by arrival", _share([race.first_arrived_first for race in fair]), "%")
    holds = [race.hold for race in races if race.hold is not None]
    name = f"Hold before a grab is certain, {link} link"
    yield Figure(f"{name}, 95th percentile ({len(holds)} grabs)", percentile(holds, 0.95), "ms", most=hold_target)
    yield Figure(f"{name}, longest", max(holds), "ms", most=400)
    late = [seat not in race.in_time for race in races for seat in race.made if seat != PAD_SEAT]
    yield Figure(f"Presses too late to count at their stamp, {link} link ({len(late)})", _share(late), "%", most=0.5)


def _share(outcomes: list[bool]) -> float:
    return 100 * sum(outcomes) / len(outcomes)


def _polling_gaps(table: BusyTable) -> list[float]:
    reader, gaps = table.app.input, list[float]()
    poll = reader.poll

    def timed_poll() -> None:
        before = reader.now
        poll()
        if table.table.racing:
            gaps.append(reader.now - before)

    for seconds in (1, LOAD_SECONDS):
        gaps.clear()
        until = real_time() + 1000 * seconds
        with patch.object(reader, "poll", timed_poll):
            while real_time() < until:
                table.turn()
    return gaps


def _load() -> Iterator[Figure]:
    """The three states take turns, so that the machine's own moods fall on each alike."""
    alone, six, flooded = list[float](), list[float](), list[float]()
    with closing(open_app(FULL_HD)) as app:
        pads = BusyTable(app=app)
        for _turn in range(LOAD_TURNS):
            pads.new_table()
            alone += _polling_gaps(pads)
            hub = _turn_on(app)
            with crowd.beside(crowd.tick, hub.url, 6):
                while len(hub.devices) < 6:
                    pads.turn()
                phones = BusyTable(("phone",) * 6, app)
                six += _polling_gaps(phones)
                with crowd.beside(crowd.flood, hub.url):
                    flooded += _polling_gaps(phones)
                if not all(player.handheld in hub.devices for player in phones.table.players) or len(hub.devices) < 7:
                    raise RuntimeError("the phones or the flooder were not there")
            app.phones.turn_off()
    baseline = percentile(alone, 0.99)
    for name, gaps, most in (("six phones", six, 1.2), ("six phones and a flood", flooded, 2)):
        yield Figure(f"Polling gap, 99th percentile, {name}", percentile(gaps, 0.99), "ms", baseline, "none", most=most)
    if sys.platform == "linux":
        import resource

        peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
        yield Figure("Peak memory with six phones, at 1080p", peak, "MB", most=200)


def measure(rows: list[str], races: int) -> Iterator[Figure]:
    # The load goes first, while the peak of memory is still its own.
    if LOAD in rows:
        yield from _load()
    for link in ROWS:
        if link in rows:
            yield from _races(link, races)


if __name__ == "__main__":
    every = [LOAD, *ROWS]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=f"only these, from: {', '.join(every)}")
    parser.add_argument("--races", type=int, default=RACES, metavar="N", help="against each rival, on each link")
    args = parser.parse_args()
    if set(args.rows) - set(every) or args.races < 1:
        parser.error(f"the rows are {', '.join(every)}, with one race or more")
    report(partial(measure, args.rows or every, args.races))
