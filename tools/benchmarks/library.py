"""How long the match options take to open, and to turn, among hundreds of the user's own files."""

import os
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import closing
from functools import partial
from pathlib import Path
from statistics import median

from gloobz.games import GAMES
from gloobz.paths import ASSETS
from gloobz.screens.lobby import LobbyScreen
from gloobz.screens.lobby.match_options import MatchOptionsScreen
from gloobz.storage.home import Home
from popmonsters.sets import SHIPPED
from tools.benchmarks.figure import FULL_HD, Figure, report
from tools.driver import Driver

CARD_FILES = 300
MAPS = 50
REPEATS = 5
MOST_MS = 300
MOST_GROWTH = 12


def fill(home: Home, card_files: int, maps: int) -> None:
    """Copies of the shipped cards, half for each game, and of a shipped table with all its pictures."""
    shutil.copytree(ASSETS / "maps" / "playroom", home.maps / "playroom", dirs_exist_ok=True)
    for number in range(maps):
        shutil.copyfile(ASSETS / "maps" / "playroom.tmx", home.maps / f"table {number}.tmx")
    home.cards.mkdir(exist_ok=True)
    for number in range(card_files):
        source = SHIPPED[0] if number % 2 else ASSETS / "cards" / "gloobz.toml"
        shutil.copyfile(source, home.cards / f"cards {number}.toml")


def measure() -> Iterator[Figure]:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    fill(Home(), CARD_FILES // 10, MAPS // 10)
    tenth = _medians()[0]
    fill(Home(), CARD_FILES, MAPS)
    opening, table, cards = _medians()
    among = f"{CARD_FILES} card files and {MAPS} maps"
    yield Figure(f"Opening the match options with {among}", opening, "ms", most=MOST_MS)
    yield Figure("The same, against a tenth of the files", opening, "ms", tenth, "a tenth", most=MOST_GROWTH)
    yield Figure("Turning to one of the user's tables", table, "ms", most=MOST_MS)
    yield Figure("Turning to one of the user's decks", cards, "ms", most=MOST_MS)


def _medians() -> list[float]:
    return [median(times) for times in zip(*(_visit() for _ in range(REPEATS)), strict=True)]


def _visit() -> list[float]:
    """Up to the first frame after opening, and after each turn, in a new window."""
    # The last visit's choices would be remembered.
    for stored in filter(Path.is_file, Home().folder.iterdir()):
        stored.unlink()
    game = Driver(FULL_HD)
    with closing(game.app):
        # It is still reading its files, which a player would have sat through at the title.
        game.app.sound.close()
        lobby = LobbyScreen(game.app, GAMES[0])
        game.app.scenes.push(lobby)
        game.run(200)
        times = [_timed(game, lambda: game.app.scenes.push(MatchOptionsScreen(lobby.seats)))]
        assert isinstance(game.scene, MatchOptionsScreen)
        turns = {row.label: row.turn for row in game.scene.rows() if row.turn}
        times += [_timed(game, partial(turns[label], -1)) for label in ("Table", "Cards")]
        if not (lobby.seats.options.table.startswith("table ") and lobby.seats.options.decks):
            raise RuntimeError("the user's files were not on offer")
    return times


def _timed(game: Driver, act: Callable[[], object]) -> float:
    began = time.process_time()
    act()
    game.app.loop.frame(game.scene, fade=False)
    return (time.process_time() - began) * 1000


if __name__ == "__main__":
    report(measure)
