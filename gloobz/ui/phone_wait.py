"""A seat whose phone has gone, or has not come yet, waits here beside the QR code."""

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.input.events import InputEvent
from gloobz.engine.menu import Row
from gloobz.engine.widgets import draw_emblem
from gloobz.language import _
from gloobz.phones.pages import Button, Notice, Page
from gloobz.phones.phone import Phone
from gloobz.session.party import Person, short
from gloobz.ui import invitation
from gloobz.ui.app import App
from gloobz.ui.phones import PhoneSide
from gloobz.ui.reseat import ReseatScreen
from gloobz.ui.screen import MenuScreen
from gloobz.ui.seating import without_device


class SpareSide(PhoneSide):
    """A phone with no seat may take the one that waits. Its press does that, as a pad's would."""

    def __init__(self, app: App, players: list[Person]) -> None:
        self._app, self._players = app, players

    def page(self, phone: Phone) -> Page | None:
        waiting = without_device(self._app, self._players)
        if not waiting or any(player.device == phone.id for player in self._players):
            return None
        take = Button("take", _("Play as {name}").format(name=short(waiting[0].name)), "ui/play", "good")
        return Notice(title=_("A seat is waiting"), step=waiting[0].name, buttons=(take,))


class PhoneWait(ReseatScreen):
    menu_box = invitation.MENU
    row_height = invitation.ROW_HEIGHT

    def __init__(self, app: App, players: list[Person], *, fresh: bool = False) -> None:
        super().__init__(app, players, fresh=fresh)
        self.phone_side = SpareSide(app, players)

    def heading(self) -> str:
        return _("Waiting for a phone")

    def rows(self) -> list[Row]:
        hub = self.app.phones.hub
        switch = Row(_("Turn phones on"), lambda: invitation.switch_on(self.app), "ui/phone")
        return [*super().rows(), *(invitation.other_address_rows(hub) if hub else [switch])]

    def handle(self, event: InputEvent) -> None:
        # Unlike a pad, a phone comes back as the device that it was.
        if self.app.input.device(self._player.device).connected:
            self.app.sound.play("join")
            self.app.scenes.pop()
        else:
            super().handle(event)

    def draw_body(self, canvas: Canvas, now: float) -> None:
        hub = self.app.phones.hub
        if hub:
            invitation.draw_invitation(canvas, hub)
        else:
            canvas.sprite("ui/phone", invitation.QR_CODE.inset(120))
        if hub and self.clock >= invitation.HELP_AFTER_MS and self._player.handheld not in hub.devices:
            invitation.draw_help(canvas)
        else:
            self._draw_whose(canvas)
        MenuScreen.draw_body(self, canvas, now)

    def _draw_whose(self, canvas: Canvas) -> None:
        player, phones = self._player, self.app.phones
        if player.handheld in phones.devices:
            advice = _("Unlock it, or scan the code again.")
        else:
            advice = _("Scan the code to take this seat.") if phones.hub else _("Phones are turned off.")
        canvas.panel(invitation.NEWS, theme.PANEL, player.rgb)
        above, below = invitation.NEWS.inset(24).rows(2)
        draw_emblem(canvas, player.color, above._replace(w=above.h))
        whose = _("{name} has no phone").format(name=short(player.name))
        canvas.text(whose, above.inset(above.h + 8, 0), theme.LARGE, player.rgb)
        canvas.text(advice, below)
