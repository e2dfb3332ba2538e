"""Game night: the guest list, the standings between matches, and the ceremony."""

from gloobz.engine.scenes import Scene
from gloobz.screens.night.ceremony import CeremonyScreen
from gloobz.screens.night.evening import Evening
from gloobz.screens.night.guests import GuestsScreen
from gloobz.screens.night.interval import IntervalScreen
from gloobz.ui.app import App
from gloobz.ui.matches import SequelOf


def open_night(app: App) -> None:
    """Go on with the saved night, or else start one."""
    evening = Evening(app, _screen_for)
    evening.settle()
    evening.show()


def sequel_of_saved(app: App, key: str) -> SequelOf | None:
    """What follows a saved match, if it is the one that the saved night was playing."""
    evening = Evening(app, _screen_for)
    playing = evening.night.playing
    return evening.sequel_of(playing.lineup) if playing and playing.key == key else None


def _screen_for(evening: Evening) -> Scene:
    if evening.night.over:
        return CeremonyScreen(evening)
    return IntervalScreen(evening) if evening.night.rounds else GuestsScreen(evening)
