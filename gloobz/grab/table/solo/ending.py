"""The end of a solo run: the score against the best, how the cards went, and another go."""

import contextlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import median

import pygame

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.menu import ROW_GAP, Row
from gloobz.engine.motion import OVERSHOOT, bump, progress
from gloobz.grab.practice import DAILY
from gloobz.grab.records import GloobzRecords
from gloobz.grab.solo.modes import PRACTICE, result_line
from gloobz.grab.solo.outcome import Outcome
from gloobz.grab.table.records.wording import mode_art, mode_name
from gloobz.grab.table.solo.dials import draw_chart, reaction_text
from gloobz.grab.table.solo.standings import Standings
from gloobz.language import _, ngettext
from gloobz.storage.entries import Run
from gloobz.ui.app import App
from gloobz.ui.ending import EndScreen

SCORE = Box(120, 160, 960, 270)
FIGURES = Box(120, 456, 960, 448)
BOARD = Box(1120, 160, 680, 564)
CHARTED = 40
FEWEST_SLOTS = 12


@dataclass(frozen=True)
class Result:
    run: Run
    rounds: Sequence[Outcome]
    # The best before this run, and the daily run of its day that came before it.
    best: Run | None
    first_try: Run | None

    @property
    def record(self) -> bool:
        return not self.first_try and self.run.score > (self.best.score if self.best else 0)

    def verdict(self) -> str:
        score, best = self.run.score, self.best
        if self.first_try:
            return _("An extra try. Your first, of {score}, stands.").format(score=self.first_try.score)
        if best is None:
            return _("Now you have a best to beat.") if score else _("Look first, then grab.")
        if self.record:
            return _("Your old best was {best}.").format(best=best.score)
        if score == best.score:
            return _("Level with your best!")
        return _("{gap} short of your best, {best}.").format(gap=best.score - score, best=best.score)


class SoloEnding(EndScreen):
    row_height = 72

    def __init__(self, app: App, result: Result, again: Callable[[], None], leave: Callable[[], None]) -> None:
        super().__init__(app)
        self._result, self._again, self._leave = result, again, leave
        self._run = run = result.run
        self._record = result.record
        self._line = result_line(result.first_try or run) if run.mode == DAILY else ""
        self._advice = GloobzRecords(app.records).advice(run.profile, run.assisted)
        self._board = Standings.read(app, run)
        # The leaderboard gives up a line to the row that copies the result.
        self._board_box = BOARD._replace(h=BOARD.h - (self.row_height + ROW_GAP) * bool(self._line))
        self.menu.box = Box(BOARD.x, self._board_box.bottom + 24, BOARD.w, 260)
        self._heading = app.say("record") if self._record else mode_name(run.mode)
        if self._record:
            self.cheered = SCORE
            app.sound.play("record")

    def heading(self) -> str:
        return self._heading

    def rows(self) -> list[Row]:
        again = Row(_("Play again"), self._again, "ui/play")
        copy = Row(_("Copy the result"), self._copy, "ui/pencil", note=_("Paste it wherever you like."))
        return [again, *([copy] if self._line else []), Row(_("Solo menu"), self.back, "ui/door")]

    def back(self) -> None:
        self.app.sound.play("back")
        self._leave()

    def draw_body(self, canvas: Canvas, now: float) -> None:
        lively = not self.app.calm
        canvas.sticker((self, "score"), SCORE, self._paint_score)
        hop = 18 * bump(now % 1400, 500) * (lively and self._record)
        grown = progress(now, 450, OVERSHOOT) if lively else 1
        art = "ui/trophy" if self._record else mode_art(self._run.mode)
        canvas.sprite(art, Box.around((SCORE.x + 140, SCORE.center[1] - hop), 200), zoom=(grown, grown))
        canvas.sticker((self, "figures"), FIGURES, self._paint_figures)
        self._board.draw(canvas, self._board_box)
        super().draw_body(canvas, now)

    def _paint_score(self, sheet: Canvas, box: Box) -> None:
        score = self._run.score
        fill, ink = (theme.GOLD, theme.INK) if self._record else (theme.VIOLET, theme.WHITE)
        sheet.panel(box, fill, theme.INK, radius=44, thickness=6, shadow=True)
        if self._run.mode == PRACTICE:
            text = _("{count} in a row")
        else:
            text = ngettext("{count} point", "{count} points", score)
        sheet.text(text.format(count=score), Box(270, 22, box.w - 300, 134), theme.HUGE, ink)
        sheet.text(self._result.verdict(), Box(270, 166, box.w - 300, 80), theme.BODY, ink)

    def _paint_figures(self, sheet: Canvas, box: Box) -> None:
        rounds = self._result.rounds
        times = [outcome.reaction for outcome in rounds if outcome.reaction is not None]
        figures = {
            _("Cards right"): f"{sum(outcome.correct for outcome in rounds)} / {len(rounds)}",
            _("Usual reaction"): reaction_text(median(times) if times else None),
            _("Fastest"): reaction_text(min(times, default=None)),
        }
        sheet.panel(box, theme.PANEL, theme.EDGE, shadow=True)
        places = Box(24, 22, box.w - 48, 130).columns(len(figures), 12)
        for (label, value), place in zip(figures.items(), places, strict=True):
            sheet.text(value, place._replace(h=78), theme.HEADING)
            sheet.text(label, Box(place.x, place.y + 78, place.w, 44), theme.SMALL, theme.MUTED)
        latest = rounds[-CHARTED:]
        draw_chart(sheet, Box(36, 164, box.w - 72, 136), latest, max(len(latest), FEWEST_SLOTS))
        legend = _("Card by card: the shorter the bar, the quicker you were")
        sheet.text(legend, Box(36, 304, box.w - 72, 44), theme.SMALL, theme.MUTED)
        sheet.text(self._line or self._advice, Box(30, 354, box.w - 60, 80), theme.SMALL, theme.GOLD)

    def _copy(self) -> None:
        try:
            pygame.scrap.put_text(self._line)
        except pygame.error:
            # With no terminal, or one that can't spell it, the line is still on the screen.
            with contextlib.suppress(OSError, UnicodeError):
                print(self._line, flush=True)
            self.app.tell(_("The result couldn't be copied, so it was printed instead."))
        else:
            self.app.tell(_("Result copied"), "tick")
