"""The tables on offer: the shipped maps, and those in the user's folder."""

from collections.abc import Callable, Sequence
from functools import cache
from pathlib import Path
from typing import Protocol, TypeVar

from gloobz.engine.maps.reader import game_of_map, map_files, read_map
from gloobz.engine.maps.table_map import TableMap
from gloobz.language import _
from gloobz.paths import ASSETS
from gloobz.rules.errors import BadInput, unknown
from gloobz.rules.game import Game
from gloobz.rules.reading import file_title, plain_name
from gloobz.storage.home import Home

LONGEST_NAME = 30

T = TypeVar("T")

_SHIPPED = ASSETS / "maps"


class MapNeeds(Protocol):
    """What a game asks of its tables."""

    @property
    def usual_map(self) -> str: ...

    @property
    def spots(self) -> tuple[str, ...]: ...


class TableMaps:
    """A map is known by its file's title, and read when it is first needed."""

    def __init__(self, home: Home, needs: Callable[[Game], MapNeeds]) -> None:
        # Maps named on the command line.
        self.extra: list[Path] = []
        self._home = home
        self._needs = needs
        self._read: dict[Path, TableMap | None] = {}

    def offered(self, game: Game) -> list[TableMap]:
        """This game's shipped tables, the usual one first."""
        found = [table for path in map_files(_SHIPPED) if (table := self._table(game, path))]
        return sorted(found, key=lambda table: table.path.stem != self._needs(game).usual_map) or [self.get(game)]

    def get(self, game: Game, name: str = "") -> TableMap:
        """The named table, or the usual one if that has gone or is broken."""
        path = self._paths().get(plain_name(name))
        usual = _SHIPPED / f"{self._needs(game).usual_map}.tmx"
        return (path and self._table(game, path)) or self._table(game, usual) or read_map(usual)

    def turned(self, game: Game, name: str, step: int) -> str:
        """The name of this game's next or previous table. Only the maps on the way to it are read."""
        paths, usual = self._paths(), self._needs(game).usual_map
        names = sorted(paths, key=lambda other: other != usual)
        name = plain_name(name)
        if name not in paths or not self._table(game, paths[name]):
            name = usual
        return next((other for other in onward(names, name, step) if self._table(game, paths[other])), usual)

    def _paths(self) -> dict[str, Path]:
        paths: dict[str, Path] = {}
        for path in [*map_files(_SHIPPED), *map_files(self._home.maps)]:
            name = file_title(path)
            # A copy that kept its file's name is offered as well. No file has a slash in its own.
            while name in paths:
                name += "/copy"
            paths[name] = path
        return paths | {file_title(path): path for path in self.extra}

    def _table(self, game: Game, path: Path) -> TableMap | None:
        try:
            if path not in self._read:
                named = game_of_map(path)
                if named != game.name:
                    if named not in _known_games():
                        raise BadInput(unknown("game", named, _known_games()))
                    return None
                self._read[path] = read_map(path)
            table = self._read[path]
            if table is None or table.game != game.name:
                return None
            table.require(self._needs(game).spots)
        except BadInput:
            self._read[path] = None
            notice = _("The table {name} can't be used. 'gloobz check' says why.")
            self._home.warn(notice.format(name=plain_name(path.name)[:LONGEST_NAME]))
            return None
        return table


def onward(options: Sequence[T], current: T, step: int) -> list[T]:
    """The options in the order in which turning from `current` meets them, ending with itself."""
    at = options.index(current)
    return [options[(at + step * turns) % len(options)] for turns in range(1, len(options) + 1)]


@cache
def _known_games() -> frozenset[str]:
    """What a map can be for. Each game ships a table, and the menus a backdrop."""
    return frozenset(map(game_of_map, map_files(_SHIPPED)))
