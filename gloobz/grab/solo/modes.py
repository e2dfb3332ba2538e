"""The four modes: how each deals, scores and ends."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from datetime import date
from itertools import takewhile

import msgspec

from gloobz.grab.game import CHOICES
from gloobz.grab.practice import DAILY
from gloobz.grab.solo.course import COURSE, course
from gloobz.grab.solo.deals import Deal, weighted_deal
from gloobz.grab.solo.match import SoloMatch
from gloobz.grab.solo.outcome import Outcome
from gloobz.grab.solo.view import Help, Progress
from gloobz.grab.view import Phase
from gloobz.language import _, decimal
from gloobz.rules.chance import Chance
from gloobz.storage.entries import Run

TIME_ATTACK, SURVIVAL, PRACTICE = "time-attack", "survival", "practice"
MODES = (TIME_ATTACK, SURVIVAL, DAILY, PRACTICE)
TIMER_MODES = (TIME_ATTACK, SURVIVAL, PRACTICE)
# The calls, the figurines and the special cards. Help, twists and fumbles need a table of several.
SOLO_CHOICES = tuple(choice for choice in CHOICES if {"more", "shapes", "no-mega", "no-banish"} & {*choice.options})

TIME_ATTACK_MS = 60_000
LIVES = 3
# Each card cleared leaves this share of the time above the shortest limit.
SHRINK = 0.94
SHORTEST_LIMIT_MS = 400
DAILY_CARDS = 15
SPARE_MS_PER_POINT = 1000
CLUE_AFTER_MS = 3000
ANSWER_AFTER_MS = 7000


class OneMinute(SoloMatch):
    """A minute of cards from the shuffled pile."""

    always_timed = True

    @property
    def duration(self) -> float:
        return TIME_ATTACK_MS * self.slowness

    @property
    def run_left(self) -> float:
        # Rounded, or the sum of many small steps would leave a sliver of time.
        return max(0.0, round(self.duration - self.spent, 3))

    @property
    def finished(self) -> bool:
        return not self.run_left

    def _judge(self, outcome: Outcome) -> Outcome:
        return super()._judge(replace(outcome, cut_short=self.finished and not self.settled))


class TimeAttack(OneMinute):
    """The minute with its luck taken out: the cards follow a course, and the waits even out."""

    def __init__(self, seed: int, variants: Sequence[str] = (), slowness: float = 1.0, table: str = "") -> None:
        super().__init__(seed, variants, slowness, table)
        self._course = course(_every_deal(self), Chance(seed, "course"))
        self._waits = _EvenWaits(seed, "waits")

    def _next_deal(self) -> Deal:
        return next(self._course)


class _EvenWaits(Chance):
    """No wait can be foreseen, but each leans against those before it, so that their sum never strays."""

    _ahead = 0.0

    def between(self, low: float, high: float) -> float:
        half = (high - low) / 2
        extra = super().between(max(-half, -half - self._ahead), min(half, half - self._ahead))
        self._ahead += extra
        return low + half + extra


class Survival(SoloMatch):
    lives = LIVES
    cleared = 0

    @property
    def limit(self) -> float:
        shortest = SHORTEST_LIMIT_MS * self.slowness
        return shortest + (self.start.timing.limit - shortest) * SHRINK**self.cleared

    @property
    def finished(self) -> bool:
        return not self.lives

    def _judge(self, outcome: Outcome) -> Outcome:
        self.cleared += outcome.correct
        self.lives -= not outcome.correct
        return super()._judge(outcome)

    def _progress(self) -> Progress:
        return msgspec.structs.replace(super()._progress(), lives=self.lives)


class Daily(SoloMatch):
    first_goal = 80
    # What the last card earned for speed.
    bonus = 0

    def __init__(self, day: date, slowness: float = 1.0, table: str = "") -> None:
        super().__init__(day.toordinal(), (), slowness, table)

    @property
    def finished(self) -> bool:
        return len(self.outcomes) >= DAILY_CARDS

    def deal_all(self) -> list[Deal]:
        """The day's cards. This uses them up, so it is for a run that nobody plays."""
        return [self._next_deal() for _card in range(DAILY_CARDS)]

    def _judge(self, outcome: Outcome) -> Outcome:
        earned = outcome.reaction is not None and not outcome.missed
        self.bonus = int(outcome.spare_ms / self.slowness / SPARE_MS_PER_POINT) if earned else 0
        self.score += self.bonus
        return super()._judge(outcome)

    def _progress(self) -> Progress:
        return msgspec.structs.replace(super()._progress(), bonus=self.bonus)


