"""The Gloobz table: passes presses on to the host, and says what to press."""

from gloobz.engine.canvas import Canvas
from gloobz.engine.input.events import KEYBOARD, MOUSE, Nav, Pointer, Press
from gloobz.engine.widgets import Hint, draw_hints
from gloobz.grab.cards import Call, Figurine
from gloobz.grab.driver import GloobzDriver
from gloobz.grab.table.board import GloobzBoard
from gloobz.grab.table.calls import call_button_at, task
from gloobz.grab.table.phone import GloobzSide
from gloobz.grab.view import Phase
from gloobz.language import _
from gloobz.session.host import Host
from gloobz.session.party import Person
from gloobz.ui.app import App
from gloobz.ui.board import spot
from gloobz.ui.table import Sequel, Table


class GloobzTable(Table):
    board: GloobzBoard
    # Late presses from the race must not skip its check.
    skippable_after_ms = 900

    def __init__(self, app: App, host: Host, players: list[Person], sequel: Sequel) -> None:
        super().__init__(app, host, players, sequel)
        assert isinstance(host.driver, GloobzDriver)
        self.driver = host.driver
        self.board = self.new_board()
        self.phone_side = GloobzSide(self, self.skips)
        self.board.scene_chore = self.rehearse
        self._music = ""

    def new_board(self) -> GloobzBoard:
        return GloobzBoard(self.app, self.host.view(None), self.host.history(None), self.players, self.map)

    def resumed(self) -> None:
        self.driver.patient = self.app.settings.wait_at_check
        self.board.show_devices()
        self._play_music()

    def _play_music(self) -> None:
        self._music = self.board.music
        self.app.sound.music(self._music or self.map.music)

    def play(self, event: Press | Pointer) -> None:
        seat, figurine = self.read(event)
        if seat is not None and figurine:
            self.board.panels[seat].press(figurine, self.clock)
            self.host.press(seat, figurine, event.stamp, self.app.input.now)
        if self.board.view.phase is Phase.BETWEEN and self.skips(event):
            self.driver.go_on()

    def read(self, event: Press | Pointer) -> tuple[int | None, Figurine | None]:
        """The seat and figurine of an input. The mouse makes anyone's call, and grabs for a lone person."""
        view = self.board.view
        if isinstance(event, Press):
            return self.seat_of(event.device), Figurine(event.control) if event.control else None
        humans = [seat for seat, player in enumerate(self.players) if player.human]
        if event.click and view.phase is Phase.CALLING and view.active in humans:
            return view.active, call_button_at(self.board.arena.card_box, event.at)
        if event.click and len(humans) == 1:
            return humans[0], self.board.figurine_at(humans[0], event.at)
        return None, None

    def update(self, step: float) -> None:
        super().update(step)
        self.board.update(self.clock)
        if self.board.music != self._music:
            self._play_music()

    def presented(self, stamp: float) -> None:
        super().presented(stamp)
        if self.driver.turning and self.board.arena.face_up:
            self.host.presented(stamp)

    def hints(self, now: float) -> list[Hint]:
        view = self.board.view
        caller = self.players[view.active]
        if remark := self.board.commentary(now):
            return [Hint(remark)]
        if view.phase is Phase.CALLING:
            return [Hint(_("Make the call: More or Less?") if caller.human else _("Hands ready…"))]
        if view.phase is not Phase.BETWEEN:
            return [Hint(task(view.call))]
        if view.winners:
            return [self.app.hint(_("Results"), Nav.OK)]
        label = _("Next card") if view.rounds else _("Start")
        return [self.app.hint(label, Nav.OK, device=caller.device if caller.human else None)]

    def rehearse(self, canvas: Canvas) -> None:
        """Ask for all that the scene may come to draw in a race."""
        for line in (*map(task, Call), *map(self.board.false_start_remark, range(len(self.players)))):
            draw_hints(canvas, [Hint(line), self.pause_hint], spot(self.map, "prompt"))

    def may_skip(self, press: Press) -> bool:
        """The next caller decides when everyone has read the check. For a bot or at the end, any player may."""
        view, seat = self.board.view, self.seat_of(press.device)
        anyone = bool(view.winners) or not self.players[view.active].human
        unmanned = not any(player.human for player in self.players)
        return press.device in (MOUSE, KEYBOARD) or unmanned or seat == view.active or (anyone and seat is not None)

    def skips(self, event: Press | Pointer) -> bool:
        if self.driver.age < self.skippable_after_ms:
            return False
        return event.click if isinstance(event, Pointer) else event.own_nav is Nav.OK and self.may_skip(event)
