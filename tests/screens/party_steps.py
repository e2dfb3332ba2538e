"""Steps that the tests of the party share."""

from gloobz.grab.match import Advance, BeginTurn, MakeCall, Press, TurnCard
from gloobz.grab.view import Phase
from gloobz.rules.game import Setup
from gloobz.screens.results import ResultsScreen
from gloobz.ui.ending import DEAF_MS

NAMES = ("Ann", "Bob")


def start(game, *seats, played="gloobz", **options):
    game.play(played, Setup(seats=seats or ("keys1", "keys2"), names=NAMES, **options))
    return game.scene.host.match


def score(game, seat):
    host = game.scene.host
    match = host.match
    if match.phase is Phase.BETWEEN:
        host.act(BeginTurn())
    if match.phase is Phase.CALLING:
        host.act(MakeCall(match.active, "more"))
    host.act(TurnCard())
    host.act(Press(seat, match.race.wanted[0], 1))
    host.act(Advance())


def win(game, seat):
    while not game.scene.host.match.over:
        score(game, seat)
    game.until(lambda: isinstance(game.scene, ResultsScreen), stride=300)
    game.run(DEAF_MS, 100)


def wins(game):
    return {person.name: person.wins for person in game.app.party.people}


def devices(game):
    return [player.device for player in game.app.party.players]


def standings(game):
    return {row.profile: (row.played, row.won) for row in game.app.records.standings("gloobz")}
