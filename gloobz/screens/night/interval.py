"""Between matches: the standings, who is on next, and who hands them what."""

from dataclasses import replace

from msgspec import structs

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import KEYBOARD, MOUSE, DeviceChange, InputEvent, Nav, Press
from gloobz.engine.motion import SMOOTH, lerp, progress
from gloobz.engine.widgets import Hint, draw_hints
from gloobz.language import _
from gloobz.phones.pages import Button, Page
from gloobz.phones.phone import Phone
from gloobz.rules.seats import KEY_SETS, PAD, SEAT_COLORS
from gloobz.screens.night.devices import Seat, icon_of
from gloobz.screens.night.evening import Evening
from gloobz.screens.night.menu import NightMenu
from gloobz.screens.night.phones import EntrySide, owner_of
from gloobz.session.characters import Mood
from gloobz.session.night.cup import Standing
from gloobz.session.night.timing import minutes_for
from gloobz.session.party import short
from gloobz.ui.ending import DEAF_MS
from gloobz.ui.faces import draw_face
from gloobz.ui.screen import Screen

STANDINGS = Box(60, 160, 680, 820)
NEXT = Box(790, 160, 1070, 64)
SEATS = Box(790, 236, 1070, 660)
FOOTNOTE = Box(790, 912, 1070, 68)
# A seat that is higher than this has its name above its device.
TALL_SEAT = 180
LARGEST_FACE = 280
KEYS_WIDTH = 460
CLIMB_AFTER_MS = 700
CLIMB_MS = 1000
CHEER_MS = 2500
# The last to be ready sees their own light come on.
LAST_LOOK_MS = 700
HELLO_RUMBLE = (0.3, 0.6, 120)


