import pytest

from gloobz.screens.rulebook import RulebookScreen
from gloobz.session.party import Person
from popmonsters.game import GAME
from popmonsters.table.scene import Step
from popmonsters.table.tutorial import MonstersLesson
from tests.popmonsters.table.support import shown
from tools.tour.monsters import settle


def open_lesson(game, ended):
    lesson = MonstersLesson(game.app, Person("keys2", "Zoë", 1), lambda: ended.append(game.scene))
    game.app.scenes.push(lesson)
    return lesson


OK, LEFT, RIGHT, EXTRA = "semicolon", "j", "l", "o"


@pytest.mark.parametrize("abe", [[OK], [RIGHT, OK, RIGHT, OK]])
def test_the_learner_wins_however_the_choices_go(game, home, abe):
    title, ended = game.scene, []
    lesson = open_lesson(game, ended)
    for keys in ([OK], [OK], [OK], [OK, OK, *abe, OK], [OK], [OK, OK], [OK, OK]):
        settle(game, lesson)
        game.press(*keys)
    game.until(lambda: lesson.step is Step.CLOSE, stride=100)
    assert any(text.startswith("You won, with cards to spare!") for text in shown(game))
    assert (lesson.board.view.hand_sizes[0], ended) == (2, [])
    game.press(OK)
    assert lesson.match.winners == (0,)
    assert ended == [title]
    assert not list(home.rglob("*.jsonl"))


def test_the_lesson_waits_for_the_cards_that_it_names(game):
    lesson = open_lesson(game, [])
    for _ in range(3):
        settle(game, lesson)
        game.press(OK)
    settle(game, lesson)
    game.press(LEFT, OK, EXTRA)
    assert lesson.choosing.draft.plays == ()
    assert any(text.endswith("play Mrs. Boobee.") for text in shown(game))


def test_the_lesson_can_be_skipped(game):
    title, ended = game.scene, []
    open_lesson(game, ended)
    assert "Skip the lesson" in game.texts()
    game.press("escape")
    assert ended == [title]


def test_the_rules_pages_say_that_the_numbers_are_ours(game):
    game.app.scenes.push(book := RulebookScreen(game.app, GAME))
    texts = []
    for _ in book.pages:
        texts += game.texts()
        game.press("right")
    assert any("these are our own" in text for text in texts)
