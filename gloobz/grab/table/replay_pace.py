"""When a replay shows each event, and where it slows down. `age` is the time since the present phase began."""

from collections.abc import Sequence
from itertools import takewhile

from gloobz.grab import events
from gloobz.grab.events import Checked, Grabbed, Missed
from gloobz.grab.race import PHOTO_FINISH_MS
from gloobz.grab.view import Phase, View
from gloobz.rules.events import Event, Turn

CALL_MS = 800
SLOW_MOTION = 0.15
SLOW_AROUND_MS = 100


def due_at(event: Event, view: View) -> float:
    """The age at which an event is shown."""
    if isinstance(event, events.FalseStart | events.Pressed | events.Hinted | Grabbed | Missed):
        return event.ms
    if isinstance(event, Checked) and view.phase is Phase.RACING:
        return view.closes_at
    waits: dict[type[Event], float] = {Turn: view.rest_ms, events.Called: CALL_MS, events.Revealed: view.wait_ms}
    return waits.get(type(event), 0)


def speed(upcoming: Sequence[Event], view: View, age: float) -> float:
    """Slow motion around a photo finish."""
    if view.phase is not Phase.RACING:
        return 1.0
    rest = takewhile(lambda event: not isinstance(event, Checked | events.Redealt), upcoming)
    # The misses just made count too, since their hands are still on the way.
    misses = [*view.misses, *(event for event in rest if isinstance(event, Missed))]
    close = any(
        miss.behind <= PHOTO_FINISH_MS and -miss.behind - SLOW_AROUND_MS <= age - miss.ms <= SLOW_AROUND_MS
        for miss in misses
    )
    return SLOW_MOTION if close else 1.0
