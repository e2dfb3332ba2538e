"""A world on the map: its drawing, the road across it, and the stops on that road."""

import math
from functools import partial

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import STAGE, Box
from gloobz.grab.journey.level import Goal
from gloobz.grab.journey.worlds import Stop, World
from gloobz.grab.table.journey.stars import draw_stars
from gloobz.grab.table.journey.wording import GOAL_ART, rival_of

# The worlds lie side by side, each as wide as the stage.
ISLAND = Box(0, 70, STAGE.w, 800)
# The drawings leave room for a road of this shape, which runs from bridge to bridge.
ROAD_FROM, ROAD_TO, ROAD_Y, ROAD_SWING, ROAD_BENDS = 250, 1670, 430, 95, 3
BRIDGE = 170
STONE = 104


def along(stop: Stop, count: int) -> float:
    """How far from the left of the first world a stop lies, given how many its own world has."""
    share = (stop.number - 1) / max(count - 1, 1)
    return (stop.world.number - 1) * ISLAND.w + ROAD_FROM + (ROAD_TO - ROAD_FROM) * share


def road_height(distance: float) -> float:
    worlds, x = divmod(distance, ISLAND.w)
    share = min(max((x - ROAD_FROM) / (ROAD_TO - ROAD_FROM), 0), 1)
    swing = -ROAD_SWING if worlds % 2 else ROAD_SWING
    return ISLAND.y + ROAD_Y + swing * math.sin(ROAD_BENDS * math.pi * share)


def draw_island(canvas: Canvas, world: World, left: float) -> None:
    canvas.sticker(("island", world), ISLAND.moved(left, 0), partial(_paint_island, world), keep_parts=False)


def _paint_island(world: World, sheet: Canvas, box: Box) -> None:
    sheet.sprite(f"journey/{world.table}", box)
    start = (world.number - 1) * ISLAND.w
    road = [(x, road_height(start + x) - ISLAND.y) for x in range(BRIDGE, round(box.w) - BRIDGE + 1, 10)]
    sheet.stroke(road, 40, theme.CREAM, outline=52)
    for point in road[::3]:
        sheet.dot(point, 10, theme.MUTED)


def draw_stop(canvas: Canvas, box: Box, stop: Stop, stars: int, is_open: bool) -> None:
    """A stone with the picture of its goal or its rival, and its stars beneath."""
    level, rival = stop.level, rival_of(stop.level)
    fill = theme.EDGE if not is_open else theme.TEAL if stars else theme.PINK
    canvas.dot(box.moved(0, 8).center, box.w, theme.INK)
    canvas.dot(box.center, box.w, theme.INK)
    canvas.dot(box.center, box.w - 12, fill)
    art = rival.art() if rival and level.goal is Goal.RIVAL and not level.habit else GOAL_ART[level.goal]
    canvas.sprite("ui/crown" if level.habit else art, box.inset(20), opacity=1 if is_open else 0.45)
    if is_open:
        draw_stars(canvas, box.at(0.5, 1.12), 44, stars)
    else:
        canvas.sprite("ui/lock", Box.around(box.at(0.8, 0.82), 48))
