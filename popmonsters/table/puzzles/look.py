"""What the puzzles' screens share: the words for goals, each difficulty's rival, and stars."""

from typing import NamedTuple

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas, Fleeting
from gloobz.engine.geometry import Box
from gloobz.engine.motion import OVERSHOOT, progress
from gloobz.language import N_, _
from gloobz.session.characters import Character, characters
from popmonsters.puzzles.puzzle import MOST_STARS, Difficulty, Goal, Puzzle
from popmonsters.table.faces import AMBER, BLUE, GREEN

STAR_MS = 280
GOALS = {
    Goal.SURVIVE: (N_("Survive to the end"), "ui/shield"),
    Goal.WIN: (N_("Win the duel"), "ui/trophy"),
    Goal.KNOCKOUT: (N_("Knock your rival out"), "monsters/knockout"),
}
GOAL_NOTES = {
    Goal.SURVIVE: N_("Be standing when the duel ends."),
    Goal.WIN: N_("Outlast your rival, or end with more cards. If level, more Bite wins."),
    Goal.KNOCKOUT: N_("It must fall before the deck runs out."),
}


class Tier(NamedTuple):
    """Its label is untranslated."""

    label: str
    color: theme.Color
    character: str

    @property
    def rival(self) -> Character:
        return characters()[self.character]


TIERS = {
    Difficulty.EASY: Tier(N_("Easy"), GREEN, "gribo"),
    Difficulty.TRICKY: Tier(N_("Tricky"), BLUE, "klako"),
    Difficulty.HARD: Tier(N_("Hard"), AMBER, "wubi"),
    Difficulty.FIENDISH: Tier(N_("Fiendish"), theme.DANGER, "drabo"),
}


def words_of(puzzle: Puzzle, text: str) -> str:
    """A shipped puzzle's title or hint in the current language. A user's own stay as they were typed."""
    return _(text) if puzzle.shipped else text


def draw_stars(canvas: Canvas, box: Box, count: int, age: float = MOST_STARS * STAR_MS) -> None:
    """A row as high as the box. Those that are won pop in one after another."""
    row = Box.around(box.center, MOST_STARS * box.h, box.h)
    for index, place in enumerate(row.columns(MOST_STARS)):
        zoom = progress(age - index * STAR_MS, STAR_MS, OVERSHOOT) * (index < count)
        canvas.sprite("journey/star-empty", place)
        if zoom:
            canvas.sprite("journey/star", place, zoom=Fleeting(zoom, zoom) if zoom != 1 else (1, 1))
