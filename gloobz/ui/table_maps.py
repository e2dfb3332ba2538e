"""The tables on offer: the shipped maps, and those in the user's folder."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from gloobz.engine.maps.reader import map_files, read_map
from gloobz.engine.maps.table_map import TableMap
from gloobz.language import N_
from gloobz.paths import ASSETS
from gloobz.rules.errors import BadInput
from gloobz.rules.game import Game
from gloobz.storage.home import Home

_SHIPPED = ASSETS / "maps"


class MapNeeds(Protocol):
    """What a game asks of its tables."""

    @property
    def usual_map(self) -> str: ...

    @property
    def spots(self) -> tuple[str, ...]: ...


class TableMaps:
    """A map is known by its file's stem, and read when it is first needed."""

    def __init__(self, home: Home, needs: Callable[[Game], MapNeeds]) -> None:
        # Maps named on the command line.
        self.extra: list[Path] = []
        self._home = home
        self._needs = needs
        self._read: dict[Path, TableMap | None] = {}

    def offered(self, game: Game) -> list[TableMap]:
        """This game's tables, the usual one first."""
        found = [table for path in self._paths().values() if (table := self._table(game, path))]
        return sorted(found, key=lambda table: table.path.stem != self._needs(game).usual_map)

    def get(self, game: Game, stem: str = "") -> TableMap:
        """The named table, or the usual one if that has gone or is broken."""
        path = self._paths().get(stem)
        usual = _SHIPPED / f"{self._needs(game).usual_map}.tmx"
        return (path and self._table(game, path)) or self._table(game, usual) or read_map(usual)

    def _paths(self) -> dict[str, Path]:
        """A user's map replaces a shipped one of the same name."""
        paths = [*map_files(_SHIPPED), *map_files(self._home.maps), *self.extra]
        return {path.stem: path for path in paths}

    def _table(self, game: Game, path: Path) -> TableMap | None:
        try:
            if path not in self._read:
                self._read[path] = read_map(path)
            table = self._read[path]
            if table is None or table.game != game.name:
                return None
            table.require(self._needs(game).spots)
        except BadInput:
            self._read[path] = None
            self._home.warn(N_("The table {name} can't be used. 'gloobz check' says why."), name=path.name)
            return None
        return table
