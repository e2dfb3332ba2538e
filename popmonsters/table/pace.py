"""How fast the table moves while nobody is being asked: the bots' pauses, and hurrying them."""

from gloobz.ui.app import App
from popmonsters.driver import MonstersDriver
from popmonsters.events import End
from popmonsters.table.beats import Showdown
from popmonsters.table.board import MonstersBoard

BOT_PAUSE_MS = 450


class Pace:
    def __init__(self, app: App, driver: MonstersDriver, board: MonstersBoard) -> None:
        self._app = app
        self._driver = driver
        self._board = board
        # Whether to hurry the next bot, and whether to hurry all that is left.
        self.hurried = self.rushing = False

    def skip(self, now: float) -> None:
        self.hurried = True
        self._board.skip(now)

    def rush(self) -> None:
        self.rushing = True

    def may_rush(self, people: list[int], now: float) -> bool:
        """Whether only bots are left to play."""
        out = bool(people) and set(people).isdisjoint(self._board.view.standing)
        return out and not (self._driver.match.over or self.rushing or self._board.veiled(now))

    def keep_rushing(self, now: float) -> None:
        if self.rushing and not self._driver.match.over:
            self._driver.go_on()
            self._board.skip(now, (Showdown, End))

    def run_bot(self, now: float) -> None:
        """It thinks while the table is still showing what came before."""
        if self._driver.decided and not self._board.busy(now):
            self._board.free_at = now + (0 if self.hurried else BOT_PAUSE_MS * self._app.slowness)
            self.hurried = False
            self._driver.go_on()
