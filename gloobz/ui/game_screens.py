"""What a game gives the menus: its table, its board, and the ways to learn and practise it."""

import importlib
from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.maps.table_map import TableMap
from gloobz.engine.scenes import Scene
from gloobz.rules.events import Event
from gloobz.rules.game import Game
from gloobz.ui.app import App
from gloobz.ui.party import Player


class Board(ABC):
    """A match as it looks and sounds. It takes no input and never acts, so a replay can use it too.

    A new board shows the match as it stands. Times are those of the scene that owns it.
    """

    @abstractmethod
    def show(self, event: Event, now: float) -> None:
        """Start animating an event that the match has just given."""

    @abstractmethod
    def ready_for(self, event: Event, now: float) -> bool:
        """Whether a replay has waited long enough to go on to this event."""

    @abstractmethod
    def draw(self, canvas: Canvas, now: float) -> None:
        """Draw the whole screen, but for the map's `prompt` spot, which is the scene's."""

    def commentary(self, now: float) -> str:
        """A sentence about what is happening, for the prompt."""
        return ""

    def replay_speed(self, upcoming: Sequence[Event], now: float) -> float:
        """Below 1 when the next few events deserve slow motion."""
        return 1.0


@dataclass(frozen=True)
class Page:
    """One page of the rules: untranslated text, and a picture to draw in a box."""

    heading: str
    text: str
    picture: Callable[[Canvas, Box], None]


@dataclass(frozen=True)
class RecordsPage:
    """A row of the menu of records. Its name and note are untranslated."""

    name: str
    screen: Callable[[App], Scene]
    art: str
    note: str


@dataclass(frozen=True, kw_only=True)
class Screens:
    """Each game's `table` package has one of these, named `SCREENS`."""

    usual_map: str
    # The spots that a map must name to be one of this game's tables.
    spots: tuple[str, ...]
    board: Callable[[App, Any, list[Player], TableMap], Board]
    table: Callable[[App, Any], Scene]
    pages: tuple[Page, ...] = ()
    # Drawings that cheer at the results.
    crowd: tuple[str, ...] = ()
    # Given the learner and what to do once the lesson is over or skipped.
    tutorial: Callable[[App, Player, Callable[[], None]], Scene] | None = None
    # Given a mode, or None for the menu of modes.
    solo: Callable[[App, str | None], Scene] | None = None
    # Gives the game's own pages of the records.
    records: Callable[[], Sequence[RecordsPage]] | None = None


def screens_of(game: Game) -> Screens:
    """A game's scenes, imported only now, since they need pygame and its rules don't."""
    screens: Screens = importlib.import_module(f"{game.package}.table").SCREENS
    return screens


def seat_spots(counts: range) -> tuple[str, ...]:
    return tuple(f"seat {seat} of {count}" for count in counts for seat in range(1, count + 1))


def spot(table: TableMap, name: str) -> Box:
    place = table.spots[name]
    return Box(place.x, place.y, place.w, place.h)


def seat_spot(table: TableMap, seat: int, count: int) -> Box:
    return spot(table, f"seat {seat + 1} of {count}")
