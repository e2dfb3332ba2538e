"""A game's rules as illustrated pages."""

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.devices import Device
from gloobz.engine.input.events import KEYBOARD, MOUSE, InputEvent, Nav, Pointer, Press
from gloobz.engine.widgets import Hint
from gloobz.language import _
from gloobz.rules.game import Game
from gloobz.rules.seats import KEY_SETS
from gloobz.ui.app import App
from gloobz.ui.game_screens import OwnControls, screens_of
from gloobz.ui.screen import Screen

SHEET = Box(140, 160, 1640, 760)
PICTURE = Box(170, 190, 800, 700)
TEXT = Box(1010, 190, 730, 700)

_TURNS = {Nav.LEFT: -1, Nav.UP: -1, Nav.RIGHT: 1, Nav.DOWN: 1, Nav.OK: 1, Nav.EXTRA: 1}


def reader(app: App) -> Device:
    """The device last used. The arrows and the mouse stand for the first key set that is seated."""
    if app.input.last_device not in (KEYBOARD, MOUSE):
        return app.input.device(app.input.last_device)
    seated = (player.kind for player in app.party.players if player.kind in KEY_SETS)
    return app.input.device(next(seated, KEY_SETS[0]))


class RulebookScreen(Screen):
    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        self.pages = screens_of(game).pages
        self.page = 0

    def heading(self) -> str:
        return _(self.pages[self.page].heading)

    def hints(self) -> list[Hint]:
        return [self.app.hint(_("Previous"), Nav.LEFT), self.app.hint(_("Next"), Nav.RIGHT), *super().hints()]

    def react(self, event: InputEvent) -> None:
        turn = _TURNS.get(event.nav, 0) if isinstance(event, Press) and event.nav else 0
        if isinstance(event, Pointer) and event.click:
            turn = -1 if event.at[0] < SHEET.x else 1
        if turn:
            self.app.sound.play("flip")
            self.page = (self.page + turn) % len(self.pages)

    def draw_body(self, canvas: Canvas, now: float) -> None:
        page = self.pages[self.page]
        canvas.panel(SHEET, theme.PANEL, theme.EDGE, radius=40, shadow=True)
        canvas.panel(PICTURE, theme.mix(theme.PANEL, theme.KEY, 0.4))
        if isinstance(page.picture, OwnControls):
            page.picture.draw(canvas, PICTURE, reader(self.app))
        else:
            page.picture(canvas, PICTURE)
        canvas.text(_(page.text), TEXT, theme.BODY + 4, align="left")
        canvas.sprite("ui/arrow-left", Box.around((80, SHEET.center[1]), 70))
        canvas.sprite("ui/arrow-right", Box.around((1840, SHEET.center[1]), 70))
        for index in range(len(self.pages)):
            x = SHEET.center[0] + 40 * (index - (len(self.pages) - 1) / 2)
            canvas.dot((x, 962), *((24, theme.GOLD) if index == self.page else (16, theme.EDGE)))
