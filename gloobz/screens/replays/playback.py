"""A recording played on its game's board, on a clock of its own."""

from bisect import bisect_left

from gloobz.engine.canvas import Canvas
from gloobz.engine.loop import STEP_MS
from gloobz.rules.events import Event, Reseat, Turn
from gloobz.rules.recording import Recording
from gloobz.rules.replay import Replay
from gloobz.session.party import players_of
from gloobz.ui.app import App
from gloobz.ui.board import spot
from gloobz.ui.game_screens import screens_of

# How many events ahead the board may look for something worth slow motion.
LOOKAHEAD = 100
# A recording may come from anyone, so no event is waited for any longer than this.
LONGEST_WAIT_MS = 30_000.0


class Playback:
    """The recording must be one that the rules accept. Its players hold no pads, so nothing rumbles."""

    def __init__(self, app: App, recording: Recording) -> None:
        self._app = app
        self._recording = recording
        self._events = [event for _line, event in recording.lines]
        # Where each turn begins.
        self.turns = [index for index, event in enumerate(self._events) if isinstance(event, Turn)]
        # How many events are to be shown.
        self._stop = len(self._events)
        whole = Replay(recording).finish()
        self._finished = whole.over
        self.map = app.maps.get(recording.game, whole.start.table)
        self.prompt = spot(self.map, "prompt")
        self._seek(0)

    @property
    def turn(self) -> int:
        """The turn on show, counted from 0, or −1 before the first."""
        return bisect_left(self.turns, len(self.match.events)) - 1

    @property
    def progress(self) -> float:
        return min(1.0, len(self.match.events) / len(self._events))

    @property
    def due(self) -> bool:
        """Whether the board has shown all that has happened. The end is waited for like another turn."""
        event = self._upcoming or Turn(0)
        return self.board.ready_for(event, self.time) or self.time - self._last_taken >= LONGEST_WAIT_MS

    @property
    def ended(self) -> bool:
        return self._upcoming is None and self.due

    @property
    def pace(self) -> float:
        """Below 1 in slow motion."""
        done = len(self.match.events)
        return self.board.replay_speed(self._events[done : done + LOOKAHEAD], self.time)

    def play(self, ms: float) -> None:
        self.time += ms * self.pace
        self._take_due()
        self.board.update(self.time)

    def settle(self, ms: float) -> None:
        """Let the board move, but stop short of the next event."""
        if not self.due:
            self.time += ms * self.pace
            self.board.update(self.time)

    def skip(self) -> None:
        """Jump to the next event, and show it."""
        while not self.due:
            self.time += STEP_MS
        self._take_due()

    def jump(self, turn: int) -> None:
        """To the start of a turn. Before the first is the opening, and after the last is the end."""
        if turn >= len(self.turns):
            self._seek(len(self._events))
            self.time = LONGEST_WAIT_MS
        elif turn < 0:
            self._seek(0)
        else:
            self._seek(self.turns[turn])
            if len(self.match.events) == self.turns[turn]:
                self._take()

    def show_only(self, turn: int) -> None:
        turn %= len(self.turns)
        self._stop = [*self.turns, len(self._events)][turn + 1]
        self.jump(turn)

    def draw(self, canvas: Canvas, ahead: float) -> None:
        """Draw the board as it will be `ahead` milliseconds of play from now."""
        self.board.draw(canvas, self.time + ahead * self.pace)

    @property
    def _viewer(self) -> int | None:
        """An unfinished match may yet be continued, so its replay gives no secret away."""
        return self.match.active if self._finished else None

    @property
    def _upcoming(self) -> Event | None:
        return self._replay.upcoming if len(self.match.events) < self._stop else None

    def _seek(self, count: int) -> None:
        """A new board, on the match as it stood after so many events."""
        self._replay = Replay(self._recording)
        self.match = match = self._replay.match
        while len(match.events) < count:
            self._replay.step()
        self.players = players_of(match.start)
        self._reseat(match.events)
        view, history = match.view(self._viewer), match.history(self._viewer)
        self.board = screens_of(self._recording.game).board(self._app, view, history, self.players, self.map)
        self.time = self._last_taken = 0.0

    def _take_due(self) -> None:
        while self._upcoming is not None and self.due:
            self._take()

    def _take(self) -> None:
        self._last_taken = self.time
        events = self._replay.step()
        self._reseat(events)
        for event, view in self.match.updates(events, self._viewer):
            self.board.show(event, view, self.time)

    def _reseat(self, events: list[Event]) -> None:
        for event in events:
            if isinstance(event, Reseat):
                self.players[event.seat].reseat(event.by)
