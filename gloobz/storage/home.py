"""The user's folder, and the troubles with it that the player should hear of."""

import os
import threading
import time
from pathlib import Path

from gloobz.language import N_, _
from gloobz.storage.files import move_aside, write_atomically

KEPT_LOGS = 20

CANT_WRITE = N_("The game's folder is full or read-only. Play goes on, but nothing new is saved.")


class Home:
    """Where everything is kept. Nothing is created until something is written."""

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = (folder or _usual_folder()).absolute()
        self.settings = self.folder / "settings.toml"
        self.party = self.folder / "party.json"
        self.night = self.folder / "night.json"
        self.records = self.folder / "records.sqlite"
        self.unsaved = self.folder / "unsaved"
        self.progress = self.folder / "progress.json"
        self.recordings = self.folder / "recordings"
        self.cards = self.folder / "cards"
        self.puzzles = self.folder / "puzzles"
        self.maps = self.folder / "maps"
        self.logs = self.folder / "logs"
        self.pad_mappings = self.folder / "gamecontrollerdb.txt"
        self._guard = threading.Lock()
        self._warned: set[str] = set()
        self._waiting: list[tuple[str, dict[str, str]]] = []

    def warn(self, message: str, **placeholders: str) -> None:
        """Queue a sentence for the player, unless it has been said before. Any thread may call this."""
        with self._guard:
            if message not in self._warned:
                self._warned.add(message)
                self._waiting.append((message, placeholders))

    def take_warnings(self) -> list[str]:
        """The new warnings. They are translated only now, as some arise before the language is known."""
        with self._guard:
            waiting, self._waiting = self._waiting, []
        return [_(message).format(**filling) if filling else _(message) for message, filling in waiting]

    def write(self, path: Path, data: bytes) -> bool:
        """Replace a file whole, or warn and leave it as it was."""
        try:
            write_atomically(path, data)
        except OSError:
            self.warn(CANT_WRITE)
            return False
        return True

    def set_aside(self, path: Path, message: str, side_suffixes: tuple[str, ...] = ()) -> Path | None:
        """Rename a damaged file and say so; `message` gets the new `{name}`. None if it couldn't move."""
        try:
            aside = move_aside(path, side_suffixes)
        except OSError:
            if path.exists():
                self.warn(N_("{name} is damaged and can't be moved, so it is not used."), name=path.name)
            return None
        self.warn(message, name=aside.name)
        return aside

    def write_log(self, text: str) -> Path | None:
        """Keep a report in a file of its own, and return where, if the folder can take it."""
        stamp = time.strftime("%Y%m%d-%H%M%S")
        path = self.logs / f"gloobz-{stamp}-{os.urandom(3).hex()}.log"
        try:
            for old in sorted(self.logs.glob("gloobz-*.log"), reverse=True)[KEPT_LOGS - 1 :]:
                old.unlink(missing_ok=True)
            write_atomically(path, text.encode(errors="backslashreplace"))
        except OSError:
            return None
        return path


def _usual_folder() -> Path:
    if chosen := os.environ.get("GLOOBZ_HOME", "").strip():
        return Path(os.path.expanduser(chosen))  # noqa: PTH111 (Path's own raises for an unknown user)
    import platformdirs

    return platformdirs.user_data_path("gloobz", appauthor=False)
