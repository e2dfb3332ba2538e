"""How well the machine keeps up, and the read-out that a key shows."""

from collections.abc import Iterable
from typing import NamedTuple

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.language import _

FRAMES_JUDGED = 30
# Two thresholds, so that dropping the decoration doesn't at once bring it back.
STRUGGLING_ABOVE_MS = 12.0
RECOVERED_BELOW_MS = 6.0
# No input is read while a frame is presented, so this is as long as a race can bear.
SLOW_PRESENTING_MS = 3.0

_BOX = Box(510, 126, 900, 48)


class Frame(NamedTuple):
    """In milliseconds."""

    began: float
    took: float
    polling_gap: float
    presenting: float


def quantile(values: Iterable[float], share: float = 0.5) -> float:
    ordered = sorted(values)
    return ordered[int(len(ordered) * share)]


class Meter:
    def __init__(self) -> None:
        self.visible = False
        self.struggling = False
        self.presents_slowly = False
        self._frames: list[Frame] = []
        self._reading = ""

    def toggle(self) -> None:
        self.visible = not self.visible

    def count(self, began: float, took: float, polling_gap: float, presenting: float = 0.0) -> None:
        self._frames.append(Frame(began, took, polling_gap, presenting))
        if len(self._frames) < FRAMES_JUDGED:
            return
        starts, times, gaps, presentings = zip(*self._frames, strict=True)
        self._frames.clear()
        self.presents_slowly = quantile(presentings) > SLOW_PRESENTING_MS
        usual = quantile(times)
        self.struggling = usual > (RECOVERED_BELOW_MS if self.struggling else STRUGGLING_ABOVE_MS)
        rate = 1000 * (len(starts) - 1) / max(starts[-1] - starts[0], 1)
        self._reading = _("{rate} frames/s · frame {frame} ms · longest polling gap {gap} ms").format(
            rate=round(rate), frame=round(usual, 1), gap=round(max(gaps), 1)
        )

    def draw(self, canvas: Canvas) -> None:
        if self.visible:
            canvas.panel(_BOX, theme.NIGHT)
            canvas.text(self._reading or _("Measuring…"), _BOX.inset(16, 4), theme.SMALL, theme.GOOD)
