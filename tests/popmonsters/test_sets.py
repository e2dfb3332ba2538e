import contextlib
import json
import re
from collections import Counter
from pathlib import Path

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from gloobz.engine import art
from gloobz.rules.errors import BadInput
from gloobz.rules.game import Setup
from gloobz.rules.reading import read_toml
from gloobz.rules.recording import encode, read_recordings
from gloobz.rules.replay import Replay
from gloobz.session.host import play_out
from popmonsters.box import USUAL
from popmonsters.cards import MOST_CARDS, Kind, cards_of
from popmonsters.effects import VERBS
from popmonsters.game import GAME, prepare
from popmonsters.sets import SHIPPED, parse_set, read_set, shipped_set
from popmonsters.table.portraits import drawing_of
from tests.popmonsters.builders import biter, buddy, effect, shipped, start_of

MANUAL = (Path(__file__).parents[2] / "docs/make/card-sets.md").read_text(encoding="utf-8")
SMALL = """format = 1
name = "My set"

[[card]]
name = "Crème Ghoul"
type = "monster"
status = "bite"
bite = 3
count = 2

[[card]]
name = "Knight"
type = "buddy"
bite = 4
count = 3
effects = [{ verb = "poison", amount = 2 }]
"""
WORDS = ["name", "type", "bite", "zzz", "buddy", "special", "both", "card", "verb", "Little Boobee", *VERBS]
VALUES = st.recursive(
    st.sampled_from(WORDS) | st.integers(-2, 201) | st.integers() | st.floats() | st.booleans() | st.text(max_size=50),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.sampled_from(WORDS), inner, max_size=3),
    max_leaves=4,
)


@pytest.fixture
def saved(tmp_path):
    def save(text, encoding="utf-8"):
        path = tmp_path / "私の set.toml"
        path.write_bytes(text.encode(encoding))
        return path

    return save


def play(*decks, seats=2):
    match = GAME.new_match(Setup(seats=("bot:normal",) * seats, decks=decks))
    play_out(GAME, match)
    return match


def damage(data, tree):
    """Replace or drop a few values anywhere in a parsed file."""
    places = []

    def walk(node):
        for key in list(node) if isinstance(node, dict) else range(len(node)):
            places.append((node, key))
            if isinstance(node[key], dict | list):
                walk(node[key])

    walk(tree)
    for node, key in data.draw(st.lists(st.sampled_from(places), min_size=1, max_size=2)):
        if isinstance(node, dict) and data.draw(st.integers(0, 4)) == 0:
            node.pop(key, None)
        else:
            node[key] = data.draw(VALUES)
    return tree


@pytest.mark.parametrize("number", [0, 1])
def test_a_shipped_set_has_24_different_cards(number):
    cards = cards_of(shipped_set(number).card)
    assert Counter(card.kind for card in cards) == {
        "zzz": 6,
        "bite": 5,
        "special": 1,
        "buddy": 8,
        "booster": 4,
    }
    assert len({card.name for card in cards}) == 24
    assert "24 cards" in GAME.check_cards(read_toml(SHIPPED[number]), SHIPPED[number])


@pytest.mark.parametrize("number", [2, 3])
def test_a_deeper_set_has_24_cards_each_with_a_drawing_and_keeps_some_from_two_seats(number):
    match = GAME.new_match(Setup(seats=("keys1", "pad"), decks=(Path(SHIPPED[number].stem),)))
    drawings = {drawing_of(card.name, card.kind) for card in match.cards}
    assert len(drawings) == len(match.cards) == 24
    assert all(art.exists(drawing) and "generic" not in drawing for drawing in drawings)
    assert match.view(0).spare_size == 2


def test_uprising_has_the_four_cards_that_the_rulebook_names():
    match = GAME.new_match(Setup(seats=("keys1", "pad"), decks=(Path("uprising"),)))
    assert {"Little Boobee", "Mr. Boobee", "Mrs. Boobee", "Poison Abe"} <= {card.name for card in match.cards}


@pytest.mark.parametrize(
    "example", re.findall(r"```toml\n(.*?)```", MANUAL.partition("## A Gloobz deck")[0], re.DOTALL)
)
def test_the_manuals_examples_play(saved, example):
    assert play(saved(example)).over


