"""The main loop: input polled all the time, updates at a fixed rate, frames drawn in between."""

import gc
import math
import time
from collections.abc import Callable

import pygame

from gloobz.engine import fonts
from gloobz.engine.canvas import Canvas
from gloobz.engine.input.events import InputEvent, Notice, Pointer, Press, RawPress
from gloobz.engine.input.reader import Input
from gloobz.engine.input.repeat import Repeater
from gloobz.engine.input.roles import ButtonRoles
from gloobz.engine.meter import Meter
from gloobz.engine.overlay import Overlay
from gloobz.engine.scenes import Scene, SceneStack
from gloobz.engine.sound import Sound
from gloobz.engine.toasts import Toasts
from gloobz.engine.window import Window
from gloobz.language import _

STEP_MS = 1000 / 120
FRAME_MS = 1000 / 60
MOST_STEPS_AT_ONCE = 12
LONGEST_WAIT_MS = 2
FADE_MS = 160
STILL_AFTER_MS = 500
STILL_FRAME_MS = 500
POINTER_SHOWN_MS = 2000
NAP_SECONDS = {"racing": 0.0003, "awake": 0.001, "still": 0.01}
USUAL_COLLECTIONS = gc.get_threshold()
# In collections of the middle generation.
RARELY = 1000


def real_time() -> float:
    return time.perf_counter() * 1000


def _time_collections(scene: Scene | None, *, unseen: bool) -> None:
    """A race allows no garbage collection. A full one takes over a frame, so it waits until that would go unseen."""
    (gc.disable if scene and scene.racing else gc.enable)()
    young, middle, old = USUAL_COLLECTIONS
    gc.set_threshold(young, middle, old if unseen else RARELY)


