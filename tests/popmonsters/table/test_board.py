import random
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from unittest.mock import patch

import pygame
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from msgspec import structs

from gloobz.engine import art, typeset
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.rules.events import Turn
from gloobz.rules.game import Setup
from gloobz.rules.recording import Recording
from gloobz.rules.seats import Level
from gloobz.screens.replays.playback import Playback
from gloobz.session.host import play_out
from popmonsters import driver
from popmonsters.bots import decide
from popmonsters.box import USUAL
from popmonsters.cards import Kind, cards_of
from popmonsters.effects import VERBS
from popmonsters.events import Fight
from popmonsters.game import GAME
from popmonsters.sets import shipped_set
from popmonsters.table import panels
from popmonsters.table.faces import FULL, Face, draw_card
from popmonsters.table.portraits import drawing_of
from tests.popmonsters.builders import Scenario, biter, booster, effect, made_up_sets, start_of, zzz
from tests.popmonsters.table.support import one_by_one, revealed, setup_of, shown, watched
from tools.tour.monsters import sit

SHIPPED = cards_of(entry for number in range(4) for entry in shipped_set(number).card)


def totals(game, board):
    """The attack, the defence, the Monsters' Bites and the hands' sizes, as they are drawn."""
    canvas = game.app.loop.canvas
    drawn = {"draw_fight": [], "draw_seat": []}
    with ExitStack() as stack, canvas.rehearsal():
        for name, calls in drawn.items():
            stack.enter_context(patch.object(panels, name, lambda *args, calls=calls: calls.append(args)))
        board.draw(canvas, 1e9)
    return (
        next((call[2:4] for call in drawn["draw_fight"]), None),
        [board.layout.places[monster.card].face.bite for monster in board.view.monsters],
        [len(call[3].hand) for call in drawn["draw_seat"]],
    )


@settings(max_examples=8, suppress_health_check=list(HealthCheck))
@given(made_up_sets(), st.integers(2, 4), st.sampled_from([None, 0]), st.integers(0, 99))
def test_the_table_shows_what_the_rules_give_for_any_set(game, entries, seats, seat, seed):
    match = GAME.match(start_of(entries, seats, seed))
    board = watched(game, match, seat)
    while not match.over:
        events = match.apply(decide(match.view(match.active), Level.RANDOM, seed))
        for event in one_by_one(board, match.updates(events, seat)):
            if isinstance(event, Fight):
                assert totals(game, board)[0] == (event.attack, event.defence)
        state = match.state
        assert match.over or totals(game, board) == (
            (state.attack, state.defence) if state.attacked else None,
            [monster.bite for monster in state.monsters],
            [len(hand) for hand in state.hands],
        )


def test_a_verb_that_the_table_has_never_heard_of_shows_rightly(game, monkeypatch):
    def leech(state, source, amount, target):
        monster = state.monster(target)
        state.defence += monster.bite
        state.change(monster, by=-monster.bite)

    verb = replace(VERBS["scare"], rule=leech, wording=lambda amount: "Take a Monster's Bite.")
    monkeypatch.setitem(VERBS, "leech", verb)
    monster, card = biter(2), booster(effect("leech"))
    match = Scenario([monster, zzz(1)], [card], [])
    match.start = structs.replace(match.start, seats=("keys1", "bot:easy"))
    match.flip()
    table = sit(game, match)
    game.press("f")
    assert totals(game, table.board)[:2] == ((0, 2), [0])
    game.press("e")
    game.until(lambda: table.board.view.defence)
    assert totals(game, table.board) == ((0, 2), [0], [0, 0])
    assert "Take a Monster's Bite." in game.texts()