def test_the_manual_lists_every_verb():
    verbs = MANUAL.partition("## Verbs")[2].partition("\n## ")[0]
    assert set(re.findall(r"^- `(\w+)`", verbs, re.MULTILINE)) == set(VERBS)


@pytest.mark.parametrize(
    ("old", "new", "encoding"),
    [
        ("\n", "\r\n", "utf-8-sig"),
        ("\n", "\r\n", "utf-16"),
        ('"bite"', '" Bite "', "utf-8"),
        ('"poison"', '" POISON"', "utf-8"),
        ("bite = 3", 'Bite = "3"', "utf-8"),
        ("amount = 2", "amount = 2.0", "utf-8"),
        ("Crème Ghoul", " Cre\u0300me  Ghoul ", "utf-8"),
        ("[[card]]", "[[Card]]", "utf-8"),
        ("My set", "My\N{NO-BREAK SPACE}set", "utf-8"),
    ],
)
def test_files_as_people_save_them_read_like_clean_ones(saved, old, new, encoding):
    assert read_set(saved(SMALL.replace(old, new), encoding)) == read_set(saved(SMALL))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("bite = 4", "bitte = 4", "card 2 ('Knight'): unknown key 'bitte'; did you mean 'bite'?"),
        ("poison", "posion", "card 2 ('Knight'), effects 1: unknown verb 'posion'; did you mean 'poison'?"),
        ('status = "bite"', "", "card 1 ('Crème Ghoul'): 'status' is missing"),
        ("bite = 3", "", "'bite' is missing"),
        ("bite = 3", "bite = -1", "below the least allowed"),
        ("bite = 3", 'bite = 3\nuse = "both"', "only a Buddy has a 'use'"),
        ("bite = 4", 'status = "zzz"', "only a Monster has a 'status'"),
        ('"buddy"', '"booster"', "a Booster has no 'bite'"),
        ("bite = 3", 'bite = 3\neffects = [{ verb = "lull" }]', "needs a player to choose its target"),
        ('"poison"', '"lull"', "'lull' takes no 'amount'"),
        ("amount = 2", 'card = "Knight"', "'poison' takes no 'card'"),
        ('"poison", amount = 2', '"defeat"', "'card' is missing"),
        ('"poison", amount = 2', '"defeat", card = "Imp"', "unknown Special 'Imp'"),
        ("amount = 2", 'when = "woken"', "only a Monster's effect has a 'when'"),
        ("amount = 2", 'when = "wokn"', "did you mean 'woken'?"),
        ('"poison"', '"grow"', "must be a Monster still in play"),
        ("2 }", '2 }, { verb = "steal" }', "a card has one target"),
        ("Knight", "crème ghoul", "a different card has this name"),
        ("Knight", "Kn\\u001bight", "printable characters"),
        ("Knight", "K" * 41, "41 characters; the limit is 40"),
        ("count = 2", "count = 1000000000", f"above the limit of {MOST_CARDS}"),
        ("count = 2", f"count = {MOST_CARDS}", f"the limit for a match is {MOST_CARDS}"),
        ("format = 1", "format = 2\nglitter = true", "newer"),
        ("count = 3", "", "2 seats need at least 2 Buddies, not 1"),
        ('"monster"\nstatus = "bite"', '"buddy"', "there is no Monster"),
    ],
)
def test_a_mistake_is_named_with_its_file_card_and_cause(saved, old, new, message):
    path = saved(SMALL.replace(old, new))
    with pytest.raises(BadInput, match=re.escape(message)) as refusal:
        GAME.check_cards(read_toml(path), path)
    assert str(refusal.value).startswith(f"{path}: ")


def test_mistakes_of_different_kinds_are_listed_together(saved):
    with pytest.raises(BadInput, match=r"(?s)card 1.*'staus'.*card 2.*'posion'"):
        read_set(saved(SMALL.replace("status", "staus").replace("poison", "posion")))


