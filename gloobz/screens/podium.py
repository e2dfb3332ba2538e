"""The podium of the results: every player on a step, the winner in the middle, and their awards below."""

from collections.abc import Sequence
from functools import partial

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas, Fleeting
from gloobz.engine.geometry import Box
from gloobz.engine.motion import OVERSHOOT, bump, lerp, progress
from gloobz.language import ngettext
from gloobz.rules.game import Award, Summary
from gloobz.session.characters import Mood
from gloobz.session.party import Person
from gloobz.ui.faces import draw_face

STEPS = Box(50, 150, 1300, 620)
AWARDS = Box(50, 792, 1300, 200)
WIDEST_STEP = 330
LARGEST_FACE = 270
# By place; those further down share the last.
HEIGHTS = (350, 304, 276, 250)
AWARDS_IN_A_ROW = 3
# A name up to this much too wide, as the bots' are, is narrowed and not cut.
MOST_CONDENSED = 1.45
# The last takes the stage first.
ENTRANCE_MS = 110
POP_MS = 260


def spread(awards: Sequence[Award]) -> list[Award]:
    """One for each player who earned any. Second ones only fill the first row."""
    firsts = {award.seat: award for award in reversed(awards)}.values()
    chosen = [award for award in awards if award in firsts]
    seconds = [award for award in awards if award not in firsts]
    return chosen + seconds[: max(AWARDS_IN_A_ROW - len(chosen), 0)]


class Podium:
    def __init__(self, players: Sequence[Person], winners: Sequence[int], summary: Summary) -> None:
        self._players, self._summary = players, summary
        ranks = [(seat in winners, summary.series[seat : seat + 1], score) for seat, score in enumerate(summary.scores)]
        self._places = [0 if rank[0] else sum(other > rank for other in ranks) for rank in ranks]
        self._order = sorted(range(len(players)), key=self._places.__getitem__)
        self._awards = spread(summary.awards)
        self.box = Box.around(STEPS.center, min(STEPS.w, WIDEST_STEP * len(players)), STEPS.h)
        left_to_right = [*reversed(self._order[1::2]), *self._order[::2]]
        self._columns = dict(zip(left_to_right, self.box.columns(len(players), 8), strict=True))

    def draw(self, canvas: Canvas, now: float, *, calm: bool) -> None:
        for turn, seat in enumerate(reversed(self._order)):
            if (age := now - turn * ENTRANCE_MS) >= 0:
                self._draw_seat(canvas, seat, age, calm)
        count = len(self._awards)
        for index, award in enumerate(self._awards):
            row, column = divmod(index, AWARDS_IN_A_ROW)
            box = AWARDS.rows(2, 12)[row].columns(AWARDS_IN_A_ROW, 12)[column]
            spare = max((row + 1) * AWARDS_IN_A_ROW - count, 0)
            if shown := progress(now - ENTRANCE_MS * (len(self._order) + index / 3) + POP_MS / 2, POP_MS):
                place = box.moved(spare * (box.w + 12) / 2, 0)
                canvas.sticker((self, award), place, partial(self._paint_award, award), opacity=shown)

    def _draw_seat(self, canvas: Canvas, seat: int, age: float, calm: bool) -> None:
        place, column = self._places[seat], self._columns[seat]
        height = HEIGHTS[min(place, len(HEIGHTS) - 1)]
        step = Box(column.x, column.bottom - height, column.w, height)
        side = min(LARGEST_FACE, column.w * 1.2) * (0.76 if place else 1)
        face = Box(step.center[0] - side / 2, step.y - side + 8, side, side)
        if not place:
            canvas.sprite("ui/rays", face.inset(-70), tint=theme.GOLD)
        canvas.sticker((self, seat), step, partial(self._paint_step, seat))
        mood = self._mood(seat)
        hop = 0 if calm or place else 20 * bump(age % 1100, 420)
        zoom = 1 if calm else lerp(0.4, 1, progress(age, POP_MS, OVERSHOOT))
        draw_face(canvas, self._players[seat], face.moved(0, -hop), mood, zoom=Fleeting(zoom, zoom))

    def _mood(self, seat: int) -> Mood:
        """Only the last sulks, and never a Little one."""
        place = self._places[seat]
        if not place:
            return Mood.WINNING
        last = place == max(self._places)
        return Mood.SULKING if last and not self._players[seat].little else Mood.GLOATING

    def _paint_step(self, seat: int, sheet: Canvas, box: Box) -> None:
        player, place = self._players[seat], self._places[seat]
        sheet.panel(box, player.rgb, theme.INK, radius=22, thickness=6, shadow=True)
        tally = Box(10, box.h - 76, box.w - 20, 68)
        line = tally.moved(0, -tally.h)
        name = Box(12, line.y - 40, box.w - 24, 42)
        mark = Box(0, 10, box.w, name.y - 12)
        if place:
            sheet.text(str(place + 1), mark, theme.LARGE, theme.INK)
        else:
            sheet.sprite("ui/trophy", Box.around(mark.center, mark.h - 8))
        long = sheet.text_width(player.name, theme.SMALL) > name.w * MOST_CONDENSED
        sheet.text(player.name, name, theme.BODY, theme.INK, shorten=long, condense=not long)
        sheet.text(self._summary.lines[seat], line, theme.BODY, theme.INK)
        wins = ngettext("{count} win so far", "{count} wins so far", player.wins).format(count=player.wins)
        sheet.text(wins, tally, theme.SMALL, theme.KEY)

    def _paint_award(self, award: Award, sheet: Canvas, box: Box) -> None:
        player = self._players[award.seat]
        sheet.panel(box, theme.PANEL, player.rgb, thickness=4, shadow=True)
        draw_face(sheet, player, Box.around((46, box.h / 2 - 2), 74), Mood.GLOATING)
        title = Box(90, 7, box.w - 102, 42)
        sheet.text(award.title, title, theme.BODY, theme.GOLD, align="left", condense=True)
        sheet.text(award.detail, title.moved(0, 38), theme.SMALL, align="left", condense=True)
