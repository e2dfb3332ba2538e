"""The champions of past game nights."""

from datetime import datetime

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.language import _, ngettext
from gloobz.screens.records.listing import Listing
from gloobz.screens.records.report import BODY, SUBJECT
from gloobz.screens.records.wording import full_date
from gloobz.session.night.cup import RECORDED_AS
from gloobz.storage.entries import Win
from gloobz.ui.app import App
from gloobz.ui.faces import draw_face_of

MOST_LISTED = 200


class NightsScreen(Listing[str, Win]):
    has_tabs = False
    subject_box = SUBJECT._replace(w=BODY.w)

    def __init__(self, app: App) -> None:
        super().__init__(app, [RECORDED_AS])

    def heading(self) -> str:
        return _("Game nights")

    def load(self) -> None:
        self.ladder.fill(self.app.records.latest_wins(self.subject, MOST_LISTED))

    def subject_name(self) -> str:
        return _("Champions")

    def subject_hint(self) -> str:
        return ""

    def invitation(self) -> str:
        return _("Finish a game night, and its champion will stand here.")

    def paint_item(self, item: Win, sheet: Canvas, box: Box) -> None:
        sheet.sprite("ui/trophy", Box.around((60, box.h / 2), 68))
        draw_face_of(sheet, self.app.party, item.name, Box.around((146, box.h / 2), 76))
        sheet.text(item.name, Box(200, 6, 780, box.h - 12), theme.LARGE, theme.GOLD, align="left", shorten=True)
        guests = ngettext("{count} guest", "{count} guests", item.seats).format(count=item.seats)
        sheet.text(guests, Box(1000, 6, 340, box.h - 12))
        day = full_date(datetime.fromtimestamp(item.at))
        sheet.text(day, Box(1360, 6, box.w - 1390, box.h - 12), color=theme.MUTED, align="right")
