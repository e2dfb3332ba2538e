"""What every game's table does alike: act, record, pause, mind the pads, and go on to the results."""

from abc import abstractmethod
from typing import Any

from gloobz.engine.canvas import Canvas
from gloobz.language import _
from gloobz.rules.events import Event, Pause, Reseat, Resume
from gloobz.ui.app import App
from gloobz.ui.game_screens import Board
from gloobz.ui.pause import PauseScreen
from gloobz.ui.play import PlayScene
from gloobz.ui.reseat import ReseatScreen, seat_spare_pads, without_pad
from gloobz.ui.sitting import Sitting, keep_result


class Table(PlayScene):
    """A game's table sets `board`, turns input into actions in `play`, and moves things on in `drive`."""

    board: Board

    def __init__(self, app: App, sitting: Sitting) -> None:
        super().__init__(app, app.maps.get(sitting.game, sitting.match.start.table))
        self.sitting = sitting
        self.players = sitting.party.players
        self._entered = False

    @abstractmethod
    def drive(self) -> None:
        """Run the timers and the bots for one step. Call `finish` when the end has been shown."""

    @property
    def interruptible(self) -> bool:
        return not self.sitting.match.over

    def lost_pad(self) -> bool:
        return bool(without_pad(self.app, self.players))

    def resumed(self) -> None:
        """The match goes on, perhaps with other bots."""

    def act(self, action: Any) -> list[Event]:
        """The one way from the table into the match, and from there to the recording and the board."""
        match = self.sitting.match
        events = match.apply(action)
        if self.sitting.recorder and events:
            self.sitting.recorder.write(events)
            if match.over:
                keep_result(self.app, self.sitting)
        for event in events:
            self.board.show(event, self.clock)
        return events

    def pause(self, reason: str = "") -> None:
        match = self.sitting.match
        if match.over:
            self.finish()
            return
        if not match.paused:
            self.act(Pause())
        self.app.sound.play("pause")
        self.app.scenes.push(PauseScreen(self.app, self.sitting.game, self.players, reason))

    def finish(self) -> None:
        self.app.scenes.replace(self.app.routes.results(self.sitting))

    def enter(self) -> None:
        match = self.sitting.match
        first, self._entered = not self._entered, True
        super().enter()
        if match.over:
            return
        if first:
            seat_spare_pads(self.app, self.players)
        if first and match.paused:
            self.pause(_("Your match is as you left it."))
        elif without_pad(self.app, self.players):
            self.app.scenes.push(ReseatScreen(self.app, self.players))
        else:
            for seat, player in enumerate(self.players):
                if player.kind != match.seats[seat]:
                    self.act(Reseat(seat, player.kind))
            if match.paused:
                self.act(Resume())
            self.resumed()

    def close(self) -> None:
        if self.sitting.recorder:
            self.sitting.recorder.close()

    def update(self, step: float) -> None:
        self.drive()

    def draw(self, canvas: Canvas, now: float) -> None:
        self.board.draw(canvas, now)
        self.draw_prompt(canvas, now)
