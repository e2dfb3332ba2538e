import pygame
import pytest

from gloobz.engine.input.devices import KeyDevice
from gloobz.rules.game import Setup
from popmonsters.events import Confirm, Flip, Peek, Play, Use
from popmonsters.game import GAME
from popmonsters.table.scene import Step
from popmonsters.table.stacked import stacked_match
from popmonsters.table.steering import DEAF_MS
from tests.popmonsters.table.support import FIGHT, HAND, revealed, setup_of, shown
from tools.tour.monsters import card_named, settle, sit, wait_for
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


def test_clicking_faster_never_opens_the_curtain(game, tmp_path):
    table = sit(game, stacked_match(setup_of(tmp_path, PEOPLE), FIGHT, (HAND, ())))
    spot = table.board.layout.boxes["buttons"].at(0.4, 0.5)
    for _ in range(8):
        game.click(spot)
        game.run(300, 100)
    assert table.step is Step.CURTAIN
    game.run(500, 100)
    game.click(spot)
    assert table.board.view.seat == 0


def test_a_hand_can_be_seen_before_the_reveal_and_is_put_away_for_it(game, tmp_path):
    table = sit(game, stacked_match(setup_of(tmp_path, PEOPLE), FIGHT, (HAND, ())))
    for keys, seen in (("", False), ("df", True), ("df", False), ("df", True), ("e", False)):
        game.press(*keys)
        assert ("Thief" in shown(game)) == seen
    assert len(table.match.state.monsters) == 1


@pytest.mark.parametrize("variants", [(), ("open-hands",)])
def test_a_peek_shows_only_while_its_owners_curtain_is_open(game, tmp_path, variants):
    table = revealed(game, tmp_path, PEOPLE, ("Dozer", "Biter", "Imp"), (("Spy",), ()), 0, variants=variants)
    if not variants:
        game.press("e")
        settle(game, table)
    game.press("s", "f", "e")
    if variants:
        while table.step is not Step.CURTAIN:
            assert "Biter" not in shown(game)
        game.run(DEAF_MS)
        game.press("e")
    wait_for(game, table, Peek)
    game.run(500)
    assert {"Biter", "Imp"} <= set(shown(game))
    settle(game, table)
    game.press("e")
    assert table.board.view.top == ()


@pytest.mark.parametrize("rival", ["keys2", "bot:easy"])
def test_the_shared_screen_only_waits_for_a_seat_with_its_own(game, tmp_path, monkeypatch, rival):
    monkeypatch.setattr(KeyDevice, "private_screen", property(lambda device: device.id == "keys1"))
    match = stacked_match(setup_of(tmp_path, ("keys1", rival)), ("Dozer", "Biter", "Imp"), (("Spy", "Thief"), ()))
    table = game.sit(GAME, match)
    for action in (Flip(0), Confirm(0, (Play(card_named(table, "Spy"), Use.EFFECT),)), Confirm(0, ())):
        while not table.asks_phone:
            assert not {"Thief", "Biter"} & set(shown(game))
        game.press("f", "e", "return")
        assert "Player 1, play on your phone" in shown(game)
        assert (table.step, table.board.view.seat, table.buttons()) == (Step.WATCH, None, [])
        table.host.act(action)
    assert match.active == 1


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


def test_a_pause_in_the_middle_of_a_peek_hides_it(game, tmp_path):
    table = revealed(game, tmp_path, PEOPLE, ("Dozer", "Biter", "Imp"), (("Spy", "Thief"), ()), 0)
    game.press("e")
    settle(game, table)
    game.click(table.board.layout.slots[card_named(table, "Spy")].box.center)
    game.press("e")
    wait_for(game, table, Peek)
    game.press("escape", "escape")
    assert not {"Biter", "Thief"} & set(shown(game))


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
