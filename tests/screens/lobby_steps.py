"""Steps that the tests of the lobby share."""

from gloobz.engine.input.events import Nav
from gloobz.games import find_game
from gloobz.screens.lobby import LobbyScreen
from gloobz.screens.lobby.places import WAYS, Place
from gloobz.ui.table import Table
from tools.virtual_pads import VirtualPad

ARROWS = {Nav.UP: "up", Nav.DOWN: "down", Nav.LEFT: "left", Nav.RIGHT: "right"}
WASD = {Nav.UP: "w", Nav.DOWN: "s", Nav.LEFT: "a", Nav.RIGHT: "d"}


def open_lobby(game, name="gloobz", party=None):
    """A lobby in a household that has been offered the tutorials."""
    game.app.settings.tutorials_offered[:] = [other.name for other in game.app.games]
    if party:
        vars(game.app.party).update(vars(party))
    game.app.back_to_title(then=LobbyScreen(game.app, find_game(name)))
    return game.scene.seats


def plug(game, *families):
    pads = [VirtualPad(family) for family in families]
    game.run(10)
    return pads


def routes(lobby, device):
    """The shortest moves from a device's cursor to every button that it can get to."""
    start = lobby.cursors[device]
    found, waiting = {start: []}, [start]
    for place in waiting:
        for nav in WAYS:
            lobby.cursors[device] = place
            lobby.steer(device, nav)
            if (reached := lobby.cursors[device]) not in found:
                found[reached] = [*found[place], nav]
                waiting.append(reached)
    lobby.cursors[device] = start
    return found


def choose(game, who, part, slot=None, value=""):
    """Steer to a button and press it, with a pad, with `keys1` or with the `keyboard`'s arrows."""
    moves = routes(game.scene.lobby, getattr(who, "device", who))[Place(part, slot, value)]
    if who == "keyboard":
        game.press(*(ARROWS[nav] for nav in moves), "return")
    elif who == "keys1":
        game.press(*(WASD[nav] for nav in moves), "f")
    else:
        who.tap(game, *(f"dp{ARROWS[nav]}" for nav in moves), "a")


def started(game):
    game.until(lambda: isinstance(game.scene, Table), 3000, 100)
    return game.scene.host.match.start


def notice(game):
    game.run(300, 100)
    return " ".join(game.texts())


def turn(game, label, *keys):
    game.scene.menu.index = [row.label for row in game.scene.rows()].index(label)
    game.press(*keys)
