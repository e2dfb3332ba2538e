from datetime import date

import pygame
import pytest

from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.language import LANGUAGES, _, set_language
from gloobz.rules.seats import Level
from gloobz.storage.progress import ProgressFile
from popmonsters.bots import decide
from popmonsters.puzzles.files import shipped_puzzles
from popmonsters.table.layout import Spot, Stop
from popmonsters.table.panels import draw_advice
from popmonsters.table.puzzles.daily import DailyScreen, DailyTable
from popmonsters.table.puzzles.ending import PuzzleEnding
from popmonsters.table.puzzles.picker import MOST_OWN, PuzzlePicker
from tests.popmonsters.table.support import shown
from tests.storage.support import FIXTURES
from tools.tour.puzzles import asked, open_puzzle, play_out, take_hint

FEAST = "puzzle/midnight-feast"


def stored(game):
    return ProgressFile(game.app.home).of(game.app.profile)


def test_a_solved_puzzle_is_stored_before_it_is_shown_and_leads_to_the_next(game):
    table = open_puzzle(game, "midnight-feast")
    assert {"Knock your rival out", "Rival's cards", "Coming up"} <= set(shown(game))
    game.press("down", "return", "tab")
    game.until(lambda: table.match.over)
    assert (game.scene, stored(game).stars) == (table, {FEAST: 3})
    game.press("backspace")
    assert game.scene is table
    asked(game)
    game.run(1000, 100)
    assert table.puzzle.hints[-1] in shown(game)
    game.press("return")
    assert game.scene.puzzle is shipped_puzzles()[1]


def test_hints_come_in_steps_and_cost_stars_but_never_those_already_won(game):
    table = open_puzzle(game, "midnight-feast")
    for hint in table.puzzle.hints:
        take_hint(game, table)
        assert hint in shown(game)
        assert (table.attempt.stars, table.choosing.draft.plays) == (2, ())
    play_out(game, table, shown=True)
    assert stored(game).stars == {FEAST: 1}
    game.app.progress.of(game.app.profile).stars[FEAST] = 3
    play_out(game, open_puzzle(game, "midnight-feast"), shown=True)
    assert stored(game).stars == {FEAST: 3}


def test_back_undoes_a_draft_and_then_retries_with_the_hints_kept(game):
    table = open_puzzle(game, "double-helping")
    take_hint(game, table)
    table.board.sketch.focus = Stop(Spot.SLOT, 0)
    game.press("return", "backspace", "backspace")
    assert (game.scene, table.choosing.draft.plays) == (table, ())
    game.press("return", "tab")
    asked(game)
    take_hint(game, table)
    [retry] = [hint for hint in table.hints(0) if hint.label == "Retry"]
    assert retry.glyphs != table.pause_hint.glyphs
    assert any("no sure way" in text for text in shown(game))
    game.press("backspace")
    again = game.scene
    assert (len(again.choosing.draft.view.hand), again.attempt.hints_taken) == (4, 1)


def test_a_failure_says_why_and_offers_a_hint(game):
    table = open_puzzle(game, "midnight-feast")
    play_out(game, table, shown=False)
    assert isinstance(game.scene, PuzzleEnding)
    assert "The deck ran out with your rival still standing." in shown(game)
    assert (stored(game).stars, stored(game).misses) == ({}, {FEAST: 1})
    game.press("down", "return")
    assert table.puzzle.hints[0] in shown(game)


def test_the_cursor_reads_every_listed_card(game):
    table = open_puzzle(game, "cold-shoulder")
    game.press("left")
    read = set()
    for _card in table.board.layout.listed:
        game.press("down")
        read.update(game.texts())
    names = {text.replace("\n", " ") for text in read}
    assert {entry.name for entry in (*table.puzzle.rival, *table.puzzle.deck)} <= names


def test_own_puzzles_get_a_shelf_and_a_broken_one_is_named(game):
    folder = game.app.home.puzzles
    folder.mkdir(parents=True)
    text = (FIXTURES / "puzzle-1.toml").read_text(encoding="utf-8")
    (folder / "mine.toml").write_text(text.replace("Café noir", "Paused"), encoding="utf-8")
    (folder / "broken.toml").write_text(text.replace("Corporal", "General"), encoding="utf-8")
    game.app.settings.language = "fr"
    game.app.save_settings()
    game.app.scenes.push(PuzzlePicker(game.app))
    game.press("up")
    texts = shown(game)
    assert "Paused" in texts
    assert any(text.startswith("broken.toml: hand 2") for text in texts)
    game.press("return")
    play_out(game, asked(game), shown=True)
    assert stored(game).stars == {"own-puzzle/mine": 1}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_hint_fits_the_banner(game, language):
    set_language(language)
    canvas = Canvas(pygame.Surface((1280, 720)), lambda: None)
    canvas.letterings = []
    for puzzle in shipped_puzzles():
        for hint in puzzle.hints:
            draw_advice(canvas, Box(330, 12, 1206, 92), _(hint))
    assert len(canvas.letterings) >= 60
    assert [text.text for text in canvas.letterings if text.clipped] == []


def test_leaving_the_daily_duel_costs_a_star_and_a_win_is_stored_at_once(game):
    game.app.scenes.push(DailyScreen(game.app))
    game.press("return")
    game.until(game.scene.buttons)
    game.run(300)
    game.press("tab", "escape", "up", "return")
    assert "A win now earns 2 stars." in shown(game)
    game.press("return")
    table = game.scene
    assert isinstance(table, DailyTable)
    while not table.match.over:
        table.host.act(decide(table.host.view(table.match.active), Level.NORMAL, table.match.start.seed))
    assert stored(game).days == {"duel": {date.today().isoformat(): 2}}


def test_own_puzzles_past_the_limit_are_not_left_out_in_silence(game):
    folder = game.app.home.puzzles
    folder.mkdir(parents=True)
    for number in range(MOST_OWN + 1):
        (folder / f"{number}.toml").write_bytes((FIXTURES / "puzzle-1.toml").read_bytes())
    game.app.scenes.push(PuzzlePicker(game.app))
    game.run(500)
    assert "Only the first 64 of your puzzles are listed." in shown(game)
