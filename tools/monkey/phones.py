"""The monkey's phones, on real sockets over loopback. They come, press anything, drop their links and return."""

import random
from collections import Counter
from contextlib import suppress

from websockets.exceptions import WebSocketException

from tools.driver import Driver
from tools.phones.client import Client
from tools.phones.guests import Guests
from tools.phones.nonsense import nonsense, offers

MOST_PHONES = 3
NAVS = ("up", "down", "left", "right", "ok", "back", "extra")


class Phones:
    def __init__(self, game: Driver, chance: random.Random, sent: Counter[str]) -> None:
        self._game, self._chance, self._sent = game, chance, sent
        self._guests = Guests(game)
        self._secrets = [f"{number:032x}" for number in range(MOST_PHONES)]

    @property
    def here(self) -> list[Client]:
        return self._guests.awake

    def come_or_go(self) -> None:
        """One that comes back is the same phone to the game."""
        secret = self._chance.choice(self._secrets)
        self._sent["phones"] += 1
        if phone := next((phone for phone in self.here if phone.hello["secret"] == secret), None):
            self._drop(phone)
            return
        # The server may refuse, as it does past its limits.
        with suppress(OSError, WebSocketException):
            phone = Client(self._game.app.phones.turn_on().url, secret=secret)
            phone.clock = lambda: self._game.time
            self.here.append(phone)

    def mash(self) -> None:
        phone = self._chance.choice(self.here)
        self._sent["phones"] += 1
        with suppress(WebSocketException):
            phone.socket.send(nonsense(self._chance, phone.page, self._game.time, NAVS))

    def play(self) -> None:
        """Each presses something that its page offers."""
        for phone in self.here:
            if choices := offers(phone.page):
                self._sent["phones"] += 1
                phone.choose(self._chance.choice(choices))

    def exchange(self) -> None:
        self._guests.exchange()
        for phone in [phone for phone in self.here if phone.closed]:
            self._drop(phone)

    def close(self) -> None:
        for phone in list(self.here):
            self._drop(phone)

    def _drop(self, phone: Client) -> None:
        self.here.remove(phone)
        phone.close()
