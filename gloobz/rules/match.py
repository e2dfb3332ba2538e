"""The one gate through which every action reaches a match."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, TypeVar

from gloobz.rules.errors import IllegalAction
from gloobz.rules.events import Event, Pause, Reseat, Resume, Start
from gloobz.rules.form import Form
from gloobz.rules.seats import SEATS

ActionT = TypeVar("ActionT")
_SHARED_ACTIONS = (Pause, Resume, Reseat)


class Match(ABC, Generic[ActionT]):
    """A pure match: the same start and the same actions always give the same events."""

    def __init__(self, start: Start) -> None:
        self.start = start
        self.seats = list(start.seats)
        self.events: list[Event] = [start]
        self.winners: tuple[int, ...] = ()
        self.paused = False

    @property
    def over(self) -> bool:
        return bool(self.winners)

    @property
    def assisted(self) -> bool:
        """Whether a handicap or a changed speed applies, which keeps the result apart in the records."""
        return False

    def helped(self, seat: int) -> bool:
        """Whether the records should mark this seat's result as helped."""
        return self.assisted

    def forms(self, before: Sequence[Form]) -> list[Form]:
        """Each seat's form, once the rounds played so far are added to what was known before the match."""
        return list(before)

    def apply(self, action: ActionT | Pause | Resume | Reseat) -> list[Event]:
        """Take an action and return what it caused, or raise `IllegalAction` and change nothing."""
        if self.winners:
            raise IllegalAction("the match is over")
        events: list[Event]
        if not isinstance(action, _SHARED_ACTIONS) and not self.paused:
            events = self._play(action)
        elif isinstance(action, Reseat):
            if not 0 <= action.seat < len(self.seats) or action.by not in SEATS:
                raise IllegalAction("there is no such seat")
            self.seats[action.seat] = action.by
            events = [action]
        elif isinstance(action, Resume):
            if not self.paused:
                raise IllegalAction("the match is not paused")
            self.paused = False
            events = [action, *self._carry_on()]
        elif self.paused:
            raise IllegalAction("the match is paused")
        else:
            self.paused = True
            events = [Pause(), *self._interrupt()]
        self.events += events
        return events

    @property
    @abstractmethod
    def active(self) -> int:
        """The seat whose turn it is."""

    @abstractmethod
    def view(self, seat: int | None) -> Any:
        """Plain data, built from a list of what this seat may know. None is an onlooker."""

    @abstractmethod
    def history(self, seat: int | None) -> list[Event]:
        """All the events that this seat may know. Never the start, which holds the seed."""

    @abstractmethod
    def updates(self, events: Sequence[Event], seat: int | None) -> Sequence[tuple[Event, Any]]:
        """Of the latest action's events, those that this seat may know, each with its view just after."""

    @abstractmethod
    def cause(self, event: Event) -> ActionT | None:
        """The action whose first event would be this one, if any. This is how a recording replays."""

    @abstractmethod
    def _play(self, action: ActionT) -> list[Event]:
        """Apply one of the game's own actions."""

    def _interrupt(self) -> list[Event]:
        """What a pause does to the turn in progress."""
        return []

    def _carry_on(self) -> list[Event]:
        """What follows a resume."""
        return []
