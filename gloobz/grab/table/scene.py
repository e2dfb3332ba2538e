"""The Gloobz table: turns presses and the passing of time into the match's actions."""

from collections import deque

from gloobz.engine.canvas import Canvas
from gloobz.engine.input import events as inputs
from gloobz.engine.input.events import MOUSE, Nav, Pointer
from gloobz.engine.widgets import Hint, draw_hints
from gloobz.grab.cards import Call, Figurine
from gloobz.grab.crew import planned_presses, seat_bots
from gloobz.grab.match import Advance, BeginTurn, GloobzMatch, MakeCall, Phase, Press, TurnCard
from gloobz.grab.table.board import GloobzBoard
from gloobz.grab.table.call_buttons import call_made, draw_call_buttons, task
from gloobz.language import _
from gloobz.ui.app import App
from gloobz.ui.game_screens import spot
from gloobz.ui.sitting import Sitting
from gloobz.ui.table import Table

# Late presses from the race must not skip its check.
SKIPPABLE_AFTER_MS = 900


class GloobzTable(Table):
    board: GloobzBoard

    def __init__(self, app: App, sitting: Sitting) -> None:
        super().__init__(app, sitting)
        assert isinstance(sitting.match, GloobzMatch)
        self.match = sitting.match
        self.board = GloobzBoard(app, self.match, self.players, self.map)
        # The real time of time zero, and whether the next frame is the one that sets it.
        self.zero = 0.0
        self._turning = False
        self._bots = seat_bots(self.match)
        self._bot_call: tuple[float, Call] | None = None
        self._bot_presses: deque[Press] = deque()
        self._rehearsed: tuple[Canvas, int] | None = None

    def resumed(self) -> None:
        self._turning, self._bot_call, self._rehearsed = False, None, None
        self._bots = seat_bots(self.match)

    def pause(self, reason: str = "") -> None:
        # The face may have been on screen for a frame, so that card is used up too.
        if self._turning:
            self.presented(self.app.input.now)
        # A race whose answers have all gone is checked, or its loser could void it.
        if self.match.phase is Phase.RACING and self.match.race.decided and not self.match.paused:
            self.act(Advance())
        super().pause(reason)

    def play(self, event: inputs.Press | Pointer) -> None:
        if self.match.phase is Phase.RACING:
            self._run_bots(event.stamp)
        seat, figurine = self._read(event)
        phase = self.match.phase
        if seat is not None and figurine in self.match.figurines:
            self.board.panels[seat].press(figurine, self.clock)
            if phase is Phase.RACING:
                self.act(Press(seat, figurine, max(0.0, event.stamp - self.zero)))
            elif phase is Phase.WAITING:
                self.act(Press(seat, figurine, self.clock - self.board.since))
        call = call_made(self.board.arena.card_box, event, figurine)
        if phase is Phase.CALLING and self._is_caller(event) and call:
            self.act(MakeCall(self.match.active, call))
        elif phase is Phase.BETWEEN and self._skips(event):
            self._go_on()

    def drive(self) -> None:
        match, age = self.match, self.clock - self.board.since
        if match.phase is Phase.RACING:
            self._run_race(self.app.input.now)
        elif match.phase is Phase.BETWEEN and age >= self.board.lasts and not self._waits:
            self._go_on()
        elif match.phase is Phase.CALLING and match.active in self._bots:
            self._bot_call = thinking, call = self._bot_call or self._bots[match.active].call()
            if age >= thinking:
                self._bot_call = None
                self.act(MakeCall(match.active, call))
        elif match.phase is Phase.WAITING and age >= match.wait_ms and not self._turning:
            self._turning = True
            self.board.arena.reveal()
        self.racing = match.phase in (Phase.WAITING, Phase.RACING)

    def presented(self, stamp: float) -> None:
        super().presented(stamp)
        if self._turning:
            self._turning, self.zero = False, stamp
            self.act(TurnCard())
            self._bot_presses = deque(planned_presses(self.match, self._bots))

    def hints(self, now: float) -> list[Hint]:
        match, caller = self.match, self.players[self.match.active]
        read = self._waits and now - self.board.since >= self.board.lasts
        if not read and (remark := self.board.commentary(now)):
            return [Hint(remark)]
        if match.phase is Phase.CALLING:
            return [Hint(_("Make the call: More or Less?") if caller.human else _("Hands ready…"))]
        if match.phase is not Phase.BETWEEN:
            return [Hint(task(match.call))]
        if match.over:
            return [self.app.hint(_("Results"), Nav.OK)]
        if match.rounds and caller.human:
            return [self.app.hint(_("Next card"), Nav.OK, device=caller.device)]
        return [self.app.hint(_("Next card"), Nav.OK) if self._waits else Hint(_("Hands ready…"))]

    def draw(self, canvas: Canvas, now: float) -> None:
        super().draw(canvas, now)
        match = self.match
        if match.phase is Phase.CALLING and self.players[match.active].human:
            draw_call_buttons(canvas, self.board.arena.card_box, self.board.panels[match.active].glyphs)
        if match.phase is not Phase.BETWEEN and self._rehearsed != (canvas, match.rounds):
            self._rehearsed = canvas, match.rounds
            lines = [*map(task, Call), *map(self.board.false_start_remark, range(len(self.players)))]
            with canvas.rehearsal():
                for line in lines:
                    draw_hints(canvas, [Hint(line), self.pause_hint], spot(self.map, "prompt"))

    @property
    def _waits(self) -> bool:
        """Whether the check on show stays until someone presses on."""
        return self.app.settings.wait_at_check and self.match.rounds > 0

    def _read(self, event: inputs.Press | Pointer) -> tuple[int | None, Figurine | None]:
        """The seat and figurine of an input. A lone person may also click the figurines."""
        humans = [seat for seat, player in enumerate(self.players) if player.human]
        if isinstance(event, Pointer):
            lone = event.click and len(humans) == 1
            return (humans[0], self.board.arena.figurine_at(event.at)) if lone else (None, None)
        seat = next((seat for seat in humans if self.players[seat].device == event.device), None)
        return seat, Figurine(event.control) if event.control else None

    def _is_caller(self, event: inputs.Press | Pointer) -> bool:
        caller = self.players[self.match.active]
        return caller.human and (event.click if isinstance(event, Pointer) else event.device == caller.device)

    def _skips(self, event: inputs.Press | Pointer) -> bool:
        """The next caller decides when everyone has read the check. For a bot or at the end, anyone may."""
        if self.clock - self.board.since < SKIPPABLE_AFTER_MS:
            return False
        if isinstance(event, Pointer):
            return event.click
        anyone = self.match.over or not self.players[self.match.active].human
        may = anyone or self._is_caller(event) or event.device in (MOUSE, inputs.KEYBOARD)
        return may and event.own_nav is Nav.OK

    def _go_on(self) -> None:
        if self.match.over:
            self.finish()
        else:
            self.act(BeginTurn())

    def _run_bots(self, stamp: float) -> None:
        while self._bot_presses and self._bot_presses[0].ms <= stamp - self.zero:
            self.act(self._bot_presses.popleft())

    def _run_race(self, stamp: float) -> None:
        self._run_bots(stamp)
        self.act(Advance(round(max(0.0, stamp - self.zero), 1)))
