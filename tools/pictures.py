"""Make the manual's pictures from the real game: an animation of play, and stills. Needs Pillow."""

import os
import sys
import tempfile
from collections.abc import Callable

import pygame
from PIL import Image

from gloobz.engine.input.events import Control
from gloobz.engine.input.keyboard import DEFAULT_KEYS
from gloobz.grab.table.scene import GloobzTable
from gloobz.grab.view import Phase
from gloobz.rules.game import Setup
from gloobz.ui.table import Table
from popmonsters.events import Wake
from tools.bootstrap import ROOT
from tools.driver import Driver
from tools.screens import visit

FOLDER = ROOT / "docs" / "pictures"
SIZE = (800, 450)
FRAME_MS = 50
ROUNDS = 2
GLOOBZ = Setup(seats=("keys1", "keys2", "bot:normal", "bot:easy"), names=("Ada", "Kit"), seed=21)
MONSTERS = Setup(seats=("bot:normal", "bot:normal", "bot:normal"), seed=3)
FIGHT_MS = 6000
STILL_SIZE = (1280, 720)
MOST_STILL_BYTES = 150_000
# For each tour, the screens to keep and their files' stems.
STILLS = {
    "arcade": {"crowd, race": "arcade"},
    "controls": {"controls": "controls"},
    "gloobz_table": {
        "gloobz, family, second helping": "gloobz-check",
        "options": "options",
        "rules of gloobz, page 4": "gloobz-less",
    },
    "journey": {"journey, a boss that asks for more stars": "journey"},
    "lobby": {"two": "lobby"},
    "monsters": {"monsters, enough": "pop-monsters"},
    "night": {"final": "game-night"},
    "phones": {"code": "phones"},
    "puzzles": {"puzzle": "puzzle"},
    "records": {"stats-full": "statistics"},
    "solo": {"solo-calendar": "daily"},
    "workshop": {"workshop-monster": "workshop"},
}


def _image(game: Driver) -> Image.Image:
    game.app.loop.frame(game.scene, fade=False)
    screen = game.app.loop.canvas.surface
    return Image.frombytes("RGB", screen.get_size(), pygame.image.tobytes(screen, "RGB"))


def _save_still(image: Image.Image, stem: str) -> None:
    """At the best quality that keeps the file small."""
    path = FOLDER / f"{stem}.jpg"
    for quality in range(85, 0, -5):
        image.save(path, quality=quality, optimize=True)
        if path.stat().st_size < MOST_STILL_BYTES:
            return


def _take_stills(area: str) -> None:
    wanted = dict(STILLS[area])
    for name, game in visit(area, STILL_SIZE, "en"):
        if name in wanted:
            _save_still(_image(game), wanted.pop(name))
    if wanted:
        sys.exit(f"The {area} tour has no screen named: {'; '.join(wanted)}")


class Film:
    def __init__(self) -> None:
        self.game = Driver(SIZE)
        self.frames: list[Image.Image] = []

    def roll(self, ms: float) -> None:
        for _frame in range(round(ms / FRAME_MS)):
            self.game.run(FRAME_MS)
            self.frames.append(_image(self.game))

    def until(self, happened: Callable[[], bool]) -> None:
        while not happened():
            self.roll(FRAME_MS)

    def take(self) -> list[Image.Image]:
        """The frames so far in one palette, so that still parts stay still and cost nothing."""
        frames, self.frames = self.frames, []
        samples = frames[:: len(frames) // 8]
        strip = Image.new("RGB", (SIZE[0], SIZE[1] * len(samples)))
        for index, frame in enumerate(samples):
            strip.paste(frame, (0, SIZE[1] * index))
        palette = strip.quantize(255, Image.Quantize.MAXCOVERAGE, kmeans=3)
        return [frame.quantize(palette=palette, dither=Image.Dither.NONE) for frame in frames]


def _film_gloobz(film: Film) -> None:
    """Two scripted keyboard seats share the answers with two bots."""
    game = film.game
    game.play("gloobz", GLOOBZ)
    assert isinstance(game.scene, GloobzTable)
    match = game.scene.driver.match
    game.until(lambda: match.phase is Phase.CALLING)
    for turn in range(ROUNDS):
        film.roll(700)
        game.post(("q", "j")[turn])
        film.until(lambda: match.phase is Phase.RACING)
        film.roll(600)
        for index, figurine in enumerate(match.race.wanted):
            game.post(DEFAULT_KEYS[f"keys{(index + turn) % 2 + 1}"][Control(figurine)])
            # The last round ends in a photo finish.
            if turn == ROUNDS - 1 and not index:
                film.roll(FRAME_MS)
                game.post(DEFAULT_KEYS[f"keys{(turn + 1) % 2 + 1}"][Control(figurine)])
            film.roll(300)
        film.until(lambda: match.phase is Phase.CALLING)


def main() -> None:
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", LANGUAGE="en")
    FOLDER.mkdir(exist_ok=True)
    for area in STILLS:
        _take_stills(area)
    with tempfile.TemporaryDirectory() as home:
        os.environ["GLOOBZ_HOME"] = home
        film = Film()
        _film_gloobz(film)
        frames = film.take()
        film.game.play("monsters", MONSTERS)
        assert isinstance(film.game.scene, Table)
        events = film.game.scene.host.match.events
        film.game.until(lambda: any(isinstance(event, Wake) for event in events), most_ms=120_000)
        film.roll(FIGHT_MS)
        frames += film.take()
        film.game.app.close()
    frames[0].save(FOLDER / "play.gif", save_all=True, append_images=frames[1:], duration=FRAME_MS, loop=0)


if __name__ == "__main__":
    main()
