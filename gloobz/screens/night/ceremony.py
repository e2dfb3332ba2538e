"""The end of a night: the podium, and an award for every guest."""

import math
from functools import partial

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import InputEvent, Nav, Press
from gloobz.engine.menu import Row
from gloobz.engine.motion import bump, progress
from gloobz.engine.widgets import Hint
from gloobz.language import _
from gloobz.screens.night.evening import Evening
from gloobz.screens.night.phones import AwardSide
from gloobz.session.characters import Mood
from gloobz.session.night.awards import honours
from gloobz.session.night.cup import RECORDED_AS, results
from gloobz.session.party import short
from gloobz.ui.achievements import award_night
from gloobz.ui.ending import DEAF_MS, EndScreen
from gloobz.ui.faces import draw_face

PODIUM = Box(420, 160, 1080, 660)
# From the winner down: the step's column, its height and its colour.
STEPS = ((1, 280, theme.GOLD), (0, 210, theme.MUTED), (2, 160, theme.SEAT_COLORS[3]))
RISE_MS = 600
AWARDS = Box(60, 156, 1800, 664)
AWARDS_A_PAGE = 8
LARGEST_FACE = 240


class CeremonyScreen(EndScreen):
    """Page 0 is the podium, and the others hold the awards."""

    cheered: Box | None = PODIUM
    menu_box = Box(610, 840, 700, 152)
    row_height = 68

    def __init__(self, evening: Evening) -> None:
        super().__init__(evening.app)
        self._evening, night = evening, evening.night
        self._ranked = [night.guests[standing.guest].person for standing in evening.standings]
        given = honours(night)
        self._honours = [given[standing.guest] for standing in evening.standings]
        self._page, self._turned = 0, 0.0
        self.phone_side = AwardSide(night, given)
        self.app.records.add_match(night.key, RECORDED_AS, results(night))
        award_night(self.app, night)
        self.app.say("winner")
        self.app.sound.play("win")

    def heading(self) -> str:
        if self._page:
            return _("Tonight's awards")
        return _("{name} wins the cup!").format(name=short(self._ranked[0].name, 16))

    def rows(self) -> list[Row]:
        end = Row(_("End the night"), self._evening.end, "ui/door")
        if self._page * AWARDS_A_PAGE >= len(self._ranked):
            return [end, Row(_("Play another night"), self._evening.start_another, "ui/trophy")]
        return [Row(_("More awards") if self._page else _("Tonight's awards"), partial(self._turn, 1), "ui/medal"), end]

    def hints(self) -> list[Hint]:
        return [hint for hint in super().hints() if self._page or hint.nav is not Nav.BACK]

    def handle(self, event: InputEvent) -> None:
        # With eight hands on the pads, a page would be gone before anyone had seen it.
        if self.clock - self._turned >= DEAF_MS:
            super().handle(event)

    def back_by(self, press: Press) -> None:
        """Back is also a grab button, so it never leaves."""
        if self._page:
            self._turn(-1)

    def draw_body(self, canvas: Canvas, now: float) -> None:
        if self._page:
            self._draw_awards(canvas, now - self._turned)
        else:
            self._draw_podium(canvas, now)
        super().draw_body(canvas, now)

    def _turn(self, step: int) -> None:
        self._page, self._turned = self._page + step, self.clock
        self.cheered = None
        self.menu.index = 0

    def _draw_podium(self, canvas: Canvas, now: float) -> None:
        columns = PODIUM.columns(len(STEPS), 16)
        for place, (person, (column, height, color)) in enumerate(zip(self._ranked, STEPS, strict=False)):
            step = columns[column]._replace(y=PODIUM.bottom - height, h=height)
            canvas.panel(step, color, theme.INK, thickness=6, shadow=True)
            canvas.text(
                person.name, Box(step.x + 14, step.y + 14, step.w - 28, 64), theme.LARGE, theme.INK, shorten=True
            )
            mark = Box(step.x, step.y + 78, step.w, step.h - 86)
            if place:
                canvas.text(str(place + 1), mark, theme.LARGE, theme.INK)
            else:
                canvas.sprite("ui/trophy", Box.around(mark.center, 180))
            hop = 0 if place or self.app.calm else 30 * bump(now % 1100, 500)
            face = Box.around((step.center[0], step.y - 160 - hop), 320)
            shown = progress(now - RISE_MS * (len(STEPS) - 1 - place) / 2, RISE_MS)
            if not place:
                canvas.sprite(
                    "ui/rays", Box.around((step.center[0], step.y - 170), 460), tint=theme.GOLD, opacity=shown
                )
            draw_face(canvas, person, face, Mood.GLOATING if place else Mood.WINNING, opacity=shown)

    def _draw_awards(self, canvas: Canvas, age: float) -> None:
        # A small party gets larger awards.
        rows = min(max(math.ceil(len(self._ranked) / 2), 2), AWARDS_A_PAGE // 2)
        boxes = [box for row in AWARDS.rows(rows, 14) for box in row.columns(2, 14)]
        first = (self._page - 1) * AWARDS_A_PAGE
        for rank, box in zip(range(first, len(self._ranked)), boxes, strict=False):
            shown = progress(age - 100 * (rank - first), 300)
            canvas.sticker((self, rank), box, partial(self._paint_award, rank), opacity=shown)

    def _paint_award(self, rank: int, sheet: Canvas, box: Box) -> None:
        person, honour = self._ranked[rank], self._honours[rank]
        sheet.panel(box, theme.PANEL, person.rgb, thickness=4, shadow=True)
        side = min(box.h - 20, LARGEST_FACE)
        face = Box(20, (box.h - side) / 2, side, side)
        draw_face(sheet, person, face, Mood.WINNING)
        name, title, detail = Box(face.right + 24, face.y - 2, box.w - face.right - 124, side).rows(3)
        sheet.text(person.name, name, theme.BODY, person.rgb, align="left", shorten=True)
        sheet.text(honour.title, title, theme.BODY, theme.GOLD, align="left")
        sheet.text(honour.detail, detail, theme.SMALL, align="left")
        sheet.text(str(rank + 1), Box(box.w - 100, 0, 84, box.h), theme.LARGE, theme.MUTED)
