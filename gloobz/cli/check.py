"""`gloobz check`"""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from gloobz.games import GAMES, screens_of
from gloobz.grab.journey.level import check_level
from gloobz.rules.errors import BadInput, unknown
from gloobz.rules.game import Game
from gloobz.rules.reading import plain_word, read_text, read_toml
from gloobz.rules.typed import MOST_MISTAKES
from gloobz.storage.card_files import identify_cards
from popmonsters.puzzles.files import check_puzzle, is_a_puzzle

if TYPE_CHECKING:
    from gloobz.engine.maps.table_map import TableMap

_MAP_SUFFIXES = (".tmx", ".tmj", ".xml")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", type=Path, nargs="+", metavar="FILE")


def run(args: argparse.Namespace) -> int:
    mistakes = []
    for path in args.files:
        try:
            print(f"{path}: ok: {_describe(path)}")
        except BadInput as error:
            mistakes.append(str(error))
    if mistakes:
        sys.stdout.flush()
        raise BadInput("\n".join(mistakes))
    return 0


def check_map(path: Path) -> Game | None:
    """The game whose table this is; None for the menus' backdrop."""
    from gloobz.engine.maps.reader import read_map

    return _game_of(read_map(path))


def _game_of(table: "TableMap") -> Game | None:
    games = {game.name: game for game in GAMES}
    if table.game == "menu":
        return None
    if table.game not in games:
        raise BadInput(f"{table.path}: the map's 'game' property: {unknown('game', table.game, games)}")
    table.require(screens_of(games[table.game]).spots)
    return games[table.game]


def check_controls(path: Path) -> None:
    """Check a settings file, and also its key and button names, which only the engine knows."""
    from gloobz.engine.input.bindings import resolve
    from gloobz.storage.settings import check_settings, usable_settings

    settings = usable_settings(path)
    slips = resolve(settings.keys, settings.pads, settings.pad_mappings).mistakes
    mistakes = [f"{path}: {slip.place}: {slip.cause}" for slip in slips[:MOST_MISTAKES]]
    try:
        check_settings(path)
    except BadInput as error:
        mistakes.insert(0, str(error))
    if mistakes:
        raise BadInput("\n".join(mistakes))


def _describe_mappings(path: Path) -> str:
    from gloobz.engine.input.mappings import PLATFORM, read_mappings

    mappings, mistakes = read_mappings(path)
    if mistakes:
        raise BadInput("\n".join(mistakes))
    return f"pad mappings, {len(mappings)} of them for {PLATFORM}"


def _describe(path: Path) -> str:
    if "gamecontrollerdb" in path.name.lower():
        return _describe_mappings(path)
    if path.suffix.lower() in _MAP_SUFFIXES or read_text(path, strict=False).lstrip().startswith("<"):
        return _describe_map(path)
    if not path.stem.lower().startswith("settings"):
        data = read_toml(path)
        if level := check_level(data, path, GAMES):
            return level
        if is_a_puzzle(data):
            return check_puzzle(data, path)
        has_lists = any(isinstance(value, list) and value and isinstance(value[0], dict) for value in data.values())
        if not data or has_lists or {"name", "card", "cards"} & set(map(plain_word, data)):
            return identify_cards(data, path, GAMES).description
    check_controls(path)
    return "settings"


def _describe_map(path: Path) -> str:
    from gloobz.engine.maps.reader import read_map

    table = read_map(path)
    game = _game_of(table)
    if game is None:
        return "a backdrop for the menus"
    # Such a table can still be played on, so only this command objects.
    table.require_apart(screens_of(game).spots)
    return f"a table for {game.title}"
