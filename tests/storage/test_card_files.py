import pytest

from gloobz.games import GAMES
from gloobz.grab.cards import make_card
from gloobz.grab.deck import read_decks
from gloobz.rules.errors import BadInput
from gloobz.storage.card_files import CardFolder, card_file_title
from popmonsters.sets import SHIPPED
from tests.storage.support import FIXTURES

DECK = 'format = 1\nname = "Mine"\n[[card]]\nshows = ["red round"]\n'


def listed(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
    return CardFolder(folder, GAMES).files()


@pytest.mark.parametrize(
    ("name", "content"),
    [
        ("mine.toml.txt", DECK),
        ("mine.txt", DECK),
        ("unzipped/mine.toml", DECK),
        ("mine.toml", DECK.replace("[[card]]", "[card]")),
        ("mine.toml", DECK.replace('["red round"]', '"red round,"')),
        ("mine.toml", ("# pour l'été\n" + DECK).encode("cp1252")),
        ("mine.toml", "```toml\n" + DECK.replace(" =", "\xa0=") + "```\n"),
    ],
    ids=["notepad", "text", "folder", "lone card", "no list", "old comment", "web page"],
)
def test_a_deck_is_found_as_people_save_it(tmp_path, name, content):
    (file,) = listed(tmp_path, {name: content})
    assert (file.game.name, card_file_title(file.path)) == ("gloobz", "mine")
    assert [card.shows for card in read_decks([file.path])] == [("red round",)]


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("a.toml", (DECK + "[[card]]\n").replace("[[card]]", "[card]"), "line 5: start every card with [[card]]"),
        ("a.toml", 'name = "Empty"', "holds no cards"),
        ("a.toml.rtf", r"{\rtf1\ansi format = 1}", "saved as rich text"),
        ("a.toml", DECK.replace("Mine", "Été").encode("cp1252"), "line 2: not UTF-8"),
        ("a.toml", DECK.replace("red", "rde"), "card 1: unknown picture 'rde round'; did you mean 'red round'?"),
    ],
    ids=["brackets", "empty", "rich text", "encoding", "picture"],
)
def test_a_broken_file_is_listed_with_its_cause(tmp_path, name, content, cause):
    (file,) = listed(tmp_path, {name: content})
    assert file.game is None
    assert file.mistakes[0].startswith(cause)


def test_other_files_are_left_out(tmp_path):
    others = ("._a.toml", "__MACOSX/a.toml", "a.png", "a.toml.bak", "read me.txt")
    assert listed(tmp_path, dict.fromkeys(others, b"\0\5\x16\7\xff")) == []


def test_a_set_is_found_after_any_number_of_decks(tmp_path):
    files = listed(tmp_path, {f"{number}.toml": DECK for number in range(120)} | {"z.toml": SHIPPED[0].read_bytes()})
    assert [file.game.name for file in files] == ["gloobz"] * 120 + ["monsters"]


def test_pictures_may_be_named_in_everyday_words():
    (card,) = read_decks([FIXTURES / "real" / "circles.toml"])
    assert card.shows == ("red round", "red round", "blue square")
    typed = ["Triangles_yellow", "red round Gloobz", "Mega-Gloobz"]
    assert make_card(typed).shows == ("yellow triangle", "red round", "mega")


@pytest.mark.parametrize("typed", ["red", "gloobz", "red red square", "red blue square", "2 red squares", "-"])
def test_an_unclear_picture_is_not_guessed(typed):
    with pytest.raises(BadInput, match="unknown picture"):
        make_card([typed])
