"""What each profile has earned alone and at the table, kept in `progress.json`."""

from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from gloobz.language import N_
from gloobz.storage.entries import name_key, stored_name
from gloobz.storage.home import Home
from gloobz.storage.json_file import JsonFile, Troubles, Versioned, as_json

FORMAT = 1
MOST_BYTES = 16 * 1024 * 1024
TROUBLES = Troubles(
    N_("Your progress was saved by a newer Gloobz. It is left as it is."),
    N_("Your saved progress can't be read. It is left as it is."),
    N_("Your saved progress was damaged. It is kept as {name}."),
)

Count = Annotated[int, Meta(ge=0, le=1_000_000)]
Result = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]


class Progress(Struct, omit_defaults=True):
    """Ids are stable names such as "journey/first-steps". Those that this version doesn't know are kept."""

    # The most stars won, by id.
    stars: dict[str, Count] = {}
    # Failed tries in a row, by id.
    misses: dict[str, Count] = {}
    # By mode, then by ISO date.
    days: dict[str, dict[str, Result]] = {}
    # The item in each slot.
    worn: dict[str, str] = {}
    # The ISO date on which each was earned, by id.
    achievements: dict[str, str] = {}


class _File(Versioned):
    profiles: dict[str, Progress]


class ProgressFile:
    def __init__(self, home: Home) -> None:
        self._file = JsonFile(home, home.progress, FORMAT, MOST_BYTES, TROUBLES)
        self._profiles = self._file.read(lambda fields: msgspec.convert(fields, _File).profiles) or {}
        self._names = {name_key(name): name for name in self._profiles}
        self._saved = self._encoded()

    def of(self, profile: str) -> Progress:
        """A profile's progress, however its name is spelt. Change it in place, then `save`."""
        name = self._names.setdefault(name_key(profile), stored_name(profile))
        return self._profiles.setdefault(name, Progress())

    def save(self) -> None:
        """Keep whatever has changed. This waits for the disk, so it is not for the middle of a race."""
        data = self._encoded()
        if data != self._saved and self._file.write(data):
            self._saved = data

    def _encoded(self) -> bytes:
        blank = Progress()
        return as_json(_File(FORMAT, {name: kept for name, kept in self._profiles.items() if kept != blank}))
