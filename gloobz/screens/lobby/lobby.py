"""What presses do in the lobby. Each seated device has a cursor of its own, so nobody waits."""

from functools import partial

from gloobz.engine.input.events import KEYBOARD, Nav
from gloobz.language import _
from gloobz.rules.seats import HANDHELD, KEY_SETS, PHONE
from gloobz.screens.lobby.buttons import lay_out
from gloobz.screens.lobby.casting import cast, taken
from gloobz.screens.lobby.lesson import Lessons
from gloobz.screens.lobby.match_options import MatchOptionsScreen
from gloobz.screens.lobby.new_party import NewPartyScreen
from gloobz.screens.lobby.places import WAYS, Button, Part, Place, neighbour
from gloobz.screens.lobby.seats import Seats
from gloobz.screens.lobby.speller import Speller
from gloobz.session.party import Person, short
from gloobz.ui.faces import character_of
from gloobz.ui.matches import begin
from gloobz.ui.names import NameScreen
from gloobz.ui.seating import claim, without_device

START = Place(Part.START)
# The cursor of the arrow keys, which belongs to no seat.
HOST = KEYBOARD
HELLO_RUMBLE = (0.3, 0.6, 120)


class Lobby:
    def __init__(self, seats: Seats) -> None:
        self.seats, self.app = seats, seats.app
        self.ready: set[str] = set()
        self.cursors = {HOST: START}
        self.lessons = Lessons(seats)
        self.spellers: dict[str, Speller] = {}
        # Those whose mats show the characters or the levels, and the button that opened them.
        self.picking: dict[Person, Part] = {}
        self.refresh()

    @property
    def buttons(self) -> dict[Place, Button]:
        return self.layout.buttons

    @property
    def uncovered(self) -> dict[Place, Button]:
        """The letters cover the buttons of a seat that is spelling its name."""
        covered = {self.seats.slot_of(pad) for pad in self.spellers}
        return {place: button for place, button in self.buttons.items() if place.slot not in covered}

    @property
    def all_ready(self) -> bool:
        seats = self.seats
        playable = len(seats.players) in seats.game.seat_counts and not without_device(self.app, seats.players)
        return playable and bool(self.ready) and self.ready == seats.devices

    def refresh(self) -> None:
        """After any change: lay the buttons out again, and find a place for each cursor."""
        seats = self.seats
        present = seats.devices - {player.device for player in without_device(self.app, seats.players)}
        self.ready &= present
        self.spellers = {pad: at for pad, at in self.spellers.items() if pad in present and at.is_open}
        visited = {place.slot for device, place in self.cursors.items() if device in (HOST, *present)}
        watched = [player for slot, player in enumerate(seats.slots) if slot in visited]
        self.picking = {player: part for player, part in self.picking.items() if player in watched}
        self.layout = lay_out(seats, self.ready, self.picking)
        self.app.save_party()
        self.cursors = {device: self._resting_place(device) for device in (HOST, *sorted(present))}

    def is_busy(self, device: str) -> bool:
        """Whether it is spelling or picking, which takes many different presses."""
        return device in self.spellers or self.cursors.get(device, START).part is Part.PICK

    def player_of(self, device: str) -> Person | None:
        """Of those who share a key set, the one whose seat the cursor is on."""
        sharing = [player for player in self.seats.players if player.device == device]
        slot = self.cursors[device].slot
        return next(
            (p for p in sharing if slot is not None and p is self.seats.slots[slot]),
            next(iter(sharing), None),
        )

    def join(self, device: str) -> None:
        if claim(self.app, self.seats.players, device) or self.seats.join(device):
            self.greet(device)
        else:
            self.app.refuse(_("Every seat is taken."))

    def greet(self, device: str) -> None:
        self.app.sound.play("join")
        self.app.input.device(device).rumble(*HELLO_RUMBLE)

    def steer(self, device: str, nav: Nav) -> None:
        place = self.cursors[device]
        if device in self.spellers:
            self.spellers[device].steer(nav)
        elif nav is Nav.DOWN and place.part is Part.READY and device != HOST:
            self._move(device, Place(Part.OPTIONS))
        elif nav in WAYS:
            self._move(device, neighbour(self.buttons[place], nav, self._within_reach(device)).place)
        elif nav is Nav.OK:
            self.press(device, place)
        elif nav is Nav.PAUSE:
            self.start()
        elif nav is Nav.BACK:
            self._step_back(device)

    def send_home(self, device: str) -> None:
        self.cursors[device] = self._home(device)

    def press(self, device: str, place: Place) -> None:
        seats, slot = self.seats, place.slot
        if place.part is not Part.READY:
            # Whoever is changing something isn't ready, and the countdown mustn't run out on them.
            self.ready -= seats.devices if device == HOST else {device}
        if slot is None:
            self._press_bar(device, place)
        elif (player := seats.slots[slot]) and place.part is Part.PICK:
            self._pick(player, place.value)
        elif player:
            self._press_seat(device, place.part, player, slot)

    def start(self, at_once: bool = True) -> None:
        """Begin the match, or the countdown to it, or say what is in the way."""
        seats = self.seats
        if len(seats.players) > seats.most:
            self.app.refuse(_("{game} seats {most} at most.").format(game=seats.game.title, most=seats.most))
        elif waiting := without_device(self.app, seats.players):
            lack = _("{name} has no phone") if waiting[0].kind == PHONE else _("{name} has no pad")
            self.app.refuse(lack.format(name=short(waiting[0].name)))
        elif at_once and len(seats.players) in seats.game.seat_counts:
            self.ready.clear()
            self.app.sound.play("select")
            if self.lessons.learners:
                self.lessons.offer(self.start, self.count_down)
            else:
                begin(self.app, seats.game)
        elif seats.devices:
            # A lone player gets a bot. A friend can still stop the countdown by joining.
            self.app.sound.play("join")
            while len(seats.players) not in seats.game.seat_counts:
                seats.add_bot()
            self.ready = seats.devices
        else:
            self.join(KEY_SETS[0])

    def count_down(self) -> None:
        self.ready, self.cursors = self.seats.devices, {HOST: START}
        self.refresh()

    def _press_bar(self, device: str, place: Place) -> None:
        seats, part = self.seats, place.part
        if part is Part.JOIN:
            self.join(seats.free_keys)
            return
        if part is Part.START:
            # A seat may have strayed here while trying out its controls.
            self.start(at_once=device == HOST)
            return
        self.app.sound.play("join" if part is Part.BOT else "select")
        if part is Part.BOT:
            seats.add_bot()
        elif part is Part.PRESET:
            seats.choose_preset(place.value)
        elif part is Part.NEW_PARTY:
            self.app.scenes.push(NewPartyScreen(self.app, self.seats.forget_party))
        elif part is Part.PHONES:
            from gloobz.screens.phones import open_phones

            open_phones(self.app)
        elif part is Part.OPTIONS:
            self.app.scenes.push(MatchOptionsScreen(self.seats))
        else:
            self.app.scenes.pop()

    def _press_seat(self, device: str, part: Part, player: Person, slot: int) -> None:
        seats = self.seats
        self.app.sound.play("leave" if part is Part.LEAVE else "select")
        if part is Part.COLOR:
            seats.next_color(player)
        elif part is Part.NAME and device == player.device and player.kind in HANDHELD:
            self.spellers[device] = Speller(seats, player)
        elif part is Part.NAME:
            self.app.scenes.push(
                NameScreen(self.app, partial(self._rename, player), seats.names_beside(player), pads=False)
            )
        elif part is Part.LEAVE:
            seats.leave(slot)
        elif part is Part.LITTLE:
            seats.toggle_little(player)
            # Her next press is then the one that says she is ready.
            self.send_home(device)
        elif part is Part.SHARE:
            seats.join(player.device)
        elif part in (Part.FACE, Part.LEVEL):
            self.picking[player] = part
            self.cursors[device] = self._present_pick(player)
        else:
            self.ready ^= {player.device}
            if device in self.ready and len(seats.players) == 1:
                self.cursors[device] = START

    def _pick(self, player: Person, value: str) -> None:
        if value in taken(self.seats.party, player):
            self.app.refuse(_("Someone here already has that character."))
            return
        self.app.sound.play("select")
        if self.picking.pop(player) is Part.LEVEL:
            self.seats.set_level(player, value)
        else:
            cast(self.seats.party, player, value)

    def _present_pick(self, player: Person) -> Place:
        value = player.kind if self.picking[player] is Part.LEVEL else character_of(player).id
        slot = self.seats.slots.index(player)
        offered = [place for place in lay_out(self.seats, (), self.picking).buttons if place.slot == slot]
        return next((place for place in offered if place.value == value), offered[0])

    def _home(self, device: str) -> Place:
        slot = self.seats.slot_of(device)
        player = None if slot is None else self.seats.slots[slot]
        if player is None:
            return START
        return self._present_pick(player) if player in self.picking else Place(Part.READY, slot)

    def _rename(self, player: Person, name: str) -> None:
        self.seats.rename(player, name)
        self.refresh()

    def _step_back(self, device: str) -> None:
        """Unready, then come home, then offer to leave. Trying out one's controls never loses the seat."""
        place, home = self.cursors[device], self._home(device)
        if place.part is Part.PICK and place.slot is not None and (player := self.seats.slots[place.slot]):
            self.app.sound.play("back")
            del self.picking[player]
        elif device in self.ready:
            self.ready.remove(device)
            self.app.sound.play("back")
            self.send_home(device)
        else:
            self._move(device, Place(Part.LEAVE, home.slot) if place == home else home)

    def _move(self, device: str, place: Place) -> None:
        if place != self.cursors[device]:
            self.app.sound.play("move")
        self.cursors[device] = place

    def _within_reach(self, device: str) -> list[Button]:
        """A seat can't meddle with another person's seat, except to clear away one that has no pad."""
        slots, lost = self.seats.slots, without_device(self.app, self.seats.players)

        def allowed(part: Part, slot: int | None) -> bool:
            player = None if slot is None else slots[slot]
            if device == HOST or player is None or not player.human:
                return device == HOST or part is not Part.JOIN
            return player.device == device or (player in lost and part is Part.LEAVE)

        buttons = self.uncovered if device == HOST else self.buttons
        return [button for button in buttons.values() if allowed(button.place.part, button.place.slot)]

    def _resting_place(self, device: str) -> Place:
        """A cursor whose button has gone stays on that seat if it can, and else goes home."""
        home = self._home(device)
        place = self.cursors.get(device, home)
        reach = {button.place for button in self._within_reach(device)}
        return next(choice for choice in (place, Place(Part.LEVEL, place.slot), home) if choice in reach)
