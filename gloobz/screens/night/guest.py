"""One guest's name, character and help, and their leaving or coming back."""

from functools import partial

from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.menu import Row, cycled
from gloobz.language import _
from gloobz.screens.night.guest_list import GuestList
from gloobz.session.night.night import Guest
from gloobz.session.party import short
from gloobz.ui.faces import character_of, draw_face
from gloobz.ui.names import NameScreen
from gloobz.ui.screen import MenuScreen

FACE = Box(220, 290, 440, 440)


class GuestScreen(MenuScreen):
    menu_box = Box(760, 280, 920, 480)

    def __init__(self, guests: GuestList, guest: Guest) -> None:
        super().__init__(guests.app)
        self._guests, self._guest = guests, guest

    def heading(self) -> str:
        return short(self._guest.person.name, 16)

    def rows(self) -> list[Row]:
        guests, guest, person = self._guests, self._guest, self._guest.person
        return [
            Row(_("Give a name"), self._ask_name, "ui/pencil", note=_("The records keep only those who have a name.")),
            Row(_("Character"), icon="ui/people", value=character_of(person).name, turn=self._recast),
            Row(
                _("Little one"),
                icon="lobby/little",
                value=_("On") if person.little else _("Off"),
                turn=lambda step: guests.set_little(guest, not person.little),
                note=_("In family play, slower hands get more time and longer strides."),
            ),
            Row(_("Come back") if guest.gone else _("Leave the night"), self._toggle_presence, "ui/door"),
            Row(_("Done"), self.back, "ui/tick"),
        ]

    def draw_body(self, canvas: Canvas, now: float) -> None:
        draw_face(canvas, self._guest.person, FACE)
        super().draw_body(canvas, now)

    def _ask_name(self) -> None:
        guests, guest = self._guests, self._guest
        self.app.scenes.push(NameScreen(self.app, partial(guests.rename, guest), guests.names_beside(guest)))

    def _recast(self, step: int) -> None:
        guests, guest = self._guests, self._guest
        guests.recast(guest, cycled(guests.free_characters(guest), guest.person.character, step))

    def _toggle_presence(self) -> None:
        self._guests.toggle_presence(self._guest)
        self.app.scenes.pop()
