"""The journey's entry in the Solo menu."""

from gloobz.engine.scenes import Scene
from gloobz.grab.journey.way import Way
from gloobz.grab.journey.worlds import stops
from gloobz.language import N_
from gloobz.ui.app import App
from gloobz.ui.game_screens import SoloPage


def _map(app: App) -> Scene:
    from gloobz.grab.table.journey.map import JourneyMap

    return JourneyMap(app)


def _status(app: App) -> str:
    way = Way(stops(), app.progress.of(app.profile))
    return f"{way.total} / {way.most}"


PAGE = SoloPage(
    name="journey",
    label=N_("Journey"),
    blurb=N_("Cross five worlds, outwit their bosses and win hats."),
    art="journey/flag",
    host="gloobz/blue-round",
    screen=_map,
    status=_status,
    rank=10,
)