class IntervalScreen(Screen):
    def __init__(self, evening: Evening) -> None:
        super().__init__(evening.app)
        self.evening, self._night = evening, evening.night
        self.phone_side = EntrySide(evening.guests, self._phone_page)
        self.seats: list[Seat] = []
        self.ready: set[str] = set()
        self._ready_at = 0.0

    def heading(self) -> str:
        coming, played = self.evening.coming, len(self._night.outcomes)
        if self.evening.before and self.clock < CHEER_MS:
            return self._last_result()
        if coming[0].final:
            return _("The final: its winner takes the cup!")
        return _("Match {number} of {count}").format(number=played + 1, count=played + len(coming))

    def hints(self) -> list[Hint]:
        hint = self.app.hint
        return [
            Hint(_("Players, press any button when ready")),
            hint(_("Start now"), Nav.OK, device=KEYBOARD),
            hint(_("Guests and more"), Nav.PAUSE),
        ]

    def enter(self) -> None:
        self.app.sound.music("menu")
        self.ready.clear()
        self.evening.look_ahead()
        self._deal()

    def handle(self, event: InputEvent) -> None:
        # People are still pressing when a match ends.
        if not (isinstance(event, Press) and self.evening.before and self.clock < DEAF_MS):
            super().handle(event)

    def back_by(self, press: Press) -> None:
        if press.nav is Nav.PAUSE or press.device in (KEYBOARD, MOUSE):
            self.app.sound.play("pause")
            self.app.scenes.push(NightMenu(self.evening))
        else:
            self.react(press)

    def react(self, event: InputEvent) -> None:
        if isinstance(event, DeviceChange):
            self.evening.look_ahead()
        elif isinstance(event, Press) and event.device in (KEYBOARD, MOUSE) and event.nav is Nav.OK:
            self.evening.play()
        elif isinstance(event, Press) and event.device in self._awaited():
            self.ready.add(event.device)
            self._ready_at = self.clock
            self.app.sound.play("join")
            self.app.input.device(event.device).rumble(*HELLO_RUMBLE)

    def update(self, step: float) -> None:
        self._deal()
        waiting = not self.ready or bool(self._awaited())
        self.still = waiting and self.clock > CHEER_MS
        if not waiting and self.clock - self._ready_at >= LAST_LOOK_MS:
            self.ready.clear()
            self.evening.play()

    def draw_body(self, canvas: Canvas, now: float) -> None:
        evening = self.evening
        self._draw_standings(canvas, 1 if self.app.calm else progress(now - CLIMB_AFTER_MS, CLIMB_MS, SMOOTH))
        game = evening.game_of(evening.coming[0])
        title, left = NEXT.columns(2)
        next_up = _("Paused: {game}") if self._night.playing else _("Next: {game}")
        canvas.text(next_up.format(game=game.title), title, theme.LARGE, theme.GOLD, align="left", outline=True)
        minutes = _("About {minutes} min to go").format(
            minutes=minutes_for(self._night, self.app.games, evening.coming)
        )
        canvas.text(minutes, left, theme.BODY, theme.CREAM, align="right", outline=True)
        boxes = SEATS.rows(len(self.seats), 12)
        for color, (seat, box) in enumerate(zip(self.seats, boxes, strict=False)):
            self._draw_seat(canvas, seat, color, box)
        self._draw_footnote(canvas)

    def _draw_footnote(self, canvas: Canvas) -> None:
        """Who only makes up the numbers in this heat, or else who should get ready for the next."""
        night, (lineup, *later) = self._night, self.evening.coming
        if not later:
            return
        if guests := tuple(guest for guest in lineup.guests if night.rounds_of(guest) >= night.rounds):
            label = _("For fun, not for points:")
        elif later[0].final:
            label, guests = _("In the final, so far:"), later[0].guests
        else:
            label, guests = _("After that:"), later[0].guests
        words, faces = FOOTNOTE.columns(2, 20)
        canvas.text(label, words, theme.BODY, theme.CREAM, align="right", outline=True)
        for guest, box in zip(guests, faces.columns(len(SEAT_COLORS)), strict=False):
            draw_face(canvas, night.guests[guest].person, Box.around(box.center, box.h))

    def _last_result(self) -> str:
        outcome = self._night.outcomes[-1]
        winner, *equals = (guest for guest in outcome.lineup.guests if outcome.place_of(guest) == min(outcome.places))
        name = short(self._night.guests[winner].person.name, 16)
        return _("It's a tie!") if equals else _("{name} wins!").format(name=name)

    def _deal(self) -> None:
        """Whoever's device has changed must say again that they are ready."""
        seats = self.evening.devices.deal(self.evening.coming[0])
        self.ready &= {seat.device.id for seat in seats if seat.device and seat in self.seats}
        self.seats = seats

    def _awaited(self) -> set[str]:
        return {seat.device.id for seat in self.seats if seat.device} - self.ready

    def _phone_page(self, phone: Phone) -> Page | None:
        if owner_of(self._night, phone) is None:
            return None
        page = structs.replace(self.evening.waiting_side.page(phone), pauses=True)
        seat = next((seat for seat in self.seats if seat.device is phone), None)
        if seat is None:
            return page
        # The colour of the seat on the TV, which is not yet the guest's own.
        who = structs.replace(page.who, color=theme.SEAT_COLORS[self.seats.index(seat)])
        if phone.id in self.ready:
            return structs.replace(page, who=who, title=_("Ready! Waiting for the others"), tone="good")
        if seat.holder is not seat.guest:
            lend = _("Lend your phone to {name}.").format(name=short(seat.guest.person.name))
            page = structs.replace(page, title=lend)
        ready = Button("ready", _("I'm ready"), "ui/tick", "good")
        return structs.replace(page, who=who, tone="ask", buttons=(ready,))

    def _draw_standings(self, canvas: Canvas, moved: float) -> None:
        """Each row glides from where it stood before the last match."""
        standings = self.evening.standings
        before = {standing.guest: (rank, standing.points) for rank, standing in enumerate(self.evening.before)}
        rows = STANDINGS.rows(max(len(standings), 4), 4)
        for rank, standing in reversed(list(enumerate(standings))):
            was, had = before.get(standing.guest, (rank, standing.points))
            box = rows[rank]._replace(y=lerp(rows[was].y, rows[rank].y, moved))
            # The old rank and total stay until the row is half way.
            shown = (rank, standing) if moved > 0.5 else (was, standing._replace(points=had))
            self._draw_standing(canvas, box, *shown, standing.points - had)

    def _draw_standing(self, canvas: Canvas, box: Box, rank: int, standing: Standing, gain: int) -> None:
        guest = self._night.guests[standing.guest]
        person, size = guest.person, theme.LARGE if box.h > 110 else theme.BODY if box.h > 60 else theme.SMALL

        def paint(sheet: Canvas, row: Box) -> None:
            edge = theme.GOLD if rank == 0 and standing.points else theme.EDGE
            sheet.panel(row, theme.PANEL, edge, radius=18, thickness=3)
            sheet.text(str(rank + 1), Box(8, 0, 56, row.h), size, theme.MUTED)
            draw_face(
                sheet, person, Box.around((116, row.h / 2), min(row.h - 6, 104)), Mood.GLOATING if gain else Mood.IDLE
            )
            ink = theme.MUTED if guest.gone else theme.WHITE
            sheet.text(person.name, Box(176, 0, 300, row.h), size, ink, align="left", shorten=True)
            if gain > 0:
                sheet.text(f"+{gain}", Box(480, 0, 94, row.h), size, theme.GOOD, align="right")
            elif guest.gone:
                sheet.sprite("ui/door", Box.around((550, row.h / 2), 40))
            sheet.text(str(standing.points), Box(578, 0, 82, row.h), size, theme.GOLD, align="right")

        canvas.sticker((rank, standing, gain, guest.gone, person.name, person.character, person.color), box, paint)

    def _draw_seat(self, canvas: Canvas, seat: Seat, color: int, box: Box) -> None:
        person, device = replace(seat.guest.person, color=color), seat.device
        ready = device is not None and device.id in self.ready
        canvas.panel(box, theme.PANEL, theme.GOOD if ready else person.rgb, thickness=12 if ready else 4, shadow=True)
        side = min(box.h - 14, LARGEST_FACE)
        face = Box(box.x + 16, box.center[1] - side / 2, side, side)
        draw_face(canvas, person, face, Mood.GRABBING if ready else Mood.IDLE)
        words = Box(face.right + 20, box.y + 8, box.right - face.right - 120, box.h - 16)
        if box.h > TALL_SEAT:
            name, how = Box.around(words.center, words.w, 170).rows(2)
        else:
            name, how = words._replace(w=260), words._replace(x=words.x + 270, w=words.w - 270)
        canvas.text(person.name, name, theme.LARGE, person.rgb, align="left", shorten=True)
        told = how._replace(x=how.x + 84, w=how.w - 84)
        if device:
            canvas.sprite(icon_of(device.kind), Box.around((how.x + 34, how.center[1]), 68))
        if device and device.kind in KEY_SETS:
            draw_hints(canvas, [Hint("", device.control_glyphs())], Box(told.x, told.center[1] - 30, KEYS_WIDTH, 60))
        else:
            canvas.text(_handover(seat, list(self.app.input.pads.plugged)), told, align="left")
        if ready:
            canvas.sprite("ui/tick", Box.around((box.right - 54, box.center[1]), 68))


def _handover(seat: Seat, pads: list[str]) -> str:
    device, holder = seat.device, seat.holder
    if device is None or not device.connected:
        return _("Needs a pad")
    if holder is seat.guest:
        return _("Keeps the same pad") if device.kind == PAD else _("Plays on their own phone")
    if holder is None:
        return _("Takes pad {number}").format(number=pads.index(device.id) + 1)
    text = _("Takes the pad from {name}") if device.kind == PAD else _("Borrows the phone from {name}")
    return text.format(name=short(holder.person.name))
