"""What is wrong with the text on a screen: clipped, overlapping, too small or too faint."""

from collections.abc import Iterator
from itertools import combinations, product
from statistics import mode
from unittest.mock import patch

import pygame

from gloobz.engine import theme
from gloobz.engine.motion import LONG_AGO
from gloobz.engine.pictures import Lettering
from gloobz.engine.theme import Color
from gloobz.ui.screen import MenuScreen
from tools.driver import Driver
from tools.tour import LONG_NAMES

LEAST_CONTRAST = 4.5
# Smoothed edges may touch.
OVERLAP_PIXELS = 2
SAMPLES = 12


def faults(game: Driver) -> list[str]:
    """On the screen as it is, and with each row of its menu chosen, since rows bring notes of their own."""
    found = list(_faults(game))
    if isinstance(screen := game.scene, MenuScreen):
        with patch.dict(vars(screen.menu)):
            for row in range(len(screen.rows())):
                screen.menu.select(row, LONG_AGO)
                found += _faults(game)
    return list(dict.fromkeys(found))


def _faults(game: Driver) -> Iterator[str]:
    drawn = game.letterings()
    letterings = [text for at, text in enumerate(drawn, 1) if not any(_repeats(later, text) for later in drawn[at:])]
    screen = game.app.loop.canvas.surface
    for text in letterings:
        if text.shortened and text.text not in LONG_NAMES:
            yield f"shortened, but not a name: {text.text!r}"
        if text.clipped or not screen.get_rect().contains(text.rect):
            yield f"clipped: {text.text!r}"
        elif (ratio := contrast(text.color, _behind(text, screen))) < LEAST_CONTRAST:
            yield f"contrast of {ratio:.1f}: {text.text!r}"
        if text.size < theme.SMALL - 0.01:
            yield f"size {text.size:.1f}: {text.text!r}"
    for one, other in combinations(letterings, 2):
        if min(one.rect.clip(other.rect).size) > OVERLAP_PIXELS:
            yield f"overlap: {one.text!r} and {other.text!r}"


def _repeats(one: Lettering, other: Lettering) -> bool:
    """A key that lights up is drawn again over itself, to within a pixel's rounding."""
    return one.text == other.text and all(abs(a - b) <= 1 for a, b in zip(one.rect, other.rect, strict=True))


def contrast(one: Color, other: Color) -> float:
    """The ratio of the Web Content Accessibility Guidelines."""
    darker, lighter = sorted(map(_luminance, (one, other)))
    return (lighter + 0.05) / (darker + 0.05)


def _luminance(color: Color) -> float:
    red, green, blue = (c / 3294.6 if c <= 10 else ((c / 255 + 0.055) / 1.055) ** 2.4 for c in color)
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue


def _behind(text: Lettering, screen: pygame.Surface) -> Color:
    """The outline, or else the commonest colour just outside the letters and between them."""
    if text.outlined:
        return theme.INK
    around = text.rect.inflate(2, 2).clip(screen.get_rect())
    across = [around.left + (around.w - 1) * step // SAMPLES for step in range(SAMPLES + 1)]

    def colors(*rows: int) -> list[Color]:
        return [(pixel.r, pixel.g, pixel.b) for pixel in map(screen.get_at, product(across, rows))]

    inside = colors(*(around.top + around.h * quarter // 4 for quarter in (1, 2, 3)))
    return mode(colors(around.top, around.bottom - 1) + [color for color in inside if color != text.color])
