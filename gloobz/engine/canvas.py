"""Draws in stage units on a surface of any size, always at its native resolution."""

import copy
import math
import time
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

import pygame

from gloobz.engine import art, fonts, theme, typeset
from gloobz.engine.geometry import STAGE, Box, Point
from gloobz.engine.maps.painter import paint_map
from gloobz.engine.maps.table_map import TableMap
from gloobz.engine.pictures import Lettering, OutOfTime, Picture, Pictures
from gloobz.engine.presenting import opaque
from gloobz.engine.theme import Color

SCREENFULS_KEPT = 6
BAND = 270
BRIEF_SECONDS = 0.001
SHADOW = 8
UNSCALED = (1.0, 1.0)


class Fleeting(NamedTuple):
    """A zoom that is gone in a few frames, and so is scaled the quick, unfiltered way."""

    x: float
    y: float


class Canvas:
    """A new canvas is made whenever the window's size or the text's size or language changes."""

    def __init__(self, surface: pygame.Surface, breathe: Callable[[], None], large_text: bool = False) -> None:
        """`breathe` is called between the parts of a frame, so that input is polled while drawing."""
        self.surface = surface
        width, height = surface.get_size()
        self.scale = min(width / STAGE.w, height / STAGE.h)
        self.pictures = Pictures(max(width * height, 640 * 360) * SCREENFULS_KEPT)
        # A list here collects every text that is drawn.
        self.letterings: list[Lettering] | None = None
        self._origin = (width - STAGE.w * self.scale) / 2, (height - STAGE.h * self.scale) / 2
        self._breathe = breathe
        self._scenery: tuple[Hashable, Picture] | None = None
        self._text_size: Callable[[float], float] = theme.enlarged if large_text else float

    def to_stage(self, pixel: Point) -> Point:
        return (pixel[0] - self._origin[0]) / self.scale, (pixel[1] - self._origin[1]) / self.scale

    def backdrop(self, table: TableMap) -> None:
        """Cover the whole window with a map."""
        image = self.pictures.get(table, lambda: Picture(paint_map(table, self.surface.get_size()))).image
        self._copy(image, self.surface)

    def cover(self, image: pygame.Surface) -> None:
        """Cover the whole window with a picture of its size."""
        self._copy(image, self.surface)

    def scenery(self, key: Hashable, paint: Callable[[], None]) -> None:
        """Let `paint` cover the window, or if `key` is as it was last time, copy what it drew then."""
        if not self.surface.get_clip():
            paint()  # A rehearsal leaves nothing to copy.
            return
        if self._scenery and self._scenery[0] == key:
            self._copy(self._scenery[1].image, self.surface)
        else:
            image = self._scenery[1].image if self._scenery else opaque(self.surface.get_size())
            outer, self.letterings = self.letterings, []
            paint()
            self._copy(self.surface, image)
            self._scenery, self.letterings = (key, Picture(image, tuple(self.letterings))), outer
        if self.letterings is not None:
            self.letterings += self._scenery[1].letterings

    def thumbnail(self, table: TableMap, box: Box, radius: float = 16) -> None:
        """A whole map in a box with rounded corners."""
        size = self._pixels(box.w), self._pixels(box.h)

        def make() -> Picture:
            image = pygame.Surface(size, pygame.SRCALPHA)
            pygame.draw.rect(image, theme.WHITE, image.get_rect(), border_radius=self._pixels(radius))
            image.blit(paint_map(table, size), (0, 0), special_flags=pygame.BLEND_RGB_MULT)
            return Picture(image)

        self._place(self.pictures.get((table, size, radius), make), box.center)

    def veil(self, opacity: float) -> None:
        """Darken everything drawn so far."""
        self.surface.fill((round(255 * (1 - opacity)),) * 3, special_flags=pygame.BLEND_RGB_MULT)
        if self.letterings:
            self.letterings.clear()

    def panel(
        self,
        box: Box,
        fill: Color,
        border: Color | None = None,
        *,
        radius: float = 26,
        thickness: float = 5,
        shadow: bool = False,
    ) -> None:
        """A rounded rectangle with smooth corners. A radius of half its height or more makes a pill."""
        if shadow:
            lip = min(2 * radius + 2, box.h)
            self._rounded(self.to_rect(Box(box.x, box.bottom - lip + SHADOW, box.w, lip)), radius, theme.NIGHT)
        rect = self.to_rect(box)
        self._rounded(rect, radius, border or fill)
        if border:
            edge = self._pixels(thickness)
            self._rounded(rect.inflate(-2 * edge, -2 * edge), radius - thickness, fill)

    def dot(self, center: Point, diameter: float, color: Color) -> None:
        pixels, (x, y) = self._pixels(diameter), self.to_pixel(center)
        self.surface.blit(self._disc(pixels, color), (x - pixels // 2, y - pixels // 2))

    def stroke(self, points: Sequence[Point], width: float, color: Color, *, outline: float = 0) -> None:
        """A thick line with round ends. With an `outline`, it lies on a line of ink of that width."""
        path = [pygame.Vector2(point) * self.scale + self._origin for point in points]
        aheads = (after - before for before, after in zip(path[:1] + path[:-1], path[1:] + path[-1:], strict=True))
        sides = [ahead.normalize().rotate(90) * self.scale / 2 if ahead else ahead for ahead in aheads]
        layers = [(outline, theme.INK), (width, color)] if outline else [(width, color)]
        for thickness, fill in layers:
            left = [here + side * thickness for here, side in zip(path, sides, strict=True)]
            right = [here - side * thickness for here, side in zip(path, sides, strict=True)]
            if len(path) > 1:
                pygame.draw.polygon(self.surface, fill, left + right[::-1])
                self._breathe()
                # Smoothing is costly, and a dark edge hardly shows the lack of it.
                for edge in (left, right) if fill is color else ():
                    pygame.draw.aalines(self.surface, fill, False, edge)
            for end in (*points[:1], *points[-1:]):
                self.dot(end, thickness, fill)
        self._breathe()

    def sprite(
        self,
        name: str,
        box: Box,
        *,
        tint: Color | None = None,
        angle: float = 0,
        zoom: Point = UNSCALED,
        opacity: float = 1,
    ) -> None:
        """Draw `assets/art/<name>.svg` in a box. Each new box size rasterises, so animate with `zoom`."""
        size = self._pixels(box.w), self._pixels(box.h)
        picture = self.pictures.get((name, size, tint), lambda: Picture(art.drawing(name, size, tint)))
        self._place(picture, box.center, angle, zoom, opacity)

    def sticker(
        self,
        key: Hashable,
        box: Box,
        paint: Callable[["Canvas", Box], None],
        *,
        angle: float = 0,
        zoom: Point = UNSCALED,
        opacity: float = 1,
        keep_parts: bool = True,
    ) -> None:
        """Paint something once, keep it under `key`, and place it. The key must hold all that it shows.

        Parts that nothing else draws need not be kept as well.
        """
        picture = self.pictures.get((key, box.w, box.h), lambda: self._paint(box, paint, keep_parts))
        self._place(picture, box.center, angle, zoom, opacity)

    def text(
        self,
        text: str,
        box: Box,
        size: float = theme.BODY,
        color: Color = theme.WHITE,
        *,
        align: typeset.Align = "center",
        outline: bool = False,
        shorten: bool = False,
        condense: bool = False,
    ) -> None:
        """Text fitted in a box and centred in its height. Only names may `shorten` with an ellipsis.

        A key's label may `condense`: it keeps all its letters and their height, and they get narrower.
        """
        room = self._pixels(box.w), self._pixels(box.h)

        def make() -> Picture:
            smallest = math.ceil(theme.SMALL * self.scale - 0.01)
            pixels = max(self._pixels(self._text_size(size)), smallest)
            layout = typeset.fit(text, room, pixels, smallest, one_line=shorten or condense)
            if condense and layout.cut:
                layout = typeset.Layout((text,), smallest, cut=False)
            image = typeset.render(layout, color, align, outline)
            if condense and image.get_width() > room[0]:
                image = pygame.transform.smoothscale(image, (room[0], image.get_height()))
            ink, cut = image.get_bounding_rect(), (layout.cut and not shorten, layout.cut and shorten)
            return Picture(image, (Lettering(text, ink, layout.pixels / self.scale, color, outline, *cut),))

        if text:
            picture = self.pictures.get((text, room, size, color, align, outline, shorten, condense), make)
            width = picture.image.get_width() / self.scale
            x = box.x + width / 2 + (box.w - width) * typeset.ALIGNMENTS[align]
            self._place(picture, (x, box.center[1]))

    def text_width(self, text: str, size: float = theme.BODY) -> float:
        """A width in which one line of this text fits."""
        return (fonts.width(text, math.ceil(self._text_size(size) * self.scale)) + 2) / self.scale

    def text_end(self, text: str, size: float = theme.BODY) -> float:
        """Where one line ends, with none of `text_width`'s room to spare: the place for a caret."""
        return fonts.width(text, self._pixels(self._text_size(size))) / self.scale

    @contextmanager
    def within(self, box: Box) -> Iterator[None]:
        """Draw nothing outside this box."""
        with self.drawing_on(self.surface, self.surface.get_clip().clip(self.to_rect(box))):
            yield

    @contextmanager
    def drawing_on(self, surface: pygame.Surface, part: pygame.Rect) -> Iterator[None]:
        """Draw on part of a surface of the window's size."""
        usual, clip = self.surface, surface.get_clip()
        self.surface = surface
        surface.set_clip(part)
        try:
            yield
        finally:
            surface.set_clip(clip)
            self.surface = usual

    @contextmanager
    def rehearsal(self) -> Iterator[None]:
        """Draw nothing, but rasterise what is asked for, so that a race never has to."""
        letterings, self.letterings = self.letterings, None
        self.surface.set_clip((0, 0, 0, 0))
        try:
            yield
        finally:
            self.surface.set_clip(None)
            self.letterings = letterings

    def rehearse_briefly(self, draw: Callable[[], object]) -> bool:
        """Rehearse until it has taken a moment. What was made is kept, so ask again until this is true."""
        self.pictures.deadline = time.perf_counter() + BRIEF_SECONDS
        try:
            with self.rehearsal():
                draw()
        except OutOfTime:
            return False
        finally:
            self.pictures.deadline = math.inf
        return True

    def _copy(self, source: pygame.Surface, target: pygame.Surface) -> None:
        """In bands, since at 4K one blit would keep input waiting for milliseconds."""
        for top in range(0, source.get_height(), BAND):
            target.blit(source, (0, top), (0, top, source.get_width(), BAND))
            self._breathe()

    def _paint(self, box: Box, paint: Callable[["Canvas", Box], None], keep_parts: bool) -> Picture:
        """The margin holds a shadow, and gives a turned sticker smooth edges."""
        margin = self._pixels(SHADOW) + 2
        sheet = copy.copy(self)
        size = self._pixels(box.w) + 2 * margin, self._pixels(box.h) + 2 * margin
        sheet.surface = pygame.Surface(size, pygame.SRCALPHA)
        sheet._origin = margin, margin
        sheet.letterings = []
        if not keep_parts:
            sheet.pictures = Pictures(0)
        paint(sheet, Box(0, 0, box.w, box.h))
        return Picture(sheet.surface, tuple(sheet.letterings))

    def _place(
        self, picture: Picture, center: Point, angle: float = 0, zoom: Point = UNSCALED, opacity: float = 1
    ) -> None:
        image = picture.image
        if self.letterings is None and not self.surface.get_clip():
            return
        if zoom != UNSCALED:
            size = round(image.get_width() * zoom[0]), round(image.get_height() * zoom[1])
            if min(size) < 1:
                return
            resize = pygame.transform.scale if isinstance(zoom, Fleeting) else pygame.transform.smoothscale
            image = resize(image, size)
            self._breathe()
        if angle:
            image = pygame.transform.rotozoom(image, angle, 1)
        rect = image.get_rect(center=self.to_pixel(center))
        image.set_alpha(round(255 * opacity))
        self.surface.blit(image, rect)
        if self.letterings is not None and zoom == UNSCALED and opacity == 1:
            upright = picture.image.get_rect(center=rect.center)
            self.letterings += [lettering.moved(*upright.topleft) for lettering in picture.letterings]
        self._breathe()

    def _rounded(self, rect: pygame.Rect, radius: float, color: Color) -> None:
        if rect.w <= 0 or rect.h <= 0:
            return
        r = min(round(max(radius, 0) * self.scale), rect.w // 2, rect.h // 2)
        fill = self.surface.fill
        # A fill that starts off the left or top is shifted by pygame, not clipped.
        for part in (rect.inflate(0, -2 * r), (rect.x + r, rect.y, rect.w - 2 * r, r)):
            fill(color, self.surface.get_rect().clip(part))
        fill(color, self.surface.get_rect().clip(rect.x + r, rect.bottom - r, rect.w - 2 * r, r))
        disc = self._disc(2 * r, color)
        for x, u in ((rect.x, 0), (rect.right - r, r)):
            for y, v in ((rect.y, 0), (rect.bottom - r, r)):
                self.surface.blit(disc, (x, y), (u, v, r, r))
        self._breathe()

    def _disc(self, diameter: int, color: Color) -> pygame.Surface:
        return self.pictures.get((diameter, color), lambda: Picture(art.disc(diameter, color))).image

    def _pixels(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def to_pixel(self, point: Point) -> tuple[int, int]:
        return round(self._origin[0] + point[0] * self.scale), round(self._origin[1] + point[1] * self.scale)

    def to_rect(self, box: Box) -> pygame.Rect:
        return pygame.Rect(self.to_pixel((box.x, box.y)), (self._pixels(box.w), self._pixels(box.h)))
