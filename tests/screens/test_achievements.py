from dataclasses import replace
from datetime import date

import pytest

from gloobz.engine.toasts import SHOWN_MS, WAIT_MS
from gloobz.games import GAMES, find_game, screens_of
from gloobz.grab.achievements import run_facts
from gloobz.grab.cards import Figurine
from gloobz.grab.journey.worlds import stops
from gloobz.grab.table.solo.options import SoloOptions
from gloobz.grab.table.solo.scene import SoloScene
from gloobz.grab.view import Phase
from gloobz.rules.game import Setup
from gloobz.screens.records.achievements import AchievementsScreen
from gloobz.session.achievements import earn, match_facts
from gloobz.session.host import play_out
from gloobz.session.night.achievements import night_facts
from gloobz.session.night.night import Guest, Lineup, Night, Outcome
from gloobz.session.party import Person
from gloobz.storage.entries import Run
from gloobz.storage.home import Home
from gloobz.storage.progress import Progress, ProgressFile
from gloobz.ui.achievements import all_achievements, award
from popmonsters.puzzles.daily import note_win
from popmonsters.puzzles.files import shipped_puzzles
from tests.grab.solo.players import DAY, Hands, idle, perfect
from tests.grab.tables import CARD_22, play_round, table
from tools.tour import solo

ALL = all_achievements(GAMES)
ME = "Player 1"


def earned(facts):
    return {one.id for one in earn(Progress(), ALL, facts, DAY)}


def earned_in(match, seat=0):
    own = screens_of(find_game(match.start.game)).feats().of_match
    return earned({**match_facts(match, seat), **own(match, seat)})


def on_disk(name):
    return ProgressFile(Home()).of(name).achievements


def test_none_comes_for_nothing_and_each_comes_once():
    assert earned({}) == set()
    assert len({one.id for one in ALL}) == len({one.art for one in ALL}) == len(ALL)
    progress = Progress()
    assert [len(earn(progress, ALL, {"streak": 7}, DAY)) for _time in range(2)] == [1, 0]


def earned_alone(mode, plans, best=None, first_try=True, variants=()):
    hands = Hands(mode, variants=variants)
    for plan in plans:
        hands.card(plan)
    match = hands.play_out(idle)
    run = Run(profile=ME, mode=mode, day=DAY, score=match.score, variant=SoloOptions(mode, variants).variant)
    best = None if best is None else replace(run, score=run.score + best)
    return earned(run_facts(run, match.view(0).progress.played_out, best, first_try, 1))


def test_the_feats_of_a_solo_run():
    quick, slow = [perfect(500)] * 30, [perfect(1100)] * 15
    assert earned_alone("time-attack", quick) == {"golden-minute", "at-a-glance"}
    assert earned_alone("time-attack", quick, variants=("shapes",)) == {"at-a-glance"}
    assert [earned_alone("time-attack", slow[:3], best) for best in (0, -1, -2)] == [
        set(),
        {"ghost-of-a-chance"},
        set(),
    ]
    assert [earned_alone("survival", plans) for plans in (slow, [idle, *slow])] == [{"not-a-scratch"}, set()]
    assert [earned_alone("daily", slow, first_try=first) for first in (True, False)] == [{"perfect-day"}, set()]


def sweep(match, seat, *more):
    play_round(match, (seat, "square", 500), (seat, "red", 900), *more)


def test_the_feats_of_a_race():
    match = table(CARD_22, seats=("keys1", "bot:hard"), target=10)
    for _round in range(4):
        sweep(match, 1)
    sweep(match, 0, (1, "red", 908))
    while not match.over:
        sweep(match, 0)
    assert earned_in(match) == {"clean-hands", "from-nowhere", "by-a-hair", "faster-than-wires"}
    assert earned_in(match, 1) == set()


@pytest.mark.parametrize(("rival", "ids"), [([(1, "square", 1900)], {"greedy-guts"}), ([], set())])
def test_a_whole_banish_counts_only_against_a_rival_who_tried(rival, ids):
    match = table("magnifier", target=30)
    presses = [(0, figurine, 300 + 260 * index) for index, figurine in enumerate(Figurine)]
    play_round(match, *presses, *rival)
    assert earned_in(match) == ids


def test_a_little_one_beats_a_person():
    match = table(CARD_22, seats=("keys1", "keys2"), variants=("family",), little=(0,), target=2)
    sweep(match, 0)
    assert earned_in(match) == {"small-but-mighty"}


