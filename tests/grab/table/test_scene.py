import pygame
import pytest

from gloobz.api import check_recording
from gloobz.grab.events import Checked, FalseStart, Grabbed, Pressed, Redealt, Revealed
from gloobz.grab.view import Phase
from gloobz.rules.game import Setup
from gloobz.screens.results import ResultsScreen
from gloobz.ui.pause import PauseScreen
from tests.grab.tables import CARD_22, only


@pytest.fixture
def deal(game, tmp_path):
    """Sit down at a table whose every card is the same, and wait for the first call."""

    def deal(seats="keys1,keys2", card=CARD_22, **options):
        deck = tmp_path / "deck.toml"
        deck.write_text(f"format = 1\n[[card]]\nshows = {card.split(', ')}")
        game.play("gloobz", Setup(seats=tuple(seats.split(",")), decks=(deck,), **options))
        match = game.scene.host.match
        game.until(lambda: match.phase is not Phase.BETWEEN)
        return match

    return deal


def race(game, match, call="q"):
    game.press(call)
    game.until(lambda: match.phase is Phase.RACING, stride=20)


def card_pixels(game, table):
    canvas, box = game.app.loop.canvas, table.board.arena.card_box.inset(24)
    (left, top), (right, bottom) = canvas.to_pixel(box.at(0, 0)), canvas.to_pixel(box.at(1, 1))
    return pygame.image.tobytes(canvas.surface.subsurface(left, top, right - left, bottom - top), "RGB")


@pytest.mark.parametrize(("key", "call"), [("q", "more"), ("e", "more"), ("a", "less"), ("d", "less")])
def test_only_the_active_seat_calls_with_a_shape_or_a_pot(game, deal, key, call):
    match = deal()
    game.press("u", "j", "f")
    assert match.phase is Phase.CALLING
    game.press(key)
    assert (match.phase, match.call) == (Phase.WAITING, call)


def test_each_keyboard_seat_has_its_own_keys(game, deal):
    match = deal("keys1,keys2,keys3,keys4", "magnifier")
    race(game, match)
    game.press("w", "semicolon", "kp_4", "pagedown")
    game.run(50)
    taken = [(grab.seat, grab.figurine) for grab in only(Grabbed, match.events)]
    assert taken == [(0, "triangle"), (1, "mega"), (2, "blue"), (3, "red")]


def test_stamps_within_one_frame_decide_a_race(game, deal):
    match = deal()
    race(game, match)
    game.run(300)
    for key in ("l", "d"):
        game.post(key)
        game.run(1)
    game.until(lambda: only(Checked, match.events), stride=250)
    (grab,) = only(Grabbed, match.events)
    assert (grab.seat, grab.ms, grab.dead_heat) == (1, pytest.approx(301), False)
    game.run(3000, 100)
    assert {"Photo finish!", "Player 2 beat Player 1 by 1.0 ms", "301 ms", "302 ms"} <= set(game.texts())


def test_presses_in_one_batch_are_a_dead_heat_and_the_screen_says_so(game, deal):
    match = deal()
    race(game, match)
    game.post("d")
    game.post("l")
    game.until(lambda: only(Checked, match.events), stride=250)
    assert only(Grabbed, match.events)[0].dead_heat
    game.run(3000, 100)
    assert any(text.endswith("won the draw") for text in game.texts())


def test_a_held_key_grabs_nothing_when_the_card_turns(game, deal):
    match = deal()
    game.post("q", pygame.KEYDOWN)
    while match.phase is not Phase.BETWEEN:
        game.post("q", pygame.KEYDOWN)
        game.run(200, 200)
    assert not only(Pressed | FalseStart, match.events)


def test_a_press_before_the_card_is_a_false_start(game, deal):
    match = deal()
    game.press("q")
    game.run(400)
    game.press("u")
    assert match.locked == {1}
    assert "False start, Player 2!" in game.texts()


def test_nothing_of_the_face_shows_before_time_zero(game, deal):
    match, frames = deal(), []
    board = game.scene.board
    game.press("q")
    while match.phase is Phase.WAITING:
        assert board.view.card is None
        assert game.scene.driver.turning or not board.arena.face_up
        frames.append(card_pixels(game, game.scene))
        game.run(25)
    assert len(frames) > 20
    assert card_pixels(game, game.scene) not in frames


