"""How to play: each game's lesson and rules, and the credits."""

from functools import partial

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import KEYBOARD
from gloobz.engine.menu import Row
from gloobz.language import N_, _
from gloobz.rules.game import Game
from gloobz.rules.seats import KEY_SETS
from gloobz.screens.rulebook import RulebookScreen
from gloobz.session.party import Person, usual_name
from gloobz.ui.game_screens import screens_of
from gloobz.ui.screen import MenuScreen, Screen, draw_cast

CREDITS_BOX = Box(200, 160, 1520, 810)
# Art, heading and text.
CREDITS = (
    (
        "gloobz/mega",
        N_("An unofficial adaptation"),
        N_(
            "Gloobz and Pop Monsters are tabletop games. This version is not made or endorsed by their "
            "publishers, and has its own art, music and cards."
        ),
    ),
    (
        "monsters/toffee-ghoul",
        N_("Pop Monsters: Rise of the Candy Zombies"),
        N_("Original design: Angelina Dean Hafeez Woon Bing. The numbers and effects on the cards here are ours."),
    ),
    ("ui/pencil", N_("Lettering"), N_("Fredoka One and Comfortaa, both under the SIL Open Font License.")),
    (
        "ui/sound",
        N_("The announcer"),
        N_("A synthetic voice: Piper's en_US-ljspeech-medium, trained on the public-domain LJ Speech data."),
    ),
)


class LearnScreen(MenuScreen):
    menu_box = Box(560, 270, 800, 560)
    row_height = 92

    def heading(self) -> str:
        return _("How to play")

    def enter(self) -> None:
        self.app.sound.music("menu")

    def rows(self) -> list[Row]:
        app, rows = self.app, []
        for game in app.games:
            if screens_of(game).tutorial:
                label = _("Learn {game}").format(game=game.title)
                note = _("A lesson of about a minute, on the real table with your own controls.")
                rows.append(Row(label, partial(self._teach, game), game.icon, note=note))
            if screens_of(game).pages:
                label = _("Rules of {game}").format(game=game.title)
                note = _("The rules in pictures. They are in the pause menu too.")
                rows.append(Row(label, partial(self._explain, game), "ui/book", note=note))
        return [*rows, Row(_("Credits"), lambda: app.scenes.push(CreditsScreen(app)), "ui/people")]

    def draw_body(self, canvas: Canvas, now: float) -> None:
        draw_cast(canvas, "gloobz/round-happy", "monsters/little-boobee")
        super().draw_body(canvas, now)

    def _teach(self, game: Game) -> None:
        if tutorial := screens_of(game).tutorial:
            self.app.note_lesson_offered(game)
            self.app.scenes.push(tutorial(self.app, self._learner(), self.enter))

    def _explain(self, game: Game) -> None:
        self.app.scenes.push(RulebookScreen(self.app, game))

    def _learner(self) -> Person:
        """Whoever chose the lesson plays it, on the same device."""
        name = self.app.input.last_device
        device = self.app.input.device(KEY_SETS[0] if name == KEYBOARD else name)
        return Person(device.kind, usual_name(device.kind, 0), 0, handheld=device.id)


class CreditsScreen(Screen):
    def heading(self) -> str:
        return _("Credits")

    def draw_body(self, canvas: Canvas, now: float) -> None:
        for (art, heading, text), box in zip(CREDITS, CREDITS_BOX.rows(len(CREDITS), 18), strict=True):
            canvas.panel(box, theme.PANEL, theme.EDGE, thickness=4, shadow=True)
            canvas.sprite(art, Box.around((box.x + 100, box.center[1]), 124))
            line = Box(box.x + 200, box.y + 18, box.w - 230, 54)
            canvas.text(_(heading), line, theme.BODY + 4, theme.GOLD, align="left")
            canvas.text(_(text), Box(line.x, line.bottom, line.w, 100), align="left")
