"""The list of games."""

from typing import TYPE_CHECKING

from gloobz.grab.game import GAME as GLOOBZ
from gloobz.rules.errors import BadInput, unknown
from gloobz.rules.game import Game
from gloobz.rules.reading import plain_word
from popmonsters.game import GAME as MONSTERS

if TYPE_CHECKING:
    from gloobz.ui.game_screens import Screens

GAMES = (GLOOBZ, MONSTERS)


def find_game(name: str) -> Game:
    for game in GAMES:
        if plain_word(name) in (game.name, game.package, plain_word(game.title)):
            return game
    raise BadInput(unknown("game", name, (game.name for game in GAMES)))


def screens_of(game: Game) -> "Screens":
    """A game's scenes. They need pygame, so nothing of them is imported until now."""
    from gloobz.ui import game_screens

    return game_screens.screens_of(game)
