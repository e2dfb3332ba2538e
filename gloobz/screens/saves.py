"""The matches that can be continued, each with its game, age, players and scores."""

from collections.abc import Sequence
from datetime import datetime
from functools import partial

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.menu import Row
from gloobz.language import _
from gloobz.session.party import players_of
from gloobz.session.saves import Save, load
from gloobz.storage.recordings import SAVES_KEPT, Entry
from gloobz.ui.app import App
from gloobz.ui.faces import draw_face
from gloobz.ui.matches import continue_saved
from gloobz.ui.screen import MenuScreen

# The room that a row's icon takes on its left.
INDENT = 96
WIDEST_SEAT = 380
SEAT_GAP = 10
SCORE_WIDTH = 52


class SavesScreen(MenuScreen):
    menu_box = Box(100, 160, 1720, 748)
    row_height = 140

    def __init__(self, app: App, entries: Sequence[Entry]) -> None:
        super().__init__(app)
        self._saves = [save for entry in entries if (save := load(app.shelf, entry, app.games))]
        self._opened = datetime.now()

    def heading(self) -> str:
        return _("Saved matches")

    def rows(self) -> list[Row]:
        note = _("The latest {count} unfinished matches are kept.").format(count=SAVES_KEPT)
        return [Row("", partial(continue_saved, self.app, save), save.game.icon, note=note) for save in self._saves]

    def draw_body(self, canvas: Canvas, now: float) -> None:
        super().draw_body(canvas, now)
        for index, box in self.menu.places().items():
            chosen = index == self.menu.index
            canvas.sticker((self, index, chosen), box, partial(self._paint, self._saves[index], chosen))

    def _paint(self, save: Save, chosen: bool, sheet: Canvas, box: Box) -> None:
        top, bottom = Box(INDENT, 12, box.w - INDENT - 28, box.h - 28).rows(2, 4)
        title, age = top.columns(2)
        sheet.text(save.game.title, title, theme.BODY, theme.INK if chosen else theme.WHITE, align="left")
        sheet.text(save.age(self._opened), age, theme.BODY, theme.INK if chosen else theme.MUTED, align="right")
        players = players_of(save.match.start)
        seats = bottom._replace(w=min(bottom.w, WIDEST_SEAT * len(players))).columns(len(players), SEAT_GAP)
        for player, score, seat in zip(players, save.scores, seats, strict=True):
            sheet.panel(seat, theme.NIGHT, radius=16)
            draw_face(sheet, player, Box.around((seat.x + 26, seat.center[1]), 46))
            name = Box(seat.x + 54, seat.y, seat.w - 54 - SCORE_WIDTH, seat.h)
            sheet.text(player.name, name, theme.SMALL, player.rgb, align="left", shorten=True)
            sheet.text(str(score), Box(name.right, seat.y, SCORE_WIDTH - 6, seat.h))
