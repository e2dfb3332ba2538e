"""The end of a match: the podium, and what to do next."""

from functools import partial
from pathlib import Path

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import Nav, Press
from gloobz.engine.menu import Row
from gloobz.engine.motion import bump
from gloobz.language import _
from gloobz.rules.errors import BadInput
from gloobz.rules.game import Game
from gloobz.rules.recording import Recording
from gloobz.screens.cue import draw_cue, picture_of
from gloobz.screens.lobby import LobbyScreen
from gloobz.screens.podium import Podium
from gloobz.screens.replays.scene import ReplayScene
from gloobz.session.host import Host
from gloobz.session.party import short
from gloobz.session.teams import team_win
from gloobz.ui.app import App
from gloobz.ui.ending import DEAF_MS, EndScreen, worth_cheering
from gloobz.ui.game_screens import screens_of
from gloobz.ui.matches import begin, play_again

MENU = Box(1390, 500, 490, 490)
CAPTION = Box(MENU.x, 150, MENU.w, 110)
CROWD = Box(MENU.x, 280, MENU.w, 180)


class ResultsScreen(EndScreen):
    menu_box = MENU
    row_height = 86

    def __init__(self, app: App, host: Host) -> None:
        super().__init__(app)
        self._game, self._match = host.game, host.match
        self._players = list(app.party.players)
        winners = host.match.winners
        self._winners = [self._players[seat] for seat in winners]
        self._podium = Podium(self._players, winners, host.game.summary(host.match))
        self._team_win = team_win(host.match.start.teams, winners)
        self._caption = app.say("winner" if len(winners) == 1 or self._team_win else "shared")
        self.cheered = self._podium.box if worth_cheering(self._players, winners) else None
        app.sound.play("win" if self.cheered else "time-up")

    def heading(self) -> str:
        if len(self._winners) > 1:
            return self._team_win or _("The win is shared!")
        return _("{name} wins!").format(name=short(self._winners[0].name, 16))

    def rows(self) -> list[Row]:
        game = self._game
        others = [other for other in self.app.games if other is not game]
        return [
            Row(_("Rematch"), self._rematch, "ui/play"),
            *(
                Row(
                    _("Switch to {game}").format(game=other.title),
                    partial(self._switch, other),
                    other.icon,
                )
                for other in others
            ),
            Row(_("Change players"), partial(self._lobby, game), "ui/people"),
            Row(_("Watch the best moment"), self._watch, "ui/film"),
            Row(_("Title menu"), self.back, "ui/door"),
        ]

    def back_by(self, press: Press) -> None:
        """Back is also a grab button, so from a seat it only points at the way out."""
        if press.control:
            self.menu.select(len(self.rows()) - 1, self.clock)
        else:
            self.back()

    def draw_body(self, canvas: Canvas, now: float) -> None:
        self._podium.draw(canvas, now, calm=self.app.calm)
        canvas.text(self._caption, CAPTION, theme.LARGE, theme.GOLD, outline=True)
        crowd = screens_of(self._game).crowd
        for index, (art, place) in enumerate(zip(crowd, CROWD.columns(len(crowd)), strict=True)):
            hop = 22 * bump((now + index * 260) % 1100, 420) * bool(self.cheered and not self.app.calm)
            canvas.sprite(art, Box.around(place.center, min(place.w, place.h)).moved(0, -hop))
        super().draw_body(canvas, now)
        if now >= DEAF_MS and (row := self.menu.places().get(self.menu.index)):
            self._draw_way_on(canvas, row)

    def _draw_way_on(self, canvas: Canvas, row: Box) -> None:
        """The button that chooses, on the chosen row, for anyone who can't read the hints."""
        little = next((player.device for player in self._players if player.little and player.human), None)
        glyph = self.app.hint("", Nav.OK, device=little).glyphs[0]
        seat = self.app.input.device(little) if little and self._game.race else None
        draw_cue(canvas, glyph, picture_of(glyph, seat), (row.right - 40, row.y - 2))

    def _watch(self) -> None:
        events = self._match.events
        recording = Recording(Path(), self._game, list(enumerate(events, 1)))
        self.app.scenes.push(ReplayScene(self.app, recording, screens_of(self._game).best_turn(events)))

    def _rematch(self) -> None:
        play_again(self.app, self._game, self._match.start, pass_the_start=self._game.passes_the_start)

    def _switch(self, game: Game) -> None:
        """By way of the lobby if this company can't play that game as it sits."""
        try:
            game.check_seats(tuple(player.kind for player in self._players))
        except BadInput:
            self._lobby(game)
        else:
            begin(self.app, game)

    def _lobby(self, game: Game) -> None:
        self.app.scenes.replace(LobbyScreen(self.app, game))
