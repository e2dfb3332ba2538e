"""A page of the records that is a list."""

from abc import abstractmethod
from collections.abc import Hashable, Sequence
from typing import Generic, TypeVar

from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import InputEvent, Nav
from gloobz.engine.widgets import Hint
from gloobz.language import _
from gloobz.screens.records.ladder import Ladder
from gloobz.screens.records.report import BODY, Report
from gloobz.ui.app import App

S = TypeVar("S")
T = TypeVar("T", bound=Hashable)

ROWS = 7


class Listing(Report[S], Generic[S, T]):
    list_box = BODY

    def __init__(self, app: App, subjects: Sequence[S]) -> None:
        self.ladder = Ladder(self.list_box, ROWS, app.sound, self.paint_item)
        super().__init__(app, subjects)

    @abstractmethod
    def paint_item(self, item: T, sheet: Canvas, box: Box) -> None: ...

    def moved(self) -> None:
        """Another row has been chosen."""

    def has_records(self) -> bool:
        return bool(self.ladder.items)

    def hints(self) -> list[Hint]:
        move = [self.app.hint(_("Move"), Nav.UP, Nav.DOWN)] if len(self.ladder.items) > 1 else []
        return [*move, *super().hints()]

    def react(self, event: InputEvent) -> None:
        if self.ladder.handle(event):
            self.moved()
        else:
            super().react(event)

    def draw_records(self, canvas: Canvas) -> None:
        self.ladder.draw(canvas)
