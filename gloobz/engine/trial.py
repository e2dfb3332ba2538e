"""Run the real loop as in a race for a few seconds, and say how often it reads input on this computer."""

from contextlib import closing

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import STAGE, Box
from gloobz.engine.input.events import InputEvent, Notice
from gloobz.engine.loop import Loop
from gloobz.engine.meter import FRAMES_JUDGED, Frame, Meter, quantile
from gloobz.engine.scenes import Scene
from gloobz.engine.window import Window
from gloobz.language import _

# While the window settles, and the loop finds out whether to draw smaller.
WARM_UP_FRAMES = 2 * FRAMES_JUDGED
FRAMES = 240
SURE = 0.95


class _Log(Meter):
    def __init__(self) -> None:
        super().__init__()
        self.frames: list[Frame] = []

    def count(self, began: float, took: float, polling_gap: float, presenting: float = 0.0) -> None:
        super().count(began, took, polling_gap, presenting)
        self.frames.append(Frame(began, took, polling_gap, presenting))


class _Trial(Scene):
    """Like a table in a race, it copies a whole screen and moves a few pictures over it."""

    def __init__(self, loop: Loop, log: _Log) -> None:
        self._loop = loop
        self._log = log

    def handle(self, event: InputEvent) -> None:
        self._loop.quitting |= event is Notice.MINIMISED

    def presented(self, stamp: float) -> None:
        self.racing = len(self._log.frames) >= WARM_UP_FRAMES
        self._loop.quitting |= len(self._log.frames) >= WARM_UP_FRAMES + FRAMES

    def draw(self, canvas: Canvas, now: float) -> None:
        canvas.scenery("trial", lambda: _draw_ground(canvas))
        for seat, color in enumerate(theme.SEAT_COLORS):
            x = (now / 4 + seat * STAGE.w / len(theme.SEAT_COLORS)) % STAGE.w
            canvas.sprite(f"ui/seat-{seat}", Box.around((x, 700), 240), tint=color)


def _draw_ground(canvas: Canvas) -> None:
    canvas.surface.fill(theme.NIGHT)
    canvas.text(_("Measuring…"), Box.around((960, 360), 1200, 140), theme.HEADING)


def measure(fullscreen: bool) -> list[str]:
    with closing(Loop(Window(None, fullscreen))) as loop:
        loop.meter = log = _Log()
        loop.scenes.push(_Trial(loop, log))
        loop.run()
        size = loop.canvas.surface.get_size()
    return findings(log.frames[WARM_UP_FRAMES:][:FRAMES], size)


def findings(frames: list[Frame], size: tuple[int, int]) -> list[str]:
    if len(frames) < FRAMES:
        return ["Timing: not measured, since the window was closed or minimised"]
    gaps = [frame.polling_gap for frame in frames]
    return [
        f"Timing: {len(frames)} frames at {size[0]}x{size[1]}",
        f"  Time to present a frame: {_spread([frame.presenting for frame in frames])}",
        f"  Longest polling gap in a frame: {_spread(gaps)}",
        f"  In {SURE:.0%} of frames, presses more than {quantile(gaps, SURE):.1f} ms apart are told apart.",
        "  Closer ones may be a dead heat. The delays of keyboards and pads themselves are not measured.",
    ]


def _spread(times: list[float]) -> str:
    return f"{quantile(times):.1f} ms usually, {max(times):.1f} ms at worst"
