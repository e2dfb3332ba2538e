"""The screens that are opened from below: by a table, its pause menu or the loop."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from gloobz.engine.scenes import Scene
from gloobz.rules.game import Game
from gloobz.ui.app import App
from gloobz.ui.game_screens import screens_of

if TYPE_CHECKING:
    from gloobz.session.host import Host
    from gloobz.ui.matches import SequelOf


@dataclass(frozen=True)
class ScreenRoutes:
    """Each screen is imported when it is first opened, which keeps the launch quick."""

    app: App

    def options(self) -> Scene:
        from gloobz.screens.options import OptionsScreen

        return OptionsScreen(self.app)

    def has_rulebook(self, game: Game) -> bool:
        return bool(screens_of(game).pages)

    def rulebook(self, game: Game) -> Scene:
        from gloobz.screens.rulebook import RulebookScreen

        return RulebookScreen(self.app, game)

    def lobby(self, game: Game) -> Scene:
        from gloobz.screens.lobby import LobbyScreen

        return LobbyScreen(self.app, game)

    def results(self, host: "Host") -> Scene:
        from gloobz.screens.results import ResultsScreen

        return ResultsScreen(self.app, host)

    def solo(self, chosen: str = "") -> Scene:
        from gloobz.screens.solo import SoloScreen

        return SoloScreen(self.app, chosen)

    def sequel_of_saved(self, key: str) -> "SequelOf | None":
        if not self.app.home.night.exists():
            return None
        from gloobz.screens.night import sequel_of_saved

        return sequel_of_saved(self.app, key)

    def note_progress(self, profile: str) -> None:
        from gloobz.ui.achievements import note

        note(self.app, profile)

    def pad_setup(self, device: str) -> Scene:
        from gloobz.screens.controls.mapping import MappingScreen

        return MappingScreen(self.app, device)
