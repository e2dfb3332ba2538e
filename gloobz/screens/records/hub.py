"""The menu of records and replays."""

from collections.abc import Callable
from functools import partial

from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.menu import Row
from gloobz.language import N_, _
from gloobz.screens.records.browser import ReplayBrowser
from gloobz.screens.records.scores import BestsScreen, LeaderboardScreen
from gloobz.screens.records.stats import StatsScreen
from gloobz.screens.records.wins import WinsScreen
from gloobz.ui.app import App
from gloobz.ui.screen import MenuScreen, Screen, draw_cast

PLACES: tuple[tuple[str, Callable[[App], Screen], str, str], ...] = (
    (N_("Statistics"), StatsScreen, "ui/chart", N_("How fast you are, and what to practise.")),
    (N_("Personal bests"), BestsScreen, "ui/medal", N_("Your best score in each solo mode.")),
    (N_("Leaderboards"), LeaderboardScreen, "ui/crown", N_("The best solo scores in the house.")),
    (N_("Wins and rivals"), WinsScreen, "ui/trophy", N_("Who has won the most, and against whom.")),
    (N_("Replays"), ReplayBrowser, "ui/film", N_("Watch a recent match again.")),
)


class RecordsScreen(MenuScreen):
    menu_box = Box(560, 270, 800, 560)
    row_height = 92

    def heading(self) -> str:
        return _("Records and replays")

    def rows(self) -> list[Row]:
        return [Row(_(name), partial(self._open, screen), art, note=_(note)) for name, screen, art, note in PLACES]

    def draw_body(self, canvas: Canvas, now: float) -> None:
        draw_cast(canvas, "gloobz/mega-happy", "monsters/jelly-knight")
        super().draw_body(canvas, now)

    def _open(self, screen: Callable[[App], Screen]) -> None:
        self.app.scenes.push(screen(self.app))
