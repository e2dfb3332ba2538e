"""The guest list, and before the night begins, its length and its games."""

from functools import partial

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box, Point
from gloobz.engine.input.events import KEYBOARD, MOUSE, DeviceChange, InputEvent, Nav, Pointer, Press
from gloobz.engine.menu import Row, cycled
from gloobz.engine.motion import LONG_AGO, bump
from gloobz.engine.widgets import Hint
from gloobz.language import N_, _, ngettext
from gloobz.rules.seats import KEY_SETS, PAD
from gloobz.screens.lobby.presets import presets_of
from gloobz.screens.night.evening import Evening
from gloobz.screens.night.guest import GuestScreen
from gloobz.screens.night.phones import EntrySide
from gloobz.screens.phones import open_phones
from gloobz.session.characters import Mood
from gloobz.session.night.night import FAMILY, Guest, Length
from gloobz.session.night.schedule import heat_games, keeps_waits_short, seats_at
from gloobz.session.night.timing import minutes_for
from gloobz.session.party import short
from gloobz.ui.faces import draw_face
from gloobz.ui.screen import MenuScreen

TILES = [tile for row in Box(880, 160, 980, 740).rows(4, 12) for tile in row.columns(4, 12)]
PROMISE = Box(60, 790, 780, 110)
HOP_MS = 400
GREETING_MS = 1200
LENGTHS = {Length.SHORT: N_("Short"), Length.MEDIUM: N_("Medium"), Length.LONG: N_("Long")}


