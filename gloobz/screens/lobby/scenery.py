"""The lobby as a collage: characters behind a table, their mats on it, and everyone's cursors."""

from collections import defaultdict
from collections.abc import Iterator

from gloobz.engine import theme
from gloobz.engine.collage import Piece, piece
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import Control, Nav
from gloobz.engine.motion import LONG_AGO, OVERSHOOT, Glide, bump, progress
from gloobz.language import _
from gloobz.rules.seats import BOTS, PHONE
from gloobz.screens.cue import picture_of
from gloobz.screens.lobby import invitation, look
from gloobz.screens.lobby.buttons import BOT_NOTES, Layout
from gloobz.screens.lobby.lobby import HOST, Lobby
from gloobz.screens.lobby.places import SEATS, TABLE, WAYS, Button, Panel, Part, Place
from gloobz.session.characters import Mood, characters
from gloobz.session.party import Person
from gloobz.session.teams import team_letter
from gloobz.ui.faces import character_of, wearing, worn_hat
from gloobz.ui.game_screens import screens_of
from gloobz.ui.keypad import key_boxes
from gloobz.ui.seating import without_device

# The light lasts longest, and is over before a still screen stops being redrawn.
LIT_MS = 400
ARRIVE_MS = 380
SLIDE_MS = 200
HOP_MS = 220
HOP = 18
BADGE = 48
CROWD = 250
ARROW = 28
CORNERS = (Part.COLOR, Part.LEAVE)
# The buttons that someone who can't read has to press.
WORDLESS = (Part.LITTLE, Part.READY)
TRIED = 3
LONGEST_TALLY = 99


