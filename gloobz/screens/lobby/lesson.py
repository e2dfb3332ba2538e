"""The way from the lobby to the table, which offers a game's tutorial the first time."""

from collections.abc import Callable
from functools import partial

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import Nav, Press
from gloobz.engine.menu import Row
from gloobz.language import _
from gloobz.rules.game import Game
from gloobz.rules.seats import HANDHELD
from gloobz.ui.app import App
from gloobz.ui.game_screens import screens_of
from gloobz.ui.matches import begin
from gloobz.ui.screen import MenuScreen


def start_match(app: App, game: Game) -> None:
    play = partial(begin, app, game)
    tutorial = screens_of(game).tutorial
    learner = next((player for player in app.party.players if player.human), None)
    if tutorial and learner and game.name not in app.settings.tutorials_offered:
        app.scenes.push(LessonOffer(app, game, lambda: app.scenes.push(tutorial(app, learner, play)), play))
    else:
        play()


class LessonOffer(MenuScreen):
    menu_box = Box(560, 680, 800, 200)

    def __init__(self, app: App, game: Game, learn: Callable[[], None], play: Callable[[], None]) -> None:
        super().__init__(app)
        self._game, self._learn, self._play = game, learn, play

    def heading(self) -> str:
        return _("New to {game}?").format(game=self._game.title)

    def rows(self) -> list[Row]:
        later = _("The lesson is always there under How to play.")
        then = _("Your match starts straight after it.")
        return [
            Row(_("Skip the lesson and play"), partial(self._answer, self._play), "ui/play", note=later),
            Row(_("Take the one-minute lesson"), partial(self._answer, self._learn), "ui/book", note=then),
        ]

    def back_by(self, press: Press) -> None:
        """A pad's Start has brought the party this far, so it goes on."""
        if press.nav is Nav.PAUSE and self.app.input.device(press.device).kind in HANDHELD:
            self._answer(self._play)
        else:
            self.back()

    def draw_body(self, canvas: Canvas, now: float) -> None:
        canvas.sprite("gloobz/shadow", Box.around((960, 524), 360, 90))
        canvas.sprite(self._game.icon, Box.around((960, 360), 360))
        canvas.text(_(self._game.blurb), Box(260, 586, 1400, 64), theme.BODY, theme.CREAM)
        super().draw_body(canvas, now)

    def _answer(self, then: Callable[[], None]) -> None:
        self.app.settings.tutorials_offered.append(self._game.name)
        self.app.save_settings()
        self.app.scenes.pop()
        then()
