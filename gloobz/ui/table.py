"""What every table does alike: feed the host, show its events on a board, mind the devices, and pause."""

from abc import abstractmethod
from collections.abc import Callable
from typing import Any, NamedTuple

from gloobz.engine.canvas import Canvas
from gloobz.engine.input.events import MOUSE, Heartbeat, InputEvent, Nav, Notice, Pointer, Press, TimeJump
from gloobz.engine.menu import Row
from gloobz.engine.scenes import Scene
from gloobz.engine.widgets import Hint, clicked_hint, draw_hints
from gloobz.language import _
from gloobz.rules.events import Event, Reseat
from gloobz.session.host import Host
from gloobz.session.party import Person
from gloobz.ui.app import App
from gloobz.ui.board import Board, spot
from gloobz.ui.faces import worn_hat
from gloobz.ui.pause import PauseScreen, wait_for_device
from gloobz.ui.phones import PhoneSide
from gloobz.ui.seating import return_devices, without_device

# Outside a race, a stall shorter than this harms nobody.
LONG_JUMP_MS = 1500


class Sequel(NamedTuple):
    """Whoever starts a match says what follows its end, and which ways out its pause menu has."""

    finish: Callable[[], None]
    exits: Callable[[], list[Row]] = list
    # For the phones that have no seat in it.
    bystanders: PhoneSide = PhoneSide()


class Table(Scene):
    """A game's table sets `board`, and turns input into the host's presses and actions in `play`."""

    board: Board
    phone_side = PhoneSide()

    def __init__(self, app: App, host: Host, players: list[Person], sequel: Sequel) -> None:
        self.app = app
        self.host = host
        self.players = players
        for player in players:
            player.hat = "" if player.bot else worn_hat(app, player.name)
        self.sequel = sequel
        self.map = app.maps.get(host.game, host.match.start.table)
        self._entered = self._presented = False
        # The device that asked for the latest pause, if any did.
        self._paused_by = ""
        self._pause_pending = False
        host.on_screen = True
        host.watch(None, self.show)

    @abstractmethod
    def play(self, event: Press | Pointer) -> None:
        """Input from any device, seated or not."""

    def hints(self, now: float) -> list[Hint]:
        """What to press now. The prompt adds the way to pause."""
        return []

    def resumed(self) -> None:
        """The match goes on, perhaps with other bots and devices."""

    @property
    def interruptible(self) -> bool:
        return not self.host.match.over

    def seat_of(self, device: str) -> int | None:
        """The first seat that this device plays."""
        return next((seat for seat, one in enumerate(self.players) if one.human and one.device == device), None)

    def show(self, event: Event, view: Any) -> None:
        self.board.show(event, view, self.clock)

    def pause(self, reason: str = "") -> None:
        """The reason is empty if a player asked, and then a race is finished first."""
        if self.host.match.over:
            self.finish()
            return
        self._pause_pending = not reason and self.host.driver.put_off_pause()
        if self._pause_pending:
            return
        self.host.pause()
        if self.host.match.over:
            # Settling the race has won the match, so there is nothing left to resume.
            self.host.set_clock(self.app.input.now)
            return
        self.app.sound.play("pause")
        self.app.scenes.push(self.pause_menu(reason))

    def pause_menu(self, reason: str) -> Scene:
        return PauseScreen(self.app, self.host.game, self.players, self.sequel.exits, reason, self._paused_by)

    def finish(self) -> None:
        self.sequel.finish()

    def enter(self) -> None:
        app, match = self.app, self.host.match
        first, self._entered, self._presented, self._paused_by = not self._entered, True, False, ""
        app.sound.music(self.map.music)
        # Fixed until the next pause: a prompt that followed each press would flicker in a race.
        self.pause_hint = app.hint(_("Pause"), Nav.PAUSE)
        if not match.over:
            return_devices(app, self.players, fresh=not match.paused)
        if first and match.paused:
            self.pause(_("Your match is as you left it."))
        elif not match.over and without_device(app, self.players):
            wait_for_device(app, self.players, fresh=not match.paused)
        else:
            self.take_seats()
            # The clock starts from a fresh stamp, since setting the table up took time.
            app.input.poll()
            self.host.resume(app.input.now)
            self.resumed()

    def take_seats(self) -> None:
        """Tell the host who plays each seat now."""
        host = self.host
        for seat, player in enumerate(self.players):
            if player.played_by != host.match.seats[seat] and not host.match.over:
                host.act(Reseat(seat, player.played_by))
        devices = {seat: self.app.input.device(one.device) for seat, one in enumerate(self.players) if one.human}
        host.expect({seat: device.lag_ms for seat, device in devices.items()})
        self.app.save_party()

    def close(self) -> None:
        self.host.close()

    def handle(self, event: InputEvent) -> None:
        now = self.app.input.now
        if isinstance(event, Pointer) and event.click:
            nav = clicked_hint(self.app.loop.canvas, self._prompt(self.clock), spot(self.map, "prompt"), event.at)
            event = Press(MOUSE, "click", event.stamp, None, nav, nav) if nav else event
        if isinstance(event, Press) and event.nav is Nav.PAUSE:
            self._paused_by = event.device
            self.pause()
        elif isinstance(event, Press | Pointer):
            self.play(event)
        elif isinstance(event, Heartbeat):
            if (seat := self.seat_of(event.device)) is not None:
                self.host.hear(seat, event.stamp, now)
        elif (reason := self._interruption(event)) and self.interruptible:
            self.pause(reason)
        elif isinstance(event, TimeJump):
            # A stall that is no reason to pause must not run the timers down either.
            self.host.set_clock(now)

    def update(self, step: float) -> None:
        self.host.advance(self.app.input.now)
        self.racing = self.host.driver.racing
        if self._pause_pending and self.interruptible and not self.host.driver.mid_race:
            self.pause()
        elif self.host.driver.done:
            self.finish()

    def use_spare_time(self, canvas: Canvas) -> bool:
        return self.board.prepare(canvas) or self.host.driver.think()

    def draw(self, canvas: Canvas, now: float) -> None:
        self.board.draw(canvas, now)
        self.phone_side.draw(canvas)
        self.draw_prompt(canvas, now)

    def draw_prompt(self, canvas: Canvas, now: float) -> None:
        draw_hints(canvas, self._prompt(now), spot(self.map, "prompt"))

    def presented(self, stamp: float) -> None:
        self._presented = True

    def _prompt(self, now: float) -> list[Hint]:
        return [*self.hints(now), self.pause_hint]

    def _interruption(self, event: InputEvent) -> str:
        if without_device(self.app, self.players):
            return _("A pad was unplugged.")
        if event in (Notice.FOCUS_LOST, Notice.MINIMISED):
            return _("The window lost the focus.")
        if event is Notice.RESIZED and self.racing:
            return _("The window changed size.")
        # Setting the table up takes time of its own, before anyone has seen it.
        if isinstance(event, TimeJump) and self._presented and (self.racing or event.ms > LONG_JUMP_MS):
            return _("The computer stopped for a moment.")
        return ""
