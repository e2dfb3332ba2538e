"""Each twist as it is announced and played, and a match of teams."""

from collections.abc import Iterator

from gloobz.grab.cards import Call
from gloobz.grab.match import Advance, BeginTurn, MakeCall, TurnCard
from gloobz.grab.table.scene import GloobzTable
from gloobz.grab.twists import TWISTS
from gloobz.grab.view import Phase
from gloobz.rules.game import Setup
from tools.driver import Driver

SEATS = ("keys1", "keys2", "keys3", "keys4")


def tour(game: Driver) -> Iterator[str]:
    names = ("Ada", "Kit", "Noor", "Bo")
    game.play("gloobz", Setup(seats=SEATS, names=names, seed=5, variants=("family", "arcade"), teams=(0, 1, 1, 1)))
    table = game.scene
    assert isinstance(table, GloobzTable)
    match, act = table.driver.match, table.host.act
    unseen = set(TWISTS)
    while unseen:
        act(BeginTurn())
        act(MakeCall(match.active, Call.MORE))
        if twist := match.twist:
            unseen.discard(twist)
            game.run(400, 200)
            yield f"{twist.name}, announced"
            game.until(lambda: match.phase is Phase.RACING, stride=200)
            game.run(400, 200)
            yield f"{twist.name}, race"
        else:
            act(TurnCard())
        act(Advance())