def test_the_card_is_whole_at_time_zero_and_nothing_covers_or_moves_it(game, deal):
    match = deal("keys1," + "bot:random," * 4 + "keys2", "magnifier, red square, blue round")
    race(game, match)
    first = card_pixels(game, game.scene)
    game.press("f", "u")
    while match.phase is Phase.RACING:
        assert card_pixels(game, game.scene) == first
        game.run(20)


def test_only_the_face_is_rasterised_from_the_call_to_the_close_and_before_time_zero(game, deal):
    match = deal("keys1,keys2,bot:hard,bot:random")
    game.run(300)
    pictures = game.app.loop.canvas.pictures
    made = pictures.made
    game.press("a")
    game.run(400)
    game.press("u")
    while not game.scene.driver.turning:
        assert pictures.made == made
        game.run(10)
    assert game.scene.board.arena.face_up
    made = pictures.made
    while match.phase is not Phase.BETWEEN:
        assert pictures.made == made
        game.press("d", "i")


def test_the_check_has_words_only_for_the_mistake_and_not_sooner(game, deal):
    match = deal()
    race(game, match)
    game.press("q", "j", "l")
    assert "+1" not in game.texts()
    game.until(lambda: match.phase is Phase.BETWEEN)
    game.run(700)
    assert [text for text in game.texts() if text.startswith("Not")] == ["Not the most"]
    assert {"+1", "−1"} <= set(game.texts())


@pytest.mark.parametrize(
    "interrupt",
    [
        lambda game: pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST)),
        lambda game: pygame.event.post(pygame.Event(pygame.WINDOWMINIMIZED)),
        lambda game: pygame.event.post(pygame.Event(pygame.WINDOWSIZECHANGED, x=500, y=300)),
        lambda game: setattr(game, "time", game.time + 3000),
    ],
)
def test_an_interrupted_race_is_hidden_and_dealt_again(game, deal, interrupt):
    match = deal("keys1,bot:hard")
    race(game, match)
    interrupt(game)
    game.run(20)
    assert isinstance(game.scene, PauseScreen)
    assert only(Redealt, match.events)
    assert not only(Grabbed | Checked, match.events)
    pygame.event.post(pygame.Event(pygame.WINDOWRESTORED))
    game.press("return")
    game.until(lambda: len(only(Revealed, match.events)) == 2)


def test_grabs_on_their_way_do_not_undo_a_pause(game, deal):
    deal()
    game.press("q", "escape", "u", "semicolon")
    assert isinstance(game.scene, PauseScreen)
    game.run(500)
    game.press("semicolon")
    assert not isinstance(game.scene, PauseScreen)


def test_pausing_cannot_void_a_race_that_is_lost(game, deal):
    match = deal()
    race(game, match)
    game.press("q", "escape")
    assert "Pausing at the check" in game.texts()
    game.press("l")
    game.until(lambda: isinstance(game.scene, PauseScreen))
    assert (match.scores, match.paused) == ((1, 1), True)


def test_the_check_can_wait_for_the_next_caller(game, deal):
    game.app.settings.wait_at_check = True
    match = deal()
    race(game, match)
    game.run(20_000, 100)
    game.press("f")
    assert (match.phase, match.rounds) == (Phase.BETWEEN, 1)
    assert "Next card" in game.texts()
    game.press("semicolon")
    assert match.phase is Phase.CALLING


def test_a_lone_player_can_call_and_grab_with_the_mouse(game, deal):
    match = deal("keys1,bot:easy")
    arena = game.scene.board.arena
    game.click(arena.card_box.at(0.5, 0.8))
    game.until(lambda: match.phase is Phase.RACING)
    game.click(arena.places["yellow"].center)
    assert match.call == "less"
    assert [(grab.seat, grab.figurine) for grab in only(Grabbed, match.events)] == [(0, "yellow")]


def test_a_match_runs_from_the_first_call_to_the_results_and_its_recording_checks(game, deal):
    match = deal(target=2)
    race(game, match)
    game.press("u", "l")
    game.until(lambda: isinstance(game.scene, ResultsScreen), stride=200)
    game.run(1000)
    assert "Player 2 wins!" in game.texts()
    assert check_recording(game.app.shelf.recent()[0].path) == [(1,)]


def test_the_pause_speaks_of_a_new_deal_only_when_it_cut_a_race_short(game, deal):
    note, match = "A race that was cut short is dealt again.", deal()
    game.press("escape")
    assert note not in game.texts()
    game.press("escape")
    race(game, match)
    pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST))
    game.run(20)
    assert note in game.texts()
