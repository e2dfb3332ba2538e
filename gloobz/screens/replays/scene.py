"""Watch a recorded match of any game on its real table."""

from functools import partial

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import STAGE, Box
from gloobz.engine.input.events import InputEvent, Nav, Pointer, Press
from gloobz.engine.menu import stepped
from gloobz.engine.scenes import Scene
from gloobz.engine.widgets import Hint, clicked_hint, draw_bar, draw_hints, hints_fit
from gloobz.language import _
from gloobz.rules.recording import Recording
from gloobz.screens.replays.ending import paint_ending
from gloobz.screens.replays.playback import Playback
from gloobz.ui.app import App

SPEEDS = {0.25: "¼", 0.5: "½", 1.0: "1", 2.0: "2", 4.0: "4"}
PROGRESS_HEIGHT = 8
ENDING = Box(300, 130, 1320, 760)


class ReplayScene(Scene):
    def __init__(self, app: App, recording: Recording, only_turn: int | None = None) -> None:
        """Given a turn, it shows just that one and then closes."""
        self.app = app
        self.speed = 1.0
        self._recording = recording
        self._excerpt = only_turn is not None
        self.playback = Playback(app, recording)
        self.paused = False
        # After a step, the board goes on moving until the next event is due.
        self._stepping = False
        self._music = ""
        if only_turn is not None:
            self.playback.show_only(only_turn)

    def enter(self) -> None:
        self.app.sound.music(self.playback.map.music)

    def close(self) -> None:
        self.app.sound.music("menu")

    def handle(self, event: InputEvent) -> None:
        if isinstance(event, Pointer) and event.click:
            canvas = self.app.loop.canvas
            self._steer(clicked_hint(canvas, self.hints(canvas), self.playback.prompt, event.at) or Nav.OK)
        elif isinstance(event, Press) and event.nav:
            self._steer(event.nav)

    def update(self, step: float) -> None:
        playback = self.playback
        if self._stepping:
            playback.settle(step * self.speed)
        elif not (self.paused or playback.ended):
            playback.play(step * self.speed)
        self._stepping &= not playback.due
        self.still = playback.ended or (self.paused and not self._stepping)
        if self._excerpt and playback.ended:
            self.app.scenes.pop()
        elif playback.board.music != self._music:
            self._music = playback.board.music
            self.app.sound.music(self._music or playback.map.music)

    def use_spare_time(self, canvas: Canvas) -> bool:
        return self.playback.board.prepare(canvas)

    def hints(self, canvas: Canvas) -> list[Hint]:
        """What is happening, then as many controls as there is room for."""
        playback, hint = self.playback, self.app.hint
        back = hint(_("Back"), Nav.BACK)
        if playback.ended:
            return [hint(_("Watch again"), Nav.OK), hint(_("Last round"), Nav.LEFT), back]
        speed = [hint("", Nav.DOWN), hint(_("Speed ×{factor}").format(factor=SPEEDS[self.speed]), Nav.UP)]
        step = [hint(_("Step"), Nav.EXTRA)]
        where = _("Round {number}").format(number=max(playback.turn, 0) + 1)
        jump = [] if self._excerpt or not playback.turns else [hint("", Nav.LEFT), hint(where, Nav.RIGHT)]
        remark = _("Slow motion") if playback.pace < 1 else playback.board.commentary(playback.time)
        row = [*([Hint(remark)] if remark else []), hint(_("Play") if self.paused else _("Pause"), Nav.OK)]
        fitting: list[Hint] = []
        # Where all don't fit, each shows either while playing or while paused.
        for control in (jump, step, [back], speed) if self.paused else (speed, [back], jump, step):
            if hints_fit(canvas, [*row, *fitting, *control], playback.prompt):
                fitting += control
        return [*row, *(control for control in (*jump, *step, *speed, back) if control in fitting)]

    def draw(self, canvas: Canvas, now: float) -> None:
        playback = self.playback
        if playback.ended:
            canvas.backdrop(self.app.backdrop)
            canvas.sticker((self, "ending"), ENDING, partial(paint_ending, self._recording, playback))
        else:
            playback.draw(canvas, 0 if self.paused else (now - self.clock) * self.speed)
            prompt = playback.prompt
            top = min(prompt.bottom + 2, STAGE.h - PROGRESS_HEIGHT)
            draw_bar(canvas, prompt._replace(y=top, h=PROGRESS_HEIGHT), playback.progress, theme.GOLD)
        draw_hints(canvas, self.hints(canvas), playback.prompt)

    def _steer(self, nav: Nav) -> None:
        ended = self.playback.ended
        if nav in (Nav.BACK, Nav.PAUSE):
            self.app.sound.play("back")
            self.app.scenes.pop()
        elif ended and nav in (Nav.OK, Nav.EXTRA):
            self._jump(-1)
        elif nav in (Nav.LEFT, Nav.RIGHT):
            # From the closing card, a step back is the last round.
            back = 0 if ended else -1
            self._jump(self.playback.turn + (1 if nav is Nav.RIGHT else back))
        elif nav in (Nav.UP, Nav.DOWN):
            self.app.sound.play("move")
            self.speed = stepped(list(SPEEDS), self.speed, 1 if nav is Nav.UP else -1)
        elif nav is Nav.EXTRA:
            self.paused = self._stepping = True
            self.playback.skip()
        else:
            self.app.sound.play("pause")
            self.paused, self._stepping = not self.paused, False

    def _jump(self, turn: int) -> None:
        if self._excerpt:
            return
        self.app.sound.play("whoosh")
        self.playback.jump(turn)
        self._stepping = self.paused
