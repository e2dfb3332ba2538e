"""One go at a puzzle, over any number of tries: the hints taken, and the ways on."""

from collections.abc import Callable
from dataclasses import dataclass

from gloobz.ui.app import App
from popmonsters.puzzles.puzzle import Puzzle
from popmonsters.table.puzzles.look import words_of


@dataclass
class Attempt:
    app: App
    puzzle: Puzzle
    # Given an attempt and whether to open with a hint, puts its table above the picker.
    open_table: Callable[["Attempt", bool], None]
    leave: Callable[[], None]
    # Opens the next puzzle to solve, if there is one.
    go_on: Callable[[], None] | None
    hints_taken: int = 0

    @property
    def stars(self) -> int:
        return self.puzzle.stars(self.hints_taken)

    @property
    def has_words_left(self) -> bool:
        return self.hints_taken < len(self.puzzle.hints)

    @property
    def latest_hint(self) -> str:
        taken = self.puzzle.hints[: self.hints_taken]
        return words_of(self.puzzle, taken[-1]) if taken else ""

    def again(self, *, hinted: bool = False) -> None:
        self.open_table(self, hinted)

    def keep(self, *, solved: bool) -> None:
        progress, name = self.app.progress.of(self.app.profile), self.puzzle.id
        if solved:
            progress.stars[name] = max(self.stars, progress.stars.get(name, 0))
            progress.misses.pop(name, None)
        else:
            progress.misses[name] = progress.misses.get(name, 0) + 1
        self.app.progress.save()
