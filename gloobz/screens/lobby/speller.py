"""A name picked by pad inside its seat's own mat, so that nobody else has to wait."""

from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import STAGE, Box
from gloobz.engine.input.events import Nav
from gloobz.engine.menu import cycled
from gloobz.engine.widgets import draw_hints
from gloobz.language import _
from gloobz.screens.lobby.places import Panel
from gloobz.screens.lobby.seats import Seats
from gloobz.session.party import Person
from gloobz.ui.letters import FIELD, Letters
from gloobz.ui.names import claim_name, free_names

COLUMNS = 5


class Speller:
    """On the field, left and right go through the remembered names."""

    def __init__(self, seats: Seats, player: Person) -> None:
        self.player = player
        self._finished = False
        self._seats, self._app = seats, seats.app
        self._known = free_names(seats.app, seats.names_beside(player))
        self._letters = Letters(STAGE, seats.app.sound, self._finish, COLUMNS)
        self._letters.row = FIELD if self._known else FIELD + 1

    @property
    def is_open(self) -> bool:
        return not self._finished and self.player in self._seats.players

    def steer(self, nav: Nav) -> None:
        letters = self._letters
        if nav is Nav.BACK and letters.text:
            letters.erase()
        elif nav in (Nav.BACK, Nav.PAUSE):
            self._finish()
        elif nav in (Nav.LEFT, Nav.RIGHT) and letters.row == FIELD and self._known:
            self._app.sound.play("move")
            letters.text = cycled(["", *self._known], letters.text, 1 if nav is Nav.RIGHT else -1)
        else:
            letters.steer(nav)

    def draw(self, canvas: Canvas, panel: Panel) -> None:
        letters, hint, pad = self._letters, self._app.hint, self.player.device
        letters.box = panel.name._replace(h=panel.foot.center[1] - panel.name.y - 24)
        letters.draw(canvas, _("Your name"), self.player.rgb)
        if self._known:
            for way, across in (("left", 0.07), ("right", 0.93)):
                canvas.sprite(f"ui/arrow-{way}", Box.around(letters.boxes(FIELD)[0].at(across, 0.5), 30))
        draw_hints(canvas, [hint(_("Done"), Nav.PAUSE, device=pad)], panel.foot._replace(y=panel.foot.y + 16, h=52))

    def _finish(self) -> None:
        if not self._letters.text:
            self._app.sound.play("back")
            self._finished = True
        elif name := claim_name(self._app, self._letters.text, self._seats.names_beside(self.player)):
            self._seats.rename(self.player, name)
            self._finished = True