class GuestsScreen(MenuScreen):
    menu_box = Box(60, 160, 780, 620)
    row_height = 76
    still = False

    def __init__(self, evening: Evening) -> None:
        super().__init__(evening.app)
        self.evening, self._night = evening, evening.night
        self.phone_side = EntrySide(evening.guests)
        # At a new night, a pad's or a key set's first press enters a guest, whatever the button.
        self._new = not self._night.guests
        self._heard = {KEYBOARD, MOUSE}
        self._presser = KEYBOARD
        self._chosen = 0
        self._arrived = dict.fromkeys(self._night.guests, LONG_AGO)

    def heading(self) -> str:
        return _("Who's here for game night?")

    def enter(self) -> None:
        self.app.sound.music("menu")
        self.evening.look_ahead()

    def rows(self) -> list[Row]:
        night = self._night
        passing = _("Press once on each pad, and again for everyone who will share one.")
        rows = [Row(_("Add a guest"), self._add, "ui/plus", note=passing)]
        if night.guests:
            guest = self._guest
            note = _("Their name, their character, or leaving.")
            rows.append(Row(_("Change a guest"), self._edit, "ui/pencil", short(guest.person.name), self._turn, note))
        phones = Row(_("Phones"), partial(open_phones, self.app), "ui/phone")
        if night.rounds:
            return [*rows, phones, Row(_("Done"), self.back, "ui/tick")]
        start = Row(_("Start the night"), self._start, "ui/play", note=self._caution())
        return [*rows, *self._option_rows(), phones, start]

    def menu_hints(self) -> list[Hint]:
        """Enter adds a guest who will share, so the key that brings in a set of keys is named."""
        row, hints = self.menu.current, super().menu_hints()
        free = [keys for keys in KEY_SETS if keys not in self._night.key_sets]
        if row and row.press == self._add and free:
            # A click on it would come from the mouse, and bring no keys.
            hints.append(self.app.hint(_("Join on the keyboard"), Nav.OK, device=free[0])._replace(nav=None))
        return hints

    def handle(self, event: InputEvent) -> None:
        if isinstance(event, Press) and self._is_newcomer(event):
            self._heard.add(event.device)
            self.evening.guests.add(self.app.input.device(event.device))
        else:
            super().handle(event)

    def back_by(self, press: Press) -> None:
        if press.nav is Nav.PAUSE and press.device in self.app.input.pads.plugged and not self._night.rounds:
            self._start()
        else:
            self.back()

    def react(self, event: InputEvent) -> None:
        self._presser = event.device if isinstance(event, Press) else MOUSE
        if isinstance(event, DeviceChange):
            self.evening.look_ahead()
        elif isinstance(event, Pointer) and event.click:
            self._click(event.at)
        super().react(event)

    def update(self, step: float) -> None:
        for guest in self._night.guests:
            self._arrived.setdefault(guest, self.clock)

    def draw_body(self, canvas: Canvas, now: float) -> None:
        guests, row = self._night.guests, self.menu.current
        for guest, tile in zip(guests, TILES, strict=False):
            chosen = bool(row and row.press == self._edit) and guest is self._guest
            _draw_tile(canvas, guest, tile, chosen, now - self._arrived.get(guest, now), calm=self.app.calm)
            self._draw_marks(canvas, guest, tile)
        for tile in TILES[len(guests) :]:
            canvas.panel(tile, theme.NIGHT)
        if not self.evening.guests.full:
            canvas.sprite("ui/plus", Box.around(TILES[len(guests)].center, 72))
        canvas.text(self._promise(), PROMISE, theme.LARGE, theme.CREAM, outline=True)
        super().draw_body(canvas, now)

    @property
    def _guest(self) -> Guest:
        return self._night.guests[self._chosen % len(self._night.guests)]

    def _draw_marks(self, canvas: Canvas, guest: Guest, tile: Box) -> None:
        person = guest.person
        marks = {
            "ui/door": guest.gone,
            "lobby/little": person.little,
            "ui/phone": guest.phone,
            "ui/keyboard": not guest.phone and person.kind in KEY_SETS,
            "ui/pad": not guest.phone and person.kind == PAD and self.app.input.pads.plugged,
        }
        for row, art in enumerate([art for art, worn in marks.items() if worn][:2]):
            canvas.sprite(art, Box.around((tile.right - 32, tile.y + 34 + 48 * row), 44))

    def _is_newcomer(self, press: Press) -> bool:
        # The Up arrow is also a seat's key, and a phone enters on its own page.
        its_own = press.nav is press.own_nav and not self.app.input.device(press.device).private_screen
        return self._new and its_own and press.device not in self._heard

    def _option_rows(self) -> list[Row]:
        night, games = self._night, self.app.games
        titles = [game.title for game in games if game.name in night.games]
        rows = [
            Row(_("Length"), icon="ui/clock", value=_(LENGTHS[night.length]), turn=self._turn_length),
            Row(_("Games"), None, "ui/cards", titles[0] if len(titles) == 1 else _("Both"), self._turn_games),
        ]
        for game in (game for game in games if game.race and game.name in night.games):
            presets = {preset.variant: preset for preset in presets_of(game)}
            shown = presets.get(night.variants[0] if night.variants else "", presets[""])
            turn = partial(self._turn_preset, list(presets), shown.variant)
            rows.append(Row(game.title, None, shown.icon, _(shown.label), turn, _(shown.note)))
        return rows

    def _promise(self) -> str:
        coming = self.evening.coming
        if not coming:
            return _("A game night needs two guests.")
        text = ngettext("{count} match, about {minutes} min", "{count} matches, about {minutes} min", len(coming))
        return text.format(count=len(coming), minutes=minutes_for(self._night, self.app.games, coming))

    def _caution(self) -> str:
        night, guests, devices = self._night, len(self._night.present), self.evening.devices.seats()
        played = heat_games(night, self.app.games)
        if not all(keeps_waits_short(seats_at(game, guests, devices), guests) for game in played):
            return _("The tables are small for so many, so some guests will wait three matches or more.")
        if left_out := [game for game in self.app.games if game.name in night.games and game not in played]:
            return _("{game} seats too few for so many guests, so it is left out.").format(game=left_out[0].title)
        return _("Everyone plays equally often, and the best meet in a final.")

    def _click(self, point: Point) -> None:
        count = len(self._night.guests)
        number = next((number for number, tile in enumerate(TILES) if tile.holds(point)), None)
        if number == count:
            self._add()
        elif number is not None and number < count:
            self._chosen = number
            self._edit()

    def _add(self) -> None:
        if self.evening.guests.add(self.app.input.device(self._presser)):
            self._chosen = len(self._night.guests) - 1

    def _edit(self) -> None:
        self.app.scenes.push(GuestScreen(self.evening.guests, self._guest))

    def _turn(self, step: int) -> None:
        self._chosen += step

    def _turn_length(self, step: int) -> None:
        self._night.length = cycled(list(Length), self._night.length, step)
        self.evening.changed()

    def _turn_games(self, step: int) -> None:
        names = tuple(game.name for game in self.app.games)
        self._night.games = cycled([names, *((name,) for name in names)], self._night.games, step)
        self.evening.changed()

    def _turn_preset(self, variants: list[str], shown: str, step: int) -> None:
        """A Little one keeps family play on, beside whatever else is chosen."""
        little = any(guest.person.little for guest in self._night.guests)
        variant = cycled([name for name in variants if name or not little], shown, step)
        self._night.variants = tuple(filter(None, dict.fromkeys([variant, FAMILY if little else ""])))
        self.evening.changed()

    def _start(self) -> None:
        if self.evening.coming:
            self.evening.start()
        else:
            self.app.sound.play("error")
            self.app.tell(_("A game night needs two guests."))


def _draw_tile(canvas: Canvas, guest: Guest, tile: Box, chosen: bool, age: float, *, calm: bool) -> None:
    person = guest.person
    canvas.panel(tile, theme.KEY if chosen else theme.PANEL, theme.GOLD if chosen else theme.EDGE, thickness=4)
    face = Box.around(tile.at(0.5, 0.39), 116).moved(0, 0 if calm else -28 * bump(age, HOP_MS))
    draw_face(canvas, person, face, Mood.WINNING if age < GREETING_MS else Mood.IDLE, opacity=0.35 if guest.gone else 1)
    canvas.text(person.name, Box(tile.x + 10, tile.bottom - 52, tile.w - 20, 46), theme.SMALL, shorten=True)