def test_too_few_buddies_for_the_seats_is_refused_before_the_deal(saved):
    assert play(saved(SMALL), seats=3).over
    with pytest.raises(BadInput, match=r"set\.toml: 4 seats need at least 4 Buddies, not 3"):
        play(saved(SMALL), seats=4)


@pytest.mark.parametrize(
    ("old", "most", "too_much"),
    [
        ("bite = 3", "bite = 99", "bite = 100"),
        ("amount = 2", "amount = 99", "amount = 100"),
        ("count = 2", "count = 197", "count = 198"),
        ("2 }", "2 }" + ', { verb = "hush" }' * 2, "2 }" + ', { verb = "hush" }' * 3),
        ("Knight", "K", ""),
    ],
)
def test_a_set_may_reach_each_limit_but_not_pass_it(saved, old, most, too_much):
    setup = Setup(seats=("keys1", "pad"), decks=(saved(SMALL.replace(old, most)),))
    assert GAME.new_match(setup).active == 0
    saved(SMALL.replace(old, too_much))
    with pytest.raises(BadInput):
        GAME.new_match(setup)


def test_several_sets_are_shuffled_together_up_to_the_limit(saved):
    assert len(play(saved(SMALL), SHIPPED[0], SHIPPED[0], seats=4).cards) == 53
    with pytest.raises(BadInput, match="216 cards"):
        play(*[SHIPPED[0]] * 9)


def test_other_files_are_left_to_their_own_readers():
    assert GAME.check_cards({"format": 1, "card": [{"shows": ["red square"]}]}, Path("deck.toml")) is None
    assert GAME.check_cards({"volume": 3}, Path("settings.toml")) is None


@pytest.mark.parametrize(
    "changes",
    [
        {"cards": ()},
        {"cards": (biter(1), msgspec.structs.replace(buddy(1), count=10**9))},
        {"cards": (biter(1), buddy(1), buddy(1, effect("explode")))},
        {"cards": (biter(1, effect("steal")), buddy(1), buddy(1))},
        {"seats": ("bot:easy",)},
        {"seats": ("bot:easy", "nobody")},
        {"variants": ("more",)},
        {"first": 2},
        {"names": ("Only one",)},
    ],
)
def test_an_unplayable_start_is_refused(changes):
    with pytest.raises(BadInput):
        GAME.match(msgspec.structs.replace(start_of(shipped_set(0).card), **changes))


@settings(max_examples=150)
@given(st.data())
def test_a_damaged_set_is_refused_by_name_or_plays(data):
    tree = damage(data, read_toml(SHIPPED[0]))
    try:
        match = GAME.match(start_of(parse_set(tree, Path("set.toml")).card, by="bot:random"))
    except BadInput as error:
        assert all(line.startswith("set.toml: ") or "Budd" in line for line in str(error).split("\n"))
    else:
        play_out(GAME, match)
        assert match.over


@settings(max_examples=150)
@given(data=st.data(), whole=st.booleans())
def test_a_damaged_recording_is_refused_or_plays_on(tmp_path, data, whole):
    match = shipped("random", "easy")
    play_out(GAME, match)
    lines = [json.loads(line) for line in encode(match.events if whole else match.events[:1]).splitlines()]
    damage(data, lines[1:] if whole else lines[0])
    path = tmp_path / "match.jsonl"
    path.write_text("".join(json.dumps(line) + "\n" for line in lines), encoding="utf-8")
    with contextlib.suppress(BadInput):
        resumed = Replay(next(read_recordings(path, [GAME]))).finish()
        play_out(GAME, resumed)
        assert resumed.over


def test_a_short_match_keeps_so_many_monsters_of_each_kind_and_every_hand_card():
    whole, short = (
        Counter(card.kind for card in cards_of(prepare(Setup(seats=("pad", "pad"), decks=USUAL[:1], pile=pile)).cards))
        for pile in (None, 6)
    )
    assert [short[kind] for kind in (Kind.ZZZ, Kind.BITE, Kind.SPECIAL)] == [3, 2, 1]
    assert (short[Kind.BUDDY], short[Kind.BOOSTER]) == (whole[Kind.BUDDY], whole[Kind.BOOSTER])
