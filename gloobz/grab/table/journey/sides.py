"""What a level shows beside the table: its stars, what is left of it, and its tip or its boss's tell."""

from functools import partial

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.maps.table_map import TableMap
from gloobz.grab.cards import Figurine
from gloobz.grab.journey.level import STARS, Goal, Habit, Level
from gloobz.grab.journey.match import LevelView
from gloobz.grab.table.journey.stars import draw_stars
from gloobz.grab.table.journey.wording import GOAL_ART, MEASURES, figure, tip_of
from gloobz.grab.table.solo.dials import DIGITS, draw_dial, draw_number, draw_timer, draw_words, face
from gloobz.grab.table.solo.sides import draw_fuse, draw_run_timer, paint_lives
from gloobz.grab.view import Phase
from gloobz.language import _
from gloobz.ui.board import seat_spot, spot

# Everything stands where one of six players would sit.
PLACES = 6
GOAL, CLOCK, RIVAL, LOWER_RIGHT, FRIEND, PLAYER = range(PLACES)
BUBBLE = 170


def draw_bubble(canvas: Canvas, box: Box, art: str) -> None:
    """A thought, of someone below it on the right."""
    canvas.sprite("journey/bubble", box)
    canvas.sprite(art, Box.around(box.at(0.49, 0.47), box.w * 0.54))


class LevelSides:
    def __init__(self, level: Level, table: TableMap, *, wordless: bool) -> None:
        self._level, self._wordless = level, wordless
        self._boxes = [seat_spot(table, place, PLACES) for place in range(PLACES)]
        self._card = spot(table, "card")
        self._bubble = Box.around(self._boxes[RIVAL].at(-0.12, 0.06), BUBBLE)

    def draw(self, canvas: Canvas, view: LevelView) -> None:
        level, progress = self._level, view.progress
        won = level.stars_for(view.result)
        title = _(MEASURES[level.goal])
        draw_dial(canvas, self._boxes[GOAL], GOAL_ART[level.goal], title, (level.stars, won), partial(self._paint, won))
        self._draw_clock(canvas, view)
        if not self._wordless:
            box = self._boxes[LOWER_RIGHT if level.rival else RIVAL]
            art, title = (f"journey/{level.habit}", _("Habit")) if level.habit else ("ui/hint", _("Hint"))
            draw_words(canvas, box, art, title, tip_of(level))
        if view.tell and view.phase in (Phase.WAITING, Phase.RACING):
            art = f"gloobz/{view.tell.figurine}" if view.tell.figurine else f"journey/{view.tell.habit}"
            draw_bubble(canvas, self._bubble, art)
        if view.phase is Phase.RACING:
            draw_fuse(canvas, self._card, progress.card_left / progress.limit)

    def rehearse(self, canvas: Canvas) -> None:
        for color in (theme.WHITE, theme.BAD):
            draw_number(canvas, DIGITS, (0, 0), theme.HUGE, color)
            if self._level.seconds:
                draw_timer(canvas, self._boxes[CLOCK], _("Time left"), 0, 1, color)
        for share in (0.01, 1):
            draw_fuse(canvas, self._card, share)
        if habit := self._level.habit:
            for art in (f"journey/{habit}", *(f"gloobz/{figurine}" for figurine in Figurine if habit is Habit.PEEKS)):
                draw_bubble(canvas, self._bubble, art)

    def _paint(self, won: int, sheet: Canvas, box: Box) -> None:
        for index, row in enumerate(box.rows(STARS, 8)):
            fill, edge = (theme.TEAL, theme.GOLD) if index < won else (theme.KEY, None)
            sheet.panel(row, fill, edge, radius=18)
            draw_stars(sheet, row.at(0.29, 0.5), 58, STARS, index + 1)
            number = Box(row.center[0] + 24, row.y, row.w / 2 - 40, row.h)
            sheet.text(figure(self._level, self._level.stars[index]), number, theme.LARGE, align="right")

    def _draw_clock(self, canvas: Canvas, view: LevelView) -> None:
        level, progress, box = self._level, view.progress, self._boxes[CLOCK]
        if level.goal is Goal.TIMER:
            draw_run_timer(canvas, box, progress)
        elif level.cards:
            draw_dial(canvas, box, "ui/cards", _("Cards left"), "pile", _paint_pile)
            draw_number(canvas, str(level.cards - view.rounds), face(box).at(0.76, 0.5), theme.HUGE)
        else:
            draw_dial(
                canvas, box, "ui/heart", _("Lives"), ("hearts", progress.lives), partial(paint_lives, progress.lives)
            )


def _paint_pile(sheet: Canvas, box: Box) -> None:
    for tilt in (10, -4):
        sheet.sprite("gloobz/card-back", Box.around(box.at(0.25, 0.5), 136), angle=tilt)
