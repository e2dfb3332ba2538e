"""The Little one's lesson. Each step is spoken and shown, and it goes on by itself, so nothing has to be read."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.sound import LINES
from gloobz.engine.widgets import Hint
from gloobz.grab.cards import POTS, SHAPES, Figurine, Kind
from gloobz.grab.events import Checked, Revealed
from gloobz.grab.solo.deals import Deal
from gloobz.grab.solo.view import SoloView
from gloobz.grab.table.calls import TABS
from gloobz.grab.table.solo.tutorial import Tutorial, paint_steps
from gloobz.grab.view import Phase
from gloobz.language import _
from gloobz.rules.events import Event, Turn
from gloobz.session.party import Person
from gloobz.ui.app import App

# A line waits for the announcer's call, or for the sound of the check.
BREATH_MS = 500
REPEAT_MS = 9000
# She hears the question before the answers light up.
POINT_AFTER_MS = 3200
GO_ON_AFTER_MS = 3000

ROW = 92
# A row of the coach's board: the names of its drawings.
Row = tuple[str, ...]
TICK: Row = ("ui/tick",)


class SpokenLesson(Tutorial):
    def __init__(self, app: App, player: Person, done: Callable[[], None]) -> None:
        super().__init__(app, player, done)
        self._rows: tuple[Row, ...] = (_arts(SHAPES), _arts(POTS), _arts([Figurine.MEGA]))
        self._point_at, self._patience = 0.0, POINT_AFTER_MS
        self._speak("lesson-buttons", repeat=True)

    def show(self, event: Event, view: SoloView) -> None:
        failed = self._mood == "-sad"
        super().show(event, view)
        if isinstance(event, Turn):
            self._rows, self._line, self._speak_at = (), "", math.inf
            # After a mistake the answers are shown at once.
            self._patience = 0 if failed else POINT_AFTER_MS
            if view.phase is Phase.CALLING:
                self._rows = ("gloobz/more",), _arts(SHAPES), ("gloobz/less",), _arts(POTS)
                self._speak("lesson-call", repeat=True)
        elif isinstance(event, Revealed) and (deal := view.progress.deal):
            self._rows, self._point_at = _shown(deal), self.clock + self._patience
            self._speak(f"lesson-{deal.call if event.kind is Kind.PLAIN else event.kind}", repeat=True)
        elif isinstance(event, Checked) and self._praised is None:
            self._speak("lesson-ready" if view.winners else "lesson-again")

    def update(self, step: float) -> None:
        super().update(step)
        if self.clock >= self._speak_at:
            self.app.sound.say(self._line)
            self._speak_at = self.clock + REPEAT_MS if self._repeats else math.inf
        if self.trying_buttons:
            self._point([figurine for figurine in Figurine if figurine not in self.panel.held][:1])
        elif self.board.view.phase is Phase.RACING and self.clock >= self._point_at and (deal := self.progress.deal):
            self._point([figurine for figurine in deal.wanted if figurine not in self.panel.held])
        elif self.held_up and self.driver.age >= GO_ON_AFTER_MS * self.app.slowness:
            self.driver.go_on()

    def hints(self, now: float) -> list[Hint]:
        return []

    def draw_coach(self, canvas: Canvas) -> None:
        shown = self._step, self._mood, self._rows, self._line
        canvas.sticker(("spoken coach", shown), self._coach_box, partial(_paint_coach, *shown))

    def _praise(self, words: str) -> None:
        super()._praise(words)
        self._speak("lesson-praise")

    def _speak(self, line: str, *, repeat: bool = False) -> None:
        self._line, self._repeats, self._speak_at = line, repeat, self.clock + BREATH_MS

    def _point(self, figurines: Sequence[Figurine]) -> None:
        self.board.arena.hinted = dict.fromkeys(figurines, self.players[0])


def _arts(figurines: Sequence[Figurine]) -> Row:
    return tuple(f"gloobz/{figurine}" for figurine in figurines)


def _shown(deal: Deal) -> tuple[Row, ...]:
    """The sign to look for, and what it asks for."""
    _color, sign = TABS[deal.call if deal.card.kind is Kind.PLAIN else deal.card.kind]
    answers = _arts(deal.wanted)
    if deal.card.kind is Kind.BANISH:
        return (sign,), TICK, answers[: len(SHAPES)], answers[len(SHAPES) :]
    return (sign,), TICK, answers


def _paint_coach(step: int, mood: str, rows: tuple[Row, ...], line: str, sheet: Canvas, box: Box) -> None:
    sheet.panel(box, theme.CREAM, theme.INK, radius=34, thickness=6, shadow=True)
    board = Box(20, 24, box.w - 40, 4 * ROW + 30)
    if mood or not rows:
        sheet.sprite(f"gloobz/mega{mood}", Box.around(board.center, 300))
    else:
        sheet.panel(board, theme.KEY, radius=22)
        for down, row in enumerate(rows):
            side = min(ROW, board.w / len(row))
            for across, art in enumerate(row):
                x = board.center[0] + (across - (len(row) - 1) / 2) * side
                y = board.center[1] + (down - (len(rows) - 1) / 2) * (ROW if len(rows) > 3 else 1.3 * ROW)
                sheet.sprite(art, Box.around((x, y), side * (2 if len(row) == 1 else 1), side))
    if line:
        sheet.text(_(LINES[line]), Box(24, board.y + board.h + 8, box.w - 48, 140), theme.BODY, theme.INK)
    paint_steps(sheet, box, step, passed=mood == "-happy")
