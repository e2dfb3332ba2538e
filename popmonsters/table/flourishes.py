"""What passes over the cards: a card being revealed, effects on their way, snores and the fight's verdict."""

import math

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas, Fleeting
from gloobz.engine.geometry import Box, Point
from gloobz.engine.motion import LINEAR, OVERSHOOT, SMOOTH, between, bump, lerp, progress, wave
from gloobz.engine.theme import Color
from popmonsters.table.faces import GRAND, SLIM, Back, Face, draw_card, draw_icon
from popmonsters.table.pieces import SNORE_MS

BOLT_MS = 560
BOLT_ARC = 90
TAIL = (30, 25, 20, 16, 12, 8)
TAIL_MS = 24
TRAIL_STEP = 28
STAMP_MS = 260
LIFT_MS = 260
HALF_TURN_MS = 100
TREMBLE_MS = 110
# The tremble grows by a pixel in this time, so a long wait ends in a wild one.
TREMBLE_GROWTH_MS = 70
HELD_MS = 480


def draw_suspense(canvas: Canvas, deck: Point, stage: Point, age: float, lasts: float) -> None:
    """The top card comes forward face down, trembles, and starts to turn."""
    lifted = progress(age, LIFT_MS)
    x, y = between(deck, stage, lifted)
    tremble = max(0, age - LIFT_MS) / TREMBLE_GROWTH_MS * wave(age, TREMBLE_MS)
    size = lerp(SLIM[1] / GRAND[1], 1, lifted)
    width = size * progress(lasts - age, HALF_TURN_MS, LINEAR)
    draw_card(canvas, Back.MONSTER, Box.around((x + tremble, y), *GRAND), zoom=Fleeting(width, size))


def draw_turned(canvas: Canvas, face: Face, stage: Point, age: float) -> None:
    """The rest of the turn. The face can be read from the first frame, in which the banner names it."""
    if age < HELD_MS:
        width = lerp(0.5, 1, progress(age, HALF_TURN_MS, LINEAR))
        draw_card(canvas, face, Box.around(stage, *GRAND), zoom=Fleeting(width, 1))


def draw_bolt(canvas: Canvas, art: str, start: Point, end: Point, age: float) -> None:
    """An effect flies as its icon, with a tail of sparks."""
    if age >= BOLT_MS:
        return
    for index, size in enumerate(TAIL, 1):
        behind = between(start, end, progress(age - index * TAIL_MS, BOLT_MS, SMOOTH), BOLT_ARC)
        canvas.dot(behind, size, theme.GOLD if index % 2 else theme.WHITE)
    at = between(start, end, progress(age, BOLT_MS, SMOOTH), BOLT_ARC)
    canvas.sprite("ui/burst", Box.around(at, 128), tint=theme.GOLD)
    canvas.sprite(art, Box.around(at, 88))


def draw_trail(canvas: Canvas, start: Point, end: Point) -> None:
    """Joins a drafted card to its target."""
    count = int(math.dist(start, end) // TRAIL_STEP)
    for step in range(1, count):
        canvas.dot(between(start, end, step / count), 13, theme.GOLD)


def draw_aim(canvas: Canvas, verb: str, at: Point) -> None:
    """Marks a target with the effect that is aimed at it."""
    canvas.dot(at, 72, theme.GOLD)
    draw_icon(canvas, verb, Box.around(at, 60))


def draw_snore(canvas: Canvas, card: Box, now: float, phase: float) -> None:
    age = (now + phase * SNORE_MS) % SNORE_MS
    at = between(card.at(0.84, 0.14), card.at(1.0, -0.1), age / SNORE_MS)
    canvas.sprite("ui/zzz", Box.around(at, 44), opacity=bump(age, SNORE_MS))


def draw_stamp(canvas: Canvas, text: str, art: str, center: Point, color: Color, age: float) -> None:
    """A verdict that lands on the table."""

    def paint(sheet: Canvas, local: Box) -> None:
        sheet.panel(local.inset(30, 22), color, theme.INK, radius=50, thickness=6, shadow=True)
        sheet.sprite(art, Box(0, 0, local.h, local.h))
        sheet.text(text, Box(local.h, 26, local.w - local.h - 60, local.h - 52), theme.HEADING, outline=True)

    zoom = progress(age, STAMP_MS, OVERSHOOT)
    width = min(canvas.text_width(text, theme.HEADING), 800) + 230
    canvas.sticker(("stamp", text, art, color), Box.around(center, width, 144), paint, zoom=Fleeting(zoom, zoom))
