"""Matches won in each game, and the chosen player's record against each rival."""

from typing import NamedTuple

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.language import _, ngettext
from gloobz.rules.game import Game
from gloobz.screens.records.ladder import paint_rank, ranks
from gloobz.screens.records.listing import Listing
from gloobz.screens.records.report import BODY
from gloobz.storage.entries import Rivalry, Wins
from gloobz.ui.app import App
from gloobz.ui.party import short

RIVALS = Box(980, BODY.y, BODY.right - 980, BODY.h)
RIVALS_SHOWN = 8


class Standing(NamedTuple):
    wins: Wins
    rank: int


class WinsScreen(Listing[Game, Standing]):
    list_box = BODY._replace(w=860)

    def __init__(self, app: App) -> None:
        self.rivals: tuple[Rivalry, ...] = ()
        super().__init__(app, app.games)

    def heading(self) -> str:
        return _("Wins and rivals")

    def load(self) -> None:
        table = self.app.records.wins(self.subject.name, self.assisted)
        self.ladder.fill(list(map(Standing, table, ranks([wins.won for wins in table]))))
        if table:
            self.moved()

    def moved(self) -> None:
        profile = self.ladder.current.wins.profile
        rivals = self.app.records.head_to_head(self.subject.name, profile, self.assisted)
        self.rivals = tuple(sorted(rivals, key=lambda rival: -rival.played))

    def subject_name(self) -> str:
        return self.subject.title

    def subject_hint(self) -> str:
        return _("Game")

    def invitation(self) -> str:
        return _("Finish a match of {game} to start the count.").format(game=self.subject.title)

    def paint_item(self, item: Standing, sheet: Canvas, box: Box) -> None:
        wins = item.wins
        paint_rank(sheet, item.rank, box)
        sheet.text(wins.profile, Box(108, 6, 420, box.h - 12), theme.LARGE, align="left", shorten=True)
        won = ngettext("{count} win", "{count} wins", wins.won).format(count=wins.won)
        played = ngettext("in {count} match", "in {count} matches", wins.played).format(count=wins.played)
        sheet.text(won, Box(540, 8, box.w - 568, 44), theme.BODY, theme.GOLD, align="right")
        sheet.text(played, Box(540, 50, box.w - 568, 36), theme.SMALL, theme.MUTED, align="right")

    def draw_records(self, canvas: Canvas) -> None:
        super().draw_records(canvas)
        canvas.sticker((self, self.ladder.current, self.rivals), RIVALS, self._paint_rivals)

    def _paint_rivals(self, sheet: Canvas, box: Box) -> None:
        sheet.panel(box, theme.PANEL, theme.EDGE, thickness=4, shadow=True)
        title = _("{name} against…").format(name=short(self.ladder.current.wins.profile))
        sheet.text(title, Box(28, 16, 440, 52), theme.BODY, theme.CREAM, align="left", shorten=True)
        sheet.text(_("Won"), Box(box.w - 390, 20, 170, 44), theme.SMALL, theme.GOOD, align="left")
        sheet.text(_("Lost"), Box(box.w - 200, 20, 170, 44), theme.SMALL, theme.BAD, align="right")
        rows = Box(28, 76, box.w - 56, box.h - 92).rows(RIVALS_SHOWN)
        shown = self.rivals if len(self.rivals) <= RIVALS_SHOWN else self.rivals[: RIVALS_SHOWN - 1]
        for rival, row in zip(shown, rows, strict=False):
            _paint_rival(rival, sheet, row)
        if more := len(self.rivals) - len(shown):
            rest = ngettext("And {count} other rival", "And {count} other rivals", more).format(count=more)
            sheet.text(rest, rows[-1], theme.SMALL, theme.MUTED)


def _paint_rival(rival: Rivalry, sheet: Canvas, row: Box) -> None:
    sheet.panel(row._replace(h=2), theme.KEY, radius=0)
    sheet.sprite("ui/people" if rival.human else "ui/bot", Box.around((row.x + 26, row.center[1]), 48))
    sheet.text(rival.opponent, Box(row.x + 66, row.y, 340, row.h), align="left", shorten=True)
    score = Box(row.right - 362, row.y + 8, 360, 42)
    sheet.text(str(rival.won), score, color=theme.GOOD, align="left")
    sheet.text(str(rival.lost), score, color=theme.BAD, align="right")
    # The gap in the middle is the matches that neither won, or both.
    bar = Box(score.x, score.bottom + 4, score.w, 14)
    won, lost = (bar.w * count / rival.played for count in (rival.won, rival.lost))
    sheet.panel(bar, theme.KEY, radius=7)
    if won:
        sheet.panel(bar._replace(w=won), theme.GOOD, radius=7)
    if lost:
        sheet.panel(bar._replace(x=bar.right - lost, w=lost), theme.BAD, radius=7)
