"""How the TV invites phones: the QR code, what to type instead, and who has come."""

from functools import lru_cache

import segno

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.menu import Row
from gloobz.language import _
from gloobz.phones.hub import Hub
from gloobz.rules.errors import BadInput
from gloobz.ui.app import App
from gloobz.ui.link_bars import draw_link

QR_CODE = Box(70, 160, 740, 740)
TYPED = Box(850, 160, 1000, 200)
ADDRESS = Box(TYPED.x + 24, TYPED.y + 70, 640, 120)
SHORT_CODE = ADDRESS._replace(x=ADDRESS.right + 50, w=262)
NEWS = Box(850, 374, 1000, 230)
MENU = Box(850, 620, 1000, 290)
ROW_HEIGHT = 60
HELP_AFTER_MS = 20_000
# The blank modules that a reader needs around the code.
QUIET_ZONE = 4
MOST_IN_A_ROW = 8


def switch_on(app: App) -> Hub | None:
    """Turn phones on and remember it, or say why not."""
    try:
        hub = app.phones.turn_on()
    except BadInput as error:
        app.refuse(str(error))
        return None
    hub.find_hosts()
    app.settings.phones = True
    app.save_settings()
    return hub


def other_address_rows(hub: Hub) -> list[Row]:
    note = _("This computer is on several networks. Phones can reach only their own.")
    return [Row(_("Try another address"), hub.next_host, "ui/step", note=note)] if len(hub.hosts) > 1 else []


def draw_invitation(canvas: Canvas, hub: Hub) -> None:
    draw_qr_code(canvas, hub.url, QR_CODE)
    canvas.panel(TYPED, theme.PANEL, theme.EDGE, thickness=4)
    canvas.text(_("Scan the code, or type these in a browser"), TYPED.inset(24, 10)._replace(h=56), color=theme.CREAM)
    code = f"{hub.door.code[:3]} {hub.door.code[3:]}"
    parts = (_("Address"), hub.address, ADDRESS, theme.GOLD), (_("Code"), code, SHORT_CODE, theme.GOOD)
    for label, value, box, color in parts:
        canvas.text(label, box._replace(h=40), theme.SMALL, theme.MUTED)
        canvas.text(value, box._replace(y=box.y + 40, h=box.h - 40), theme.HEADING, color)


def draw_help(canvas: Canvas) -> None:
    canvas.panel(NEWS, theme.PANEL, theme.GOLD, thickness=4)
    heading, *tips = NEWS.inset(28, 12).rows(4)
    canvas.text(_("Does the page not open?"), heading, theme.BODY, theme.GOLD, align="left")
    advice = (
        _("Put the phone on the same Wi-Fi as this computer."),
        _("A guest network or a VPN keeps them apart."),
        _("Let Gloobz through this computer's firewall."),
    )
    for tip, box in zip(advice, tips, strict=True):
        canvas.text(tip, box, theme.SMALL, align="left")


def draw_guests(canvas: Canvas, app: App) -> None:
    """Each phone that has come, as its player's face if it has one."""
    canvas.panel(NEWS, theme.PANEL, theme.EDGE, thickness=4)
    phones = list(app.phones.devices.values())
    if not phones:
        canvas.text(_("No phone has come yet."), NEWS.inset(24), theme.BODY, theme.MUTED)
        return
    rows = NEWS.inset(16).rows(1 + (len(phones) > MOST_IN_A_ROW))
    places = [box for row in rows for box in row.columns(min(len(phones), MOST_IN_A_ROW))]
    for phone, box in zip(phones, places, strict=False):
        who = phone.page.who
        face = Box.around(box.at(0.5, 0.5), min(box.w - 20, box.h - 44)).moved(0, -22)
        canvas.sprite(who.art, face)
        draw_link(canvas, phone.bars, face.at(0.9, 0.1))
        label = Box(box.x, box.bottom - 40, box.w, 40)
        canvas.text(who.name or phone.name or str(phone.number), label, theme.SMALL, who.color, shorten=True)


def draw_qr_code(canvas: Canvas, url: str, box: Box) -> None:
    def paint(sheet: Canvas, local: Box) -> None:
        sheet.panel(local, theme.WHITE)
        rows = _modules(url)
        # Whole pixels, so that every module is the same size and sharp.
        side = int(local.w * sheet.scale / (len(rows) + 2 * QUIET_ZONE)) or 1
        left, top = (middle - side * len(rows) // 2 for middle in sheet.to_pixel(local.center))
        for y, row in enumerate(rows):
            for x in (x for x, dark in enumerate(row) if dark):
                sheet.surface.fill(theme.NIGHT, (left + x * side, top + y * side, side, side))

    canvas.sticker(("qr code", url), box, paint)


@lru_cache(maxsize=1)
def _modules(url: str) -> tuple[bytes, ...]:
    """A screen has no smudges to correct, and fewer modules scan from further off."""
    return tuple(map(bytes, segno.make_qr(url, error="L").matrix))
