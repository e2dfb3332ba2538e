"""Gloobz's own entries in the Solo menu."""

from functools import partial

from gloobz.engine.scenes import Scene
from gloobz.grab.solo.modes import MODES
from gloobz.grab.table.records.wording import mode_art
from gloobz.grab.table.solo.options import POSTERS, SoloOptions
from gloobz.grab.table.solo.scene import SoloScene, menu
from gloobz.language import N_
from gloobz.ui.app import App
from gloobz.ui.game_screens import SoloPage

TIMER = "timer"


def _run(mode: str, app: App) -> Scene:
    return SoloScene(app, SoloOptions(mode))


PAGES = (
    SoloPage(
        name=TIMER,
        label=N_("Beat the clock"),
        blurb=N_("Time attack, Survival and Practice."),
        art="ui/clock",
        screen=lambda app: menu(app, SoloOptions()),
        rank=50,
    ),
    *(
        SoloPage(
            name=mode,
            label=mode,
            blurb=POSTERS[mode].blurb,
            art=mode_art(mode),
            screen=partial(_run, mode),
            within=TIMER,
        )
        for mode in MODES
    ),
)
