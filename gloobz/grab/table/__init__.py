"""The Gloobz table, as the menus see it."""

from collections.abc import Callable

from gloobz.engine.scenes import Scene
from gloobz.grab.game import GAME
from gloobz.grab.match_records import keep_round, recall
from gloobz.grab.table.arena import SPOTS
from gloobz.grab.table.badges import opening_badges
from gloobz.grab.table.board import GloobzBoard
from gloobz.grab.table.pages import PAGES
from gloobz.grab.table.scene import GloobzTable
from gloobz.grab.table.story import best_turn
from gloobz.session.achievements import Feats
from gloobz.session.party import Person
from gloobz.ui.app import App
from gloobz.ui.board import seat_spots
from gloobz.ui.game_screens import RecordsPage, Screens, SoloPage


# These import their scenes when they are chosen, so that a match starts without them.
def _solo_pages() -> list[SoloPage]:
    from gloobz.grab.table.journey.page import PAGE
    from gloobz.grab.table.solo import pages

    return [PAGE, *pages.PAGES]


def _tutorial(app: App, player: Person, done: Callable[[], None]) -> Scene:
    from gloobz.grab.table.solo.spoken import SpokenLesson
    from gloobz.grab.table.solo.tutorial import Tutorial

    return (SpokenLesson if player.little else Tutorial)(app, player, done)


def _records() -> tuple[RecordsPage, ...]:
    from gloobz.grab.table.records import pages

    return pages.PAGES


def _feats() -> Feats:
    from gloobz.grab.achievements import FEATS

    return FEATS


SCREENS = Screens(
    usual_map="playroom",
    spots=(*SPOTS, *seat_spots(GAME.seat_counts)),
    board=GloobzBoard,
    table=GloobzTable,
    pages=PAGES,
    feats=_feats,
    best_turn=best_turn,
    crowd=("gloobz/square-happy", "gloobz/triangle-happy", "gloobz/mega-happy", "gloobz/round-happy"),
    tutorial=_tutorial,
    helps=opening_badges,
    solo_pages=_solo_pages,
    records=_records,
    keep=keep_round,
    recall=recall,
)
