"""Phones, their links and a flooder, each in a process of its own, so that the game shares no interpreter with them."""

import asyncio
import json
import logging
import multiprocessing
import shutil
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from http.client import HTTPConnection, HTTPException
from multiprocessing.connection import Connection
from typing import Any, NamedTuple, cast
from urllib.parse import urlsplit

from websockets.exceptions import WebSocketException

from gloobz.engine.loop import real_time
from tools.phones.browser import CHROMIUM, FLAGS
from tools.phones.client import Client
from tools.phones.wifi import LINKS, Wifi

TICK_SECONDS = 0.02
# A phone has a graphics chip of its own. Here the processor paints, so the page is kept small.
VIEWPORT: Any = {"width": 200, "height": 300}
FLOOD_BURST = 2000
FIND_BUTTONS = """() => {
    const places = [...document.querySelectorAll("[data-control]")].map((button) => {
        const box = button.getBoundingClientRect();
        return [button.dataset.control, {x: box.x + box.width / 2, y: box.y + box.height / 2}];
    });
    return places.length && Object.fromEntries(places);
}"""


class Tap(NamedTuple):
    """`at` is on the game's clock, which all processes share."""

    phone: int
    control: str
    at: float


@contextmanager
def beside(work: Callable[..., None], *arguments: object) -> Iterator[Connection]:
    """Run `work(pipe, *arguments)` in a new process. It should end when it reads None."""
    context = multiprocessing.get_context("spawn")
    ours, theirs = context.Pipe()
    process = context.Process(target=work, args=(theirs, *arguments), daemon=True)
    process.start()
    theirs.close()
    try:
        # Windows has a class of its own, with the same methods.
        yield cast(Any, ours)
    finally:
        with suppress(OSError):
            ours.send(None)
        process.join(10)
        process.kill()


def carry(pipe: Connection, port: int, links: Sequence[str]) -> None:
    """Open a proxy for each link, and send back their ports."""
    proxies = [Wifi(port, LINKS[link], seed) for seed, link in enumerate(links)]
    pipe.send([proxy.port for proxy in proxies])
    pipe.recv()
    for proxy in proxies:
        proxy.close()


def browse(pipe: Connection) -> None:
    """Open a page for each URL that is read, and make each list of taps on time. Answers once it has.

    The first list should be empty, since finding the buttons takes time.
    """
    asyncio.run(_browse(pipe))


def tick(pipe: Connection, url: str, count: int) -> None:
    """Phones that tick as a page does at the table, without a browser's load on this machine."""
    clients = [Client(url) for _phone in range(count)]
    while not pipe.poll(TICK_SECONDS / count):
        clients.append(client := clients.pop(0))
        client.read()
        client.tick()


def flood(pipe: Connection, url: str) -> None:
    """A guest who has the key, and sends messages and requests as fast as it can, coming back whenever dropped."""
    message = json.dumps([{"type": "tick", "at": 1}])
    # Being cut off in the middle of a message is what a flooder expects.
    logging.disable()
    while not pipe.poll():
        with suppress(OSError, WebSocketException):
            client = Client(url, secret="f" * 32)
            for _message in range(FLOOD_BURST):
                client.socket.send(message)
            client.close()
        with suppress(OSError, HTTPException):
            connection = HTTPConnection(urlsplit(url).netloc, timeout=1)
            connection.request("GET", "/font.ttf")
            connection.getresponse().read()


async def _browse(pipe: Connection) -> None:
    from playwright.async_api import async_playwright

    phones: list[tuple[Any, Any]] = []
    places: dict[str, dict[str, float]] = {}
    # Chromium wants a touch's stamp on the wall clock.
    wall_ahead = time.time() * 1000 - real_time()

    async def make(tap: Tap) -> None:
        _page, devtools = phones[tap.phone]
        await asyncio.sleep((tap.at - real_time()) / 1000)
        down = {"type": "touchStart", "touchPoints": [places[tap.control]], "timestamp": (tap.at + wall_ahead) / 1000}
        up = {"type": "touchEnd", "touchPoints": []}
        await asyncio.gather(*(devtools.send("Input.dispatchTouchEvent", event) for event in (down, up)))

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=shutil.which(CHROMIUM), args=FLAGS)
        while (order := await asyncio.to_thread(pipe.recv)) is not None:
            if isinstance(order, str):
                page = await browser.new_page(viewport=VIEWPORT, has_touch=True)
                await page.goto(order)
                await page.wait_for_selector("header")
                phones.append((page, await page.context.new_cdp_session(page)))
            else:
                places = places or await (await phones[0][0].wait_for_function(FIND_BUTTONS)).json_value()
                await asyncio.gather(*map(make, order))
            pipe.send(True)
        await browser.close()
