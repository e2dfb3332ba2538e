"""The Pop Monsters table, as the menus see it."""

from collections.abc import Sequence
from pathlib import Path

from gloobz.engine.scenes import Scene
from gloobz.rules.events import Event, Turn
from gloobz.session.achievements import Feats
from gloobz.ui.app import App
from gloobz.ui.board import seat_spots
from gloobz.ui.game_screens import Screens, SoloPage
from popmonsters.events import Fight
from popmonsters.game import GAME
from popmonsters.table.board import MonstersBoard
from popmonsters.table.layout import SPOTS
from popmonsters.table.pages import PAGES
from popmonsters.table.scene import MonstersTable
from popmonsters.table.tutorial import MonstersLesson


def _workshop(app: App, dropped: Path | None) -> Scene:
    # A match needs none of it, and tomlkit is slow to import.
    from popmonsters.table.workshop.shelf import ShelfScreen

    return ShelfScreen(app, dropped)


def _solo_pages() -> Sequence[SoloPage]:
    from popmonsters.table.puzzles.pages import PAGES

    return PAGES


def _best_turn(events: Sequence[Event]) -> int:
    """The turn of the biggest attack that was fought."""
    turn, attacks = -1, {}
    for event in events:
        turn += isinstance(event, Turn)
        if isinstance(event, Fight):
            attacks[turn] = event.attack
    return max(attacks, key=attacks.__getitem__, default=turn)


def _feats() -> Feats:
    from popmonsters.achievements import FEATS

    return FEATS


SCREENS = Screens(
    usual_map="graveyard",
    spots=(*SPOTS, *seat_spots(GAME.seat_counts)),
    board=MonstersBoard,
    table=MonstersTable,
    pages=PAGES,
    feats=_feats,
    best_turn=_best_turn,
    crowd=("monsters/mr-boobee", "monsters/jelly-knight", "monsters/granny-apple", "monsters/mrs-boobee"),
    tutorial=MonstersLesson,
    solo_pages=_solo_pages,
    workshop=_workshop,
)
