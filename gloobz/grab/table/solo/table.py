"""The Gloobz table with one seat, played with whatever device comes to hand. Runs and the lesson share it."""

import math
from collections.abc import Sequence
from dataclasses import replace

from gloobz.engine.input.events import KEYBOARD, MOUSE, Nav, Pointer, Press
from gloobz.engine.widgets import Hint
from gloobz.grab.cards import Figurine
from gloobz.grab.game import GAME
from gloobz.grab.solo.match import SoloDriver, SoloMatch
from gloobz.grab.solo.view import Help, Progress, SoloView
from gloobz.grab.table.board import GloobzBoard
from gloobz.grab.table.scene import GloobzTable
from gloobz.grab.view import Phase
from gloobz.language import _
from gloobz.rules.seats import HANDHELD, KEY_SETS
from gloobz.session.host import Host
from gloobz.session.party import Person
from gloobz.ui.app import App
from gloobz.ui.board import seat_spot
from gloobz.ui.table import Sequel

LAST_SECONDS = 5


class SoloTable(GloobzTable):
    skippable_after_ms = 600
    # The panel stands where this seat of so many would sit.
    place = (0, 2)
    driven_by = SoloDriver

    def __init__(
        self, app: App, match: SoloMatch, player: Person, sequel: Sequel, others: Sequence[Person] = ()
    ) -> None:
        # A copy, so that trying other devices here changes nobody's seat at the party.
        super().__init__(app, Host(GAME, match, driver=self.driven_by), [replace(player), *others], sequel)
        self.panel = self.board.panels[0]
        self.panel.target, self.panel.unit = match.first_goal, _("points")
        self._count = 0
        self.use(player.device or app.input.last_device)

    @property
    def progress(self) -> Progress:
        view: SoloView = self.host.view(0)
        return view.progress

    @property
    def last_seconds(self) -> int:
        """The seconds that the run has left, once they are few enough to count down. Until then, 0."""
        left = self.progress.run_left
        return math.ceil(left / 1000) if left < LAST_SECONDS * 1000 else 0

    @property
    def device(self) -> str:
        return self.players[0].device

    def new_board(self) -> GloobzBoard:
        box = seat_spot(self.map, *self.place)
        return GloobzBoard(self.app, self.host.view(0), [], self.players, self.map, [box])

    def use(self, name: str) -> None:
        device, player = self.app.input.device(KEY_SETS[0] if name == KEYBOARD else name), self.players[0]
        if self.seat_of(device.id):
            return  # It is someone else's.
        player.kind, player.handheld = device.kind, device.id if device.kind in HANDHELD else ""

    def enter(self) -> None:
        if not self.app.input.device(self.device).connected:
            self.use(KEY_SETS[0])
        super().enter()

    def take_seats(self) -> None:
        self._show_controls()

    def resumed(self) -> None:
        super().resumed()
        self.driver.patient = False

    def pause_label(self) -> str:
        return _("Pause")

    def read(self, event: Press | Pointer) -> tuple[int | None, Figurine | None]:
        """Whichever device asks for a figurine becomes the one in use."""
        _seat, figurine = super().read(event)
        if figurine:
            self.use(event.device if isinstance(event, Press) else MOUSE)
        return 0, figurine

    def may_skip(self, press: Press) -> bool:
        return True

    def update(self, step: float) -> None:
        super().update(step)
        # New labels would have to be rasterised, so in a race they wait for its check.
        if not self.racing and self.device != self._labelled:
            self._show_controls()
        progress = self.progress
        if progress.deal and progress.help is Help.ANSWER and self.racing:
            gone = {figurine for panel in self.board.panels for figurine in panel.held}
            left = (figurine for figurine in progress.deal.wanted if figurine not in gone)
            self.board.arena.hinted = dict.fromkeys(left, self.players[0])

    @property
    def held_up(self) -> bool:
        """Whether a check is waiting for the player to go on."""
        driver = self.driver
        return driver.held_up and self.board.view.rounds > 0 and driver.age >= self.skippable_after_ms

    def skips(self, event: Press | Pointer) -> bool:
        return self.held_up and super().skips(event)

    def hints(self, now: float) -> list[Hint]:
        if self.board.view.phase is not Phase.BETWEEN:
            return super().hints(now)
        return [self.go_on_hint(_("Next card"))] if self.held_up else []

    def go_on_hint(self, label: str) -> Hint:
        if self.device == MOUSE:
            return Hint(label, self.panel.glyphs[:1], Nav.OK)
        return self.app.hint(label, Nav.OK, device=self.device)

    def tick(self, count: int) -> None:
        """Sound each number of a countdown once. 0 is none."""
        if count and count != self._count:
            self.app.sound.play("tick")
        self._count = count

    def blow_whistle(self) -> str:
        """Say that time is up, and return the caption."""
        if not self.board.arena.face_up:
            self.board.arena.clear()
        self.app.sound.play("time-up")
        return self.app.say("time-up")

    def _show_controls(self) -> None:
        self._labelled = self.device
        self.board.show_devices()
        self.pause_hint = self.app.hint(self.pause_label(), Nav.PAUSE, device=self.device)
