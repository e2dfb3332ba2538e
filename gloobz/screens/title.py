"""The title menu."""

from datetime import datetime
from functools import partial

from gloobz.engine.canvas import UNSCALED, Canvas, Fleeting
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import Dropped, InputEvent, Nav
from gloobz.engine.menu import Row
from gloobz.engine.motion import OVERSHOOT, bump, progress, wave
from gloobz.engine.widgets import Hint
from gloobz.language import _
from gloobz.rules.game import Game
from gloobz.screens.cue import PICTURE, picture_of
from gloobz.screens.more import MoreScreen, learn_row
from gloobz.storage.recordings import Entry
from gloobz.ui.app import App
from gloobz.ui.game_screens import open_workshop
from gloobz.ui.screen import MenuScreen

IDLE_MS = 40_000
ENTRANCE_MS = 60
LOGO = Box(510, 24, 900, 270)
MONSTERS_LOGO = Box(1420, 240, 440, 132)

# Art, its stand-in during a blink, centre and size.
CAST = (
    ("gloobz/triangle", "gloobz/triangle-blink", (170, 480), 220),
    ("gloobz/square", "gloobz/square-blink", (420, 520), 210),
    ("gloobz/mega", "gloobz/mega-blink", (290, 740), 300),
    ("gloobz/red", "gloobz/red", (100, 860), 170),
    ("gloobz/blue", "gloobz/blue", (490, 860), 170),
    ("monsters/toffee-ghoul", "monsters/toffee-ghoul", (1500, 510), 230),
    ("monsters/little-boobee", "monsters/little-boobee", (1760, 470), 210),
    ("monsters/lolly-lurker", "monsters/lolly-lurker", (1630, 740), 300),
    ("monsters/mouldy-muffin-asleep", "monsters/mouldy-muffin-asleep", (1430, 860), 180),
    ("monsters/jelly-knight", "monsters/jelly-knight", (1820, 860), 170),
)


