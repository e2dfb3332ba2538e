"""A match as it looks and sounds, and the spots of a map on which it is laid out."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.maps.table_map import TableMap
from gloobz.rules.events import Event


class Board(ABC):
    """It draws views and animates events. It holds no match and works out no rule, so it can't drift or leak.

    A new board shows the view that it is given. Times are those of the scene that owns it.
    """

    @abstractmethod
    def show(self, event: Event, view: Any, now: float) -> None:
        """Start animating an event. The view is the one just after it."""

    @abstractmethod
    def ready_for(self, event: Event, now: float) -> bool:
        """Whether a replay has waited long enough to go on to this event."""

    @abstractmethod
    def draw(self, canvas: Canvas, now: float) -> None:
        """Draw the whole screen, but for the map's `prompt` spot, which is the scene's."""

    @property
    def music(self) -> str:
        """The tune that the moment calls for, if not the map's."""
        return ""

    def update(self, now: float) -> None:
        """Time has passed. This is where a sound that was to come later is played."""
        return

    def prepare(self, canvas: Canvas) -> bool:
        """Between frames, rasterise a little of what is about to show. False if there is nothing to do."""
        return False

    def commentary(self, now: float) -> str:
        """A sentence about what is happening, for the prompt."""
        return ""

    def replay_speed(self, upcoming: Sequence[Event], now: float) -> float:
        """Below 1 when the next few events deserve slow motion."""
        return 1.0


def seat_spots(counts: range) -> tuple[str, ...]:
    return tuple(f"seat {seat} of {count}" for count in counts for seat in range(1, count + 1))


def spot(table: TableMap, name: str) -> Box:
    place = table.spots[name]
    return Box(place.x, place.y, place.w, place.h)


def seat_spot(table: TableMap, seat: int, count: int) -> Box:
    return spot(table, f"seat {seat + 1} of {count}")
