"""The party as it is stored: one small JSON file, replaced whole at every change."""

import os
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct

from gloobz.language import N_
from gloobz.rules.events import Name, Seat
from gloobz.rules.form import Form
from gloobz.rules.game import Setup
from gloobz.rules.seats import SEAT_COLORS, SEATS
from gloobz.session.party import Party, Person
from gloobz.storage.background import Background
from gloobz.storage.home import Home
from gloobz.storage.json_file import JsonFile, Troubles, Versioned, as_json

FORMAT = 1
TROUBLES = Troubles(
    N_("The party was saved by a newer Gloobz. It is left as it is."),
    N_("The saved party can't be read. It is left as it is."),
    N_("The saved party was damaged. It is kept as {name}."),
)
MOST_BYTES = 1024 * 1024


class StoredPerson(Struct, omit_defaults=True):
    kind: str
    name: Name
    color: Annotated[int, Meta(ge=0, lt=len(SEAT_COLORS))]
    character: Name = ""
    guest: bool = False
    wins: Annotated[int, Meta(ge=0, le=1_000_000)] = 0
    delay: Annotated[int, Meta(ge=0, le=60_000)] = 0
    forgiven: bool = False
    little: bool = False
    form: Form = Form()
    mark: str = ""

    def __post_init__(self) -> None:
        if self.kind not in SEATS:
            raise ValueError(f"unknown seat {self.kind!r}")
        # These go into recordings, so half a surrogate pair must raise here.
        f"{self.name}{self.character}".encode()


class _Options(Struct, omit_defaults=True):
    variants: tuple[str, ...] = ()
    target: int | None = None
    decks: tuple[str, ...] = ()
    first: Seat = 0
    table: str = ""
    teams: tuple[Seat, ...] = ()


class _File(Versioned):
    players: Annotated[list[StoredPerson], Meta(max_length=len(SEAT_COLORS))]
    others: list[StoredPerson]
    options: dict[str, _Options]
    counted: list[str]


class PartyFile:
    def __init__(self, home: Home) -> None:
        self._file = JsonFile(home, home.party, FORMAT, MOST_BYTES, TROUBLES)
        self._background = Background("party")
        self.party = self._file.read(lambda fields: _decoded(msgspec.convert(fields, _File))) or Party()
        self._saved = _encoded(self.party)

    def save(self) -> None:
        """Keep the party as it now is, if it has changed. The disk is not waited for."""
        data = _encoded(self.party)
        if data != self._saved:
            self._saved = data
            self._background.later(lambda: self._file.write(data))

    def close(self) -> None:
        self.save()
        self._background.wait_for(lambda: None)


def _decoded(file: _File) -> Party:
    def people(stored: list[StoredPerson]) -> list[Person]:
        return [Person(**msgspec.structs.asdict(person)) for person in stored]

    def setup(chosen: _Options) -> Setup:
        fields = msgspec.structs.asdict(chosen)
        fields["decks"] = tuple(map(Path, chosen.decks))
        return Setup(seats=(), **fields)

    options = {game: setup(chosen) for game, chosen in file.options.items()}
    return Party(people(file.players), people(file.others), options, file.counted)


def _encoded(party: Party) -> bytes:
    def stored(people: list[Person]) -> list[StoredPerson]:
        kept = [person for person in people if person.kind in SEATS]
        return [
            StoredPerson(**{name: getattr(person, name) for name in StoredPerson.__struct_fields__}) for person in kept
        ]

    options = {
        game: _Options(
            chosen.variants,
            chosen.target,
            tuple(map(os.fspath, chosen.decks)),
            chosen.first,
            chosen.table,
            chosen.teams,
        )
        for game, chosen in party.options.items()
    }
    return as_json(_File(FORMAT, stored(party.players), stored(party.others), options, party.counted))
