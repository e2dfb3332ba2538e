"""Wins and ratings in each game, and the chosen player's record against each rival."""

from typing import Literal, NamedTuple

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.language import _, ngettext
from gloobz.rules.game import Game
from gloobz.screens.records.ladder import paint_rank, ranks
from gloobz.screens.records.listing import Listing
from gloobz.screens.records.report import BODY, SUBJECT
from gloobz.session.party import Party, short
from gloobz.storage.entries import Rivalry, Standing
from gloobz.ui.app import App
from gloobz.ui.faces import draw_face_of

LIST_WIDTH = 1020
RIVALS = Box(BODY.x + LIST_WIDTH + 40, BODY.y, BODY.w - LIST_WIDTH - 40, BODY.h)
RIVALS_SHOWN = 8
HELPED_WIDTH = 210
RATING_WIDTH = 104


class Ranked(NamedTuple):
    standing: Standing
    rank: int


class WinsScreen(Listing[Game, Ranked]):
    has_tabs = False
    subject_box = SUBJECT._replace(w=BODY.w)
    list_box = BODY._replace(w=LIST_WIDTH)

    def __init__(self, app: App) -> None:
        self.rivals: tuple[Rivalry, ...] = ()
        super().__init__(app, app.games)

    def heading(self) -> str:
        return _("Wins and rivals")

    def load(self) -> None:
        table = self.app.records.standings(self.subject.name)
        self.ladder.fill(list(map(Ranked, table, ranks([standing.won for standing in table]))))
        if table:
            self.moved()

    def moved(self) -> None:
        profile = self.ladder.current.standing.profile
        rivals = self.app.records.head_to_head(self.subject.name, profile)
        self.rivals = tuple(sorted(rivals, key=lambda rival: -rival.played))

    def subject_name(self) -> str:
        return self.subject.title

    def subject_hint(self) -> str:
        return _("Game")

    def invitation(self) -> str:
        return _("Finish a match of {game} to start the count.").format(game=self.subject.title)

    def paint_item(self, item: Ranked, sheet: Canvas, box: Box) -> None:
        standing = item.standing
        paint_rank(sheet, item.rank, box)
        draw_face_of(sheet, self.app.party, standing.profile, Box.around((134, box.h / 2), 72))
        sheet.text(standing.profile, Box(180, 6, 262, box.h - 12), theme.LARGE, align="left", shorten=True)
        paint_standing(standing, sheet, Box(450, 8, box.w - 478, 78))

    def draw_records(self, canvas: Canvas) -> None:
        super().draw_records(canvas)
        canvas.sticker((self, self.ladder.current, self.rivals), RIVALS, self._paint_rivals)

    def _paint_rivals(self, sheet: Canvas, box: Box) -> None:
        sheet.panel(box, theme.PANEL, theme.EDGE, thickness=4, shadow=True)
        title = _("{name} against…").format(name=short(self.ladder.current.standing.profile))
        sheet.text(title, Box(28, 16, box.w - 330, 52), theme.BODY, theme.CREAM, align="left", shorten=True)
        sheet.text(_("Won"), Box(box.w - 290, 20, 130, 44), theme.SMALL, theme.GOOD, align="left")
        sheet.text(_("Lost"), Box(box.w - 156, 20, 126, 44), theme.SMALL, theme.BAD, align="right")
        rows = Box(28, 76, box.w - 56, box.h - 92).rows(RIVALS_SHOWN)
        shown = self.rivals if len(self.rivals) <= RIVALS_SHOWN else self.rivals[: RIVALS_SHOWN - 1]
        for rival, row in zip(shown, rows, strict=False):
            _paint_rival(rival, self.app.party, sheet, row)
        if more := len(self.rivals) - len(shown):
            rest = ngettext("And {count} other rival", "And {count} other rivals", more).format(count=more)
            sheet.text(rest, rows[-1], theme.SMALL, theme.MUTED)


def paint_standing(standing: Standing, sheet: Canvas, box: Box) -> None:
    """Wins, how many of them were helped, and the rating."""
    won = ngettext("{count} win", "{count} wins", standing.won).format(count=standing.won)
    played = ngettext("in {count} match", "in {count} matches", standing.played).format(count=standing.played)
    rating = Box(box.right - RATING_WIDTH, box.y, RATING_WIDTH, box.h)
    _paint_figure(sheet, box._replace(w=box.w - RATING_WIDTH), won, played, theme.GOLD, "left")
    _paint_figure(sheet, rating, str(standing.rating), _("Rating"), theme.WHITE, "right")
    if count := standing.helped_won:
        helped = ngettext("{count} with help", "{count} with help", count).format(count=count)
        badge = Box(rating.x - HELPED_WIDTH, box.y + 2, HELPED_WIDTH, 42)
        sheet.panel(badge, theme.NIGHT, radius=badge.h / 2)
        sheet.text(helped, badge.inset(8, 2), theme.SMALL, theme.GOOD)


def _paint_figure(
    sheet: Canvas, box: Box, figure: str, label: str, color: theme.Color, align: Literal["left", "right"]
) -> None:
    sheet.text(figure, box._replace(h=44), theme.BODY, color, align=align)
    sheet.text(label, Box(box.x, box.y + 42, box.w, 36), theme.SMALL, theme.MUTED, align=align)


def _paint_rival(rival: Rivalry, party: Party, sheet: Canvas, row: Box) -> None:
    sheet.panel(row._replace(h=2), theme.KEY, radius=0)
    face = Box.around((row.x + 28, row.center[1]), 56)
    draw_face_of(sheet, party, rival.opponent, face, "ui/people" if rival.human else "ui/bot")
    sheet.text(rival.opponent, Box(row.x + 66, row.y, row.w - 340, row.h), align="left", shorten=True)
    score = Box(row.right - 262, row.y + 8, 260, 42)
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
