"""Feeds a board from a match, for the tables and replays that still hand it one."""

from collections.abc import Callable

from gloobz.engine.maps.table_map import TableMap
from gloobz.rules.events import Event
from gloobz.ui.app import App
from gloobz.ui.party import Player
from popmonsters.match import MonstersMatch
from popmonsters.table.board import MonstersBoard


class FedBoard(MonstersBoard):
    def __init__(
        self,
        app: App,
        match: MonstersMatch,
        players: list[Player],
        table: TableMap,
        watcher: Callable[[], int | None] | None = None,
    ) -> None:
        self._match, self._fed = match, len(match.events)
        self._watcher = watcher or (lambda: match.active)
        super().__init__(app, match.view(self._watcher()), match.history(self._watcher()), players, table)

    def show(self, event: Event, now: float) -> None:  # type: ignore[override]
        events, self._fed = self._match.events[self._fed :], len(self._match.events)
        for known, view in self._match.updates(events, self._watcher()):
            super().show(known, view, now)
