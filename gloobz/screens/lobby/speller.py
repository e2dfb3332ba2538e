"""A name picked by pad inside its seat's own panel, so that nobody else has to wait."""

from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import STAGE, Box
from gloobz.engine.input.events import Nav
from gloobz.engine.menu import cycled
from gloobz.engine.widgets import draw_hints
from gloobz.language import _
from gloobz.screens.lobby.buttons import Panel
from gloobz.screens.lobby.seats import Seats
from gloobz.session.party import Person
from gloobz.ui.letters import FIELD, Letters
from gloobz.ui.names import claim_name, free_names


class Speller:
    """On the field, left and right go through the remembered names."""

    def __init__(self, seats: Seats, player: Person) -> None:
        self.player = player
        self.finished = False
        self._seats, self._app = seats, seats.app
        self._known = free_names(seats.app, seats.names_beside(player))
        self._letters = Letters(STAGE, seats.app.sound, self._finish)
        self._letters.row = FIELD if self._known else FIELD + 1

    def fit(self, panel: Panel) -> None:
        self._letters.box = panel.head._replace(h=panel.foot.y - panel.head.y - 4)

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
        letters.draw(canvas, _("Played before?") if self._known else _("Spell your name"), self.player.rgb)
        if self._known:
            for way, across in (("left", 0.05), ("right", 0.95)):
                canvas.sprite(f"ui/arrow-{way}", Box.around(letters.boxes(FIELD)[0].at(across, 0.5), 30))
        back = _("Erase") if letters.text else _("Back")
        draw_hints(canvas, [hint(back, Nav.BACK, device=pad), hint(_("Done"), Nav.PAUSE, device=pad)], panel.foot)

    def _finish(self) -> None:
        if not self._letters.text:
            self._app.sound.play("back")
            self.finished = True
        elif name := claim_name(self._app, self._letters.text, self._seats.names_beside(self.player)):
            self._seats.rename(self.player, name)
            self.finished = True
