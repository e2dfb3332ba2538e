"""A screen made of pieces over a map. It is kept from frame to frame, and repainted only where a piece changed."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

import pygame

from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.maps.table_map import TableMap
from gloobz.engine.pictures import Picture
from gloobz.engine.presenting import opaque


class Piece(NamedTuple):
    """`paint(canvas, *shown)` draws within `bounds`, and depends on nothing else."""

    bounds: Box
    paint: Callable[..., object]
    shown: tuple[Hashable, ...]

    def draw(self, canvas: Canvas) -> None:
        self.paint(canvas, *self.shown)


@dataclass(frozen=True)
class _Sheet(Picture):
    pieces: list[Piece] = field(default_factory=list)


def piece(paint: Callable[..., object], box: Box, *shown: Hashable, spill: float = 12) -> Piece:
    """For a painter that takes a box, and strays no more than `spill` outside it."""
    return Piece(box.inset(-spill), paint, (box, *shown))


def draw_pieces(canvas: Canvas, pieces: Iterable[Piece]) -> None:
    for one in pieces:
        one.draw(canvas)


def draw_collage(canvas: Canvas, table: TableMap, pieces: Sequence[Piece]) -> None:
    """Cover the window. Later pieces lie on top."""
    sheet = _sheet(canvas, table)
    letterings, canvas.letterings = canvas.letterings, None
    if sheet.pieces != pieces:
        rects = [_reach(canvas, one) for one in pieces]
        for patch in _merged(_reach(canvas, one) for one in set(sheet.pieces) ^ set(pieces)):
            with canvas.drawing_on(sheet.image, patch):
                canvas.backdrop(table)
                draw_pieces(canvas, (pieces[index] for index in patch.collidelistall(rects)))
        sheet.pieces[:] = pieces
    canvas.cover(sheet.image)
    if letterings is not None:
        with canvas.rehearsal():
            canvas.letterings = letterings
            draw_pieces(canvas, pieces)
    canvas.letterings = letterings


def uncover(canvas: Canvas, table: TableMap, box: Box) -> None:
    """Wipe what has been drawn over this part of the collage."""
    rect = canvas.to_rect(box)
    canvas.surface.blit(_sheet(canvas, table).image, rect, rect)


def _sheet(canvas: Canvas, table: TableMap) -> _Sheet:
    def make() -> _Sheet:
        image = opaque(canvas.surface.get_size())
        with canvas.drawing_on(image, image.get_rect()):
            canvas.backdrop(table)
        return _Sheet(image)

    sheet = canvas.pictures.get(("collage", table), make)
    assert isinstance(sheet, _Sheet)
    return sheet


def _reach(canvas: Canvas, one: Piece) -> pygame.Rect:
    """With a margin for what rounding adds in a small window."""
    return canvas.to_rect(one.bounds).inflate(4, 4)


def _merged(rects: Iterable[pygame.Rect]) -> list[pygame.Rect]:
    """Two patches become one where that is no more to paint."""
    patches: list[pygame.Rect] = []
    for rect in rects:
        for patch in patches:
            both = patch.union(rect)
            if both.w * both.h <= patch.w * patch.h + rect.w * rect.h:
                patch.update(both)
                break
        else:
            patches.append(rect)
    return patches
