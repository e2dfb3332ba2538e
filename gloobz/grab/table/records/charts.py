"""The charts of the statistics. Each paints a whole panel, and expects a box at the origin."""

import math
from collections.abc import Mapping, Sequence
from itertools import pairwise
from statistics import fmean

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box, Point
from gloobz.engine.widgets import draw_bar
from gloobz.grab.practice import KIND_LABELS
from gloobz.language import _
from gloobz.screens.records.wording import full_date, milliseconds, percent
from gloobz.storage.stats import BIN_MS, SLOWEST_BIN_MS, Bin, KindStats, SessionStats

# With more sessions than this, the line is an average of neighbours.
SMOOTH_FROM = 16
GRID_STEPS_MS = (50, 100, 200, 250, 500, 1000, 2000, 5000)
MOST_GRID_STEPS = 4
FEWEST_BINS = 10
# Accuracy from this share up is green.
GOOD_ACCURACY = 0.85
AXIS_HEIGHT = 40
TICK_LABEL_WIDTH = 150

GRID = theme.mix(theme.PANEL, theme.EDGE, 0.45)
TIME = theme.SEAT_COLORS[4]
KIND_ART = {
    "more": "ui/arrow-up",
    "less": "ui/arrow-down",
    "tie": "ui/cards",
    "mega": "gloobz/mega",
    "banish": "gloobz/magnifier",
}


def paint_trend(sessions: Sequence[SessionStats], sheet: Canvas, box: Box) -> None:
    key = _("Play again to draw a line") if len(sessions) == 1 else _("Lower is faster")
    _frame(sheet, box, _("Reaction time by session"), key)
    if not sessions:
        _paint_no_times(sheet, box)
        return
    plot = Box(170, 96, box.w - 210, box.h - 96 - AXIS_HEIGHT - 28)
    times = [session.median_ms for session in sessions]
    lines = grid_lines(min(times), max(times))

    def place(index: int, ms: float) -> Point:
        across = index / (len(times) - 1) if len(times) > 1 else 0.5
        return plot.inset(16, 0).at(across, (lines[-1] - ms) / (lines[-1] - lines[0]))

    for level in lines:
        y = place(0, level)[1]
        sheet.panel(Box(plot.x, y - 1, plot.w, 2), GRID, radius=0)
        sheet.text(milliseconds(level), Box(12, y - 18, plot.x - 26, 36), theme.SMALL, theme.MUTED, align="right")
    crowded = len(times) > SMOOTH_FROM
    for index, ms in enumerate(times):
        sheet.dot(place(index, ms), *((9, theme.mix(theme.PANEL, TIME, 0.55)) if crowded else (18, TIME)))
    line = smoothed(times) if crowded else times
    for ends in pairwise(place(index, ms) for index, ms in enumerate(line)):
        sheet.stroke(ends, 6, TIME)
    latest = place(len(times) - 1, times[-1])
    sheet.dot(latest, 28, theme.PANEL)
    sheet.dot(latest, 22, theme.GOLD)
    axis = Box(plot.x, plot.bottom + 14, plot.w, AXIS_HEIGHT)
    label = _("Latest: {time}").format(time=milliseconds(times[-1]))
    sheet.text(label, axis, theme.SMALL, theme.GOLD, align="right" if len(times) > 1 else "center")
    if len(times) > 1:
        sheet.text(full_date(sessions[0].when), axis, theme.SMALL, theme.MUTED, align="left")


