"""The journey's map, a level from briefing to stars, a boss with a friend, and the wardrobe."""

from collections.abc import Iterator

from gloobz.grab.journey.match import LevelMatch
from gloobz.grab.journey.worlds import PREFIX, stops
from gloobz.grab.table.journey.ending import LevelEnding
from gloobz.grab.table.journey.map import JourneyMap
from gloobz.grab.table.journey.scene import LevelTable
from gloobz.grab.view import Phase
from tools.driver import Driver
from tools.tour.solo import LONG_NAME, STRIDE, grab, reach

SETTLE_MS = 1400


def open_map(game: Driver, level: str = "", stars: int = 2, settle_ms: float = SETTLE_MS) -> JourneyMap:
    """At a level, with so many stars on each before it."""
    app, ids = game.app, [stop.id for stop in stops()]
    before = ids[: ids.index(PREFIX + level)] if level else []
    app.progress.of(app.profile).stars.update(dict.fromkeys(before, stars))
    app.back_to_title(then=(world_map := JourneyMap(app)))
    if level:
        world_map.go(len(before))
    game.run(settle_ms, STRIDE)
    return world_map


def match_of(game: Driver) -> LevelMatch:
    assert isinstance(game.scene, LevelTable), game.scene
    return game.scene.match


def play_out(game: Driver, *, right: bool = True) -> LevelEnding:
    """Answer every card at once, by the first set of keys."""
    match = match_of(game)
    while not match.over:
        reach(game, Phase.RACING)
        if not match.over:
            wanted = match.deal.wanted
            grab(game, wanted if right else [other for other in match.figurines if other not in wanted][:1])
            reach(game, Phase.BETWEEN)
    game.until(lambda: isinstance(game.scene, LevelEnding), stride=STRIDE)
    game.run(SETTLE_MS, 50)
    assert isinstance(game.scene, LevelEnding)
    return game.scene


def tour(game: Driver) -> Iterator[str]:
    game.app.settings.profile = LONG_NAME
    open_map(game)
    yield "journey, the first map"
    game.press("return")
    yield "journey, briefing"
    game.press("return")
    reach(game, Phase.RACING)
    yield "journey, against the timer"
    play_out(game)
    yield "journey, three stars and a hat"

    world_map = open_map(game, "muddled-wubi", stars=1)
    yield "journey, a boss that asks for more stars"
    world_map.way.progress.misses[PREFIX + "copycat-nimbi"] = 1
    open_map(game, "copycat-nimbi")
    game.press("tab")
    yield "journey, wardrobe"
    game.press("escape", "return", "u")
    yield "journey, a boss's briefing with a friend"
    game.press("return")
    reach(game, Phase.RACING)
    yield "journey, a boss"
    play_out(game, right=False)
    yield "journey, an easier try"

    open_map(game, "the-dark-side")
    game.press("return")
    yield "journey, a twist's briefing"
    game.press("return")
    reach(game, Phase.RACING)
    yield "journey, survival"
    open_map(game, "moon-monsters")
    yield "journey, the last world"
    game.press("return")
    yield "journey, a duel's briefing"
