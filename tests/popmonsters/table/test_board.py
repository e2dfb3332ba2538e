import random
from pathlib import Path

import pygame
import pytest

from gloobz.engine import art, typeset
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.rules.chance import Chance
from gloobz.rules.events import Turn
from gloobz.rules.game import Setup
from gloobz.rules.recording import Recording
from gloobz.rules.seats import Level
from gloobz.screens.replays.playback import Playback
from popmonsters.bots import decide
from popmonsters.cards import Kind, cards_of
from popmonsters.events import Fight
from popmonsters.game import GAME
from popmonsters.sets import shipped_set
from popmonsters.table import thinking
from popmonsters.table.faces import FULL, Face, draw_card, drawing_of
from popmonsters.table.shown import follow
from tests.popmonsters.table.support import revealed, setup_of, shown

SHIPPED = cards_of(shipped_set(0).card + shipped_set(1).card)


def position(state):
    return (
        state.deck,
        state.hands,
        state.monsters,
        state.special,
        state.discard,
        state.standing,
        state.winners,
    )


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_shown_position_follows_from_the_events_alone(seats):
    for seed in range(40):
        match = GAME.new_match(Setup(seats=("bot:random",) * seats, seed=seed))
        state = match.state.trial(Chance(0, ""))
        while not match.over:
            for event in match.apply(decide(match.view(match.active), Level.RANDOM, seed)):
                if isinstance(event, Fight):
                    assert (state.attack, state.defence) == (event.attack, event.defence)
                follow(state, event)
            assert position(state) == position(match.state)


def test_a_replay_shows_every_event_to_the_end(game):
    match = GAME.new_match(Setup(seats=("bot:normal",) * 3, seed=4))
    GAME.play_out(match)
    playback = Playback(game.app, Recording(Path(), GAME, list(enumerate(match.events, 1))))
    seats = set()
    while not playback.ended:
        playback.play(700)
        playback.draw(game.app.loop.canvas, 0)
        seats.add(playback.board.state.seat)
    assert position(playback.board.state) == position(match.state)
    assert seats == {0, 1, 2}
    assert playback.time > 1000 * sum(isinstance(event, Turn) for event in match.events)


@pytest.mark.parametrize("seats", [("keys1", "bot:random"), ("keys1", "keys1", "bot:easy", "keys1")])
@pytest.mark.parametrize("huge", [False, True])
def test_any_presses_and_clicks_keep_the_table_true(game, tmp_path, seats, huge):
    chance = random.Random(len(seats))
    game.app.settings.reduced_motion = huge and len(seats) == 2
    game.play("monsters", setup_of(tmp_path, seats, seed=1) if huge else Setup(seats=seats, seed=1))
    table = game.scene
    for _ in range(150):
        if table.match.over:
            break
        game.post(chance.choice("wasddfffffqe"))
        if chance.random() < 0.2:
            game.click((chance.uniform(0, 1560), chance.uniform(120, 1000)))
        game.run(100, 100)
        if not table.board.busy(table.clock):
            assert position(table.board.state) == position(table.match.state)
    assert sum(isinstance(event, Turn) for event in table.match.events) > 2


def test_a_hard_bot_thinks_over_many_steps_and_decides_as_it_would_at_once(game, tmp_path, monkeypatch):
    monkeypatch.setattr(thinking, "SECONDS_A_STEP", 0)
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
    assert len({drawing_of(card.name, card.kind) for card in SHIPPED}) == len(SHIPPED)
    for size in ((1280, 720), (1920, 1080)):
        canvas = Canvas(pygame.Surface(size), lambda: None)
        for card in SHIPPED:
            assert "generic" not in Face.printed(card).art
            draw_card(canvas, Face.printed(card), Box(0, 0, *FULL))
    assert len(layouts) > 2 * len(SHIPPED)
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
