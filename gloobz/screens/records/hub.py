"""The menu of records and replays."""

from functools import partial

from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.menu import Row
from gloobz.language import N_, _
from gloobz.screens.records.achievements import AchievementsScreen
from gloobz.screens.records.browser import ReplayBrowser
from gloobz.screens.records.nights import NightsScreen
from gloobz.screens.records.wins import WinsScreen
from gloobz.ui.game_screens import RecordsPage, screens_of
from gloobz.ui.screen import MenuScreen, draw_cast

PAGES = (
    RecordsPage(N_("Wins and rivals"), WinsScreen, "ui/trophy", N_("Who has won the most, and against whom.")),
    RecordsPage(N_("Game nights"), NightsScreen, "ui/people", N_("Who has won the cup.")),
    RecordsPage(N_("Replays"), ReplayBrowser, "ui/film", N_("Watch a recent match again.")),
    RecordsPage(
        N_("Achievements"), AchievementsScreen, "solo/gold", N_("Things to tell a friend about, alone or at a party.")
    ),
)


class RecordsScreen(MenuScreen):
    menu_box = Box(560, 176, 800, 720)
    row_height = 92

    def heading(self) -> str:
        return _("Records and replays")

    def rows(self) -> list[Row]:
        own = [page for game in self.app.games if (pages := screens_of(game).records) for page in pages()]
        return [Row(_(page.name), partial(self._open, page), page.art, note=_(page.note)) for page in (*own, *PAGES)]

    def draw_body(self, canvas: Canvas, now: float) -> None:
        draw_cast(canvas, "gloobz/mega-happy", "monsters/jelly-knight")
        super().draw_body(canvas, now)

    def _open(self, page: RecordsPage) -> None:
        self.app.scenes.push(page.screen(self.app))
