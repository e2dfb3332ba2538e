import json
import os
from pathlib import Path

import pytest

from gloobz.rules.game import Setup
from gloobz.session.party import Person
from gloobz.session.party_file import FORMAT, PartyFile
from gloobz.storage.home import Home
from tests.storage.support import FIXTURES


@pytest.fixture
def path(home):
    home.mkdir()
    return home / "party.json"


def sample():
    return (FIXTURES / "party-1.json").read_text(encoding="utf-8")


def test_a_party_comes_back_whole_but_for_the_ids_of_its_pads(path):
    first = PartyFile(Home())
    ann = Person("pad", "Zoë'); --", 2, "momo", wins=3, handheld="pad:4", mark="abc")
    first.party.seat([Person("keys1", "Theo", 0, wins=1), ann])
    first.party.seat([ann])
    first.party.options["gloobz"] = options = Setup(seats=(), decks=(Path(os.fsdecode(b"caf\xe9.toml")),), first=1)
    first.close()
    party = PartyFile(Home()).party
    assert [vars(person) for person in party.players] == [vars(ann) | {"handheld": ""}]
    assert ([(person.name, person.wins) for person in party.others], party.options) == (
        [("Theo", 1)],
        {"gloobz": options},
    )


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_format_1_opens_however_an_editor_saved_it(path, encoding):
    path.write_text(sample().replace("\n", "\r\n"), encoding=encoding, newline="")
    party = PartyFile(Home()).party
    assert [(person.name, person.wins) for person in party.people] == [("Zoë", 2), ("Easy bot", 0), ("Theo", 1)]
    assert party.options["gloobz"].target == 12


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: text[:40],
        lambda text: "[" * 100_000,
        lambda text: text.replace("keys1", "keys9"),
        lambda text: text.replace('"color": 0', '"color": 6'),
        lambda text: text.replace("Theo", "\\ud800"),
    ],
)
def test_a_damaged_party_is_set_aside_whole(path, spoil):
    path.write_text(spoil(sample()), encoding="utf-8")
    home = Home()
    assert PartyFile(home).party.people == []
    assert home.take_warnings() == ["The saved party was damaged. It is kept as party.damaged-1.json."]
    assert path.with_name("party.damaged-1.json").read_text(encoding="utf-8") == spoil(sample())


def test_a_newer_party_is_never_written_over(path):
    path.write_text(newer := json.dumps({"format": FORMAT + 1}))
    file = PartyFile(home := Home())
    file.party.seat([Person("keys1", "Theo", 0)])
    file.close()
    assert (path.read_text(), len(home.take_warnings())) == (newer, 1)
