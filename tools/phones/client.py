"""A phone with no browser: it speaks the page's protocol over a real socket, and keeps all that it is sent."""

import json
import secrets
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from gloobz.engine.loop import real_time


class Client:
    def __init__(self, url: str, **hello: str) -> None:
        """`url` is the QR code's. `hello` may give another `key`, a `secret`, a `name` or a `character`."""
        parts = urlsplit(url)
        self.hello = {"key": parts.fragment, "secret": secrets.token_hex(16), **hello}
        self.received: list[str] = []
        self.page: dict[str, Any] = {}
        self.bye = ""
        self.closed = False
        self.clock = real_time
        self._echo: tuple[float, float] | None = None
        self.socket = connect(f"ws://{parts.netloc}/socket", proxy=None, close_timeout=1, max_queue=None).__enter__()
        self.send("hello", **self.hello)

    def send(self, kind: str, **fields: object) -> None:
        with suppress(ConnectionClosed):
            self.socket.send(json.dumps([{"type": kind, **fields}]))

    def tick(self) -> None:
        self.send("tick", at=self.clock(), echo=self._echo)
        self._echo = None

    def touch(self, control: str) -> None:
        self.send("touch", control=control, at=self.clock(), step=self.page["step"])

    def choose(self, do: str) -> None:
        self.send("choose", do=do, step=self.page["step"])

    def read(self, seconds: float = 0) -> bool:
        """Take what has arrived, waiting this long for the first of it. True if a ping was among it."""
        pinged = False
        try:
            while True:
                self.received.append(text := str(self.socket.recv(seconds)))
                seconds = 0
                for message in json.loads(text):
                    self.page = message.get("page", self.page)
                    self.bye = message.get("reason", self.bye)
                    if message["type"] == "ping":
                        self._echo, pinged = (message["at"], self.clock()), True
        except TimeoutError:
            pass
        except ConnectionClosed:
            self.closed = True
        return pinged

    def close(self) -> None:
        self.socket.close()
