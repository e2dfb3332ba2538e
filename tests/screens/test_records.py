from datetime import date, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gloobz.engine.typeset import fit
from gloobz.games import GAMES
from gloobz.grab.solo.modes import stored_variant
from gloobz.grab.table.records.charts import MOST_GRID_STEPS, grid_lines
from gloobz.screens.records import RecordsScreen
from gloobz.screens.records.ladder import ranks
from gloobz.screens.records.report import SORTS, SUBJECT
from gloobz.screens.records.wording import variant_name
from gloobz.screens.replays.scene import ReplayScene
from gloobz.session.party import Person
from gloobz.storage.records import Result, Round, Run
from gloobz.ui import faces
from tests.storage.support import add_match, ask
from tools.tour.records import PAGES, shelve


def visit(game, page):
    game.app.back_to_title(then=RecordsScreen(game.app))
    game.press(*["down"] * PAGES.index(page), "return")
    return game.scene


def rounds(game, name, *times, **fields):
    for ms in times:
        usual = {"session": "1", "mode": "practice", "kind": "more", "correct": True}
        game.app.records.add_round(Round(profile=name, ms=ms, **usual | fields))


def run(game, name, score, mode="time-attack", variant="", **fields):
    fields["variant"] = stored_variant(mode, variant.split())
    game.app.records.add_run(Run(profile=name, mode=mode, score=score, finished=True, **fields))


def shown(game, *among):
    return [text for text in game.texts() if text in among]


@pytest.mark.parametrize("page", PAGES)
def test_an_empty_page_says_so_and_survives_every_key(game, page):
    visit(game, page)
    game.press("left", "right", "up", "down", "return", "return")
    game.click((600, 280))
    assert "Nothing here yet" in game.texts()
    game.press("escape")
    assert isinstance(game.scene, RecordsScreen)


def test_the_stats_show_the_chosen_players_figures_and_advice(game):
    rounds(game, "Ada", 400, 500, 600, 700, 800)
    rounds(game, "Ada", *[900] * 5, kind="tie", correct=False)
    rounds(game, "Kit", 1234)
    visit(game, "stats")
    advice = "Practise ties: more than one shape or colour can be right."
    assert {"Ada", "600 ms", "400 ms", "50%", "10", "100%", "0%", advice} <= {*game.texts()}
    game.press("d")
    assert {"Kit", "1234 ms"} <= {*game.texts()}
    game.click(SUBJECT.at(0.05, 0.5))
    assert "Ada" in game.texts()


def test_the_stats_open_on_the_solo_player(game):
    for name in ("Ada", "Kit"):
        rounds(game, name, 500)
    game.app.settings.profile = "kit"
    assert visit(game, "stats").subject == "Kit"


def test_the_stats_open_where_there_is_something_to_see(game):
    game.app.records.add_profile("Ada")
    rounds(game, "Kit", 777, assisted=True)
    assert visit(game, "stats").assisted
    assert {"Kit", "777 ms"} <= {*game.texts()}
    game.click(SORTS.at(0.25, 0.5))
    assert "Nothing here yet" in game.texts()


@pytest.mark.parametrize("times", [(None,), (50,), (100,), (3000, 3000), (100, 600_000)])
def test_rounds_with_odd_times_are_charted(game, times):
    for session, ms in enumerate(times):
        rounds(game, "Ada", ms, session=str(session))
    visit(game, "stats")
    untimed = times in ((None,), (50,))
    assert ("Your first right grab starts this chart." in game.texts()) == untimed


@given(st.lists(st.floats(100, 1e9), min_size=1))
def test_the_grid_takes_in_every_time_with_a_few_lines(times):
    lines = grid_lines(min(times), max(times))
    assert 0 <= lines[0] <= min(times) <= max(times) <= lines[-1]
    assert 2 <= len(lines) <= MOST_GRID_STEPS + 1


def test_equal_scores_share_a_place():
    assert ranks([9, 7, 7, 2]) == [1, 2, 2, 4]


def test_variants_read_as_in_the_lobby():
    assert variant_name("less,no-mega", GAMES) == "Always Less, No Megagloobz"
    assert variant_name("", GAMES) == "Standard rules"


def test_a_leaderboard_is_for_one_mode_and_variant_with_assisted_runs_apart(game):
    run(game, "Ada", 10)
    run(game, "Kit", 20)
    run(game, "Uma", 99, assisted=True)
    run(game, "Ada", 5, variant="less")
    visit(game, "leaderboard")
    assert shown(game, "Ada", "Kit", "Uma") == ["Kit", "Ada"]
    game.press("return")
    assert shown(game, "Ada", "Kit", "Uma") == ["Uma"]
    game.press("right")
    assert {"Time attack (Always Less)", "5 points"} <= {*game.texts()}


