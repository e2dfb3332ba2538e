"""A profile's achievements as a wall of rosettes, beside the story of the chosen one."""

import math
from contextlib import suppress
from datetime import date
from functools import partial

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import Nav
from gloobz.engine.menu import NUDGE_MS, Row, cycled
from gloobz.engine.motion import OVERSHOOT, lerp, progress, wave
from gloobz.engine.tiles import TileMenu
from gloobz.engine.toasts import draw_rosette
from gloobz.engine.widgets import Hint, draw_bar
from gloobz.language import _
from gloobz.screens.records.wording import full_date
from gloobz.session.achievements import Achievement
from gloobz.storage.entries import name_key
from gloobz.ui.achievements import all_achievements
from gloobz.ui.app import App
from gloobz.ui.screen import MenuScreen

WALL = Box(110, 160, 900, 816)
OWNER = Box(1050, 160, 760, 140)
STORY = Box(1050, 324, 760, 652)
COLUMNS = 5
CHOSEN_ZOOM = 1.12


class AchievementsScreen(MenuScreen):
    """OK turns to the next player who has earned anything."""

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._all = all_achievements(app.games)
        self.profile = app.profile
        others = [name for name in app.progress.profiles() if name_key(name) != name_key(self.profile)]
        self._profiles = [self.profile, *(name for name in others if app.progress.of(name).achievements)]
        lines = WALL.inset(24, 20).rows(math.ceil(len(self._all) / COLUMNS))
        self._places = [box for line in lines for box in line.columns(COLUMNS)][: len(self._all)]
        self.menu = self._tiles = TileMenu(self.rows, self._places, app.sound)
        self.still = app.calm

    @property
    def _earned(self) -> dict[str, str]:
        return self.app.progress.of(self.profile).achievements

    def heading(self) -> str:
        return _("Achievements")

    def rows(self) -> list[Row]:
        return [Row(_(one.name), self._next_player if len(self._profiles) > 1 else None) for one in self._all]

    def menu_hints(self) -> list[Hint]:
        hint = self.app.hint
        turn = [hint(_("Next player"), Nav.OK)] if len(self._profiles) > 1 else []
        return [hint(_("Move"), Nav.UP, Nav.DOWN, Nav.LEFT, Nav.RIGHT), *turn]

    def draw_body(self, canvas: Canvas, now: float) -> None:
        earned, chosen = self._earned, self._all[self.menu.index]
        canvas.sticker((self, "wall", self.profile), WALL, self._paint_wall)
        canvas.sticker((self, "owner", self.profile), OWNER, self._paint_owner)
        canvas.sticker((self, self.profile, chosen.id), STORY, partial(_paint_story, chosen, earned.get(chosen.id)))
        pop = 1 if self.app.calm else progress(self._tiles.nudged_for(now), NUDGE_MS, OVERSHOOT)
        zoom = lerp(1, CHOSEN_ZOOM, pop)
        key, paint = ("rosette", chosen.id, chosen.id in earned), partial(_paint_rosette, chosen, chosen.id in earned)
        place = self._places[self.menu.index]
        canvas.panel(Box.around(place.center, place.h + 12), theme.VIOLET, theme.WHITE, radius=36)
        canvas.sticker(key, _rosette_box(place), paint, zoom=(zoom, zoom))
        sway = 0 if self.app.calm or chosen.id not in earned else 5 * wave(now, 2600)
        canvas.sticker(key, Box.around(STORY.at(0.5, 0.26), 290), paint, angle=sway)

    def _next_player(self) -> None:
        self.profile = cycled(self._profiles, self.profile, 1)

    def _paint_wall(self, sheet: Canvas, box: Box) -> None:
        sheet.panel(box, theme.PANEL, theme.EDGE, radius=44, shadow=True)
        for one, place in zip(self._all, self._places, strict=True):
            _paint_rosette(one, one.id in self._earned, sheet, _rosette_box(place).moved(-WALL.x, -WALL.y))

    def _paint_owner(self, sheet: Canvas, box: Box) -> None:
        count = sum(one.id in self._earned for one in self._all)
        sheet.panel(box, theme.PANEL, theme.EDGE, radius=34, shadow=True)
        sheet.text(self.profile, Box(36, 14, box.w - 260, 70), theme.LARGE, align="left", shorten=True)
        sheet.text(f"{count} / {len(self._all)}", Box(box.w - 216, 14, 180, 70), theme.LARGE, theme.GOLD, align="right")
        draw_bar(sheet, Box(36, 90, box.w - 72, 24), count / len(self._all), theme.GOLD)


def _rosette_box(place: Box) -> Box:
    return Box.around(place.center, place.h - 14)


def _paint_rosette(one: Achievement, earned: bool, sheet: Canvas, box: Box) -> None:
    if earned:
        draw_rosette(sheet, one.art, box)
    else:
        sheet.sprite("solo/rosette-empty", box)
        sheet.sprite(one.art, Box.around(box.center, box.w * 0.52), opacity=0.35)


def _paint_story(one: Achievement, earned_on: str | None, sheet: Canvas, box: Box) -> None:
    earned = earned_on is not None
    sheet.panel(
        box, theme.VIOLET if earned else theme.PANEL, theme.INK if earned else theme.EDGE, radius=44, shadow=True
    )
    sheet.text(_(one.name), Box(30, 326, box.w - 60, 84), theme.HEADING, theme.WHITE, outline=True)
    sheet.text(_(one.how).format_map(one.needs), Box(40, 412, box.w - 80, 146))
    pill = Box.around(box.at(0.5, 0.915), 540, 58)
    sheet.panel(pill, theme.GOLD if earned else theme.KEY, radius=29)
    sheet.text(_when(earned_on), pill.inset(16, 2), theme.SMALL, theme.INK if earned else theme.MUTED)


def _when(earned_on: str | None) -> str:
    if earned_on is None:
        return _("Not earned yet")
    with suppress(ValueError):
        return _("Earned on {date}").format(date=full_date(date.fromisoformat(earned_on)))
    return _("Earned")
