"""Serves the page and carries its messages, on a thread of its own, so that no client can make the game wait."""

import asyncio
import logging
import os
import socket
import threading
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from typing import Any
from urllib.parse import unquote

from websockets.asyncio.server import ServerConnection, broadcast, serve
from websockets.datastructures import Headers, MultipleValuesError
from websockets.exceptions import ConnectionClosed
from websockets.http11 import Request, Response

from gloobz.phones import limits
from gloobz.phones.addresses import USUAL_PORT, Listen
from gloobz.phones.door import Door, is_own_host
from gloobz.phones.gate import Connection, Gate, Listener
from gloobz.phones.links import Arrival, Link
from gloobz.phones.protocol import Misbehaved, ToPhone, encode
from gloobz.phones.site import JSON, File, find_file
from gloobz.rules.errors import BadInput

# Plain requests carry their messages in this header, which no other site's page is allowed to set.
MESSAGES_HEADER = "X-Gloobz"
PORTS_TRIED = 5

# A client's bad manners are no news, and must not fill the terminal.
_QUIET = logging.Logger(__name__, logging.CRITICAL)


class Server:
    """Listens from when it is made. The game reads `inbox`, and calls only `send` and `close`."""

    def __init__(self, listen: Listen, door: Door, clock: Callable[[], float]) -> None:
        self.inbox: deque[Arrival] = deque()
        self._gate = Gate(clock)
        self._socket = Listener(self._gate, _bind(listen))
        self.host, self.port = self._socket.getsockname()
        self._name = listen.host
        self._clock = clock
        self._new_link = partial(Link, door, self.inbox, clock)
        self._polled: dict[str, Link] = {}
        # Windows' usual loop would accept connections behind the listener's back.
        self._loop = asyncio.SelectorEventLoop()
        self._closing = asyncio.Event()
        self._thread = threading.Thread(target=self._run, name="phones", daemon=True)
        self._thread.start()

    def send(self, link: Link, message: ToPhone) -> None:
        self._loop.call_soon_threadsafe(link.send, message)

    def close(self) -> None:
        self._loop.call_soon_threadsafe(self._closing.set)
        self._thread.join()

    def _run(self) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._serve())

    async def _serve(self) -> None:
        connection: Any = partial(Connection, self._gate)
        server = await serve(
            self._talk,
            sock=self._socket,
            process_request=self._answer,
            create_connection=connection,
            # Safari has had trouble with it, and the messages are small.
            compression=None,
            open_timeout=limits.OPENING_SECONDS,
            ping_interval=None,
            close_timeout=1,
            max_size=limits.LONGEST_MESSAGE,
            server_header=None,
            logger=_QUIET,
        )
        await self._closing.wait()
        server.close(close_connections=False)
        for open_connection in list(self._gate.open):
            open_connection.transport.abort()
        await server.wait_closed()

    def _answer(self, connection: ServerConnection, request: Request) -> Response | None:
        """None lets a socket open."""
        headers, path = request.headers, request.path.partition("?")[0]
        try:
            host = headers.get("Host", "")
            own_page = headers.get("Origin", f"http://{host}") == f"http://{host}"
            messages = headers.get(MESSAGES_HEADER, "")
        except MultipleValuesError:
            return _refusal(HTTPStatus.BAD_REQUEST)
        if not (own_page and is_own_host(host, connection.local_address[0], self._name)):
            return _refusal(HTTPStatus.FORBIDDEN)
        if request.method != "GET":
            return _refusal(HTTPStatus.METHOD_NOT_ALLOWED)
        if path == "/socket":
            return None
        if path.startswith("/poll/"):
            return self._poll(path, unquote(messages))
        file = find_file(path, zipped="gzip" in "".join(headers.get_all("Accept-Encoding")))
        return _response(file, host) if file else _refusal(HTTPStatus.NOT_FOUND)

    async def _talk(self, connection: ServerConnection) -> None:
        link = self._new_link()

        def flush() -> None:
            # Unlike `send`, this never waits for the client.
            broadcast([connection], encode(link.collect()))
            if connection.transport.get_write_buffer_size() > limits.MOST_UNREAD:
                connection.transport.abort()

        link.flush = flush
        try:
            async with asyncio.timeout(limits.OPENING_SECONDS) as patience:
                while not link.ended:
                    link.hear(await connection.recv())
                    if link.admitted:
                        patience.reschedule(self._loop.time() + limits.SILENT_SECONDS)
        except (Misbehaved, TimeoutError, ConnectionClosed):
            connection.transport.abort()
        link.ended = True

    def _poll(self, name: str, messages: str) -> Response:
        """A page that has no socket names its link with a secret of its own, and calls for its messages."""
        if len(messages) > limits.LONGEST_MESSAGE:
            return _refusal(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE)
        stale = self._clock() - limits.SILENT_SECONDS * 1000
        self._polled = {name: link for name, link in self._polled.items() if link.heard_at > stale}
        link = self._polled.pop(name, None) or self._new_link()
        try:
            link.hear(messages)
        except Misbehaved:
            return _refusal(HTTPStatus.BAD_REQUEST)
        if link.admitted and not link.ended and len(self._polled) < limits.MOST_CONNECTIONS:
            self._polled[name] = link
        return _response(File(encode(link.collect()).encode(), JSON))


def _bind(listen: Listen) -> socket.socket:
    *spare, last = [*range(USUAL_PORT, USUAL_PORT + PORTS_TRIED), 0] if listen.port is None else [listen.port]
    for port in spare:
        with suppress(OSError):
            return socket.create_server((listen.host, port))
    try:
        return socket.create_server((listen.host, last))
    except (OSError, TypeError, UnicodeError) as error:
        number = getattr(error, "errno", None) or 0
        why = os.strerror(number) if number > 0 else "no such host"
        raise BadInput(f"can't listen at {listen.host}:{last}: {why}") from None


def _response(file: File, host: str = "", status: HTTPStatus = HTTPStatus.OK) -> Response:
    headers = {
        "Content-Type": file.type,
        "Content-Length": str(len(file.body)),
        "Cache-Control": "max-age=3600" if file.lasting else "no-store",
        "X-Content-Type-Options": "nosniff",
        "Connection": "close",
    }
    if file.zipped:
        headers["Content-Encoding"] = "gzip"
    if file.type.startswith("text/html"):
        # Safari's 'self' has not always covered sockets.
        policy = f"default-src 'self'; connect-src 'self' ws://{host}; frame-ancestors 'none'"
        headers["Content-Security-Policy"] = policy
    return Response(status.value, status.phrase, Headers(headers), file.body)


def _refusal(status: HTTPStatus) -> Response:
    return _response(File(status.phrase.encode(), "text/plain"), status=status)
