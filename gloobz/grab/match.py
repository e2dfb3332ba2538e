"""A match of Gloobz: turns, calls, races and scores."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from msgspec.structs import replace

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
    Missed,
    Pressed,
    Redealt,
    Revealed,
    Verdict,
)
from gloobz.grab.handicaps import CatchUp
from gloobz.grab.judge import points, wanted
from gloobz.grab.race import Race, photo_finishes
from gloobz.grab.view import Phase, View
from gloobz.rules.chance import Chance
from gloobz.rules.errors import IllegalAction
from gloobz.rules.events import Event, Turn
from gloobz.rules.match import Match

# Mashers lose more than they win, so without a last round a table of them would never finish.
MOST_ROUNDS = 1000
OPENING_MS = 1400
CHECK_MS = 4000
# A check lasts long enough to tell of each photo finish.
REMARK_MS = 1500


@dataclass(slots=True)
class BeginTurn:
    pass


@dataclass(slots=True)
class MakeCall:
    seat: int
    call: Call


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
        self.opening_ms = self.rest_ms = float(OPENING_MS)
        self.face_up = False
        self.locked: set[int] = set()
        self.handicaps = Handicaps(start.delays or (0,) * count, start.forgiven)
        self._catch_up = CatchUp(self.handicaps) if "catch-up" in start.variants else None
        self._waits = Chance(start.seed, "waits")
        self._draws = Chance(start.seed, "dead heats")

    @property
    def active(self) -> int:
        """The seat whose turn it is, or is next."""
        return (self.start.first + self.rounds) % len(self.seats)

    @property
    def assisted(self) -> bool:
        start = self.start
        return bool(start.delays or start.forgiven or self._catch_up) or start.slowness != 1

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
            locked=frozenset(self.locked),
            call=self.call,
            wait_ms=self.wait_ms,
            rest_ms=self.rest_ms,
        )
        if not self.face_up:
            return view
        race = self.race
        grabs, misses = tuple(race.grabs.values()), tuple(race.misses)
        return replace(view, card=self.card, grabs=grabs, misses=misses, closes_at=race.closes_at)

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
                return MakeCall(event.seat, event.call)
            case FalseStart():
                return Press(event.seat, Figurine.MEGA, event.ms)
            case Revealed():
                return TurnCard()
            case Pressed():
                return Press(event.seat, event.figurine, event.ms)
            case Grabbed() | Missed():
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
            return [Called(action.seat, self.call)]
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
        return card, Race(answers, self.start.timing, self._draws, self.handicaps.delays, self.locked)

    def _check(self) -> list[Event]:
        verdicts = []
        for figurine, grab in self.race.grabs.items():
            worth = points(figurine, self.card, self.race.wanted)
            if grab.seat in self.handicaps.forgiven:
                worth = max(worth, 0)
            verdicts.append(Verdict(grab.seat, figurine, worth))
        self._score(verdicts)
        self.phase = Phase.BETWEEN
        self.rounds += 1
        self.locked = set()
        return [Checked(self.scores, tuple(self.race.wanted), tuple(verdicts)), *self._after_check()]

    def _score(self, verdicts: list[Verdict]) -> None:
        """Move the trackers, and say how long the check stays up."""
        scores = list(self.scores)
        for verdict in verdicts:
            scores[verdict.seat] += verdict.points
        self.scores = tuple([max(score, 0) for score in scores])
        self.rest_ms = max(CHECK_MS, REMARK_MS * len(photo_finishes(self.race.misses))) * self.start.slowness

    def _after_check(self) -> list[Event]:
        top = max(self.scores)
        if (top >= self.start.target and self.scores.count(top) == 1) or self.rounds >= MOST_ROUNDS:
            self.winners = tuple(seat for seat, score in enumerate(self.scores) if score == top)
            return [Ended(self.winners)]
        if self._catch_up and (handicaps := self._catch_up.after_round(self.scores)) != self.handicaps:
            self.handicaps = handicaps
            return [handicaps]
        return []

    def _interrupt(self) -> list[Event]:
        if self.phase is not Phase.RACING:
            return []
        self._wait()
        return [Redealt()]
