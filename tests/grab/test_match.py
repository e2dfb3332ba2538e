import math
from collections import Counter

import pytest

from gloobz.api import simulate
from gloobz.grab.cards import Call, Figurine
from gloobz.grab.events import Called, Checked, Ended, Grabbed, Handicaps, Redealt, Revealed, Timing, Verdict
from gloobz.grab.game import GAME
from gloobz.grab.handicaps import CatchUp
from gloobz.grab.match import Advance, BeginTurn, MakeCall, Press, TurnCard
from gloobz.grab.view import Phase
from gloobz.rules.errors import BadInput, IllegalAction
from gloobz.rules.events import Pause, Reseat, Resume, Turn
from gloobz.rules.game import Setup
from tests.grab.tables import CARD_22, finish, only, play_round, racing, table, wait_for_card

BOTS = ("bot:normal", "bot:normal")


@pytest.mark.parametrize(("count", "target"), [(2, 36), (3, 36), (4, 24), (5, 24), (6, 18)])
def test_the_target_follows_the_number_of_seats(count, target):
    assert table(count=count).start.target == target


def test_the_turn_passes_on_from_whoever_starts():
    match = table(count=3, first=2)
    for _round in range(4):
        play_round(match)
    assert [turn.seat for turn in only(Turn, match.events)] == [2, 0, 1, 2]


def test_a_round_is_summed_before_the_floor_of_zero():
    match = table()
    play_round(match, (0, "blue", 200), (1, "round", 200), (0, "red", 500), (0, "square", 800))
    assert match.scores == (1, 0)


def test_a_wrong_grab_moves_the_tracker_back():
    match = table("mega, red square")
    play_round(match, (0, "mega", 300))
    play_round(match, (0, "red", 300))
    assert match.scores == (2, 0)


def test_a_forgiven_seat_that_slips_neither_gains_nor_loses():
    match = table(forgiven=(0,))
    play_round(match, (0, "red", 300), (1, "square", 300), (0, "blue", 400), (1, "round", 400))
    assert match.scores == (0, 0)


def test_a_round_tells_the_call_the_card_and_each_verdict():
    match = table("red square, blue round, mega", first=1)
    play_round(match, (0, "mega", 300), (1, "red", 400), call="less")
    assert only(Called | Revealed | Checked, match.events) == [
        Called(1, Call.LESS),
        Revealed(1, "mega", ("red square", "blue round")),
        Checked((3, 0), ("mega",), (Verdict(0, "mega", 3), Verdict(1, "red", -1))),
    ]


def test_a_round_asks_only_for_figurines_on_the_table():
    match = table("magnifier", variants=("colors",))
    assert only(Checked, play_round(match))[0].wanted == ("blue", "yellow", "red", "mega")


def test_reaching_the_target_exactly_wins():
    assert play_round(table(target=1), (0, "red", 300))[-1] == Ended((0,))


def test_a_tie_at_the_target_plays_on_until_one_seat_leads():
    match = table(target=1)
    play_round(match, (0, "red", 300), (1, "square", 300))
    assert (match.over, match.winners) == (False, ())
    assert play_round(match, (1, "red", 300))[-1] == Ended((1,))
    with pytest.raises(IllegalAction, match="over"):
        match.apply(BeginTurn())


def test_a_match_that_nobody_can_win_ends_at_the_last_round():
    match = table()
    while not match.over:
        play_round(match)
    assert (match.rounds, match.winners) == (1000, (0, 1))


@pytest.mark.parametrize(("variant", "answers"), [("more", ("square", "red")), ("less", ("triangle", "yellow"))])
def test_a_fixed_call_needs_no_caller(variant, answers):
    match = table(variants=(variant,))
    assert only(Checked, play_round(match))[0].wanted == answers
    assert not only(Called, match.events)


@pytest.mark.parametrize(
    ("variants", "kinds"),
    [
        ((), {"plain": 48, "mega": 4, "banish": 4}),
        (("no-mega",), {"plain": 48, "banish": 4}),
        (("no-banish",), {"plain": 48, "mega": 4}),
        (("no-mega", "no-banish", "shapes", "less"), {"plain": 48}),
    ],
)
def test_the_pile_is_dealt_whole_and_then_shuffled_again(variants, kinds):
    match, size = GAME.new_match(Setup(seats=BOTS, variants=variants)), sum(kinds.values())
    waits = []
    for _round in range(2 * size):
        play_round(match)
        waits.append(match.wait_ms)
    revealed = only(Revealed, match.events)
    first, second = ([card.card for card in part] for part in (revealed[:size], revealed[size:]))
    assert Counter(card.kind for card in revealed[:size]) == kinds
    assert sorted(first) == sorted(set(second))
    assert first != second
    assert Figurine.MEGA in match.figurines
    assert 700 <= min(waits) < 750 < 1250 < max(waits) <= 1300


