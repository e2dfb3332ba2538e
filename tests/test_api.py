"""Programs as players."""

import itertools
import json
import math
import re
from pathlib import Path

import pytest

from gloobz.api import BadInput, check_recording, judge, new_match, simulate
from tests.storage.support import FIXTURES

each_game = pytest.mark.parametrize("game", ["gloobz", "monsters"])
BOTS = ["bot:easy", "bot:easy"]


def right_grabs(view, ms):
    return [{"do": "grab", "figurine": name, "ms": ms} for name in judge(view["call"], ", ".join(view["card"]))]


def at_a_race(seats=2):
    match = new_match("gloobz", seats, seed=7, variants=["more", "no-mega", "no-banish"])
    assert match.view(match.active)["card"]
    return match


@each_game
@pytest.mark.parametrize("seed", range(3))
def test_a_program_plays_a_whole_match_in_json_and_its_recording_checks(game, seed, tmp_path):
    match = new_match(game, seats=2, seed=seed, **({"target": 3} if game == "gloobz" else {}))
    while not match.over:
        seat = match.active
        view, legal = json.loads(json.dumps((match.view(seat), match.legal(seat))))
        assert match.legal(1 - seat) == []
        match.apply(seat, right_grabs(view, 400 + seat) if view.get("card") else legal[0])
    match.record(tmp_path / "match.jsonl")
    assert check_recording(tmp_path / "match.jsonl") == [match.winners] != [()]
    assert (match.active, match.legal(0)) == (None, [])
    with pytest.raises(BadInput, match="over"):
        match.apply(0, legal[0])


@each_game
def test_a_seed_deals_a_program_what_it_deals_to_bots(game, tmp_path):
    def first_card(seats):
        match = new_match(game, seats, seed=7, **({"variants": ["more"]} if game == "gloobz" else {}))
        if match.active is not None and game == "monsters":
            match.apply(0, {"do": "reveal"})
        match.record(tmp_path / "match.jsonl")
        lines = map(json.loads, (tmp_path / "match.jsonl").read_text().splitlines())
        return next(line for line in lines if line["event"] == "reveal")

    assert first_card(2) == first_card(BOTS)


def test_a_play_gives_the_totals_as_they_then_stand_and_the_draft_is_secret():
    checked = 0
    for seed in range(6):
        match = new_match("monsters", 2, seed=seed)
        while not match.over:
            seat = match.active
            action, rival_sees = match.legal(seat)[0], match.view(1 - seat)
            match.apply(seat, action)
            if action["do"] == "play":
                view = match.view(seat)
                assert (view["attack"], view["defence"]) == (action["attack"], action["defence"])
                assert view["drafted"][-1]["name"] == action["card"]
                assert match.view(1 - seat) == rival_sees
                checked += 1
    assert checked > 20


def test_a_view_names_no_card_of_another_hand():
    match = new_match("monsters", 2, seed=7)
    mine, theirs = ({card["name"] for card in match.view(seat)["hand"]} for seat in (0, 1))
    assert theirs - mine
    assert not any(name in json.dumps([match.view(0), match.view(None)]) for name in theirs - mine)


def test_the_earlier_time_wins_whoever_answers_first_and_no_answer_shows_before_all_are_in():
    match = at_a_race()
    view = match.view(0)
    match.apply(0, right_grabs(view, 900))
    assert (match.active, match.view(1)) == (1, view | {"seat": 1})
    match.apply(1, right_grabs(view, 300)[:1])
    assert match.view(0)["scores"] == [len(right_grabs(view, 0)) - 1, 1]


@pytest.mark.parametrize("ms", [5000, 9000, 1e300, 10**400])
def test_a_grab_after_the_close_takes_nothing_in_any_round(ms):
    match = at_a_race()
    match.apply(0, right_grabs(match.view(0), ms))
    match.apply(1, [])
    view = match.view(0)
    assert (view["scores"], view["rounds"], match.active) == ([0, 0], 1, 0)


def test_the_games_own_bots_play_beside_a_program():
    match = new_match("gloobz", ["bot:hard", "program"], target=4)
    while not match.over:
        assert match.active == 1
        match.apply(1, [] if match.view(1)["card"] else match.legal(1)[0])
    assert match.winners == (0,)


