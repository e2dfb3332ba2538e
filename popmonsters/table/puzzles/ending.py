"""The end of a puzzle: the stars and the idea behind it, or what went wrong."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import InputEvent, Nav, Press
from gloobz.engine.menu import Row
from gloobz.engine.motion import bump
from gloobz.language import _
from gloobz.session.characters import Mood
from gloobz.session.party import Person
from gloobz.ui.ending import EndScreen
from gloobz.ui.faces import character_of
from popmonsters.events import Played
from popmonsters.match import MonstersMatch
from popmonsters.puzzles.puzzle import MOST_STARS, PLAYER, RIVAL, Goal
from popmonsters.table.faces import FULL, Face, draw_card
from popmonsters.table.puzzles.attempt import Attempt
from popmonsters.table.puzzles.look import GOALS, STAR_MS, TIERS, draw_stars, words_of

PLATE = Box(90, 170, 1130, 720)
FIGURE = Box.around((1550, 350), 360)
MOST_SHOWN = 6


class PuzzleEnding(EndScreen):
    menu_box = Box(1280, 590, 550, 310)
    row_height = 90

    def __init__(self, attempt: Attempt, match: MonstersMatch, players: Sequence[Person]) -> None:
        super().__init__(attempt.app)
        self._attempt, self._puzzle, self._state = attempt, attempt.puzzle, match.state
        self.solved = self._puzzle.goal.met(match.state)
        self._figure = character_of(players[PLAYER if self.solved else RIVAL])
        played = (event for event in match.events if isinstance(event, Played) and event.seat == PLAYER)
        self._played = tuple(Face.printed(match.cards[event.id], event.use) for event in played)[:MOST_SHOWN]
        self.cheered = PLATE if self.solved else None
        self.app.sound.play("win" if self.solved else "time-up")

    def heading(self) -> str:
        return _("Solved!") if self.solved else _("Not this time")

    def rows(self) -> list[Row]:
        attempt = self._attempt
        leave = Row(_("All puzzles"), attempt.leave, "ui/door")
        if not self.solved:
            hinted = Row(_("Retry with a hint"), partial(attempt.again, hinted=True), "ui/hint")
            return [Row(_("Retry"), attempt.again, "ui/again"), hinted, leave]
        note = _("Solve it with no hint for all three stars.") if attempt.stars < MOST_STARS else ""
        again = Row(_("Play again"), replace(attempt, hints_taken=0).again, "ui/again", note=note)
        return [Row(_("Next puzzle"), attempt.go_on, "ui/play"), again, leave] if attempt.go_on else [leave, again]

    def handle(self, event: InputEvent) -> None:
        """A press that comes too soon can only retry, which costs nothing."""
        if not self.solved and not self.hints() and isinstance(event, Press) and event.nav is Nav.BACK:
            self._attempt.again()
        else:
            super().handle(event)

    def draw_body(self, canvas: Canvas, now: float) -> None:
        calm = self.app.calm
        canvas.sticker(self, PLATE, self._paint_plate)
        if self.solved:
            age = MOST_STARS * STAR_MS if calm else now
            draw_stars(canvas, Box(PLATE.x, PLATE.y + 112, PLATE.w, 140), self._attempt.stars, age)
            canvas.sprite("ui/rays", FIGURE.inset(-60), tint=theme.GOLD)
        hop = 0 if calm else 20 * bump(now % 1100, 420)
        canvas.sprite(self._figure.art(Mood.WINNING if self.solved else Mood.GLOATING), FIGURE.moved(0, -hop))
        super().draw_body(canvas, now)

    def _paint_plate(self, sheet: Canvas, box: Box) -> None:
        puzzle = self._puzzle
        sheet.panel(box, theme.PANEL, theme.GOLD if self.solved else theme.EDGE, radius=40, thickness=6, shadow=True)
        ribbon = Box(18, 18, box.w - 36, 86)
        sheet.panel(ribbon, TIERS[puzzle.difficulty].color, radius=26)
        sheet.text(words_of(puzzle, puzzle.title), ribbon.inset(20, 4), theme.LARGE + 6, shorten=True)
        if not self.solved:
            text, art = GOALS[puzzle.goal]
            goal = _("Goal: {goal}").format(goal=_(text))
            width = sheet.text_width(goal, theme.LARGE)
            sheet.sprite(art, Box.around(((box.w - width) / 2 - 6, 182), 96))
            sheet.text(goal, Box.around((box.w / 2 + 54, 182), width, 80), theme.LARGE, theme.GOLD)
        faces = self._played
        if not faces:
            sheet.sprite(
                "ui/zzz" if PLAYER in self._state.standing else "monsters/knockout", Box.around((box.w / 2, 396), 200)
            )
        for index, face in enumerate(faces):
            side = index - (len(faces) - 1) / 2
            place = Box.around((box.w / 2 + side * (FULL[0] + (14 if len(faces) < MOST_SHOWN else 0)), 396), *FULL)
            draw_card(sheet, face, place.moved(0, 3 * side * side), tilt=-2 * side)
        sheet.text(self._verdict(), Box(50, 550, box.w - 100, 150), theme.BODY + 6, theme.CREAM)

    def _verdict(self) -> str:
        puzzle, state = self._puzzle, self._state
        if self.solved:
            return words_of(puzzle, puzzle.hints[-1]) if puzzle.hints else ""
        if PLAYER not in state.standing:
            return _("You were knocked out.")
        if puzzle.goal is Goal.KNOCKOUT:
            return _("The deck ran out with your rival still standing.")
        if PLAYER in state.winners:
            return _("A shared win is not enough.")
        if len(state.hands[PLAYER]) == len(state.hands[RIVAL]):
            return _("You were level on cards, and your rival held more Bite.")
        return _("Your rival ended with more cards.")