class TitleScreen(MenuScreen):
    """Nearly every other scene is imported when it is chosen, which keeps the launch quick."""

    still = False
    menu_box = Box(630, 316, 660, 600)
    row_height = 74

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._saved: list[Entry] = []
        self._only_save = ""
        self._saved_night = ""
        self._stirred = 0.0

    def enter(self) -> None:
        self.app.sound.music("menu")
        self._stirred = self.clock
        saved = self.app.shelf.unfinished()
        self._only_save = self._describe(saved[0]) if len(saved) == 1 else ""
        if len(saved) == 1 and not self._only_save:
            saved = []
        night = self._describe_night()
        if bool(saved or night) != bool(self._saved or self._saved_night):
            self.menu.index = 0
        self._saved, self._saved_night = saved, night

    def heading(self) -> str:
        return ""

    def rows(self) -> list[Row]:
        unfinished = self._saved or self._saved_night
        rows = [self._continue_row()] if unfinished else []
        for game in self.app.games:
            label = _("Play {game}").format(game=game.title)
            rows.append(Row(label, partial(self._play, game), game.icon, note=_(game.blurb)))
        cup = self._saved_night or _("A cup across both games, for 2 to 16 guests.")
        return [
            *rows,
            Row(_("Game night"), self._night, "ui/trophy", note=cup),
            Row(_("Solo"), self._solo, "ui/clock", note=_("Race the reflex timer, and beat your own best.")),
            # Seven choices at most. Whoever has something to continue finds this one a step further in.
            *([] if unfinished else [learn_row(self.app)]),
            Row(_("Options and more"), self._more, "ui/gear", note=_("Options, records, replays and the workshop.")),
            Row(_("Quit"), self._quit, "ui/door"),
        ]

    def hints(self) -> list[Hint]:
        return self.menu_hints()

    def back(self) -> None:
        self.menu.select(len(self.rows()) - 1, self.clock)

    def handle(self, event: InputEvent) -> None:
        self._stirred = self.clock
        if isinstance(event, Dropped):
            open_workshop(self.app, event.path)
        else:
            super().handle(event)

    def update(self, step: float) -> None:
        if self.clock - self._stirred > IDLE_MS:
            from gloobz.screens.replays.demonstration import Demonstration

            self.app.scenes.push(Demonstration(self.app))

    def draw_body(self, canvas: Canvas, now: float) -> None:
        lively = not self.app.calm
        canvas.sprite("ui/logo", LOGO.moved(0, 6 * wave(now, 3000) * lively))
        if now > ENTRANCE_MS:
            canvas.sprite("ui/logo-monsters", MONSTERS_LOGO, opacity=progress(now - ENTRANCE_MS, 4 * ENTRANCE_MS))
        for index, (art, blinking, center, size) in enumerate(CAST):
            # They pop in one by one, which also leaves the first frame little to rasterise.
            grown = progress(now - ENTRANCE_MS * (index + 1), 4 * ENTRANCE_MS, OVERSHOOT)
            if not grown:
                continue
            beat = (now + index * 1370) % 4600
            box = Box.around(center, size)
            canvas.sprite("gloobz/shadow", Box.around(box.at(0.5, 0.95), size, size / 4))
            lift = 5 + 5 * wave(now, 1900, index * 0.31) + 36 * bump(beat - 2000, 420)
            zoom = Fleeting(grown, grown) if lively else UNSCALED
            canvas.sprite(blinking if beat < 140 else art, box.moved(0, -lift * lively), zoom=zoom)
        super().draw_body(canvas, now)
        # The button that chooses, for anyone who can't read the hints.
        if row := self.menu.places().get(self.menu.index):
            glyph = self.app.hint("", Nav.OK).glyphs[0]
            if art := picture_of(glyph) or glyph.art:
                canvas.sprite(art, Box.around((row.right - PICTURE, row.center[1]), PICTURE))

    def _continue_row(self) -> Row:
        count = len(self._saved)
        if not count:
            return Row(_("Continue"), self._night, "ui/play", note=self._saved_night)
        note = self._only_save or _("Go on with one of {count} saved matches.").format(count=count)
        return Row(_("Continue"), self._continue, "ui/play", note=note)

    def _describe(self, entry: Entry) -> str:
        """Empty for a match that can't be continued."""
        from gloobz.session.party import players_of, short
        from gloobz.session.saves import load

        if not (save := load(self.app.shelf, entry, self.app.games)):
            return ""
        players = players_of(save.match.start)
        scores = (f"{short(player.name)} ({score})" for player, score in zip(players, save.scores, strict=True))
        return " · ".join((save.game.title, ", ".join(scores), save.age(datetime.now())))

    def _describe_night(self) -> str:
        """Empty unless a night has begun."""
        if not self.app.home.night.exists():
            return ""
        from gloobz.session.night.file import NightFile

        night = NightFile(self.app.home, self.app.games).read()
        if not (night and night.rounds):
            return ""
        if night.over:
            return _("Your game night has its champion. See the ceremony.")
        return _("Go on with your game night, at match {number}.").format(number=len(night.outcomes) + 1)

    def _continue(self) -> None:
        from gloobz.screens.saves import SavesScreen
        from gloobz.session.saves import load
        from gloobz.ui.matches import continue_saved

        if len(self._saved) > 1:
            self.app.scenes.push(SavesScreen(self.app, self._saved))
        elif save := load(self.app.shelf, self._saved[0], self.app.games):
            continue_saved(self.app, save)
        else:
            self.app.tell(_("That match can't be continued."))
            self.enter()

    def _play(self, game: Game) -> None:
        self.app.scenes.push(self.app.routes.lobby(game))

    def _solo(self) -> None:
        self.app.scenes.push(self.app.routes.solo())

    def _night(self) -> None:
        from gloobz.screens.night import open_night

        open_night(self.app)

    def _more(self) -> None:
        self.app.scenes.push(MoreScreen(self.app))

    def _quit(self) -> None:
        self.app.loop.quitting = True