GRAB = {"do": "grab", "figurine": "red"}
NOT_LEGAL = [None, 3, "reveal", {}, {"do": "fly"}, {"do": "confirm"}, {"do": "call", "call": "more"}, [None], [[GRAB]]]
NOT_LEGAL += [[GRAB, GRAB | {"figurine": "green"}], [GRAB] * 101]
NOT_LEGAL += [[GRAB | {"ms": ms}] for ms in (-1, math.nan, math.inf, "300", None, True)]


@each_game
def test_what_is_not_legal_is_refused_and_changes_nothing(game, tmp_path):
    match = at_a_race() if game == "gloobz" else new_match(game, 2)

    def state():
        match.record(tmp_path / "match.jsonl")
        return match.active, match.view(0), match.legal(0), (tmp_path / "match.jsonl").read_bytes()

    before, good = state(), match.legal(0)[0]
    for seat, action in [*((0, action) for action in NOT_LEGAL), *((seat, good) for seat in (1, 2, -1, "0", False))]:
        with pytest.raises(BadInput):
            match.apply(seat, action)
    assert state() == before


@each_game
def test_the_manuals_bot_beats_the_random_one(game):
    page = (Path(__file__).parents[1] / "docs/make/python.md").read_text(encoding="utf-8")
    (example,) = re.findall(r"^```python\n(.*?)^```", page, re.DOTALL | re.MULTILINE)
    names = {"__name__": "example"}
    exec(example, names)
    assert len(example.splitlines()) <= 25
    report = simulate(
        game, [names[f"{game}_bot"], "bot:random"], games=40, **({"target": 8} if game == "gloobz" else {})
    )
    assert report["wins"][0] >= 30


def test_a_function_that_answers_wrongly_is_told_so():
    with pytest.raises(BadInput, match="'None' is not one of seat 0's legal actions"):
        simulate("monsters", [lambda view, legal: None, "bot:easy"], games=1)


@pytest.mark.parametrize("form", [str, Path, lambda path: [str(path)]])
def test_one_deck_may_be_named_without_a_list(form):
    match = new_match("gloobz", 2, variants="more,no-mega,no-banish", decks=form(FIXTURES / "deck-1.toml"))
    assert match.view(0)["card"] in (["red square", "red square", "blue round"], ["yellow triangle", "blue square"])


ODD = [None, 1.5, b"more", object(), [None], [1.5], [["more"]], {"more": 1}, True, math.nan, 10**5000, "\0", "\ud800"]
CALLS = {
    judge: {"call": "more", "card": "red square", "variants": []},
    simulate: {"game": "gloobz", "seats": BOTS, "games": 1, "seed": 0, "variants": [], "target": 1, "decks": []},
    new_match: {"game": "monsters", "seats": 2, "seed": 0, "variants": [], "target": None, "decks": []},
    check_recording: {"path": FIXTURES / "gloobz-1.jsonl"},
}


@pytest.mark.parametrize(("function", "name"), [(function, name) for function in CALLS for name in CALLS[function]])
def test_a_wrong_type_is_bad_input(function, name):
    function(**CALLS[function])
    for odd in [*ODD, itertools.repeat("more")]:
        if (name, odd) != ("target", None):
            with pytest.raises(BadInput):
                function(**CALLS[function] | {name: odd})


@pytest.mark.parametrize("method", ["view", "legal", "record"])
def test_a_match_answers_a_wrong_type_with_bad_input(method):
    for odd in ODD[method == "view" :]:
        with pytest.raises(BadInput):
            getattr(new_match("monsters"), method)(odd)


def test_calls_that_the_first_release_took_give_what_they_gave():
    report = simulate("Gloobz", "bot:hard, bot:easy", 5, seed=2**60, variants="no-mega", target=10.0, decks=())
    assert (report["wins"], report["seed"], report["seats"]) == ([5, 0], 2**60, ["bot:hard", "bot:easy"])
    assert judge("MORE", "red square, red square, blue round", ("colors",)) == ["red"]
