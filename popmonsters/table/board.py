"""A match of Pop Monsters as it looks and sounds. An action's events queue, and are shown one by one."""

import copy
from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box, Point
from gloobz.engine.maps.table_map import TableMap
from gloobz.engine.motion import LONG_AGO
from gloobz.engine.particles import Particles
from gloobz.engine.theme import Color
from gloobz.engine.widgets import POP_MS, draw_banner
from gloobz.language import _
from gloobz.rules.events import Event
from gloobz.session.party import Person, short
from gloobz.ui.app import App
from gloobz.ui.board import Board
from popmonsters.cards import Kind
from popmonsters.events import Cast, Change, Confirm, Discard, End, Fight, Knockout, Played, Reason, Reveal, Wake
from popmonsters.table import flourishes
from popmonsters.table.beats import Beat, beat_of
from popmonsters.table.faces import GREEN, SLIM, Face
from popmonsters.table.journal import Journal
from popmonsters.table.layout import Layout, Place, Sketch
from popmonsters.table.pieces import LUNGE_MS, Pieces
from popmonsters.table.tabletop import Tabletop
from popmonsters.view import View

DEAL_MS = 1300
STAGGER_MS = 60
# A card that the player laid out a moment ago needs no introduction.
DRAFTED_MS = 140
REPLAYED_CHOICE_MS = 500
SETTLED_MS = 10_000
# Moments of an event that between them show all its pictures.
REHEARSED_MS = (100, 400, SETTLED_MS)
# Low motor, high motor, milliseconds.
BITE_RUMBLE = (0.6, 0.3, 180)
KNOCKOUT_RUMBLE = (1.0, 0.6, 450)


T = TypeVar("T")


def _twin(original: T) -> T:
    """A copy with its own lists and dictionaries; a deep one would take too long."""
    twin = copy.copy(original)
    for name, value in getattr(twin, "__dict__", {}).items():
        if isinstance(value, list | dict):
            setattr(twin, name, value.copy())
    return twin


