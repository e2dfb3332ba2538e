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

# In pixels: how far a picture may stray from its box.
ROUNDING = 2
# One more patch costs about as much as painting this area.
PATCH_OVERHEAD = 150 * 150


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
    x, y, w, h = box
    return Piece(Box(x - spill, y - spill, w + 2 * spill, h + 2 * spill), paint, (box, *shown))


def draw_pieces(canvas: Canvas, pieces: Iterable[Piece]) -> None:
    for one in pieces:
        one.draw(canvas)


def draw_collage(canvas: Canvas, table: TableMap, pieces: Sequence[Piece]) -> None:
    """Cover the window. Later pieces lie on top."""
    sheet = _sheet(canvas, table)
    letterings, canvas.letterings = canvas.letterings, None
    if sheet.pieces != pieces:
        bounds, margin = [one.bounds for one in pieces], ROUNDING / canvas.scale
        for patch in _merged(pygame.FRect(one.bounds.inset(-margin)) for one in _changed(sheet.pieces, pieces)):
            touched = patch.inflate(4 * margin, 4 * margin).collidelistall(bounds)
            with canvas.drawing_on(sheet.image, canvas.to_rect(Box(*patch))):
                canvas.backdrop(table)
                draw_pieces(canvas, (pieces[index] for index in touched))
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


def _changed(before: Sequence[Piece], after: Sequence[Piece]) -> Iterable[Piece]:
    """Comparing is much quicker than hashing, and most frames only move a piece or two."""
    if len(before) == len(after):
        pairs = [pair for pair in zip(before, after, strict=True) if pair[0] != pair[1]]
        before, after = [old for old, _new in pairs], [new for _old, new in pairs]
    return set(before) ^ set(after)


def _merged(rects: Iterable[pygame.FRect]) -> list[pygame.FRect]:
    """Two patches become one where that is no more to paint."""
    patches: list[pygame.FRect] = []
    for rect in sorted(rects, key=lambda rect: -rect.w * rect.h):
        for patch in patches:
            both = patch.union(rect)
            if both.w * both.h <= patch.w * patch.h + rect.w * rect.h + PATCH_OVERHEAD:
                patch.update(both)
                break
        else:
            patches.append(rect)
    return patches
