"""settings.toml: read leniently, and edited in place so that the user's own lines survive."""

from pathlib import Path
from typing import Any

import msgspec

from gloobz.language import N_
from gloobz.rules.errors import BadInput
from gloobz.rules.reading import parse_toml, read_text
from gloobz.rules.typed import MOST_MISTAKES, check_format
from gloobz.storage.home import CANT_WRITE, Home
from gloobz.storage.locks import sole_use
from gloobz.storage.options import FORMAT, Place, Reading, Settings, leaves, read_settings
from gloobz.storage.salvage import salvage

__all__ = ["Settings", "SettingsFile", "check_settings", "usable_settings"]

MOST_BYTES = 64 * 1024
LONGEST_LABEL = 40

_NEW_FILE = f"# Gloobz settings. Your comments are kept; `gloobz check` finds mistakes.\nformat = {FORMAT}\n"
_SET_ASIDE = N_("The settings file was damaged. It is kept as {name}.")


def check_settings(path: Path) -> Settings:
    """Read a settings file strictly: any mistake raises `BadInput`, which lists them."""
    reading = _read(path)[1]
    check_format(reading.format, FORMAT, path)
    if mistakes := reading.mistakes[:MOST_MISTAKES]:
        raise BadInput("\n".join(f"{path}: {place}: {cause}" for place, cause in mistakes))
    return reading.values


def usable_settings(path: Path) -> Settings:
    """What a settings file gives in spite of its mistakes."""
    return _read(path)[1].values


class SettingsFile:
    """Change `values`, then `save`. Trouble becomes a warning, never an error."""

    def __init__(self, home: Home) -> None:
        self._home = home
        reading = (self._load() or ("", Reading()))[1]
        if reading.mistakes and reading.format <= FORMAT:
            home.warn(
                N_("The setting {name} in settings.toml was not understood. The others still apply."),
                name=reading.mistakes[0][0][:LONGEST_LABEL],
            )
        self.values = reading.values
        self._saved = _flat(self.values)

    def save(self) -> None:
        """Write what has changed here since the last save into the file as it is now."""
        now = _flat(self.values)
        if now == self._saved:
            return
        try:
            with sole_use(self._home.settings):
                if self._write(now):
                    self._saved = now
        except OSError:
            self._home.warn(CANT_WRITE)

    def _load(self) -> tuple[str, Reading] | None:
        """The file's text and values; no text if there is no file. None if it must be left alone."""
        path = self._home.settings
        try:
            if not path.exists():
                return "", Reading()
            if path.is_file():
                # Being locked out of a file doesn't make it damaged.
                path.open("rb").close()
            text, reading = _read(path)
        except OSError:
            self._home.warn(N_("The settings file can't be opened. Changes won't be saved."))
            return None
        except BadInput as error:
            if not self._home.set_aside(path, _SET_ASIDE):
                return None
            self._home.write_log(f"{error}\n")
            return "", Reading()
        if reading.format > FORMAT:
            self._home.warn(N_("The settings file is from a newer Gloobz. Changes won't be saved."))
        return text, reading

    def _write(self, now: dict[Place, Any]) -> bool:
        # tomlkit is slow to import, and most launches never save.
        from gloobz.storage.editing import edit

        loaded = self._load()
        if loaded is None or loaded[1].format > FORMAT:
            return False
        text, reading = loaded
        before = self._saved if text else _flat(Settings())
        changes = {place: now.get(place) for place in now | before if now.get(place) != before.get(place)}
        if (offered := ("tutorials_offered",)) in changes:
            theirs = [game for game in reading.values.tutorials_offered if game not in before[offered]]
            changes[offered] = list(dict.fromkeys(now[offered] + theirs))
        if ("format",) not in reading.spelt:
            changes[("format",)] = FORMAT
        spelt = {_as_spelt(place, reading): value for place, value in changes.items()}
        data = edit(text or _NEW_FILE, spelt).encode(errors="replace")
        if len(data) > MOST_BYTES:
            self._home.warn(N_("The settings file is too long. Changes won't be saved."))
            return False
        return self._home.write(self._home.settings, data)


def _read(path: Path) -> tuple[str, Reading]:
    text, bad_lines = salvage(read_text(path, MOST_BYTES, strict=False), path)
    reading = read_settings(parse_toml(text, path))
    reading.mistakes[:0] = bad_lines
    return text, reading


def _flat(values: Settings) -> dict[Place, Any]:
    return dict(leaves(msgspec.to_builtins(values)))


def _as_spelt(place: Place, reading: Reading) -> Place:
    return tuple(reading.spelt.get(place[: depth + 1], key) for depth, key in enumerate(place))