def test_a_stacked_pile_is_not_shuffled():
    match = table(*[CARD_22] * 5)
    for _round in range(5):
        play_round(match)
    assert [revealed.card for revealed in only(Revealed, match.events)] == [1, 2, 3, 4, 5]


def test_a_seed_fixes_the_cards_the_waits_and_the_dead_heats_for_good():
    match = GAME.new_match(Setup(seats=("keys1", "keys2", "pad"), seed=7))
    rounds = []
    for _round in range(5):
        # A grab that nobody contests must not use up a draw.
        events = play_round(match, (0, "red", 0), *((seat, "mega", 400) for seat in range(3)))
        rounds.append((match.card.number, round(match.wait_ms), only(Grabbed, events)[-1].seat))
    assert rounds == [(2, 763, 2), (25, 886, 2), (46, 823, 1), (54, 779, 2), (3, 1280, 2)]


@pytest.mark.parametrize(
    ("reach", "action"),
    [
        (lambda match: match, MakeCall(0, Call.MORE)),
        (lambda match: match, Press(0, Figurine.ROUND, 1)),
        (lambda match: match, Resume()),
        (lambda match: match, Reseat(2, "bot:easy")),
        (lambda match: match, Reseat(0, "ghost")),
        (lambda match: match.apply(BeginTurn()), MakeCall(1, Call.MORE)),
        (lambda match: match.apply(BeginTurn()), TurnCard()),
        (lambda match: match.apply(Pause()), BeginTurn()),
        (wait_for_card, Advance()),
        (racing, BeginTurn()),
        (racing, Press(2, Figurine.ROUND, 1)),
        (racing, Press(-1, Figurine.ROUND, 1)),
        (racing, Press(0, Figurine.ROUND, -1)),
        (racing, Press(0, Figurine.ROUND, math.nan)),
        (racing, Press(0, Figurine.ROUND, math.inf)),
        (racing, Press(0, Figurine.RED, 1)),
    ],
)
def test_an_illegal_action_changes_nothing(reach, action):
    match = table(variants=("shapes",))
    reach(match)
    before = list(match.events), match.phase, list(match.seats)
    with pytest.raises(IllegalAction):
        match.apply(action)
    assert (match.events, match.phase, match.seats) == before


def test_a_pause_before_any_press_deals_the_next_card_to_the_same_call():
    match = racing(table(CARD_22, "blue round"), "less")
    assert match.apply(Pause()) == [Pause(), Redealt()]
    match.apply(Resume())
    assert match.apply(TurnCard())[0].card == 2
    finish(match)
    assert (match.call, match.scores, match.rounds) == (Call.LESS, (0, 0), 1)


def test_a_pause_does_not_lift_a_false_start():
    match = wait_for_card(table())
    match.apply(Press(0, Figurine.RED, 600))
    assert match.apply(Pause()) == [Pause()]
    match.apply(Resume())
    assert (match.phase, match.locked) == (Phase.WAITING, {0})


def test_a_slower_speed_lengthens_the_time_to_think():
    match = table(slowness=2)
    assert match.start.timing == Timing(1400, 2600, grace=600, lock=500, hand=250, linger=800, limit=10_000)
    assert match.assisted
    assert not table(delays=(0, 0)).assisted


@pytest.mark.parametrize("help_given", [{"delays": (0, 100)}, {"forgiven": (0,)}, {"variants": ("catch-up",)}])
def test_any_handicap_makes_a_match_assisted(help_given):
    assert table(**help_given).assisted


@pytest.mark.parametrize("seat", [0, 1])
def test_a_bot_takes_a_seat_over_with_its_score(seat):
    match = table()
    play_round(match, (seat, "red", 300))
    assert match.apply(Reseat(seat, "bot:hard")) == [Reseat(seat, "bot:hard")]
    assert (match.seats[seat], match.seats[1 - seat], match.scores[seat]) == ("bot:hard", "bot:normal", 1)


