"""The puzzles and the daily duel."""

from collections.abc import Iterator
from datetime import date, timedelta

from gloobz.rules.seats import Level
from popmonsters.bots import decide
from popmonsters.puzzles import daily
from popmonsters.puzzles.files import shipped_puzzles
from popmonsters.table.puzzles.daily import DailyScreen, DailyTable
from popmonsters.table.puzzles.picker import PuzzlePicker
from popmonsters.table.puzzles.scene import HINT, PuzzleTable
from tools.driver import Driver


def open_puzzle(game: Driver, name: str) -> PuzzleTable:
    game.app.back_to_title(picker := PuzzlePicker(game.app))
    picker.start(next(puzzle for puzzle in picker.puzzles if puzzle.id.endswith(f"/{name}")))
    return asked(game)


def asked(game: Driver) -> PuzzleTable:
    """Skip ahead to the next question, or to the ending."""
    table = game.scene
    assert isinstance(table, PuzzleTable)
    for _frame in range(300):
        if table.choosing or game.scene is not table:
            break
        table.pace.skip(table.clock)
        game.run(100, 100)
    game.run(300, 100)
    return table


def take_hint(game: Driver, table: PuzzleTable) -> None:
    table.board.sketch.focus = HINT
    game.press("return")
    game.until(lambda: table.driver.solved)
    game.run(400, 100)


def play_out(game: Driver, table: PuzzleTable, *, shown: bool) -> None:
    """With the moves that the hints show, or else with whatever is drafted and then no card."""
    while game.scene is table:
        while shown and table.choosing and not table.choosing.draft.hinted:
            take_hint(game, table)
        table.confirm()
        asked(game)
    game.run(1200, 100)


def tour(game: Driver) -> Iterator[str]:
    progress = game.app.progress.of(game.app.profile)
    progress.stars.update({puzzle.id: 3 - index % 3 for index, puzzle in enumerate(shipped_puzzles()[:10])})
    game.app.scenes.push(PuzzlePicker(game.app))
    yield "puzzles"
    table = open_puzzle(game, "guest-of-honour")
    yield "puzzle"
    take_hint(game, table)
    yield "puzzle, with a hint"
    play_out(game, table, shown=False)
    yield "puzzle failed"
    play_out(game, open_puzzle(game, "long-weekend"), shown=True)
    yield "puzzle solved"
    for back in (1, 2, 4):
        daily.note_win(progress, date.today() - timedelta(back), 1 + back % 3)
    game.app.back_to_title(DailyScreen(game.app))
    yield "daily duel"
    game.press("return")
    duel = game.scene
    assert isinstance(duel, DailyTable)
    game.run(2000, 500)
    yield "daily duel, at the table"
    while not duel.match.over:
        duel.host.act(decide(duel.host.view(duel.match.active), Level.NORMAL, duel.match.start.seed))
    duel.finish()
    game.run(1200, 100)
    yield "daily duel won"
