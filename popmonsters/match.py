"""A match of Pop Monsters: the gate for its actions, and what each seat is shown of it."""

from collections.abc import Sequence

from gloobz.rules.chance import Chance
from gloobz.rules.errors import IllegalAction
from gloobz.rules.events import Event, Turn
from gloobz.rules.match import Match
from popmonsters import turn
from popmonsters.cards import cards_of
from popmonsters.events import Action, Confirm, Deal, Flip, MonstersStart, Reveal
from popmonsters.sight import told, view_of
from popmonsters.state import Phase, State
from popmonsters.view import View

OPEN_HANDS = "open-hands"


class Log(list[Event]):
    """One action's events, each with a copy of the position as it was logged."""

    def __init__(self, state: State) -> None:
        self._state = state
        # By the event's `id`, since two events may be equal.
        self.positions: dict[int, State] = {}

    def append(self, event: Event) -> None:
        super().append(event)
        self.positions[id(event)] = self._state.trial(self._state.chance)


class MonstersMatch(Match[Action]):
    """A turn is a `Flip`, a `Confirm` that answers the Special if one came up, and a last `Confirm`."""

    def __init__(self, start: MonstersStart) -> None:
        super().__init__(start)
        self.cards = cards_of(start.cards)
        self.state = turn.deal(self.cards, len(start.seats), start.first, start.seed, start.teams)
        self.dealt = self.state.hands
        self.events += [Deal(tuple(map(self.state.names, self.dealt))), Turn(start.first)]
        self._open_hands = OPEN_HANDS in start.variants
        self._log = Log(self.state)
        self._scratch = Chance(0, "check")

    @property
    def active(self) -> int:
        return self.state.seat

    @property
    def phase(self) -> Phase:
        return self.state.phase

    def view(self, seat: int | None) -> View:
        """What a seat may know; with None, what everyone may."""
        return view_of(self.state, seat, self._open_hands)

    def updates(self, events: Sequence[Event], seat: int | None) -> list[tuple[Event, View]]:
        """The latest action's events as a seat learns of them, each with its view just afterwards."""
        updates: list[tuple[Event, View]] = []
        position = self.state
        for event in reversed(events):
            if (known := told(event, seat, self._open_hands)) is None:
                continue
            # The last one also carries whatever changed after it without an event.
            if updates:
                position = self._log.positions.get(id(event), position)
            updates.append((known, view_of(position, seat, self._open_hands)))
        return updates[::-1]

    def history(self, seat: int | None) -> list[Event]:
        """All the events so far, as a seat learnt of them."""
        return [known for event in self.events if (known := told(event, seat, self._open_hands)) is not None]

    def cause(self, event: Event) -> Action | None:
        if isinstance(event, Reveal):
            return Flip(self.active)
        return event if isinstance(event, Confirm) else None

    def _play(self, action: Action) -> list[Event]:
        state = self.state
        self._check(action)
        state.log = self._log = Log(state)
        if isinstance(action, Flip):
            turn.flip(state)
        else:
            state.log.append(Confirm(action.seat, tuple(action.plays)))
            turn.lay_all(state, action.plays)
            turn.settle(state)
        state.log = None
        self.winners = state.winners
        return list(self._log)

    def _check(self, action: Action) -> None:
        if action.seat != self.active:
            raise IllegalAction("it is another seat's turn")
        if isinstance(action, Flip):
            if self.phase is not Phase.FLIP:
                raise IllegalAction("this turn's card is already revealed")
        elif self.phase is Phase.FLIP:
            raise IllegalAction("reveal a card first")
        else:
            turn.lay_all(self.state.trial(self._scratch), action.plays)
