import pytest

from popmonsters.events import Fight
from popmonsters.game import GAME
from popmonsters.table.cursor import button_boxes
from popmonsters.table.layout import Spot, Stop
from popmonsters.table.scene import Step
from tests.popmonsters.table.support import HAND, confirmed, revealed, shown
from tools.tour.monsters import card_named, settle
from tools.virtual_pads import VirtualPad

KNIGHT_AND_POISON = [("Knight", "bite"), ("Abe", "effect")]


def last_fight(table):
    return next(event for event in reversed(table.match.events) if isinstance(event, Fight))


@pytest.mark.parametrize(
    "keys",
    ["f d f d f d f w f", "return right return right return right return up return"],
)
def test_cards_their_use_and_a_target_are_chosen_by_keys(game, tmp_path, keys):
    table = revealed(game, tmp_path)
    second = table.match.state.monsters[1].card
    game.press(*keys.split())
    assert confirmed(table) == KNIGHT_AND_POISON
    assert any(getattr(event, "target", None) == second for event in table.match.events)
    assert last_fight(table) == Fight(0, 5, 5, survived=True)


def test_the_mouse_alone_plays_a_fight(game, tmp_path):
    table = revealed(game, tmp_path)
    layout = table.board.layout
    fight, effect = (box.center for box in button_boxes(layout.boxes["buttons"], 2))
    for name in ("Knight", "Abe"):
        game.click(layout.slots[card_named(table, name)].box.center)
    game.click(effect)
    game.click(layout.places[table.match.state.monsters[0].card].box.center)
    game.click(fight)
    assert confirmed(table) == KNIGHT_AND_POISON


def test_a_pad_alone_plays_a_fight(game, tmp_path):
    pad = VirtualPad()
    game.run(100)
    table = revealed(game, tmp_path, ("pad", "bot:easy"))
    for button in ("a", "dpright", "a", "dpright", "a", "a", "y"):
        pad.tap(game, button)
    assert confirmed(table) == KNIGHT_AND_POISON


def test_the_totals_follow_the_draft_and_nothing_is_final_until_confirmed(game, tmp_path):
    table = revealed(game, tmp_path)
    before = list(table.match.events)
    assert "You need 7 more defence" in shown(game)
    game.press("f")
    assert "You need 2 more defence" in shown(game)
    game.press("d", "d", "d", "f")
    assert {"Enough to survive!", "10"} <= set(shown(game))
    # Taking the Knight back takes the card that doubled it too.
    game.press("a", "a", "a", "f")
    assert table.choosing.draft.plays == ()
    game.press("f", "d", "f", "d", "f", "q")
    assert "You need 2 more defence" in shown(game)
    game.press("q")
    assert "You need 7 more defence" in shown(game)
    assert table.match.events == before


def test_losing_a_winnable_fight_needs_a_second_and_different_answer(game, tmp_path):
    table = revealed(game, tmp_path)
    game.press("e", "e")
    assert "Wait! You can still win this fight" in shown(game)
    game.press("f")
    assert not table.match.over
    game.press("e", "d", "f")
    assert table.match.winners == (1,)


def test_a_hopeless_fight_gives_no_warning_and_ends_in_a_captioned_knockout(game, tmp_path):
    revealed(game, tmp_path, hands=(("Thief",), ()))
    game.press("w", "d", "f")
    assert "Hint: nothing wins this fight" in shown(game)
    game.press("e", "f")
    assert {"Knockout!", "Player 1 is out of the match."} <= set(shown(game))
    game.until(lambda: "Rematch" in game.texts(), stride=100)


def test_the_hint_drafts_plays_that_survive(game, tmp_path):
    table = revealed(game, tmp_path)
    game.press("w", "d", "f")
    assert "Hint: play these cards" in shown(game)
    game.press("f")
    assert last_fight(table).survived


def test_a_special_is_answered_and_then_the_turn_goes_on(game, tmp_path):
    table = revealed(game, tmp_path, deck=("Imp", "Dozer"), hands=(("Knight", "Nanny"), ()), passes=0)
    game.press("f", "e")
    settle(game, table)
    assert table.match.state.names(table.match.state.hands[0]) == ("Knight",)
    assert "End turn" in shown(game)


def test_a_specials_effect_stays_in_sight_wherever_the_cursor_is(game, tmp_path):
    revealed(game, tmp_path, deck=("Imp", "Dozer"), hands=(("Knight", "Nanny"), ()), passes=0)
    for key in "daww":
        game.press(key)
        assert "You discard 1 random card." in shown(game)


