"""A seat whose pad has gone, or has not come yet, waits here for a pad or a bot."""

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import DeviceChange, InputEvent, Press
from gloobz.engine.menu import Row
from gloobz.engine.widgets import Hint, draw_emblem
from gloobz.language import _
from gloobz.rules.seats import PAD
from gloobz.ui.app import App
from gloobz.ui.party import Player
from gloobz.ui.screen import MenuScreen

STAND_IN = "bot:normal"
# The others are still grabbing when a pad drops out, and a grab must not answer this menu.
DEAF_MS = 1000


def without_pad(app: App, players: list[Player]) -> list[Player]:
    return [player for player in players if player.kind == PAD and player.pad not in app.input.pads.plugged]


def seat_spare_pads(app: App, players: list[Player]) -> None:
    """Give the pads that nobody holds to the seats that want one, in order."""
    spare = [pad for pad in app.input.pads.plugged if all(player.device != pad for player in players)]
    for player, pad in zip(without_pad(app, players), spare, strict=False):
        player.pad = pad


class ReseatScreen(MenuScreen):
    menu_box = Box(610, 640, 700, 260)

    def __init__(self, app: App, players: list[Player]) -> None:
        super().__init__(app)
        self._players = players
        self._player = without_pad(app, players)[0]

    def heading(self) -> str:
        return _("Waiting for a pad")

    def rows(self) -> list[Row]:
        return [
            Row(
                _("Let a bot play this seat"),
                self._hand_to_bot,
                "ui/bot",
                note=_("The seat keeps its score."),
            ),
            Row(_("Leave the table"), lambda: self.app.scenes.keep(1), "ui/door"),
        ]

    def hints(self) -> list[Hint]:
        return self.menu_hints()

    def back(self) -> None:
        self.menu.select(1, self.clock)

    def handle(self, event: InputEvent) -> None:
        device = event.device if isinstance(event, Press | DeviceChange) else ""
        if device in self.app.input.pads.plugged and all(player.device != device for player in self._players):
            self._player.pad = device
            self.app.sound.play("join")
            self.app.scenes.pop()
        elif self.clock >= DEAF_MS:
            super().handle(event)

    def draw_body(self, canvas: Canvas, now: float) -> None:
        player = self._player
        canvas.panel(Box(410, 180, 1100, 410), theme.PANEL, player.rgb, shadow=True)
        canvas.sprite("ui/pad", Box.around((1040, 290), 170))
        draw_emblem(canvas, player.color, Box.around((860, 290), 120))
        whose = _("{name} has no pad").format(name=player.name)
        canvas.text(whose, Box(440, 390, 1040, 70), theme.LARGE, player.rgb, shorten=True)
        advice = _("Plug one in, or press any button on a spare pad.")
        canvas.text(advice, Box(450, 466, 1020, 100))
        super().draw_body(canvas, now)

    def _hand_to_bot(self) -> None:
        self._player.kind = STAND_IN
        self.app.scenes.pop()