def test_catch_up_slows_the_leader_and_forgives_the_straggler():
    match = table("magnifier", variants=("catch-up",))
    events = play_round(match, *((0, figurine, 200) for figurine in ("red", "blue", "round", "mega")))
    assert events[-1] == Handicaps(delays=(400, 0), forgiven=(1,))
    events = play_round(match, (0, "red", 200), (1, "red", 599))
    assert only(Grabbed, events) == [Grabbed(1, Figurine.RED, 599)]


def delays_after(*scores, chosen=(0, 0)):
    catch_up = CatchUp(Handicaps(chosen, ()))
    return [catch_up.after_round(pair) for pair in scores][-1].delays


@pytest.mark.parametrize(
    ("scores", "delays"),
    [
        ([(2, 0)] * 4, (200, 0)),
        ([(2, 0)] * 5, (300, 0)),
        ([(2, 0)] * 8 + [(2, 2)], (200, 0)),
        ([(2, 0)] * 8 + [(2, 4)], (0, 0)),
        ([(2, 0), (0, 2)] * 10 + [(2, 0)] * 8 + [(2, 2)], (200, 0)),
        ([(13, 0)] * 4, (1800, 0)),
        ([(30, 0)], (2000, 0)),
    ],
    ids=["new", "held", "lost", "overturned", "after a see-saw", "just short of a step", "huge"],
)
def test_a_lead_builds_up_a_delay_that_outlasts_it(scores, delays):
    assert delays_after(*scores) == delays


def test_catch_up_adds_to_the_chosen_delays():
    assert delays_after((2, 0), chosen=(100, 500)) == (300, 500)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"seats": ("keys1",)}, "2 to 6 seats, not 1"),
        ({"seats": ("pad",) * 7}, "2 to 6 seats, not 7"),
        ({"seats": ("keys1", " KEYS1")}, "keys1 is seated twice"),
        ({"seats": ("keys1", "bot:hrad")}, "did you mean 'bot:hard'"),
        ({"variants": ("more", "less")}, "can't be combined"),
        ({"variants": ("nomega",)}, "did you mean 'no-mega'"),
        ({"target": 0}, "target must be 1 to 500"),
        ({"target": 501}, "target must be 1 to 500"),
        ({"first": 2}, "can't start"),
        ({"delays": (100,)}, "one entry for each seat"),
        ({"delays": (2001, 0)}, "0 to 2000"),
        ({"names": ("Red",)}, "one entry for each seat"),
    ],
)
def test_a_match_that_cannot_be_played_is_refused(options, cause):
    with pytest.raises(BadInput, match=cause):
        GAME.new_match(Setup(**{"seats": BOTS, **options}))


@pytest.mark.parametrize(
    ("seats", "games", "variants", "least", "most"),
    [
        ("bot:hard,bot:normal", 60, "", 0.75, 1),
        ("bot:normal,bot:easy", 60, "", 0.75, 1),
        ("bot:easy,bot:random", 20, "", 0.9, 1),
        ("bot:normal,bot:normal", 400, "", 0.44, 0.56),
        ("bot:easy,bot:hard", 200, "catch-up", 0.3, 0.5),
    ],
)
def test_bots_rank_as_their_levels_say(seats, games, variants, least, most):
    assert least <= simulate("gloobz", seats, games, variants=variants)["wins"][0] / games <= most


@pytest.mark.parametrize("count", [2, 4, 6])
def test_a_match_of_normal_bots_lasts_two_to_six_minutes(count):
    assert 2 <= simulate("gloobz", ["bot:normal"] * count, 30)["mean_minutes"] <= 6


def test_awards_come_from_what_happened():
    match = table(target=5)
    play_round(match, (0, "square", 50), (0, "red", 410))
    play_round(match, (0, "blue", 150), (0, "red", 500), (0, "square", 800))
    for _round in range(3):
        play_round(match, (1, "red", 600), (1, "square", 900))
    summary = GAME.summary(match)
    assert summary.lines == ("3 points", "6 points")
    assert [(award.title, award.seat, award.detail) for award in summary.awards] == [
        ("Fastest grab", 0, "410 ms"),
        ("Most accurate", 1, "6 of 6 right"),
        ("Best comeback", 1, "Made up 3 points"),
    ]
