"""The title, the Gloobz table, and the menus around a match."""

from collections.abc import Iterator

from gloobz.games import GAMES
from gloobz.grab.cards import Call
from gloobz.grab.match import Advance, BeginTurn, MakeCall, Press, TurnCard
from gloobz.grab.table.scene import GloobzTable
from gloobz.grab.view import Phase
from gloobz.rules.game import Setup
from gloobz.screens.options import OptionsScreen
from gloobz.screens.results import ResultsScreen
from gloobz.screens.rulebook import RulebookScreen
from tools.driver import Driver

TWO = Setup(seats=("keys1", "keys2"), seed=11, target=2, table="picnic")
SIX = Setup(
    seats=("keys1", "keys2", "keys3", "keys4", "bot:hard", "bot:hard"),
    names=("Noor", "Ζωή", "Wolfeschlegelsteinhausen", "Маша", "Zoë", ""),
    seed=12,
    target=4,
    delays=(0, 300, 0, 1500, 0, 0),
    forgiven=(2, 3),
)


def tour(game: Driver) -> Iterator[str]:
    game.run(1000, 100)
    yield "title"
    for name, setup in (("2 seats", TWO), ("6 seats", SIX)):
        yield from (f"gloobz, {name}, {moment}" for moment in _match(game, setup))

    game.play("gloobz", Setup(seats=("keys1", "keys2"), table="space"))
    game.run(400, 200)
    yield "gloobz, opening"
    assert isinstance(game.scene, GloobzTable)
    match = game.scene.driver.match
    game.until(lambda: match.phase is Phase.CALLING, stride=100)
    game.run(300, 100)
    game.press("q")
    game.until(lambda: match.phase is Phase.RACING, stride=100)
    game.press("escape")
    yield "pause"
    game.app.back_to_title()
    yield "title with a saved match"
    game.play("gloobz", Setup(seats=("pad", "keys1")))
    yield "waiting for a pad"

    game.app.back_to_title(then=OptionsScreen(game.app))
    yield "options"
    for rules in GAMES:
        game.app.back_to_title(then=(book := RulebookScreen(game.app, rules)))
        for page in range(len(book.pages)):
            book.page = page
            yield f"rules of {rules.name}, page {book.page + 1}"


def _match(game: Driver, setup: Setup) -> Iterator[str]:
    game.play("gloobz", setup)
    assert isinstance(game.scene, GloobzTable)
    match = game.scene.driver.match
    game.until(lambda: match.phase is Phase.CALLING, stride=100)
    game.run(300, 100)
    yield "call"
    game.press("a")
    game.run(400, 100)
    game.press("u")
    yield "false start"
    game.until(lambda: match.phase is Phase.RACING, stride=100)
    game.run(600, 100)
    game.press("d", "l", "kp_7", "home")
    yield "race"
    game.until(lambda: match.phase is Phase.BETWEEN, stride=300)
    game.run(800, 100)
    yield "check"
    while not isinstance(game.scene, ResultsScreen):
        _win_a_round(game)
    game.run(1200, 100)
    yield "results"


def _win_a_round(game: Driver) -> None:
    """Straight through the table's own gate, since nobody is watching."""
    table = game.scene
    assert isinstance(table, GloobzTable)
    match = table.driver.match
    if match.over:
        table.finish()
        return
    table.host.act(BeginTurn())
    table.host.act(MakeCall(match.active, Call.MORE))
    table.host.act(TurnCard())
    for figurine in match.race.wanted:
        table.host.act(Press(1, figurine, 412))
    table.host.act(Advance())