def test_the_daily_has_a_board_for_today_and_one_for_all_time(game):
    run(game, "Ada", 30, "daily", day=date.today() - timedelta(1))
    run(game, "Kit", 20, "daily")
    visit(game, "leaderboard")
    assert shown(game, "Ada", "Kit") == ["Kit"]
    game.press("right")
    assert shown(game, "Ada", "Kit") == ["Ada", "Kit"]


def test_a_long_list_scrolls_by_keys_and_by_clicks(game):
    for score in range(12):
        run(game, f"P{score}", score)
    screen = visit(game, "leaderboard")
    assert "P0" not in game.texts()
    for _ in range(2):
        game.click([*screen.ladder.places().values()][-1].center)
    assert "P0" in game.texts()
    game.press("down", "down", "down")
    assert "P11" in game.texts()


def test_personal_bests_keep_the_best_of_each_mode(game):
    for score, mode in ((10, "time-attack"), (14, "time-attack"), (1, "survival"), (8, "practice")):
        run(game, "Ada", score, mode)
    run(game, "Ada", 50, assisted=True)
    visit(game, "bests")
    assert [text for text in game.texts() if "point" in text] == ["14 points", "1 point"]
    assert "8 in a row" in game.texts()


def test_a_shortened_name_stays_on_one_line_in_a_tall_row(game):
    assert len(fit("Maximiliana Wolkenbruch", (100, 80), 34, 28, one_line=True).lines) == 1


def test_wins_and_rivals_are_counted_for_each_game(game):
    for name, winner in (("gloobz", 0), ("gloobz", 0), ("gloobz", 1), ("monsters", 1)):
        add_match(game.app.records, name, ["Ada", "Kit"], [winner])
    visit(game, "wins")
    assert {"2 wins", "1 win", "in 3 matches"} <= {*game.texts()}
    game.press("down")
    texts = game.texts()
    assert texts[texts.index("Kit against…") + 3 :][:3] == ["Ada", "1", "2"]
    game.press("right")
    assert {"Pop Monsters", "0 wins", "in 1 match", "Kit against…"} <= {*game.texts()}


def test_helped_wins_and_ratings_stand_beside_the_others(game):
    add_match(game.app.records, "gloobz", ["Ada", "Kit"], [0], helped=[0])
    visit(game, "wins")
    for _ in range(2):
        assert {"1 win", "1 with help", "1105", "895"} <= {*game.texts()}
        game.press("return")


def test_the_stats_have_something_to_show_after_matches_alone(game):
    add_match(game.app.records, "monsters", ["Ada", "Kit"], [0])
    visit(game, "stats")
    assert {"Ada", "Pop Monsters", "1 win", "1105"} <= {*game.texts()}
    assert "Nothing here yet" not in game.texts()


@pytest.mark.parametrize("page", PAGES[:-1])
def test_records_that_cant_be_read_are_not_shown_as_empty(game, page):
    add_match(game.app.records, "gloobz", ["Ada", "Kit"], [0])
    game.app.records.flush()
    ask(game.app.home.records, "PRAGMA user_version = 99")
    visit(game, page)
    game.press("right", "down", "return")
    assert "The records can't be read" in game.texts()
    assert "Nothing here yet" not in game.texts()


def test_the_browser_plays_the_chosen_match(game):
    for seed in (1, 2):
        shelve(game.app, GAMES[0], ("Ada", "Kit"), seed, kept=1 / seed)
    browser = visit(game, "replays")
    assert shown(game, "Unfinished", "Ada · Kit") == ["Ada · Kit", "Unfinished", "Ada · Kit"]
    for _ in range(2):
        game.click(browser.ladder.places()[1].center)
    assert isinstance(game.scene, ReplayScene)
    assert game.scene.playback.match.start.seed == 1
    game.press("escape")
    assert game.scene is browser


@pytest.mark.parametrize("spoilt", [b'{"event": "turn", "seat": 1}', b"{oops"])
def test_a_damaged_recording_is_explained_and_left_alone(game, spoilt):
    path = shelve(game.app, GAMES[0], ("Ada", "Kit"))
    start, _turn, *rest = path.read_bytes().split(b"\n")
    path.write_bytes(data := b"\n".join([start, spoilt, *rest]))
    browser = visit(game, "replays")
    game.press("return")
    assert game.scene is browser
    assert any(text.startswith("line 2: ") for text in game.texts())
    assert path.read_bytes() == data


def test_a_name_in_the_records_is_shown_with_its_character(game, monkeypatch):
    game.app.party.others.append(Person("pad", "Ada", 0, "wubi"))
    for key, winner in (("gloobz", "Ada"), ("night", "Momo")):
        game.app.records.add_match(key, key, [Result(name=winner, place=1), Result(name="Kit", place=2)])
    drawn = []
    monkeypatch.setattr(faces, "draw_portrait", lambda canvas, art, *more, **how: drawn.append(art))
    for page in ("wins", "nights"):
        visit(game, page)
        game.texts()
    assert set(drawn) == {"characters/wubi", "characters/momo"}
