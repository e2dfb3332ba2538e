"""Sets each race up and scores it, with the match's fumbles, handicaps, family help and teams."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from gloobz.grab.cards import Figurine
from gloobz.grab.events import Checked, GloobzStart, Handicaps, Helped, Verdict
from gloobz.grab.family import HINT_MS, Family
from gloobz.grab.family_race import FamilyRace
from gloobz.grab.form import Played, fumbled
from gloobz.grab.handicaps import CatchUp
from gloobz.grab.judge import points
from gloobz.grab.race import Race
from gloobz.grab.teams import Teams
from gloobz.grab.variants import ARCADE, NO_FUMBLE
from gloobz.grab.verdicts import forgive, forgive_all, second_helpings
from gloobz.rules.chance import Chance
from gloobz.rules.events import Event
from gloobz.rules.form import Form
from gloobz.rules.game import FAMILY

FUMBLE_MS = 1500
# Twisted cards take longer to read, so a masher must be kept off them for longer.
ARCADE_FUMBLE_MS = 2000


class Referee:
    def __init__(self, start: GloobzStart, figurines: tuple[Figurine, ...]) -> None:
        count = len(start.seats)
        self._start = start
        self._figurines = figurines
        # A match that began under format 1 keeps its rules: no fumbles, and the old pauses and forgiveness.
        self.first_rules = start.format == 1
        self.fumbles = not (self.first_rules or NO_FUMBLE in start.variants)
        self._fumble_ms = round((ARCADE_FUMBLE_MS if ARCADE in start.variants else FUMBLE_MS) * start.slowness, 1)
        # When the hands of the last round's fumblers start.
        self.late: dict[int, float] = {}
        self.teams = Teams(start.teams or range(count))
        self.handicaps = Handicaps(start.delays or (0,) * count, start.forgiven)
        self.catch_up = CatchUp(self.handicaps) if "catch-up" in start.variants else None
        self.family = None
        if FAMILY in start.variants:
            self.family = Family(start.forms or (Form(),) * count, start.little, start.timing.limit)
        self.help = self.family.help((0,) * count) if self.family else ()

    def race(self, answers: Sequence[Figurine], draws: Chance, locked: Collection[int], time: float = 1) -> Race:
        """`time` stretches the race's limit."""
        timing, starts = self._start.timing, self.starts(locked)
        if time != 1:
            timing = replace(timing, limit=round(timing.limit * time))
        if not self.family:
            return Race(answers, timing, draws, self.handicaps.delays, starts)
        # A fumbler's hand is late by its own doing, so the round doesn't wait for it.
        given = [replace(one, window=0) if seat in self.late else one for seat, one in enumerate(self.help)]
        return FamilyRace(answers, timing, draws, starts, given, round(HINT_MS * time * self._start.slowness))

    def starts(self, locked: Collection[int]) -> list[float]:
        """When each hand is first free, if any is held."""
        if not (locked or self.late):
            return []
        lock = self._start.timing.lock
        return [max(self.late.get(seat, 0.0), lock * (seat in locked)) for seat in range(len(self._start.seats))]

    def check(self, played: Played, before: Sequence[int]) -> Checked:
        race = played.race
        fumblers = self._mashers(race) if race.slips and self.fumbles else ()
        self.late = dict.fromkeys(fumblers, self._fumble_ms) if fumblers else {}
        verdicts = self._verdicts(played)
        helpings = second_helpings(race, _worth(played)) if self.family else ()
        earned = [0] * len(before)
        for verdict in verdicts + helpings:
            earned[verdict.seat] += verdict.points
        gains = self.teams.evened(self._with_strides(played, earned, self.family) if self.family else earned)
        strides = () if gains == earned else tuple(gain - own for gain, own in zip(gains, earned, strict=True))
        slipped = tuple(sorted(race.slips)) if self.family else ()
        return Checked(
            self.teams.moved(before, gains), tuple(race.wanted), verdicts, helpings, strides, slipped, fumblers
        )

    def adjust(self, scores: Sequence[int], race: Race) -> list[Event]:
        """Set the next round's help, and tell of any change."""
        if self.family and (given := self.family.help(self.teams.leads(scores))) != self.help:
            self.help = given
            return [Helped(given)]
        if self.catch_up:
            handicaps = self.catch_up.after_round(scores, () if self.first_rules else self._mashers(race))
            if handicaps != self.handicaps:
                self.handicaps = handicaps
                return [handicaps]
        return []

    def _verdicts(self, played: Played) -> tuple[Verdict, ...]:
        race, forgiven = played.race, self.handicaps.forgiven
        right, wrong = _worth(played), -_factor(played)
        verdicts = [Verdict(grab.seat, it, right if it in race.wanted else wrong) for it, grab in race.grabs.items()]
        if forgiven:
            verdicts = forgive_all(verdicts, forgiven) if self.first_rules else forgive(verdicts, race, forgiven)
        return tuple(verdicts)

    def _mashers(self, race: Race) -> tuple[int, ...]:
        """The seats that fumbled this race, whether or not that has a price."""
        return tuple([seat for seat in sorted(race.slips) if fumbled(race, seat, self._figurines)])

    def _with_strides(self, played: Played, earned: list[int], family: Family) -> list[int]:
        race, mashers = played.race, self._mashers(played.race)
        offered = _worth(played) * len(race.wanted)
        for seat, runner in enumerate(family.runners):
            if seat not in mashers:
                runner.learn(played, seat, earned[seat], offered)
        return [own + steps for own, steps in zip(earned, family.strides(earned, self.help), strict=True)]


def _worth(played: Played) -> int:
    """What each right figurine scores."""
    wanted = played.race.wanted
    return points(wanted[0], played.card, wanted) * _factor(played)


def _factor(played: Played) -> int:
    return played.twist.worth if played.twist else 1
