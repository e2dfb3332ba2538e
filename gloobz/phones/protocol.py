"""What a phone and the game say to each other, as JSON lists of these messages.

No message names a seat: a phone is known by its link, so it can only ever speak for itself.
"""

from enum import StrEnum, auto
from typing import Annotated, Literal

import msgspec
from msgspec import Meta, Struct

from gloobz.engine.input.events import Control
from gloobz.phones.pages import Page

# A reading of a clock, in milliseconds.
Time = Annotated[float, Meta(ge=0, le=1e13)]
Word = Annotated[str, Meta(max_length=100)]


class Message(Struct, frozen=True, tag=str.lower):
    pass


class Hello(Message, frozen=True):
    """The first message on a link. `secret` is the phone's own, and `key` is the QR code's or the short code."""

    secret: Annotated[str, Meta(pattern=r"\A[0-9a-f]{32}\Z")]
    key: Word = ""
    name: Word = ""
    character: Word = ""
    # Different for each tab.
    tab: Word = ""


class Tick(Message, frozen=True):
    """Nothing was pressed before `at` but what has been sent. `echo` is the last ping's time, and when it came."""

    at: Time
    echo: tuple[Time, Time] | None = None


class Touch(Message, frozen=True):
    """One of the seven buttons. `step` is that of the page on which it was pressed."""

    control: Control
    at: Time
    step: Word


class Steer(Message, frozen=True):
    nav: Literal["up", "down", "left", "right", "ok", "back", "extra", "pause"]


class Choose(Message, frozen=True):
    """Any other button, by its `do`."""

    do: Word
    step: Word


class Introduce(Message, frozen=True):
    name: Word
    character: Word


FromPhone = Hello | Tick | Touch | Steer | Choose | Introduce


class Ping(Message, frozen=True):
    at: float


class Show(Message, frozen=True):
    """All that the phone shows, so that one of these is enough after any gap."""

    page: Page
    language: str
    # The link's quality, from 1 to 3.
    bars: int


class Buzz(Message, frozen=True):
    ms: int


class Reason(StrEnum):
    WRONG = auto()
    THROTTLED = auto()
    FULL = auto()
    REMOVED = auto()
    # The same phone has opened the page in another tab.
    ELSEWHERE = auto()
    # The same tab has made another link. That may be an old one that came late, so it should make one more.
    AGAIN = auto()


class Bye(Message, frozen=True):
    reason: Reason


ToPhone = Ping | Show | Buzz | Bye

_DECODER = msgspec.json.Decoder(list[FromPhone])


class Misbehaved(Exception):
    """A client has broken the protocol or a limit."""


def decode(data: str | bytes) -> list[FromPhone]:
    try:
        return _DECODER.decode(data)
    except (ValueError, RecursionError) as error:
        raise Misbehaved from error


def encode(messages: list[ToPhone]) -> str:
    return msgspec.json.encode(messages).decode()
