"""The daily duel: its page, with the week's results and the streak, and its table."""

from datetime import date, timedelta

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.menu import Row
from gloobz.engine.motion import bump
from gloobz.language import _, ngettext
from gloobz.rules.events import Event
from gloobz.session.characters import Character, Mood, characters
from gloobz.session.host import Host
from gloobz.storage.streaks import current_streak
from gloobz.ui.app import App
from gloobz.ui.ending import DEAF_MS, EndScreen
from gloobz.ui.faces import character_of
from gloobz.ui.table import Sequel
from popmonsters.events import End, Reveal
from popmonsters.game import GAME
from popmonsters.puzzles import daily
from popmonsters.puzzles.puzzle import MOST_STARS, PLAYER
from popmonsters.table.cursor import Button
from popmonsters.table.draft import Asking
from popmonsters.table.puzzles.look import STAR_MS, draw_stars
from popmonsters.table.puzzles.solo import SoloDuelTable, solo_player

RING = Box(160, 150, 1600, 420)
WEEK = Box(160, 596, 1000, 300)
DAYS_SHOWN = 7


def rival_of(day: date, player: Character) -> Character:
    """Only its looks change from day to day."""
    cast = list(characters().values())
    place = day.toordinal() % len(cast)
    return cast[place - (cast[place] == player)]


class DailyScreen(EndScreen):
    """Before the duel, and again after each try."""

    menu_box = Box(1200, 640, 560, 230)
    row_height = 100

    def __init__(self, app: App, played: date | None = None, won: bool = False) -> None:
        """A duel that ends after midnight still belongs to the day on which it was `played`."""
        super().__init__(app)
        self._day, self._played, self._won = played or date.today(), played is not None, won
        self._progress = app.progress.of(app.profile)
        self._player = character_of(solo_player(app))
        self._rival = rival_of(self._day, self._player)
        self.cheered = RING if won else None
        if played:
            app.sound.play("win" if won else "time-up")
        else:
            # Nobody is still pressing from a duel.
            self.clock = DEAF_MS

    def heading(self) -> str:
        return _("Daily duel")

    def rows(self) -> list[Row]:
        note = _("The same deal for everyone today. It can be won.")
        leave = Row(_("Back"), self.back, "ui/door", note=note)
        if self._stars and self._day == date.today():
            return [
                leave,
                Row(_("Play again"), self._start, "ui/again", note=_("Your first win is the one that counts.")),
            ]
        tried = daily.tries(self._progress, date.today())
        return [Row(_("Retry") if tried else _("Let's play!"), self._start, "ui/play", note=note), leave]

    def draw_body(self, canvas: Canvas, now: float) -> None:
        canvas.sticker((self, "ring"), RING, self._paint_ring)
        canvas.sticker((self, "week"), WEEK, self._paint_week)
        calm, lost = self.app.calm, self._played and not self._won
        if lost:
            moods = Mood.SULKING, Mood.GLOATING
        else:
            moods = (Mood.WINNING, Mood.SULKING) if self._stars else (Mood.GRABBING, Mood.GLOATING)
        for side, (character, mood) in enumerate(zip((self._player, self._rival), moods, strict=True)):
            hop = 0 if calm or mood is Mood.SULKING else 16 * bump((now + 550 * side) % 1100, 420)
            canvas.sprite(character.art(mood), Box.around(RING.at(0.14 + 0.72 * side, 0.44), 300).moved(0, -hop))
        stars = self._stars or daily.stars_at_stake(self._progress, self._day)
        age = now if self._won and not calm else MOST_STARS * STAR_MS
        draw_stars(canvas, Box.around(RING.at(0.5, 0.5), 500, 140), stars, age)
        super().draw_body(canvas, now)

    @property
    def _stars(self) -> int:
        return daily.stars_by_day(self._progress).get(self._day.isoformat(), 0)

    def _start(self) -> None:
        self.app.scenes.replace(DailyTable(self.app, date.today()))

    def _paint_ring(self, sheet: Canvas, box: Box) -> None:
        sheet.panel(box, theme.PANEL, theme.GOLD if self._stars else theme.EDGE, radius=48, thickness=6, shadow=True)
        for across, name, color in ((0.14, self.app.profile, theme.TEAL), (0.86, self._rival.name, theme.PINK)):
            sheet.dot(box.at(across, 0.46), 320, color)
            label = Box.around(box.at(across, 0.9), 360, 52)
            sheet.text(name, label, theme.BODY + 4, theme.CREAM, shorten=True)
        stake = daily.stars_at_stake(self._progress, self._day)
        if self._stars:
            title, line = _("Won today"), _("Come back tomorrow for a new deal.")
        else:
            title = _("Not this time") if self._played else _("Beat {name}!").format(name=self._rival.name)
            line = ngettext("A win now earns {count} star.", "A win now earns {count} stars.", stake)
        sheet.text(title, Box.around(box.at(0.5, 0.18), 780, 100), theme.HEADING, theme.GOLD)
        sheet.text(line.format(count=stake), Box.around(box.at(0.5, 0.81), 760, 100), theme.BODY + 4)

    def _paint_week(self, sheet: Canvas, box: Box) -> None:
        sheet.panel(box, theme.PANEL, theme.EDGE, radius=36, thickness=4, shadow=True)
        results = daily.stars_by_day(self._progress)
        streak = current_streak(daily.days_won(self._progress), self._day)
        sheet.sprite("ui/flame", Box(26, 16, 72, 72), opacity=1 if streak else 0.35)
        line = ngettext("{count} day won in a row", "{count} days won in a row", streak).format(count=streak)
        sheet.text(
            line if streak else _("Win to start a streak"), Box(110, 20, box.w - 140, 68), theme.LARGE, align="left"
        )
        for place, tile in enumerate(Box(22, 104, box.w - 44, box.h - 126).columns(DAYS_SHOWN, 10)):
            day = self._day - timedelta(DAYS_SHOWN - 1 - place)
            stars, edge = results.get(day.isoformat()), theme.GOLD if day == self._day else theme.INK
            sheet.panel(tile, theme.TEAL if stars else theme.KEY, edge, radius=20, thickness=4)
            sheet.text(str(day.day), Box(tile.x, tile.y + 22, tile.w, 76), theme.LARGE + 8)
            if stars is not None:
                draw_stars(sheet, Box(tile.x, tile.bottom - 58, tile.w, 38), stars)


