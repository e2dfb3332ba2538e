"""Ways to play a solo run with no window."""

import math
from datetime import date, timedelta

from gloobz.grab.bots import SKILLS, Bot
from gloobz.grab.game import GAME
from gloobz.grab.solo.match import SoloDriver
from gloobz.grab.solo.modes import new_run
from gloobz.grab.view import Phase
from gloobz.rules.chance import Chance
from gloobz.rules.seats import Level
from gloobz.session.host import Host

DAY = date(2026, 3, 14)
# Not a phase of the match: the card is due, and waits for its frame.
TURNING = "turning"


class Hands:
    """Holds the clock of one run, and stands in for its screen."""

    def __init__(self, mode, seed=0, variants=(), slowness=1.0):
        self.now = 0.0
        self.run = new_run(mode, seed, variants, slowness, DAY + timedelta(seed))
        self.host = Host(GAME, self.run, driver=SoloDriver)
        self.host.on_screen = True
        self.driver = self.host.driver

    def wait(self, ms):
        self.now += ms
        self.host.advance(self.now)

    def reach(self, phase):
        """False if the run ended first."""
        run, driver = self.run, self.driver
        while not (driver.turning if phase == TURNING else run.phase is phase):
            if run.over:
                return False
            if driver.turning:
                self.host.presented(self.now)
            elif run.phase is Phase.RACING:
                assert run.settled or run.race.closes_at < math.inf, "this card would wait for ever"
                self.wait(50 if run.settled else max(50, run.race.closes_at - driver.age))
            elif driver.held_up:
                driver.go_on()
            else:
                self.wait(driver.lasts - driver.age + 0.001)
        return True

    def press(self, *figurines):
        for figurine in figurines:
            self.host.press(0, figurine, self.now, self.now)

    def pause(self, ms=10_000):
        self.host.pause()
        self.wait(ms)
        self.host.resume(self.now)

    def wrong(self):
        return [other for other in self.run.figurines if other not in self.run.deal.wanted][:1]

    def card(self, plan):
        """Play the next card by a plan of (ms, figurine), and return its outcome."""
        run = self.run
        if not self.reach(Phase.RACING):
            return None
        for ms, figurine in plan(run.deal):
            self.wait(max(0, ms - self.driver.age))
            if run.phase is not Phase.RACING:
                break
            self.press(figurine)
        # With no limit, a card waits for the answers that a plan overlooked.
        if run.phase is Phase.RACING and run.limit == math.inf:
            self.press(*(() if run.settled else self.wrong() or run.deal.wanted))
        self.reach(Phase.BETWEEN)
        return run.outcomes[-1]

    def play_out(self, plan, most_cards=100):
        while len(self.run.outcomes) < most_cards and self.card(plan):
            pass
        return self.run


def perfect(ms=600):
    return lambda deal: [(ms, figurine) for figurine in deal.wanted]


def idle(deal):
    return []


def careful(seed):
    """A player of middling speed who sometimes slips."""
    bot = Bot(SKILLS[Level.NORMAL], Chance(seed, "careful"))
    return lambda deal: bot.plan(deal.call, deal.card, deal.figurines)


def mashing(seed, gap):
    chance = Chance(seed, "mashing")
    return lambda deal: [(110 + gap * n, figurine) for n, figurine in enumerate(chance.shuffled(deal.figurines))]
