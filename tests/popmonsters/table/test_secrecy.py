import pygame
import pytest

from gloobz.rules.game import Setup
from popmonsters.table.scene import Step
from popmonsters.table.stacked import stacked_match
from tests.popmonsters.table.support import FIGHT, HAND, revealed, setup_of, shown
from tools.tour.monsters import settle, sit
from tools.virtual_pads import VirtualPad

PEOPLE = ("keys1", "keys2")


def test_a_hand_shows_only_between_its_owners_press_and_the_confirmation(game, tmp_path):
    table = revealed(game, tmp_path, PEOPLE)
    game.press("semicolon")
    assert "Pass the screen to Player 1" in shown(game)
    assert "Thief" not in shown(game)
    game.press("e")
    assert "Thief" in shown(game)
    game.press("f", "d", "f", "f", "e")
    while table.step is Step.WATCH:
        game.run(100, 100)
        assert "Thief" not in game.texts()
    assert table.match.active == 1


def test_tapping_faster_never_opens_the_curtain(game, tmp_path):
    table = sit(game, stacked_match(setup_of(tmp_path, PEOPLE), FIGHT, (HAND, ())))
    for _ in range(8):
        game.press("f", "return")
        game.run(300, 100)
    assert (table.step, table.board.view.seat) == (Step.CURTAIN, None)
    game.press("down", "return")
    assert table.board.view.seat == 0


def test_only_its_own_pad_plays_a_pads_seat(game, tmp_path):
    own, spare = VirtualPad(), VirtualPad()
    game.run(100)
    table = sit(game, stacked_match(setup_of(tmp_path, ("pad", "keys2")), FIGHT, (HAND, ())))
    for step, button in ((Step.FLIP, "a"), (Step.CURTAIN, "y")):
        for name in ("a", "y", "dpdown", "a"):
            spare.tap(game, name)
        game.press("f", "e", "o", "down", "return")
        game.click(table.board.layout.boxes["buttons"].center)
        assert table.step is step
        own.tap(game, button)
        settle(game, table)
    assert table.step is Step.CHOOSE


def test_an_unseated_pad_or_key_set_neither_plays_nor_skips_for_a_lone_person(game, tmp_path):
    spare = VirtualPad()
    game.run(100)
    table = sit(game, stacked_match(setup_of(tmp_path, ("keys1", "bot:easy")), FIGHT, (HAND, ())))
    for step in (Step.FLIP, Step.WATCH):
        spare.tap(game, "a")
        game.press("semicolon")
        assert table.step is step
        game.press("return")


def test_a_pause_draws_the_curtain_again(game, tmp_path):
    revealed(game, tmp_path, PEOPLE)
    game.press("e", "f", "escape", "escape")
    texts = shown(game)
    assert "Pass the screen to Player 1" in texts
    assert not set(HAND) & set(texts)


def test_a_lone_person_keeps_hand_and_draft_through_a_pause_and_the_bots_turn(game, tmp_path):
    table = revealed(game, tmp_path)
    game.press("f", "escape", "escape")
    assert len(table.choosing.draft.plays) == 1
    game.press("d", "f", "f", "e")
    game.until(lambda: table.board.view.active == 1, stride=100)
    assert "Thief" in shown(game)


def test_open_hands_need_no_curtain_and_a_rivals_cards_can_be_read(game, tmp_path):
    table = revealed(game, tmp_path, PEOPLE, hands=(HAND, ("Nanny",)), variants=("open-hands",))
    assert "Thief" in shown(game)
    game.click(table.board.layout.seats[1].center)
    assert "Nanny" in shown(game)


@pytest.mark.parametrize("seats", [PEOPLE, ("keys1", "bot:easy")])
def test_no_pixel_depends_on_a_hidden_card(game, tmp_path, seats):
    def frames(rival, deck):
        table = sit(game, stacked_match(setup_of(tmp_path, seats), ("Dozer", *deck), (HAND, rival)))
        game.press("f")
        settle(game, table)
        for keys in ("", "e" if seats == PEOPLE else "", "w", "w", "w", "a"):
            game.press(*keys)
            table.draw(game.app.loop.canvas, 1e6)
            yield pygame.image.tobytes(game.app.loop.canvas.surface, "RGB")

    first = list(frames(("Knight", "Boo"), ("Biter", "Imp")))
    assert len(set(first)) > 2
    assert first == list(frames(("Nanny", "Abe"), ("Imp", "Biter")))


def test_a_saved_match_goes_on_behind_the_curtain(game):
    game.play("monsters", Setup(seats=PEOPLE, seed=3))
    left = game.scene
    settle(game, left)
    game.press("f")
    game.app.back_to_title()
    game.press("return", "return")
    table = game.scene
    settle(game, table)
    assert table is not left
    assert table.board.view == left.match.view(None)
    assert "Pass the screen to Player 1" in shown(game)
