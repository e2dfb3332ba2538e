"""The screen that phones join by, a lobby and a table with phones, and the wait for one that has gone."""

from collections.abc import Iterator
from contextlib import closing

from gloobz.games import GAMES
from gloobz.phones.phone import AWAY_AFTER_MS
from gloobz.rules.game import Setup
from gloobz.screens.phones import open_phones
from gloobz.ui.invitation import HELP_AFTER_MS
from tools.driver import Driver
from tools.phones.guests import Guests

NAMES = ("Maximiliana Wolfeschlege", "Amélie", "")
# Never listened at: they stand in the place of loopback on the screen alone.
ADDRESSES = ["192.168.178.200", "10.0.0.7"]


def tour(game: Driver) -> Iterator[str]:
    app = game.app
    app.scenes.push(app.routes.lobby(GAMES[0]))
    open_phones(app)
    hub = app.phones.turn_on()
    hosts, hub.hosts = hub.hosts, list(ADDRESSES)
    yield "code"
    game.scene.clock += HELP_AFTER_MS
    yield "help"
    hub.hosts = hosts
    with closing(Guests(game)) as guests:
        for name in NAMES:
            guests.choose(guests.arrive(name=name), "ready")
        guests.arrive().send("introduce", name="", character="wubi")
        guests.arrive()
        game.press("up")
        yield "guests"
        game.press("escape")
        yield "lobby"
        game.play(GAMES[0].name, Setup(seats=("phone", "phone", "keys1"), seed=1))
        guests.run(300)
        yield "table"
        game.play(GAMES[1].name, Setup(seats=("phone", "phone", "keys1"), seed=1))
        guests.until(lambda: guests.awake[0].page["title"] and not guests.awake[0].page["idle"])
        guests.run(300)
        yield "duel"
        del guests.awake[0]
        guests.until(lambda: game.scene.is_menu, 2 * AWAY_AFTER_MS, 300)
        yield "gone"
        app.phones.turn_off()
        yield "off"
