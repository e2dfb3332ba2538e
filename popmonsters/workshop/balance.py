"""Bots play a set many times, and the verdict says only what so many matches can show."""

import math
from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from statistics import NormalDist
from typing import NamedTuple

from msgspec.structs import replace

from gloobz.rules.events import Turn
from gloobz.rules.game import Setup
from gloobz.session.host import Host
from popmonsters.cards import Entry
from popmonsters.game import GAME, prepare
from popmonsters.match import MonstersMatch
from popmonsters.workshop.parcel import Steps

MATCHES = 2000
SEATS = ("bot:normal", "bot:normal")
# The chance that any one of a verdict's ranges misses the true share.
DOUBT = 0.05
# The shares that count as balanced.
FIRST_SEAT_WINS = (0.42, 0.58)
KNOCKOUTS = (0.10, 0.75)
HOLDER_WINS = (0.38, 0.62)


class Finding(Enum):
    LOW = auto()
    FINE = auto()
    HIGH = auto()
    # The range lies to one side of the middle, and across the edge of what is balanced.
    MAYBE_LOW = auto()
    MAYBE_HIGH = auto()
    UNSURE = auto()


class Measure(NamedTuple):
    """The range in which a share lies, and how that stands to the balanced one."""

    low: float
    high: float
    finding: Finding


class Verdict(NamedTuple):
    matches: int
    turns: float
    first_seat: Measure
    knockouts: Measure
    # By name: how often the seat that is dealt more of it wins.
    cards: dict[str, Measure]

    @property
    def findings(self) -> set[Finding]:
        return {measure.finding for measure in (self.first_seat, self.knockouts, *self.cards.values())}


class Trial:
    """The seeds are always the same, so a verdict changes only when the cards do."""

    def __init__(self, entries: Sequence[Entry], matches: int = MATCHES) -> None:
        """The cards must be fit for two to play."""
        self.planned = matches
        self.played = 0
        self._start = prepare(Setup(seats=SEATS, cards=tuple(entries)))
        self._turns = self._knockouts = 0
        self._first_seat_wins = 0.0
        self._held: Counter[str] = Counter()
        self._holder_wins: dict[str, float] = {}

    def run(self) -> Steps["Trial"]:
        """A step is one action, or a slice of the thought before it."""
        while self.played < self.planned:
            match = MonstersMatch(replace(self._start, seed=self.played))
            driver = Host(GAME, match).driver
            while not match.over:
                if not driver.think():
                    driver.go_on()
                yield self.played / self.planned
            self._count(match, driver.counts())
        return self

    def verdict(self) -> Verdict:
        """On the matches so far."""
        # With many cards, one would stand out by luck alone, so the doubt is shared among all the measures.
        z = NormalDist().inv_cdf(1 - DOUBT / 2 / (2 + len(self._held)))
        return Verdict(
            self.played,
            self._turns / max(self.played, 1),
            measure(self._first_seat_wins, self.played, FIRST_SEAT_WINS, z),
            measure(self._knockouts, self.played, KNOCKOUTS, z),
            {name: measure(self._holder_wins[name], held, HOLDER_WINS, z) for name, held in self._held.items()},
        )

    def _count(self, match: MonstersMatch, counts: Counter[str]) -> None:
        shares = [(seat in match.winners) / max(len(match.winners), 1) for seat in range(len(SEATS))]
        self.played += 1
        self._turns += sum(isinstance(event, Turn) for event in match.events)
        self._knockouts += counts["knockouts"]
        self._first_seat_wins += shares[0]
        hands = [Counter(match.cards[card].name for card in hand) for hand in match.dealt]
        for hand, other, share in zip(hands, hands[::-1], shares, strict=True):
            # Once a match at most, however many copies there are, so that each count is independent.
            for name in hand - other:
                self._held[name] += 1
                self._holder_wins[name] = self._holder_wins.get(name, 0) + share


def measure(hits: float, tries: int, balanced: tuple[float, float], z: float) -> Measure:
    """Wilson's interval. It is fine only if all of it is balanced, and low or high only if none of it is."""
    spread = z * math.sqrt(hits * (1 - hits / max(tries, 1)) + z * z / 4)
    low, high = (max(0.0, min((hits + z * z / 2 + side * spread) / (tries + z * z), 1.0)) for side in (-1, 1))
    return Measure(low, high, _finding(low, high, *balanced))


def _finding(low: float, high: float, least: float, most: float) -> Finding:
    middle = (least + most) / 2
    if least <= low and high <= most:
        return Finding.FINE
    if high < middle:
        return Finding.LOW if high < least else Finding.MAYBE_LOW
    if low > middle:
        return Finding.HIGH if low > most else Finding.MAYBE_HIGH
    return Finding.UNSURE
