"""A room of guests who do what the screen tells them, on four real SDL virtual pads."""

import json
import os
import signal

from gloobz.engine.input.events import Control
from gloobz.grab.table.scene import GloobzTable
from gloobz.grab.view import Phase
from gloobz.screens.night import open_night
from gloobz.screens.night.interval import IntervalScreen
from gloobz.ui.table import Table
from popmonsters.table.scene import Step
from tests.screens.lobby_steps import plug
from tools.driver import Driver
from tools.tour.night import settle

# Small, since a night is a great many frames.
SIZE = (160, 90)


def pick(game, label, pad=None):
    """Steer down to a row of the menu and press it."""
    menu = game.scene.menu
    labels = [row.label for row in game.scene.rows()]
    for _step in range((labels.index(label) - menu.index) % len(labels)):
        pad.tap(game, "dpdown") if pad else game.press("down")
    pad.tap(game, "a") if pad else game.press("return")


def gather(game, count):
    open_night(game.app)
    game.press(*["return"] * count)
    game.scene.evening.night.games = ("gloobz",)
    return game.scene.evening


def begin(game, count):
    evening = gather(game, count)
    pick(game, "Start the night")
    return evening


class Room:
    """`hands` has the name of whoever holds each pad. In a race, the name that sorts last grabs everything."""

    def __init__(self, game, hands=()):
        self.game = game
        self.pads = plug(game, "xbox", "xbox", "playstation", "switch")
        self.hands = list(hands)

    def enter_eight(self):
        game, first = self.game, self.pads[0]
        pick(game, "Game night", first)
        for pad in self.pads:
            pad.tap(game, "a", "a")
        self.hands = [guest.person.name for guest in game.scene.evening.night.guests[1::2]]
        first.tap(game, "dpdown", "dpdown", "dpleft")
        game.scene.evening.night.seed = 1
        first.tap(game, "start")

    def hand_over(self):
        game = self.game
        settle(game)
        texts, before = game.texts(), list(self.hands)
        coming = [seat.guest.person.name for seat in game.scene.seats]
        orders = [text for text in texts if text.startswith(("Takes", "Keeps"))]
        for name, order in zip(coming, orders, strict=True):
            giver = name if order == "Keeps the same pad" else order.removeprefix("Takes the pad from ")
            pad = before.index(giver) if giver in before else int(order.removeprefix("Takes pad ")) - 1
            self.hands[pad] = name
        game.app.party.next_seed = len(game.scene.evening.night.outcomes)
        for name in coming:
            assert isinstance(game.scene, IntervalScreen)
            self.pad_of(name).tap(game, "b")
        game.until(lambda: isinstance(game.scene, Table), 2000, 100)

    def pad_of(self, name):
        return self.pads[self.hands.index(name)]

    def play(self, stop=lambda match: False):
        table = self.game.scene
        match = table.host.match
        step = self._race if isinstance(table, GloobzTable) else self._duel
        for _step in range(5000):
            if self.game.scene is not table or stop(match):
                return match
            step(table, match, match.start.names)
        raise AssertionError("the match never ended")

    def _race(self, table, match, names):
        game, pad = self.game, self.pad_of(max(names))
        if match.phase is Phase.CALLING:
            self._press(self.pad_of(names[match.active]), "square")
        elif match.phase is Phase.RACING:
            game.run(200, 200)
            for figurine in match.race.wanted:
                self._press(pad, figurine)
            game.until(lambda: match.phase is not Phase.RACING, stride=200)
        game.run(200, 200)

    def _press(self, pad, figurine):
        pad.tap(self.game, self.game.app.input.pads.plugged[pad.device].buttons[Control(figurine)])

    def _duel(self, table, match, names):
        game, pad = self.game, self.pad_of(names[match.active])
        game.run(220, 110)
        if table.step is Step.CHOOSE and "Think again" in [button.label for button in table.buttons()]:
            pad.tap(game, "dpright", "a")
        elif game.scene is table:
            pad.tap(game, "y" if table.step in (Step.CHOOSE, Step.CURTAIN) else "a")


def play_until_killed():
    """As a process of its own: one heat, a late arrival, and part of the next heat."""
    game = Driver(SIZE)
    room = Room(game)
    room.enter_eight()
    room.hand_over()
    room.play()
    settle(game)
    host = room.pads[0]
    host.tap(game, "start")
    pick(game, "Guests", host)
    pick(game, "Add a guest", host)
    room.hands[0] = game.scene.evening.night.guests[-1].person.name
    pick(game, "Done", host)
    room.hand_over()
    match = room.play(stop=lambda match: match.rounds == 3)
    print(json.dumps({"hands": room.hands, "scores": match.scores}), flush=True)
    os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))


if __name__ == "__main__":
    play_until_killed()
