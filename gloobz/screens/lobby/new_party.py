"""The one way to forget the party, which asks first."""

from collections.abc import Callable

from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.menu import Row
from gloobz.language import _
from gloobz.ui.app import App
from gloobz.ui.screen import MenuScreen, draw_cast

WARNING = Box(520, 260, 880, 220)


class NewPartyScreen(MenuScreen):
    menu_box = Box(560, 520, 800, 200)

    def __init__(self, app: App, forget: Callable[[], None]) -> None:
        super().__init__(app)
        self._forget = forget

    def heading(self) -> str:
        return _("Start a new party?")

    def rows(self) -> list[Row]:
        return [Row(_("Keep this party"), self.back, "ui/people"), Row(_("New party"), self._renew, "ui/sparkle")]

    def draw_body(self, canvas: Canvas, now: float) -> None:
        draw_cast(canvas, "gloobz/round-sad", "gloobz/square-happy")
        text = _("Every seat is emptied, and everyone's wins and help are forgotten. Records and saved matches stay.")
        canvas.text(text, WARNING)
        super().draw_body(canvas, now)

    def _renew(self) -> None:
        self._forget()
        self.app.scenes.pop()
