"""The lobby as a scene: it sorts the input by device, counts down, and draws."""

import math
from collections import defaultdict, deque

from gloobz.engine.canvas import Canvas
from gloobz.engine.collage import draw_collage, piece
from gloobz.engine.input.events import MOUSE, DeviceChange, Dropped, InputEvent, Nav, Pointer, Press
from gloobz.engine.input.keyboard import SEAT_NAV
from gloobz.engine.widgets import Hint
from gloobz.language import _
from gloobz.rules.game import Game
from gloobz.rules.seats import KEY_SETS
from gloobz.screens.lobby import look
from gloobz.screens.lobby.lobby import HOST, START, Lobby
from gloobz.screens.lobby.phones import LobbySide
from gloobz.screens.lobby.places import WAYS
from gloobz.screens.lobby.scenery import Scenery
from gloobz.screens.lobby.seats import Seats
from gloobz.ui.app import App
from gloobz.ui.game_screens import open_workshop
from gloobz.ui.screen import HEADING, HINTS, Screen
from gloobz.ui.seating import return_devices

COUNT_FROM = 3
COUNT_MS = 800
# So many different controls in a row are someone trying them out, not a way to any button.
TRYING_OUT = 5


class LobbyScreen(Screen):
    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        self.seats = Seats(app, game)
        self.lobby = Lobby(self.seats)
        self.phone_side = LobbySide(self.lobby)
        self._scenery = Scenery(self.lobby)
        self._latest: dict[str, deque[str]] = defaultdict(lambda: deque(maxlen=TRYING_OUT))
        self._ready_since: float | None = None
        self._count = 0
        # The Up arrow is also a seat's key: that seat's, if it has been used since the other arrows.
        self._since_arrows: set[str] = set(self.seats.devices)

    def heading(self) -> str:
        if self._count > 0:
            return _("Starting in {count}").format(count=self._count)
        return _("Who's playing {game}?").format(game=self.seats.game.title)

    def hints(self) -> list[Hint]:
        hint, lobby = self.app.hint, self.lobby
        hints = [
            hint(_("Move"), *WAYS, device=HOST),
            hint(_("Choose") if lobby.is_busy(HOST) else lobby.buttons[lobby.cursors[HOST]].verb, Nav.OK, device=HOST),
            hint(_("Back"), Nav.PAUSE, device=HOST),
        ]
        if pad := next((device for device in lobby.cursors if device in self.app.input.pads.plugged), None):
            start = hint(lobby.buttons[START].verb, Nav.PAUSE, device=pad)._replace(nav=None)
            if lobby.cursors[HOST] == START:
                hints[1] = hints[1]._replace(glyphs=hints[1].glyphs + start.glyphs)
            else:
                hints.insert(2, start)
        return hints

    def enter(self) -> None:
        self.app.sound.music("menu")
        self._ready_since = self._scenery.hovered = None
        self.lobby.refresh()

    def back_by(self, press: Press) -> None:
        if self._owner(press) != HOST:
            self.react(press)
        elif self.lobby.is_busy(HOST):
            self.lobby.steer(HOST, Nav.BACK)
            self.lobby.refresh()
        elif self.lobby.all_ready:
            self.lobby.ready.clear()
            self.lobby.refresh()
        else:
            self.back()

    def react(self, event: InputEvent) -> None:
        if isinstance(event, Press):
            self._press(event)
        elif isinstance(event, Pointer):
            if not self._point(event):
                return
        elif isinstance(event, Dropped):
            self.lobby.ready.clear()
            open_workshop(self.app, event.path)
        elif not isinstance(event, DeviceChange):
            return
        else:
            for player in return_devices(self.app, self.seats.players, plugged=event.device):
                self.lobby.greet(player.device)
        self.lobby.refresh()

    def update(self, step: float) -> None:
        self._scenery.follow(self.clock)
        self.still = not self.lobby.all_ready
        if self.still:
            self._ready_since, self._count = None, 0
            return
        if self.lobby.lessons.learners:
            self.lobby.ready.clear()
            self.lobby.lessons.offer(self.lobby.count_down, self.lobby.count_down)
            return
        if self._ready_since is None:
            self._ready_since = self.clock
        count = math.ceil(COUNT_FROM - (self.clock - self._ready_since) / (COUNT_MS * self.app.slowness))
        if count <= 0:
            self.lobby.start()
            self.lobby.refresh()
        elif count != self._count:
            self.app.sound.play("tick")
        self._count = count

    def draw(self, canvas: Canvas, now: float) -> None:
        self._scenery.follow(self.clock)
        heading = piece(look.heading, HEADING.inset(200, 0), self.heading())
        hints = piece(look.hints, HINTS, tuple(self.hints()))
        draw_collage(canvas, self.app.backdrop, [heading, *self._scenery.pieces(now), hints])
        self.draw_body(canvas, now)

    def draw_body(self, canvas: Canvas, now: float) -> None:
        for speller in self.lobby.spellers.values():
            speller.draw(canvas, self.lobby.layout.panels[self.seats.slots.index(speller.player)])
        self.phone_side.draw(canvas)

    def _point(self, pointer: Pointer) -> bool:
        """Whether it pressed something."""
        place = next((place for place, button in self.lobby.uncovered.items() if button.box.holds(pointer.at)), None)
        self._scenery.hovered = place
        if not (pointer.click and place):
            return False
        self.app.input.last_device = HOST
        self._scenery.hovered = None
        # After a click, Enter still starts the match.
        self.lobby.send_home(HOST)
        self.lobby.press(HOST, place)
        return True

    def _owner(self, press: Press) -> str:
        """The seat's device that a press belongs to, or else `HOST`."""
        if press.device in KEY_SETS and press.nav is not press.own_nav:
            return press.device if press.device in self._since_arrows & self.seats.devices else HOST
        return HOST if press.device == MOUSE else press.device

    def _press(self, press: Press) -> None:
        device = self._owner(press)
        if device == HOST:
            if press.nav in WAYS and press.device != MOUSE:
                self._since_arrows.clear()
            if press.nav:
                self.lobby.steer(HOST, press.nav)
            return
        self._since_arrows.add(device)
        steering = next((control for control, nav in SEAT_NAV.items() if nav is press.own_nav), None)
        if control := press.control if self.seats.game.race else steering:
            self._scenery.light(device, control, self.clock)
        self._latest[device].append(press.code)
        trying_out = len(set(self._latest[device])) == TRYING_OUT and press.own_nav is not Nav.PAUSE
        if device not in self.seats.devices:
            self.lobby.join(device)
        elif trying_out and not self.lobby.is_busy(device):
            self.lobby.send_home(device)
        elif press.own_nav and device in self.lobby.cursors:
            self.lobby.steer(device, press.own_nav)
        if press.own_nav is Nav.OK:
            self._latest[device].clear()