class DailyTable(SoloDuelTable):
    def __init__(self, app: App, day: date) -> None:
        self._day, self._begun = day, False
        self._progress = app.progress.of(app.profile)
        self._stake = daily.stars_at_stake(self._progress, day)
        rival = rival_of(day, character_of(solo_player(app)))
        super().__init__(app, Host(GAME, daily.daily_match(day)), rival, Sequel(self._end, self._exits), self._keep)

    def buttons(self) -> list[Button]:
        """There is no Hint, since its play would win the day."""
        buttons = super().buttons()
        return buttons[:1] if self.choosing and self.choosing.draft.asking is Asking.CARD else buttons

    def _keep(self, event: Event) -> None:
        if isinstance(event, Reveal) and not self._begun:
            self._begun = True
            daily.note_try(self._progress, self._day)
            self.app.progress.save()
        elif isinstance(event, End) and event.winners == (PLAYER,):
            daily.note_win(self._progress, self._day, self._stake)
            self.app.progress.save()

    def _end(self) -> None:
        self.app.scenes.replace(DailyScreen(self.app, self._day, self.match.winners == (PLAYER,)))

    def _exits(self) -> list[Row]:
        note = _("Once a card is revealed, this counts as a try.")
        return [Row(_("Leave the table"), self._leave, "ui/door", note=note)]

    def _leave(self) -> None:
        self.app.scenes.keep(self.app.scenes.scenes.index(self), then=DailyScreen(self.app))
