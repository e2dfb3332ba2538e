"""The Solo menu, Daily's calendar and the leaderboards."""

import shutil
from datetime import date, timedelta

import pygame
import pytest

from gloobz.grab.records import GloobzRecords
from gloobz.grab.solo.medals import pars_for
from gloobz.grab.table.records.scores import LeaderboardScreen
from gloobz.grab.table.solo import daily
from gloobz.grab.table.solo.daily import CalendarScreen
from gloobz.grab.table.solo.options import SoloOptions
from gloobz.grab.table.solo.scene import SoloScene, leave
from gloobz.screens.solo import SoloScreen
from gloobz.storage.entries import Run
from gloobz.ui.game_screens import solo_pages
from tests.storage.support import FIXTURES
from tools.driver import Driver

ME = "Player 1"
TODAY = date.today()


def add(game, mode, score, ago=0, profile=ME, **fields):
    run = Run(profile=profile, mode=mode, score=score, finished=True, day=TODAY - timedelta(ago), **fields)
    game.app.records.add_run(run)


def test_every_card_opens_and_leads_back_to_itself(game):
    for page in (page for page in solo_pages(game.app.games) if not page.within):
        game.app.back_to_title(then=game.app.routes.solo(page.name))
        game.press("return")
        assert not isinstance(game.scene, SoloScreen)
        if game.scene.is_menu:
            game.press("escape")
            assert game.scene.menu.current.label == page.label


def test_the_keys_and_the_mouse_reach_the_buttons_under_the_cards(game):
    game.app.scenes.push(menu := game.app.routes.solo())
    labels = []
    for key in ("down", "right", "right"):
        game.press(key)
        labels.append(menu.menu.current.label)
    assert labels == ["Player", "Achievements", menu.rows()[0].label]
    game.click(menu.menu.places()[len(menu.rows()) - 1].center)
    assert game.scene.heading() == "Achievements"


def test_a_lone_player_sees_their_best_runs_until_someone_else_plays(game):
    for ago, score in enumerate((12, 30, 21)):
        add(game, "survival", score, ago)
    leave(game.app, SoloOptions("survival"))
    texts = game.texts()
    assert [text for text in texts[texts.index("Your best runs") :] if text in ("12", "21", "30")] == ["30", "21", "12"]
    assert f"{pars_for('survival', '', TODAY).silver - 30} more for silver" in texts
    game.app.scenes.push(LeaderboardScreen(game.app))
    assert [text for text in game.texts() if "points" in text] == ["30 points", "21 points", "12 points"]
    add(game, "survival", 25, profile="Theo")
    game.press("escape")
    assert {"Best in the house", "Theo", "25", "30"} <= set(game.texts())
    assert "21" not in game.texts()


def test_old_time_attack_bests_keep_a_board_of_their_own(game):
    add(game, "time-attack", 46, ghost=((2000, 2),))
    add(game, "time-attack", 35, variant=SoloOptions().variant)
    game.app.scenes.push(LeaderboardScreen(game.app))
    assert {"Time attack", "35 points"} <= set(game.texts())
    assert "46 points" not in game.texts()
    game.press("right")
    assert {"Old Time attack", "46 points"} <= set(game.texts())
    assert SoloScene(game.app, SoloOptions()).best.score == 35


@pytest.fixture
def set_clock(monkeypatch, game):
    def set_to(day):
        monkeypatch.setattr(daily, "date", type("Clock", (date,), {"today": staticmethod(lambda: day)}))
        game.run(20)

    return set_to


def test_the_calendar_follows_the_clock_and_loses_nothing_to_it(game, set_clock):
    for ago in (0, 1, 2, -3000):
        add(game, "daily", 70, ago, ghost=((900, 6),))
    leave(game.app, SoloOptions("daily"))
    assert isinstance(game.scene, CalendarScreen)
    assert {"3 days in a row", "Today: 70"} <= set(game.texts())
    game.press("return")
    assert pygame.scrap.get_text().endswith("3 days in a row")
    set_clock(TODAY + timedelta(1))
    assert {"3 days in a row", "Play today to keep it going.", "Play today's cards"} <= set(game.texts())
    set_clock(date(1970, 1, 1))
    assert {"Start a streak", "Longest streak: 3", "Jan 1970"} <= set(game.texts())
    game.press("down", *["right"] * 4)
    assert any(text.endswith(str((TODAY + timedelta(3000)).year)) for text in game.texts())
    set_clock(TODAY)
    assert {"3 days in a row", "Today: 70"} <= set(game.texts())


def test_a_folder_of_the_first_release_opens_with_its_solo_runs(home):
    shutil.copytree(FIXTURES / "home-1", home)
    shutil.copy(FIXTURES / "records-1.sqlite", home / "records.sqlite")
    game = Driver()
    try:
        records = GloobzRecords(game.app.records)
        game.app.settings.profile = name = records.contestants()[0]
        bests = records.bests(name)
        for mode in ("time-attack", "daily"):
            leave(game.app, SoloOptions(mode))
            game.texts()
        game.app.scenes.push(board := LeaderboardScreen(game.app))
        shown = set()
        for _subject in board.subjects:
            shown.update(game.texts())
            game.press("right")
        assert {"Old Time attack", *(f"{run.score} points" for run in bests if not run.assisted)} <= shown
        assert game.app.home.take_warnings() == []
    finally:
        game.app.close()
