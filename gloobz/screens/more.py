"""What the title has no room for."""

from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.menu import Row
from gloobz.language import _
from gloobz.ui.app import App
from gloobz.ui.game_screens import open_workshop
from gloobz.ui.screen import MenuScreen, draw_cast


def learn_row(app: App) -> Row:
    def learn() -> None:
        from gloobz.screens.learn import LearnScreen

        app.scenes.push(LearnScreen(app))

    return Row(_("How to play"), learn, "ui/book", note=_("One-minute lessons, and the rules in pictures."))


class MoreScreen(MenuScreen):
    menu_box = Box(560, 320, 800, 450)
    row_height = 100

    def heading(self) -> str:
        return _("Options and more")

    def rows(self) -> list[Row]:
        app = self.app
        comfort = _("Sound, language, controls and comfort.")
        cards = _("Browse the card sets, or type in your own box.")
        return [
            Row(_("Options"), lambda: app.scenes.push(app.routes.options()), "ui/gear", note=comfort),
            Row(_("Records and replays"), self._records, "ui/chart"),
            Row(_("Workshop"), lambda: open_workshop(app), "ui/pencil", note=cards),
            learn_row(app),
        ]

    def draw_body(self, canvas: Canvas, now: float) -> None:
        draw_cast(canvas, "gloobz/triangle-happy", "monsters/jelly-knight")
        super().draw_body(canvas, now)

    def _records(self) -> None:
        from gloobz.screens.records import RecordsScreen

        self.app.scenes.push(RecordsScreen(self.app))
