import pygame
import pytest

from gloobz.grab.cards import Call, Figurine
from gloobz.grab.game import GAME
from gloobz.grab.solo.lesson import STEPS
from gloobz.grab.view import Phase
from gloobz.screens.title import TitleScreen
from gloobz.session.party import Person
from gloobz.ui.game_screens import screens_of
from tools.tour.solo import STRIDE, answer, grab, reach


@pytest.fixture
def tops(game):
    """Starts the lesson, and collects the scene on top at each call of `done`."""
    tops = []
    lesson = screens_of(GAME).tutorial(game.app, Person("keys2", "Zoë", 3), lambda: tops.append(game.scene))
    game.app.scenes.push(lesson)
    game.run(10)
    return tops


def test_the_whole_lesson_leaves_no_trace(game, tops, home):
    table = game.scene
    assert {"U", "I", "O", "J", "K", "L", ";"} <= set(game.texts())
    grab(game, list(Figurine)[:6], "keys2")
    game.run(4000, STRIDE)
    assert "6 / 7" in game.texts()
    grab(game, [Figurine.MEGA], "keys2")
    for step in STEPS[1:-1]:
        reach(game, Phase.RACING)
        assert step.text in game.texts()
        answer(game)
    game.until(lambda: table.panel.calling, stride=100)
    game.press("semicolon", "k")
    answer(game)
    lesson = table.host.match
    assert [outcome.deal.kind for outcome in lesson.outcomes] == [
        "more",
        "less",
        "tie",
        "mega",
        "banish",
        "less",
    ]
    assert (lesson.deal.call, tops) == (Call.LESS, [])
    game.run(700)
    game.press("semicolon")
    assert [type(top) for top in tops] == [TitleScreen]
    assert game.app.records.profiles() == []
    assert not list(home.rglob("*.jsonl"))


def test_a_mistake_is_explained_and_the_card_comes_again(game, tops):
    lesson = game.scene.host.match
    grab(game, Figurine)
    answer(game, right=False)
    game.run(3000, STRIDE)
    assert {"Try again", "More wants the most.\nTriangle: 0\nSquare: 2"} <= set(game.texts())
    game.press("f")
    reach(game, Phase.RACING)
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    game.run(60_000, 30_000)
    answer(game)
    assert [outcome.clean for outcome in lesson.outcomes] == [False, True]
    assert lesson.outcomes[0].deal == lesson.outcomes[1].deal
    assert tops == []


def test_the_mouse_alone_can_learn(game, tops):
    table = game.scene
    while not tops:
        if table.panel.calling:
            game.click(table.board.arena.card_box.at(0.5, 0.25))
        elif table.held_up:
            game.click((960, 540))
        elif table.trying_buttons or table.host.match.phase is Phase.RACING:
            wanted = Figurine if table.trying_buttons else table.host.match.deal.wanted
            for figurine in set(wanted) - table.panel.held:
                game.click(table.board.arena.places[figurine].center)
        game.run(200, 100)
        assert game.time < 60_000
    assert (table.host.match.finished, table.host.match.deal.call) == (True, Call.MORE)


def test_escape_skips(game, tops):
    game.press("escape")
    assert [type(top) for top in tops] == [TitleScreen]
