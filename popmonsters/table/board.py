"""A match of Pop Monsters as it looks and sounds. An action's events queue, and are shown one by one."""

import copy
from collections import deque
from collections.abc import Sequence
from dataclasses import replace
from typing import TypeVar

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.maps.table_map import TableMap
from gloobz.engine.motion import LONG_AGO
from gloobz.engine.theme import Color
from gloobz.engine.widgets import POP_MS, draw_banner
from gloobz.rules.events import Event, Turn
from gloobz.session.party import Person
from gloobz.ui.app import App
from gloobz.ui.board import Board
from popmonsters.events import Cast, Confirm, Discard, End, Knockout, Peek, Played, Reason, Reveal, Take
from popmonsters.table.beats import Beat, Showdown, Suspense, beat_of
from popmonsters.table.faces import SLIM, Back, draw_card
from popmonsters.table.journal import Journal
from popmonsters.table.layout import Layout, Place, Sketch
from popmonsters.table.moments import draw_series
from popmonsters.table.pieces import MOST_STAGGER_MS, Pieces
from popmonsters.table.portraits import own_picture
from popmonsters.table.spectacle import MOMENTS, Spectacle
from popmonsters.table.tabletop import Tabletop
from popmonsters.view import View

DEAL_MS = 1300
STAGGER_MS = 60
# A card that the player laid out a moment ago needs no introduction.
DRAFTED_MS = 140
REPLAYED_CHOICE_MS = 500
SETTLED_MS = 10_000
# Moments of an event that between them show all its pictures.
REHEARSED_MS = (100, 400, 700, SETTLED_MS)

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

    layout_type = Layout

    def __init__(self, app: App, view: View, history: Sequence[Event], players: list[Person], table: TableMap) -> None:
        self._app = app
        self._players = players
        # The position on screen, which is behind the match while events are waiting.
        self.view = view
        self.layout = self.layout_type(table, len(players))
        self.sketch = Sketch()
        self._journal = Journal(view.cards, history)
        self._pieces = Pieces()
        self._spectacle = Spectacle(app, players)
        self._tabletop = Tabletop(table, self.layout, self._pieces, self._journal, players)
        self._queue: deque[tuple[Event, View]] = deque()
        # The event on show, how it is told, when it began, and when the next may.
        self.event: Event | None = None
        self._beat = Beat(0)
        self._since = self.free_at = 0.0
        self._latest = next((event.id for event in reversed(history) if isinstance(event, Reveal)), None)
        self._banner: tuple[str, Color, float] = "", theme.VIOLET, LONG_AGO
        self._undealt = self._latest is None
        self._rehearsed: Event | None = None
        # By seat: the cards that it had peeked at when its view was last on show.
        self._tops = {} if view.seat is None else {view.seat: view.top}
        told = (beat_of(event, view, players) for event in reversed(history))
        if beat := next((beat for beat in told if beat.text), None):
            self.announce(beat.text, beat.color, LONG_AGO)
        # Reading a photo would hold up the frame in which its card is revealed.
        for card in view.cards:
            own_picture(card)
        self.arrange(0)

    def show(self, event: Event, view: View, now: float) -> None:
        self._queue += self.telling(event, view)
        self.update(now)

    def telling(self, event: Event, view: View) -> list[tuple[Event, View]]:
        """The event, after any moment of the table's own that leads up to it."""
        if isinstance(event, Reveal):
            return [(Suspense(), self._queue[-1][1] if self._queue else self.view), (event, view)]
        if isinstance(event, End) and event.reason is Reason.DECK_EXHAUSTED:
            return [(Showdown(), replace(view, winners=())), (event, view)]
        return [(event, view)]

    def look(self, view: View, now: float) -> None:
        """See the same position with other eyes, as when a curtain opens. Waiting events bring their own views."""
        if not self._queue:
            # A peek that was made behind a closed curtain is shown now.
            if view.seat is not None and not set(view.top) <= set(self._tops.get(view.seat, ())):
                self._queue.append((Peek(view.seat, (), view.top), view))
            self._see(view, now)
        self.arrange(now)

    def update(self, now: float) -> None:
        if self._undealt:
            self._deal(now)
        while self._queue and now >= self.free_at:
            event, view = self._queue.popleft()
            self._start(event, view, now)
            if self._beat.sound:
                self._app.sound.play(self._beat.sound)
            self._spectacle.begin(event, view, self.layout, self._pieces, now)

    def ready_for(self, event: Event, now: float) -> bool:
        """A replay asks at every step, which is what moves the queue on."""
        self.update(now)
        return not self.busy(now - REPLAYED_CHOICE_MS * isinstance(event, Reveal | Confirm))

    def busy(self, now: float) -> bool:
        return self._undealt or bool(self._queue) or now < self.free_at

    def veiled(self, now: float) -> bool:
        """Whether a moment has taken the whole table. The last one stays."""
        return isinstance(self.event, End) or (isinstance(self.event, MOMENTS) and now < self.free_at)

    def skip(self, now: float, stops: tuple[type[Event], ...] = MOMENTS) -> None:
        """Jump past all that is waiting to be shown, as far as the first of the `stops`."""
        self.free_at, self.event = now, None
        self._pieces.land()
        while self._queue and not isinstance(self._queue[0][0], stops):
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
        calm, age = self._app.calm, now - self._since
        event = self.event if now < self.free_at or isinstance(self.event, End) else None
        if self.veiled(now):
            self._tabletop.draw_veiled(canvas, self._spectacle.glow(event))
        else:
            self._tabletop.draw(canvas, self.view, self.sketch, self._latest, now, lively=not calm)
        if self._latest is None and self.event is None and age < MOST_STAGGER_MS and not calm:
            draw_card(canvas, Back.HAND, self._source.box)
        text, color, since = self._banner
        if text and not isinstance(event, Knockout | End):
            draw_banner(canvas, text, self.layout.boxes["banner"], color, POP_MS if calm else now - since)
        self._spectacle.draw(canvas, event, self._beat, self.view, self.layout, SETTLED_MS if calm else age)
        if isinstance(event, End) and self.sketch.final_wins:
            draw_series(canvas, self._players, self.sketch.final_wins)
        self._spectacle.sparks.draw(canvas, now)

    def prepare(self, canvas: Canvas) -> bool:
        """Rasterise a little of what the next event will show, so that no frame has to. False when done."""
        if not self._queue or self._queue[0][0] is self._rehearsed:
            return False
        understudy = _twin(self)
        understudy._queue = self._queue.copy()
        understudy.sketch = _twin(self.sketch)
        understudy.layout, understudy._pieces = layout, pieces = _twin(self.layout), _twin(self._pieces)
        understudy._journal = journal = _twin(self._journal)
        understudy._tabletop = replace(self._tabletop, layout=layout, pieces=pieces, journal=journal)
        # An event that takes no time is shown together with the next.
        while understudy._queue and understudy.free_at == self.free_at:
            understudy._start(*understudy._queue.popleft(), self.free_at)

        def draw() -> None:
            for age in REHEARSED_MS:
                understudy.draw(canvas, self.free_at + age)

        if canvas.rehearse_briefly(draw):
            self._rehearsed = self._queue[0][0]
        return True

    @property
    def _source(self) -> Place:
        """Where a card comes from that nobody saw leave: a giver's hand, or the pile that hands are dealt from."""
        giver = getattr(self.event, "giver", None)
        dealer = Place(Box.around(self.layout.stage.center, *SLIM), stowed=True)
        return dealer if giver is None else self.layout.at_seat(giver)

    def _deal(self, now: float) -> None:
        self._undealt, self._since, self.free_at = False, now, now + DEAL_MS
        self._pieces.put({card: self.layout.places[card] for card in self.view.deck})
        self.arrange(now, STAGGER_MS)
        self._app.sound.play("deal")

    def _see(self, view: View, now: float) -> None:
        if view.seat is None and self.view.seat is not None:
            # The banner may name a card, or give a hint, that was meant for one seat.
            beat = beat_of(Turn(view.active), view, self._players)
            self.announce(beat.text, beat.color, now)
        if view.seat is not None:
            self._tops[view.seat] = view.top
        self.view = view

    def _follow(self, event: Event, view: View, now: float) -> Beat:
        self._see(view, now)
        beat = beat_of(event, view, self._players)
        if beat.text:
            self.announce(beat.text, beat.color, now)
        self._journal.note(event)
        if isinstance(event, Reveal | Played | Cast | Take):
            self._latest = event.id
        if isinstance(event, Confirm):
            self.layout.familiarise(event.seat)
        if isinstance(event, Played):
            self.sketch.plays = tuple(play for play in self.sketch.plays if play.card != event.id)
        return beat

    def _start(self, event: Event, view: View, now: float) -> None:
        drafted = isinstance(event, Played) and any(play.card == event.id for play in self.sketch.plays)
        self.event, self._beat, self._since = event, self._follow(event, view, now), now
        # Nothing comes between the blow and the fall.
        fatal = isinstance(event, Discard) and bool(self._queue) and isinstance(self._queue[0][0], Knockout)
        self.free_at = now + (0 if fatal else DRAFTED_MS if drafted else self._beat.lasts) * self._app.slowness
        self.arrange(now, STAGGER_MS * isinstance(event, Discard))
