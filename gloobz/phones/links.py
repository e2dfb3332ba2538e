"""One visit of one page, over a socket or over plain requests. This all runs on the server's thread."""

from collections import deque
from collections.abc import Callable
from typing import NamedTuple

from gloobz.phones.door import Door
from gloobz.phones.limits import MESSAGE_RATE, Allowance
from gloobz.phones.protocol import Bye, FromPhone, Hello, Misbehaved, Ping, Tick, ToPhone, decode


class Arrival(NamedTuple):
    link: "Link"
    message: FromPhone
    at: float


class Link:
    """Nothing that it hears reaches the `inbox` until the door has let it in."""

    def __init__(self, door: Door, inbox: deque[Arrival], clock: Callable[[], float]) -> None:
        self.admitted = False
        # Nothing more is heard, and the link closes once its outbox is sent.
        self.ended = False
        self.heard_at = clock()
        # A socket sends at once. Plain requests leave this as it is, and collect the outbox when they call.
        self.flush: Callable[[], None] = lambda: None
        self._outbox: dict[type, ToPhone] = {}
        self._door, self._inbox, self._clock = door, inbox, clock
        self._messages = Allowance(*MESSAGE_RATE)

    def hear(self, data: str | bytes) -> None:
        self.heard_at = now = self._clock()
        messages = decode(data)
        if not self._messages.spend(max(1, len(messages)), now):
            raise Misbehaved
        for message in messages:
            if not self.ended:
                self._hear(message, now)

    def send(self, message: ToPhone) -> None:
        """Only the latest of each kind is kept, so a slow phone builds up no queue."""
        if not self.ended:
            self._outbox[type(message)] = message
            self.ended = isinstance(message, Bye)
            self.flush()

    def collect(self) -> list[ToPhone]:
        messages, self._outbox = list(self._outbox.values()), {}
        return messages

    def _hear(self, message: FromPhone, now: float) -> None:
        if isinstance(message, Hello) == self.admitted:
            raise Misbehaved
        if isinstance(message, Hello) and (reason := self._door.refusal(message, now)):
            self.send(Bye(reason))
            return
        self.admitted = True
        self._inbox.append(Arrival(self, message, now))
        if isinstance(message, Tick):
            self.send(Ping(self._clock()))
