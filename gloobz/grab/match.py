"""A match of Gloobz: turns, calls, races and scores."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

from gloobz.grab import pacing
from gloobz.grab.cards import Call, Card, Figurine, figurines_in_play
from gloobz.grab.deck import Pile
from gloobz.grab.events import (
    Called,
    Checked,
    Ended,
    FalseStart,
    GloobzStart,
    Grabbed,
    Handicaps,
    Helped,
    Hinted,
    Missed,
    Pressed,
    Redealt,
    Revealed,
    Verdict,
)
from gloobz.grab.family import FAMILY, HINT_MS, Family
from gloobz.grab.family_race import FamilyRace
from gloobz.grab.form import Played, fumbled, measured
from gloobz.grab.handicaps import CatchUp
from gloobz.grab.judge import points, wanted
from gloobz.grab.race import Race
from gloobz.grab.verdicts import forgive, forgive_all, second_helpings
from gloobz.grab.view import Phase, View
from gloobz.rules.chance import Chance
from gloobz.rules.errors import IllegalAction
from gloobz.rules.events import Event, Turn
from gloobz.rules.form import Form
from gloobz.rules.match import Match

# Mashers lose more than they win, so without a last round a table of them would never finish.
MOST_ROUNDS = 1000
FUMBLE_MS = 1500
# In family play, a seat counts as helped if help gave it more than one point in so many.
HELPED_FROM_ONE_IN = 5
NO_FUMBLE = "no-fumble"


@dataclass(slots=True)
class BeginTurn:
    pass


@dataclass(slots=True)
class MakeCall:
    seat: int
    call: Call
    automatic: bool = False


@dataclass(slots=True)
class TurnCard:
    """Time zero."""


@dataclass(slots=True)
class Press:
    """`ms` counts from time zero, or from the start of the wait while the card is face down."""

    seat: int
    figurine: Figurine
    ms: float


@dataclass(slots=True)
class Advance:
    """Time has passed, and every press up to `ms` is in. With no `ms`, the race runs to its end."""

    ms: float = math.inf


Action = BeginTurn | MakeCall | TurnCard | Press | Advance


class GloobzMatch(Match[Action]):
    start: GloobzStart
    # The card face up and its race, from the first reveal on.
    card: Card
    race: Race

    def __init__(self, start: GloobzStart) -> None:
        super().__init__(start)
        count = len(start.seats)
        self.figurines = figurines_in_play(start.variants)
        self.fixed_call = next((call for call in Call if call in start.variants), None)
        self.pile = Pile(start.cards, None if start.stacked else Chance(start.seed, "pile"))
        self.phase = Phase.BETWEEN
        self.scores = (0,) * count
        self.rounds = 0
        self.call = self.fixed_call or Call.MORE
        self.wait_ms = 0.0
        # The break before the first turn, and the one that is running or last ran.
        self.opening_ms = self.rest_ms = pacing.opening_ms(count)
        self.face_up = False
        self.locked: set[int] = set()
        self.handicaps = Handicaps(start.delays or (0,) * count, start.forgiven)
        self._catch_up = CatchUp(self.handicaps) if "catch-up" in start.variants else None
        self.late: dict[int, float] = {}
        self.played: list[Played] = []
        # A match that began under format 1 keeps its rules: no fumbles, and the old pauses and forgiveness.
        self.first_rules = start.format == 1
        self._fumbles = not (self.first_rules or NO_FUMBLE in start.variants)
        forms = start.forms or (Form(),) * count
        self._family = Family(forms, start.little, start.timing.limit) if FAMILY in start.variants else None
        self._help = self._family.help(self._leads()) if self._family else ()
        self._waits = Chance(start.seed, "waits")
        self._draws = Chance(start.seed, "dead heats")

    @property
    def active(self) -> int:
        """The seat whose turn it is, or is next."""
        return (self.start.first + self.rounds) % len(self.seats)

    @property
    def assisted(self) -> bool:
        start = self.start
        return bool(start.delays or start.forgiven or self._catch_up or self._family) or start.slowness != 1

    @property
    def settled(self) -> bool:
        """Whether the race must be checked as it stands if it is cut short, so that its loser can't void it."""
        return self.race.decided if self.first_rules else bool(self.race.pressed)

    def helped(self, seat: int) -> bool:
        if not self._family or self.start.slowness != 1:
            return self.assisted
        checks = [event for event in self.events if isinstance(event, Checked)]
        given = sum(check.gain(seat) - sum(v.points for v in check.verdicts if v.seat == seat) for check in checks)
        return seat in self.start.little or given * HELPED_FROM_ONE_IN > self.scores[seat]

    def forms(self, before: Sequence[Form]) -> list[Form]:
        if self._family:
            return [runner.form for runner in self._family.runners]
        forms = list(before)
        for played in self.played:
            careful = (seat for seat in range(len(forms)) if not fumbled(played.race, seat, self.figurines))
            for seat in careful:
                forms[seat] = measured(forms[seat], played, seat)
        return forms

    @property
    def next_card(self) -> Card:
        return self.pile.top

    def view(self, seat: int | None) -> View:
        view = View(
            phase=self.phase,
            active=self.active,
            rounds=self.rounds,
            scores=self.scores,
            target=self.start.target,
            winners=self.winners,
            figurines=self.figurines,
            timing=self.start.timing,
            handicaps=self.handicaps,
            help=self._help,
            locked=frozenset(self.locked),
            late=self.late,
            call=self.call,
            wait_ms=self.wait_ms,
            rest_ms=self.rest_ms,
        )
        if not self.face_up:
            return view
        race = self.race
        grabs, misses, hints = tuple(race.grabs.values()), tuple(race.misses), tuple(race.hints)
        return replace(view, card=self.card, grabs=grabs, misses=misses, hints=hints, closes_at=race.closes_at)

    def history(self, seat: int | None) -> list[Event]:
        return self.events[1:]

    def updates(self, events: Sequence[Event], seat: int | None) -> list[tuple[Event, View]]:
        view = self.view(seat)
        return [(event, view) for event in events if event is not self.start]

    def cause(self, event: Event) -> Action | None:
        match event:
            case Turn():
                return BeginTurn()
            case Called():
                return MakeCall(event.seat, event.call, event.automatic)
            case FalseStart():
                return Press(event.seat, Figurine.MEGA, event.ms)
            case Revealed():
                return TurnCard()
            case Pressed():
                return Press(event.seat, event.figurine, event.ms)
            case Grabbed() | Missed() | Hinted():
                return Advance(event.ms)
            case Checked():
                return Advance()
        return None

    def _play(self, action: Action) -> list[Event]:
        phase = self.phase
        if isinstance(action, Press):
            if not (0 <= action.seat < len(self.seats) and 0 <= action.ms < math.inf):
                raise IllegalAction("no such seat or time")
            if action.figurine not in self.figurines:
                raise IllegalAction(f"{action.figurine} is not on the table")
            if phase is Phase.RACING:
                return self.race.press(action.seat, action.figurine, action.ms)
            if phase is Phase.WAITING:
                return self._false_start(action)
        elif isinstance(action, Advance) and phase is Phase.RACING:
            events = self.race.advance(action.ms)
            return events + self._check() if self.race.over else events
        elif isinstance(action, BeginTurn) and phase is Phase.BETWEEN:
            self.phase, self.face_up = Phase.CALLING, False
            if call := self._given_call():
                self.call = call
                self._wait()
            return [Turn(self.active)]
        elif isinstance(action, MakeCall) and phase is Phase.CALLING:
            if action.seat != self.active:
                raise IllegalAction(f"it is seat {self.active}'s call")
            self.call = Call(action.call)
            self._wait()
            return [Called(action.seat, self.call, action.automatic)]
        elif isinstance(action, TurnCard) and phase is Phase.WAITING:
            return [self._turn_card()]
        raise IllegalAction(f"the table is {phase.name.lower()}")

    def _given_call(self) -> Call | None:
        """The call of the turn that is beginning, unless the seat is to make it."""
        return self.fixed_call

    def _wait(self) -> None:
        self.phase, self.face_up = Phase.WAITING, False
        self.wait_ms = self._waits.between(self.start.timing.shortest_wait, self.start.timing.longest_wait)

    def _false_start(self, press: Press) -> list[Event]:
        ms = round(press.ms, 1)
        if ms < self.start.timing.grace or press.seat in self.locked:
            return []
        self.locked.add(press.seat)
        return [FalseStart(press.seat, ms)]

    def _turn_card(self) -> Revealed:
        self.card, self.race = self._new_race()
        self.phase, self.face_up = Phase.RACING, True
        return Revealed(self.card.number, self.card.kind, self.card.gloobz)

    def _new_race(self) -> tuple[Card, Race]:
        card = self.pile.draw()
        answers = wanted(self.call, card, self.figurines)
        timing, starts = self.start.timing, self._starts()
        if not self._family:
            return card, Race(answers, timing, self._draws, self.handicaps.delays, starts)
        # A fumbler's hand is late by its own doing, so the round doesn't wait for it.
        given = [replace(one, window=0) if seat in self.late else one for seat, one in enumerate(self._help)]
        return card, FamilyRace(answers, timing, self._draws, starts, given, round(HINT_MS * self.start.slowness, 1))

    def _starts(self) -> list[float]:
        """When each hand is first free, if any is held."""
        if not (self.locked or self.late):
            return []
        lock = self.start.timing.lock
        return [max(self.late.get(seat, 0.0), lock * (seat in self.locked)) for seat in range(len(self.seats))]

    def _check(self) -> list[Event]:
        race = self.race
        self.played.append(Played(self.card, self.call, race))
        check = Checked(
            (), tuple(race.wanted), self._verdicts(), fumbled=self._mashers() if race.slips and self._fumbles else ()
        )
        if self._family:
            check = self._with_help(check, self._family)
        self._score(check)
        self.phase = Phase.BETWEEN
        self.rounds += 1
        self.locked = set()
        self.late = dict.fromkeys(check.fumbled, round(FUMBLE_MS * self.start.slowness, 1))
        return [replace(check, scores=self.scores), *self._after_check()]

    def _verdicts(self) -> tuple[Verdict, ...]:
        race, forgiven = self.race, self.handicaps.forgiven
        verdicts = [Verdict(grab.seat, it, points(it, self.card, race.wanted)) for it, grab in race.grabs.items()]
        if forgiven:
            verdicts = forgive_all(verdicts, forgiven) if self.first_rules else forgive(verdicts, race, forgiven)
        return tuple(verdicts)

    def _leads(self) -> list[int]:
        scores = self.scores
        return [score - max(scores[:seat] + scores[seat + 1 :]) for seat, score in enumerate(scores)]

    def _mashers(self) -> tuple[int, ...]:
        """The seats that fumbled this race, whether or not that has a price."""
        return tuple(seat for seat in sorted(self.race.slips) if fumbled(self.race, seat, self.figurines))

    def _with_help(self, check: Checked, family: Family) -> Checked:
        race = self.race
        worth = points(race.wanted[0], self.card, race.wanted)
        check = replace(check, helpings=second_helpings(race, worth), slipped=tuple(sorted(race.slips)))
        gains = [check.points(seat) for seat in range(len(self.seats))]
        strides = family.strides(gains, self._help)
        mashers = self._mashers()
        for seat, runner in enumerate(family.runners):
            if seat not in mashers:
                runner.learn(self.played[-1], seat, gains[seat], worth * len(race.wanted))
        return replace(check, strides=strides) if any(strides) else check

    def _score(self, check: Checked) -> None:
        """Move the trackers, and say how long the check stays up."""
        scores = list(self.scores)
        for verdict in check.verdicts + check.helpings:
            scores[verdict.seat] += verdict.points
        for seat, steps in enumerate(check.strides):
            scores[seat] += steps
        self.scores = tuple([max(score, 0) for score in scores])
        self.rest_ms = pacing.reading_ms(self.race.grabs, check.wanted, self.start.slowness)

    def _after_check(self) -> list[Event]:
        top = max(self.scores)
        over = (top >= self.start.target and self.scores.count(top) == 1) or self.rounds >= MOST_ROUNDS
        self.rest_ms += pacing.close_up_ms(self.race.misses, self.race.wanted, over=over)
        if over:
            self.winners = tuple(seat for seat, score in enumerate(self.scores) if score == top)
            return [Ended(self.winners)]
        if self._family and (given := self._family.help(self._leads())) != self._help:
            self._help = given
            return [Helped(given)]
        if self._catch_up:
            handicaps = self._catch_up.after_round(self.scores, () if self.first_rules else self._mashers())
            if handicaps != self.handicaps:
                self.handicaps = handicaps
                return [handicaps]
        return []

    def _interrupt(self) -> list[Event]:
        if self.phase is not Phase.RACING:
            return []
        if self.settled and not self.first_rules:
            return self.race.advance(math.inf) + self._check()
        self._wait()
        return [Redealt()]
