"""The pause menu. It covers the whole table, so that nobody can study a card."""

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import InputEvent, Nav, Press
from gloobz.engine.menu import Row
from gloobz.engine.widgets import Hint
from gloobz.language import _
from gloobz.rules.game import Game
from gloobz.ui.app import App
from gloobz.ui.party import Player
from gloobz.ui.reseat import ReseatScreen, without_pad
from gloobz.ui.screen import MenuScreen

# Grabs that were already on their way must not work the menu.
LATE_GRABS_MS = 500


class PauseScreen(MenuScreen):
    menu_box = Box(610, 500, 700, 400)

    def __init__(self, app: App, game: Game, players: list[Player], reason: str = "") -> None:
        super().__init__(app)
        self._game = game
        self._players = players
        self._reason = reason
        self._raced = app.scenes.top is not None and app.scenes.top.racing
        self._grabbing_until = app.input.now + LATE_GRABS_MS * self._raced

    def heading(self) -> str:
        return _("Paused")

    def rows(self) -> list[Row]:
        app, scenes = self.app, self.app.scenes
        again = _("A race that was cut short is dealt again.") if self._raced else ""
        return [
            Row(_("Resume"), scenes.pop, "ui/play", note=again),
            Row(_("How to play"), lambda: scenes.push(app.routes.rulebook(self._game)), "ui/book"),
            Row(_("Options"), lambda: scenes.push(app.routes.options()), "ui/gear"),
            Row(
                _("Leave the table"),
                lambda: scenes.keep(1),
                "ui/door",
                note=_("Every finished turn is saved."),
            ),
        ]

    def hints(self) -> list[Hint]:
        return [*self.menu_hints(), self.app.hint(_("Resume"), Nav.PAUSE)]

    def enter(self) -> None:
        if without_pad(self.app, self._players):
            self._reason = ""
            self.app.scenes.push(ReseatScreen(self.app, self._players))

    def handle(self, event: InputEvent) -> None:
        if not (isinstance(event, Press) and event.control and event.stamp < self._grabbing_until):
            super().handle(event)

    def react(self, event: InputEvent) -> None:
        super().react(event)
        if self.app.scenes.top is self:
            self.enter()

    def draw_body(self, canvas: Canvas, now: float) -> None:
        for index, shape in enumerate(("square", "triangle", "round")):
            canvas.sprite(f"gloobz/{shape}-blink", Box.around((760 + 200 * index, 300), 190))
        canvas.sprite("ui/zzz", Box.around((1290, 210), 100))
        canvas.text(self._reason, Box(260, 416, 1400, 60), theme.BODY, theme.GOLD)
        super().draw_body(canvas, now)
