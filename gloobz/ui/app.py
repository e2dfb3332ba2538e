"""What every scene is handed: the loop, the user's stored things, and the games."""

from collections.abc import Callable, Sequence
from functools import cached_property
from itertools import cycle
from pathlib import Path
from typing import TYPE_CHECKING, Any, Protocol

from gloobz.engine.input.events import Nav
from gloobz.engine.loop import Loop
from gloobz.engine.maps.reader import read_map
from gloobz.engine.scenes import Scene
from gloobz.engine.sound import LINES
from gloobz.engine.widgets import Hint
from gloobz.engine.window import desktop_languages
from gloobz.language import _, set_language, system_language
from gloobz.paths import ASSETS
from gloobz.rules.game import Game
from gloobz.storage.home import Home
from gloobz.storage.options import LOUDEST
from gloobz.storage.recordings import Shelf
from gloobz.storage.settings import SettingsFile
from gloobz.ui.bindings import apply_bindings, load_pad_database
from gloobz.ui.phones import Phones
from gloobz.ui.table_maps import MapNeeds, TableMaps

if TYPE_CHECKING:
    from gloobz.session.host import Host
    from gloobz.session.party import Party
    from gloobz.session.party_file import PartyFile
    from gloobz.storage.progress import ProgressFile
    from gloobz.storage.records import Records


class Routes(Protocol):
    """Screens that this layer opens, and what else it needs but may not import."""

    def options(self) -> Scene: ...

    def has_rulebook(self, game: Game) -> bool: ...

    def rulebook(self, game: Game) -> Scene: ...

    def lobby(self, game: Game) -> Scene: ...

    def results(self, host: "Host") -> Scene: ...

    def solo(self, chosen: str = "") -> Scene:
        """The Solo menu, at the page of this name."""

    def sequel_of_saved(self, key: str) -> Callable[[str, "Host"], Any] | None: ...

    def note_progress(self, profile: str) -> None:
        """Give the achievements that a change in a profile's progress has earned."""

    def pad_setup(self, device: str) -> Scene: ...


class App:
    def __init__(
        self,
        loop: Loop,
        home: Home,
        settings: SettingsFile,
        games: Sequence[Game],
        map_needs: Callable[[Game], MapNeeds],
        routes: Callable[["App"], Routes],
    ) -> None:
        self.loop = loop
        self.scenes, self.input, self.sound = loop.scenes, loop.input, loop.sound
        self.home = home
        self.settings = settings.values
        self.shelf = Shelf(home)
        self.games = games
        self.demonstrated = cycle(games)
        self.routes = routes(self)
        self.maps = TableMaps(home, map_needs)
        self.backdrop = read_map(ASSETS / "maps" / "menu.tmx")
        self.phones = Phones(loop, lambda: self.party.players)
        # Files that every match is also written to, for `--record`.
        self.also_record: list[Path] = []
        self._settings_file = settings
        self._style: tuple[str, bool] | None = None
        loop.shortcuts = {"f3": loop.meter.toggle, "f9": self.toggle_mute, "f11": self.toggle_fullscreen}
        loop.warnings = home.take_warnings
        loop.offer_mapping = self._offer_mapping
        self._pad_database = load_pad_database(home)
        self._apply_settings()

    @cached_property
    def records(self) -> "Records":
        # SQLite is slow to import, and the title doesn't need it.
        from gloobz.storage.records import Records

        return Records(self.home)

    @cached_property
    def progress(self) -> "ProgressFile":
        from gloobz.storage.progress import ProgressFile

        return ProgressFile(self.home, self.routes.note_progress)

    @property
    def profile(self) -> str:
        """The name that solo play is kept under."""
        if not self.settings.profile:
            # Kept, or a change of language would change the name and hide its records.
            self.settings.profile = _("Player {number}").format(number=1)
            self._settings_file.save()
        return self.settings.profile

    @property
    def party(self) -> "Party":
        return self._party_file.party

    @cached_property
    def _party_file(self) -> "PartyFile":
        # Read when it is first needed, which the title doesn't.
        from gloobz.session.party_file import PartyFile

        return PartyFile(self.home)

    @property
    def calm(self) -> bool:
        """Whether to leave out shakes, particles and idle motion."""
        return self.settings.reduced_motion or self.loop.meter.struggling

    @property
    def slowness(self) -> float:
        return self.settings.slowness / 100

    def hint(self, label: str, *navs: Nav, device: str | None = None) -> Hint:
        """A hint with the buttons of a seat's own `device`, or else of the device last used."""
        named = device or self.input.last_device
        glyphs = tuple(self.input.device(named).nav_glyph(nav, seated=bool(device)) for nav in navs)
        return Hint(label, glyphs, navs[0] if len(navs) == 1 else None)

    def say(self, line: str) -> str:
        """Speak one of the announcer's lines, and return its caption for the caller to show."""
        self.sound.say(line)
        return _(LINES[line])

    def tell(self, text: str, icon: str = "warning") -> None:
        self.loop.overlay.tell(text, self.input.now, icon)

    def refuse(self, why: str) -> None:
        self.sound.play("error")
        self.tell(why)

    def back_to_title(self, then: Scene | None = None) -> None:
        """Close every scene above the title, and open `then` there if it is given."""
        self.scenes.keep(1, then)

    def save_party(self) -> None:
        self._party_file.save()

    def save_settings(self) -> None:
        """Put changed settings into effect, and keep them."""
        self._apply_settings()
        self._settings_file.save()

    def note_lesson_offered(self, game: Game) -> None:
        """The lobby offers each game's lesson only until it has been taken or declined."""
        if game.name not in self.settings.tutorials_offered:
            self.settings.tutorials_offered.append(game.name)
            self.save_settings()

    def toggle_mute(self) -> None:
        self.settings.muted = muted = not self.settings.muted
        self.tell(_("Sound off") if muted else _("Sound on"), "sound")
        self.save_settings()

    def toggle_fullscreen(self) -> None:
        self.settings.fullscreen = not self.loop.window.fullscreen
        self.loop.window.set_fullscreen(self.settings.fullscreen)
        self.save_settings()

    def close(self) -> None:
        try:
            self.phones.turn_off()
            self.loop.close()
        finally:
            if "_party_file" in vars(self):
                self._party_file.close()
            if "records" in vars(self):
                self.records.close()

    def _offer_mapping(self, device: str) -> None:
        if device in self.input.pads.unknown and not self.input.pads.learning:
            self.scenes.push(self.routes.pad_setup(device))

    def _apply_settings(self) -> None:
        settings = self.settings
        volumes = settings.music_volume, settings.effects_volume, settings.voice_volume
        self.sound.set_volumes(*(volume / LOUDEST for volume in volumes))
        self.sound.muted = settings.muted
        self.input.pads.rumble_on = settings.rumble
        self.input.pads.stick_reach = settings.stick_reach / 100
        language = system_language(desktop_languages()) if settings.language == "auto" else settings.language
        style = language, settings.large_text
        if style != self._style:
            self._style = style
            set_language(style[0])
            self.loop.restyle(settings.large_text)
        apply_bindings(self.input, settings, self._pad_database, self.home)
