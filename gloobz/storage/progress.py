"""What each profile has earned alone and at the table, kept in `progress.json`."""

from collections.abc import Callable
from copy import deepcopy
from typing import Annotated, TypeVar

import msgspec
from msgspec import Meta, Struct

from gloobz.language import N_
from gloobz.storage.entries import name_key, stored_name
from gloobz.storage.home import CANT_WRITE, Home
from gloobz.storage.json_file import JsonFile, Troubles, Versioned, as_json
from gloobz.storage.locks import sole_use

T = TypeVar("T")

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
    """`changed` is told whose progress is about to be saved, and may add to it."""

    def __init__(self, home: Home, changed: Callable[[str], None] = lambda profile: None) -> None:
        self._home, self._changed = home, changed
        self._file = JsonFile(home, home.progress, FORMAT, MOST_BYTES, TROUBLES)
        self._profiles = self._file.read(_decoded) or {}
        self._saved = deepcopy(self._profiles)

    def profiles(self) -> list[str]:
        return sorted(self._profiles, key=name_key)

    def of(self, profile: str) -> Progress:
        """A profile's progress, however its name is spelt. Change it in place, then `save`."""
        return _own(self._profiles, profile)

    def save(self) -> None:
        """Keep whatever has changed. This waits for the disk, so it is not for the middle of a race."""
        changed = [name for name, progress in self._profiles.items() if progress != self._saved.get(name, Progress())]
        if not changed:
            return
        for name in changed:
            self._changed(name)
        try:
            with sole_use(self._home.progress):
                self._write(changed)
        except OSError:
            self._home.warn(CANT_WRITE)

    def _write(self, changed: list[str]) -> None:
        """Another running copy may have saved meanwhile, so only what changed here is put into the file."""
        stored = self._file.read(_decoded) or deepcopy(self._saved)
        for name in changed:
            _carry_over(self._saved.get(name, Progress()), self._profiles[name], _own(stored, name))
        if self._file.write(as_json(_File(FORMAT, stored))):
            self._saved = deepcopy(self._profiles)


def _decoded(fields: object) -> dict[str, Progress]:
    return msgspec.convert(fields, _File).profiles


def _own(profiles: dict[str, Progress], profile: str) -> Progress:
    key = name_key(profile)
    name = next((name for name in profiles if name_key(name) == key), stored_name(profile))
    return profiles.setdefault(name, Progress())


def _carry_over(before: Progress, now: Progress, stored: Progress) -> None:
    for name, stars in now.stars.items():
        stored.stars[name] = max(stars, stored.stars.get(name, 0))
    for mode, days in now.days.items():
        _apply(before.days.get(mode, {}), days, stored.days.setdefault(mode, {}))
    _apply(before.misses, now.misses, stored.misses)
    _apply(before.worn, now.worn, stored.worn)
    _apply(before.achievements, now.achievements, stored.achievements)


def _apply(before: dict[str, T], now: dict[str, T], stored: dict[str, T]) -> None:
    for key in before.keys() - now.keys():
        stored.pop(key, None)
    stored.update((key, value) for key, value in now.items() if value != before.get(key))
