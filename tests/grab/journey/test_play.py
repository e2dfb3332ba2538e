from statistics import fmean

import pytest
from msgspec.structs import replace

from gloobz.games import GAMES
from gloobz.grab.cards import POTS, SHAPES
from gloobz.grab.game import GAME
from gloobz.grab.journey.driver import LevelDriver
from gloobz.grab.journey.match import Aid, LevelMatch
from gloobz.grab.journey.simulation import simulate_journey, try_level
from gloobz.grab.journey.way import Way
from gloobz.grab.journey.worlds import PREFIX, Stop, stops
from gloobz.grab.solo.view import Help
from gloobz.grab.view import Phase
from gloobz.session.host import Host
from gloobz.storage.progress import Progress

STOPS = {stop.id.removeprefix(PREFIX): stop for stop in stops()}


class Table:
    def __init__(self, name, seed=1, team=("keys1",), **aid):
        self.match = LevelMatch(STOPS[name].level, seed, team, Aid(**aid))
        self.host = Host(GAME, self.match, driver=LevelDriver)

    def reveal(self):
        while self.match.phase is not Phase.RACING and not self.match.over:
            self.host.step()
        return self.match.race.wanted

    def card(self, presses):
        """`presses(match)` gives (ms, seat, figurine)."""
        self.reveal()
        zero = self.host.driver.since
        for ms, seat, figurine in presses(self.match) if not self.match.over else ():
            self.host.press(seat, figurine, zero + ms, zero + ms)
        while self.match.phase is Phase.RACING:
            self.host.step()

    def play(self, presses):
        while not self.match.over:
            self.card(presses)
        return self.match


def right(match, seat=0, first=600, gap=50):
    return [(first + gap * index, seat, figurine) for index, figurine in enumerate(match.race.wanted)]


def wrong(match, seat=0):
    return [(300, seat, next(figurine for figurine in match.figurines if figurine not in match.race.wanted))]


def test_the_timer_ends_a_level_on_the_dot_unless_the_third_star_does():
    idle = Table("first-steps").play(lambda match: [])
    assert (idle.spent, idle.result) == (pytest.approx(40_000), 0)
    quick = Table("first-steps").play(right)
    assert quick.result == quick.level.stars[-1]
    assert quick.spent < 40_000


def test_a_streak_keeps_its_longest_run():
    table = Table("steady-hands")
    for presses in (right, right, right, wrong, right):
        table.card(presses)
    assert (table.match.streak, table.match.result) == (1, 3)
    assert table.play(wrong).rounds == table.match.level.cards


def test_survival_takes_three_mistakes_and_its_time_shrinks():
    table = Table("the-big-one")
    table.card(right)
    assert table.match.limit < table.match.level.card_ms
    assert (table.play(wrong).rounds, table.match.result) == (4, 1)


def test_a_slip_puts_a_hand_out_and_leaves_the_card_to_the_rival():
    table = Table("snail-race")
    table.card(lambda match: wrong(match) + right(match))
    assert (table.match.points, table.match.rival_points > 0) == (0, True)


def test_a_friend_scores_for_the_player_and_cannot_spoil_a_card():
    table = Table("steady-hands", team=("keys1", "keys2"))
    table.card(lambda match: right(match, seat=1))
    table.card(lambda match: wrong(match, seat=1) + right(match, first=2000))
    assert (table.match.streak, table.match.points, table.match.scores) == (2, 2, (2, 2))


def test_a_little_one_has_twice_the_time_a_hint_and_loses_nothing():
    table = Table("first-steps", little=True)
    assert table.match.run_left == 80_000
    table.card(right)
    table.card(wrong)
    table.reveal()
    assert (table.match.points, table.host.view(0).progress.help) == (1, Help.NONE)
    table.host.advance(table.host.driver.since + 4100)
    assert table.host.view(0).progress.help is Help.ANSWER


def test_a_pause_swaps_an_open_card_and_keeps_its_twist():
    table = Table("wormhole")
    table.reveal()
    before, twist = table.match.deal, table.match.twist
    table.host.pause()
    table.host.resume(table.host.driver.now)
    table.reveal()
    assert (table.match.call, table.match.twist, table.match.rounds) == (before.call, twist, 0)
    assert table.match.card != before.card


def lead(name, presses):
    return fmean(Table(name, seed).play(presses).result for seed in range(4))