class Patient(SoloMatch):
    """A card waits for as long as it takes, and the check of a mistake until the player goes on."""

    hints = True

    @property
    def limit(self) -> float:
        return math.inf

    @property
    def help(self) -> Help:
        """What the player has come to need for the card that is up."""
        if not self.hints or self.phase is not Phase.RACING:
            return Help.NONE
        # Each grab shows that the player is getting on, but help once given stays.
        idle, since = 0.0, 0.0
        for ms in (*(grab.ms for grab in self.race.grabs.values()), self.race.now):
            idle, since = max(idle, ms - since), ms
        return Help(sum(idle >= after * self.slowness for after in (CLUE_AFTER_MS, ANSWER_AFTER_MS)))

    def _check_ms(self, outcome: Outcome) -> float:
        return super()._check_ms(outcome) if outcome.clean else math.inf

    def _progress(self) -> Progress:
        return msgspec.structs.replace(super()._progress(), help=self.help)


class Practice(Patient):
    """Its score is the longest streak, since points would only measure patience."""

    first_goal = 10

    def __init__(self, seed: int, variants: Sequence[str] = (), slowness: float = 1.0, table: str = "") -> None:
        super().__init__(seed, variants, slowness, table)
        self.weakness: Mapping[str, float] = {}
        self._deals = _every_deal(self)
        self._picks = Chance(seed, "practice")

    @property
    def streak(self) -> int:
        return len(list(takewhile(lambda outcome: outcome.correct, reversed(self.outcomes))))

    def _next_deal(self) -> Deal:
        last = self.outcomes[-1].deal.card if self.outcomes else None
        return weighted_deal([deal for deal in self._deals if deal.card != last], self.weakness, self._picks)

    def _judge(self, outcome: Outcome) -> Outcome:
        outcome = replace(outcome, helped=self.help is Help.ANSWER)
        self.score = max(self.score, self.streak + outcome.correct)
        return outcome

    def _tracked(self) -> int:
        return self.streak


def _every_deal(run: SoloMatch) -> list[Deal]:
    return [Deal(card, call, run.figurines) for card in run.start.cards for call in run.calls]


def stored_variant(mode: str, variants: Sequence[str]) -> str:
    """A run's variants as the records name them. Each name has its own leaderboard."""
    if mode == DAILY:
        return ""
    return ",".join([COURSE, *variants] if mode == TIME_ATTACK else variants)


def rules_of(variant: str) -> str:
    """The part of a stored variant that the player chose."""
    return variant.removeprefix(COURSE).lstrip(",")


def new_run(mode: str, seed: int, variants: Sequence[str], slowness: float, day: date, table: str = "") -> SoloMatch:
    """Daily takes its cards from the day, and has no variants."""
    if mode == DAILY:
        return Daily(day, slowness, table)
    return {TIME_ATTACK: TimeAttack, SURVIVAL: Survival, PRACTICE: Practice}[mode](seed, variants, slowness, table)


def ghost_score(run: Run, ms: float) -> int:
    """What a run had scored by this time."""
    return next((score for at, score in reversed(run.ghost) if at <= ms), 0)


def result_line(run: Run) -> str:
    """A daily run in one line that gives none of its cards away."""
    line = _("Gloobz Daily {date}: score {score} in {seconds} s")
    if not run.finished:
        line = _("Gloobz Daily {date}: score {score}, left unfinished")
    seconds = decimal(run.ghost[-1][0] / 1000 if run.ghost else 0)
    line = line.format(date=run.day, score=run.score, seconds=seconds)
    return _("{result} (with extra time)").format(result=line) if run.assisted else line
