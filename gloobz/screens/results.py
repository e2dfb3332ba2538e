"""The end of a match: who won, the awards, the party's tally, and what to do next."""

from functools import partial

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import Press
from gloobz.engine.menu import Row
from gloobz.engine.motion import OVERSHOOT, bump, progress
from gloobz.engine.widgets import draw_emblem
from gloobz.language import _, ngettext
from gloobz.rules.errors import BadInput
from gloobz.rules.game import Award, Game
from gloobz.screens.lobby import LobbyScreen
from gloobz.session.host import Host
from gloobz.session.party import short
from gloobz.ui.app import App
from gloobz.ui.ending import EndScreen
from gloobz.ui.game_screens import screens_of
from gloobz.ui.matches import begin, play_again

PODIUM = Box(120, 160, 1000, 210)
STANDINGS = Box(120, 390, 1000, 516)
AWARDS = Box(1170, 160, 630, 388)


class ResultsScreen(EndScreen):
    cheered = PODIUM
    menu_box = Box(1170, 572, 630, 340)
    row_height = 74

    def __init__(self, app: App, host: Host) -> None:
        super().__init__(app)
        self._game, self._match = host.game, host.match
        self._players = list(app.party.players)
        self._summary = host.game.summary(host.match)
        self._winners = [self._players[seat] for seat in host.match.winners]
        self._caption = app.say("winner" if len(self._winners) == 1 else "shared")
        app.sound.play("win")

    def heading(self) -> str:
        return self._caption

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
            Row(_("Title menu"), self.back, "ui/door"),
        ]

    def back_by(self, press: Press) -> None:
        """Back is also a grab button, so from a seat it only points at the way out."""
        if press.control:
            self.menu.select(len(self.rows()) - 1, self.clock)
        else:
            self.back()

    def draw_body(self, canvas: Canvas, now: float) -> None:
        self._draw_podium(canvas, now)
        match, scores = self._match, self._summary.scores
        order = sorted(range(len(scores)), key=lambda seat: (seat not in match.winners, -scores[seat]))
        rows = STANDINGS.rows(max(len(order), 4), 12)
        for place, (seat, box) in enumerate(zip(order, rows, strict=False)):
            shown = progress(now - 120 * place, 300)
            canvas.sticker((self, seat), box, partial(self._paint_standing, seat), opacity=shown)
        for place, (award, box) in enumerate(zip(self._summary.awards, AWARDS.rows(3, 14), strict=False)):
            shown = progress(now - 300 - 150 * place, 300)
            canvas.sticker((self, award), box, partial(self._paint_award, award), opacity=shown)
        if len(order) < len(rows):
            self._draw_crowd(canvas, rows[len(order)].y, now)
        super().draw_body(canvas, now)

    def _draw_podium(self, canvas: Canvas, now: float) -> None:
        first, lively = self._winners[0], not self.app.calm
        sole = len(self._winners) == 1
        canvas.panel(PODIUM, first.rgb if sole else theme.GOLD, theme.INK, radius=44, thickness=6, shadow=True)
        trophy = Box.around((PODIUM.x + 130, PODIUM.center[1] - 10 - 18 * bump(now % 1400, 500) * lively), 220)
        grown = progress(now, 450, OVERSHOOT) if lively else 1
        canvas.sprite("ui/trophy", trophy, zoom=(grown, grown))
        text = _("{name} wins!").format(name=short(first.name, 16)) if sole else _("The win is shared!")
        canvas.text(text, Box(PODIUM.x + 260, PODIUM.y + 20, 710, 170), theme.HUGE, theme.INK, shorten=True)

    def _draw_crowd(self, canvas: Canvas, top: float, now: float) -> None:
        """A small table leaves room for the game's own characters to cheer."""
        crowd = screens_of(self._game).crowd
        room = Box(STANDINGS.x, top + 24, STANDINGS.w, STANDINGS.bottom - top - 24)
        for index, (art, place) in enumerate(zip(crowd, room.columns(len(crowd)), strict=True)):
            hop = 22 * bump((now + index * 260) % 1100, 420) * (not self.app.calm)
            canvas.sprite(art, Box.around(place.center, min(place.w, place.h, 200)).moved(0, -hop))

    def _paint_standing(self, seat: int, sheet: Canvas, box: Box) -> None:
        player = self._players[seat]
        wins = player.wins
        sheet.panel(box, theme.PANEL, player.rgb, thickness=4, shadow=True)
        draw_emblem(sheet, player.color, Box.around((50, box.h / 2), 54))
        sheet.text(player.name, Box(92, 6, 330, box.h - 12), theme.LARGE, player.rgb, align="left", shorten=True)
        sheet.text(self._summary.lines[seat], Box(430, 4, 270, box.h - 8))
        tally = ngettext("{count} win so far", "{count} wins so far", wins).format(count=wins)
        sheet.text(tally, Box(710, 4, 266, box.h - 8), theme.SMALL, theme.GOLD if wins else theme.MUTED)

    def _paint_award(self, award: Award, sheet: Canvas, box: Box) -> None:
        player = self._players[award.seat]
        sheet.panel(box, theme.PANEL, theme.EDGE, thickness=4, shadow=True)
        sheet.sprite("ui/medal", Box.around((60, box.h / 2), 84))
        sheet.text(award.title, Box(116, 12, 300, 48), theme.BODY, theme.GOLD, align="left")
        name = Box(424, 12, box.w - 444, 48)
        sheet.text(player.name, name, theme.SMALL, player.rgb, align="right", shorten=True)
        sheet.text(award.detail, Box(116, 62, box.w - 130, 44), theme.SMALL, align="left")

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
