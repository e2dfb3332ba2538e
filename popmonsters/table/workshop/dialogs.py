"""The workshop's small screens: a question, a list of options, and a job with a progress bar."""

import time
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Generic, TypeVar

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import Nav
from gloobz.engine.menu import Row
from gloobz.engine.widgets import Hint, draw_bar
from gloobz.language import _
from gloobz.rules.errors import BadInput
from gloobz.rules.reading import legible, plain_name
from gloobz.ui.app import App
from gloobz.ui.screen import MenuScreen, draw_cast
from popmonsters.table.faces import draw_words
from popmonsters.table.workshop.fields import Choice, Option
from popmonsters.table.workshop.screen import WorkshopScreen
from popmonsters.workshop.draft import printable
from popmonsters.workshop.parcel import Steps

T = TypeVar("T")

SECONDS_A_SLICE = 0.002
MOST_CAUSES = 4
MESSAGE = Box(480, 180, 960, 380)
CAPTION = Box(480, 380, 960, 120)
BAR = Box(480, 530, 960, 48)
CAST = ("monsters/toffee-ghoul", "monsters/jelly-knight")


class AskScreen(MenuScreen, WorkshopScreen):
    """Closes itself before it presses an answer, so one with nothing to press is a way back."""

    menu_box = Box(560, 600, 800, 290)

    def __init__(self, app: App, heading: str, text: str, answers: Sequence[Row]) -> None:
        super().__init__(app)
        self._heading, self.text, self._answers = heading, text, answers

    def heading(self) -> str:
        return self._heading

    def rows(self) -> list[Row]:
        return [replace(row, press=partial(self._answer, row)) for row in self._answers]

    def take_set(self, path: Path) -> None:
        self.app.refuse(_("Finish here first, then drop it again."))

    def draw_body(self, canvas: Canvas, now: float) -> None:
        draw_cast(canvas, *CAST)
        canvas.panel(MESSAGE, theme.PANEL, theme.EDGE, shadow=True)
        draw_words(canvas, self.text, MESSAGE.inset(30, 16), theme.BODY, theme.WHITE)
        super().draw_body(canvas, now)

    def _answer(self, row: Row) -> None:
        self.app.scenes.pop()
        if row.press:
            row.press()


def report(app: App, heading: str, error: BadInput | OSError, path: Path) -> None:
    """Say what is wrong with a file, and leave that on screen until it has been read."""
    if isinstance(error, OSError):
        text = _("The game's folder is full or read-only.")
    else:
        lines = legible(str(error).replace(str(path), plain_name(path.name))).split("\n")
        text = "\n".join(map(printable, lines[:MOST_CAUSES]))
    app.sound.play("error")
    app.scenes.push(AskScreen(app, heading, text, [Row(_("Back"), icon="ui/arrow-left")]))


class PickScreen(MenuScreen, WorkshopScreen):
    """All of a choice's options, each with what it means."""

    menu_box = Box(260, 150, 1400, 830)
    row_height = 64

    def __init__(self, app: App, choice: Choice) -> None:
        super().__init__(app)
        self._choice = choice
        self.menu.select(choice.index, self.clock)

    def heading(self) -> str:
        return self._choice.title

    def rows(self) -> list[Row]:
        return [Row(_worded(option), partial(self._take, option), option.icon) for option in self._choice.options]

    def _take(self, option: Option) -> None:
        option.take()
        self.app.scenes.pop()


def _worded(option: Option) -> str:
    return f"{option.label} · {option.note}" if option.note else option.label


class JobScreen(WorkshopScreen, Generic[T]):
    """Works between frames, closes itself, and hands on the result. Going back cancels."""

    still = False

    def __init__(
        self,
        app: App,
        heading: str,
        steps: Steps[T],
        done: Callable[[T], None],
        failed: Callable[[BadInput], None],
    ) -> None:
        super().__init__(app)
        self._heading, self._steps, self._done, self._failed = heading, steps, done, failed
        self.share = 0.0

    def heading(self) -> str:
        return self._heading

    def caption(self) -> str:
        return _("Checking the cards and their pictures…")

    def hints(self) -> list[Hint]:
        return [self.app.hint(_("Cancel"), Nav.BACK)]

    def take_set(self, path: Path) -> None:
        self.app.refuse(_("Finish here first, then drop it again."))

    def use_spare_time(self, canvas: Canvas) -> bool:
        until = time.perf_counter() + SECONDS_A_SLICE
        try:
            self.share = next(self._steps)
            while time.perf_counter() < until:
                self.share = next(self._steps)
        except StopIteration as finished:
            self.finish(finished.value)
        except BadInput as error:
            self.app.scenes.pop()
            self._failed(error)
        return True

    def finish(self, result: T) -> None:
        self.app.scenes.pop()
        self._done(result)

    def draw_body(self, canvas: Canvas, now: float) -> None:
        draw_cast(canvas, *CAST)
        canvas.text(self.caption(), CAPTION)
        draw_bar(canvas, BAR, self.share, theme.GOLD)
