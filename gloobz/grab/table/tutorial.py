"""The Gloobz lesson, on the real table. It is recorded nowhere."""

from collections.abc import Callable
from functools import partial

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import Pointer, Press
from gloobz.engine.widgets import Hint, draw_cap
from gloobz.grab.game import GAME
from gloobz.grab.solo.attempt import Outcome
from gloobz.grab.solo.challenge import Phase
from gloobz.grab.solo.coaching import explanation
from gloobz.grab.solo.lesson import STEPS, Lesson
from gloobz.grab.table.call_buttons import call_made, draw_call_buttons
from gloobz.grab.table.seat_panel import SeatPanel
from gloobz.grab.table.solo.lone_table import LoneTable
from gloobz.language import _
from gloobz.ui.app import App
from gloobz.ui.game_screens import seat_spot
from gloobz.ui.party import Player

# What a learner with no mistakes scores, give or take the last call.
TARGET = 19
PRAISE_MS = 1700
COACH_HEIGHT = 640


class Tutorial(LoneTable):
    challenge: Lesson

    def __init__(self, app: App, player: Player, done: Callable[[], None]) -> None:
        table, lesson = app.maps.get(GAME), Lesson(0, (), app.slowness)
        panel = SeatPanel(player, seat_spot(table, 0, 2), lesson.figurines, TARGET, 0)
        panel.unit = _("points")
        super().__init__(app, table, lesson, panel, player.device or app.input.last_device)
        self._done = done
        rival = seat_spot(table, 1, 2)
        self._coach_box = Box.around(rival.center, rival.w, COACH_HEIGHT)
        self.banner = _("Welcome to Gloobz!"), theme.VIOLET, 0.0
        # The step on show, what the coach says if not that step's text, and its mood.
        self._step, self._words, self._mood = 0, "", ""
        self._praised: float | None = None
        self._calling = False

    @property
    def interruptible(self) -> bool:
        """Nothing here is against the clock."""
        return False

    def pause_label(self) -> str:
        return _("Skip the lesson")

    def pause(self, reason: str = "") -> None:
        self.ended()

    def ended(self) -> None:
        self.app.scenes.pop()
        self._done()

    def play(self, event: Press | Pointer) -> None:
        lesson = self.challenge
        if lesson.phase is Phase.READY:
            self._try_button(event)
        elif not self._calling:
            super().play(event)
        elif call := call_made(self.arena.card_box, event, self.read(event)):
            lesson.called, self._calling, self.panel.calling = call, False, False
            self.show(lesson.go_on())

    def update(self, step: float) -> None:
        lesson = self.challenge
        if self._praised is not None and self.clock >= self._praised + PRAISE_MS * lesson.slowness:
            self._praised = None
            if lesson.needs_call:
                self._ask_for_call()
            else:
                self.show(lesson.go_on())
        super().update(step)

    def dealt(self) -> None:
        step = self._step = self.challenge.step
        own_call = STEPS[step].call is None
        self._words, self._mood = _("Now race for your own call!") if own_call else "", ""

    def checked(self, outcome: Outcome) -> None:
        if not outcome.clean:
            self._words, self._mood = explanation(outcome), "-sad"
        elif self.challenge.finished:
            self.banner = _("You are ready!"), theme.VIOLET, self.clock
            self._words = _("In a match everyone grabs at once, and a wrong grab costs a point. Have fun!")
            self._step, self._mood = len(STEPS), "-happy"
        else:
            self._praise(_("That's it!"))

    @property
    def held_up(self) -> bool:
        return super().held_up and self._praised is None and not self._calling

    def hints(self, now: float) -> list[Hint]:
        if self._calling:
            return [Hint(_("Make the call: More or Less?"))]
        if self.held_up:
            return [self.go_on_hint(_("Done") if self.challenge.finished else _("Try again"))]
        if self.challenge.phase is Phase.READY and self._praised is None:
            return [Hint(_("Your panel shows what to press"))]
        # The usual reminder of the call would contradict the coach on a special card.
        return super().hints(now) if self.challenge.locked else []

    def draw_sides(self, canvas: Canvas, now: float) -> None:
        shown = self._step, self._words, self._mood
        canvas.sticker(("coach", shown), self._coach_box, partial(_paint_coach, *shown))
        if self.challenge.phase is Phase.READY:
            tally = f"{len(self.panel.held)} / {len(self.arena.places)}"
            canvas.text(tally, self.arena.card_box, theme.HUGE, theme.CREAM, outline=True)
        if self.challenge.phase is not Phase.CHECKING:
            for (figurine, box), glyph in zip(self.arena.places.items(), self.panel.glyphs, strict=True):
                if figurine not in self.panel.held:
                    draw_cap(canvas, glyph, box.at(0.04, 0.8))
        if self._calling:
            draw_call_buttons(canvas, self.arena.card_box, self.panel.glyphs)

    def _try_button(self, event: Press | Pointer) -> None:
        figurine = self.read(event)
        if figurine and figurine not in self.panel.held:
            self.grab(figurine)
            if len(self.panel.held) == len(self.challenge.figurines):
                self.app.sound.play("right")
                self._praise(_("Well done! Now for a card."))

    def _praise(self, words: str) -> None:
        self._words, self._mood, self._praised = words, "-happy", self.clock

    def _ask_for_call(self) -> None:
        self.arena.clear()
        self._step, self._words, self._mood = self.challenge.step, "", ""
        self._calling = self.panel.calling = True
        self.panel.held, self.panel.gain = set(), None
        self.banner = _("Your call"), theme.VIOLET, self.clock


def _paint_coach(step: int, words: str, mood: str, sheet: Canvas, box: Box) -> None:
    lesson = STEPS[min(step, len(STEPS) - 1)]
    title = _("Not quite") if mood == "-sad" else _(lesson.title) if step < len(STEPS) else _("All done")
    sheet.panel(box, theme.CREAM, theme.INK, radius=34, thickness=6, shadow=True)
    sheet.sprite(f"gloobz/mega{mood}", Box.around((box.w / 2, 96), 150))
    sheet.text(title, Box(20, 174, box.w - 40, 64), theme.LARGE, theme.PINK)
    sheet.text(words or _(lesson.text), Box(24, 240, box.w - 48, box.h - 316), theme.BODY, theme.INK)
    for index, place in enumerate(Box(30, box.h - 62, box.w - 60, 34).columns(len(STEPS))):
        passed = index < step + (mood == "-happy")
        sheet.dot(place.center, 32 if index == step else 24, theme.INK)
        sheet.dot(place.center, 24 if index == step else 16, theme.GOOD if passed else theme.CREAM)
