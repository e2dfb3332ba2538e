"""The timers and the bots of a Gloobz match."""

import math
from collections import Counter, deque
from operator import attrgetter

from gloobz.grab.bots import Bot, skill_of
from gloobz.grab.cards import POTS, SHAPES, Call, Figurine
from gloobz.grab.events import Nudged, PausePending, Turning
from gloobz.grab.match import Advance, BeginTurn, GloobzMatch, MakeCall, Press, TurnCard
from gloobz.grab.race import TICK_MS
from gloobz.grab.view import Phase
from gloobz.rules.chance import Chance
from gloobz.rules.driver import Driver, Stage
from gloobz.rules.events import Event, Reseat, Resume
from gloobz.rules.seats import BOTS

NUDGE_MS = 5000
IDLE_CALL_MS = 10_000
_MS = attrgetter("ms")


class GloobzDriver(Driver):
    """On a screen, time zero is the first frame that shows the card."""

    # Whether an idle caller is hurried, and a pause waits for the check.
    minds_others = True

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.match: GloobzMatch = stage.match
        # When the phase began, and how long it lasts if nobody acts.
        self.since = 0.0
        self.lasts = self.match.opening_ms
        # The card is due, and waits for the frame that shows it.
        self.turning = False
        self._phase = self.match.phase
        self._done = False
        self._nudged = False
        self._fair = self.minds_others and not self.match.referee.first_rules
        self.bots = self._seat_bots()
        self._bot_call = Call.MORE
        self._bot_presses: deque[Press] = deque()

    @property
    def age(self) -> float:
        return self.now - self.since

    @property
    def racing(self) -> bool:
        return self.match.phase in (Phase.WAITING, Phase.RACING)

    @property
    def mid_race(self) -> bool:
        return self._fair and (self.turning or self.match.phase is Phase.RACING)

    @property
    def done(self) -> bool:
        return self._done

    @property
    def held_up(self) -> bool:
        """Whether the check on show stays until someone presses on."""
        between = self.match.phase is Phase.BETWEEN
        return between and (self.lasts == math.inf or (self.patient and self.match.rounds > 0))

    def step(self, until: float, more_to_come: bool = False) -> bool:
        phase = self.match.phase
        if phase is Phase.RACING:
            return self._race(until, more_to_come)
        if phase is Phase.CALLING and self.lasts == math.inf:
            return self._hurry(until)
        due = self.since + self.lasts
        if due > until or due == math.inf or self.turning or self._done or (self.patient and self.held_up):
            return False
        self.move_to(due)
        if phase is Phase.BETWEEN:
            self.go_on()
        elif phase is Phase.CALLING:
            self.stage.act(MakeCall(self.match.active, self._bot_call))
        elif self.stage.on_screen:
            self.turning = True
            self.stage.cue(Turning(self.match.next_card, self.match.next_call))
        else:
            self.stage.act(TurnCard())
        return True

    def follow(self, events: list[Event]) -> None:
        if type(events[0]) in (Resume, Reseat):
            # Seats may have changed hands, and a card that was on its way starts again.
            self.bots = self._seat_bots()
            if self.match.phase is not Phase.BETWEEN:
                self._begin_phase()
        elif self.match.phase is not self._phase:
            self._begin_phase()

    def press(self, seat: int, control: str, stamp: float) -> None:
        match, figurine = self.match, Figurine(control)
        # A press from before this phase must not count in it: a late false start would win the race.
        if stamp < self.since:
            return
        if match.phase is Phase.CALLING:
            if seat == match.active and figurine in (*SHAPES, *POTS):
                self.stage.act(MakeCall(seat, Call.MORE if figurine in SHAPES else Call.LESS))
        elif self.racing and figurine in match.figurines:
            self.stage.act(Press(seat, figurine, self.age))

    def presented(self) -> None:
        if self.turning:
            self.stage.act(TurnCard())

    def go_on(self) -> None:
        if self.match.over:
            self._done = True
        elif self.match.phase is Phase.BETWEEN:
            self.stage.act(BeginTurn())

    def put_off_pause(self) -> bool:
        if not self.mid_race:
            return False
        self.stage.cue(PausePending())
        return True

    def pause(self) -> None:
        # The face may have been on screen for a frame, so that card is used up too.
        self.presented()
        if self.match.phase is Phase.RACING and self.match.settled:
            self._bot_presses.clear()
            self._race(math.inf)
        if not self.match.over:
            super().pause()

    def counts(self) -> Counter[str]:
        return Counter(table_ms=round(self.now - self.match.opening_ms))

    def _begin_phase(self) -> None:
        match = self.match
        self._phase, self.since, self.turning = match.phase, self.now, False
        if match.phase is Phase.BETWEEN:
            self.lasts = match.rest_ms
        elif match.phase is Phase.WAITING:
            self.lasts = match.wait_ms
        elif match.phase is Phase.RACING:
            self._bot_presses = self._plan_presses()
        elif match.active in self.bots:
            self.lasts, self._bot_call = self.bots[match.active].call()
        else:
            self.lasts, self._nudged = math.inf, False

    def _hurry(self, until: float) -> bool:
        """Nudge a person who doesn't call, and then call for them."""
        match, slowness = self.match, self.match.start.slowness
        due = self.since + (IDLE_CALL_MS if self._nudged else NUDGE_MS) * slowness
        if due > until or self.patient or not self._fair:
            return False
        self.move_to(due)
        if self._nudged:
            call = Chance(match.start.seed, f"idle call {match.rounds}").pick(tuple(Call))
            self.stage.act(MakeCall(match.active, call, automatic=True))
        else:
            self._nudged = True
            self.stage.cue(Nudged(match.active, (IDLE_CALL_MS - NUDGE_MS) * slowness))
        return True

    def _race(self, until: float, more_to_come: bool = False) -> bool:
        """Run the race up to a time. True if it ends."""
        race, presses, act = self.match.race, self._bot_presses, self.stage.act
        age = round(until - self.since, 1)
        while presses and presses[0].ms <= age and presses[0].ms < race.closes_at:
            act(presses.popleft())
        if age == math.inf and not self.stage.on_screen and self.minds_others:
            return self._finish_race()
        # Claims of this very tick wait for those still to come, which make a dead heat with them.
        age -= TICK_MS / 2 if more_to_come else 0
        zero = self.since
        while (due := race.due) <= age and due < math.inf:
            self.move_to(zero + due)
            act(Advance(due))
            if self.match.phase is not Phase.RACING:
                self.since = zero + due
                return True
        if age < math.inf:
            act(Advance(age))
        return False

    def _finish_race(self) -> bool:
        """With nobody watching, every hand can land in one step."""
        race, zero = self.match.race, self.since
        self.stage.act(Advance())
        self.since = zero + max(race.closes_at, race.landed)
        self.move_to(self.since)
        return True

    def _seat_bots(self) -> dict[int, Bot]:
        match, start = self.match, self.match.start
        return {
            seat: Bot(
                skill_of(BOTS[kind], start), Chance(start.seed, f"bot {seat} from round {match.rounds}"), start.slowness
            )
            for seat, kind in enumerate(match.seats)
            if kind in BOTS
        }

    def _plan_presses(self) -> deque[Press]:
        match = self.match
        presses = [
            Press(seat, figurine, ms)
            for seat, bot in self.bots.items()
            for ms, figurine in bot.plan(match.call, match.card, match.figurines, match.twist)
        ]
        presses.sort(key=_MS)
        for press in presses:
            press.ms = round(press.ms, 1)
        return deque(presses)
