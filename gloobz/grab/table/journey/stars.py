"""Stars as every screen of the journey draws them."""

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box, Point
from gloobz.grab.journey.level import STARS, Level
from gloobz.grab.table.journey.wording import figure

STAR = "journey/star"
TOTAL = Box(1610, 28, 280, 80)


def star_art(won: bool) -> str:
    return STAR if won else "journey/star-empty"


def draw_stars(canvas: Canvas, center: Point, side: float, won: int, count: int = STARS) -> None:
    for index in range(count):
        across = (index - (count - 1) / 2) * side * 0.86
        canvas.sprite(star_art(index < won), Box.around(center, side).moved(across, 0))


def draw_targets(canvas: Canvas, box: Box, level: Level, won: int) -> None:
    """Side by side: one, two and three stars, each over the number that earns them."""
    for index, place in enumerate(box.columns(STARS, 12)):
        earned = index < won
        canvas.panel(place, theme.KEY, theme.GOLD if earned else None, radius=20)
        draw_stars(canvas, place.at(0.5, 0.28), min(place.w / 3, place.h * 0.4), STARS, index + 1)
        number = Box(place.x + 6, place.center[1] - 4, place.w - 12, place.h / 2)
        canvas.text(figure(level, level.stars[index]), number, theme.HEADING)
        if earned:
            canvas.sprite("ui/tick", Box.around(place.at(0.93, 0.06), 44))


def draw_total(canvas: Canvas, total: int, most: int) -> None:
    box = TOTAL
    canvas.panel(box, theme.PANEL, theme.GOLD, radius=box.h / 2, shadow=True)
    canvas.sprite(STAR, Box.around((box.x + box.h / 2 + 4, box.center[1] - 2), box.h * 0.74))
    canvas.text(f"{total} / {most}", Box(box.x + box.h, box.y + 6, box.w - box.h - 22, box.h - 12), theme.LARGE)
