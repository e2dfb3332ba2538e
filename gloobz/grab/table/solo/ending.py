"""The end of a solo run: the score against the best, how the cards went, and another go."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import median

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.menu import ROW_GAP, Row
from gloobz.engine.motion import OVERSHOOT, bump, progress
from gloobz.grab.practice import DAILY
from gloobz.grab.records import GloobzRecords
from gloobz.grab.solo.medals import medal_of, pars_for
from gloobz.grab.solo.modes import PRACTICE
from gloobz.grab.solo.outcome import Outcome
from gloobz.grab.table.medals import draw_track, medal_art, medal_name, to_go
from gloobz.grab.table.records.wording import mode_art, mode_name
from gloobz.grab.table.solo.daily import copy_row, draw_marks, streak_text
from gloobz.grab.table.solo.dials import draw_chart, reaction_text
from gloobz.grab.table.solo.standings import Standings
from gloobz.language import _, ngettext
from gloobz.storage.entries import Run
from gloobz.ui.app import App
from gloobz.ui.ending import EndScreen

SCORE = Box(120, 160, 960, 212)
MEDALS = Box(120, 388, 960, 158)
FIGURES = Box(120, 562, 960, 342)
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
        """A first score is one only if it is worth a medal."""
        return not self.first_try and (self.run.score > self.best.score if self.best else bool(medal_of(self.run)))

    def verdict(self) -> str:
        score, best = self.run.score, self.best
        if self.first_try:
            return _("An extra try. Your first, of {score}, stands.").format(score=self.first_try.score)
        if best is None and medal_of(self.run):
            return _("Your first score!")
        if best is None:
            return _("Your first score. Can you beat it?") if score else _("Look first, then grab.")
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
        self._pars, self._medal = pars_for(run.mode, run.variant, run.day), medal_of(run)
        records, daily = GloobzRecords(app.records), run.mode == DAILY
        self._copy = [copy_row(app, result.first_try or run)] if daily else []
        if daily:
            streak = streak_text(records.streak(run.profile, run.day))
            self._last_line = _("{streak}. New cards tomorrow!").format(streak=streak)
        else:
            self._last_line = records.advice(run.profile, run.assisted)
        self._board = Standings.read(app, run)
        # The leaderboard gives up a line to the row that copies the result.
        self._board_box = BOARD._replace(h=BOARD.h - (self.row_height + ROW_GAP) * daily)
        self.menu.box = Box(BOARD.x, self._board_box.bottom + 24, BOARD.w, 260)
        self._heading = app.say("record") if self._record else mode_name(run.mode)
        if self._record:
            self.cheered = SCORE
            app.sound.play("record")

    def heading(self) -> str:
        return self._heading

    def rows(self) -> list[Row]:
        leave = Row(_("Calendar") if self._run.mode == DAILY else _("Solo menu"), self.back, "ui/door")
        return [Row(_("Play again"), self._again, "ui/play"), *self._copy, leave]

    def back(self) -> None:
        self.app.sound.play("back")
        self._leave()

    def draw_body(self, canvas: Canvas, now: float) -> None:
        lively = not self.app.calm
        canvas.sticker((self, "score"), SCORE, self._paint_score)
        hop = 18 * bump(now % 1400, 500) * (lively and self._record)
        grown = progress(now, 450, OVERSHOOT) if lively else 1
        art = medal_art(self._medal) if self._medal else mode_art(self._run.mode)
        canvas.sprite(art, Box.around((SCORE.x + 140, SCORE.center[1] - hop), 176), zoom=(grown, grown))
        canvas.sticker((self, "medals"), MEDALS, self._paint_medals)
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
        sheet.text(text.format(count=score), Box(250, 6, box.w - 280, 122), theme.HUGE, ink)
        verdict = " · ".join(filter(None, [medal_name(self._medal), self._result.verdict()]))
        sheet.text(verdict, Box(250, 124, box.w - 280, 78), theme.BODY, ink)

    def _paint_medals(self, sheet: Canvas, box: Box) -> None:
        sheet.panel(box, theme.PANEL, theme.EDGE, shadow=True)
        if self._pars:
            sheet.text(to_go(self._pars, self._run.score), Box(26, 10, 300, box.h - 20), theme.BODY, theme.GOLD)
            draw_track(sheet, Box(344, 14, box.w - 374, 130), self._pars, self._run.score)

    def _paint_figures(self, sheet: Canvas, box: Box) -> None:
        rounds = self._result.rounds
        times = [outcome.reaction for outcome in rounds if outcome.reaction is not None]
        figures = {
            _("Cards right"): f"{sum(outcome.correct for outcome in rounds)} / {len(rounds)}",
            _("Usual reaction"): reaction_text(median(times) if times else None),
            _("Fastest"): reaction_text(min(times, default=None)),
        }
        sheet.panel(box, theme.PANEL, theme.EDGE, shadow=True)
        places = Box(24, 12, box.w - 48, 110).columns(len(figures), 12)
        for (label, value), place in zip(figures.items(), places, strict=True):
            sheet.text(value, place._replace(h=62), theme.LARGE)
            sheet.text(label, Box(place.x, place.y + 60, place.w, 44), theme.SMALL, theme.MUTED)
        chart = Box(36, 126, box.w - 72, 80)
        if self._run.mode == DAILY:
            draw_marks(sheet, chart, self._run)
            legend = _("Card by card: a bolt for every answer within two seconds")
        else:
            latest = rounds[-CHARTED:]
            draw_chart(sheet, chart, latest, max(len(latest), FEWEST_SLOTS))
            legend = _("Card by card: the shorter the bar, the quicker you were")
        sheet.text(legend, Box(36, 208, box.w - 72, 44), theme.SMALL, theme.MUTED)
        sheet.text(self._last_line, Box(30, 252, box.w - 60, 80), theme.SMALL, theme.GOLD)
