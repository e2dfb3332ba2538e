"""A household leaderboard, as the solo menu and the end of a run show it."""

from dataclasses import dataclass
from datetime import date

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.grab.practice import DAILY
from gloobz.grab.records import GloobzRecords
from gloobz.grab.solo.modes import PRACTICE
from gloobz.grab.table.solo.options import describe
from gloobz.language import _
from gloobz.storage.entries import Run, name_key
from gloobz.ui.app import App

HEAD = 146
LINE = 72
GAP = 8


@dataclass(frozen=True)
class Standings:
    """The runs that a run like `like` is ranked among, best first."""

    like: Run
    runs: tuple[Run, ...]

    @classmethod
    def read(cls, app: App, like: Run) -> "Standings":
        """This waits for the disk."""
        day: date | None = like.day if like.mode == DAILY else None
        return cls(like, tuple(GloobzRecords(app.records).leaderboard(like.mode, like.variant, like.assisted, day)))

    @property
    def own(self) -> Run | None:
        return next((run for run in self.runs if name_key(run.profile) == name_key(self.like.profile)), None)

    def draw(self, canvas: Canvas, box: Box) -> None:
        like, lines = self.like, tuple((run.profile, run.score) for run in self.runs)
        canvas.sticker(("standings", like.profile, like.mode, like.variant, like.assisted, lines), box, self._paint)

    def _paint(self, sheet: Canvas, box: Box) -> None:
        like = self.like
        headings = {DAILY: _("Today's first tries"), PRACTICE: _("Longest streaks")}
        sheet.panel(box, theme.PANEL, theme.EDGE, shadow=True)
        sheet.sprite("ui/trophy", Box(28, 34, 76, 76))
        heading = headings.get(like.mode, _("Best in the house"))
        sheet.text(heading, Box(122, 16, box.w - 146, 54), theme.LARGE, theme.GOLD, align="left")
        rules = describe(like.variant, like.assisted)
        sheet.text(rules, Box(122, 66, box.w - 140, 74), theme.SMALL, theme.MUTED, align="left")
        room = int((box.h - HEAD - 8) // (LINE + GAP))
        places: list[tuple[int, Run | None]] = list(enumerate(self.runs, 1))
        # The player's own line is always there, in place of the last if need be.
        if any(run is self.own for _place, run in places[room:]):
            places[room - 1] = next(entry for entry in places if entry[1] is self.own)
        places += [(place, None) for place in range(len(places) + 1, room + 1)]
        for index, (place, run) in enumerate(places[:room]):
            self._paint_line(sheet, Box(22, HEAD + index * (LINE + GAP), box.w - 44, LINE), place, run)

    def _paint_line(self, sheet: Canvas, box: Box, place: int, run: Run | None) -> None:
        own = run is not None and run is self.own
        fill = theme.KEY if run else theme.mix(theme.PANEL, theme.KEY, 0.35)
        sheet.panel(box, fill, theme.SEAT_COLORS[0] if own else None, radius=18, thickness=4)
        number = Box(box.x + 10, box.y + 6, 66, box.h - 12)
        if run and place == 1:
            sheet.sprite("ui/crown", Box.around(number.center, 50))
        else:
            sheet.text(str(place), number, color=theme.MUTED)
        name = Box(box.x + 88, number.y, box.w - 230, number.h)
        if run:
            color = theme.SEAT_COLORS[0] if own else theme.WHITE
            sheet.text(run.profile, name, color=color, align="left", shorten=True)
            sheet.text(str(run.score), Box(box.right - 140, number.y, 116, number.h), theme.LARGE, align="right")
        elif place == 1:
            sheet.text(_("Be the first!"), name, color=theme.MUTED, align="left")
