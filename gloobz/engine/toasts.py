"""Good news in the corner of a menu. It waits for as long as anyone is at a table."""

from collections import deque
from functools import partial
from typing import NamedTuple

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.motion import progress
from gloobz.engine.sound import Sound

# The screen's own fanfare comes first.
WAIT_MS = 700
SHOWN_MS = 3600
FADE_MS = 220
CORNER = Box(1370, 14, 530, 128)


class Toast(NamedTuple):
    art: str
    title: str
    # Whose news it is.
    names: str


class Toasts:
    def __init__(self, sound: Sound) -> None:
        self.waiting: deque[Toast] = deque()
        self._sound = sound
        self._age = -WAIT_MS * 1.0

    def update(self, step: float, welcome: bool) -> None:
        """One that is cut short by a table starts again afterwards, unless there was time to read it."""
        if not self.waiting:
            return
        if self._age >= (SHOWN_MS if welcome else SHOWN_MS / 2):
            self.waiting.popleft()
            self._age = -WAIT_MS
        elif not welcome:
            self._age = -WAIT_MS
        else:
            if self._age < 0 <= self._age + step:
                self._sound.play("crown")
            self._age += step

    def draw(self, canvas: Canvas) -> None:
        if self.waiting and self._age > 0:
            shown = progress(max(min(self._age, SHOWN_MS - self._age), 0), FADE_MS)
            canvas.sticker(self.waiting[0], CORNER, partial(_paint, self.waiting[0]), opacity=shown)


def draw_rosette(canvas: Canvas, art: str, box: Box) -> None:
    canvas.sprite("solo/rosette", box)
    canvas.sprite(art, Box.around(box.center, box.w * 0.56))


def _paint(toast: Toast, sheet: Canvas, box: Box) -> None:
    sheet.panel(box, theme.VIOLET, theme.GOLD, radius=box.h / 2, shadow=True)
    draw_rosette(sheet, toast.art, Box(0, 0, box.h, box.h))
    words = Box(box.h + 8, 12, box.w - box.h - 34, 56)
    sheet.text(toast.title, words, theme.BODY, align="left")
    sheet.text(toast.names, words._replace(y=words.bottom, h=46), theme.SMALL, theme.CREAM, align="left")
