"""The lesson that a newcomer is offered before the countdown. The offer can be answered without reading."""

from collections.abc import Callable
from functools import partial

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import InputEvent, Nav, Pointer, Press
from gloobz.engine.widgets import Hint
from gloobz.language import _
from gloobz.screens.cue import draw_cue, picture_of
from gloobz.screens.lobby.seats import Seats
from gloobz.session.characters import Mood
from gloobz.session.party import Person, short
from gloobz.ui.faces import draw_face
from gloobz.ui.game_screens import screens_of
from gloobz.ui.screen import NOTE, Screen

LEARN = Box(330, 200, 720, 660)
SKIP = Box(1110, 290, 480, 480)


class Lessons:
    """A game's first match offers its lesson, and so does each Little one's first."""

    def __init__(self, seats: Seats) -> None:
        self._seats, self._app = seats, seats.app
        self._asked: list[Person] = []

    @property
    def learners(self) -> list[Person]:
        seats = self._seats
        if not screens_of(seats.game).tutorial:
            return []
        people = [player for player in seats.players if player.human]
        little = [person for person in people if seats.is_little(person) and person.form.haul is None]
        new = people[:1] if seats.game.name not in self._app.settings.tutorials_offered else []
        return [person for person in little or new if person not in self._asked]

    def offer(self, skipped: Callable[[], None], learnt: Callable[[], None]) -> None:
        learner, tutorial = self.learners[0], screens_of(self._seats.game).tutorial
        assert tutorial

        def answer(learn: bool) -> None:
            self._settle([learner] if learn else self.learners)
            if learn:
                self._app.scenes.replace(tutorial(self._app, learner, learnt))
            else:
                self._app.scenes.pop()
                skipped()

        self._app.scenes.push(LessonOffer(self._seats, learner, answer))

    def _settle(self, asked: list[Person]) -> None:
        self._asked += asked
        self._app.note_lesson_offered(self._seats.game)


class LessonOffer(Screen):
    def __init__(self, seats: Seats, learner: Person, answer: Callable[[bool], None]) -> None:
        """`answer` is told whether to take the lesson."""
        super().__init__(seats.app)
        self.learner = learner
        self._game, self._little = seats.game, seats.is_little(learner)
        self._answer = answer
        self._chosen = LEARN

    def heading(self) -> str:
        if self._little:
            return _("A lesson for {name}?").format(name=short(self.learner.name))
        return _("New to {game}?").format(game=self._game.title)

    def hints(self) -> list[Hint]:
        hint = self.app.hint
        # Escape skips here, so the keyboard's way back is its other one.
        back = hint(_("Back"), Nav.BACK, device=self.app.input.last_device)
        return [hint(_("Move"), Nav.LEFT, Nav.RIGHT), hint(_("Choose"), Nav.OK), back]

    def back_by(self, press: Press) -> None:
        """The button that skips a lesson skips its offer too."""
        if press.nav is Nav.PAUSE:
            self._choose(SKIP)
        else:
            self.back()

    def react(self, event: InputEvent) -> None:
        if isinstance(event, Pointer) and (card := next((box for box in (LEARN, SKIP) if box.holds(event.at)), None)):
            self._chosen = card
            if event.click:
                self._choose(card)
        elif isinstance(event, Press) and event.nav in (Nav.LEFT, Nav.RIGHT):
            self.app.sound.play("move")
            self._chosen = LEARN if event.nav is Nav.LEFT else SKIP
        elif isinstance(event, Press) and event.nav in (Nav.OK, Nav.EXTRA):
            self._choose(self._chosen)

    def draw_body(self, canvas: Canvas, now: float) -> None:
        devices = self.app.input
        # A Little one looks for her own button, whoever pressed last.
        device = devices.device(self.learner.device if self._little else devices.last_device)
        for card, label in ((LEARN, _("Take the one-minute lesson")), (SKIP, _("Skip the lesson and play"))):
            chosen = card == self._chosen
            canvas.sticker(("lesson card", label, chosen), card, partial(_paint_card, label, chosen))
            if chosen or card == SKIP:
                glyph = device.nav_glyph(Nav.OK if chosen else Nav.PAUSE, seated=False)
                picture = picture_of(glyph, device if self._little and self._game.race else None)
                draw_cue(canvas, glyph, picture, (card.center[0], card.bottom - 50))
        canvas.sprite("lobby/little" if self._little else self._game.icon, Box.around(LEARN.at(0.73, 0.36), 260))
        draw_face(canvas, self.learner, Box.around(LEARN.at(0.29, 0.33), 320), Mood.GRABBING)
        canvas.sprite("ui/book", Box.around(LEARN.at(0.52, 0.55), 180))
        canvas.sprite("ui/step", Box.around(SKIP.at(0.5, 0.33), 210))
        later = _("The lesson is always there under How to play.")
        canvas.text(later if self._chosen == SKIP else _("Your match starts straight after it."), NOTE)

    def _choose(self, card: Box) -> None:
        self.app.sound.play("select")
        self._answer(card == LEARN)


def _paint_card(label: str, chosen: bool, sheet: Canvas, box: Box) -> None:
    fill, border, ink = (theme.GOLD, theme.INK, theme.INK) if chosen else (theme.PANEL, theme.EDGE, theme.WHITE)
    sheet.panel(box, fill, border, radius=44, thickness=6, shadow=True)
    sheet.text(label, Box.around((box.w / 2, box.h - 140), box.w - 60, 110), theme.LARGE, ink)
