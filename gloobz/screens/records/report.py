"""What the pages of the records share: a subject to leaf through, and assisted play kept apart."""

from abc import abstractmethod
from collections.abc import Sequence
from typing import Generic, TypeVar

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import InputEvent, Nav, Pointer, Press
from gloobz.engine.menu import cycled
from gloobz.engine.widgets import Hint
from gloobz.language import _
from gloobz.storage.entries import name_key
from gloobz.ui.app import App
from gloobz.ui.screen import Screen

S = TypeVar("S")

SUBJECT = Box(80, 146, 1100, 72)
SORTS = Box(1200, 146, 640, 72)
BODY = Box(80, 240, 1760, 740)
EMPTY = Box.around((960, 590), 1160, 560)


class Report(Screen, Generic[S]):
    """Left and right change the subject, and OK swaps standard play for assisted."""

    # False for a page that shows both sorts of play side by side.
    has_tabs = True
    subject_box = SUBJECT

    def __init__(self, app: App, subjects: Sequence[S]) -> None:
        super().__init__(app)
        self.subjects = subjects
        self.assisted = False
        # Open on a page that has something to show, if there is one.
        for subject in (*subjects, *subjects[:1]):
            self._turn_to(subject)
            if self.has_anything() or app.records.fault:
                break

    @abstractmethod
    def load(self) -> None:
        """Read the records of the subject, assisted or not."""

    @abstractmethod
    def subject_name(self) -> str: ...

    @abstractmethod
    def subject_hint(self) -> str: ...

    @abstractmethod
    def has_records(self) -> bool: ...

    @abstractmethod
    def invitation(self) -> str:
        """How to get some records on to an empty page."""

    @abstractmethod
    def draw_records(self, canvas: Canvas) -> None: ...

    def has_anything(self) -> bool:
        """A page may have something to show that belongs to neither tab."""
        return self.has_records()

    def empty_note(self) -> str:
        if self.assisted:
            return _("Play with a handicap or a changed speed is kept here, apart from the rest.")
        return self.invitation()

    def hints(self) -> list[Hint]:
        hint, hints = self.app.hint, super().hints()
        if self.subjects and self.has_tabs:
            hints.insert(0, hint(_("Show standard") if self.assisted else _("Show assisted"), Nav.OK))
        if len(self.subjects) > 1:
            hints.insert(0, hint(self.subject_hint(), Nav.LEFT, Nav.RIGHT))
        return hints

    def react(self, event: InputEvent) -> None:
        nav = self._nav(event) if self.subjects else None
        if nav in (Nav.OK, Nav.EXTRA) and self.has_tabs:
            self.app.sound.play("move")
            self._swap()
        elif nav in (Nav.LEFT, Nav.RIGHT) and len(self.subjects) > 1:
            self.app.sound.play("move")
            self._turn_to(cycled(self.subjects, self.subject, -1 if nav is Nav.LEFT else 1))

    def draw_body(self, canvas: Canvas, now: float) -> None:
        if self.subjects:
            self._draw_subject(canvas)
        if self.subjects and self.has_tabs:
            self._draw_sorts(canvas)
        if fault := self.app.records.fault:
            draw_fault(canvas, _(fault))
        elif self.subjects and self.has_anything():
            self.draw_records(canvas)
        else:
            draw_empty(canvas, self.empty_note())

    def _turn_to(self, subject: S) -> None:
        """Keep to the sort of play on show, unless only the other has records."""
        self.subject: S = subject
        self.load()
        for _attempt in range(2):
            if self.has_tabs and not self.has_records():
                self._swap()

    def _swap(self) -> None:
        self.assisted = not self.assisted
        self.load()

    def _nav(self, event: InputEvent) -> Nav | None:
        if isinstance(event, Pointer) and event.click:
            if self.subject_box.holds(event.at):
                return Nav.LEFT if event.at[0] < self.subject_box.at(1 / 3, 0)[0] else Nav.RIGHT
            return Nav.OK if SORTS.columns(2)[not self.assisted].holds(event.at) else None
        return event.nav if isinstance(event, Press) else None

    def _draw_subject(self, canvas: Canvas) -> None:
        box = self.subject_box
        canvas.panel(box, theme.GOLD, theme.INK, radius=36, thickness=4, shadow=True)
        canvas.text(self.subject_name(), box.inset(80, 3), theme.LARGE, theme.INK)
        if len(self.subjects) > 1:
            canvas.sprite("ui/arrow-left", Box.around((box.x + 44, box.center[1]), 44))
            canvas.sprite("ui/arrow-right", Box.around((box.right - 44, box.center[1]), 44))

    def _draw_sorts(self, canvas: Canvas) -> None:
        canvas.panel(SORTS, theme.PANEL, theme.EDGE, radius=36, thickness=4, shadow=True)
        for assisted, box in enumerate(SORTS.inset(9).columns(2)):
            chosen = assisted == self.assisted
            if chosen:
                canvas.panel(box, theme.VIOLET, radius=box.h / 2)
            label = _("Assisted") if assisted else _("Standard")
            canvas.text(label, box.inset(16, 2), theme.BODY, theme.WHITE if chosen else theme.MUTED)


def own_first(app: App, names: Sequence[str]) -> list[str]:
    """Some profiles, starting from the one that plays solo."""
    own = name_key(app.settings.profile)
    return sorted(names, key=lambda name: name_key(name) != own)


def draw_fault(canvas: Canvas, cause: str) -> None:
    canvas.panel(EMPTY, theme.PANEL, theme.BAD, radius=44, shadow=True)
    canvas.sprite("ui/warning", Box.around((EMPTY.center[0], EMPTY.y + 170), 180))
    _draw_words(canvas, EMPTY, _("The records can't be read"), cause)


def draw_empty(canvas: Canvas, invitation: str, title: str = "", box: Box = EMPTY) -> None:
    canvas.panel(box, theme.PANEL, theme.EDGE, radius=44, shadow=True)
    for index, shape in enumerate(("square", "triangle", "round")):
        canvas.sprite(f"gloobz/{shape}-blink", Box.around((box.center[0] + 190 * (index - 1), box.y + 170), 180))
    canvas.sprite("ui/zzz", Box.around((box.center[0] + 320, box.y + 90), 96))
    _draw_words(canvas, box, title or _("Nothing here yet"), invitation)


def _draw_words(canvas: Canvas, box: Box, title: str, text: str) -> None:
    line = Box(box.x + 60, box.y + 296, box.w - 120, 80)
    canvas.text(title, line, theme.LARGE, theme.GOLD)
    canvas.text(text, Box(line.x, line.bottom, line.w, 130))
