"""The frame that every menu shares: a backdrop, a heading, hints, and a way back."""

from abc import abstractmethod
from collections.abc import Sequence

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import MOUSE, InputEvent, Nav, Pointer, Press
from gloobz.engine.menu import ROW_HEIGHT, Menu, Row
from gloobz.engine.scenes import Scene
from gloobz.engine.toasts import CORNER
from gloobz.engine.widgets import Hint, clicked_hint, draw_hints
from gloobz.language import _
from gloobz.ui.app import App

HEADING = Box(160, 36, 1600, 100)
TOAST_GAP = 16
NOTE = Box(160, 916, 1600, 78)
HINTS = Box(40, 1004, 1840, 64)


class Screen(Scene):
    still = True
    is_menu = True

    def __init__(self, app: App) -> None:
        self.app = app

    @abstractmethod
    def heading(self) -> str: ...

    @abstractmethod
    def draw_body(self, canvas: Canvas, now: float) -> None: ...

    def hints(self) -> list[Hint]:
        return [self.app.hint(_("Back"), Nav.BACK)]

    def react(self, event: InputEvent) -> None:
        """Any input but the way back. A click on a hint arrives as a press."""

    def back(self) -> None:
        self.app.sound.play("back")
        self.app.scenes.pop()

    def back_by(self, press: Press) -> None:
        """For a screen on which it matters who pressed Back or Pause."""
        self.back()

    def handle(self, event: InputEvent) -> None:
        if isinstance(event, Pointer) and event.click:
            nav = clicked_hint(self.app.loop.canvas, self.hints(), HINTS, event.at)
            event = Press(MOUSE, "click", event.stamp, None, nav, nav) if nav else event
        if isinstance(event, Press) and event.nav in (Nav.BACK, Nav.PAUSE):
            self.back_by(event)
        else:
            self.react(event)

    def draw(self, canvas: Canvas, now: float) -> None:
        canvas.backdrop(self.app.backdrop)
        canvas.text(self.heading(), self._heading_box(canvas), theme.HEADING, theme.CREAM, outline=True)
        self.draw_body(canvas, now)
        draw_hints(canvas, self.hints(), HINTS)

    def _heading_box(self, canvas: Canvas) -> Box:
        """A long heading steps aside while there is good news for the corner."""
        if not self.app.loop.toasts.waiting:
            return HEADING
        right = CORNER.x - TOAST_GAP
        width = min(canvas.text_width(self.heading(), theme.HEADING), right - TOAST_GAP)
        return HEADING._replace(x=right - width, w=width) if HEADING.center[0] + width / 2 > right else HEADING


class MenuScreen(Screen):
    """A screen around one menu, with the chosen row's note beneath it."""

    menu_box = Box(480, 170, 960, 730)
    row_height: float = ROW_HEIGHT

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.menu = Menu(self.rows, self.menu_box, app.sound, self.row_height)

    @abstractmethod
    def rows(self) -> Sequence[Row]: ...

    def hints(self) -> list[Hint]:
        return [*self.menu_hints(), *super().hints()]

    def menu_hints(self) -> list[Hint]:
        row, hint = self.menu.current, self.app.hint
        if row is None:
            return []
        change = [hint(_("Change"), Nav.LEFT, Nav.RIGHT)] if row.turn else []
        return [
            hint(_("Move"), Nav.UP, Nav.DOWN),
            *change,
            *([hint(_("Choose"), Nav.OK)] if row.press else []),
        ]

    def react(self, event: InputEvent) -> None:
        self.menu.handle(event, self.clock)

    def draw_body(self, canvas: Canvas, now: float) -> None:
        self.menu.draw(canvas, now)
        if row := self.menu.current:
            canvas.text(row.note, NOTE, theme.SMALL, theme.MUTED)


def draw_cast(canvas: Canvas, left: str, right: str) -> None:
    """A character on each side of a short menu."""
    for art, x in ((left, 290), (right, 1630)):
        box = Box.around((x, 540), 320)
        canvas.sprite("gloobz/shadow", Box.around(box.at(0.5, 0.95), box.w, box.w / 4))
        canvas.sprite(art, box)
