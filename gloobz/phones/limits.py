"""How much a client may ask of the game. Past any of these, its connection is dropped."""

MOST_PHONES = 16
MOST_CONNECTIONS = 128
MOST_FROM_ONE_ADDRESS = 48
LONGEST_MESSAGE = 2048
# What a client has not yet read of our messages.
MOST_UNREAD = 64 * 1024
# For a request to arrive whole, and for a socket to say who it is.
OPENING_SECONDS = 3
SILENT_SECONDS = 5

# Each rate is a burst, and what is given back each second.
BYTE_RATE = (8 * 1024, 12 * 1024)
MESSAGE_RATE = (300, 150)
# An address past one of these two keeps its connections, and must wait for another.
CONNECTION_RATE = (400, 150)
ADDRESS_BYTE_RATE = (256 * 1024, 96 * 1024)
# What an address is charged for a connection that passed its own rate. A phone back from a stall can afford it.
FLOOD_FINE = ADDRESS_BYTE_RATE[1]
# A phone's presses past this are ignored.
PRESS_RATE = (60, 30)
WRONG_CODE_RATE = (5, 0.2)


class Allowance:
    """An amount that is spent, and comes back with time. Times are in milliseconds."""

    def __init__(self, most: float, per_second: float) -> None:
        self._most = self._left = most
        self._per_ms = per_second / 1000
        self._counted: float | None = None

    def left(self, now: float) -> float:
        if self._counted is not None:
            self._left = min(self._most, self._left + (now - self._counted) * self._per_ms)
        self._counted = now
        return self._left

    def spend(self, amount: float, now: float) -> bool:
        """False, with nothing spent, if there is not that much."""
        if amount > self.left(now):
            return False
        self._left -= amount
        return True

    def charge(self, amount: float, now: float) -> None:
        """Spend, into debt if need be."""
        self._left = self.left(now) - amount
