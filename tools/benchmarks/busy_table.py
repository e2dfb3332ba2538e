"""A real six-seat table, in real time, on which a second thread can start race after race."""

import math
import queue
import sys
import threading
import time
from collections.abc import Callable

import pygame
from msgspec.structs import replace

from gloobz.cli.launch import open_app
from gloobz.engine.input.events import Control
from gloobz.engine.input.keyboard import DEFAULT_KEYS, SCANCODES
from gloobz.engine.input.roles import default_buttons
from gloobz.grab.cards import make_card
from gloobz.grab.events import Timing
from gloobz.grab.game import GAME
from gloobz.grab.match import GloobzMatch
from gloobz.grab.table.scene import GloobzTable
from gloobz.grab.view import Phase
from gloobz.rules.game import Setup
from gloobz.storage.recordings import Recorder
from gloobz.ui.app import App
from gloobz.ui.matches import PartyMatch, seat_anew
from tools.benchmarks.figure import FULL_HD
from tools.virtual_pads import VirtualPad

# Every card is a Banish card and hands are never busy, so that one card gives seven races.
CARD = make_card(["magnifier", "red square", "blue round", "yellow triangle", "red round"], 1)
QUICK = Timing(shortest_wait=60, longest_wait=60, hand=0, linger=60, limit=2000)
CHECK_MS = 40
# The seats' pads are plugged in this order, so that seat order and plugging order can be told apart.
PLUGGED = (3, 0, 1, 2, 4)
KEYBOARD_SEAT = 5
SEATS = ("pad",) * 5 + ("keys1",)


class BusyTable:
    def __init__(self, seats: tuple[str, ...] = SEATS, app: App | None = None) -> None:
        """Phones must have come to `app` already."""
        self.app = app or open_app(FULL_HD)
        self._pads = {seat: VirtualPad() for seat in PLUGGED if seats[seat : seat + 1] == ("pad",)}
        self.app.loop.tick()
        self._start = GAME.prepare(Setup(seats=seats, variants=("more",), target=500))
        self._seed = 0
        seat_anew(self.app, self._start)
        self.new_table()

    def new_table(self) -> GloobzTable:
        self._seed += 1
        match = GAME.match(replace(self._start, cards=(CARD,), timing=QUICK, seed=self._seed))
        party = self.app.party
        party.seat_as_in(match.start)
        for seat, pad in self._pads.items():
            party.players[seat].handheld = pad.device
        path = self.app.shelf.new_path(GAME.name)
        PartyMatch(self.app, GAME, match, Recorder([path], self.app.home.warn), path.stem).open()
        table = self.app.scenes.top
        assert isinstance(table, GloobzTable)
        self.table: GloobzTable = table
        return self.table

    def device(self, seat: int) -> str:
        return self.table.players[seat].device

    def presser(self, seat: int, control: Control, down: bool) -> Callable[[], object]:
        """Everything is looked up beforehand, so that calling this takes microseconds."""
        if seat == KEYBOARD_SEAT:
            scancode = SCANCODES[DEFAULT_KEYS["keys1"][control]]
            event = pygame.Event(pygame.KEYDOWN if down else pygame.KEYUP, scancode=scancode, key=0, mod=0)
            return lambda: pygame.event.post(event)
        pad, button = self._pads[seat], default_buttons("xbox")[control]
        return lambda: (pad.down if down else pad.up)(button)

    def run_beside(self, script: Callable[[], None], turn: Callable[[], None] | None = None) -> None:
        """Run `script` in a thread, and on this one the game's own loop unless `turn` is given."""
        failures: queue.SimpleQueue[BaseException] = queue.SimpleQueue()

        def guarded() -> None:
            try:
                script()
            except BaseException as error:
                failures.put(error)

        # A device needs no turn at the interpreter in order to be pressed, so hand it over at once.
        sys.setswitchinterval(1e-5)
        thread = threading.Thread(target=guarded, daemon=True)
        thread.start()
        while thread.is_alive():
            (turn or self.turn)()
        if not failures.empty():
            raise failures.get()

    def await_card(self, younger_than: float = math.inf) -> GloobzMatch:
        """From the script's thread: wait for a card that nobody has touched."""
        while True:
            match = self.table.driver.match
            if match.phase is Phase.RACING and not (match.race.grabs or match.paused) and match.race.now < younger_than:
                return match
            time.sleep(0.002)

    def turn(self) -> None:
        self.app.loop.nap()
        self.app.loop.tick()
        # The benchmark's verdict must hold with all the decoration on.
        self.app.loop.meter.struggling = False
        if self.table.board.view.phase is Phase.BETWEEN:
            self.table.driver.lasts = CHECK_MS
        if self.app.scenes.top is not self.table:
            self.new_table()
