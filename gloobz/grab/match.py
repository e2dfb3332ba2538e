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
    Hinted,
    Missed,
    Pressed,
    Redealt,
    Revealed,
    Twisted,
)
from gloobz.grab.form import Played, fumbled, measured
from gloobz.grab.race import Race
from gloobz.grab.referee import Referee
from gloobz.grab.twists import Arcade, Twist, answers
from gloobz.grab.variants import ARCADE
from gloobz.grab.view import Phase, View
from gloobz.rules.chance import Chance
from gloobz.rules.errors import IllegalAction
from gloobz.rules.events import Event, Turn
from gloobz.rules.form import Form
from gloobz.rules.match import Match

# Mashers lose more than they win, so without a last round a table of them would never finish.
MOST_ROUNDS = 1000
# In family play, a seat counts as helped if help gave it more than one point in so many.
HELPED_FROM_ONE_IN = 5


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
        self.referee = Referee(start, self.figurines)
        self.played: list[Played] = []
        self.twist: Twist | None = None
        self._arcade = Arcade(start.seed, start.cards, self.figurines) if ARCADE in start.variants else None
        # The call as it was made, which a twist may flip.
        self._called = self.call
        self._waits = Chance(start.seed, "waits")
        self._draws = Chance(start.seed, "dead heats")

    @property
    def active(self) -> int:
        """The seat whose turn it is, or is next."""
        return (self.start.first + self.rounds) % len(self.seats)

    @property
    def assisted(self) -> bool:
        start = self.start
        return (
            bool(start.delays or start.forgiven or self.referee.catch_up or self.referee.family) or start.slowness != 1
        )

    @property
    def settled(self) -> bool:
        """Whether the race must be checked as it stands if it is cut short, so that its loser can't void it."""
        return self.race.decided if self.referee.first_rules else bool(self.race.pressed)

    def helped(self, seat: int) -> bool:
        if not self.referee.family or self.start.slowness != 1:
            return self.assisted
        checks = [event for event in self.events if isinstance(event, Checked)]
        given = sum(check.gain(seat) - sum(v.points for v in check.verdicts if v.seat == seat) for check in checks)
        return seat in self.start.little or given * HELPED_FROM_ONE_IN > sum(check.gain(seat) for check in checks)

    def forms(self, before: Sequence[Form]) -> list[Form]:
        if self.referee.family:
            return [runner.form for runner in self.referee.family.runners]
        forms = list(before)
        for played in self.played:
            careful = (seat for seat in range(len(forms)) if not fumbled(played.race, seat, self.figurines))
            for seat in careful:
                forms[seat] = measured(forms[seat], played, seat)
        return forms

    @property
    def next_card(self) -> Card:
        return self._twisted()[0] if self.twist else self.pile.top

    @property
    def next_call(self) -> Call:
        """The call that the next card will answer."""
        return self._twisted()[1] if self.twist else self.call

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
            handicaps=self.referee.handicaps,
            help=self.referee.help,
            teams=self.start.teams,
            twist=self.twist,
            locked=frozenset(self.locked),
            late=self.referee.late,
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
            return self._begin_turn()
        elif isinstance(action, MakeCall) and phase is Phase.CALLING:
            if action.seat != self.active:
                raise IllegalAction(f"it is seat {self.active}'s call")
            self._wait(Call(action.call))
            return [Called(action.seat, self.call, action.automatic)]
        elif isinstance(action, TurnCard) and phase is Phase.WAITING:
            return [self._turn_card()]
        raise IllegalAction(f"the table is {phase.name.lower()}")

    def _begin_turn(self) -> list[Event]:
        self.phase, self.face_up = Phase.CALLING, False
        self.twist = self._arcade.next_twist(self.rounds) if self._arcade else None
        if call := self._given_call():
            self._wait(call)
        return [Turn(self.active), Twisted(self.twist.name)] if self.twist else [Turn(self.active)]

    def _twisted(self) -> tuple[Card, Call]:
        assert self._arcade
        assert self.twist
        return self._arcade.deal(self.twist, self.pile.top, self._called, self.rounds)

    def _given_call(self) -> Call | None:
        """The call of the turn that is beginning, unless the seat is to make it."""
        return self.fixed_call

    def _wait(self, call: Call) -> None:
        self.call = self._called = call
        self.phase, self.face_up = Phase.WAITING, False
        self.wait_ms = self._waits.between(self.start.timing.shortest_wait, self.start.timing.longest_wait)
        if self.twist:
            self.wait_ms += pacing.TWIST_MS * self.start.slowness

    def _false_start(self, press: Press) -> list[Event]:
        ms = round(press.ms, 1)
        if ms < self.start.timing.grace or press.seat in self.locked:
            return []
        self.locked.add(press.seat)
        return [FalseStart(press.seat, ms)]

    def _turn_card(self) -> Revealed:
        self.card, self.race = self._new_race()
        self.phase, self.face_up = Phase.RACING, True
        return Revealed(self.card.number, self.card.kind, self.card.gloobz, self.call is not self._called)

    def _new_race(self) -> tuple[Card, Race]:
        card, self.call = self.next_card, self.next_call
        self.pile.draw()
        wanted = answers(self.twist, self.call, card, self.figurines)
        return card, self.referee.race(wanted, self._draws, self.locked, self.twist.time if self.twist else 1)

    def _check(self) -> list[Event]:
        played = Played(self.card, self.call, self.race, self.twist)
        self.played.append(played)
        check = self._score(played)
        self.scores = check.scores
        self.phase = Phase.BETWEEN
        self.rounds += 1
        self.locked = set()
        return [check, *self._after_check()]

    def _score(self, played: Played) -> Checked:
        """Move the trackers, and say how long the check stays up."""
        self.rest_ms = pacing.reading_ms(played.race.grabs, played.race.wanted, self.start.slowness)
        return self.referee.check(played, self.scores)

    def _after_check(self) -> list[Event]:
        top = max(self.scores)
        won = top >= self.start.target and max(self.referee.teams.leads(self.scores)) > 0
        over = won or self.rounds >= MOST_ROUNDS
        self.rest_ms += pacing.close_up_ms(self.race.misses, self.race.wanted, len(self.seats), over=over)
        if not over:
            return self.referee.adjust(self.scores, self.race)
        self.winners = tuple(seat for seat, score in enumerate(self.scores) if score == top)
        return [Ended(self.winners)]

    def _interrupt(self) -> list[Event]:
        if self.phase is not Phase.RACING:
            return []
        if self.settled and not self.referee.first_rules:
            return self.race.advance(math.inf) + self._check()
        self._wait(self._called)
        return [Redealt()]
