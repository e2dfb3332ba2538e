"""A leaderboard, as the solo menus and the end of a run show it."""

from dataclasses import dataclass

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.grab.practice import DAILY
from gloobz.grab.records import GloobzRecords
from gloobz.grab.solo.medals import medal_of
from gloobz.grab.solo.modes import PRACTICE
from gloobz.grab.table.medals import medal_art
from gloobz.grab.table.solo.options import describe
from gloobz.language import _
from gloobz.screens.records.wording import full_date
from gloobz.storage.entries import Run, name_key
from gloobz.ui.app import App

HEAD = 146
LINE = 72
GAP = 8
MOST_LINES = 6


@dataclass(frozen=True)
class Standings:
    """The runs that a run like `like` is ranked among, best first: everyone's best, or a lone player's best few."""

    like: Run
    runs: tuple[Run, ...]
    alone: bool

    @classmethod
    def read(cls, app: App, like: Run) -> "Standings":
        """This waits for the disk."""
        records, day = GloobzRecords(app.records), like.day if like.mode == DAILY else None
        runs = records.leaderboard(like.mode, like.variant, like.assisted, day)
        alone = all(name_key(run.profile) == name_key(like.profile) for run in runs)
        return cls(like, tuple(records.best_runs(like, MOST_LINES) if alone else runs), alone)

    @property
    def own(self) -> Run | None:
        """The player's best."""
        return next((run for run in self.runs if name_key(run.profile) == name_key(self.like.profile)), None)

    def draw(self, canvas: Canvas, box: Box) -> None:
        canvas.sticker(("standings", self), box, self._paint)

    def _heading(self) -> str:
        if self.alone:
            return _("Your best runs")
        headings = {DAILY: _("Today's first tries"), PRACTICE: _("Longest streaks")}
        return headings.get(self.like.mode, _("Best in the house"))

    def _paint(self, sheet: Canvas, box: Box) -> None:
        sheet.panel(box, theme.PANEL, theme.EDGE, shadow=True)
        sheet.sprite("ui/trophy", Box(28, 34, 76, 76))
        sheet.text(self._heading(), Box(122, 16, box.w - 146, 54), theme.LARGE, theme.GOLD, align="left")
        rules = describe(self.like.variant, self.like.assisted)
        sheet.text(rules, Box(122, 66, box.w - 140, 74), theme.SMALL, theme.MUTED, align="left")
        room = int((box.h - HEAD - 8) // (LINE + GAP))
        marked = next((run for run in self.runs if run.id == self.like.id), None) if self.alone else self.own
        places = list(enumerate(self.runs, 1))
        # The player's own line is always there, in place of the last if need be.
        places[room - 1 :] = [entry for entry in places[room:] if entry[1] is marked] or places[room - 1 : room]
        for index, (place, run) in enumerate(places):
            self._paint_line(sheet, Box(22, HEAD + index * (LINE + GAP), box.w - 44, LINE), place, run, run is marked)
        if len(places) < room:
            top = HEAD + len(places) * (LINE + GAP)
            self._paint_invitation(sheet, Box(22, top, box.w - 44, box.h - top - 12))

    def _paint_line(self, sheet: Canvas, box: Box, place: int, run: Run, marked: bool) -> None:
        color = theme.SEAT_COLORS[0] if marked else theme.WHITE
        sheet.panel(box, theme.KEY, color if marked else None, radius=18, thickness=4)
        number = Box(box.x + 10, box.y + 6, 66, box.h - 12)
        if place == 1:
            sheet.sprite("ui/crown", Box.around(number.center, 50))
        else:
            sheet.text(str(place), number, color=theme.MUTED)
        label = full_date(run.day) if self.alone else run.profile
        sheet.text(label, Box(box.x + 88, number.y, box.w - 290, number.h), color=color, align="left", shorten=True)
        if medal := medal_of(run):
            sheet.sprite(medal_art(medal), Box.around((box.right - 166, box.center[1]), 56))
        sheet.text(str(run.score), Box(box.right - 134, number.y, 110, number.h), theme.LARGE, align="right")

    def _paint_invitation(self, sheet: Canvas, box: Box) -> None:
        """In place of empty lines."""
        size = min(box.h - 8, 150)
        sheet.sprite("gloobz/round-happy", Box.around((box.x + 100, box.center[1]), size))
        text = _("There is room for more!") if self.runs else _("Be the first!")
        sheet.text(text, Box(box.x + 200, box.y, box.w - 210, box.h), color=theme.MUTED, align="left")
