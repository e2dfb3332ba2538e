"""Solo scores: one player's bests, and the household's leaderboards."""

from datetime import date
from typing import NamedTuple

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.widgets import draw_bar
from gloobz.grab.practice import DAILY
from gloobz.grab.records import GloobzRecords
from gloobz.grab.solo.course import COURSE
from gloobz.grab.solo.medals import medal_of
from gloobz.grab.solo.modes import rules_of
from gloobz.grab.table.medals import medal_art
from gloobz.grab.table.records.wording import board_name, mode_art, mode_order, score_of
from gloobz.language import _
from gloobz.screens.records.ladder import paint_rank, ranks
from gloobz.screens.records.listing import Listing
from gloobz.screens.records.report import own_first
from gloobz.screens.records.wording import full_date, variant_name
from gloobz.storage.entries import Run
from gloobz.ui.app import App
from gloobz.ui.faces import draw_face_of

LONE_RUNS = 10


class Contest(NamedTuple):
    """What one leaderboard ranks. Without a day, it is for all time."""

    mode: str
    variant: str
    day: date | None = None


class Placing(NamedTuple):
    run: Run
    rank: int
    top_score: int


class BestsScreen(Listing[str, Run]):
    def __init__(self, app: App) -> None:
        super().__init__(app, own_first(app, GloobzRecords(app.records).contestants()))

    def heading(self) -> str:
        return _("Personal bests")

    def load(self) -> None:
        runs = [run for run in GloobzRecords(self.app.records).bests(self.subject) if run.assisted == self.assisted]
        self.ladder.fill(sorted(runs, key=lambda run: (mode_order(run.mode), run.variant)))

    def subject_name(self) -> str:
        return self.subject

    def subject_hint(self) -> str:
        return _("Player")

    def invitation(self) -> str:
        return _("Finish a solo run to set a personal best.")

    def paint_item(self, item: Run, sheet: Canvas, box: Box) -> None:
        sheet.sprite(mode_art(item.mode), Box.around((56, box.h / 2), 60))
        sheet.text(board_name(item.mode, item.variant), Box(108, 6, 350, box.h - 12), theme.BODY + 6, align="left")
        variant = variant_name(rules_of(item.variant), self.app.games)
        sheet.text(variant, Box(470, 6, 670, box.h - 12), theme.SMALL, theme.MUTED, align="left")
        _paint_result(item, sheet, box)


class LeaderboardScreen(Listing[Contest, Placing]):
    def __init__(self, app: App) -> None:
        contests = {Contest(mode, variant) for mode, variant in GloobzRecords(app.records).contests()}
        contests |= {contest._replace(day=date.today()) for contest in contests if contest.mode == DAILY}
        super().__init__(
            app,
            sorted(contests, key=lambda c: (mode_order(c.mode), c.mode, COURSE not in c.variant, c.variant, not c.day)),
        )

    def heading(self) -> str:
        return _("Leaderboards")

    def load(self) -> None:
        mode, variant, day = self.subject
        records = GloobzRecords(self.app.records)
        runs = records.leaderboard(mode, variant, self.assisted, day)
        if len(runs) == 1 and not day:
            # A lone player competes with themselves.
            runs = records.best_runs(runs[0], LONE_RUNS)
        places = ranks([run.score for run in runs])
        self.ladder.fill([Placing(run, rank, runs[0].score) for run, rank in zip(runs, places, strict=True)])

    def subject_name(self) -> str:
        mode, variant, day = self.subject
        name = _("Today's daily") if day else _("Best daily ever") if mode == DAILY else board_name(mode, variant)
        if not (rules := rules_of(variant)):
            return name
        return _("{mode} ({variant})").format(mode=name, variant=variant_name(rules, self.app.games))

    def subject_hint(self) -> str:
        return _("Mode")

    def invitation(self) -> str:
        return _("Finish a solo run, and first place is yours.")

    def paint_item(self, item: Placing, sheet: Canvas, box: Box) -> None:
        paint_rank(sheet, item.rank, box)
        draw_face_of(sheet, self.app.party, item.run.profile, Box.around((134, box.h / 2), 72))
        sheet.text(item.run.profile, Box(180, 6, 448, box.h - 12), theme.LARGE, align="left", shorten=True)
        color = theme.GOLD if item.rank == 1 else theme.SEAT_COLORS[2]
        share = item.run.score / max(item.top_score, 1)
        draw_bar(sheet, Box(650, box.h / 2 - 11, 480, 22), share, color, theme.NIGHT)
        _paint_result(item.run, sheet, box)


def _paint_result(run: Run, sheet: Canvas, box: Box) -> None:
    if medal := medal_of(run):
        sheet.sprite(medal_art(medal), Box.around((box.w - 580, box.h / 2), 64))
    sheet.text(score_of(run), Box(box.w - 550, 6, 280, box.h - 12), theme.LARGE, theme.GOLD, align="right")
    when = Box(box.w - 250, 6, 220, box.h - 12)
    sheet.text(full_date(run.day), when, theme.SMALL, theme.MUTED, align="right")
