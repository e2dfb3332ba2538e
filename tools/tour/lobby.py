"""The lobby of each game from empty to full, its options, and the name picker."""

from collections.abc import Iterator

from gloobz.games import GAMES
from gloobz.screens.lobby import LobbyScreen
from gloobz.screens.lobby.lesson import LessonOffer
from gloobz.screens.lobby.places import Part, Place
from gloobz.screens.lobby.seats import Seats
from gloobz.screens.more import MoreScreen
from tools.driver import Driver
from tools.virtual_pads import VirtualPad

NAMES = ("Maximiliana Wolfeschlege", "Зоя", "Amélie", "Bo")
SETTLE_MS = 450


def click(game: Driver, part: Part, slot: int | None = None, value: str = "") -> None:
    """Click one of the buttons of the lobby that is on screen."""
    assert isinstance(game.scene, LobbyScreen)
    game.click(game.scene.lobby.buttons[Place(part, slot, value)].box.center)


def tour(game: Driver) -> Iterator[str]:
    for name in _stops(game):
        game.run(SETTLE_MS, SETTLE_MS / 3)
        yield name


def _stops(game: Driver) -> Iterator[str]:
    app, party = game.app, game.app.party
    race, duel = GAMES
    app.scenes.push(MoreScreen(app))
    yield "more"
    app.scenes.push(LobbyScreen(app, race))
    yield "empty"
    game.press("q")
    yield "one"
    game.press("o")
    yield "two"
    click(game, Part.NAME, 0)
    yield "name-first"
    game.press("escape")
    for name in NAMES:
        app.records.add_profile(name)
    click(game, Part.NAME, 0)
    yield "name-known"
    game.press("return")

    pads = [VirtualPad("xbox"), VirtualPad("playstation")]
    game.run(20)
    for pad in pads:
        pad.tap(game, "a")
    game.press("home")
    click(game, Part.BOT)
    for player, name in zip(party.players, NAMES, strict=False):
        player.name = name
    party.players[0].wins, party.players[5].wins = 12, 1
    click(game, Part.LITTLE, 1)
    game.press("f", "k")
    pads[0].tap(game, "dpup")
    pads[1].tap(game, "a", "dpdown", "x")
    yield "six"
    pads[0].tap(game, "dpup", "a", "dpdown", "a")
    game.press("w", "w", "w", "f", "d")
    click(game, Part.LEVEL, 5)
    pads[1].unplug()
    yield "spelling-and-unplugged"
    click(game, Part.OPTIONS)
    game.press("down", "down", "return", "return", "down", "left")
    yield "teams"
    game.press("escape", "down", "right", *["up"] * 6, "right")
    yield "options"
    game.press("escape")
    click(game, Part.PRESET, None, "arcade")
    yield "six-in-teams"
    app.back_to_title(then=LessonOffer(Seats(app, race), party.players[1], lambda learn: None))
    yield "lesson-for-a-little-one"
    app.back_to_title(then=LessonOffer(Seats(app, duel), party.players[0], lambda learn: None))
    yield "lesson-offer"
    app.settings.tutorials_offered.append(duel.name)

    app.back_to_title(then=LobbyScreen(app, duel))
    yield "too-many"
    click(game, Part.NEW_PARTY)
    yield "new-party"
    game.press("down", "return")
    yield "monsters-empty"
    game.press("q")
    click(game, Part.SHARE, 0)
    pads[0].tap(game, "a")
    click(game, Part.BOT)
    yield "monsters-four"
    click(game, Part.OPTIONS)
    yield "monsters-options"
    game.press("down", "return", "down", "right")
    yield "monsters-teams"
    game.press("down", "return", "escape", "up", "up", "up", "up", "return")
    yield "card-sets"
    game.press("escape", "escape", "f")
    pads[0].tap(game, "a")
    yield "countdown"
    pads[0].unplug()
