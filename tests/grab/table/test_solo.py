from datetime import date

import pygame
import pytest

from gloobz.engine.input.events import Control
from gloobz.engine.input.glyphs import Glyph
from gloobz.grab.records import GloobzRecords
from gloobz.grab.solo.coaching import explanation
from gloobz.grab.solo.course import COURSE
from gloobz.grab.solo.modes import MODES
from gloobz.grab.table.solo import scene
from gloobz.grab.table.solo.daily import CalendarScreen
from gloobz.grab.table.solo.ending import SoloEnding
from gloobz.grab.table.solo.menu import TimerMenu
from gloobz.grab.table.solo.options import SoloOptions
from gloobz.grab.table.solo.scene import SoloPause, SoloScene
from gloobz.grab.view import Phase
from gloobz.storage.entries import Round, Run
from tools.tour.solo import STRIDE, answer, grab, play_out, reach
from tools.virtual_pads import VirtualPad

ME = "Player 1"


@pytest.fixture(autouse=True)
def _seeded(monkeypatch):
    monkeypatch.setattr(scene, "new_seed", lambda: 7)


def start(game, mode):
    game.app.scenes.push(SoloScene(game.app, SoloOptions(mode)) if mode else scene.menu(game.app, SoloOptions()))
    game.run(10)
    return game.scene


def test_time_attack_to_its_end_and_then_against_its_ghost(game):
    table = start(game, "time-attack")
    assert "No ghost yet" in game.texts()
    play_out(game)
    records, played = game.app.records, table.progress.played_out
    best = GloobzRecords(records).best(ME, "time-attack", COURSE)
    assert best.score == sum(sum(outcome.worths.values()) for outcome in table.host.match.outcomes) > 40
    assert 57_000 < best.ghost[-1][0] <= 60_000
    assert [(row["kind"], row["correct"]) for row in records.rounds(ME)] == [(o.deal.kind, 1) for o in played]
    assert {"New record!", f"{best.score} points"} <= set(game.texts())

    game.press("f")
    game.until(lambda: game.scene.host.match.spent > best.ghost[0][0], stride=STRIDE)
    texts = game.texts()
    assert f"Your best: {best.score}" in texts
    assert texts[texts.index("−") + 1] == str(best.ghost[0][1])


def test_survival_shows_and_keeps_each_reaction_from_time_zero(game):
    table = start(game, "survival")
    for ms in (40, 437, 612):
        answer(game, after_ms=ms - 1)
        assert f"{ms} ms" in game.texts()
    play_out(game, right=False)
    records = game.app.records
    assert [row["correct"] for row in records.rounds(ME)] == [1, 1, 1, 0, 0, 0]
    assert GloobzRecords(records).stats(ME).fastest_ms == 437
    assert "437 ms" in game.texts()
    assert GloobzRecords(records).best(ME, "survival").score == table.host.match.score > 0


def test_daily_is_copied_and_only_its_first_try_counts(game):
    start(game, "daily")
    answer(game, right=False)
    play_out(game)
    first = GloobzRecords(game.app.records).first_try(ME, date.today())
    assert (first.finished, len([*game.app.records.rounds(ME)])) == (True, 15)
    game.press("down", "return")
    line = pygame.scrap.get_text()
    assert line.startswith(f"Gloobz Daily {date.today()}: score {first.score} in ")
    assert line.split("\n")[1:] == ["❌⚡⚡⚡⚡", "⚡" * 5, "⚡" * 5, "Gold · 1 day in a row"]

    game.press("up", "return")
    table = game.scene
    play_out(game)
    assert table.host.match.score > first.score
    assert GloobzRecords(game.app.records).leaderboard("daily", day=date.today()) == [first]
    game.press("down", "return")
    assert pygame.scrap.get_text() == line
    assert "New record!" not in game.texts()


def test_a_result_that_cannot_be_copied_is_printed(game, monkeypatch, capsys):
    def refuse(text):
        raise pygame.error("no clipboard")

    monkeypatch.setattr(pygame.scrap, "put_text", refuse)
    start(game, "daily").sequel.finish()
    game.run(1100)
    game.press("down", "return")
    assert "Gloobz Daily" in capsys.readouterr().out


def test_an_abandoned_daily_counts_and_an_abandoned_survival_does_not(game):
    for mode in ("daily", "survival"):
        table = start(game, mode)
        answer(game)
        game.press("escape")
        game.run(600, STRIDE)
        game.press("up", "return")
        assert isinstance(game.scene, CalendarScreen if mode == "daily" else TimerMenu)
        best = GloobzRecords(game.app.records).best(ME, mode)
        assert (best and best.score) == (table.host.match.score if mode == "daily" else None)
        game.press("escape")
    assert len([*game.app.records.rounds(ME)]) == 2


def test_practice_from_the_menu_with_chosen_rules(game):
    start(game, None)
    game.press("up", "return", "left", "down", "down", "right", "down", "right", "escape", "up", "return")
    run = game.scene.host.match
    answer(game)
    answer(game)
    answer(game, right=False)
    game.run(3000, STRIDE)
    assert explanation(run.outcomes[-1]) in game.texts()
    game.press("f")
    answer(game)
    game.press("escape", "up", "return")
    assert {"2 in a row", "3 / 4"} <= set(game.texts())
    assert GloobzRecords(game.app.records).best(ME, "practice", "less,no-mega,no-banish").score == 2
    assert GloobzRecords(game.app.records).best(ME, "practice") is None
    assert {row["call"] for row in game.app.records.rounds(ME)} == {"less"}


