"""Whatever a command is given, it is accepted or refused with a cause. Card sets, maps and settings have
fuzz tests of their own, beside their readers' other tests."""

import json
import shutil

import msgspec
import pytest
import tomlkit
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from gloobz.api import check_recording
from gloobz.games import GAMES, find_game
from gloobz.grab.cards import PICTURES, Figurine
from gloobz.rules import recording
from gloobz.rules.errors import BadInput
from gloobz.rules.game import Setup
from gloobz.rules.seats import SEATS
from gloobz.screens.records.browser import ReplayBrowser
from gloobz.screens.replays.scene import ReplayScene
from gloobz.screens.results import ResultsScreen
from gloobz.session.host import play_out
from gloobz.ui.table import Table
from tests.commands import as_lines, played, run

MANY = settings(max_examples=settings.default.max_examples * 2)
FEW = settings(max_examples=settings.default.max_examples // 6)

VARIANTS = [name for game in GAMES for choice in game.choices for name in choice.options if name]
ODD_TEXTS = [
    "",
    " ",
    "\n",
    "{0}",
    "{name}",
    "%s",
    "../../x",
    "\u202e",
    "\u0301",
    "山田",
    "W" * 24,
    "x" * 5000,
]
ODD_NUMBERS = [-1, 0, 1, 2, 5, 15, 16, 0.001, 2.5, 500, 2000, 60_000, 10**9, 2**63, -(10**30), 1e308]

# With no digits there is no long simulation, and with no slashes no file outside the test's folder.
noise = st.text(st.characters(exclude_categories=["Nd", "Cs"], exclude_characters="\0/\\:"), max_size=12)
texts = st.sampled_from(ODD_TEXTS) | st.text(max_size=24)
numbers = st.sampled_from(ODD_NUMBERS)
scalars = numbers | texts | st.booleans() | st.sampled_from(["3", "nan", "inf", "1e999", *SEATS, *Figurine])
values = st.recursive(
    scalars,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(noise, inner, max_size=2),
    max_leaves=5,
)


def typed(words):
    """One of these words as someone might type it, or mistype it."""
    word = st.sampled_from(list(words))
    return st.one_of(word, word, word, word.map(lambda w: f" {w.upper()} "), word.map(lambda w: w[1:]), noise)


def listed(words, most):
    return st.lists(typed(words), max_size=most).map(",".join)


def mutate(data, tree):
    """Replace, drop or double one thing, at any depth."""
    key = data.draw(st.sampled_from(list(tree) if isinstance(tree, dict) else range(len(tree))))
    how = data.draw(st.sampled_from(["enter"] * 6 + ["alike", "alike", "other", "drop", "double"]))
    if how == "enter" and tree[key] and isinstance(tree[key], dict | list):
        mutate(data, tree[key])
    elif how == "drop":
        del tree[key]
    elif how == "double" and isinstance(tree, list):
        tree.insert(key, tree[key])
    else:
        alike = numbers if isinstance(tree[key], int | float) else scalars
        tree[key] = data.draw(values if how == "other" else alike)


def damage(data, saved):
    """Perhaps cut a file short, or put stray bytes in it."""
    at = data.draw(st.integers(0, len(saved)))
    stray = data.draw(st.binary(max_size=3))
    return data.draw(st.sampled_from([saved, saved, saved, saved[:at], saved[:at] + stray + saved[at:]]))


@MANY
@given(typed(["more", "less"]), listed(PICTURES, 14), st.just("") | listed(VARIANTS, 2))
def test_any_card_is_judged_or_refused(call, card, variants):
    code, out = run("judge", f"--variant={variants}", "--", call, card)
    assert code or (out.split() and set(out.split()) <= set(Figurine))


@MANY
@given(typed(["gloobz", "monsters"]), listed(["bot:easy", "bot:random", "pad"], 7), listed(VARIANTS, 2))
def test_any_seats_and_variants_are_simulated_or_refused(name, seats, variants):
    code, out = run("simulate", f"--seats={seats}", f"--variant={variants}", "--games=1", "--json", "--", name)
    assert code or sum(json.loads(out)["wins"]) == pytest.approx(1)


COMMANDS = [
    *(
        "",
        "solo",
        "solo daily",
        "judge more",
        "check",
        "replay",
        "replay match.jsonl",
        "stats",
        "play gloobz",
    ),
    *("play monsters --seats keys1,pad", "simulate gloobz --games 1 --seats bot:easy,bot:hard"),
]
FLAGS = "--seed --target --games --match --size --deck --record --map --seats --variant --check --csv --json"
ARGUMENTS = [
    *("", ".", "-", "--", "-1", "0", "1", "1.5", "1e3", "9" * 5000, "0x0", "640x360", "99999x99999"),
    *("x" * 5000, "match.jsonl", "match.jsonl/x", "nowhere/x", "picnic", "menu", "\udcff", "\uff19"),
]


@settings(MANY, max_examples=MANY.max_examples * 2)
@given(
    st.sampled_from(COMMANDS),
    st.lists(st.tuples(st.sampled_from(["", "", *FLAGS.split()]), st.sampled_from(ARGUMENTS) | noise), max_size=2),
)
def test_any_arguments_are_accepted_or_refused(tmp_path, monkeypatch, command, pairs):
    monkeypatch.chdir(tmp_path)
    # A command that gets as far as its window stops there.
    monkeypatch.setattr("gloobz.engine.window.start_video", lambda: None)
    (tmp_path / "match.jsonl").write_bytes(played("gloobz"))
    run(*command.split(), *(word for flag, value in pairs for word in (*flag.split(), value)))


@pytest.mark.parametrize("name", ["x" * 300, "match.jsonl/x"], ids=["too long", "inside a file"])
@pytest.mark.parametrize(
    "command",
    [
        "check",
        "replay",
        "stats --csv",
        "stats --json",
        *(f"play gloobz {flag}" for flag in ("--map", "--deck", "--record")),
    ],
)
def test_an_impossible_file_name_is_refused(tmp_path, monkeypatch, command, name):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "match.jsonl").touch()
    code, message = run(*command.split(), name)
    assert code == 2
    assert name in message


