"""Which sets a match gets, and their authors, pictures and flavour."""

import re
import sys
from pathlib import Path

import pytest
from msgspec.structs import replace

from gloobz.api import simulate
from gloobz.rules.errors import BadInput
from gloobz.rules.reading import read_toml
from gloobz.rules.recording import encode, read_recordings
from gloobz.rules.replay import Replay
from gloobz.session.host import play_out
from popmonsters.box import entries_for
from popmonsters.cards import cards_of
from popmonsters.game import GAME
from popmonsters.pictures import picture_of
from popmonsters.sets import read_set, shipped_set
from tests.popmonsters.builders import buddy, start_of

OWN = """format = 1
name = "Mine"
author = " The  family "

[[card]]
name = "Ghoul"
type = "monster"
status = "bite"
bite = 3
image = 'photos\\Ghoul.JPG'
text = "Crack it if you dare."

[[card]]
name = "Knight"
type = "buddy"
bite = 4
count = 4
"""


@pytest.fixture
def own(tmp_path):
    (tmp_path / "photos").mkdir()
    (tmp_path / "photos/Ghoul.JPG").touch()
    path = tmp_path / "own.toml"
    path.write_text(OWN, encoding="utf-8")
    return path


def test_a_set_has_an_author_and_a_card_a_picture_and_flavour(own):
    assert read_set(own).author == "The family"
    ghoul, knight, *_ = cards_of(entries_for([own], (), 2))
    assert (picture_of(ghoul), ghoul.text) == (own.parent / "photos/Ghoul.JPG", "Crack it if you dare.")
    assert (picture_of(knight), knight.text) == (None, "")


def test_a_recording_names_no_home_folder_and_replays_without_its_set(own, monkeypatch):
    for variable in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(variable, str(own.parent))
    match = GAME.match(start_of(entries_for([own], (), 2)))
    play_out(GAME, match)
    recording = own.with_name("match.jsonl")
    recording.write_bytes(encode(match.events))
    assert own.parent.name not in recording.read_text(encoding="utf-8")
    picture_of(match.cards[0]).unlink()
    own.unlink()
    replayed = Replay(next(read_recordings(recording, [GAME]))).finish()
    assert replayed.events == match.events
    assert (picture_of(replayed.cards[0]), replayed.cards[0].text) == (None, "Crack it if you dare.")


def test_a_recording_reaches_only_pictures_on_this_machine(own):
    for image in (str(own), f"/{own.parent}/photos/Ghoul.JPG", "photos/Ghoul.JPG", "/\0.png"):
        assert picture_of(cards_of([replace(buddy(1), image=image)])[0]) is None


@pytest.mark.parametrize(
    ("image", "cause"),
    [
        ("gone.png", "there is no file 'gone.png'"),
        ("own.toml", "not a PNG, JPEG or SVG"),
        ("../x.png", "must be beside"),
        ("/x.png", "must be beside"),
        ("C:\\x.png", "must be beside"),
    ],
)
def test_a_wrong_picture_is_named_with_its_card(own, image, cause):
    own.write_text(OWN.replace("photos\\Ghoul.JPG", image), encoding="utf-8")
    with pytest.raises(BadInput, match=rf"own\.toml: card 1 \('Ghoul'\), image: .*{re.escape(cause)}"):
        read_set(own)


@pytest.mark.parametrize(("variant", "sets"), [("", []), ("second-set", [1]), ("both-sets", [0, 1])])
def test_a_variant_adds_its_sets_to_ones_own(own, variant, sets):
    assert entries_for([own], [variant], 4)[2:] == tuple(card for n in sets for card in shipped_set(n).card)


def test_a_shipped_set_goes_by_name_unless_a_file_has_that_name(own, monkeypatch):
    monkeypatch.chdir(own.parent)
    assert entries_for([Path("Frozen Frights")], ["second-set"], 2) == shipped_set(1).card
    own.rename("frozen-frights")
    assert len(entries_for([Path("frozen-frights")], (), 2)) == 2
    with pytest.raises(BadInput, match="did you mean 'candy-zombies'"):
        entries_for([Path("candy-zombie")], (), 2)


@pytest.mark.skipif(sys.platform != "linux", reason="other systems refuse such a name")
def test_a_picture_is_found_and_recorded_in_a_folder_whose_name_is_not_utf_8(own):
    folder = own.parent / "bo\udceete%41"
    folder.mkdir()
    (own.parent / "photos").rename(folder / "photos")
    match = GAME.match(start_of(entries_for([own.rename(folder / own.name)], (), 2)))
    assert b"bo%EEte%2541" in encode(match.events)
    assert picture_of(match.cards[0]) == folder / "photos/Ghoul.JPG"


def test_an_owners_box_with_every_newer_verb_is_checked_and_played(own):
    for verb in ("peek", "skip", "redirect", "shuffle", "swap", "draw", "dare"):
        with own.open("a", encoding="utf-8") as file:
            file.write(f'[[card]]\nname = "{verb}"\ntype = "booster"\neffects = [{{ verb = "{verb}" }}]\n')
    assert "12 cards" in GAME.check_cards(read_toml(own), own)
    assert simulate("monsters", ["bot:random", "bot:hard"], games=3, decks=[own])["games"] == 3
    own.with_name("photos").rename(own.with_name("moved"))
    with pytest.raises(BadInput, match="there is no file"):
        GAME.check_cards(read_toml(own), own)