def test_a_card_that_would_do_nothing_is_dimmed_and_warned_of(game, tmp_path):
    table = revealed(game, tmp_path, hands=(("Shield",), ()), passes=0)
    game.press("s")
    assert table.board.sketch.unplayable == {card_named(table, "Shield")}
    assert "That card would do nothing just now" in shown(game)
    game.press("f")
    assert "Careful! That effect does nothing just now" in shown(game)
    assert not revealed(game, tmp_path, hands=(("Shield",), ())).board.sketch.unplayable


def test_the_deck_lists_what_remains(game, tmp_path):
    table = revealed(game, tmp_path, deck=("Dozer", "Biter", "Imp", "Biter"), passes=0)
    game.click(table.board.layout.boxes["deck"].center)
    texts = shown(game)
    assert texts.index("Still in the deck") < texts.index("2 × Biter") < texts.index("Imp")


def test_an_attack_is_passed_on_with_no_warning(game, tmp_path):
    table = revealed(game, tmp_path, hands=(("Pan",), ()))
    game.press("f")
    assert {"The attack will go to the next rival", "Pass it on"} <= set(shown(game))
    game.press("e")
    assert table.match.active == 1


def test_a_rival_is_chosen_among_the_seats(game, tmp_path):
    seats, hands = ("keys1", "bot:easy", "bot:easy"), (("Thief",), ("Knight",), ("Abe",))
    table = revealed(game, tmp_path, seats, hands=hands, passes=0)
    game.press("s", "f", "d", "f", "e")
    assert table.match.state.names(table.match.state.hands[0]) == ("Abe",)


def test_another_seats_keys_do_nothing_but_shared_keys_serve_both(game, tmp_path):
    table = revealed(game, tmp_path, ("keys1", "keys2"), variants=("open-hands",))
    game.press("semicolon", "o")
    assert table.choosing.draft.plays == ()
    table = revealed(game, tmp_path, ("keys1", "keys1"), variants=("open-hands",), passes=0)
    game.press("e")
    settle(game, table)
    game.press("f")
    assert (table.match.active, len(table.match.state.monsters)) == (1, 2)


def test_a_press_that_skips_does_not_also_answer(game, tmp_path):
    table = revealed(game, tmp_path, passes=0)
    game.press("f")
    while table.step is Step.WATCH:
        game.press("f")
    game.press("f")
    assert table.step is Step.FLIP


def test_cards_on_the_table_and_in_the_discard_pile_can_be_read(game, tmp_path):
    table = revealed(game, tmp_path)
    game.press("w", "w", "w")
    assert "Woken up: it joins the attack." in shown(game)
    game.press("s", "s", "d", "f", "f")
    settle(game, table)
    game.click(table.board.layout.boxes["discard"].center)
    assert f"2 of {len(table.match.state.discard)}" in shown(game)
    game.click(table.board.layout.boxes["log"].center)
    assert any(text.startswith("Player 1 played: ") for text in shown(game))


def test_every_card_of_a_huge_hand_and_every_sleeper_can_be_reached(game, tmp_path):
    deck, hand = ("Dozer",) * 50 + ("Biter", "Dozer"), ("Knight",) * 60
    table = revealed(game, tmp_path, deck=deck, hands=(hand, HAND), passes=50)
    layout, sketch = table.board.layout, table.board.sketch
    for spot, cards, way_in in (
        (Spot.SLOT, table.match.state.hands[0], ""),
        (Spot.CARD, [monster.card for monster in table.match.state.monsters], "www"),
    ):
        game.press(*way_in)
        reached = set()
        for _ in range(len(cards) + 1):
            game.post("d")
            game.run(1)
            if sketch.focus.spot is spot and not layout.places[sketch.focus.number].stowed:
                reached.add(sketch.focus)
        assert reached >= {Stop(spot, card) for card in cards}
    following, marker, _count = layout.more["hand"]
    game.click(marker.center)
    assert not layout.slots[following.number].stowed


def test_a_new_table_shows_the_match_as_it_stands(game, tmp_path):
    old = revealed(game, tmp_path)
    before = shown(game)
    table = game.sit(GAME, old.match)
    game.app.back_to_title(then=table)
    settle(game, table)
    assert [text for text in shown(game) if len(text) > 5] == [text for text in before if len(text) > 5]
