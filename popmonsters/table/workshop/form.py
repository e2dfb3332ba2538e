"""A screen of fields. Here letters are text, so a seat's keys don't steer; a pad and the mouse still do."""

from abc import abstractmethod
from contextlib import suppress

import pygame

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import KEYBOARD, InputEvent, Nav, Notice, Pointer, Press, Release, Typed
from gloobz.engine.input.glyphs import key_glyph
from gloobz.engine.input.repeat import FIRST_MS
from gloobz.engine.widgets import Hint
from gloobz.language import _
from gloobz.rules.seats import KEY_SETS
from gloobz.ui.app import App
from gloobz.ui.screen import NOTE
from popmonsters.table.workshop import look
from popmonsters.table.workshop.dialogs import PickScreen
from popmonsters.table.workshop.fields import (
    ARROW,
    LABEL_WIDTH,
    Button,
    Choice,
    Field,
    Line,
    Text,
    line_box,
    places,
)
from popmonsters.table.workshop.keying import Keying
from popmonsters.table.workshop.screen import WorkshopScreen

ERASE_AGAIN_MS = 45
_ARROWS = {"up": Nav.UP, "down": Nav.DOWN, "left": Nav.LEFT, "right": Nav.RIGHT}
_ERASERS = ("backspace", "delete")
_SHIFTS = {"lshift", "rshift"}
_COMMANDS = {"lctrl", "rctrl", "lgui", "rgui"}


