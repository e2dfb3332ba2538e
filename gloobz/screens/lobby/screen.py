"""The lobby as a scene: it sorts the input by device, counts down, and draws."""

import math
from collections import defaultdict, deque

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.input.events import MOUSE, Control, DeviceChange, Dropped, InputEvent, Nav, Pointer, Press
from gloobz.engine.input.keyboard import SEAT_NAV
from gloobz.engine.motion import LONG_AGO
from gloobz.engine.widgets import Hint, draw_hints
from gloobz.language import _
from gloobz.rules.game import Game
from gloobz.rules.seats import KEY_SETS
from gloobz.screens.lobby import look
from gloobz.screens.lobby.buttons import WAYS, Button, Panel, Part, Place, panels
from gloobz.screens.lobby.lobby import HOST, START, Lobby
from gloobz.screens.lobby.phones import LobbySide
from gloobz.screens.lobby.seats import Seats
from gloobz.session.party import Person
from gloobz.ui.app import App
from gloobz.ui.game_screens import open_workshop
from gloobz.ui.screen import Screen
from gloobz.ui.seating import return_devices, without_device

COUNT_FROM = 3
COUNT_MS = 800
LIT_MS = 400
# So many different controls in a row are someone trying them out, not a way to any button.
TRYING_OUT = 5


class LobbyScreen(Screen):
    def __init__(self, app: App, game: Game) -> None:
        super().__init__(app)
        self.seats = Seats(app, game)
        self.lobby = Lobby(self.seats)
        self.phone_side = LobbySide(self.lobby)
        self._pressed: dict[tuple[str, Control], float] = {}
        self._latest: dict[str, deque[str]] = defaultdict(lambda: deque(maxlen=TRYING_OUT))
        self._hovered: Place | None = None
        self._ready_since: float | None = None
        self._count = 0
        # The Up arrow is also a seat's key: that seat's, if it has been used since the other arrows.
        self._since_arrows: set[str] = set(self.seats.devices)

    def heading(self) -> str:
        return _("Who's playing {game}?").format(game=self.seats.game.title)

    def hints(self) -> list[Hint]:
        hint, lobby = self.app.hint, self.lobby
        hints = [
            hint(_("Move"), *WAYS, device=HOST),
            hint(lobby.buttons[lobby.cursors[HOST]].verb, Nav.OK, device=HOST),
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
        self._ready_since = self._hovered = None
        self.lobby.refresh()

    def back_by(self, press: Press) -> None:
        if self._owner(press) != HOST:
            self.react(press)
        elif self.lobby.all_ready:
            self.lobby.ready.clear()
            self.lobby.refresh()
        else:
            self.back()

    def react(self, event: InputEvent) -> None:
        if isinstance(event, Press):
            self._press(event)
        elif isinstance(event, Pointer):
            self._hovered = next((b.place for b in self._shown() if b.box.holds(event.at)), None)
            if not (event.click and self._hovered):
                return
            self.app.input.last_device = HOST
            self.lobby.press(HOST, self._hovered)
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

    def draw_body(self, canvas: Canvas, now: float) -> None:
        seats, invited = self.seats, self.seats.invitations()
        for slot, (player, panel) in enumerate(zip(seats.slots, panels(len(seats.slots)), strict=True)):
            if player:
                self._draw_seat(canvas, panel, player, now)
            else:
                look.draw_empty(canvas, seats, panel, invited[slot])
        for button in self._shown():
            self._draw_button(canvas, button)
        self.phone_side.draw(canvas)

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
            self._pressed[device, control] = self.clock
        self._latest[device].append(press.code)
        trying_out = len(set(self._latest[device])) == TRYING_OUT and press.own_nav is not Nav.PAUSE
        if device not in self.seats.devices:
            self.lobby.join(device)
        elif trying_out and device not in self.lobby.spellers:
            self.lobby.send_home(device)
        elif press.own_nav and device in self.lobby.cursors:
            self.lobby.steer(device, press.own_nav)
        if press.own_nav is Nav.OK:
            self._latest[device].clear()

    def _shown(self) -> list[Button]:
        """The letters cover the buttons of a seat that is spelling its name."""
        covered = {self.seats.slot_of(pad) for pad in self.lobby.spellers}
        return [button for place, button in self.lobby.buttons.items() if place.slot not in covered]

    def _draw_seat(self, canvas: Canvas, panel: Panel, player: Person, now: float) -> None:
        device = player.device
        ready = device in self.lobby.ready and device not in self.lobby.spellers
        look.draw_frame(canvas, panel, player.rgb, ready)
        if not player.human:
            look.draw_bot(canvas, panel, player)
        elif device not in self.lobby.cursors:
            look.draw_unplugged(canvas, panel, first=player is without_device(self.app, self.seats.players)[0])
        elif device in self.lobby.spellers:
            self.lobby.spellers[device].draw(canvas, panel)
        else:
            lit = [key for key in Control if now - self._pressed.get((device, key), LONG_AGO) < LIT_MS]
            look.draw_person(canvas, self.seats, panel, player, lit, theme.WHITE if ready else player.rgb)
            draw_hints(canvas, self._seat_hints(player), panel.foot)

    def _seat_hints(self, player: Person) -> list[Hint]:
        lobby, device = self.lobby, player.device
        if lobby.player_of(device) is not player:
            return [Hint(_("Takes turns on these keys"))]
        place = lobby.cursors[device]
        hints = [self.app.hint(lobby.buttons[place].verb, Nav.OK, device=device)]
        if place.part is Part.READY and device not in lobby.ready:
            hints.append(self.app.hint(_("Set up"), Nav.UP, Nav.DOWN, device=device))
        return hints

    def _draw_button(self, canvas: Canvas, button: Button) -> None:
        lobby, place = self.lobby, button.place
        owner = None if place.slot is None else self.seats.slots[place.slot]
        devices = [device for device, cursor in lobby.cursors.items() if cursor == place]
        here = [player for device in devices if (player := lobby.player_of(device))]
        cursor = here[0].rgb if here else theme.GOLD if devices else None
        cap = None
        if place == START and self._count > 0:
            button = button._replace(label=_("Starting in {count}").format(count=self._count))
        elif place == START and devices:
            cap = self.app.input.device(devices[-1]).nav_glyph(Nav.OK, seated=True)
        look.draw_button(canvas, button, owner.rgb if owner else theme.WHITE, cursor, place == self._hovered, cap)
        look.draw_visitors(canvas, button.box, [player for player in here if player is not owner])
