"""A try at a level: a solo run with a goal, which a friend may join and a rival may contest."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import msgspec

from gloobz.grab.cards import Call, Card, Figurine
from gloobz.grab.events import Checked, Handicaps, Pressed, Timing
from gloobz.grab.family import HINT_MS
from gloobz.grab.form import Played
from gloobz.grab.journey.dealer import rounds_of
from gloobz.grab.journey.habits import Tell, tell_of
from gloobz.grab.journey.level import Goal, Level
from gloobz.grab.race import Race
from gloobz.grab.solo.match import TIMING, SoloMatch
from gloobz.grab.solo.modes import LIVES
from gloobz.grab.solo.outcome import Outcome
from gloobz.grab.solo.view import Help, Progress, SoloView
from gloobz.grab.view import Phase
from gloobz.rules.chance import Chance
from gloobz.rules.events import Event
from gloobz.rules.seats import KEY_SETS

RIVAL_SEAT = "bot:normal"
# In survival, each card cleared leaves this share of the time.
SHRINK = 0.94
# Long enough for a masher's next press to land.
LINGER_MS = 350
OPENING_MS = 400
RIVAL_CHECK_MS = 1100
# A boss's tell has to be seen before the card turns.
TELL_MS = 500
# A twist that stays isn't announced again, and this wait is too short for its sign to show.
SAME_TWIST_WAIT_MS = 650
LITTLE_EASE = 2.0
EASE_PER_STEP = 0.5


@dataclass(frozen=True)
class Aid:
    """What a try is made easier by."""

    little: bool = False
    # How many steps easier the player has asked for.
    easier: int = 0

    @property
    def ease(self) -> float:
        """The clocks and the rival are slowed by this much."""
        return (LITTLE_EASE if self.little else 1) + EASE_PER_STEP * self.easier


NO_AID = Aid()


class LevelView(SoloView, frozen=True, kw_only=True):
    # What the stars are measured against.
    result: int
    streak: int
    tell: Tell | None


class LevelRace(Race):
    """A slip puts that hand out for the card. The card ends once all who matter are out."""

    def __init__(
        self,
        wanted: Sequence[Figurine],
        timing: Timing,
        chance: Chance,
        seats: int,
        starts: Sequence[float],
        matter: frozenset[int],
    ) -> None:
        super().__init__(wanted, timing, chance, (0,) * seats, starts)
        self._matter = matter

    def press(self, seat: int, figurine: Figurine, ms: float) -> list[Event]:
        if seat in self.slips:
            return []
        events = super().press(seat, figurine, ms)
        if self._matter <= self.slips.keys() and any(isinstance(event, Pressed) for event in events):
            self._close_after(self.now)
        return events


class LevelMatch(SoloMatch):
    """Seat 0 is the player's, and a friend's comes next. The rival, if there is one, sits last."""

    timing = msgspec.structs.replace(TIMING, linger=LINGER_MS)

    def __init__(
        self,
        level: Level,
        seed: int,
        team: tuple[str, ...] = KEY_SETS[:1],
        aid: Aid = NO_AID,
        slowness: float = 1,
        table: str = "",
    ) -> None:
        self.seated = (*team, RIVAL_SEAT) if level.rival else team
        super().__init__(seed, level.variants, slowness, table)
        self.level, self.aid = level, aid
        self.team = range(len(team))
        self.rival = len(team) if level.rival else None
        self.always_timed = level.goal is Goal.TIMER
        self.opening_ms = self.rest_ms = OPENING_MS
        # A friend can only help, and a Little one loses no points.
        forgiven = tuple(seat for seat in self.team if seat or aid.little)
        self.referee.handicaps = Handicaps((0,) * len(self.seats), forgiven)
        self.points = self.rival_points = self.streak = self.longest = self.cleared = 0
        self.lives = LIVES
        self.tell: Tell | None = None
        self._rounds = rounds_of(level, seed)
        self._tells = Chance(seed, "tells")
        self._same_twist = False

    @property
    def active(self) -> int:
        return 0

    @property
    def result(self) -> int:
        by_goal = {Goal.STREAK: self.longest, Goal.SURVIVE: self.cleared}
        return by_goal.get(self.level.goal, self.points - self.rival_points)

    @property
    def stretch(self) -> float:
        return self.slowness * self.aid.ease

    @property
    def limit(self) -> float:
        shrunk = SHRINK**self.cleared if self.level.goal is Goal.SURVIVE else 1
        return self.level.card_ms * shrunk * self.stretch * (self.twist.time if self.twist else 1)

    @property
    def run_left(self) -> float:
        if self.level.seconds is None:
            return math.inf
        return max(0.0, round(self.level.seconds * 1000 * self.stretch - self.spent, 3))

    @property
    def finished(self) -> bool:
        """The third star ends a level at once, unless a rival could still take it back."""
        level = self.level
        won = self.rival is None and self.result >= level.stars[-1]
        return won or not self.run_left or not self.lives or self.rounds == level.cards

    @property
    def settled(self) -> bool:
        if self.rival is not None:
            return bool(self.race.pressed)
        return 0 in self.race.slips or {figurine for _seat, figurine in self.race.pressed} >= set(self.race.wanted)

    @property
    def next_call(self) -> Call:
        return self.deal.call

    def view(self, seat: int | None) -> LevelView:
        shared = msgspec.structs.asdict(super().view(seat))
        return LevelView(**shared, result=self.result, streak=self.streak, tell=self.tell)

    def _progress(self) -> Progress:
        racing = self.phase is Phase.RACING
        stuck = racing and self.aid != NO_AID and self.race.now >= min(HINT_MS * self.slowness, self.limit / 2)
        return msgspec.structs.replace(super()._progress(), lives=self.lives, help=Help.ANSWER if stuck else Help.NONE)

    def _given_call(self) -> Call:
        call, self.twist, self.deal = next(self._rounds)
        self._same_twist = bool(self.played) and self.played[-1].twist is self.twist
        return call

    def _wait(self, call: Call) -> None:
        super()._wait(call)
        self.tell = tell_of(self.level.habit, self.deal, self.rounds, self._tells)
        if self.twist and self._same_twist:
            self.wait_ms = SAME_TWIST_WAIT_MS
        elif not self.twist and self.level.habit:
            self.wait_ms += TELL_MS * self.slowness

    def _new_race(self) -> tuple[Card, Race]:
        self.call = self.deal.call
        timing = msgspec.structs.replace(self.start.timing, limit=min(self.card_left, self.run_left))
        matter = frozenset((0,) if self.rival is None else range(len(self.seats)))
        starts = self.referee.starts(self.locked)
        return self.deal.card, LevelRace(self.deal.wanted, timing, self._draws, len(self.seats), starts, matter)

    def _score(self, played: Played) -> Checked:
        check, outcome = self.referee.check(played, self.scores), self._outcome()
        self.points = max(0, self.points + sum(map(check.points, self.team)))
        if self.rival is not None:
            self.rival_points = max(0, self.rival_points + check.points(self.rival))
        self.outcomes += (outcome,)
        self.cleared += outcome.clean
        self.streak = self.streak + 1 if outcome.clean else 0
        self.longest = max(self.longest, self.streak)
        self.lives -= self.level.goal is Goal.SURVIVE and not outcome.clean
        self.score = {Goal.STREAK: self.streak, Goal.SURVIVE: self.cleared}.get(self.level.goal, self.points)
        self.rest_ms = self._check_ms(outcome)
        self._replaced, self._used = False, 0.0
        scores = tuple(self.score if seat in self.team else self.rival_points for seat in range(len(self.seats)))
        return msgspec.structs.replace(check, scores=scores)

    def _outcome(self) -> Outcome:
        """The team's grabs, without a friend's wrong ones."""
        grabs, wanted = self.race.grabs.values(), self.race.wanted
        ours = (grab for grab in grabs if grab.seat == 0 or (grab.seat in self.team and grab.figurine in wanted))
        return replace(super()._outcome(), taken=tuple(grab.figurine for grab in ours))

    def _check_ms(self, outcome: Outcome) -> float:
        if self.rival is not None and not outcome.wrong:
            return RIVAL_CHECK_MS * self.slowness
        return super()._check_ms(outcome)
