"""One player's wins, reaction times and accuracy, and what to practise."""

from functools import partial

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.grab.records import GloobzRecords
from gloobz.grab.table.records.charts import paint_kinds, paint_spread, paint_trend
from gloobz.language import _
from gloobz.rules.game import Game
from gloobz.screens.records.report import Report, draw_empty, own_first
from gloobz.screens.records.wins import paint_standing
from gloobz.screens.records.wording import milliseconds, percent
from gloobz.ui.app import App

MATCHES = Box(80, 236, 1760, 94)
TREND = Box(80, 344, 1000, 300)
SPREAD = Box(80, 658, 1000, 248)
FIGURES = Box(1100, 344, 740, 176)
KINDS = Box(1100, 534, 740, 372)
ADVICE = Box(80, 920, 1760, 68)
NO_ROUNDS = Box.around((960, 660), 1160, 560)


class StatsScreen(Report[str]):
    def __init__(self, app: App) -> None:
        super().__init__(app, own_first(app, app.records.players()))

    def heading(self) -> str:
        return _("Statistics")

    def load(self) -> None:
        records = GloobzRecords(self.app.records)
        self.stats = records.stats(self.subject, self.assisted)
        self.standings = {standing.game: standing for standing in self.app.records.standings_of(self.subject)}
        self.advice = records.advice(self.subject, self.assisted)

    def subject_name(self) -> str:
        return self.subject

    def subject_hint(self) -> str:
        return _("Player")

    def has_records(self) -> bool:
        return bool(self.stats.rounds)

    def has_anything(self) -> bool:
        return self.has_records() or bool(self.standings)

    def invitation(self) -> str:
        return _("Play Gloobz under your name, and watch your reactions get faster here.")

    def draw_records(self, canvas: Canvas) -> None:
        stats = self.stats
        for game, box in zip(self.app.games, MATCHES.columns(len(self.app.games), 20), strict=True):
            canvas.sticker((self, self.subject, box), box, partial(self._paint_matches, game))
        if not stats.rounds:
            draw_empty(canvas, self.empty_note(), _("No reaction times yet"), NO_ROUNDS)
            return
        for box, paint in (
            (TREND, partial(paint_trend, stats.sessions)),
            (SPREAD, partial(paint_spread, stats.histogram, stats.median_ms)),
            (FIGURES, partial(self._paint_figures)),
            (KINDS, partial(paint_kinds, stats.kinds)),
            (ADVICE, partial(self._paint_advice)),
        ):
            canvas.sticker((self, self.subject, self.assisted, box), box, paint)

    def _paint_matches(self, game: Game, sheet: Canvas, box: Box) -> None:
        sheet.panel(box, theme.PANEL, theme.EDGE, thickness=4, shadow=True)
        sheet.sprite(game.icon, Box.around((54, box.h / 2), 64))
        sheet.text(game.title, Box(98, 6, 200, box.h - 12), theme.BODY, theme.CREAM, align="left")
        figures = Box(304, 8, box.w - 332, box.h - 16)
        if standing := self.standings.get(game.name):
            paint_standing(standing, sheet, figures)
        else:
            sheet.text(_("No match yet"), figures, theme.SMALL, theme.MUTED, align="right")

    def _paint_figures(self, sheet: Canvas, box: Box) -> None:
        stats = self.stats
        figures = (
            ("ui/clock", _("Usual reaction"), milliseconds(stats.median_ms)),
            ("ui/flame", _("Fastest"), milliseconds(stats.fastest_ms)),
            ("ui/target", _("Accuracy"), percent(stats.accuracy)),
            ("ui/cards", _("Cards played"), str(stats.rounds)),
        )
        sheet.panel(box, theme.PANEL, theme.EDGE, thickness=4, shadow=True)
        cells = [cell for row in box.inset(20, 7).rows(2) for cell in row.columns(2)]
        for (art, label, figure), cell in zip(figures, cells, strict=True):
            sheet.sprite(art, Box.around((cell.x + 34, cell.center[1]), 56))
            line = Box(cell.x + 76, cell.y, cell.w - 78, 44)
            sheet.text(figure, line, theme.BODY + 6, theme.GOLD, align="left")
            sheet.text(label, Box(line.x, line.bottom, line.w, 34), theme.SMALL, theme.MUTED, align="left")

    def _paint_advice(self, sheet: Canvas, box: Box) -> None:
        sheet.panel(box, theme.CREAM, theme.INK, radius=box.h / 2, thickness=4, shadow=True)
        sheet.sprite("ui/hint", Box.around((52, box.h / 2), 56))
        sheet.text(self.advice, Box(96, 6, box.w - 130, box.h - 12), theme.BODY, theme.INK, align="left")
