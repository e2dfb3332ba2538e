"""The pause menu. It covers the whole table, so that nobody can study a card."""

from collections.abc import Callable

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import InputEvent, Nav, Press
from gloobz.engine.menu import Row, cycled
from gloobz.engine.widgets import Hint
from gloobz.language import _
from gloobz.rules.game import Game
from gloobz.rules.seats import HANDHELD, PHONE
from gloobz.session.party import Person, short
from gloobz.ui.app import App
from gloobz.ui.reseat import ReseatScreen
from gloobz.ui.screen import MenuScreen
from gloobz.ui.seating import return_devices, without_device

# Grabs that were already on their way must not work the menu.
LATE_GRABS_MS = 500


def wait_for_device(app: App, players: list[Person], *, fresh: bool = False) -> None:
    """Open the screen on which the first seat that lacks its pad or phone waits."""
    if without_device(app, players)[0].kind == PHONE:
        from gloobz.ui.phone_wait import PhoneWait

        app.scenes.push(PhoneWait(app, players, fresh=fresh))
    else:
        app.scenes.push(ReseatScreen(app, players, fresh=fresh))


class PauseScreen(MenuScreen):
    menu_box = Box(510, 396, 900, 510)
    row_height = 62

    def __init__(
        self,
        app: App,
        game: Game,
        players: list[Person],
        exits: Callable[[], list[Row]],
        reason: str = "",
        by: str = "",
    ) -> None:
        """`by` is the device that asked for the pause, if any did."""
        super().__init__(app)
        self._game = game
        self._players = players
        self._exits = exits
        self._reason = reason
        self._raced = app.scenes.top is not None and app.scenes.top.racing
        self._grabbing_until = app.input.now + LATE_GRABS_MS * self._raced
        # A pad can hand over only its own seat. The keyboard and the mouse can hand over any.
        handheld = by and app.input.device(by).kind in HANDHELD
        self._seats = [player for player in players if not player.bot and (player.device == by or not handheld)]
        self._seat = next(iter(self._seats), None)

    def heading(self) -> str:
        return _("Paused")

    def rows(self) -> list[Row]:
        app, scenes = self.app, self.app.scenes
        rules = Row(_("How to play"), lambda: scenes.push(app.routes.rulebook(self._game)), "ui/book")
        return [
            Row(_("Resume"), scenes.pop, "ui/play", note=self.resume_note()),
            *([rules] if app.routes.has_rulebook(self._game) else []),
            Row(_("Options"), lambda: scenes.push(app.routes.options()), "ui/gear"),
            *([self._bot_row(self._seat)] if self._seat else []),
            *self._exits(),
        ]

    def resume_note(self) -> str:
        return _("A race that was cut short is dealt again.") if self._raced else ""

    def hints(self) -> list[Hint]:
        return [*self.menu_hints(), self.app.hint(_("Resume"), Nav.PAUSE)]

    def enter(self) -> None:
        return_devices(self.app, self._players)
        if without_device(self.app, self._players):
            self._reason = ""
            wait_for_device(self.app, self._players)

    def handle(self, event: InputEvent) -> None:
        if not (isinstance(event, Press) and event.control and event.stamp < self._grabbing_until):
            super().handle(event)

    def react(self, event: InputEvent) -> None:
        super().react(event)
        if self.app.scenes.top is self:
            self.enter()

    def draw_body(self, canvas: Canvas, now: float) -> None:
        for index, shape in enumerate(("square", "triangle", "round")):
            canvas.sprite(f"gloobz/{shape}-blink", Box.around((760 + 200 * index, 226), 160))
        canvas.sprite("ui/zzz", Box.around((1270, 170), 84))
        canvas.text(self._reason, Box(260, 320, 1400, 60), theme.BODY, theme.GOLD)
        super().draw_body(canvas, now)

    def _bot_row(self, player: Person) -> Row:
        def swap() -> None:
            player.away = not player.away
            self.enter()

        def turn(step: int) -> None:
            self._seat = cycled(self._seats, player, step)

        if player.away:
            label, note = _("Take the seat back"), _("A bot is playing for {name}.")
        else:
            label, note = _("Let a bot play"), _("A bot takes {name}'s seat until the match ends, and keeps the score.")
        name = short(player.name)
        return Row(label, swap, "ui/bot", name, turn if len(self._seats) > 1 else None, note.format(name=name))
