"""A level on the Gloobz table."""

import math
from collections.abc import Callable

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.input.events import KEYBOARD, Nav, Pointer, Press
from gloobz.engine.input.glyphs import Glyph
from gloobz.engine.motion import LONG_AGO
from gloobz.engine.scenes import Scene
from gloobz.engine.widgets import Hint
from gloobz.grab.cards import Figurine
from gloobz.grab.events import Checked, Ended
from gloobz.grab.game import GAME
from gloobz.grab.journey.driver import LevelDriver
from gloobz.grab.journey.level import Goal
from gloobz.grab.journey.match import LevelMatch, LevelView
from gloobz.grab.table.banner import Banner
from gloobz.grab.table.board import GloobzBoard
from gloobz.grab.table.journey.sides import FRIEND, PLACES, PLAYER, RIVAL, LevelSides
from gloobz.grab.table.journey.stars import STAR
from gloobz.grab.table.solo.table import SoloTable
from gloobz.grab.view import Phase
from gloobz.language import _
from gloobz.rules.events import Event, Reseat
from gloobz.rules.seats import KEY_SETS
from gloobz.session.party import Person
from gloobz.ui.app import App
from gloobz.ui.board import seat_spot
from gloobz.ui.pause import PauseScreen
from gloobz.ui.table import Sequel

FINAL_BANNER_MS = 1000
USUAL_POINTS_A_CARD = 2


class LevelTable(SoloTable):
    driven_by = LevelDriver

    def __init__(
        self, app: App, match: LevelMatch, players: list[Person], sequel: Sequel, again: Callable[[], None]
    ) -> None:
        self.match, self._again = match, again
        super().__init__(app, match, players[0], sequel, players[1:])
        self._sides = LevelSides(match.level, self.map, wordless=match.aid.little)
        self._ended_at = math.inf
        self._stars = 0
        level = match.level
        for panel in self.board.panels:
            panel.target = USUAL_POINTS_A_CARD * level.cards if level.rival and level.cards else level.stars[-1]
        self.board.announce(_(level.name), LONG_AGO)

    def new_board(self) -> GloobzBoard:
        places = [*(PLAYER, FRIEND)[: len(self.match.team)], RIVAL][: len(self.players)]
        boxes = [seat_spot(self.map, place, PLACES) for place in places]
        return GloobzBoard(self.app, self.host.view(0), [], self.players, self.map, boxes)

    def enter(self) -> None:
        units = {Goal.STREAK: _("in a row"), Goal.SURVIVE: _("cards")}
        for panel in self.board.panels:
            panel.unit = units.get(self.match.level.goal, _("points"))
        super().enter()

    def take_seats(self) -> None:
        team = self.players[: len(self.match.team)]
        for seat, player in enumerate(team):
            if player.away and self.match.seats[seat] != player.played_by and not self.match.over:
                self.host.act(Reseat(seat, player.played_by))
        self.host.expect({seat: self.app.input.device(one.device).lag_ms for seat, one in enumerate(team) if one.human})
        super().take_seats()

    def pause_menu(self, reason: str) -> Scene:
        return PauseScreen(self.app, GAME, [], self.sequel.exits, reason)

    def play(self, event: Press | Pointer) -> None:
        # A seat's own way back is one of its grabs.
        if isinstance(event, Press) and event.nav is Nav.BACK and not event.control:
            self._again()
        else:
            super().play(event)

    def read(self, event: Press | Pointer) -> tuple[int | None, Figurine | None]:
        if isinstance(event, Press) and event.control and (seat := self.seat_of(event.device)):
            return seat, Figurine(event.control)
        return super().read(event)

    def hints(self, now: float) -> list[Hint]:
        if self.board.view.phase is not Phase.BETWEEN:
            return super().hints(now)
        return [Hint(_("Start again"), self._restart_glyphs, Nav.BACK)] if self.device in KEY_SETS else []

    def show(self, event: Event, view: LevelView) -> None:
        super().show(event, view)
        if isinstance(event, Checked):
            self._checked(view)
        elif isinstance(event, Ended):
            self._ended(view)

    def update(self, step: float) -> None:
        super().update(step)
        view: LevelView = self.host.view(0)
        if view.tell and (peeked := view.tell.figurine) and self.racing:
            self.board.arena.hinted[peeked] = self.players[-1]
            if any(grab.figurine is peeked for grab in view.grabs):
                del self.board.arena.hinted[peeked]
        self.tick(self.last_seconds)

    def finish(self) -> None:
        if self.clock >= self._ended_at + FINAL_BANNER_MS:
            super().finish()

    def rehearse(self, canvas: Canvas) -> None:
        super().rehearse(canvas)
        self._sides.rehearse(canvas)

    def draw(self, canvas: Canvas, now: float) -> None:
        super().draw(canvas, now)
        self._sides.draw(canvas, self.host.view(0))

    @property
    def _restart_glyphs(self) -> tuple[Glyph, ...]:
        return (self.app.input.device(KEYBOARD).nav_glyph(Nav.BACK, seated=True),)

    def _checked(self, view: LevelView) -> None:
        level, outcome = self.match.level, view.progress.outcomes[-1]
        if level.goal in (Goal.STREAK, Goal.SURVIVE):
            for panel in self.board.panels:
                panel.gain = None
            if not outcome.clean:
                self.app.sound.play("life-lost")
        stars = level.stars_for(view.result)
        if stars > self._stars and not level.rival:
            self.app.sound.play("crown")
            self.board.director.announce(Banner(_("A star!"), theme.GOLD, art=STAR), self.clock)
        self._stars = stars

    def _ended(self, view: LevelView) -> None:
        self._ended_at = self.clock
        if view.progress.run_left:
            text = _("Finished!") if view.progress.lives else _("Out of lives!")
        else:
            text = self.blow_whistle()
        self.board.announce(text, self.clock)
