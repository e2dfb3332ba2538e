"""`gloobz play`"""

import argparse
from dataclasses import replace
from pathlib import Path

from gloobz.cli.arguments import add_match_arguments, add_window_arguments, open_record, setup_of
from gloobz.cli.check import check_map
from gloobz.cli.launch import run_window
from gloobz.games import find_game
from gloobz.paths import ASSETS
from gloobz.rules.errors import BadInput
from gloobz.rules.game import Game
from gloobz.rules.reading import plain_word
from gloobz.ui.app import App
from gloobz.ui.party import Party, players_of
from gloobz.ui.sitting import begin


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_match_arguments(parser, seats_required=False)
    parser.add_argument("--map", metavar="FILE", help="a Tiled map to play on, or a shipped one's name")
    add_window_arguments(parser)


def run(args: argparse.Namespace) -> int:
    game = find_game(args.game)
    setup = setup_of(game, args)
    table = _map_of(game, args.map) if args.map else None
    if table:
        setup = replace(setup, table=table.stem)
    # Every mistake is found before a window opens, even if the lobby is to choose the seats.
    game.new_match(setup if args.seats is not None else replace(setup, seats=("bot:easy",) * game.seat_counts[0]))
    if args.record:
        open_record(args, "a").close()

    def first(app: App) -> None:
        if table:
            app.maps.extra.append(table)
        if args.record:
            open_record(args, "w").close()
            app.also_record.append(args.record)
        party = Party(options={game.name: setup}, next_seed=setup.seed)
        if args.seats is None:
            from gloobz.screens.lobby import LobbyScreen

            app.scenes.push(LobbyScreen(app, game, party))
        else:
            party.players = players_of(game.prepare(setup))
            begin(app, game, party)

    return run_window(args, first)


def _map_of(game: Game, name: str) -> Path:
    shipped = {path.stem: path for path in (ASSETS / "maps").glob("*.tmx")}
    path = shipped.get(plain_word(name), Path(name))
    if check_map(path) is not game:
        raise BadInput(f"{path}: not a table for {game.title}")
    return path
