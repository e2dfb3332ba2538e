"""Who can sit at a table: a keyboard set, a pad, a phone or a bot."""

from collections.abc import Iterable
from enum import StrEnum

from gloobz.rules.errors import BadInput, unknown
from gloobz.rules.reading import plain_word

LONGEST_NAME = 24
KEY_SETS = ("keys1", "keys2", "keys3", "keys4")
PAD = "pad"
PHONE = "phone"
# The seats whose device can go away, and be swapped for another.
HANDHELD = (PAD, PHONE)
# A seat played through the Python API. It is never offered, and only ever stands in a recording.
PROGRAM = "program"

# Red, blue and yellow belong to the pots. Each seat colour also has its own emblem, `ui/seat-N`.
SEAT_COLORS = (
    (124, 229, 150),
    (255, 143, 199),
    (185, 156, 255),
    (255, 174, 107),
    (104, 226, 226),
    (232, 222, 200),
)


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"
    RANDOM = "random"
    CHILD = "child"
    MATCH = "match"


BOTS = {f"bot:{level}": level for level in Level}
CHILD = f"bot:{Level.CHILD}"
MATCH_ME = f"bot:{Level.MATCH}"
SEATS = (*KEY_SETS, *HANDHELD, *BOTS)


def read_seats(words: Iterable[str]) -> tuple[str, ...]:
    """Seat names as typed, in their standard spelling."""
    seats = tuple(plain_word(word).replace(" ", "") for word in words)
    for seat in seats:
        if seat not in SEATS and seat != PROGRAM:
            raise BadInput(unknown("seat", seat, SEATS))
    return seats
