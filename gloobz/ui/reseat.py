"""A seat whose pad has gone, or has not come yet, waits here for a pad or a bot."""

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import DeviceChange, InputEvent, Press
from gloobz.engine.menu import Row
from gloobz.engine.widgets import Hint
from gloobz.language import _
from gloobz.session.party import Person
from gloobz.ui.app import App
from gloobz.ui.faces import draw_face
from gloobz.ui.screen import MenuScreen
from gloobz.ui.seating import claim, return_devices, spare_devices, without_device

# The others are still grabbing when a pad drops out, and a grab must not answer this menu.
DEAF_MS = 1000


class ReseatScreen(MenuScreen):
    menu_box = Box(610, 640, 700, 260)

    def __init__(self, app: App, players: list[Person], *, fresh: bool = False) -> None:
        super().__init__(app)
        self._players = players
        self._fresh = fresh
        self._player = without_device(app, players)[0]

    def heading(self) -> str:
        return _("Whose pad is whose?") if self._in_doubt else _("Waiting for a pad")

    def rows(self) -> list[Row]:
        return [
            Row(
                _("Let a bot play this seat"),
                self._hand_to_bot,
                "ui/bot",
                note=_("The seat keeps its score."),
            ),
            Row(_("Leave the table"), self.app.back_to_title, "ui/door"),
        ]

    def hints(self) -> list[Hint]:
        return self.menu_hints()

    def back(self) -> None:
        self.menu.select(1, self.clock)

    def handle(self, event: InputEvent) -> None:
        app, players = self.app, self._players
        claimed = isinstance(event, Press) and claim(app, players, event.device)
        returned = isinstance(event, DeviceChange) and return_devices(
            app, players, plugged=event.device, fresh=self._fresh
        )
        if claimed or returned:
            self.app.sound.play("join")
            self.app.scenes.pop()
        elif self.clock >= DEAF_MS:
            super().handle(event)

    def draw_body(self, canvas: Canvas, now: float) -> None:
        player = self._player
        canvas.panel(Box(410, 180, 1100, 410), theme.PANEL, player.rgb, shadow=True)
        canvas.sprite("ui/pad", Box.around((1040, 290), 170))
        draw_face(canvas, player, Box.around((860, 290), 170))
        if self._in_doubt:
            whose, advice = "{name}", _("Press any button on your own pad. Everyone else, wait!")
        else:
            whose, advice = _("{name} has no pad"), _("Plug one in, or press any button on a spare pad.")
        canvas.text(whose.format(name=player.name), Box(440, 390, 1040, 70), theme.LARGE, player.rgb, shorten=True)
        canvas.text(advice, Box(450, 466, 1020, 100))
        super().draw_body(canvas, now)

    @property
    def _in_doubt(self) -> bool:
        """Whether there are pads to be had, and only their holders know whose they are."""
        return bool(spare_devices(self.app, self._players)) and len(without_device(self.app, self._players)) > 1

    def _hand_to_bot(self) -> None:
        self._player.away = True
        self.app.scenes.pop()
