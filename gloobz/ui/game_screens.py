"""What a game gives the menus: its table, its board, and the ways to learn and practise it."""

from __future__ import annotations

import importlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.devices import Device
from gloobz.engine.maps.table_map import TableMap
from gloobz.engine.scenes import Scene
from gloobz.rules.events import Event
from gloobz.rules.game import Game, Setup
from gloobz.ui.app import App

# The title needs none of these, and the launch is quicker without them.
if TYPE_CHECKING:
    from gloobz.session.achievements import Feats
    from gloobz.session.host import Host
    from gloobz.session.party import Person
    from gloobz.storage.records import Records
    from gloobz.ui.board import Board
    from gloobz.ui.table import Sequel, Table


@dataclass(frozen=True)
class OwnControls:
    """A picture of the controls of whoever is reading the rules."""

    draw: Callable[[Canvas, Box, Device], None]


@dataclass(frozen=True)
class Page:
    """One page of the rules: untranslated text, and a picture to draw in a box."""

    heading: str
    text: str
    picture: Callable[[Canvas, Box], None] | OwnControls


@dataclass(frozen=True)
class RecordsPage:
    """A row of the menu of records. Its name and note are untranslated."""

    name: str
    screen: Callable[[App], Scene]
    art: str
    note: str


@dataclass(frozen=True, kw_only=True)
class SoloPage:
    """An entry in the Solo menu. Its scene may pop, or go to `app.routes.solo(name)`, to leave."""

    # As typed in `gloobz solo NAME`.
    name: str
    # Both are untranslated.
    label: str
    blurb: str
    art: str
    screen: Callable[[App], Scene]
    # A character to stand on its card, with the art beside it.
    host: str = ""
    # What `gloobz solo NAME` opens, if not `screen`.
    direct: Callable[[App], Scene] | None = None
    # A few translated characters, such as "12 / 120". It is asked for whenever the menu is entered.
    status: Callable[[App], str] = lambda app: ""
    # The lowest comes first: 10 for the journey, 20 for puzzles, 30 and 40 for dailies, 50 for the timer.
    rank: int = 100
    # The page whose own screen lists this one, which the menu then leaves out.
    within: str = ""


def _no_feats() -> Feats:
    from gloobz.session.achievements import Feats

    return Feats()


@dataclass(frozen=True, kw_only=True)
class Screens:
    """Each game's `table` package has one of these, named `SCREENS`."""

    # The menus' backdrop is a plain table for a game that has no map of its own.
    usual_map: str = "menu"
    # The spots that a map must name to be one of this game's tables.
    spots: tuple[str, ...] = ("prompt",)
    # Given a view and the events that led to it.
    board: Callable[[App, Any, list[Event], list[Person], TableMap], Board]
    table: Callable[[App, Host, list[Person], Sequel], Table]
    pages: tuple[Page, ...] = ()
    # Given a finished match's events: which turn, counted from 0, is worth seeing again. −1 is the last.
    best_turn: Callable[[Sequence[Event]], int] = lambda events: -1
    # Drawings that cheer at the results.
    crowd: tuple[str, ...] = ()
    # Given the learner and what to do once the lesson is over or skipped.
    tutorial: Callable[[App, Person, Callable[[], None]], Scene] | None = None
    # Given those seated and the options: the help that each would start with, as drawings and their figures.
    helps: Callable[[Sequence[Person], Setup], Sequence[Sequence[tuple[str, str]]]] | None = None
    # Gives the game's entries in the Solo menu.
    solo_pages: Callable[[], Sequence[SoloPage]] = tuple
    # Gives the game's achievements.
    feats: Callable[[], Feats] = _no_feats
    # Gives the game's own pages of the records.
    records: Callable[[], Sequence[RecordsPage]] | None = None
    # Stores what the records keep of an event in one of the party's matches, given the match and its players.
    keep: Callable[[Records, Any, Sequence[Person], Event], None] = lambda records, match, players, event: None
    # Before a match, brings a person's form up to date from the records.
    recall: Callable[[Records, Person], None] = lambda records, person: None
    # Where its cards are browsed and edited. Given a file that was dropped on the window, or None.
    workshop: Callable[[App, Path | None], Scene] | None = None


def screens_of(game: Game) -> Screens:
    """A game's scenes, imported only now, since they need pygame and its rules don't."""
    screens: Screens = importlib.import_module(f"{game.package}.table").SCREENS
    return screens


def solo_pages(games: Sequence[Game]) -> list[SoloPage]:
    return sorted((page for game in games for page in screens_of(game).solo_pages()), key=lambda page: page.rank)


def open_workshop(app: App, dropped: Path | None = None) -> None:
    """Open the workshop of the game that has one, which imports a file that was dropped on the window."""
    if workshop := next((found for game in app.games if (found := screens_of(game).workshop)), None):
        app.scenes.push(workshop(app, dropped))