@MANY
@given(st.data())
def test_any_deck_is_played_or_refused(tmp_path, data):
    cards = [{"shows": ["red square", "blue round"], "count": 2}, {"shows": ["mega"]}]
    deck = {"format": 1, "name": "Mine", "card": cards}
    mutate(data, deck)
    path = tmp_path / "deck.toml"
    path.write_bytes(damage(data, tomlkit.dumps(deck).encode()))
    code, out = run("check", path)
    assert str(path) in out
    playing = run("simulate", "gloobz", "--seats=bot:hard,bot:easy", "--games=1", "--target=2", "--deck", path)
    assert (playing[0] == 0) == (code == 0 and "a Gloobz deck" in out)


@pytest.mark.parametrize("name", ["gloobz", "monsters"])
@MANY
@given(data=st.data())
def test_any_recording_is_checked_or_refused(tmp_path, name, data):
    events = [json.loads(line) for line in played(name).splitlines()]
    mutate(data, data.draw(st.sampled_from([events, events[0]])))
    path = tmp_path / "match.jsonl"
    path.write_bytes(damage(data, as_lines(events)))
    assert str(path) in run("replay", path, "--check", refusals=(1, 2))[1]


def odd_starts(name):
    """Changes to a start that the rules are likely to accept."""

    def pair(item):
        return st.lists(item, min_size=2, max_size=2)

    names, seat = texts.map(lambda text: text[:24]), st.integers(0, 15)
    changes = {"names": pair(names), "colors": pair(seat), "table": texts | st.just("menu")}
    changes |= {"seed": st.sampled_from([-(10**30), 2**64, 1]), "forgiven": st.lists(seat, max_size=3)}
    changes["delays"] = pair(st.sampled_from([0, 2000] if name == "gloobz" else [-1, 10**30]))
    if name == "gloobz":
        timers = st.sampled_from(["shortest_wait", "longest_wait", "grace", "lock", "hand", "linger", "limit"])
        card = {
            "number": st.sampled_from([0, -1, 10**30]),
            "shows": st.lists(st.sampled_from(PICTURES[:-1]), min_size=1, max_size=12),
        }
        changes["timing"] = st.dictionaries(timers, st.sampled_from([0, 1e-9, 1, 60_000]))
        changes["slowness"] = st.sampled_from([0.1, 10])
        changes["cards"] = st.lists(st.fixed_dictionaries(card), min_size=1, max_size=3)
    else:
        bite, count = st.sampled_from([0, 1, 99]), st.sampled_from([2, 40])
        cards = [{"type": st.just("monster"), "status": st.just(status)} for status in ("zzz", "bite")]
        changes["cards"] = st.tuples(
            *(
                st.fixed_dictionaries({"name": names.map(f"{n}{{}}".format), "bite": bite, "count": count, **card})
                for n, card in enumerate([*cards, {"type": st.just("buddy")}])
            )
        )
    return st.fixed_dictionaries({}, optional=changes)


def played_from(name, start):
    """A match that follows from this start, with a person in its first seat. None if it can't be played."""
    game = find_game(name)
    try:
        match = game.match(msgspec.convert(start, type(game.prepare(Setup(seats=("pad", "pad"))))))
    except (BadInput, msgspec.ValidationError):
        return None
    play_out(game, match)
    first = as_lines([{**start, "seats": ["keys1", "bot:easy"]}])
    return [first, *(recording.encode([event]) for event in match.events[1:])]


@pytest.mark.parametrize("name", ["gloobz", "monsters"])
@FEW
@given(data=st.data())
def test_any_accepted_recording_can_be_listed_shown_and_continued(game, home, name, data):
    start = json.loads(played(name).splitlines()[0]) | data.draw(odd_starts(name))
    lines = played_from(name, start)
    assume(lines)
    game.app.back_to_title()
    shutil.rmtree(home / "recordings", ignore_errors=True)
    path = game.app.shelf.new_path(name)
    path.parent.mkdir(parents=True)
    path.write_bytes(b"".join(lines[:60]))
    assert run("replay", path, "--check")[0] == 0

    game.app.scenes.push(ReplayBrowser(game.app))
    game.press("return")
    assert isinstance(game.scene, ReplayScene)
    while not game.scene.playback.ended:
        game.post("right")
        game.run(100, 100)

    path.write_bytes(b"".join(lines[: data.draw(st.integers(1, min(len(lines) - 1, 60)))]))
    game.app.back_to_title()
    game.scene.menu.index = 0
    game.press("return")
    assert isinstance(game.app.scenes.scenes[1], Table | ResultsScreen)
    for key in ["return", *"qfefe" * 3]:
        game.post(key)
        game.run(200, 100)
    game.app.back_to_title()
    check_recording(path)
    assert {entry.name.partition(".")[0] for entry in home.parent.iterdir()} == {home.name}
