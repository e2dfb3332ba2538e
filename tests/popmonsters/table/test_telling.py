"""What the table tells, to whom, and when."""

import pygame
import pytest

from popmonsters.events import Discard, End, Fight, Knockout, Reveal
from popmonsters.table.beats import Showdown, Suspense
from tests.popmonsters.builders import Scenario, biter, booster, buddy, effect, special, zzz
from tests.popmonsters.table.support import one_by_one, texts_of, watched


def told(game, match, seat, act):
    """Every text that a seat's board draws for an action."""
    board = watched(game, match, seat)
    return {text for _event in one_by_one(board, match.updates(act(), seat)) for text in texts_of(game, board)}


def test_no_pixel_tells_before_the_card_turns(game):
    canvas, deck = game.app.loop.canvas, [zzz(4), zzz(1), biter(5), special(effect("discard"))]
    films = []
    for top in (1, 2, 3):
        match = Scenario(deck, [buddy(1)], [buddy(2)])
        match.turn()
        match.state.deck = (*({1, 2, 3} - {top}), top)
        board = watched(game, match, 1)
        showing = one_by_one(board, match.updates(match.flip(), 1))
        assert isinstance(next(showing), Suspense)
        films.append([board.free_at])
        for early in (700, 300, 1):
            board.draw(canvas, board.free_at - early)
            films[-1].append(pygame.image.tobytes(canvas.surface, "RGB"))
        assert isinstance(next(showing), Reveal)
        assert deck[top].name in texts_of(game, board)
    assert films[0] == films[1] == films[2]


def test_the_more_bite_is_asleep_the_longer_the_card_takes_to_turn(game):
    waits = []
    for bite in (1, 4, 9):
        match = Scenario([zzz(bite), zzz(1), zzz(1)], [], [])
        match.turn()
        board = watched(game, match, None)
        next(one_by_one(board, match.updates(match.flip(), None)))
        waits.append(board.free_at)
    assert waits[0] < waits[1] < waits[2]


@pytest.mark.parametrize(("seat", "what"), [(0, "Buddy 7"), (1, "Buddy 7"), (2, "a card"), (None, "a card")])
def test_only_the_two_seats_in_a_theft_are_told_the_card(game, seat, what):
    thief = booster(effect("steal"))
    match = Scenario([biter(0), zzz(1)], [thief], [buddy(7)], [])
    match.flip()
    texts = told(game, match, seat, lambda: match.confirm(match.cast(thief, 1)))
    assert f"Normal bot takes {what} from Normal bot 2" in texts
    assert any("Buddy 7" in text for text in texts) == (what != "a card")
    assert ("New!" in texts) == (seat == 0)
    assert "Steal 1" in texts
    assert "Won 0–0" not in texts


@pytest.mark.parametrize("seat", [0, 1, None])
def test_a_peek_shows_to_its_owner_alone(game, seat):
    spy = booster(effect("peek"))
    match = Scenario([zzz(1), biter(8), zzz(2)], [spy], [])
    match.flip()
    assert ("Bite 8" in told(game, match, seat, lambda: match.confirm(match.cast(spy)))) == (seat == 0)


@pytest.mark.parametrize(
    ("verb", "lines"),
    [
        ("redirect", {"Normal bot passes the attack to Normal bot 2", "Normal bot 2 must fight!"}),
        ("dare", {"Normal bot dares another card!"}),
    ],
)
def test_a_change_of_turn_is_explained(game, verb, lines):
    card = booster(effect(verb))
    match = Scenario([biter(0), zzz(1), zzz(2)], [card], [])
    match.flip()
    assert lines <= told(game, match, None, lambda: match.confirm(match.cast(card)))


def test_a_skipped_turn_is_announced_and_logged(game):
    card = booster(effect("skip"))
    match = Scenario([zzz(1), zzz(2), zzz(3), zzz(4)], [card], [])
    match.flip()
    match.confirm(match.cast(card))
    match.flip()
    assert {"Normal bot sits this turn out", "Sat out"} <= told(game, match, None, match.confirm)


def test_a_knockout_is_the_blow_then_the_fall_then_the_cards(game):
    match = Scenario([biter(9), zzz(1)], [buddy(1)], [])
    match.flip()
    board = watched(game, match, None)
    shown = [type(event) for event in one_by_one(board, match.updates(match.confirm(), None))]
    assert shown == [Fight, Knockout, Discard, End]


def test_a_win_on_cards_turns_the_hands_up_before_it_names_the_winner(game):
    match = Scenario([zzz(1)], [buddy(1), buddy(2)], [buddy(7)])
    board = watched(game, match, None)
    shown = {type(event): texts_of(game, board) for event in one_by_one(board, match.updates(match.flip(), None))}
    assert list(shown)[-2:] == [Showdown, End]
    assert {"2 cards", "Bite 3", "1 card", "Bite 7"} <= set(shown[Showdown])
    assert ["Normal bot wins!" in shown[kind] for kind in (Showdown, End)] == [False, True]