def test_each_feat_of_pop_monsters_happens_but_not_in_most_matches():
    game, found = find_game("monsters"), []
    for seed in range(40):
        match = game.new_match(Setup(seats=("bot:normal",) * 3, seed=seed))
        play_out(game, match)
        found += [one for seat in range(3) for one in earned_in(match, seat)]
    assert set(found) == {"big-appetite", "not-a-crumb", "bare-cupboard", "secret-recipe"}
    assert max(map(found.count, found)) < 20


def test_saving_the_journeys_stars_earns_its_feats(game):
    first_world, last = [stop.id for stop in stops() if stop.world.number == 1], stops()[-1].id
    for ids, stars, new in (
        (first_world, 2, set()),
        (first_world[-1:], 3, {"seen-through"}),
        (first_world, 3, {"star-gazer"}),
        ([last], 1, {"over-the-moon"}),
    ):
        before = set(on_disk(ME))
        game.app.progress.of(ME).stars.update(dict.fromkeys(ids, stars))
        game.app.progress.save()
        assert set(on_disk(ME)) - before == new


def test_the_feats_of_puzzles_and_the_daily_duel():
    def earned_by(puzzles=(), stars=3, duel=0):
        progress = Progress(stars={puzzle.id: stars for puzzle in puzzles})
        note_win(progress, DAY, duel)
        return earned(screens_of(find_game("monsters")).feats().of_progress(progress))

    puzzles = shipped_puzzles()
    assert earned_by(puzzles, stars=2, duel=2) == earned_by(puzzles[:9]) == set()
    assert earned_by(puzzles[:10]) == {"no-peeking"}
    assert earned_by(puzzles[-1:], duel=3) == {"mastermind", "quick-on-the-draw"}


def test_the_feats_of_a_night():
    night = Night("key", 0, ("gloobz",), guests=[Guest(Person("keys1", name, 0)) for name in "abc"], rounds=1)
    heat = Outcome(Lineup("gloobz", (0, 1, 2)), (1, 2, 3))
    for places, ids in (((1, 2), [{"cup", "grand-slam"}, set(), set()]), ((2, 1), [set(), {"cup"}, set()])):
        night.outcomes = [heat, Outcome(Lineup("gloobz", (0, 1), final=True), places)]
        assert [earned(night_facts(night, guest)) for guest in range(3)] == ids


@pytest.mark.parametrize("guest", [False, True])
def test_a_match_stores_a_named_players_feat_as_it_ends(game, guest):
    match = table(CARD_22, seats=("keys1", "bot:hard"), names=("Zoë", "Bip"), target=2)
    host = game.sit(find_game("gloobz"), match).host
    game.app.party.players[0].guest = guest
    game.until(lambda: match.phase is Phase.CALLING, stride=100)
    game.press("q")
    game.until(lambda: match.phase is Phase.RACING)
    game.press("q", "d")
    game.until(lambda: host.match.over)
    assert on_disk("Zoë") == ({} if guest else {"faster-than-wires": date.today().isoformat()})


def test_a_toast_waits_for_a_menu_and_is_gone_from_the_next_race(game):
    toast = "Earned by Player 1"
    game.app.scenes.push(SoloScene(game.app, SoloOptions("survival")))
    award(game.app, ME, {"streak": 7})
    assert "full-week" in on_disk(ME)
    solo.answer(game, right=False)
    assert toast not in game.texts()
    solo.play_out(game, right=False)
    assert {toast, "Full week"} <= set(game.texts())
    game.press("f")
    assert toast not in game.texts()
    game.press("escape")
    game.run(WAIT_MS + 400)
    assert toast in game.texts()
    game.run(SHOWN_MS, 100)
    assert toast not in game.texts()


def test_the_screen_tells_what_was_earned_and_when_and_turns_to_other_players(game):
    game.app.progress.of(ME).achievements |= {ALL[1].id: "2026-03-14", ALL[2].id: "some day", "gone": "2026-01-01"}
    game.app.progress.of("Theo").achievements[ALL[0].id] = "2026-01-02"
    game.app.scenes.push(AchievementsScreen(game.app))
    assert {ALL[0].name, "Not earned yet", f"2 / {len(ALL)}"} <= set(game.texts())
    game.press("right")
    assert {ALL[1].name, "Earned on 14 Mar 2026"} <= set(game.texts())
    game.press("right")
    assert "Earned" in game.texts()
    game.press("return")
    assert {"Theo", f"1 / {len(ALL)}"} <= set(game.texts())
