"""Run the real game on a clock of our own, with real SDL events. For tests, pictures and benchmarks."""

import math
import os
from collections.abc import Callable
from typing import Any

import pygame

from gloobz.cli.launch import open_app
from gloobz.engine.geometry import Point
from gloobz.engine.input.keyboard import SCANCODES
from gloobz.engine.loop import STEP_MS
from gloobz.engine.pictures import Lettering
from gloobz.engine.scenes import Scene
from gloobz.games import find_game
from gloobz.rules.game import Game, Setup
from gloobz.rules.match import Match
from gloobz.storage.entries import new_id
from gloobz.storage.recorder import Recorder
from gloobz.ui.matches import PartyMatch, begin, options_of, seat_anew
from gloobz.ui.table import Table

SPARE_TURN_MS = 3


class Driver:
    """Time passes only in `run` and `until`. A small window keeps them quick."""

    def __init__(self, size: tuple[int, int] = (480, 270)) -> None:
        self.time = 0.0
        # Whatever gets pressed, no port opens to the network.
        os.environ["GLOOBZ_LISTEN"] = "127.0.0.1:0"
        self.app = open_app(size, clock=lambda: self.time)
        self.run(STEP_MS)

    @property
    def scene(self) -> Scene:
        return self.app.scenes.scenes[-1]

    def run(self, ms: float, stride: float = 50) -> None:
        """Let time pass, a frame every `stride` milliseconds."""
        while True:
            self.time += min(ms, stride)
            self.app.loop.tick()
            self.spare(min(ms, stride))
            if (ms := ms - stride) <= 0:
                return

    def spare(self, ms: float) -> None:
        """Give the scene about as many turns between two frames as the real loop would."""
        for _turn in range(math.ceil(ms / SPARE_TURN_MS)):
            if not (self.app.scenes.top and self.scene.use_spare_time(self.app.loop.canvas)):
                return

    def until(self, happened: Callable[[], object], most_ms: float = 30_000, stride: float = 50) -> None:
        deadline = self.time + most_ms
        while not happened():
            if self.time > deadline:
                raise TimeoutError(f"still at {type(self.scene).__name__} after {most_ms} ms")
            self.run(stride, stride)

    def post(self, key: str, *kinds: int) -> None:
        """Queue a key's events, down and up unless others are given, without letting time pass."""
        for kind in kinds or (pygame.KEYDOWN, pygame.KEYUP):
            pygame.event.post(pygame.Event(kind, scancode=SCANCODES[key], key=0, mod=0))

    def press(self, *keys: str) -> None:
        """Tap these keys, named by position, one after another."""
        for key in keys:
            self.post(key)
            self.run(20, 10)

    def click(self, point: Point) -> None:
        pixel = self.app.loop.canvas.to_pixel(point)
        pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=pixel, button=pygame.BUTTON_LEFT))
        self.run(20, 10)

    def play(self, game_name: str, setup: Setup) -> None:
        """Start a match at once, as `gloobz play --seats` does."""
        game = find_game(game_name)
        party = self.app.party
        party.options[game.name], party.next_seed = setup, setup.seed
        seat_anew(self.app, game.prepare(setup))
        begin(self.app, game, options_of(self.app, game))
        self.run(STEP_MS)

    def sit(self, game: Game, match: Match[Any]) -> Table:
        """Open the table on a match that was made by hand, and so is recorded nowhere."""
        self.app.party.seat_as_in(match.start)
        PartyMatch(self.app, game, match, Recorder([], self.app.home.warn), new_id()).open()
        assert isinstance(self.scene, Table)
        return self.scene

    def letterings(self) -> list[Lettering]:
        """Draw the screen as it is once it has faded in, and give every text on it."""
        self.app.loop.frame(self.scene, fade=False)
        canvas = self.app.loop.canvas
        letterings: list[Lettering] = []
        canvas.letterings = letterings
        self.app.loop.frame(self.scene, fade=False)
        canvas.letterings = None
        return letterings

    def texts(self) -> list[str]:
        return [lettering.text for lettering in self.letterings()]
