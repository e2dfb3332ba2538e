"""Daily's own screen: the streak, a calendar of medals, and today's result to pass on."""

import calendar
import contextlib
from collections.abc import Callable
from datetime import date
from functools import partial

import pygame

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.menu import Row
from gloobz.engine.motion import wave
from gloobz.grab.practice import DAILY
from gloobz.grab.records import GloobzRecords
from gloobz.grab.solo.daily import Mark, marks, shared_result
from gloobz.grab.solo.medals import medal_of, pars_for
from gloobz.grab.table.medals import draw_track, medal_art, medal_name, to_go
from gloobz.language import N_, _, ngettext
from gloobz.screens.records.wording import month_name
from gloobz.storage.entries import Run
from gloobz.storage.streaks import current_streak, longest_streak
from gloobz.ui.app import App
from gloobz.ui.screen import MenuScreen

STREAK = Box(110, 160, 800, 170)
TODAY = Box(110, 350, 800, 284)
CALENDAR = Box(950, 160, 860, 740)
WEEKDAYS = (N_("Mon"), N_("Tue"), N_("Wed"), N_("Thu"), N_("Fri"), N_("Sat"), N_("Sun"))
MARK_ART = {Mark.QUICK: "solo/bolt", Mark.RIGHT: "ui/tick", Mark.MISSED: "ui/cross"}


def streak_text(days: int) -> str:
    return ngettext("{count} day in a row", "{count} days in a row", days).format(count=days)


def copy_row(app: App, run: Run) -> Row:
    return Row(_("Copy the result"), partial(_copy, app, run), "ui/pencil", note=_("Paste it wherever you like."))


def _copy(app: App, run: Run) -> None:
    streak = GloobzRecords(app.records).streak(run.profile, run.day)
    text = shared_result(run, " · ".join(filter(None, [medal_name(medal_of(run)), streak_text(streak)])))
    try:
        pygame.scrap.put_text(text)
    except pygame.error:
        # With no terminal, or one that can't spell it, the result is still on the screen.
        with contextlib.suppress(OSError, UnicodeError):
            print(text, flush=True)
        app.tell(_("The result couldn't be copied, so it was printed instead."))
    else:
        app.tell(_("Result copied"), "tick")


def draw_marks(canvas: Canvas, box: Box, run: Run) -> None:
    found = marks(run)
    for mark, place in zip(found, box.columns(len(found), 6), strict=True):
        canvas.panel(place, theme.KEY, radius=10)
        if mark in MARK_ART:
            canvas.sprite(MARK_ART[mark], Box.around(place.center, min(place.w, place.h) - 6))