class Loop:
    """Owns the window and the devices, and drives the top scene."""

    def __init__(self, window: Window, clock: Callable[[], float] = real_time) -> None:
        self.window = window
        self.scenes = SceneStack()
        self.sound = Sound()
        self.overlay = Overlay()
        self.toasts = Toasts(self.sound)
        self.meter = Meter()
        self.input = Input(clock, lambda point: self.canvas.to_stage(window.to_pixels(point)))
        self.shortcuts: dict[str, Callable[[], None]] = {}
        self.warnings: Callable[[], list[str]] = list
        self.offer_mapping: Callable[[str], None] = lambda device: None
        self.quitting = False
        self._repeater = Repeater()
        self.clock = clock
        self.restyle(large_text=False)
        self._stepped = self._stirred = self._frame_due = self._changed = clock()
        # A press gets a frame of its own, as soon as an update has followed it and no sooner.
        self._answer_due: float | None = None
        self._drawn: Scene | None = None
        self._fading: pygame.Surface | None = None
        self._minimised = False
        self._pointed = -math.inf
        self._outputs_changed = False
        self._advised: dict[str, ButtonRoles] = {}

    def restyle(self, large_text: bool) -> None:
        """Forget all that was rasterised, because the window or the text has changed."""
        self._large_text = large_text
        self.canvas = Canvas(self.window.presenter.surface(), self.input.breathe, large_text)
        self._size = self.canvas.surface.get_size()

    def run(self) -> None:
        while self.scenes.top and not self.quitting:
            self.nap()
            self.tick()

    def nap(self) -> None:
        scene = self.scenes.top
        if scene and not scene.use_spare_time(self.canvas):
            time.sleep(NAP_SECONDS["racing" if scene.racing else "still" if self._still else "awake"])

    def tick(self) -> None:
        """One pass: take the input, catch up on updates, and draw if a frame is due."""
        self._dispatch()
        self._update()
        if self.scenes.top and self.input.now >= self._next_frame and not self._minimised:
            self.frame(self.scenes.top)
        _time_collections(self.scenes.top, unseen=self._still)

    def frame(self, scene: Scene, *, fade: bool = True) -> None:
        began = self.clock()
        if self._answer_due is not None and self._answer_due <= self.input.now:
            self._answer_due = None
        if not scene.racing:
            self._tend_devices()
        surface = self.window.presenter.surface()
        if surface is not self.canvas.surface or surface.get_size() != self._size:
            self.restyle(self._large_text)
            self._fading = self._drawn = None
        if scene is not self._drawn:
            self._fading = surface.copy() if self._drawn and not self.meter.struggling else None
            self._drawn, self._changed, self._stirred = scene, began, began
            _time_collections(scene, unseen=scene.is_menu)
        made = self.canvas.pictures.made
        scene.draw(self.canvas, scene.clock + max(0.0, self.input.now - self._stepped))
        self._fade(began - self._changed if fade else FADE_MS)
        for warning in () if scene.racing else self.warnings():
            self.overlay.tell(warning, began)
        if self._menu:
            self.toasts.draw(self.canvas)
        self.overlay.draw(self.canvas, began)
        self.meter.draw(self.canvas)
        self.input.poll()
        drawn = self.input.now
        self.window.presenter.present(self.input.breathe)
        presenting = self.clock() - drawn
        # Presses so far were made before anyone could see this frame.
        self._dispatch()
        if scene is self.scenes.top:
            scene.presented(self.input.now)
        if self.canvas.pictures.made == made:
            self.meter.count(began, self.input.now - began, self.input.take_longest_gap(), presenting)
        if self._frame_due <= began:
            wait = STILL_FRAME_MS if self._still else FRAME_MS
            self._frame_due = max(min(self._frame_due, began) + wait, began + wait / 2)

    def close(self) -> None:
        _time_collections(None, unseen=True)
        self.scenes.keep(0)
        self.sound.close()
        self.input.pads.close()
        fonts.forget()
        self.window.close()
        pygame.quit()

    @property
    def _next_frame(self) -> float:
        """The usual frame waits a little for a press's own, but never so long that motion would stutter."""
        if self._answer_due is None:
            return self._frame_due
        return min(self._answer_due, self._frame_due + LONGEST_WAIT_MS)

    @property
    def _menu(self) -> Scene | None:
        top = self.scenes.top
        return top if top and top.is_menu and not top.racing else None

    @property
    def _still(self) -> bool:
        top, now = self.scenes.top, self.input.now
        resting = top is not None and top.still and now - self._stirred > STILL_AFTER_MS
        return self._minimised or (resting and not self.overlay.showing(now) and not self.toasts.waiting)

    def _tend_devices(self) -> None:
        """What may take a moment, and so waits for the end of a race."""
        self.window.show_pointer(not self.window.fullscreen or self.input.now < self._pointed + POINTER_SHOWN_MS)
        if self.meter.presents_slowly:
            self.window.presenter.draw_smaller()
        if self._outputs_changed:
            self._outputs_changed = False
            self.sound.recover()

    def _fade(self, age: float) -> None:
        if self._fading and age < FADE_MS:
            self._fading.set_alpha(round(200 * (1 - age / FADE_MS)))
            self.canvas.surface.blit(self._fading, (0, 0))
        else:
            self._fading = None

    def _dispatch(self) -> None:
        for event in self._repeater.follow(self.input.take(), self.input.now, self._menu):
            self._stirred = self.input.now
            self._frame_due = min(self._frame_due, self.input.now + FRAME_MS)
            if isinstance(event, Press) or (isinstance(event, Pointer) and event.click):
                self._answer_due = self._stepped + STEP_MS
            if not self._handle_here(event) and self.scenes.top:
                self.scenes.top.handle(event)

    def _handle_here(self, event: InputEvent) -> bool:
        """Act on what concerns every scene. True if the scene need not hear of it."""
        top = self.scenes.top
        if isinstance(event, Press) and event.code in self.shortcuts and not (top and top.takes_every_key):
            self.shortcuts[event.code]()
            return True
        if isinstance(event, RawPress) and event.device != self.input.pads.learning:
            # An axis alone asks for nothing: it may be a pedal, or a laptop's tilt sensor.
            if "a" in event.source:
                return True
            if self._menu:
                self.offer_mapping(event.device)
                return True
        if isinstance(event, Press) and self._menu:
            self._advise(event.device)
        elif isinstance(event, Pointer):
            self._pointed = event.stamp
            self.window.show_pointer(True)
        elif isinstance(event, Notice):
            self._heed(event)
        return False

    def _advise(self, device: str) -> None:
        """Say once what a pad can't do, when somebody has it in hand."""
        pad = self.input.pads.plugged.get(device)
        if pad and self._advised.get(device) != pad.roles:
            self._advised[device] = pad.roles
            if advice := pad.roles.advice:
                self.overlay.tell(advice, self.input.now)

    def _heed(self, notice: Notice) -> None:
        if notice is Notice.QUIT:
            self.quitting = True
        elif notice is Notice.RESIZED:
            self.window.resized()
        elif notice in (Notice.MINIMISED, Notice.RESTORED):
            self._minimised = notice is Notice.MINIMISED
            self.sound.rest(self._minimised)
        elif notice is Notice.PAD_IGNORED and not self._minimised:
            self.overlay.tell(_("Click on this window, and pads will work again."), self.input.now, "mouse")
        elif notice is Notice.AUDIO_LOST:
            self.sound.lose_output()
        # With no output at all SDL reports none that comes, so a return to the window is a time to look too.
        self._outputs_changed |= notice in (Notice.AUDIO_LOST, Notice.AUDIO_FOUND, Notice.RESTORED)

    def _update(self) -> None:
        # Time beyond the cap is dropped, so that a stall never fast-forwards a scene.
        self._stepped = max(self._stepped, self.input.now - MOST_STEPS_AT_ONCE * STEP_MS)
        while self._stepped + STEP_MS <= self.input.now:
            self._stepped += STEP_MS
            if (scene := self.scenes.top) and not self._minimised:
                scene.clock += STEP_MS
                scene.update(STEP_MS)
                self.toasts.update(STEP_MS, welcome=self._menu is not None)
