"""The events that every game gives. A recording is these, one a line."""

from typing import Annotated

from msgspec import Meta, Struct

from gloobz.rules.form import Form
from gloobz.rules.seats import LONGEST_NAME

FORMAT = 2

Seat = Annotated[int, Meta(ge=0, lt=16)]
Name = Annotated[str, Meta(max_length=LONGEST_NAME)]


class Event(Struct, frozen=True, tag_field="event", omit_defaults=True):
    """Something that happened in a match."""


class Start(Event, tag="start", frozen=True, kw_only=True):
    """Opens a match. Each game adds its options and its cards, so that a recording stands alone."""

    format: int
    game: str
    seed: int
    seats: tuple[str, ...]
    variants: tuple[str, ...]
    names: tuple[Name, ...] = ()
    colors: tuple[Seat, ...] = ()
    characters: tuple[Name, ...] = ()
    table: str = ""
    first: Seat = 0
    # Each seat's team, or empty if everyone plays alone.
    teams: tuple[Seat, ...] = ()
    # The handicaps of a race: milliseconds for each seat, and the seats that are forgiven a slip.
    delays: tuple[int, ...] = ()
    forgiven: tuple[Seat, ...] = ()
    # The Little ones of family play.
    little: tuple[Seat, ...] = ()
    # What earlier play showed of each seat, if family play or Match me needs it.
    forms: tuple[Form, ...] = ()


class Turn(Event, tag="turn", frozen=True):
    seat: Seat


class Pause(Event, tag="pause", frozen=True):
    """Both the action and its event, like `Resume` and `Reseat`."""


class Resume(Event, tag="resume", frozen=True):
    pass


class Reseat(Event, tag="reseat", frozen=True):
    """Another device or a bot takes a seat over, with its score or hand."""

    seat: Seat
    by: str


SHARED_EVENTS: tuple[type[Event], ...] = (Turn, Pause, Resume, Reseat)
