"""Small sets of the tests' own, so that tuning the shipped cards changes nothing here."""

from gloobz.rules.game import Setup
from gloobz.session.party import players_of
from popmonsters.events import Confirm
from popmonsters.game import GAME
from popmonsters.table.board import MonstersBoard
from popmonsters.table.stacked import stacked_match
from tools.tour.monsters import settle, sit

CARDS = """format = 1
name = "Test"
card = [
  {name = "Dozer", type = "monster", status = "zzz", bite = 2, count = 60},
  {name = "Biter", type = "monster", status = "bite", bite = 3, count = 8},
  {name = "Imp", type = "special", effects = [{verb = "discard"}], count = 2},
  {name = "Knight", type = "buddy", bite = 5, count = 70},
  {name = "Abe", type = "buddy", bite = 2, effects = [{verb = "poison", amount = 2}], count = 20},
  {name = "Thief", type = "buddy", bite = 1, effects = [{verb = "steal"}], count = 8},
  {name = "Nanny", type = "buddy", bite = 1, effects = [{verb = "defeat", card = "Imp"}], count = 8},
  {name = "Twice", type = "booster", effects = [{verb = "double"}], count = 8},
  {name = "Spy", type = "booster", effects = [{verb = "peek", amount = 2}], count = 1},
  {name = "Shield", type = "booster", effects = [{verb = "boost", amount = 3}], count = 1},
  {name = "Pan", type = "booster", effects = [{verb = "redirect"}], count = 1},
  {name = "Boo", type = "booster", effects = [{verb = "scare"}], count = 8},
]
"""
FIGHT = ("Dozer", "Dozer", "Biter", "Dozer", "Dozer")
HAND = ("Knight", "Abe", "Thief", "Twice")


def setup_of(folder, seats, **options):
    path = folder / "cards.toml"
    path.write_text(CARDS, encoding="utf-8")
    return Setup(seats=seats, decks=(path,), **options)


def revealed(game, folder, seats=("keys1", "bot:easy"), deck=FIGHT, hands=(HAND, ("Knight",)), passes=2, **options):
    """The table just after the first seat has revealed a card. By default the attack is 7."""
    table = sit(game, stacked_match(setup_of(folder, seats, **options), deck, hands), passes)
    game.press("return")
    settle(game, table)
    return table


def watched(game, match, seat):
    """A board alone, with its cards dealt."""
    table = game.app.maps.get(GAME, "")
    board = MonstersBoard(game.app, match.view(seat), match.history(seat), players_of(match.start), table)
    board.update(0)
    return board


def one_by_one(board, updates):
    """Give the board these updates, and yield each event that lasts as it goes on show."""
    board.free_at += 1
    for event, view in updates:
        board.show(event, view, board.free_at - 1)
    while board.busy(now := board.free_at):
        board.update(now)
        yield board.event


def texts_of(game, board, before_the_end=1):
    """The texts that a board draws just before its event ends."""
    canvas = game.app.loop.canvas
    canvas.letterings = letterings = []
    board.draw(canvas, board.free_at - before_the_end)
    canvas.letterings = None
    return [lettering.text.replace("\n", " ") for lettering in letterings]


def confirmed(table):
    """The last plays confirmed, as names and uses."""
    last = next(event for event in reversed(table.match.events) if isinstance(event, Confirm))
    return [(table.match.cards[play.card].name, play.use) for play in last.plays]


def shown(game):
    """The texts on screen once the cards have landed, with wrapped names on one line."""
    game.run(500, 100)
    return [text.replace("\n", " ") for text in game.texts()]
