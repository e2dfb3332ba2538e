"""`gloobz play`"""

import argparse
from dataclasses import replace
from pathlib import Path

from gloobz.cli.arguments import add_match_arguments, add_window_arguments, open_record, setup_of
from gloobz.cli.check import check_map
from gloobz.cli.launch import run_window
from gloobz.games import find_game
from gloobz.paths import ASSETS
from gloobz.rules.errors import BadInput, unknown
from gloobz.rules.game import Game, Setup
from gloobz.rules.reading import file_title, plain_word
from gloobz.rules.seats import PHONE, PROGRAM, SEATS
from gloobz.screens.lobby.casting import with_cast
from gloobz.ui.app import App
from gloobz.ui.matches import begin, options_of, seat_anew


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_match_arguments(parser, "gloobz or monsters", seats_required=False)
    parser.add_argument("--map", metavar="FILE", help="a Tiled map to play on, or a shipped one's name")
    add_window_arguments(parser)


def run(args: argparse.Namespace) -> int:
    game = find_game(args.game)
    setup = setup_of(game, args)
    table = _map_of(game, args.map) if args.map else None
    if table:
        setup = replace(setup, table=file_title(table))
    # Every mistake is found before a window opens, even if the lobby is to choose the seats.
    game.new_match(
        setup
        if args.seats is not None
        else replace(setup, seats=("bot:easy",) * (len(setup.teams) or game.seat_counts[0]))
    )
    if PROGRAM in setup.seats:
        raise BadInput(unknown("seat", PROGRAM, SEATS))
    if args.record:
        open_record(args, "a").close()

    def first(app: App) -> None:
        if PHONE in setup.seats:
            app.phones.turn_on()
        if table:
            app.maps.extra.append(table)
        if args.record:
            open_record(args, "w").close()
            app.also_record.append(args.record)
        party = app.party
        party.next_seed = setup.seed
        # Asking for nothing opens the lobby as the party left it.
        if replace(setup, seed=0) != Setup(seats=()):
            party.options[game.name] = replace(setup, decks=tuple(map(_kept_path, setup.decks)))
        if args.seats is None:
            app.scenes.push(app.routes.lobby(game))
        else:
            seat_anew(app, game.prepare(with_cast(setup)))
            begin(app, game, options_of(app, game))

    return run_window(args, first)


def _kept_path(deck: Path) -> Path:
    """The party outlives this launch and its current folder. What is no file is a shipped set's name."""
    return deck.absolute() if deck.exists() else deck


def _map_of(game: Game, name: str) -> Path:
    shipped = {path.stem: path for path in (ASSETS / "maps").glob("*.tmx")}
    path = shipped.get(plain_word(name), Path(name))
    if check_map(path) is not game:
        raise BadInput(f"{path}: not a table for {game.title}")
    return path