class Scenery:
    def __init__(self, lobby: Lobby) -> None:
        self.hovered: Place | None = None
        self._lobby, self._seats, self._app = lobby, lobby.seats, lobby.app
        self._pressed: dict[str, dict[Control, float]] = defaultdict(dict)
        # By slot: when it was taken, and how far along the table it is drawn.
        self._arrived: dict[int, float] = {}
        self._slides: dict[int, Glide] = {}
        self._state: tuple[Layout, dict[str, Place], Place | None] | None = None
        self._changed, self._resting = 0.0, False
        self._pieces: list[Piece] = []

    def light(self, device: str, control: Control, now: float) -> None:
        self._pressed[device][control] = now

    def follow(self, now: float) -> None:
        """Newcomers come up from behind the table, and the others shuffle along."""
        panels = self._lobby.layout.panels
        self._arrived = {slot: self._arrived.get(slot, now) for slot in panels}
        self._slides = {slot: self._slides.get(slot) or Glide(panels[slot].box.x, SLIDE_MS) for slot in panels}
        for slot, slide in self._slides.items():
            slide.to(panels[slot].box.x, now)

    def pieces(self, now: float) -> list[Piece]:
        """Once everything has come to rest, they are not worked out again until something changes."""
        state = self._lobby.layout, dict(self._lobby.cursors), self.hovered
        if not self._state or self._state[0] is not state[0] or self._state[1:] != state[1:]:
            self._state, self._changed, self._resting = state, now, False
        if not self._resting:
            self._pieces = list(self._lay_out(now))
            self._resting = now - self._changed >= LIT_MS
        return self._pieces

    def _lay_out(self, now: float) -> Iterator[Piece]:
        layout, seats = self._lobby.layout, self._seats
        slid = {slot: 0 if self._app.calm else x.at(now) - x.target for slot, x in self._slides.items()}
        shown = [
            (slot, player, Panel(layout.panels[slot].box.moved(slid[slot], 0)))
            for slot, player in enumerate(seats.slots)
            if player
        ]
        yield from (self._face(slot, player, panel, now) for slot, player, panel in shown)
        if not shown:
            yield from invitation.onlookers()
        if layout.invitation:
            yield piece(look.empty_chair, layout.invitation.face)
        yield piece(look.table, TABLE)
        if shown:
            yield from self._crowd((layout.invitation or shown[-1][2]).box.right)
        if layout.invitation:
            yield piece(look.mat, layout.invitation.mat, look.SHADE, look.SHADE)
        for _slot, player, panel in shown:
            yield from self._mat(player, panel, now)
        yield from self._badges([panel for _slot, _player, panel in shown])
        buttons = [
            button if place.slot is None else button._replace(box=button.box.moved(slid[place.slot], 0))
            for place, button in self._lobby.uncovered.items()
            if self._is_shown(place)
        ]
        yield from (self._button(button) for button in buttons if button.place.part is not Part.FACE)
        if not shown:
            yield from invitation.welcome(seats)
        if layout.invitation:
            yield from invitation.last_place(seats, layout.invitation)
        for button in buttons:
            yield from self._cursors(button)

    def _crowd(self, right: float) -> Iterator[Piece]:
        """The game's own creatures stand on whatever the seats leave of the table."""
        spare = SEATS.right - right
        if spare >= CROWD:
            for art, x in zip(
                screens_of(self._seats.game).crowd, (SEATS.x + spare / 2, right + spare / 2), strict=False
            ):
                yield piece(look.picture, Box.around((x, TABLE.center[1]), CROWD - 30), art)

    def _is_shown(self, place: Place) -> bool:
        """The corners of a seat keep out of sight until someone points near them, or the seat is in the way."""
        lobby, seats = self._lobby, self._seats
        if place.part not in CORNERS or place.slot is None:
            return True
        pointed = (self.hovered, *lobby.cursors.values())
        if any(at and at.slot == place.slot and at.part in (*CORNERS, Part.FACE, Part.NAME) for at in pointed):
            return True
        player = seats.slots[place.slot]
        absent = player is not None and player.device not in lobby.cursors
        return place.part is Part.LEAVE and (absent or len(seats.players) > seats.most)

    def _face(self, slot: int, player: Person, panel: Panel, now: float) -> Piece:
        lobby, place = self._lobby, Place(Part.FACE, slot)
        since_press = now - max(self._pressed[player.device].values(), default=LONG_AGO)
        if player.human and player.device not in lobby.cursors:
            mood = Mood.SULKING
        elif player.device in lobby.ready:
            mood = Mood.WINNING
        else:
            mood = Mood.GRABBING if since_press < LIT_MS else Mood.IDLE
        sunk = panel.face.h * (1 - progress(now - self._arrived[slot], ARRIVE_MS, OVERSHOOT))
        down = 0 if self._app.calm else sunk - HOP * bump(since_press, HOP_MS)
        tried = self._pick_on(player)
        character = characters().get(tried.value if tried else "") or character_of(player)
        ring = theme.WHITE if place == self.hovered or place in lobby.cursors.values() else None
        worn = None if player.bot else wearing(character, mood, worn_hat(self._app, player.name))
        return piece(look.face, panel.face.moved(0, down), character.art(mood), player.rgb, ring, worn)

    def _mat(self, player: Person, panel: Panel, now: float) -> Iterator[Piece]:
        lobby, device = self._lobby, player.device
        ready = device in lobby.ready
        yield piece(look.mat, panel.mat, theme.PANEL, theme.WHITE if ready else player.rgb)
        if device in lobby.spellers:
            return
        if player.bot or player in lobby.picking:
            yield piece(look.name_plate, panel.name, player.name, player.color)
        yield piece(look.words, panel.foot, self._caption(player))
        if player in lobby.picking:
            return
        if player.bot:
            yield piece(look.bot, panel.keys, BOTS[player.kind], spill=70)
        elif device not in lobby.cursors:
            yield piece(look.unplugged, panel.keys, player.kind == PHONE)
        else:
            glyphs, race = invitation.glyphs_of(self._seats, device), self._seats.game.race
            yield piece(look.keys, panel.keys, glyphs, race)
            for (control, box), glyph in zip(key_boxes(panel.keys).items(), glyphs, strict=True):
                if now - self._pressed[device].get(control, LONG_AGO) < LIT_MS:
                    yield piece(look.key, box, control, glyph, race, player.rgb, spill=2)
            if race and player.kind != PHONE:
                yield from self._arrows(device, panel)

    def _arrows(self, device_id: str, panel: Panel) -> Iterator[Piece]:
        """A race's keys show figurines, so those that also move the cursor wear an arrow."""
        device = self._app.input.device(device_id)
        ways = {device.nav_glyph(way, seated=True): way for way in WAYS}
        for box, glyph in zip(key_boxes(panel.keys).values(), device.control_glyphs(), strict=True):
            if glyph in ways:
                art = f"ui/arrow-{ways[glyph].name.lower()}"
                yield piece(look.picture, Box(box.x - 2, box.y - 2, ARROW, ARROW), art)

    def _caption(self, player: Person) -> str:
        """What the seat's own cursor would do, or else what there is to know of the seat."""
        lobby, device = self._lobby, player.device
        if pick := self._pick_on(player):
            return lobby.buttons[pick].verb
        if player.bot:
            return _(BOT_NOTES[BOTS[player.kind]])
        if device not in lobby.cursors:
            return self._advice(player)
        if lobby.player_of(device) is not player:
            return _("Takes turns on these keys")
        place = lobby.cursors[device]
        if place.part is not Part.READY:
            button = lobby.buttons[place]
            return "" if button.label.startswith(button.verb) else button.verb
        untried = len(self._pressed[device]) < TRIED and player.kind != PHONE
        return _("Try your buttons!") if untried and device not in lobby.ready else ""

    def _advice(self, player: Person) -> str:
        """Pads are claimed one at a time, so that identical ones can't be mixed up."""
        if player.kind == PHONE:
            return _("Unlock it to come back.")
        first = player is without_device(self._app, self._seats.players)[0]
        return _("Press any button.") if first else _("Wait for your turn to press.")

    def _pick_on(self, player: Person) -> Place | None:
        """The character or level that is being pointed at on this seat."""
        lobby, slot = self._lobby, self._seats.slots.index(player)
        pointed = (self.hovered, *reversed(lobby.cursors.values()))
        return next((at for at in pointed if at and at[:2] == (Part.PICK, slot) and at in lobby.buttons), None)

    def _badges(self, panels: list[Panel]) -> Iterator[Piece]:
        """Round each face: the help that the seat will start with, its team and its wins."""
        seats, helps = self._seats, screens_of(self._seats.game).helps
        helped = helps(seats.players, seats.options) if helps else [()] * len(panels)
        for player, panel, given in zip(seats.players, panels, helped, strict=True):
            box = Box(panel.face.x - 22, panel.face.y - 8, 0, BADGE)
            for art, text in given:
                box = box._replace(x=box.right + 2, w=BADGE + 66 * bool(text))
                yield piece(look.badge, box, art, text)
            if teams := seats.options.teams:
                box = Box(panel.face.x - 20, panel.face.y + 112, 88, BADGE)
                yield piece(look.badge, box, "ui/people", team_letter(teams, seats.players.index(player)))
            if player.wins:
                box = Box(panel.face.right - 78, panel.face.y - 8, 96, BADGE)
                yield piece(look.badge, box, "ui/trophy", str(min(player.wins, LONGEST_TALLY)))

    def _button(self, button: Button) -> Piece:
        place = button.place
        owner = None if place.slot is None else self._seats.slots[place.slot]
        devices = self._devices_on(place)
        here = self._lobby.player_of(devices[-1]) if devices else None
        cursor = here.rgb if here else theme.GOLD if devices else None
        return piece(
            look.button, button.box, button, owner.rgb if owner else theme.WHITE, cursor, place == self.hovered
        )

    def _cursors(self, button: Button) -> Iterator[Piece]:
        """A cursor carries what to press, and away from its own seat whose it is."""
        devices, box, slot = self._devices_on(button.place), button.box, button.place.slot
        if devices and devices[-1] != HOST and button.place.part is not Part.PICK:
            device = self._app.input.device(devices[-1])
            glyph = device.nav_glyph(Nav.OK, seated=True)
            yield piece(look.cap, Box.around((box.right - 18, box.y), 46), glyph, spill=60)
            art = picture_of(glyph, device) if self._seats.game.race else ""
            if art and button.place.part in WORDLESS:
                yield piece(look.picture, Box.around((box.right - 16, box.y + 42), 40), art)
        visitors = [self._lobby.player_of(device) for device in devices]
        away = [player for player in visitors if player and (slot is None or player is not self._seats.slots[slot])]
        for index, player in enumerate(away):
            yield piece(look.visitor, Box.around((box.x + 8 + 30 * index, box.y), 40), player.color)

    def _devices_on(self, place: Place) -> list[str]:
        return [device for device, cursor in self._lobby.cursors.items() if cursor == place]
