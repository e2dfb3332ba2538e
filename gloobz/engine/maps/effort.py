"""Limits on the work of painting, so that a small file can't stall the game or fill the memory."""

from gloobz.engine.maps.markup import Node
from gloobz.engine.maps.table_map import STAGE_HEIGHT, STAGE_WIDTH, Layer, Spot

LONGEST_STAMP = 2560  # In stage units.
MOST_STAMPS = 40_000
MOST_DIFFERENT_STAMPS = 4000
MOST_STAGES_DRAWN = 40
MOST_STAGES_RASTERISED = 6

_STAGE_AREA = STAGE_WIDTH * STAGE_HEIGHT


class Effort:
    """The running totals of a map's layers."""

    def __init__(self, bounds: Spot) -> None:
        self._copies = _STAGE_AREA / (bounds.w * bounds.h)
        self._stamps = self._drawn = self._rasterised = 0.0
        self._seen: set[object] = set()

    def add(self, layer: Layer, node: Node) -> None:
        copies = self._copies if any(layer.repeats) else 1
        self._stamps += copies * len(layer.stamps)
        for sprite, (_, _, width, height), degrees, opacity in layer.stamps:
            if max(width, height) > LONGEST_STAMP:
                raise node.refusal("holds a picture far larger than the map; in Tiled, make it smaller")
            stages = ((width + height) ** 2 / 2 if degrees else width * height) / _STAGE_AREA
            self._drawn += copies * stages
            if (look := (sprite.picture, sprite.crop, width, height, degrees, opacity)) not in self._seen:
                self._seen.add(look)
                self._rasterised += stages
        for total, most, what in (
            (self._stamps, MOST_STAMPS, "tiles and props on the screen; use larger tiles"),
            (len(self._seen), MOST_DIFFERENT_STAMPS, "different tiles and props; use larger tiles"),
            (self._drawn, MOST_STAGES_DRAWN, "screenfuls of drawing; remove some layers"),
            (self._rasterised, MOST_STAGES_RASTERISED, "screenfuls of different pictures; remove some"),
        ):
            if total > most:
                raise node.refusal(f"takes the map past the limit of {most} {what}")
