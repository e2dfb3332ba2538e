"""Holds each client to its limits before anything that it sends is parsed, since parsing is what takes time."""

import asyncio
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from typing import Any

from websockets.asyncio.server import ServerConnection

from gloobz.phones import limits
from gloobz.phones.limits import Allowance

ADDRESSES_REMEMBERED = 256
REST_SECONDS = 0.002


class _Account:
    """What one address has used."""

    def __init__(self) -> None:
        self.open = 0
        self.connections = Allowance(*limits.CONNECTION_RATE)
        self.bytes = Allowance(*limits.ADDRESS_BYTE_RATE)


class Gate:
    def __init__(self, clock: Callable[[], float]) -> None:
        self.open: dict[ServerConnection, _Account] = {}
        self._clock = clock
        self._account_of = lru_cache(ADDRESSES_REMEMBERED)(lambda address: _Account())

    def may_connect(self, address: str) -> bool:
        account, now = self._account_of(address), self._clock()
        return account.bytes.left(now) > 0 and account.connections.spend(1, now)

    def enter(self, connection: ServerConnection, address: str) -> bool:
        account = self._account_of(address)
        if len(self.open) >= limits.MOST_CONNECTIONS or account.open >= limits.MOST_FROM_ONE_ADDRESS:
            return False
        self.open[connection] = account
        account.open += 1
        return True

    def may_read(self, connection: ServerConnection, own: Allowance, size: int) -> bool:
        now = self._clock()
        if connection not in self.open:
            return False
        allowed = own.spend(size, now)
        self.open[connection].bytes.charge(size if allowed else limits.FLOOD_FINE, now)
        return allowed

    def leave(self, connection: ServerConnection) -> None:
        if account := self.open.pop(connection, None):
            account.open -= 1


class Listener(socket.socket):
    """Turns a client away before anything is built for it, so that a flood of connections costs next to nothing."""

    def __init__(self, gate: Gate, bound: socket.socket) -> None:
        super().__init__(bound.family, bound.type, bound.proto, bound.detach())
        self._gate = gate

    def accept(self) -> tuple[socket.socket, Any]:
        client, address = super().accept()
        if not self._gate.may_connect(address[0]):
            client.close()
            # Refusing without a rest would keep this thread busy, and the game's waiting for the interpreter.
            time.sleep(REST_SECONDS)
            raise ConnectionAbortedError
        return client, address


class Connection(ServerConnection):
    def __init__(self, gate: Gate, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._gate = gate
        self._bytes = Allowance(*limits.BYTE_RATE)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        super().connection_made(transport)
        if not (self.remote_address and self._gate.enter(self, self.remote_address[0])):
            self.transport.abort()
            return
        # Without this, a small message waits for the one before it to be acknowledged.
        with suppress(OSError):
            transport.get_extra_info("socket").setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)

    def data_received(self, data: bytes) -> None:
        if self._gate.may_read(self, self._bytes, len(data)):
            super().data_received(data)
        else:
            self.transport.abort()

    def connection_lost(self, exc: Exception | None) -> None:
        self._gate.leave(self)
        super().connection_lost(exc)
