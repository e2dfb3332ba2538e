"""A match as a program meets it: one seat is asked at a time, and everything is plain JSON."""

from abc import ABC, abstractmethod
from typing import Any, Protocol

from gloobz.rules.driver import Driver

Json = dict[str, Any]


class Hosted(Protocol):
    """The host, as a dialogue sees it."""

    @property
    def driver(self) -> Driver: ...

    def view(self, seat: int | None) -> Any: ...

    def act(self, action: Any) -> object: ...


class Dialogue(ABC):
    """It knows the match only through the views that boards get."""

    def __init__(self, host: Hosted, seats: tuple[int, ...]) -> None:
        """`seats` are those that programs play."""
        self.host = host
        self.seats = seats

    @property
    @abstractmethod
    def asked(self) -> int | None:
        """The program's seat that the match waits for, if any."""

    @abstractmethod
    def view(self, seat: int | None) -> Json: ...

    @abstractmethod
    def legal(self) -> list[Json]:
        """What the asked seat may do."""

    @abstractmethod
    def answer(self, action: object) -> None:
        """Act for the asked seat, or raise `BadInput` and change nothing."""
