"""What all play on a map does alike: show the prompt, and pause when asked or interrupted."""

from abc import abstractmethod

from gloobz.engine.canvas import Canvas
from gloobz.engine.input.events import MOUSE, InputEvent, Nav, Notice, Pointer, Press, TimeJump
from gloobz.engine.maps.table_map import TableMap
from gloobz.engine.scenes import Scene
from gloobz.engine.widgets import Hint, clicked_hint, draw_hints
from gloobz.language import _
from gloobz.ui.app import App
from gloobz.ui.game_screens import spot

# Outside a race, a stall shorter than this harms nobody.
LONG_JUMP_MS = 1500


class PlayScene(Scene):
    def __init__(self, app: App, table: TableMap) -> None:
        self.app = app
        self.map = table
        self._presented = False

    @abstractmethod
    def play(self, event: Press | Pointer) -> None:
        """Input from any device, seated or not."""

    @abstractmethod
    def pause(self, reason: str = "") -> None:
        """The reason is empty if a player asked."""

    @abstractmethod
    def lost_pad(self) -> bool:
        """Whether a pad that is being played with has gone."""

    @property
    def interruptible(self) -> bool:
        return True

    def hints(self, now: float) -> list[Hint]:
        """What to press now. The prompt adds the way to pause."""
        return []

    def enter(self) -> None:
        self._presented = False
        self.app.sound.music(self.map.music)
        # Fixed until the next pause: a prompt that followed each press would flicker in a race.
        self.pause_hint = self.app.hint(_("Pause"), Nav.PAUSE)

    def handle(self, event: InputEvent) -> None:
        if isinstance(event, Pointer) and event.click:
            nav = clicked_hint(self.app.loop.canvas, self._prompt(self.clock), spot(self.map, "prompt"), event.at)
            event = Press(MOUSE, "click", event.stamp, None, nav, nav) if nav else event
        if isinstance(event, Press) and event.nav is Nav.PAUSE:
            self.pause()
        elif isinstance(event, Press | Pointer):
            self.play(event)
        elif (reason := self._interruption(event)) and self.interruptible:
            self.pause(reason)

    def draw_prompt(self, canvas: Canvas, now: float) -> None:
        draw_hints(canvas, self._prompt(now), spot(self.map, "prompt"))

    def presented(self, stamp: float) -> None:
        self._presented = True

    def _prompt(self, now: float) -> list[Hint]:
        return [*self.hints(now), self.pause_hint]

    def _interruption(self, event: InputEvent) -> str:
        if self.lost_pad():
            return _("A pad was unplugged.")
        if event in (Notice.FOCUS_LOST, Notice.MINIMISED):
            return _("The window lost the focus.")
        if event is Notice.RESIZED and self.racing:
            return _("The window changed size.")
        # Setting the table up takes time of its own, before anyone has seen it.
        if isinstance(event, TimeJump) and self._presented and (self.racing or event.ms > LONG_JUMP_MS):
            return _("The computer stopped for a moment.")
        return ""