class MonstersBoard(Board):
    """It shows the hand of the seat whose views it is given, and to an onlooker the backs of the active seat's."""

    def __init__(self, app: App, view: View, history: Sequence[Event], players: list[Person], table: TableMap) -> None:
        self._app = app
        self._players = players
        # The position on screen, which is behind the match while events are waiting.
        self.view = view
        self.layout = Layout(table, len(players))
        self.sketch = Sketch()
        self._journal = Journal(view.cards, history)
        self._pieces = Pieces()
        self._sparks = Particles()
        self._tabletop = Tabletop(table, self.layout, self._pieces, self._journal, players)
        self._queue: deque[tuple[Event, View]] = deque()
        # The event on show, when it began, and when the next may.
        self._event: Event | None = None
        self._since = self.free_at = 0.0
        self._latest = next((event.id for event in reversed(history) if isinstance(event, Reveal)), None)
        self._caption = ""
        self._banner: tuple[str, Color, float] = "", theme.VIOLET, LONG_AGO
        self._undealt = self._latest is None
        self._rehearsed: Event | None = None
        told = (beat_of(event, self.view, players) for event in reversed(history))
        if beat := next((beat for beat in told if beat.text), None):
            self.announce(beat.text, beat.color, LONG_AGO)
        self.arrange(0)

    def show(self, event: Event, view: View, now: float) -> None:
        self._queue.append((event, view))
        self.update(now)

    def look(self, view: View, now: float) -> None:
        """See the same position with other eyes, as when a curtain opens. Waiting events bring their own views."""
        if not self._queue:
            self.view = view
        self.arrange(now)

    def update(self, now: float) -> None:
        if self._undealt:
            self._deal(now)
        while self._queue and now >= self.free_at:
            self._begin(*self._queue.popleft(), now)

    def ready_for(self, event: Event, now: float) -> bool:
        """A replay asks at every step, which is what moves the queue on."""
        self.update(now)
        return not self.busy(now - REPLAYED_CHOICE_MS * isinstance(event, Reveal | Confirm))

    def busy(self, now: float) -> bool:
        return self._undealt or bool(self._queue) or now < self.free_at

    def skip(self, now: float) -> None:
        """Jump past all that is waiting to be shown, but stop at a knockout or the end."""
        self.free_at, self._event = now, None
        self._pieces.land()
        while self._queue and not isinstance(self._queue[0][0], Knockout | End):
            self._follow(*self._queue.popleft(), now)
        self.arrange(now)
        self.update(now)

    def announce(self, text: str, color: Color, now: float) -> None:
        if (text, color) != self._banner[:2]:
            self._banner = text, color, now

    def arrange(self, now: float, stagger: float = 0) -> None:
        """Bring the cards into line with the position and the sketch."""
        self.layout.arrange(self.view, self.sketch, self._latest)
        if self._app.calm or self._undealt:
            self._pieces.put({} if self._undealt else self.layout.places)
        else:
            self._pieces.move(self.layout.places, now, self._source, stagger)

    def draw(self, canvas: Canvas, now: float) -> None:
        calm = self._app.calm
        self._tabletop.draw(canvas, self.view, self.sketch, self._latest, now, lively=not calm)
        text, color, since = self._banner
        if text:
            draw_banner(canvas, text, self.layout.boxes["banner"], color, POP_MS if calm else now - since)
        if now < self.free_at or isinstance(self._event, End):
            self._draw_event(canvas, SETTLED_MS if calm else now - self._since)
        self._sparks.draw(canvas, now)

    def prepare(self, canvas: Canvas) -> bool:
        """Rasterise a little of what the next event will show, so that no frame has to. False when done."""
        if not self._queue or self._queue[0][0] is self._rehearsed:
            return False
        (event, view), understudy = self._queue[0], _twin(self)
        understudy.sketch = _twin(self.sketch)
        understudy.layout, understudy._pieces = layout, pieces = _twin(self.layout), _twin(self._pieces)
        understudy._journal = journal = _twin(self._journal)
        understudy._tabletop = replace(self._tabletop, layout=layout, pieces=pieces, journal=journal)
        understudy._start(event, view, self.free_at)

        def draw() -> None:
            for age in REHEARSED_MS:
                understudy.draw(canvas, self.free_at + age)

        if canvas.rehearse_briefly(draw):
            self._rehearsed = event
        return True

    @property
    def _source(self) -> Place:
        """Where a card comes from that nobody saw leave."""
        giver = getattr(self._event, "giver", None)
        dealer = Place(Box.around(self.layout.boxes["deck"].center, *SLIM), stowed=True)
        return dealer if giver is None else self.layout.at_seat(giver)

    def _deal(self, now: float) -> None:
        self._undealt, self.free_at = False, now + DEAL_MS
        self.arrange(now, STAGGER_MS)
        self._app.sound.play("deal")

    def _follow(self, event: Event, view: View, now: float) -> Beat:
        self.view = view
        beat = beat_of(event, view, self._players)
        if beat.text:
            self.announce(beat.text, beat.color, now)
        self._journal.note(event)
        if isinstance(event, Reveal | Played | Cast):
            self._latest = event.id
        if isinstance(event, Played):
            self.sketch.plays = tuple(play for play in self.sketch.plays if play.card != event.id)
        return beat

    def _start(self, event: Event, view: View, now: float) -> Beat:
        drafted = isinstance(event, Played) and any(play.card == event.id for play in self.sketch.plays)
        beat = self._follow(event, view, now)
        self._event, self._since = event, now
        self.free_at = now + (DRAFTED_MS if drafted else beat.lasts) * self._app.slowness
        self.arrange(now, STAGGER_MS * isinstance(event, Discard))
        return beat

    def _begin(self, event: Event, view: View, now: float) -> None:
        """Start an event, with its sound, rumble and sparks."""
        app, beat = self._app, self._start(event, view, now)
        if beat.sound:
            app.sound.play(beat.sound)
        device = self._players[view.active].device
        match event:
            case Reveal(kind=Kind.BITE):
                app.input.device(device).rumble(*BITE_RUMBLE)
            case Wake():
                self._pieces.jolt(event.ids, now)
            case Change():
                self._pieces.jolt((event.id,), now)
                self._burst(now, self.layout.places[event.id].box.center, 10)
            case Fight():
                self._pieces.lunge(now)
                self._burst(now + LUNGE_MS / 2, self.layout.boxes["played"].at(0.5, 0), 24)
            case Knockout():
                self._caption = app.say("knockout")
                app.input.device(device).rumble(*KNOCKOUT_RUMBLE)
                self._burst(now, self.layout.boxes["played"].at(0.4, 0), 40)

    def _burst(self, now: float, at: Point, count: int) -> None:
        if not self._app.calm:
            self._sparks.burst(at, (theme.GOLD, theme.WHITE, theme.BAD), now, count, 1 + count / 40)

    def _draw_event(self, canvas: Canvas, age: float) -> None:
        event, boxes = self._event, self.layout.boxes
        middle = boxes["banner"].center[0], boxes["played"].y
        match event:
            case Cast():
                art, start = Face.printed(self.view.cards[event.id]).art, self.layout.places[event.id].box
                for end in self._tabletop.landings(self.view, event.aim, event.target):
                    flourishes.draw_bolt(canvas, art, start.center, end.center, age)
            case Fight(survived=True):
                at = boxes["buttons"].center
                flourishes.draw_stamp(canvas, _("Survived!"), "ui/shield", at, GREEN, age - LUNGE_MS / 2)
            case Knockout():
                player = self._players[event.seat]
                line = _("{name} is out of the match.").format(name=short(player.name, 16))
                flourishes.draw_moment(canvas, "monsters/knockout", self._caption, line, theme.BAD, middle, age)
            case End():
                color = self._players[event.winners[0]].rgb
                flourishes.draw_moment(canvas, "ui/crown", self._banner[0], self._why(event), color, middle, age)

    def _why(self, end: End) -> str:
        if end.reason is Reason.LAST_STANDING:
            return _("The last player standing.")
        sizes = [self.view.hand_sizes[seat] for seat in self.view.standing]
        if len(end.winners) > 1:
            return _("The deck is empty, and they are level on cards and on Bite.")
        if sizes.count(max(sizes)) > 1:
            return _("The deck is empty. Level on cards, the most Bite in hand wins.")
        return _("The deck is empty, and the most cards in hand wins.")
