"""What can be done between matches: change the guests, shorten the night, leave it or give it up."""

from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.menu import Row
from gloobz.language import _
from gloobz.screens.night.evening import Evening
from gloobz.screens.night.guests import GuestsScreen
from gloobz.ui.screen import MenuScreen, draw_cast


class NightMenu(MenuScreen):
    menu_box = Box(520, 290, 880, 480)

    def __init__(self, evening: Evening) -> None:
        super().__init__(evening.app)
        self._evening = evening
        self._giving_up = False

    def heading(self) -> str:
        return _("Give up this night?") if self._giving_up else _("Game night")

    def rows(self) -> list[Row]:
        app, evening = self.app, self._evening
        go_on = Row(_("Go on with the night"), self.back, "ui/play")
        lost = _("There will be no champion. Finished matches stay in the records.")
        if self._giving_up:
            return [go_on, Row(_("Give up the night"), evening.end, "ui/cross", note=lost)]
        late = _("Add someone who has just come, or let someone leave.")
        sooner = _("Whoever is behind catches up, and then comes the final.")
        return [
            go_on,
            Row(_("Guests"), lambda: app.scenes.replace(GuestsScreen(evening)), "ui/people", note=late),
            Row(_("Make this round the last"), self._cut_short, "ui/clock", note=sooner),
            Row(_("Title menu"), app.back_to_title, "ui/door", note=_("The night is saved.")),
            Row(_("Give up the night"), self._ask, "ui/cross", note=lost),
        ]

    def draw_body(self, canvas: Canvas, now: float) -> None:
        draw_cast(canvas, "gloobz/mega-happy", "ui/trophy")
        super().draw_body(canvas, now)

    def _cut_short(self) -> None:
        self._evening.night.cut_short()
        self._evening.changed()
        self.app.scenes.pop()

    def _ask(self) -> None:
        self._giving_up = True
        self.menu.index = 0
