"""The Solo menu: a card for each way to play alone, above the player's name and achievements."""

from functools import partial

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import Nav
from gloobz.engine.menu import NUDGE_MS, Row, draw_row
from gloobz.engine.motion import bump, progress
from gloobz.engine.tiles import TileMenu
from gloobz.engine.widgets import Hint
from gloobz.language import _
from gloobz.screens.records.achievements import AchievementsScreen
from gloobz.session.party import short
from gloobz.ui.achievements import award, tally
from gloobz.ui.app import App
from gloobz.ui.game_screens import SoloPage, solo_pages
from gloobz.ui.names import NameScreen
from gloobz.ui.screen import NOTE, MenuScreen

CARDS = Box(70, 190, 1780, 560)
WIDEST_CARD = 420
GAP = 24
BUTTONS = Box(250, 796, 1420, 92).columns(2, GAP)
COLORS = (theme.VIOLET, theme.PINK, theme.TEAL)
LIFT = 22


class SoloScreen(MenuScreen):
    def __init__(self, app: App, chosen: str = "") -> None:
        super().__init__(app)
        self._pages = pages = [page for page in solo_pages(app.games) if not page.within]
        self._statuses = [""] * len(pages)
        self._earned = ""
        width = min(CARDS.w, len(pages) * (WIDEST_CARD + GAP))
        self._cards = Box.around(CARDS.center, width, CARDS.h).columns(len(pages), GAP)
        self.menu = self._tiles = TileMenu(self.rows, [*self._cards, *BUTTONS], app.sound)
        self.menu.index = next((index for index, page in enumerate(pages) if page.name == chosen), 0)

    def enter(self) -> None:
        app = self.app
        app.sound.music("menu")
        self.still = app.calm
        self._statuses = [page.status(app) for page in self._pages]
        # Progress made before an achievement existed earns it now.
        award(app, app.profile)
        self._earned = tally(app, app.profile)

    def heading(self) -> str:
        return _("Solo")

    def rows(self) -> list[Row]:
        app = self.app
        return [
            *(Row(_(page.label), partial(self._open, page), page.art, note=_(page.blurb)) for page in self._pages),
            Row(
                _("Player"),
                lambda: app.scenes.push(NameScreen(app, self._rename)),
                "ui/pencil",
                short(app.profile, 12),
                note=_("Records are kept under this name."),
            ),
            Row(
                _("Achievements"),
                lambda: app.scenes.push(AchievementsScreen(app)),
                "solo/gold",
                self._earned,
                note=_("Things to tell a friend about, alone or at a party."),
            ),
        ]

    def menu_hints(self) -> list[Hint]:
        return [self.app.hint(_("Move"), Nav.LEFT, Nav.RIGHT, Nav.DOWN), self.app.hint(_("Choose"), Nav.OK)]

    def draw_body(self, canvas: Canvas, now: float) -> None:
        rows, chosen = self.rows(), self.menu.index
        for index in range(len(self._cards)):
            self._draw_card(canvas, index, now)
        for index, box in enumerate(BUTTONS, len(self._cards)):
            draw_row(canvas, rows[index], box, index == chosen)
        canvas.text(rows[chosen].note, NOTE, theme.BODY, theme.CREAM)

    def _draw_card(self, canvas: Canvas, index: int, now: float) -> None:
        page, status, chosen = self._pages[index], self._statuses[index], index == self.menu.index
        age = self._tiles.nudged_for(now)
        box = self._cards[index].moved(0, -LIFT * chosen * (1 if self.app.calm else progress(age, NUDGE_MS)))
        color = COLORS[index % len(COLORS)]
        canvas.sticker(("solo", page.name, status, chosen), box, partial(_paint_card, page, status, color, chosen))
        x, y = box.at(0.5, 0.32)
        hop = 20 * bump(now % 1300, 450) * (chosen and not self.app.calm)
        canvas.sprite(page.host or page.art, Box.around((x, y - hop), 210))
        if page.host:
            canvas.sprite(page.art, Box.around((x + 92, y + 92), 112), angle=-10)

    def _open(self, page: SoloPage) -> None:
        self.app.scenes.push(page.screen(self.app))

    def _rename(self, name: str) -> None:
        self.app.settings.profile = name
        self.app.save_settings()
        self.enter()


def _paint_card(page: SoloPage, status: str, color: theme.Color, chosen: bool, sheet: Canvas, box: Box) -> None:
    fill, border = (theme.GOLD, theme.INK) if chosen else (theme.PANEL, theme.EDGE)
    sheet.panel(box, fill, border, radius=40, shadow=True)
    picture = Box(16, 16, box.w - 32, 336)
    sheet.panel(picture, color, theme.INK, radius=28, thickness=4)
    sheet.dot(box.at(0.5, 0.32), 256, theme.mix(color, theme.CREAM, 0.9 if chosen else 0.3))
    words = Box(20, picture.bottom + 6, box.w - 40, 112 if status else 176)
    sheet.text(_(page.label), words, theme.LARGE, theme.INK if chosen else theme.WHITE)
    if status:
        pill = Box(20, words.bottom + 4, box.w - 40, 62)
        sheet.panel(pill, theme.INK if chosen else theme.KEY, radius=31)
        sheet.text(status, pill.inset(14, 2), theme.BODY, theme.GOLD)
