"""The traveller's character and hat, and whether they play as a Little one."""

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import InputEvent, Pointer
from gloobz.engine.menu import Row, cycled
from gloobz.grab.table.journey.stars import STAR
from gloobz.grab.table.journey.trip import BADGE_SLOT, CHARACTER_SLOT, LITTLE, Trip
from gloobz.language import _
from gloobz.session.characters import Mood, characters
from gloobz.session.hats import HATS, SLOT, Hat
from gloobz.ui.faces import character_of, draw_figure
from gloobz.ui.screen import MenuScreen

MIRROR = Box(170, 170, 560, 470)
RACK = Box(170, 680, 1580, 220)


class Wardrobe(MenuScreen):
    menu_box = Box(780, 170, 970, 470)
    row_height = 108

    def __init__(self, trip: Trip) -> None:
        super().__init__(trip.app)
        self._trip, self._progress = trip, trip.way.progress

    def heading(self) -> str:
        return _("Dress up")

    def rows(self) -> list[Row]:
        player = self._trip.player
        hat = next((_(hat.title) for hat in HATS if hat.id == player.hat), _("No hat"))
        little = _("Twice the time, pictures and hints, and no points lost.")
        return [
            Row(_("Character"), None, "ui/people", character_of(player).name, self._turn_character),
            Row(_("Hat"), None, "hats/party", hat, self._turn_hat, _("Stars win hats. Yours goes to parties too.")),
            Row(_("Little one"), None, "lobby/little", _("On") if player.little else _("Off"), self._toggle, little),
            Row(_("Done"), self.app.scenes.pop, "ui/tick"),
        ]

    def react(self, event: InputEvent) -> None:
        for hat, box in self._pegs():
            if isinstance(event, Pointer) and event.click and box.holds(event.at) and hat in self._trip.way.hats:
                self._progress.worn[SLOT] = hat.id
        super().react(event)
        self.app.progress.save()

    def draw_body(self, canvas: Canvas, now: float) -> None:
        player, won = self._trip.player, self._trip.way.hats
        canvas.panel(MIRROR, player.rgb, theme.INK, radius=60, thickness=8, shadow=True)
        draw_figure(canvas, character_of(player), Mood.IDLE, player.hat, Box.around(MIRROR.center, MIRROR.h - 50))
        for hat, box in self._pegs():
            edge = theme.GOLD if hat.id == player.hat else theme.EDGE
            canvas.panel(box, theme.EDGE if hat in won else theme.PANEL, edge, shadow=True)
            canvas.sprite(f"hats/{hat.id}", Box.around(box.at(0.5, 0.36), 124), opacity=1 if hat in won else 0.4)
            if hat in won:
                canvas.sprite("ui/tick", Box.around(box.at(0.5, 0.82), 48))
            else:
                canvas.sprite(STAR, Box.around(box.at(0.25, 0.81), 42))
                canvas.text(str(hat.stars), Box.around(box.at(0.66, 0.82), 76, 50))
        super().draw_body(canvas, now)

    def _pegs(self) -> list[tuple[Hat, Box]]:
        return list(zip(HATS, RACK.columns(len(HATS), 10), strict=True))

    def _turn_character(self, step: int) -> None:
        self._progress.worn[CHARACTER_SLOT] = cycled(list(characters()), character_of(self._trip.player).id, step)

    def _turn_hat(self, step: int) -> None:
        self._progress.worn[SLOT] = cycled(["", *(hat.id for hat in self._trip.way.hats)], self._trip.player.hat, step)

    def _toggle(self, step: int) -> None:
        self._progress.worn[BADGE_SLOT] = "" if self._trip.player.little else LITTLE
