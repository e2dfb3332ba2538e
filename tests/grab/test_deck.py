from pathlib import Path

import pytest

from gloobz.grab.deck import Pile, cards_in_play, check_deck, read_decks, standard_deck
from gloobz.rules.errors import BadInput

DECK = """format = 1
name = "Été"

[[card]]
shows = ["red square", "blue round"]
count = 2
[[card]]
shows = ["mega"]
"""


def read(tmp_path, data):
    path = tmp_path / "デッキ deck.toml"
    path.write_bytes(data if isinstance(data, bytes) else data.encode())
    return read_decks([path])


def test_cards_are_numbered_across_files(tmp_path):
    read(tmp_path, DECK)
    cards = read_decks(list(tmp_path.glob("*.toml")) * 2)
    assert [card.number for card in cards] == [1, 2, 3, 4, 5, 6]
    assert [card.kind for card in cards[:3]] == ["plain", "plain", "mega"]


@pytest.mark.parametrize(
    "saved",
    [
        DECK.encode("utf-8-sig"),
        DECK.encode("utf-16"),
        DECK.encode("utf-16-le"),
        DECK.encode("utf-16-be"),
        DECK.replace("\n", "\r\n"),
        DECK.replace("\n", "\r"),
        DECK.upper(),
        DECK.replace('"red square"', '" Square  Red "'),
        DECK.replace("count = 2", 'count = " 2"'),
        DECK.replace("count = 2", "count = 2.0"),
        DECK.replace('", "', ", "),
    ],
)
def test_a_deck_reads_the_same_however_it_was_saved(tmp_path, saved):
    assert read(tmp_path, saved) == read(tmp_path, DECK)


@pytest.mark.parametrize(
    ("broken", "cause"),
    [
        (DECK.replace("red square", "red sqare"), "card 1: unknown picture 'red sqare'; did you mean"),
        (DECK.replace("count", "cuont"), "card 1: unknown key 'cuont'; did you mean 'count'"),
        (DECK.replace("shows", "show"), "card 2: unknown key 'show'; did you mean 'shows'"),
        (DECK.replace("= 2", "= 0"), "card 1, count: 0 is below"),
        (DECK.replace("= 2", "= 2.5"), "not a whole number"),
        (DECK.replace("= 2", "= true"), "not a whole number"),
        (DECK.replace("= 2", "= 1000"), "1001 cards; the limit is 1000"),
        (DECK.replace("= 2", "= 999999999999"), "above the limit of 1000"),
        (DECK.replace("= 2", "= " + "9" * 5000), "too many digits"),
        (DECK.replace("count = 2", "count = 2\ncount = 3"), "line 7: this key is given twice"),
        (DECK.replace("count = 2", "count = 2\nCount = 3"), "'count' is given twice"),
        (DECK.replace('"mega"', "“mega”"), "line 8: curly quotes"),
        (DECK.replace('["mega"]', "[7]"), "card 2, shows 1: '7' is not text"),
        (DECK.replace('["mega"]', "[" * 5000), "line 8: nested deeper than the limit"),
        (DECK + "a" + ".a" * 5000 + " = 1", "line 9: nested deeper than the limit"),
        (DECK.replace("format = 1", "format = 2\nglow = true"), "format 2 is from a newer Gloobz"),
        (DECK.replace("format = 1", ""), "'format' is missing"),
        (DECK.encode("latin-1"), "line 2: not UTF-8"),
        (DECK + "#" * 600_000, "larger than the limit"),
        ("", "not a Gloobz deck"),
    ],
    ids=lambda value: value[:30] if isinstance(value, str) else "bytes",
)
def test_a_broken_deck_names_the_file_the_place_and_the_cause(tmp_path, broken, cause):
    with pytest.raises(BadInput, match=f"deck.toml: .*{cause}"):
        read(tmp_path, broken)


def test_variants_may_not_empty_the_deck(tmp_path):
    with pytest.raises(BadInput, match="no cards left"):
        cards_in_play(read(tmp_path, DECK)[2:], ["no-mega"])


def test_a_deck_may_hold_a_thousand_cards(tmp_path):
    assert len(read(tmp_path, DECK.replace("= 2", "= 999"))) == 1000


def test_each_wrong_card_gets_a_line_of_its_own(tmp_path):
    with pytest.raises(BadInput) as refusal:
        read(tmp_path, DECK.replace("red square", "cat").replace("mega", "dog"))
    lines = str(refusal.value).splitlines()
    assert [line.split(": ")[:2] for line in lines] == [
        [str(tmp_path / "デッキ deck.toml"), f"card {place}"] for place in (1, 2)
    ]


def test_checking_a_deck_counts_every_copy():
    data = {"format": 1, "card": [{"shows": ["mega"], "count": 1000}]}
    assert check_deck(data, Path("deck.toml")) == "a Gloobz deck of 1000 cards"


@pytest.mark.parametrize("key", ["type", "bite", "status"])
def test_a_key_of_pop_monsters_makes_a_file_no_deck_unless_a_card_shows_something(key):
    assert check_deck({"format": 1, "card": [{key: 1}]}, Path("set.toml")) is None
    with pytest.raises(BadInput, match=f"deck.toml: card 1: unknown key '{key}'"):
        check_deck({"format": 1, "card": [{key: 1, "shows": ["mega"]}]}, Path("deck.toml"))


def test_a_stacked_pile_deals_every_card_in_order_and_starts_again():
    pile = Pile(standard_deck()[:3], None)
    assert [pile.draw().number for _card in range(5)] == [1, 2, 3, 1, 2]