def test_practice_is_weighted_by_the_records(game):
    for _round in range(10):
        game.app.records.add_round(Round(profile=ME, session="s", mode="daily", kind="tie", correct=False, ms=900))
    weakness = start(game, "practice").host.match.weakness
    assert weakness["tie"] > weakness["more"]


def test_the_menu_follows_the_name(game):
    for name, score in (("Zoë", 31), ("Theo", 44)):
        game.app.records.add_run(Run(profile=name, mode="time-attack", variant=COURSE, score=score, finished=True))
    scene.leave(game.app, SoloOptions())
    assert {"Zoë", "31", "Theo", "44"} <= set(game.texts())
    game.press("escape")
    game.scene.menu.index = [row.label for row in game.scene.rows()].index("Player")
    game.press("return", "return", "left", "return")
    assert game.app.settings.profile == "Theo"
    assert "Best: 44" in game.texts()


def test_a_changed_speed_is_kept_apart(game):
    game.app.settings.slowness = 150
    table = start(game, "survival")
    assert table.host.match.limit == 7500
    answer(game)
    play_out(game, right=False)
    records = game.app.records
    assert GloobzRecords(records).best(ME, "survival") is None
    assert GloobzRecords(records).best(ME, "survival", assisted=True).finished
    assert {row["assisted"] for row in records.rounds(ME)} == {1}


def test_the_end_screen_is_deaf_to_mashing_for_a_second(game):
    start(game, "survival")
    while not isinstance(game.scene, SoloEnding):
        game.press("f")
        game.run(250, 250)
    game.press("f", "q", "escape")
    assert isinstance(game.scene, SoloEnding)
    game.run(1000)
    game.press("f")
    assert isinstance(game.scene, SoloScene)
    assert len(game.app.scenes.scenes) == 2


INTERRUPTIONS = {
    "escape": lambda game: game.press("escape"),
    "focus": lambda game: pygame.event.post(pygame.Event(pygame.WINDOWFOCUSLOST)),
    "resize": lambda game: pygame.event.post(pygame.Event(pygame.WINDOWSIZECHANGED, x=480, y=270)),
    "stall": lambda game: game.run(3000, 3000),
}


@pytest.mark.parametrize("interrupt", INTERRUPTIONS.values(), ids=INTERRUPTIONS)
def test_an_interruption_hides_and_replaces_the_card(game, interrupt):
    table = start(game, "survival")
    reach(game, Phase.RACING)
    seen = table.host.match.deal
    game.run(1000, 100)
    interrupt(game)
    game.run(2000, STRIDE)
    assert isinstance(game.scene, SoloPause)
    game.press("return")
    assert not table.board.arena.face_up
    assert table.host.match.card_left == pytest.approx(4000, abs=20)
    answer(game)
    assert table.host.match.outcomes[0].deal.card != seen.card
    assert [(row["correct"], row["ms"]) for row in game.app.records.rounds(ME)] == [(1, None)]


def test_any_keys_and_the_mouse_play_and_the_panel_follows(game):
    table = start(game, "survival")
    for keys in ("keys2", "keys3", "keys4"):
        reach(game, Phase.RACING)
        grab(game, table.host.match.deal.wanted, keys)
        reach(game, Phase.BETWEEN)
        assert table.panel.glyphs == game.app.input.device(keys).control_glyphs()
    reach(game, Phase.RACING)
    for figurine in table.host.match.deal.wanted:
        game.click(table.board.arena.places[figurine].center)
    reach(game, Phase.BETWEEN)
    assert set(table.panel.glyphs) == {Glyph(art="ui/mouse")}
    assert table.host.match.cleared == 4


def test_a_pad_plays_and_unplugging_it_pauses(game):
    pad = VirtualPad("playstation")
    table = start(game, "survival")
    [(device, plugged)] = game.app.input.pads.plugged.items()
    reach(game, Phase.RACING)
    pad.tap(game, *(plugged.buttons[Control(figurine)] for figurine in table.host.match.deal.wanted))
    reach(game, Phase.BETWEEN)
    assert (table.host.match.cleared, table.panel.glyphs) == (1, game.app.input.device(device).control_glyphs())
    pad.unplug()
    game.run(100)
    assert "A pad was unplugged." in game.texts()
    game.press("return")
    answer(game)
    assert table.host.match.cleared == 2


@pytest.mark.parametrize("mode", MODES)
def test_a_race_rasterises_nothing_and_asks_nothing_of_the_disk(game, mode, monkeypatch):
    ghost = ((1500, 2), (3000, 13))
    game.app.records.add_run(Run(profile=ME, mode="time-attack", variant=COURSE, score=13, finished=True, ghost=ghost))
    table = start(game, mode)
    run, pictures = table.host.match, game.app.loop.canvas.pictures
    reach(game, Phase.WAITING)
    monkeypatch.setattr(game.app.records, "_read", None)
    game.until(lambda: table.board.arena.face_up)
    made = pictures.made
    reach(game, Phase.RACING)
    game.run(7200 if mode == "practice" else 0, STRIDE)
    grab(game, run.deal.wanted[1:], "keys2")
    game.run(4900, 100)
    assert (run.phase, pictures.made) == (Phase.RACING, made)
