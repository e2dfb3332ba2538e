"""A game night: the guests, the standings with every kind of handover, the ceremony and the records."""

from collections.abc import Iterator

from gloobz.screens.night import open_night
from gloobz.screens.night.evening import Evening
from gloobz.screens.night.guests import GuestsScreen
from gloobz.screens.night.interval import IntervalScreen
from gloobz.screens.records.nights import NightsScreen
from gloobz.session.night.simulation import play
from tools.driver import Driver
from tools.tour import LONG_NAMES
from tools.virtual_pads import VirtualPad

SETTLED_MS = 6000


def play_by_bots(evening: Evening) -> None:
    """The next match, at once and with no table."""
    people = [guest.person for guest in evening.night.guests]
    kinds = [person.kind for person in people]
    for person in people:
        person.kind = "bot:normal"
    evening.before = evening.standings
    play(evening.night, evening.app.games, evening.coming[0])
    for person, kind in zip(people, kinds, strict=True):
        person.kind = kind
    evening.changed()


def settle(game: Driver) -> None:
    game.scene.clock += SETTLED_MS
    game.run(20)


def tour(game: Driver) -> Iterator[str]:
    app = game.app
    pads = [VirtualPad("xbox") for _pad in range(4)]
    open_night(app)
    assert isinstance(game.scene, GuestsScreen)
    game.scene.evening.night.seed = 1
    game.run(100)
    yield "nobody yet"
    for pad in pads:
        pad.tap(game, "a", "a")
    game.press("q", "u", *["return"] * 6)
    game.press("down", "return", "down", "down", "right")
    yield "one guest"
    game.press("escape", "up", "up")
    settle(game)
    yield "sixteen guests"
    game.press("return")
    assert isinstance(game.scene, IntervalScreen)
    evening = game.scene.evening
    evening.guests.rename(evening.night.guests[0], LONG_NAMES[0])
    play_by_bots(evening)
    evening.show()
    yield "a heat won"
    settle(game)
    pads[0].tap(game, "a")
    yield "standings"
    game.press("escape")
    yield "menu"
    game.press("up", "return")
    yield "giving up"
    app.back_to_title()
    yield "title"
    while len(evening.coming) > 1:
        play_by_bots(evening)
    evening.show()
    settle(game)
    yield "final"
    play_by_bots(evening)
    evening.show()
    settle(game)
    yield "podium"
    for page in ("awards", "more awards"):
        game.press("return")
        settle(game)
        yield page
    game.press("return")
    app.scenes.push(NightsScreen(app))
    yield "champions"
    for pad in pads:
        pad.unplug()
    open_night(app)
    assert isinstance(game.scene, GuestsScreen)
    game.scene.evening.night.seed = 1
    game.press("q", "u", "return", "up", "return")
    yield "three guests at one keyboard"
    assert isinstance(game.scene, IntervalScreen)
    evening = game.scene.evening
    evening.night.cut_short()
    evening.changed()
    while evening.coming:
        play_by_bots(evening)
    evening.show()
    settle(game)
    game.press("return")
    settle(game)
    yield "three awards"
