"""Moves the cursor by keys, pads and the mouse, and shows what each of them would do."""

from typing import Protocol

from gloobz.engine.canvas import Canvas
from gloobz.engine.input.events import Nav, Pointer
from gloobz.engine.widgets import Hint
from gloobz.language import _
from gloobz.ui.app import App
from popmonsters.table.board import MonstersBoard
from popmonsters.table.choosing import Choosing
from popmonsters.table.cursor import MAIN, Button, Cursor, button_boxes, draw_button
from popmonsters.table.draft import Asking
from popmonsters.table.layout import Spot, Stop
from popmonsters.table.listing import pages_of
from popmonsters.table.pace import Pace

# A press meant to skip an animation must not answer the question that follows it.
DEAF_MS = 200


class Steered(Protocol):
    """What steering needs of a table."""

    app: App
    board: MonstersBoard
    choosing: Choosing | None
    clock: float
    pace: Pace

    @property
    def watching(self) -> bool: ...

    def buttons(self) -> list[Button]: ...

    def cursor(self) -> Cursor: ...

    def press(self, stop: Stop) -> None: ...

    def verb(self, stop: Stop) -> str: ...


class Steering:
    def __init__(self, table: Steered) -> None:
        self._table = table
        self._sketch = table.board.sketch
        self._deaf_until = 0.0

    def begin_question(self) -> None:
        self._sketch.focus, self._deaf_until = MAIN, self._table.clock + DEAF_MS

    def point(self, pointer: Pointer) -> None:
        table, cursor = self._table, self._table.cursor()
        if table.watching:
            if pointer.click and table.buttons() and cursor.at(pointer.at):
                table.press(MAIN)
            elif pointer.click:
                table.pace.skip(table.clock)
        elif hidden := cursor.beyond(pointer.at):
            if pointer.click:
                self._look_at(hidden)
        elif stop := cursor.at(pointer.at):
            self._look_at(stop)
            if pointer.click and table.clock >= self._deaf_until:
                table.press(stop)

    def steer(self, nav: Nav) -> None:
        table, focus = self._table, self._sketch.focus
        if table.watching:
            if nav is Nav.OK:
                table.pace.skip(table.clock)
            elif stop := self._shortcut(nav):
                table.press(stop)
        elif nav is Nav.BACK:
            if table.choosing:
                table.choosing.back()
        elif nav not in (Nav.OK, Nav.EXTRA):
            self._look_at(table.cursor().step(focus, nav))
        elif table.clock >= self._deaf_until and (stop := focus if nav is Nav.OK else self._shortcut(nav)):
            table.press(stop)

    def leafs(self, stop: Stop) -> bool:
        """Whether there is more to read there than shows at once."""
        paged = stop.spot is Spot.DECK and len(pages_of(self._table.board.view)) > 1
        return paged or stop.spot in (Spot.DISCARD, Spot.LOG, Spot.SEAT)

    def hints(self, device: str | None) -> list[Hint]:
        """While the cursor is free to move."""
        table, focus = self._table, self._sketch.focus
        draft = table.choosing and table.choosing.draft
        asking = draft.asking if draft else Asking.CARD
        moves = (Nav.LEFT, Nav.RIGHT) if asking is not Asking.CARD else (Nav.UP, Nav.LEFT, Nav.DOWN, Nav.RIGHT)
        lines: list[tuple[str, tuple[Nav, ...]]] = [(_("Move") if draft else _("Look around"), moves)]
        if verb := focus and table.verb(focus):
            lines.append((verb, (Nav.OK,)))
        if draft and (draft.plays or asking is not Asking.CARD):
            lines.append((_("Undo") if asking is Asking.CARD else _("Back"), (Nav.BACK,)))
        lines += [(button.label, (button.shortcut,)) for button in table.buttons() if button.shortcut and focus != MAIN]
        return [table.app.hint(label, *navs, device=device) for label, navs in lines]

    def draw_buttons(self, canvas: Canvas, device: str | None) -> None:
        table, buttons = self._table, self._table.buttons()
        for number, box in enumerate(button_boxes(table.board.layout.boxes["buttons"], len(buttons))):
            focused = self._sketch.focus == Stop(Spot.BUTTON, number)
            nav = Nav.OK if focused else buttons[number].shortcut
            glyph = table.app.hint("", nav, device=device).glyphs[0] if nav else None
            draw_button(canvas, buttons[number], box, glyph, focused)

    def _shortcut(self, nav: Nav) -> Stop | None:
        buttons = enumerate(self._table.buttons())
        return next((Stop(Spot.BUTTON, number) for number, button in buttons if button.shortcut is nav), None)

    def _look_at(self, stop: Stop | None) -> None:
        if stop != self._sketch.focus:
            self._sketch.focus, self._sketch.leaf = stop, 0
            self._table.app.sound.play("move")
