"""The arm that shoots out from a seat's panel for each grab, and brings the figurine home."""

import cmath
import math
from dataclasses import dataclass
from functools import cached_property

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas, Fleeting
from gloobz.engine.geometry import Box, Point
from gloobz.engine.motion import IN, bump, lerp, progress
from gloobz.engine.theme import Color

REACH_MS = 70
HOLD_MS = 90
RETURN_MS = 220
ARM_MS = REACH_MS + HOLD_MS + RETURN_MS
HAND = 112
# The arm's width, with and without its outline.
SLEEVE = HAND * 0.34
SKIN = HAND * 0.26
SEGMENTS = 10
# In degrees.
BOW = 24
HEADING_STEP = 15


@dataclass(frozen=True)
class Arm:
    """`prize` is the art of the figurine taken, or empty for a hand that came too late."""

    panel: Box
    target: Box
    card: Box
    color: Color
    prize: str
    since: float

    def draw(self, canvas: Canvas, now: float) -> Box:
        """Gives the box in which it drew."""
        age = max(now - self.since, 0)
        returning = progress(age - REACH_MS - HOLD_MS, RETURN_MS, IN)
        # It starts half way out, so that the very next frame shows the grab.
        out = lerp(0.5, 1, progress(age, REACH_MS)) * (1 - returning) * (1 if self.prize else 0.88)
        shoulder, heading = self._shoulder, self._heading
        tip = shoulder + (complex(*self.target.center) - shoulder) * out
        closed = bool(self.prize) and age >= REACH_MS
        if self.prize:
            squash, size = 0.24 * bump(age - REACH_MS / 2, HOLD_MS * 2), lerp(1, 0.4, returning)
            place = Box.around(_point(tip) if closed else self.target.center, self.target.w)
            canvas.sprite(self.prize, place, zoom=Fleeting(size * (1 + squash), size * (1 - squash)))

        wrist = tip - heading * min(HAND * 0.85, abs(tip - shoulder))
        elbow = wrist - heading * abs(wrist - shoulder) / 2
        shares = (step / SEGMENTS for step in range(SEGMENTS + 1))
        path = [_point((1 - t) ** 2 * shoulder + 2 * t * (1 - t) * elbow + t**2 * wrist) for t in shares]
        canvas.stroke(path, SKIN, self.color, outline=SLEEVE)
        self._draw_hand(canvas, _point(wrist + heading * HAND * 0.45), closed=closed)
        # The hand and its prize are much wider than the arm.
        held = Box.around(_point(tip), max(1.3 * self.target.w, 2 * HAND))
        xs, ys = zip(*path, held.at(0, 0), held.at(1, 1), self.target.at(0, 0), self.target.at(1, 1), strict=True)
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys)).inset(-SLEEVE / 2)

    def rehearse(self, canvas: Canvas) -> None:
        for closed in (False, True):
            self._draw_hand(canvas, self.target.center, closed=closed)
        for width, color in ((SLEEVE, theme.INK), (SKIN, self.color)):
            canvas.dot(self.target.center, width, color)

    def _draw_hand(self, canvas: Canvas, palm: Point, *, closed: bool) -> None:
        """A hand keeps one heading, so that it is turned once and not in every frame."""
        art, angle = (
            f"gloobz/hand-{'closed' if closed else 'open'}",
            -math.degrees(cmath.phase(self._heading)),
        )

        def paint(sheet: Canvas, box: Box) -> None:
            sheet.sprite(art, Box.around(box.center, HAND), tint=self.color, angle=angle)

        canvas.sticker((art, self.color, angle), Box.around(palm, HAND), paint)

    @cached_property
    def _shoulder(self) -> complex:
        return complex(*self.panel.at(1.02 if self.panel.center[0] < self.target.center[0] else -0.02, 0.6))

    @cached_property
    def _heading(self) -> complex:
        """The way that the hand points. Arms bow away from the card."""
        reach = complex(*self.target.center) - self._shoulder
        above = (self._shoulder + reach / 2).imag <= self.card.center[1]
        degrees = math.degrees(cmath.phase(reach)) + (BOW if above == (reach.real > 0) else -BOW)
        return cmath.rect(1, math.radians(round(degrees / HEADING_STEP) * HEADING_STEP))


def _point(place: complex) -> Point:
    return place.real, place.imag
