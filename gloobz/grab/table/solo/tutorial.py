"""The Gloobz lesson, on the real table. It is recorded nowhere."""

from collections.abc import Callable
from functools import partial

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import Pointer, Press
from gloobz.engine.widgets import Hint
from gloobz.grab.cards import Figurine
from gloobz.grab.events import Called, Checked, Grabbed
from gloobz.grab.solo.coaching import explanation
from gloobz.grab.solo.lesson import STEPS, Lesson
from gloobz.grab.solo.view import SoloView
from gloobz.grab.table.solo.table import SoloTable
from gloobz.grab.view import Phase
from gloobz.language import _
from gloobz.rules.events import Event, Turn
from gloobz.session.party import Person
from gloobz.ui.app import App
from gloobz.ui.board import seat_spot
from gloobz.ui.table import Sequel

PRAISE_MS = 1700
COACH_HEIGHT = 640


class Tutorial(SoloTable):
    def __init__(self, app: App, player: Person, done: Callable[[], None]) -> None:
        def leave() -> None:
            app.scenes.pop()
            done()

        super().__init__(app, Lesson(app.slowness), player, Sequel(leave))
        rival = seat_spot(self.map, 1, 2)
        self._coach_box = Box.around(rival.center, rival.w, COACH_HEIGHT)
        self.board.announce(_("Welcome to Gloobz!"), 0.0)
        # The step on show, what the coach says if not that step's text, and its mood.
        self._step, self._words, self._mood = 0, "", ""
        self._praised: float | None = None

    @property
    def interruptible(self) -> bool:
        """Nothing here is against the clock."""
        return False

    @property
    def trying_buttons(self) -> bool:
        return self.board.view.phase is Phase.BETWEEN and not self.board.view.rounds

    @property
    def held_up(self) -> bool:
        return super().held_up and self._praised is None

    def pause_label(self) -> str:
        return _("Skip the lesson")

    def pause(self, reason: str = "") -> None:
        self.finish()

    def play(self, event: Press | Pointer) -> None:
        if not self.trying_buttons:
            super().play(event)
            return
        _seat, figurine = self.read(event)
        if figurine and figurine not in self.panel.held:
            self.board.reach(Grabbed(0, figurine, 0), self.clock)
            if len(self.panel.held) == len(Figurine):
                self.app.sound.play("right")
                self._praise(_("Well done! Now for a card."))

    def update(self, step: float) -> None:
        if self._praised is not None and self.clock >= self._praised + PRAISE_MS * self.app.slowness:
            self._praised = None
            self.driver.go_on()
        super().update(step)

    def show(self, event: Event, view: SoloView) -> None:
        super().show(event, view)
        if isinstance(event, Turn):
            self._step, self._words, self._mood = view.progress.step, "", ""
            if view.phase is Phase.CALLING:
                self.board.announce(_("Your call"), self.clock)
        elif isinstance(event, Called):
            self._words = _("Now race for your own call!")
        elif isinstance(event, Checked):
            self._coach(view)

    def hints(self, now: float) -> list[Hint]:
        view = self.board.view
        if self.held_up:
            return [self.go_on_hint(_("Done") if view.winners else _("Try again"))]
        if self.trying_buttons and self._praised is None:
            return [Hint(_("Each figurine shows what to press"))]
        # The usual reminder of the call would contradict the coach on a special card.
        return super().hints(now) if view.locked or view.phase is Phase.CALLING else []

    def draw(self, canvas: Canvas, now: float) -> None:
        super().draw(canvas, now)
        self.draw_coach(canvas)
        arena = self.board.arena
        if self.trying_buttons:
            tally = f"{len(self.panel.held)} / {len(arena.places)}"
            canvas.text(tally, arena.card_box, theme.HUGE, theme.CREAM, outline=True)

    def draw_coach(self, canvas: Canvas) -> None:
        shown = self._step, self._words, self._mood
        canvas.sticker(("coach", shown), self._coach_box, partial(_paint_coach, *shown))

    def _coach(self, view: SoloView) -> None:
        outcome = view.progress.outcomes[-1]
        if not outcome.clean:
            self._words, self._mood = explanation(outcome), "-sad"
        elif view.winners:
            self.board.announce(_("You are ready!"), self.clock)
            self._words = _("In a match everyone grabs at once, and a wrong grab costs a point. Have fun!")
            self._step, self._mood = len(STEPS), "-happy"
        else:
            self._praise(_("That's it!"))

    def _praise(self, words: str) -> None:
        self._words, self._mood, self._praised = words, "-happy", self.clock


def _paint_coach(step: int, words: str, mood: str, sheet: Canvas, box: Box) -> None:
    lesson = STEPS[min(step, len(STEPS) - 1)]
    title = _("Not quite") if mood == "-sad" else _(lesson.title) if step < len(STEPS) else _("All done")
    sheet.panel(box, theme.CREAM, theme.INK, radius=34, thickness=6, shadow=True)
    sheet.sprite(f"gloobz/mega{mood}", Box.around((box.w / 2, 96), 150))
    sheet.text(title, Box(20, 174, box.w - 40, 64), theme.LARGE, theme.PINK)
    sheet.text(words or _(lesson.text), Box(24, 240, box.w - 48, box.h - 316), theme.BODY, theme.INK)
    paint_steps(sheet, box, step, passed=mood == "-happy")


def paint_steps(sheet: Canvas, box: Box, step: int, *, passed: bool) -> None:
    for index, place in enumerate(Box(30, box.h - 62, box.w - 60, 34).columns(len(STEPS))):
        sheet.dot(place.center, 32 if index == step else 24, theme.INK)
        sheet.dot(place.center, 24 if index == step else 16, theme.GOOD if index < step + passed else theme.CREAM)
