import pygame
import pytest

from gloobz.screens.title import TitleScreen
from gloobz.ui.names import NameScreen
from tests.screens.lobby_steps import plug


def ask(game, taken=(), **options):
    answers = []
    game.app.scenes.push(NameScreen(game.app, answers.append, taken, **options))
    return answers


def type_text(game, text):
    """As SDL reports it: the key, if the letter has one, and then the text."""
    for letter in text:
        if letter == " " or (letter.isascii() and letter.isalpha()):
            game.post("space" if letter == " " else letter.lower())
        pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=letter))
        game.run(10)


@pytest.mark.parametrize("name", ["Sad Squad", "Зоя", "小明", "Zoé"])
def test_a_typed_name_is_given_and_remembered(game, name):
    answers = ask(game)
    type_text(game, name + "x")
    game.press("backspace", "return")
    assert answers == game.app.records.profiles() == [name]
    assert isinstance(game.scene, TitleScreen)


def test_a_pad_spells_a_name(game):
    (pad,) = plug(game, "xbox")
    answers = ask(game)
    pad.tap(game, "dpdown", "dpright", "a", "dpleft", "a", "a", "b", "start")
    assert answers == ["Ba"]


def test_a_pads_spare_buttons_are_not_taken_for_keys(game):
    (pad,) = plug(game, "xbox")
    game.press("s")
    ask(game)
    pad.tap(game, "x", "rightstick", "leftshoulder", "back")
    assert game.scene.letters.text == ""


def test_a_seats_own_keys_spell_a_name(game):
    game.press("s")
    answers = ask(game)
    game.press("s", "f", "d", "f", "f", "q", "a", "w", "w", "a", "f")
    assert answers == ["Ab"]


def test_a_seats_keys_type_once_the_field_is_chosen(game):
    game.press("s")
    answers = ask(game)
    game.press("f")
    type_text(game, "Wade")
    game.press("return")
    assert answers == ["Wade"]


def test_the_mouse_spells_with_accents_and_either_case(game):
    answers = ask(game)
    tools = game.scene.letters.boxes(-1)
    first = game.scene.letters.boxes(1)[0]
    for box in (first, tools[1], first, tools[0], first, tools[4]):
        game.click(box.center)
    assert answers == ["AàÀ"]


def test_remembered_names_are_offered_unless_taken(game):
    for name in ("Ada", "Bo"):
        game.app.records.add_profile(name)
    answers = ask(game, taken=["ADA"])
    assert "Ada" not in game.texts()
    game.press("return")
    assert answers == ["Bo"]


@pytest.mark.parametrize(("text", "why"), [("ada", "already has"), ("", "at least one letter")])
def test_a_taken_or_empty_name_is_refused(game, text, why):
    answers = ask(game, taken=["Ada"])
    type_text(game, text)
    game.press("return")
    game.run(300)
    assert not answers
    assert any(why in shown for shown in game.texts())


def test_a_long_name_stops_at_the_limit(game):
    answers = ask(game)
    type_text(game, "x" * 30)
    game.press("return")
    assert answers == ["x" * 24]


def test_going_back_gives_nothing_and_turns_typing_off(game, monkeypatch):
    typing = []
    monkeypatch.setattr(game.app.input, "set_typing", typing.append)
    answers = ask(game)
    type_text(game, "Al")
    game.press("escape")
    assert (answers, typing[0], typing[-1]) == ([], True, False)
    assert isinstance(game.scene, TitleScreen)


def test_other_peoples_pads_can_be_shut_out(game):
    (pad,) = plug(game, "xbox")
    ask(game, pads=False)
    pad.tap(game, "dpdown", "a", "start")
    assert game.scene.letters.text == ""
