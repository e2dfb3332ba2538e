"""Pick a remembered name, or spell or type a new one."""

from collections.abc import Callable, Collection
from functools import partial

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import KEYBOARD, InputEvent, Nav, Pointer, Press, Typed
from gloobz.engine.input.keyboard import MENU_KEYS, key_label
from gloobz.engine.menu import NO_ROW, Menu, Row
from gloobz.engine.widgets import Hint
from gloobz.language import _
from gloobz.rules.seats import KEY_SETS
from gloobz.session.party import short
from gloobz.storage.entries import name_key, stored_name
from gloobz.ui.app import App
from gloobz.ui.letters import FIELD, Letters, Tool
from gloobz.ui.screen import NOTE, Screen

KNOWN = Box(110, 236, 520, 640)
GRID = Box(720, 236, 1060, 640)
LONGEST_IN_LIST = 16


def free_names(app: App, taken: Collection[str]) -> list[str]:
    """The remembered names that nobody present is using."""
    keys = {name_key(name) for name in taken}
    return [name for name in app.records.profiles() if name_key(name) not in keys]


def claim_name(app: App, text: str, taken: Collection[str]) -> str:
    """Remember a name and return its usual spelling, or say why it won't do and return nothing."""
    name = stored_name(text)
    if name_key(name) and name_key(name) not in map(name_key, taken):
        app.sound.play("select")
        return app.records.add_profile(name)
    app.refuse(_("Someone here already has that name.") if name else _("A name needs at least one letter."))
    return ""


class NameScreen(Screen):
    """Pops itself, then calls `done` with the name. Going back calls nothing."""

    def __init__(
        self, app: App, done: Callable[[str], None], taken: Collection[str] = (), *, pads: bool = True
    ) -> None:
        """Without `pads`, only the keyboard and the mouse are heard, since the pads are other people's."""
        super().__init__(app)
        self._done = done
        self._taken = taken
        self._pads = pads
        self._known = free_names(app, taken)
        grid = GRID if self._known else Box.around((960, GRID.center[1]), GRID.w, GRID.h)
        self.letters = Letters(grid, app.sound, lambda: self._choose(self.letters.text))
        self.menu = Menu(self._rows, KNOWN, app.sound)
        self.menu.index = 0 if self._known else NO_ROW
        # A seat's letter keys can't both steer and type. They go on steering for whoever came by them.
        self._typing = app.input.last_device not in KEY_SETS

    def enter(self) -> None:
        self.app.input.set_typing(self._typing)

    def close(self) -> None:
        self.app.input.set_typing(False)

    def heading(self) -> str:
        return _("What's your name?")

    def hints(self) -> list[Hint]:
        hint, letters = self.app.hint, self.letters
        if self._listing or letters.row != FIELD:
            action = _("Done") if letters.key is Tool.DONE and not self._listing else _("Choose")
        else:
            action = _("Done") if self._typing else _("Type a name")
        hints = [hint(_("Move"), Nav.UP, Nav.DOWN, Nav.LEFT, Nav.RIGHT), hint(action, Nav.OK)]
        device = self.app.input.last_device
        if not letters.text:
            return [*hints, hint(_("Back"), Nav.BACK)]
        last = _("Done") if device in self.app.input.pads.plugged else _("Back")
        return [*hints, hint(_("Erase"), Nav.BACK, device=device), hint(last, Nav.PAUSE)]

    def handle(self, event: InputEvent) -> None:
        if isinstance(event, Press) and (self._writes(event) or (self._from_pad(event) and not self._pads)):
            self.app.input.last_device = KEYBOARD
        else:
            super().handle(event)

    def back_by(self, press: Press) -> None:
        if self.letters.text and press.nav is Nav.BACK:
            self.letters.erase()
        elif self.letters.text and self._from_pad(press):
            self._choose(self.letters.text)
        else:
            self.back()

    def react(self, event: InputEvent) -> None:
        if isinstance(event, Typed):
            self._type(event.text)
        elif isinstance(event, Pointer):
            self._point(event)
        elif isinstance(event, Press) and event.nav:
            self._steer(event.nav)
        elif isinstance(event, Press) and not self._typing and event.device in (KEYBOARD, *KEY_SETS):
            letter = key_label(event.code)
            if len(letter) == 1:
                self._type(letter.lower() if self.letters.text else letter)

    def draw_body(self, canvas: Canvas, now: float) -> None:
        grid = self.letters.box
        canvas.panel(Box(grid.x - 30, 160, grid.w + 60, 746), theme.PANEL, theme.EDGE, radius=36, shadow=True)
        canvas.text(_("A new name"), Box(grid.x, 172, grid.w, 56), theme.BODY, theme.GOLD)
        prompt = _("Type it, or pick letters below") if self._typing else _("Choose here to type it")
        self.letters.draw(canvas, prompt, None if self._listing else theme.GOLD)
        if self._known:
            canvas.text(_("Played before"), Box(KNOWN.x, 172, KNOWN.w, 56), theme.BODY, theme.GOLD)
            self.menu.draw(canvas, now)
        canvas.text(_("Your wins and records are kept under your name."), NOTE, theme.SMALL, theme.MUTED)

    @property
    def _listing(self) -> bool:
        return self.menu.index != NO_ROW

    def _rows(self) -> list[Row]:
        return [Row(short(name, LONGEST_IN_LIST), partial(self._choose, name)) for name in self._known]

    def _from_pad(self, press: Press) -> bool:
        return press.device in self.app.input.pads.plugged

    def _writes(self, press: Press) -> bool:
        """Whether this key is about to arrive again as text."""
        if press.code == "space":
            return self._typing and bool(self.letters.text) and self.letters.row == FIELD
        on_keys = press.device in KEY_SETS and press.code not in MENU_KEYS
        return self._typing and on_keys and len(key_label(press.code)) == 1

    def _type(self, text: str) -> None:
        # Away from the field, the space bar presses the chosen key.
        if text == " " and (self._listing or self.letters.row != FIELD):
            return
        self._typing = True
        self.enter()
        self.app.input.last_device = KEYBOARD
        self.menu.index, self.letters.row = NO_ROW, FIELD
        if text:
            self.letters.write(text)

    def _point(self, pointer: Pointer) -> None:
        if not self.letters.point(pointer.at):
            self.menu.handle(pointer, self.clock)
            return
        self.menu.index = NO_ROW
        if pointer.click and self.letters.row == FIELD:
            self._type("")
        elif pointer.click:
            self.letters.steer(Nav.OK)

    def _steer(self, nav: Nav) -> None:
        if self._listing and nav in (Nav.LEFT, Nav.RIGHT):
            self.app.sound.play("move")
            self.menu.index, self.letters.column = NO_ROW, 0
        elif self._listing:
            self.menu.steer(nav, self.clock)
        elif nav is Nav.LEFT and self._known and self.letters.at_left_edge:
            self.menu.select(0, self.clock)
        elif nav is Nav.OK and self.letters.row == FIELD and not self._typing:
            self._type("")
        else:
            self.letters.steer(nav)

    def _choose(self, text: str) -> None:
        if name := claim_name(self.app, text, self._taken):
            self.app.scenes.pop()
            self._done(name)