def paint_spread(histogram: Sequence[Bin], median_ms: float | None, sheet: Canvas, box: Box) -> None:
    usual = _("Usual: {time}").format(time=milliseconds(median_ms)) if median_ms else ""
    _frame(sheet, box, _("Spread of reaction times"), usual, theme.GOLD)
    if median_ms is None:
        _paint_no_times(sheet, box)
        return
    bins = shown_bins(histogram)
    plot = Box(70, 80, box.w - 140, box.h - 80 - AXIS_HEIGHT - 22)
    tallest = max(bar.count for bar in bins)
    every = next(every for every in (2, 5, 10) if plot.w * every / len(bins) > TICK_LABEL_WIDTH)
    for bar, column in zip(bins, plot.columns(len(bins)), strict=True):
        middle = bar.ms <= min(median_ms, SLOWEST_BIN_MS) < bar.ms + BIN_MS
        if middle:
            # The median of two times may fall in a bin that holds neither.
            sheet.panel(Box(column.center[0] - 2, plot.y, 4, plot.h), theme.GOLD, radius=2)
            sheet.dot(column.at(0.5, 0), 16, theme.GOLD)
        if bar.count:
            height = max(6, plot.h * bar.count / tallest)
            shape = Box(column.x + 3, plot.bottom - height, column.w - 6, height)
            sheet.panel(shape, theme.GOLD if middle else TIME, radius=7)
        if bar.ms % (every * BIN_MS) == 0:
            label = f"{bar.ms}+" if bar.ms == SLOWEST_BIN_MS else milliseconds(bar.ms)
            sheet.panel(Box(column.x - 1, plot.bottom + 3, 2, 9), theme.MUTED, radius=0)
            sheet.text(
                label,
                Box.around((column.x, plot.bottom + 32), TICK_LABEL_WIDTH, AXIS_HEIGHT),
                theme.SMALL,
                theme.MUTED,
            )
    sheet.panel(Box(plot.x, plot.bottom + 2, plot.w, 2), GRID, radius=0)


def paint_kinds(kinds: Mapping[str, KindStats], sheet: Canvas, box: Box) -> None:
    sheet.panel(box, theme.PANEL, theme.EDGE, thickness=4, shadow=True)
    right, time = Box(box.w - 416, 18, 182, 44), Box(box.w - 210, 18, 182, 44)
    sheet.text(_("By card"), Box(28, 16, right.x - 40, 48), theme.BODY, theme.CREAM, align="left")
    sheet.text(_("Accuracy"), right, theme.SMALL, theme.MUTED, align="left")
    sheet.text(_("Reaction"), time, theme.SMALL, theme.MUTED, align="left")
    slowest = max(kind.median_ms or 1 for kind in kinds.values())
    rows = Box(28, 64, box.w - 56, box.h - 72).rows(len(kinds))
    for (name, kind), row in zip(kinds.items(), rows, strict=True):
        sheet.panel(row._replace(h=2), GRID, radius=0)
        sheet.sprite(KIND_ART[name], Box.around((row.x + 24, row.center[1]), 48))
        label = Box(row.x + 60, row.y, right.x - row.x - 68, row.h)
        sheet.text(_(KIND_LABELS[name]), label, theme.SMALL, align="left")
        accuracy = kind.accuracy or 0
        color = theme.GOOD if accuracy >= GOOD_ACCURACY else theme.BAD
        for column, figure, share, fill in (
            (right, percent(kind.accuracy), accuracy, color),
            (time, milliseconds(kind.median_ms), (kind.median_ms or 0) / slowest, TIME),
        ):
            sheet.text(figure, Box(column.x, row.y + 4, column.w, 36), theme.SMALL, align="left")
            draw_bar(sheet, Box(column.x, row.y + 41, column.w, 12), share, fill)


def grid_lines(least: float, most: float) -> range:
    """A few round times that take in all those charted."""
    for step in (*GRID_STEPS_MS, math.ceil(most)):
        low, high = math.floor(least / step), math.ceil(most / step)
        if high - low <= MOST_GRID_STEPS:
            break
    return range((low - (low == high)) * step, max(high, low + 1) * step + 1, step)


def smoothed(times: Sequence[float]) -> list[float]:
    reach = max(2, len(times) // 14)
    return [fmean(times[max(0, index - reach) : index + reach + 1]) for index in range(len(times))]


def shown_bins(histogram: Sequence[Bin]) -> Sequence[Bin]:
    """The histogram without its empty slow end."""
    last = max(index for index, bar in enumerate(histogram) if bar.count)
    return histogram[: max(last + 2, FEWEST_BINS)]


def _frame(sheet: Canvas, box: Box, title: str, key: str, color: theme.Color = theme.MUTED) -> None:
    sheet.panel(box, theme.PANEL, theme.EDGE, thickness=4, shadow=True)
    sheet.text(title, Box(28, 16, box.w * 0.5, 48), theme.BODY, theme.CREAM, align="left")
    sheet.text(key, Box(box.w * 0.54, 18, box.w * 0.46 - 28, 44), theme.SMALL, color, align="right")


def _paint_no_times(sheet: Canvas, box: Box) -> None:
    sheet.text(_("Your first right grab starts this chart."), box.inset(60, 90), color=theme.MUTED)
