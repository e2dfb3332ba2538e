"""The title, the Gloobz table, and the menus around a match."""

from collections.abc import Iterator

import pygame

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
FAMILY = Setup(
    seats=("keys1", "keys2", "bot:normal", "bot:normal"),
    names=("Kit", "Ada", "Drabo", "Luflo"),
    characters=("hopli", "zuzu", "drabo", "luflo"),
    seed=21,
    variants=("family",),
    little=(0,),
    table="picnic",
)


def tour(game: Driver) -> Iterator[str]:
    game.run(1000, 100)
    yield "title"
    for name, setup in (("2 seats", TWO), ("6 seats", SIX)):
        yield from (f"gloobz, {name}, {moment}" for moment in _match(game, setup))

    yield from (f"gloobz, family, {moment}" for moment in _family(game))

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
    yield "gloobz, a pause to come"
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    game.until(lambda: match.paused)
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSGAINED))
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
        if match.over and not isinstance(game.scene, ResultsScreen):
            game.run(4000, 100)
            yield "winning grab"
    game.run(1200, 100)
    yield "results"


def _family(game: Driver) -> Iterator[str]:
    game.play("gloobz", FAMILY)
    assert isinstance(game.scene, GloobzTable)
    host, match = game.scene.host, game.scene.driver.match
    game.until(lambda: match.phase is Phase.CALLING, stride=300)
    game.run(5500, 500)
    yield "nudge"
    for fumble in (False, True):
        host.act(MakeCall(match.active, Call.MORE))
        host.act(TurnCard())
        right = match.race.wanted[0]
        wrong = [figurine for figurine in match.figurines if figurine not in match.race.wanted]
        for seat, figurine, ms in (
            (2, right, 700),
            (0, right, 1500),
            *((3, one, 1600) for one in wrong[: 1 + 2 * fumble]),
        ):
            host.act(Press(seat, figurine, ms))
        host.act(Advance())
        game.run(900, 100)
        yield "fumble" if fumble else "second helping"
        host.act(BeginTurn())
    game.run(400, 100)
    yield "after a fumble"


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
    table.host.act(Press(0, match.race.wanted[0], 437))
    table.host.act(Advance())
