"""Paint a table at the window's own resolution."""

import math
from collections.abc import Iterator
from functools import cache
from itertools import product

import pygame

from gloobz.engine.maps.pictures import Rasteriser
from gloobz.engine.maps.table_map import STAGE_HEIGHT, STAGE_WIDTH, Layer, Spot, Sprite, Stamp, TableMap

VIGNETTE_COLOR = (10, 4, 22)
VIGNETTE_STARTS = 0.3  # As a share of the way from the centre to a corner.
FLOOR_REACH = 3  # How many stages the floor goes on past each edge; only a sliver of a window sees its end.

_VIGNETTE_SAMPLES = 24
_UNTINTED = (255, 255, 255, 255)


def paint_map(table: TableMap, size: tuple[int, int]) -> pygame.Surface:
    """The whole window, opaque: the stage is scaled evenly and centred, and the floor fills the rest."""
    window = pygame.Surface(size, 0, 32)
    window.fill(table.background)
    if min(size) > 0:
        painter = _Painter(window)
        for layer in table.layers:
            painter.paint(layer, table.bounds)
        if table.vignette:
            _darken_edges(window, table.vignette)
    return window


class _Painter:
    def __init__(self, window: pygame.Surface) -> None:
        self._window = window
        self._scale = min(window.width / STAGE_WIDTH, window.height / STAGE_HEIGHT)
        self._left = (window.width - STAGE_WIDTH * self._scale) / 2
        self._top = (window.height - STAGE_HEIGHT * self._scale) / 2
        self._rasteriser = Rasteriser()

    def paint(self, layer: Layer, bounds: Spot) -> None:
        @cache
        def image(sprite: Sprite, size: tuple[int, int], degrees: float, opacity: float) -> pygame.Surface:
            surface = self._rasteriser.surface(sprite, size)
            tint = (*layer.tint[:3], round(layer.tint[3] * opacity))
            if tint != _UNTINTED:
                surface.fill(tint, special_flags=pygame.BLEND_RGBA_MULT)
            return _turned(surface, degrees) if degrees else surface

        screen = self._window.get_rect()
        for shift in self._copies(bounds, *layer.repeats):
            for stamp in layer.stamps:
                place = self._place(stamp, *shift)
                if place.w and place.h and (stamp.degrees or screen.colliderect(place)):
                    surface = image(stamp.sprite, place.size, stamp.degrees, stamp.opacity)
                    self._window.blit(surface, surface.get_rect(center=place.center))

    def _copies(self, bounds: Spot, sideways: bool, upwards: bool) -> Iterator[tuple[float, float]]:
        """The shifts at which a layer is laid: once, or until it covers the window."""
        beside = bounds.x + min(self._left / self._scale, FLOOR_REACH * STAGE_WIDTH)
        above = bounds.y + min(self._top / self._scale, FLOOR_REACH * STAGE_HEIGHT)
        across = math.ceil(beside / bounds.w) if sideways else 0
        down = math.ceil(above / bounds.h) if upwards else 0
        for row, column in product(range(-down, down + 1), range(-across, across + 1)):
            yield column * bounds.w, row * bounds.h

    def _place(self, stamp: Stamp, shift_x: float, shift_y: float) -> pygame.Rect:
        """Edges are rounded, not sizes, so that neighbours meet with no seam."""
        x, y, width, height = stamp.box
        x, y = self._left + (x + shift_x) * self._scale, self._top + (y + shift_y) * self._scale
        left, top = _pixel(x), _pixel(y)
        return pygame.Rect(left, top, _pixel(x + width * self._scale) - left, _pixel(y + height * self._scale) - top)


def _pixel(edge: float) -> int:
    """The nudge makes two sums for the same edge agree when it falls on half a pixel."""
    return math.floor(edge + 0.5001)


def _turned(image: pygame.Surface, degrees: float) -> pygame.Surface:
    if degrees % 90 == 0:
        return pygame.transform.rotate(image, -degrees)
    # A clear border gives the filter something to blend the edges with.
    padded = pygame.Surface((image.width + 4, image.height + 4), pygame.SRCALPHA, 32)
    padded.blit(image, (2, 2))
    return pygame.transform.rotozoom(padded, -degrees, 1)


def _darken_edges(window: pygame.Surface, strength: float) -> None:
    """One corner is computed small, enlarged and mirrored, which is far quicker than an SVG gradient."""
    small = pygame.Surface((_VIGNETTE_SAMPLES, _VIGNETTE_SAMPLES), pygame.SRCALPHA, 32)
    farthest = math.hypot(_VIGNETTE_SAMPLES - 1, _VIGNETTE_SAMPLES - 1)
    for x, y in product(range(_VIGNETTE_SAMPLES), repeat=2):
        depth = max(0, math.hypot(x, y) / farthest - VIGNETTE_STARTS) / (1 - VIGNETTE_STARTS)
        small.set_at((x, y), (*VIGNETTE_COLOR, round(255 * strength * depth**1.5)))
    middle_x, middle_y = window.width // 2, window.height // 2
    corner = pygame.transform.smoothscale(small, (window.width - middle_x, window.height - middle_y))
    for left, top in product((False, True), repeat=2):
        place = middle_x - left * corner.width, middle_y - top * corner.height
        window.blit(pygame.transform.flip(corner, left, top), place)
