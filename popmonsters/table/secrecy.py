"""Whose cards the shared screen may show."""

from collections.abc import Callable

from popmonsters.match import OPEN_HANDS, MonstersMatch
from popmonsters.state import Phase
from popmonsters.table.handling import Handling
from popmonsters.view import Preview, View


class Secrecy:
    def __init__(self, match: MonstersMatch, handling: Handling, has_own_screen: Callable[[int], bool]) -> None:
        self._match = match
        self._handling = handling
        self._has_own_screen = has_own_screen
        self._open_hands = OPEN_HANDS in match.start.variants
        # Whether the active seat has drawn its curtain.
        self.unveiled = False

    @property
    def watcher(self) -> int | None:
        """The seat whose views the board is given, or None for the onlooker's."""
        people = self._handling.people
        if self.unveiled:
            return self._match.active
        return people[0] if len(people) == 1 and not self._has_own_screen(people[0]) else None

    def needed(self, view: View) -> bool:
        """Whether the active seat knows something that another person here mustn't see."""
        knows = not self._open_hands or view.top_sizes[self._match.active] > 0
        return knows and len(self._handling.people) > 1

    def confirming(self, preview: Preview) -> None:
        """The others want to watch the fight, so the hand is put away first, unless there is more to choose."""
        self.unveiled &= (self._match.phase is Phase.ANSWER or preview.looking) and not self._open_hands
