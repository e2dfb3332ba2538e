"""One player's reaction times and accuracy, and what to practise."""

from functools import partial

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.grab.records import GloobzRecords
from gloobz.grab.table.records.charts import paint_kinds, paint_spread, paint_trend
from gloobz.language import _
from gloobz.screens.records.report import Report, household
from gloobz.screens.records.wording import milliseconds, percent
from gloobz.ui.app import App

TREND = Box(80, 240, 1000, 350)
SPREAD = Box(80, 608, 1000, 276)
FIGURES = Box(1100, 240, 740, 204)
KINDS = Box(1100, 462, 740, 422)
ADVICE = Box(80, 902, 1760, 80)


class StatsScreen(Report[str]):
    def __init__(self, app: App) -> None:
        super().__init__(app, household(app))

    def heading(self) -> str:
        return _("Statistics")

    def load(self) -> None:
        records = GloobzRecords(self.app.records)
        self.stats = records.stats(self.subject, self.assisted)
        self.advice = records.advice(self.subject, self.assisted)

    def subject_name(self) -> str:
        return self.subject

    def subject_hint(self) -> str:
        return _("Player")

    def has_records(self) -> bool:
        return bool(self.stats.rounds)

    def invitation(self) -> str:
        return _("Play a solo mode, and watch your reactions get faster here.")

    def draw_records(self, canvas: Canvas) -> None:
        stats = self.stats
        for box, paint in (
            (TREND, partial(paint_trend, stats.sessions)),
            (SPREAD, partial(paint_spread, stats.histogram, stats.median_ms)),
            (FIGURES, partial(self._paint_figures)),
            (KINDS, partial(paint_kinds, stats.kinds)),
            (ADVICE, partial(self._paint_advice)),
        ):
            canvas.sticker((self, self.subject, self.assisted, box), box, paint)

    def _paint_figures(self, sheet: Canvas, box: Box) -> None:
        stats = self.stats
        figures = (
            ("ui/clock", _("Usual reaction"), milliseconds(stats.median_ms)),
            ("ui/flame", _("Fastest"), milliseconds(stats.fastest_ms)),
            ("ui/target", _("Accuracy"), percent(stats.accuracy)),
            ("ui/cards", _("Cards played"), str(stats.rounds)),
        )
        sheet.panel(box, theme.PANEL, theme.EDGE, thickness=4, shadow=True)
        cells = [cell for row in box.inset(20, 12).rows(2, 10) for cell in row.columns(2)]
        for (art, label, figure), cell in zip(figures, cells, strict=True):
            sheet.sprite(art, Box.around((cell.x + 34, cell.center[1]), 56))
            line = Box(cell.x + 76, cell.y + 2, cell.w - 78, 46)
            sheet.text(figure, line, theme.BODY + 6, theme.GOLD, align="left")
            sheet.text(label, Box(line.x, line.bottom, line.w, 34), theme.SMALL, theme.MUTED, align="left")

    def _paint_advice(self, sheet: Canvas, box: Box) -> None:
        sheet.panel(box, theme.CREAM, theme.INK, radius=box.h / 2, thickness=4, shadow=True)
        sheet.sprite("ui/hint", Box.around((52, box.h / 2), 56))
        sheet.text(self.advice, Box(96, 6, box.w - 130, box.h - 12), theme.BODY, theme.INK, align="left")