class CalendarScreen(MenuScreen):
    menu_box = Box(110, 654, 800, 250)
    row_height = 74

    def __init__(self, app: App, play: Callable[[], None]) -> None:
        super().__init__(app)
        self._play = play
        self._read()

    def enter(self) -> None:
        self.app.sound.music("menu")
        self.still = self.app.calm

    def update(self, step: float) -> None:
        if date.today() != self._today:
            self._read()

    def heading(self) -> str:
        return _("Daily")

    def rows(self) -> list[Row]:
        if run := self._runs.get(self._today):
            note = _("You have played today's cards, so this try won't count.")
            rows = [copy_row(self.app, run), Row(_("Play again"), self._play, "ui/play", note=note)]
        else:
            note = _("The same cards for everyone today. Your first try counts.")
            rows = [Row(_("Play today's cards"), self._play, "ui/play", note=note)]
        if len(self._months) > 1:
            ends = {-1: self._months[0], 1: self._months[-1]}
            stops = tuple(step for step, month in ends.items() if month == self._month)
            rows.append(Row(_("Calendar"), None, "ui/calendar", month_name(self._month), self._turn, stops=stops))
        return rows

    def draw_body(self, canvas: Canvas, now: float) -> None:
        canvas.sticker((self, "streak", self._today), STREAK, self._paint_streak)
        sway = 6 * wave(now, 1500) if self._streak and not self.app.calm else 0
        flame = Box.around((STREAK.x + 100, STREAK.center[1]), 132)
        canvas.sprite("ui/flame", flame, angle=sway, opacity=1 if self._streak else 0.5)
        canvas.sticker((self, "today", self._today), TODAY, self._paint_today)
        canvas.sticker((self, self._month, self._today), CALENDAR, self._paint_calendar)
        super().draw_body(canvas, now)

    def _read(self) -> None:
        self._today = today = date.today()
        self._runs = GloobzRecords(self.app.records).dailies(self.app.profile)
        self._streak = current_streak(self._runs, today)
        # Only months with something in them, so that a day played by a wrong clock is one step away.
        self._months = sorted({day.replace(day=1) for day in (today, *self._runs)})
        self._month = today.replace(day=1)

    def _turn(self, step: int) -> None:
        self._month = self._months[self._months.index(self._month) + step]

    def _paint_streak(self, sheet: Canvas, box: Box) -> None:
        sheet.panel(box, theme.TEAL, theme.INK, radius=40, thickness=6, shadow=True)
        title = streak_text(self._streak) if self._streak else _("Start a streak")
        if self._today in self._runs or not self._streak:
            longest = longest_streak(self._runs)
            line = _("Longest streak: {count}").format(count=longest) if longest > 1 else _("New cards come every day.")
        else:
            line = _("Play today to keep it going.")
        sheet.text(title, Box(190, 14, box.w - 214, 88), theme.HEADING, align="left")
        sheet.text(line, Box(190, 100, box.w - 214, 52), align="left")

    def _paint_today(self, sheet: Canvas, box: Box) -> None:
        run, pars = self._runs.get(self._today), pars_for(DAILY, "", self._today)
        assert pars
        sheet.panel(box, theme.PANEL, theme.EDGE, shadow=True)
        line = Box(30, 12, box.w - 60, 62)
        if run:
            today = _("Today: {score}").format(score=run.score)
            sheet.text(today, line._replace(w=line.w * 0.44), theme.LARGE, theme.GOLD, align="left")
            sheet.text(to_go(pars, run.score), Box(line.at(0.45, 0)[0], line.y, line.w * 0.55, line.h), align="right")
            draw_marks(sheet, Box(30, 214, box.w - 60, 50), run)
        else:
            sheet.text(_("Today's medals"), line, theme.LARGE, theme.GOLD, align="left")
            sheet.text(_("Each second to spare earns a point."), Box(30, 214, box.w - 60, 54), theme.SMALL, theme.MUTED)
        draw_track(sheet, Box(30, 76, box.w - 60, 130), pars, run.score if run else 0)

    def _paint_calendar(self, sheet: Canvas, box: Box) -> None:
        month = self._month
        sheet.panel(box, theme.PANEL, theme.EDGE, radius=40, shadow=True)
        sheet.text(month_name(month), Box(30, 14, box.w - 60, 70), theme.LARGE, theme.GOLD)
        for name, place in zip(WEEKDAYS, Box(24, 86, box.w - 48, 46).columns(7, 8), strict=True):
            sheet.text(_(name), place, theme.SMALL, theme.MUTED)
        weeks = calendar.Calendar().monthdayscalendar(month.year, month.month)
        for week, line in zip(weeks, Box(24, 138, box.w - 48, box.h - 164).rows(len(weeks), 8), strict=True):
            for number, place in zip(week, line.columns(7, 8), strict=True):
                if number:
                    self._paint_day(sheet, place, month.replace(day=number))

    def _paint_day(self, sheet: Canvas, box: Box, day: date) -> None:
        run = self._runs.get(day)
        fill = theme.TEAL if run else theme.KEY if day <= self._today else theme.mix(theme.PANEL, theme.KEY, 0.35)
        sheet.panel(box, fill, theme.GOLD if day == self._today else None, radius=18)
        number = Box(box.x + 10, box.y + 2, 60, 44)
        sheet.text(str(day.day), number, theme.SMALL, theme.WHITE if run else theme.MUTED, align="left")
        if run:
            medal = medal_of(run)
            size = box.h * (0.6 if medal else 0.44)
            sheet.sprite(medal_art(medal) if medal else "ui/tick", Box.around(box.at(0.66, 0.66), size))
