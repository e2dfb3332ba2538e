"""How someone has played races lately. It goes from match to match, for family help and for Match me."""

from typing import Annotated

from msgspec import Meta, Struct

SLOWEST_PACE_MS = 60_000

Share = Annotated[float, Meta(ge=0, le=1)]


class Form(Struct, frozen=True, omit_defaults=True):
    # How many rounds stand behind the pace and the accuracy. With none, they are a guess.
    rounds: Annotated[int, Meta(ge=0, le=1000)] = 0
    # Milliseconds to the first press, on a card of usual difficulty.
    pace: Annotated[float, Meta(ge=100, le=SLOWEST_PACE_MS)] = 2000
    # The share of rounds with no wrong press.
    accuracy: Share = 0.88
    # The share of the points on offer that they take in family play, before any stride. None until they have tried it.
    haul: Share | None = None
