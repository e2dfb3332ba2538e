"""A recording played on its game's board, on a clock of its own."""

from gloobz.engine.canvas import Canvas
from gloobz.engine.loop import STEP_MS
from gloobz.rules.events import Reseat, Turn
from gloobz.rules.recording import Recording
from gloobz.rules.replay import Replay
from gloobz.session.party import players_of
from gloobz.ui.app import App
from gloobz.ui.board import spot
from gloobz.ui.game_screens import screens_of

# How many events ahead the board may look for something worth slow motion.
LOOKAHEAD = 100
# A recording may come from anyone, so no event is waited for any longer than this.
LONGEST_WAIT_MS = 30_000


class Playback:
    """The recording must be one that the rules accept. Its players hold no pads, so nothing rumbles."""

    def __init__(self, app: App, recording: Recording) -> None:
        self._replay = Replay(recording)
        self._events = [event for _line, event in recording.lines]
        self.match = self._replay.match
        self._finished = Replay(recording).finish().over
        self.players = players_of(self.match.start)
        self.map = app.maps.get(recording.game, self.match.start.table)
        self.prompt = spot(self.map, "prompt")
        self.board = screens_of(recording.game).board(
            app, self.match.view(self._viewer), self.match.history(self._viewer), self.players, self.map
        )
        self.time = 0.0
        self._last_taken = 0.0

    @property
    def progress(self) -> float:
        return min(1.0, len(self.match.events) / len(self._events))

    @property
    def due(self) -> bool:
        """Whether the board has shown all that has happened. The end is waited for like another turn."""
        event = self._replay.upcoming or Turn(0)
        return self.board.ready_for(event, self.time) or self.time - self._last_taken >= LONGEST_WAIT_MS

    @property
    def ended(self) -> bool:
        return self._replay.upcoming is None and self.due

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

    def draw(self, canvas: Canvas, ahead: float) -> None:
        """Draw the board as it will be `ahead` milliseconds of play from now."""
        self.board.draw(canvas, self.time + ahead * self.pace)

    @property
    def _viewer(self) -> int | None:
        """An unfinished match may yet be continued, so its replay gives no secret away."""
        return self.match.active if self._finished else None

    def _take_due(self) -> None:
        while self._replay.upcoming is not None and self.due:
            self._last_taken = self.time
            events = self._replay.step()
            for event, view in self.match.updates(events, self._viewer):
                if isinstance(event, Reseat):
                    self.players[event.seat].reseat(event.by)
                self.board.show(event, view, self.time)
