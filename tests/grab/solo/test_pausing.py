import pytest

from gloobz.grab.cards import Call, Figurine, Kind
from gloobz.grab.deck import standard_deck
from gloobz.grab.judge import counts
from gloobz.grab.solo.deals import Deal
from gloobz.grab.solo.modes import MODES
from gloobz.grab.view import Phase
from gloobz.rules.chance import Chance
from tests.grab.solo.players import TURNING, Hands, idle, perfect

PLAIN = ("no-mega", "no-banish")


@pytest.mark.parametrize("call", Call)
def test_a_twin_is_another_card_and_just_as_hard(call):
    def difficulty(deal):
        return deal.kind, deal.call, len(deal.wanted), sorted(counts(deal.card).values())

    chance = Chance(0, "twins")
    for card in standard_deck():
        deal = Deal(card, call)
        twin = deal.twin(chance)
        assert difficulty(twin) == difficulty(deal)
        assert sorted(twin.card.shows) != sorted(card.shows) or card.kind is not Kind.PLAIN


@pytest.mark.parametrize("phase", [TURNING, Phase.RACING])
@pytest.mark.parametrize("mode", MODES)
def test_a_card_that_was_seen_is_replaced_and_sets_no_time(mode, phase):
    hands = Hands(mode, variants=PLAIN)
    hands.reach(phase)
    seen = hands.run.deal
    hands.pause()
    outcome = hands.card(perfect(150))
    assert outcome.deal.card != seen.card
    assert (outcome.correct, outcome.ms, outcome.reaction) == (True, None, None)
    assert hands.card(perfect(150)).reaction == 150


def test_time_spent_on_a_card_stands_so_pausing_saves_no_life():
    hands = Hands("survival", variants=PLAIN)
    for _pause in range(4):
        hands.reach(Phase.RACING)
        hands.wait(1200)
        hands.press(hands.run.deal.wanted[0])
        hands.pause()
    assert (hands.run.card_left, hands.run.score) == (pytest.approx(200), 0)
    hands.card(perfect(400))
    assert hands.run.lives == 2


@pytest.mark.parametrize("right_first", [False, True])
def test_a_mistake_stands_even_if_the_hand_has_not_reached_it(right_first):
    hands = Hands("survival", variants=PLAIN)
    hands.reach(Phase.RACING)
    hands.wait(500)
    hands.press(*hands.run.deal.wanted[:right_first], *hands.wrong())
    hands.pause()
    assert (hands.run.lives, hands.run.phase) == (2, Phase.BETWEEN)


def test_pausing_skips_none_of_the_time_that_the_hand_needs():
    played, paused = Hands("time-attack", variants=PLAIN), Hands("time-attack", variants=PLAIN)
    played.card(perfect(500))
    paused.reach(Phase.RACING)
    paused.wait(500)
    paused.press(*paused.run.deal.wanted)
    paused.pause()
    assert paused.run.score == played.run.score > 0
    assert paused.run.spent == pytest.approx(played.run.spent, abs=51)


def test_nothing_happens_while_paused():
    hands = Hands("time-attack")
    hands.reach(Phase.WAITING)
    hands.wait(400)
    hands.host.pause()
    hands.wait(100_000)
    hands.press(Figurine.RED)
    assert (hands.run.spent, hands.run.locked) == (pytest.approx(400, abs=0.01), set())


def test_a_pause_changes_no_later_daily_card():
    hands = Hands("daily")
    hands.reach(Phase.RACING)
    hands.pause()
    paused, straight = hands.play_out(idle).outcomes, Hands("daily").play_out(idle).outcomes
    assert [outcome.deal for outcome in paused[1:]] == [outcome.deal for outcome in straight[1:]]


@pytest.mark.parametrize("mode", ["time-attack", "survival", "daily"])
def test_dodging_every_tie_scores_no_more(mode):
    for seed in range(15):
        dodger = Hands(mode, seed)
        while dodger.reach(Phase.RACING):
            if dodger.run.deal.kind == "tie":
                dodger.wait(300)
                dodger.pause()
            dodger.card(perfect(1200))
        assert dodger.run.score <= Hands(mode, seed).play_out(perfect(1200)).score