class FormScreen(WorkshopScreen):
    form_box: Box

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.focus = ""
        self._keying = Keying()
        # The keyboard's own list is that of the end of a batch, which is too late for a quick Shift+Tab.
        self._held: set[str] = set()
        self._erase_at = 0.0

    @abstractmethod
    def lines(self) -> list[Line]: ...

    @abstractmethod
    def accept(self) -> None:
        """Enter, on anything but a button."""

    @property
    def field(self) -> Field:
        return self._placed()[0]

    def move_to(self, key: str) -> None:
        self.focus, self._keying = key, Keying()

    def enter(self) -> None:
        self._held.clear()
        self.app.input.set_typing(True)

    def close(self) -> None:
        self.app.input.set_typing(False)

    def form_hints(self, accept: str) -> list[Hint]:
        field, hint = self.field, self.app.hint
        if self.app.input.last_device not in (KEYBOARD, *KEY_SETS):
            move, change = hint(_("Move"), Nav.UP, Nav.DOWN), hint(_("Change"), Nav.LEFT, Nav.RIGHT)
            return [move, change, hint(_("Choose"), Nav.OK), hint(_("Back"), Nav.BACK)]
        listing = [Hint(_("See all"), (key_glyph("space"),), Nav.OK)] if isinstance(field, Choice) else []
        return [
            Hint(_("Next field"), (key_glyph("tab"),), Nav.DOWN),
            *listing,
            Hint(field.label if isinstance(field, Button) else accept, (key_glyph("return"),), Nav.EXTRA),
            Hint(_("Back"), (key_glyph("escape"),), Nav.BACK),
        ]

    def handle(self, event: InputEvent) -> None:
        if isinstance(event, Press) and event.device in (KEYBOARD, *KEY_SETS):
            self.app.input.last_device = KEYBOARD
            self._held.add(event.code)
            self.key(event.code)
        elif isinstance(event, Release):
            self._held.discard(event.code)
        elif event is Notice.FOCUS_LOST:
            self._held.clear()
        else:
            super().handle(event)

    def react(self, event: InputEvent) -> None:
        if isinstance(event, Typed):
            self._write(event.text)
        elif isinstance(event, Pointer) and event.click:
            self.click(event)
        elif isinstance(event, Press) and event.nav:
            # With no Tab key, a pad needs up and down to reach every field.
            self._steer(event.nav)

    def key(self, code: str) -> None:
        field = self.field
        if code in _ARROWS:
            self._steer(_ARROWS[code], by_lines=True)
        elif code == "tab":
            self._steer(Nav.UP if self._held & _SHIFTS else Nav.DOWN)
        elif code in ("return", "kp_enter"):
            self._steer(Nav.EXTRA)
        elif code == "escape":
            self.back()
        elif code in _ERASERS:
            self._erase_at = self.clock + FIRST_MS
            self._keying.erase(field, forwards=code == "delete")
        elif code in ("home", "end") and isinstance(field, Text):
            self._keying.place_caret(0 if code == "home" else len(field.value))
        elif self._held & _COMMANDS and "ralt" not in self._held and key_glyph(code).label == "V":
            self._paste(field)

    def click(self, pointer: Pointer) -> None:
        for field, box in places(self.lines(), self.form_box):
            if not box.holds(pointer.at):
                continue
            x = pointer.at[0]
            caret = self._keying.caret(field) if isinstance(field, Text) and field.key == self.field.key else 0
            self.move_to(field.key)
            if isinstance(field, Text):
                self._keying.place_caret(look.caret_at(self.app.loop.canvas, field.value, box, caret, x))
            elif isinstance(field, Button) or box.x + ARROW < x < box.right - ARROW:
                self._open(field)
            else:
                self._steer(Nav.LEFT if x < box.center[0] else Nav.RIGHT)

    def update(self, step: float) -> None:
        erasers = self._held.intersection(_ERASERS)
        self.still = not erasers
        for code in erasers:
            if self.clock >= self._erase_at and isinstance(field := self.field, Text):
                self._erase_at = self.clock + ERASE_AGAIN_MS
                self._keying.erase(field, forwards=code == "delete")

    def draw_form(self, canvas: Canvas) -> None:
        lines, current = self.lines(), self.field
        for row, line in enumerate(lines):
            label = line_box(self.form_box, row)._replace(w=LABEL_WIDTH - 12)
            canvas.text(line.label, label, theme.SMALL, theme.MUTED, align="left", condense=True)
        for field, box in places(lines, self.form_box):
            caret = self._keying.caret(field) if isinstance(field, Text) else 0
            look.draw_field(canvas, field, box, focused=field.key == current.key, caret=caret)
        canvas.text(current.note, NOTE, theme.SMALL, theme.MUTED)

    def _placed(self) -> tuple[Field, Box]:
        placed = places(self.lines(), self.form_box)
        return next((pair for pair in placed if pair[0].key == self.focus), placed[0])

    def _write(self, text: str) -> None:
        field = self.field
        if text == " " and not isinstance(field, Text) and not self._keying.searching(self.clock):
            self._open(field)
        else:
            self.app.sound.play("type" if self._keying.write(field, text, self.clock) else "error")

    def _paste(self, field: Field) -> None:
        with suppress(pygame.error, UnicodeError):
            if isinstance(field, Text):
                self._write(pygame.scrap.get_text()[: field.longest + 1])

    def _steer(self, nav: Nav, *, by_lines: bool = False) -> None:
        field = self.field
        step = -1 if nav in (Nav.UP, Nav.LEFT) else 1
        if nav in (Nav.UP, Nav.DOWN):
            self._step(step, by_lines)
        elif nav in (Nav.LEFT, Nav.RIGHT) and isinstance(field, Button):
            self._step(step, by_lines=False)
        elif nav in (Nav.LEFT, Nav.RIGHT):
            self._keying.turn(field, step)
        elif isinstance(field, Button) or (isinstance(field, Choice) and nav is Nav.OK):
            self._open(field)
        else:
            self.accept()

    def _step(self, step: int, by_lines: bool) -> None:
        key = self.field.key
        stops = [line.fields for line in self.lines()]
        if not by_lines:
            stops = [[field] for fields in stops for field in fields]
        at = next(at for at, fields in enumerate(stops) if key in [field.key for field in fields])
        self.app.sound.play("move")
        self.move_to(stops[(at + step) % len(stops)][0].key)

    def _open(self, field: Field) -> None:
        if isinstance(field, Button):
            self.app.sound.play("select")
            field.press()
        elif isinstance(field, Choice):
            self.app.sound.play("select")
            self.app.scenes.push(PickScreen(self.app, field))
