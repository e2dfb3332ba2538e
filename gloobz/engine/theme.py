"""The game's colours and its one type scale. Sizes are in stage units: pixels at 1080p."""

from gloobz.rules import seats

Color = tuple[int, int, int]

INK: Color = (36, 21, 57)
NIGHT: Color = (22, 13, 42)
PANEL: Color = (30, 18, 56)
KEY: Color = (62, 44, 106)
EDGE: Color = (104, 80, 168)
WHITE: Color = (255, 255, 255)
CREAM: Color = (255, 245, 226)
MUTED: Color = (196, 184, 228)
GOLD: Color = (255, 211, 92)
PINK: Color = (206, 36, 116)
TEAL: Color = (0, 124, 134)
VIOLET: Color = (116, 66, 208)
GOOD: Color = (124, 229, 150)
BAD: Color = (255, 138, 138)
DANGER: Color = (200, 40, 48)

SEAT_COLORS: tuple[Color, ...] = seats.SEAT_COLORS

SMALL = 28
BODY = 34
LARGE = 46
HEADING = 68
HUGE = 104
# What the option of larger text adds to the smallest size.
LARGER_TEXT = 9


def enlarged(size: float) -> float:
    """The smallest text is the hardest to read, so it grows the most, and the largest not at all."""
    return size + LARGER_TEXT * max(HUGE - size, 0) / (HUGE - SMALL)


def mix(first: Color, second: Color, share: float) -> Color:
    """The colour that lies `share` of the way from the first to the second."""
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(first, second, strict=True))
    return red, green, blue
