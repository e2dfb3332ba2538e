"""The Solo menu: every game's ways to play alone."""

from functools import partial

from gloobz.engine.menu import Row
from gloobz.language import _
from gloobz.ui.app import App
from gloobz.ui.game_screens import SoloPage, solo_pages
from gloobz.ui.screen import MenuScreen


class SoloScreen(MenuScreen):
    def __init__(self, app: App, chosen: str = "") -> None:
        super().__init__(app)
        self._pages = [page for page in solo_pages(app.games) if not page.within]
        self._statuses: list[str] = []
        self.menu.index = next((index for index, page in enumerate(self._pages) if page.name == chosen), 0)

    def enter(self) -> None:
        self.app.sound.music("menu")
        self._statuses = [page.status(self.app) for page in self._pages]

    def heading(self) -> str:
        return _("Solo")

    def rows(self) -> list[Row]:
        return [
            Row(_(page.label), partial(self._open, page), page.art, status, note=_(page.blurb))
            for page, status in zip(self._pages, self._statuses, strict=False)
        ]

    def _open(self, page: SoloPage) -> None:
        self.app.scenes.push(page.screen(self.app))
