"""A puzzle on the Monster table: its goal, its hints in steps, and a retry in one press."""

from functools import partial

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import Nav, Pointer, Press
from gloobz.engine.menu import Row
from gloobz.engine.widgets import Hint
from gloobz.language import _
from gloobz.rules.events import Event
from gloobz.session.host import Host
from gloobz.ui.table import Sequel
from popmonsters.events import Confirm, End
from popmonsters.game import GAME
from popmonsters.puzzles.driver import PuzzleDriver
from popmonsters.puzzles.puzzle import Goal
from popmonsters.state import Phase
from popmonsters.table.cursor import MAIN, Button, Cursor
from popmonsters.table.draft import Asking
from popmonsters.table.layout import Spot, Stop
from popmonsters.table.panels import draw_advice
from popmonsters.table.puzzles.attempt import Attempt
from popmonsters.table.puzzles.board import PuzzleBoard, PuzzleCursor
from popmonsters.table.puzzles.ending import PuzzleEnding
from popmonsters.table.puzzles.look import GOALS, TIERS, draw_stars, words_of
from popmonsters.table.puzzles.solo import SoloDuelTable

HINT = Stop(Spot.BUTTON, 1)


class PuzzleTable(SoloDuelTable):
    board: PuzzleBoard
    driver: PuzzleDriver
    board_type = PuzzleBoard

    def __init__(self, attempt: Attempt, *, hinted: bool = False) -> None:
        """A `hinted` try opens with the next hint."""
        self.attempt, self.puzzle = attempt, attempt.puzzle
        # A hint waits for the solver, which may know that the puzzle is lost already.
        self._hint_wanted = hinted
        self._hopeless = False
        host = Host(GAME, self.puzzle.match(), driver=partial(PuzzleDriver, self.puzzle.goal))
        rival = TIERS[self.puzzle.difficulty].rival
        super().__init__(attempt.app, host, rival, Sequel(self._show_ending, self._exits), self._keep)
        self.board.counts_hands = self.puzzle.goal is Goal.WIN

    def ask(self) -> None:
        """A card that everyone knows turns by itself."""
        self._hopeless = False
        if self.match.phase is Phase.FLIP:
            self.flip()
        else:
            super().ask()

    def play(self, event: Press | Pointer) -> None:
        if isinstance(event, Press) and event.nav is Nav.BACK and self._may_retry:
            self.app.sound.play("deal")
            self.attempt.again()
        else:
            super().play(event)

    def update(self, step: float) -> None:
        super().update(step)
        if self._hint_wanted and self.choosing and not self.driver.think():
            self._hint_wanted = False
            self._give_hint()
            self.refresh()

    def confirm(self) -> None:
        self._hint_wanted = False
        super().confirm()

    def hints(self, now: float) -> list[Hint]:
        retry = [self.app.hint(_("Retry"), Nav.BACK, device=self.hint_device)] if self._may_retry else []
        return [*super().hints(now), *retry]

    def buttons(self) -> list[Button]:
        buttons = super().buttons()
        if self._choosing_cards:
            label = _("Hint") if self.attempt.has_words_left else _("Show me")
            buttons[HINT.number] = buttons[HINT.number]._replace(label=label, press=self._want_hint)
        return buttons

    def cursor(self) -> Cursor:
        if self._choosing_cards:
            return PuzzleCursor(self.board.layout, len(self.buttons())).roam(self.board.view)
        return super().cursor()

    def announce(self) -> None:
        if self._advice:
            self.board.announce("", theme.VIOLET, self.clock)
        else:
            super().announce()

    def draw(self, canvas: Canvas, now: float) -> None:
        super().draw(canvas, now)
        if self.board.veiled(now):
            return
        boxes, puzzle = self.board.layout.boxes, self.puzzle
        title, goal = (boxes[name]._replace(y=8, h=100) for name in ("log", "fight"))
        canvas.sticker(("title", puzzle.title, self.attempt.stars), title, self._paint_title)
        canvas.sticker(("goal", puzzle.goal), goal, self._paint_goal)
        if advice := self._advice:
            draw_advice(canvas, boxes["banner"], advice)

    @property
    def _choosing_cards(self) -> bool:
        return self.choosing is not None and self.choosing.draft.asking is Asking.CARD

    @property
    def _may_retry(self) -> bool:
        """Back undoes the draft, and once there is none, all that was played. It never undoes a win."""
        if self.choosing and (self.choosing.draft.plays or not self._choosing_cards):
            return False
        if self.match.over:
            return not self.puzzle.goal.met(self.match.state)
        return any(isinstance(event, Confirm) for event in self.match.events)

    @property
    def _advice(self) -> str:
        """What the banner gives way to while the cursor is on Hint."""
        if not self._choosing_cards or self.board.sketch.focus != HINT:
            return ""
        if self._hopeless:
            return _("There is no sure way through from here. Retry, and play differently.")
        return self.attempt.latest_hint or _("Hints in words cost one star. Being shown a move costs two.")

    def _want_hint(self) -> None:
        self._hint_wanted = True

    def _give_hint(self) -> None:
        assert self.choosing
        answer, sketch = self.driver.answer, self.board.sketch
        self._hopeless = answer is None
        self.app.sound.play("error" if self._hopeless else "select")
        if answer is not None and not self.attempt.has_words_left:
            self.choosing.draft.take_hint(answer)
            sketch.focus = MAIN
        elif self._choosing_cards:
            sketch.focus = HINT
        self.attempt.hints_taken += not self._hopeless

    def _keep(self, event: Event) -> None:
        if isinstance(event, End):
            self.attempt.keep(solved=self.puzzle.goal.met(self.match.state))

    def _show_ending(self) -> None:
        self.app.scenes.replace(PuzzleEnding(self.attempt, self.match, self.players))

    def _exits(self) -> list[Row]:
        return [Row(_("Retry"), self.attempt.again, "ui/again"), Row(_("All puzzles"), self.attempt.leave, "ui/door")]

    def _paint_title(self, sheet: Canvas, box: Box) -> None:
        sheet.panel(box, TIERS[self.puzzle.difficulty].color, theme.INK, thickness=4, shadow=True)
        title = words_of(self.puzzle, self.puzzle.title)
        name = Box(12, 6, box.w - 24, 46)
        sheet.text(title, name, theme.BODY, condense=self.puzzle.shipped, shorten=not self.puzzle.shipped)
        draw_stars(sheet, Box(0, 50, box.w, 42), self.attempt.stars)

    def _paint_goal(self, sheet: Canvas, box: Box) -> None:
        text, art = GOALS[self.puzzle.goal]
        sheet.panel(box, theme.GOLD, theme.INK, thickness=4, shadow=True)
        sheet.sprite(art, Box.around((50, box.h / 2), 74))
        sheet.text(_(text), Box(94, 6, box.w - 108, box.h - 12), theme.BODY, theme.INK)
