"""The screen that phones join by, and from which they are removed or turned off."""

from gloobz.engine.canvas import Canvas
from gloobz.engine.menu import Row, cycled
from gloobz.language import _
from gloobz.phones.hub import Hub
from gloobz.phones.phone import Phone
from gloobz.session.party import short
from gloobz.ui import invitation
from gloobz.ui.app import App
from gloobz.ui.phones import PhoneSide
from gloobz.ui.screen import MenuScreen


def open_phones(app: App) -> None:
    """Turn phones on and show their code. They go on dealing with the screen beneath, so they can sit down."""
    if hub := invitation.switch_on(app):
        app.scenes.push(PhonesScreen(app, hub, app.phones.side))


class PhonesScreen(MenuScreen):
    menu_box = invitation.MENU
    row_height = invitation.ROW_HEIGHT

    def __init__(self, app: App, hub: Hub, side: PhoneSide) -> None:
        super().__init__(app)
        self.phone_side = side
        self._hub = hub
        self._chosen: Phone | None = None

    def heading(self) -> str:
        return _("Play with your phone")

    def rows(self) -> list[Row]:
        hub = self._hub
        kept = _("Phones that have joined stay. The old code stops working.")
        return [
            Row(_("Done"), self.back, "ui/tick", note=_("The code still works when this screen is closed.")),
            *invitation.other_address_rows(hub),
            Row(_("Change the code"), hub.door.change_key, "ui/lock", note=kept),
            Row(_("Turn phones off"), self._turn_off, "ui/door"),
            # Last, so that a phone's arrival moves no row from under the cursor.
            *self._removal_rows(),
        ]

    def draw_body(self, canvas: Canvas, now: float) -> None:
        invitation.draw_invitation(canvas, self._hub)
        if self.clock >= invitation.HELP_AFTER_MS and not any(phone.connected for phone in self._hub.devices.values()):
            invitation.draw_help(canvas)
        else:
            invitation.draw_guests(canvas, self.app)
        super().draw_body(canvas, now)

    def _removal_rows(self) -> list[Row]:
        phones = list(self._hub.devices.values())
        if not phones:
            return []
        chosen = self._chosen if self._chosen and self._chosen in phones else phones[0]
        person = next((person for person in self.app.party.players if person.device == chosen.id), None)

        def turn(step: int) -> None:
            self._chosen = cycled(phones, chosen, step)

        def remove() -> None:
            self.phone_side.dismiss(chosen)
            self._hub.remove(chosen)
            self.menu.select(0, self.clock)

        name, note = short(person.name if person else chosen.label), _("The code changes too, so it can't come back.")
        return [Row(_("Remove a phone"), remove, "ui/cross", name, turn if len(phones) > 1 else None, note)]

    def _turn_off(self) -> None:
        for phone in self._hub.devices.values():
            self.phone_side.dismiss(phone)
        self.app.phones.turn_off()
        self.app.settings.phones = False
        self.app.save_settings()
        self.app.scenes.pop()
