"""A proxy on loopback that delays traffic as Wi-Fi does, and can go dead for a while."""

import asyncio
import random
import socket
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from gloobz.phones.addresses import LOOPBACK

STALL_EVERY_SECONDS = 5


class Delays(NamedTuple):
    """The least and the most milliseconds in each direction, and the length of a stall that stops both."""

    up: tuple[float, float] = (0, 0)
    down: tuple[float, float] = (0, 0)
    stall: float = 0


LINKS = {
    "good": Delays((1, 5), (1, 5)),
    "busy": Delays((20, 100), (20, 100), stall=200),
    "lopsided": Delays((10, 10), (40, 40)),
}


class Wifi:
    """One phone's link to a port. As in TCP, nothing overtakes what was sent before it."""

    def __init__(self, port: int, delays: Delays | None = None, seed: int = 0) -> None:
        self.delays = delays or Delays()
        # What connects while this is set, or was connected then, never hears anything again.
        self.dead = False
        self.blocks_sockets = False
        # A bytearray here collects all that is sent to the phone.
        self.heard: bytearray | None = None
        self._target = port
        self._joins: set[object] = set()
        self._chance = random.Random(seed)
        # Phones on one Wi-Fi stall together.
        self._stalls = random.Random(0)
        self._stall_at = time.perf_counter()
        listener = socket.create_server((LOOPBACK, 0))
        self.port: int = listener.getsockname()[1]
        self._loop = asyncio.new_event_loop()
        self._closing = asyncio.Event()
        self._thread = threading.Thread(target=self._run, args=(listener,), daemon=True)
        self._thread.start()

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join()

    def _run(self, listener: socket.socket) -> None:
        async def serve() -> None:
            server = await asyncio.start_server(self._join, sock=listener)
            await self._closing.wait()
            server.close()

        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(serve())

    async def _join(self, from_phone: asyncio.StreamReader, to_phone: asyncio.StreamWriter) -> None:
        writers = [to_phone]
        # The loop keeps no hold on a task that waits only for a socket.
        self._joins.add(task := asyncio.current_task())
        with suppress(OSError, asyncio.CancelledError):
            from_game, to_game = await asyncio.open_connection(LOOPBACK, self._target)
            writers.append(to_game)
            for writer in writers:
                writer.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            cut = False

            def passes(data: bytes) -> bool:
                nonlocal cut
                cut = cut or self.dead or (self.blocks_sockets and data.startswith(b"GET /socket"))
                return not cut

            await asyncio.gather(
                self._carry(from_phone, to_game, passes, upwards=True),
                self._carry(from_game, to_phone, passes, upwards=False),
            )
        for writer in writers:
            writer.close()
        self._joins.remove(task)

    async def _carry(
        self, source: asyncio.StreamReader, sink: asyncio.StreamWriter, passes: Callable[[bytes], bool], upwards: bool
    ) -> None:
        queue: asyncio.Queue[tuple[float, bytes]] = asyncio.Queue()

        async def read() -> None:
            data = b" "
            while data:
                try:
                    data = await source.read(65536)
                except OSError:
                    data = b""
                queue.put_nowait((self._due(self.delays.up if upwards else self.delays.down), data))

        async def write() -> None:
            data = b" "
            while data:
                due, data = await queue.get()
                await asyncio.sleep(due - time.perf_counter())
                if not passes(data) or sink.is_closing():
                    continue
                if self.heard is not None and not upwards:
                    self.heard += data
                sink.write(data) if data else sink.close()

        await asyncio.gather(read(), write())

    def _due(self, delay: tuple[float, float]) -> float:
        now, stall = time.perf_counter(), self.delays.stall / 1000
        while self._stall_at + stall < now:
            self._stall_at += STALL_EVERY_SECONDS * self._stalls.uniform(0.5, 1.5)
        due = now + self._chance.uniform(*delay) / 1000
        return max(due, self._stall_at + stall) if due >= self._stall_at else due