def test_a_replay_shows_every_event_to_the_end(game):
    match = GAME.new_match(Setup(seats=("bot:normal",) * 3, seed=4))
    play_out(GAME, match)
    playback = Playback(game.app, Recording(Path(), GAME, list(enumerate(match.events, 1))))
    seats = set()
    while not playback.ended:
        playback.play(700)
        playback.draw(game.app.loop.canvas, 0)
        seats.add(playback.board.view.active)
    assert playback.board.view == match.view(playback.board.view.seat)
    assert seats == {0, 1, 2}
    assert playback.time > 1000 * sum(isinstance(event, Turn) for event in match.events)


@pytest.mark.parametrize("seats", [("keys1", "bot:random"), ("keys1", "keys1", "bot:easy", "keys1")])
@pytest.mark.parametrize("huge", [False, True])
def test_any_presses_and_clicks_keep_the_table_true(game, tmp_path, seats, huge):
    chance = random.Random(len(seats))
    game.app.settings.reduced_motion = huge and len(seats) == 2
    game.play("monsters", setup_of(tmp_path, seats, seed=1) if huge else Setup(seats=seats, decks=USUAL, seed=1))
    table = game.scene
    for _ in range(150):
        if table.match.over:
            break
        game.post(chance.choice("wasddffffqee"))
        if chance.random() < 0.2:
            game.click((chance.uniform(0, 1560), chance.uniform(120, 1000)))
        game.run(100, 100)
        if not table.board.busy(table.clock):
            assert table.board.view == table.match.view(table.watcher)
    assert sum(isinstance(event, Turn) for event in table.match.events) > 2


def test_a_hard_bot_thinks_over_many_steps_and_decides_as_it_would_at_once(game, tmp_path, monkeypatch):
    monkeypatch.setattr(driver, "SECONDS_A_SLICE", 0)
    hands = (("Knight",), ("Knight", "Knight", "Abe", "Thief", "Boo"))
    table = revealed(game, tmp_path, ("keys1", "bot:hard"), ("Dozer", "Biter", "Biter", "Dozer"), hands, 0)
    game.press("f")
    game.until(lambda: table.match.state.attacked)
    expected = decide(table.match.view(1), Level.HARD, 0)
    game.press("f", "f", "f")
    assert expected not in table.match.events
    game.until(lambda: expected in table.match.events, stride=100)


def test_every_shipped_card_has_its_own_drawing_and_its_whole_name(game, monkeypatch):
    layouts, render = [], typeset.render
    monkeypatch.setattr(typeset, "render", lambda layout, *style: layouts.append(layout) or render(layout, *style))
    assert len({drawing_of(card.name, card.kind) for card in SHIPPED}) == len({card.name for card in SHIPPED})
    for size in ((1280, 720), (1920, 1080)):
        canvas = Canvas(pygame.Surface(size), lambda: None)
        for card in SHIPPED:
            assert "generic" not in drawing_of(card.name, card.kind)
            draw_card(canvas, Face.printed(card), Box(0, 0, *FULL))
    assert len(layouts) > len(SHIPPED)
    assert [layout.lines for layout in layouts if layout.cut] == []


@pytest.mark.parametrize("name", ["../ui/logo", "/etc/x", "card-back", "knockout", "Ζόμπι", "a" * 40, "C:\\x"])
@pytest.mark.parametrize("kind", Kind)
def test_any_other_name_gets_a_generic_drawing(name, kind):
    assert drawing_of(name, kind).startswith("monsters/generic-")
    assert art.exists(drawing_of(name, kind))


def test_generic_drawings_vary_by_name_and_a_shipped_name_is_known_however_typed():
    assert len({drawing_of(f"Zombie {number}", Kind.BITE) for number in range(20)}) == 4
    assert drawing_of(" MR  boobee", Kind.BUDDY) == "monsters/mr-boobee"


def test_the_threat_is_on_screen(game, tmp_path):
    revealed(game, tmp_path, deck=("Dozer",) * 3 + ("Biter",) * 7)
    texts = shown(game)
    assert texts[texts.index("Bite asleep") + 1] == "6"
    assert texts[texts.index("Deck") + 1] == "7"
    assert texts.count("Safe") == 3
