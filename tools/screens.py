"""Render every screen, in each language and window shape, into contact sheets, and list layout faults."""

import argparse
import importlib
import math
import os
import pkgutil
import random
import sys
import tempfile
from collections.abc import Generator, Iterator
from pathlib import Path
from unittest.mock import patch

import pygame

from gloobz.engine import fonts, theme
from gloobz.language import LANGUAGES
from tools import tour
from tools.driver import Driver
from tools.layout import faults

SIZES = {
    "720p": (1280, 720),
    "1080p": (1920, 1080),
    "4k": (3840, 2160),
    "16x10": (1680, 1050),
    "21x9": (2560, 1080),
}
AREAS = tuple(module.name for module in pkgutil.iter_modules(tour.__path__))
COLUMNS, ROWS = 3, 4
THUMBNAIL_WIDTH = 640
CAPTION = 28
LUCK = 1


def visit(
    area: str, size: tuple[int, int], language: str, large_text: bool = False
) -> Generator[tuple[str, Driver], None, None]:
    """Each screen of one tour, from an empty user folder and with the same luck every time."""
    with (
        tempfile.TemporaryDirectory() as home,
        patch.dict(os.environ, GLOOBZ_HOME=home),
        patch("random.SystemRandom", return_value=random.Random(LUCK)),
    ):
        game = Driver(size)
        stops = importlib.import_module(f"tools.tour.{area}").tour(game)
        try:
            game.app.settings.language, game.app.settings.large_text = language, large_text
            game.app.save_settings()
            while name := _next_stop(game, stops):
                yield name, game
        finally:
            stops.close()
            game.app.close()


def _next_stop(game: Driver, stops: Iterator[str]) -> str | None:
    """Nobody sees the frames on the way, so they are announced to the scene but not drawn."""
    with patch.object(game.app.loop, "frame", lambda scene: scene.presented(game.time)):
        return next(stops, None)


def thumbnail(name: str, screen: pygame.Surface) -> pygame.Surface:
    picture = pygame.transform.smoothscale_by(screen, THUMBNAIL_WIDTH / screen.get_width())
    tile = pygame.Surface((THUMBNAIL_WIDTH + 8, picture.get_height() + CAPTION))
    tile.blit(fonts.render(name, 20, theme.WHITE), (4, 0))
    tile.blit(picture, (4, CAPTION))
    return tile


def save_sheets(tiles: list[pygame.Surface], stem: Path) -> None:
    width, height = tiles[0].get_size()
    for number, first in enumerate(range(0, len(tiles), COLUMNS * ROWS), 1):
        shown = tiles[first : first + COLUMNS * ROWS]
        sheet = pygame.Surface((width * COLUMNS, height * math.ceil(len(shown) / COLUMNS)))
        for index, tile in enumerate(shown):
            sheet.blit(tile, (index % COLUMNS * width, index // COLUMNS * height))
        pygame.image.save(sheet, f"{stem}-{number:02}.png")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--sizes", nargs="+", choices=SIZES, default=list(SIZES))
    parser.add_argument("--languages", nargs="+", choices=LANGUAGES, default=list(LANGUAGES))
    parser.add_argument("--areas", nargs="+", choices=AREAS, default=AREAS)
    parser.add_argument("--large-text", action="store_true")
    parser.add_argument("--whole", action="store_true", help="also save each screen at its full size")
    args = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    args.folder.mkdir(parents=True, exist_ok=True)
    found = 0
    for label in args.sizes:
        for language in args.languages:
            stem, tiles = args.folder / f"{label}-{language}", list[pygame.Surface]()
            for area in args.areas:
                for name, game in visit(area, SIZES[label], language, args.large_text):
                    for fault in faults(game):
                        found += 1
                        print(f"{stem.name}: {name}: {fault}", flush=True)
                    game.app.loop.frame(game.scene, fade=False)
                    screen = game.app.loop.canvas.surface
                    tiles.append(thumbnail(f"{len(tiles) + 1}. {name}", screen))
                    if args.whole:
                        pygame.image.save(screen, f"{stem}-screen-{len(tiles):03}.png")
            save_sheets(tiles, stem)
    return 1 if found else 0


if __name__ == "__main__":
    sys.exit(main())
