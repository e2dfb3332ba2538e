"""A solo run: a Gloobz match of one seat, in which the table makes the calls and a wrong grab ends the card."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import msgspec

from gloobz.grab.cards import Call, Card, Figurine
from gloobz.grab.driver import GloobzDriver
from gloobz.grab.events import Checked, Ended, Timing
from gloobz.grab.form import Played
from gloobz.grab.game import prepare
from gloobz.grab.match import Action, GloobzMatch
from gloobz.grab.practice import GUESS_MS
from gloobz.grab.race import TICK_MS, Race
from gloobz.grab.solo.deals import Deal
from gloobz.grab.solo.outcome import Outcome
from gloobz.grab.solo.view import Progress, SoloView
from gloobz.grab.view import Phase
from gloobz.rules.chance import Chance
from gloobz.rules.events import Event
from gloobz.rules.game import Setup
from gloobz.rules.seats import KEY_SETS

# Brisker than a match, where several people have to read each call and check.
TIMING = Timing(shortest_wait=650, longest_wait=900, linger=150)
READY_MS = 1800
CLEAN_CHECK_MS = 500
MISTAKE_CHECK_MS = 1400
# Any two seats will do: a run takes only the cards and the variants from their start.
_PAIR = KEY_SETS[:2]


@dataclass(slots=True)
class Spend:
    """This much time has passed."""

    ms: float


class SoloRace(Race):
    def press(self, seat: int, figurine: Figurine, ms: float) -> list[Event]:
        events = super().press(seat, figurine, ms)
        if figurine not in self.wanted:
            self.closes_at = min(self.closes_at, self.now + self.timing.linger)
        return events


class SoloMatch(GloobzMatch):
    """Each mode says how it deals, scores and ends."""

    seated: tuple[str, ...] = _PAIR[:1]
    timing = TIMING
    # Whether the time between races counts towards `spent`.
    always_timed = False
    # Where the tracker ends, for a player with no best to beat.
    first_goal = 50
    # The card that is on its way or face up.
    deal: Deal

    def __init__(self, seed: int, variants: Sequence[str] = (), slowness: float = 1.0, table: str = "") -> None:
        start = prepare(Setup(seats=_PAIR, seed=seed, variants=tuple(variants), slowness=slowness, table=table))
        super().__init__(msgspec.structs.replace(start, seats=self.seated, timing=self.timing.slowed(slowness)))
        self.slowness = slowness
        self.referee.fumbles = False
        self.opening_ms = self.rest_ms = READY_MS * slowness
        self.calls = (self.fixed_call,) if self.fixed_call else tuple(Call)
        self.spent = 0.0
        self.score = 0
        self.outcomes: tuple[Outcome, ...] = ()
        # The score after each card, as (spent, score).
        self.trail: list[tuple[float, int]] = []
        self._replaced = False
        self._used = 0.0
        # Separate streams, so that a pause changes no later card or call.
        self._calls, self._twins = Chance(seed, "calls"), Chance(seed, "twins")

    @property
    def finished(self) -> bool:
        """Whether no card is to come."""
        return False

    @property
    def limit(self) -> float:
        """The time allowed for this card."""
        return self.start.timing.limit

    @property
    def card_left(self) -> float:
        return max(0.0, self.limit - self._used - (self.race.now if self.phase is Phase.RACING else 0))

    @property
    def run_left(self) -> float:
        return math.inf

    @property
    def timed(self) -> bool:
        """Whether the run's clock is running."""
        begun = self.rounds > 0 or self.phase is not Phase.BETWEEN
        return not self.over and (self.phase is Phase.RACING or (self.always_timed and begun))

    @property
    def settled(self) -> bool:
        """Whether the presses so far, even those that the hand has yet to reach, decide the card."""
        return bool(self.race.slips) or len(self.race.pressed) == len(self.race.wanted)

    @property
    def next_card(self) -> Card:
        return self.deal.card

    def view(self, seat: int | None) -> SoloView:
        return SoloView(**msgspec.structs.asdict(super().view(seat)), progress=self._progress())

    def _progress(self) -> Progress:
        return Progress(
            score=self.score,
            outcomes=self.outcomes,
            spent=self.spent,
            run_left=self.run_left,
            card_left=self.card_left,
            limit=self.limit,
            deal=self.deal if self.face_up else None,
        )

    def _play(self, action: Action | Spend) -> list[Event]:
        if not isinstance(action, Spend):
            return super()._play(action)
        self.spent += min(action.ms, self.run_left)
        return [] if self.phase is Phase.RACING else self._after_check()

    def _given_call(self) -> Call | None:
        self.deal = self._next_deal()
        return self.deal.call

    def _next_deal(self) -> Deal:
        return Deal(self.pile.draw(), self._calls.pick(self.calls), self.figurines)

    def _new_race(self) -> tuple[Card, Race]:
        self.deal = replace(self.deal, call=self.call)
        timing = msgspec.structs.replace(self.start.timing, limit=min(self.card_left, self.run_left))
        return self.deal.card, SoloRace(self.deal.wanted, timing, self._draws, (0,), self.referee.starts(self.locked))

    def _score(self, played: Played) -> Checked:
        outcome = self._judge(self._outcome())
        self.outcomes += (outcome,)
        self.trail.append((round(self.spent), self.score))
        self.rest_ms = self._check_ms(outcome)
        self._replaced, self._used = False, 0.0
        return msgspec.structs.replace(self.referee.check(played, self.scores), scores=(self._tracked(),))

    def _outcome(self) -> Outcome:
        times = [grab.ms for grab in self.race.grabs.values()]
        # A guess stays a guess, even if a locked hand delayed its grab.
        guesses = [ms for ms in self.race.pressed.values() if ms < GUESS_MS]
        taken: tuple[Figurine, ...] = tuple(self.race.grabs)
        return Outcome(
            deal=self.deal,
            taken=taken,
            ms=None if self._replaced else min((*guesses, *times), default=None),
            spare_ms=max(0.0, self.limit - self._used - max(times)) if times else 0.0,
            replaced=self._replaced,
        )

    def _judge(self, outcome: Outcome) -> Outcome:
        """Score a card, and return its outcome as it is to be kept."""
        self.score = max(0, self.score + sum(outcome.worths.values()))
        return outcome

    def _tracked(self) -> int:
        """The number that the tracker shows."""
        return self.score

    def _check_ms(self, outcome: Outcome) -> float:
        return (CLEAN_CHECK_MS if outcome.correct else MISTAKE_CHECK_MS) * self.slowness

    def _after_check(self) -> list[Event]:
        if not self.finished:
            return []
        self.phase, self.winners = Phase.BETWEEN, (0,)
        return [Ended(self.winners)]

    def _interrupt(self) -> list[Event]:
        """An open card gives way to its twin, with the time that it had left."""
        if self.phase is Phase.RACING and not self.settled:
            self._used += self.race.now
            self.deal, self._replaced = self.deal.twin(self._twins), True
        return super()._interrupt()


class SoloDriver(GloobzDriver):
    """Also runs the clock of the whole run."""

    match: SoloMatch
    # Nobody is kept waiting, and nobody else's grabs are at stake.
    minds_others = False

    def step(self, until: float, more_to_come: bool = False) -> bool:
        match = self.match
        if match.phase is Phase.RACING:
            return super().step(until, more_to_come)
        # A race is cut off by its own limit. Between races, no timer may run past the final whistle.
        whistle = self.now + match.run_left if match.timed else math.inf
        if super().step(min(until, whistle - TICK_MS), more_to_come):
            return True
        if whistle > until or whistle == math.inf:
            return False
        self.now = whistle
        self.stage.act(Spend(match.run_left))
        return True

    def move_to(self, now: float) -> None:
        passed = now - self.now
        super().move_to(now)
        if passed > 0 and self.match.timed:
            self.stage.act(Spend(passed))
