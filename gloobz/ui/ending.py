"""A menu that follows play: deaf at first, and ready with confetti."""

from collections.abc import Sequence

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import InputEvent
from gloobz.engine.particles import Particles
from gloobz.engine.widgets import Hint
from gloobz.session.party import Person
from gloobz.ui.app import App
from gloobz.ui.screen import MenuScreen

# People are still pressing when the last card goes.
DEAF_MS = 1000
CONFETTI_EVERY_MS = 420
CONFETTI_UNTIL_MS = 5000


def worth_cheering(players: Sequence[Person], winners: Sequence[int]) -> bool:
    """Nobody wants confetti for losing to a bot."""
    return any(players[seat].human for seat in winners) or all(player.bot for player in players)


class EndScreen(MenuScreen):
    still = False
    deaf_ms = DEAF_MS
    # Where the confetti bursts, if there is something to cheer.
    cheered: Box | None = None

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._confetti = Particles()
        self._bursts = 0

    def enter(self) -> None:
        self.app.sound.music("menu")

    def hints(self) -> list[Hint]:
        return super().hints() if self.clock >= self.deaf_ms else []

    def handle(self, event: InputEvent) -> None:
        if self.clock >= self.deaf_ms:
            super().handle(event)

    def update(self, step: float) -> None:
        due = self._bursts * CONFETTI_EVERY_MS
        if self.cheered and due <= self.clock and due < CONFETTI_UNTIL_MS and not self.app.calm:
            self._bursts += 1
            at = self.cheered.at(self._bursts * 0.618 % 1, 0.3)
            self._confetti.burst(at, (theme.GOLD, *theme.SEAT_COLORS), self.clock, 26, 2)

    def draw_body(self, canvas: Canvas, now: float) -> None:
        super().draw_body(canvas, now)
        self._confetti.draw(canvas, now)