def in_order(match, first, times):
    ordered = sorted(match.race.wanted, key=lambda figurine: figurine not in first)
    return [(ms, 0, figurine) for ms, figurine in zip(times, ordered, strict=False)]


@pytest.mark.parametrize(
    ("boss", "naive", "knowing"),
    [
        (
            "pinching-klako",
            lambda match: in_order(match, POTS, (850, 1600, 1800, 2000)),
            lambda match: in_order(match, SHAPES, (850, 1600, 1800, 2000)),
        ),
        ("copycat-nimbi", lambda match: right(match, first=800, gap=600), lambda match: right(match, first=1400)),
        (
            "peeking-yumbi",
            lambda match: in_order(match, (), (1400, 1500, 1600, 1700)),
            lambda match: in_order(match, (match.tell.figurine,), (300, 1400, 1500, 1600)),
        ),
    ],
)
def test_knowing_a_habit_is_worth_many_points_at_the_same_speed(boss, naive, knowing):
    assert lead(boss, knowing) > max(lead(boss, naive) + 8, 0)


def test_a_napping_or_muddled_boss_leaves_just_the_cards_that_it_tells_of():
    for name in ("sleepy-momo", "muddled-wubi"):
        table, gains = Table(name), {True: [], False: []}
        while not table.match.over:
            table.card(lambda match: [])
            gains[bool(table.match.tell)].append(_rivals_gain(table.match))
        assert fmean(gains[True]) <= 0 < fmean(gains[False])


def _rivals_gain(match):
    race = match.race
    return sum(1 if figurine in race.wanted else -1 for figurine in race.grabs)


def test_the_curve_starts_within_a_childs_reach_and_ends_beyond_normal():
    child = simulate_journey(GAMES, stops()[:9], ["bot:child"], 1, 5)["levels"]
    assert fmean(level["passed"] for level in child) >= 0.5
    normal, hard = (
        simulate_journey(GAMES, stops()[-1:], [bot], 1, 8)["levels"][0] for bot in ("bot:normal", "bot:hard")
    )
    assert normal["passed"] < 0.5 < hard["passed"]


def test_an_easier_try_is_easier():
    level = STOPS["peeking-yumbi"].level
    usual, easier = (
        fmean(try_level(level, "bot:normal", seed, GAMES, aid)[0] for seed in range(4))
        for aid in (Aid(), Aid(easier=1))
    )
    assert usual < 0 < easier


def way_with(**stars):
    return Way(stops(), Progress(stars={PREFIX + name.replace("_", "-"): won for name, won in stars.items()}))


def opened(way):
    return [stop.id.removeprefix(PREFIX) for stop in way.stops if way.is_open(stop)]


def test_a_star_opens_the_next_level_a_duel_bars_nobody_and_a_boss_asks_for_more():
    assert opened(way_with()) == ["first-steps"]
    assert opened(way_with(empty_basket=1))[-2:] == ["picnic-crashers", "clean-sweep"]
    way = Way(stops(), Progress(stars={stop.id: 1 for stop in stops()[:8]}))
    assert (way.lacking(STOPS["sleepy-momo"]), opened(way)[-1]) == (2, "tidy-up")
    way.record(STOPS["twins"], 99)
    assert opened(way)[-1] == "sleepy-momo"


def test_two_misses_offer_an_easier_try_which_wins_two_stars_at_most():
    way, stop = way_with(), stops()[0]
    offers = []
    for _try in range(9):
        way.record(stop, 0)
        offers.append(way.easier(stop))
    assert offers == [0, 1, 1, 2, 2, 3, 3, 3, 3]
    assert (way.record(stop, 99, easier=True).stars, way.easier(stop)) == (2, 0)
    assert [hat.id for hat in way.record(stop, 99).new_hats] == ["party"]
    assert (way.record(stop, 0).stars, way.stars(stop)) == (0, 3)


def test_a_change_to_the_levels_takes_nothing_away():
    progress = way_with(first_steps=3, steady_hands=2, paint_pots=1).progress
    first, _gone, third, *rest = stops()
    added = Stop(PREFIX + "new", first.world, 1, replace(first.level, needs=50))
    harder = Stop(third.id, third.world, 3, replace(third.level, stars=(97, 98, 99), needs=100))
    way = Way([added, first, harder, *rest], progress)
    assert (way.total, way.stars(harder), len(way.hats)) == (6, 1, 1)
    assert opened(way) == ["new", "first-steps", "paint-pots", "the-big-one"]
