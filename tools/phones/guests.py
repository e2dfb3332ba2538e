"""Phones with no browser at a game that a `Driver` runs, in step with its clock."""

import time
from collections.abc import Callable

from gloobz.phones.hub import REFRESH_MS
from tools.driver import Driver
from tools.phones.client import Client

PATIENCE_SECONDS = 30


class Guests:
    """A phone that is in `awake` ticks as time passes. Take it out, and it has gone silent."""

    def __init__(self, game: Driver) -> None:
        self.game = game
        self.awake: list[Client] = []
        self._all: list[Client] = []

    def arrive(self, **hello: str) -> Client:
        hub = self.game.app.phones.turn_on()
        client = Client(hub.url, **hello)
        client.clock = lambda: self.game.time
        self._all.append(client)
        self.awake.append(client)
        self.until(lambda: client.page or client.bye)
        return client

    def run(self, ms: float = REFRESH_MS) -> None:
        """One pass of the game. All that was sent before it has been heard, and its pages have arrived after it."""
        self.exchange()
        self.game.run(ms, ms)
        # A press changes the pages at the next pass.
        self.game.run(0)
        self.exchange()

    def until(self, happened: Callable[[], object], most_ms: float = 30_000, stride: float = 100) -> None:
        deadline = self.game.time + most_ms
        while not happened():
            if self.game.time > deadline:
                raise TimeoutError(f"still at {type(self.game.scene).__name__} after {most_ms} ms")
            self.run(stride)

    def choose(self, client: Client, do: str) -> None:
        client.choose(do)
        self.run()

    def close(self) -> None:
        for client in self._all:
            client.close()

    def exchange(self) -> None:
        """A link keeps its order, so the answer to a tick comes after all that went before it."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        for client in self.awake:
            client.tick()
        for client in self.awake:
            while not (client.read(0.05) or client.closed):
                if time.monotonic() > deadline:
                    raise TimeoutError("a tick got no answer")
