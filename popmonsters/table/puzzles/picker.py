"""Every puzzle, on a shelf for each difficulty, beside a poster of the chosen one. None is locked."""

from functools import partial
from typing import NamedTuple

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import InputEvent, Nav, Pointer, Press
from gloobz.engine.motion import LONG_AGO, bump
from gloobz.engine.widgets import Hint
from gloobz.language import N_, _
from gloobz.rules.errors import BadInput
from gloobz.session.characters import Mood
from gloobz.ui.app import App
from gloobz.ui.screen import Screen
from popmonsters.puzzles.files import puzzle_files, read_puzzle, shipped_puzzles
from popmonsters.puzzles.puzzle import MOST_STARS, Puzzle
from popmonsters.table.faces import STYLES, Face, draw_name
from popmonsters.table.puzzles.attempt import Attempt
from popmonsters.table.puzzles.look import GOAL_NOTES, GOALS, TIERS, Tier, draw_stars, words_of
from popmonsters.table.puzzles.scene import PuzzleTable

SHELVES = Box(40, 156, 1340, 828)
POSTER = Box(1420, 156, 460, 828)
TOTAL = Box(1560, 48, 320, 80)
SHOWN, ACROSS = 4, 8
PLAQUE = 196
MOST_OWN = 64
HOP_MS = 220
OWN = Tier(N_("Your own"), theme.VIOLET, "bip")
STEPS = {Nav.LEFT: (0, -1), Nav.RIGHT: (0, 1), Nav.UP: (-1, 0), Nav.DOWN: (1, 0)}


class Shelf(NamedTuple):
    tier: Tier
    puzzles: list[Puzzle]


class PuzzlePicker(Screen):
    still = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.puzzles = [*shipped_puzzles(), *_own_puzzles(app)]
        groups = [(tier, [p for p in shipped_puzzles() if p.difficulty is level]) for level, tier in TIERS.items()]
        groups.append((OWN, [puzzle for puzzle in self.puzzles if not puzzle.shipped]))
        self._shelves = [
            Shelf(tier, puzzles[first : first + ACROSS])
            for tier, puzzles in groups
            for first in range(0, len(puzzles), ACROSS)
        ]
        self._stars = app.progress.of(app.profile).stars
        self._top, self._moved = 0, LONG_AGO
        self.chosen = self.puzzles[0]
        self._choose(next((puzzle for puzzle in self.puzzles if not self._stars.get(puzzle.id)), self.chosen))

    def enter(self) -> None:
        self.app.sound.music("menu")

    def heading(self) -> str:
        return _("Puzzles")

    def hints(self) -> list[Hint]:
        move = self.app.hint(_("Move"), Nav.UP, Nav.LEFT, Nav.DOWN, Nav.RIGHT)
        return [move, self.app.hint(_("Choose"), Nav.OK), *super().hints()]

    def react(self, event: InputEvent) -> None:
        before = self.chosen
        if isinstance(event, Pointer):
            pointed = next((puzzle for puzzle, box in self._tiles() if box.holds(event.at)), None)
            self._choose(pointed or before)
            if event.click and (pointed or POSTER.holds(event.at)):
                self.start(self.chosen)
        elif isinstance(event, Press) and event.nav in (Nav.OK, Nav.EXTRA):
            self.start(self.chosen)
        elif isinstance(event, Press) and event.nav in STEPS:
            self._step(*STEPS[event.nav])
        if self.chosen is not before:
            self._moved = self.clock
            self.app.sound.play("move")

    def start(self, puzzle: Puzzle) -> None:
        self._choose(puzzle)
        self.app.sound.play("deal")
        place = self.puzzles.index(puzzle)
        others = [*self.puzzles[place + 1 :], *self.puzzles[:place]]
        following = next((other for other in others if self._stars.get(other.id, 0) < 1), None)
        go_on = partial(self.start, following) if following else None
        self._open_table(Attempt(self.app, puzzle, self._open_table, self._come_back, go_on), hinted=False)

    def draw_body(self, canvas: Canvas, now: float) -> None:
        for shelf, box in self._shown():
            solved = sum(bool(self._stars.get(puzzle.id)) for puzzle in shelf.puzzles)
            paint = partial(_paint_shelf, shelf.tier, solved == len(shelf.puzzles))
            canvas.sticker(("shelf", shelf.tier, solved == len(shelf.puzzles)), box, paint)
        for puzzle, box in self._tiles():
            chosen, stars = puzzle is self.chosen, self._stars.get(puzzle.id, 0)
            lift = chosen * (6 + (0 if self.app.calm else 10 * bump(now - self._moved, HOP_MS)))
            paint = partial(_paint_tile, puzzle, self.puzzles.index(puzzle) + 1, stars, chosen)
            canvas.sticker((self, puzzle.id, stars, chosen), box.moved(0, -lift), paint)
        for way, y, more in (("up", SHELVES.y - 14, self._top), ("down", SHELVES.bottom, self._hidden_below)):
            if more:
                canvas.sprite(f"ui/arrow-{way}", Box.around((SHELVES.x + PLAQUE + 20, y), 52))
        stars = self._stars.get(self.chosen.id, 0)
        canvas.sticker((self, "poster", self.chosen.id, stars), POSTER, partial(_paint_poster, self.chosen, stars))
        won = sum(min(self._stars.get(puzzle.id, 0), MOST_STARS) for puzzle in shipped_puzzles())
        canvas.panel(TOTAL, theme.PANEL, theme.GOLD, radius=40, thickness=4)
        canvas.sprite("journey/star", Box.around((TOTAL.x + 48, TOTAL.center[1]), 62))
        total = f"{won} / {MOST_STARS * len(shipped_puzzles())}"
        canvas.text(total, Box(TOTAL.x + 86, TOTAL.y + 6, TOTAL.w - 110, TOTAL.h - 12), theme.LARGE, theme.GOLD)

    @property
    def _hidden_below(self) -> bool:
        return self._top + SHOWN < len(self._shelves)

    @property
    def _row(self) -> int:
        return next(row for row, shelf in enumerate(self._shelves) if self.chosen in shelf.puzzles)

    def _choose(self, puzzle: Puzzle) -> None:
        self.chosen = puzzle
        self._top = min(max(self._top, self._row - SHOWN + 1), self._row)

    def _step(self, down: int, across: int) -> None:
        if across:
            self._choose(self.puzzles[(self.puzzles.index(self.chosen) + across) % len(self.puzzles)])
            return
        column = self._shelves[self._row].puzzles.index(self.chosen)
        puzzles = self._shelves[(self._row + down) % len(self._shelves)].puzzles
        self._choose(puzzles[min(column, len(puzzles) - 1)])

    def _shown(self) -> list[tuple[Shelf, Box]]:
        return list(zip(self._shelves[self._top :], SHELVES.rows(SHOWN, 16), strict=False))

    def _tiles(self) -> list[tuple[Puzzle, Box]]:
        tiles: list[tuple[Puzzle, Box]] = []
        for shelf, box in self._shown():
            row = Box(box.x + PLAQUE + 14, box.y + 16, box.w - PLAQUE - 30, box.h - 32)
            tiles += zip(shelf.puzzles, row.columns(ACROSS, 14), strict=False)
        return tiles

    def _open_table(self, attempt: Attempt, hinted: bool) -> None:
        scenes = self.app.scenes
        scenes.keep(scenes.scenes.index(self) + 1, then=PuzzleTable(attempt, hinted=hinted))

    def _come_back(self) -> None:
        self.app.scenes.keep(self.app.scenes.scenes.index(self) + 1)


def _own_puzzles(app: App) -> list[Puzzle]:
    puzzles, paths = [], puzzle_files(app.home.puzzles)
    if len(paths) > MOST_OWN:
        app.tell(_("Only the first {most} of your puzzles are listed.").format(most=MOST_OWN))
    for path in paths[:MOST_OWN]:
        try:
            puzzles.append(read_puzzle(path))
        except BadInput as error:
            app.tell(str(error).partition("\n")[0].replace(str(path), path.name))
    return sorted(puzzles, key=lambda puzzle: puzzle.order)


def _paint_shelf(tier: Tier, cleared: bool, sheet: Canvas, box: Box) -> None:
    sheet.panel(box, theme.mix(theme.PANEL, tier.color, 0.2), tier.color, radius=32, thickness=5, shadow=True)
    plaque = box._replace(w=PLAQUE)
    sheet.panel(plaque, tier.color, radius=32)
    sheet.sprite(tier.rival.art(Mood.SULKING if cleared else Mood.GLOATING), Box.around(plaque.at(0.5, 0.38), 138))
    sheet.text(_(tier.label), Box(10, box.h - 54, PLAQUE - 20, 46), theme.BODY, condense=True)


def _paint_tile(puzzle: Puzzle, number: int, stars: int, chosen: bool, sheet: Canvas, box: Box) -> None:
    face = Face.printed(puzzle.cover)
    if chosen:
        sheet.panel(box.inset(-8), theme.GOLD, radius=26)
    sheet.panel(box, theme.CREAM if stars else theme.KEY, theme.INK, radius=18, thickness=4, shadow=not chosen)
    window = Box(8, 8, box.w - 16, box.h - 56)
    sheet.panel(window, STYLES[face.kind].sky, radius=12)
    face.draw_portrait(sheet, Box.around(window.at(0.54, 0.52), window.h))
    draw_stars(sheet, Box(0, box.h - 45, box.w, 37), stars)
    chip = Box(-6, -6, 50, 44)
    sheet.panel(chip, theme.NIGHT, radius=20)
    sheet.text(str(number), chip.inset(3, 0), theme.SMALL, condense=True)


def _paint_poster(puzzle: Puzzle, stars: int, sheet: Canvas, box: Box) -> None:
    face, color = Face.printed(puzzle.cover), TIERS[puzzle.difficulty].color
    sheet.panel(box, theme.PANEL, color, radius=36, thickness=6, shadow=True)
    window = Box(18, 18, box.w - 36, 330)
    sheet.panel(window, STYLES[face.kind].sky, radius=22)
    sheet.dot(window.center, 300, theme.mix(STYLES[face.kind].sky, theme.WHITE, 0.5))
    face.draw_portrait(sheet, Box.around(window.center, 300))
    title = Box(24, 356, box.w - 48, 116)
    draw_name(sheet, words_of(puzzle, puzzle.title), title, theme.LARGE + 4, theme.CREAM)
    draw_stars(sheet, Box(0, 476, box.w, 76), stars)
    text, art = GOALS[puzzle.goal]
    goal = Box(18, 572, box.w - 36, 104)
    sheet.panel(goal, theme.GOLD, radius=22)
    sheet.sprite(art, Box.around((goal.x + 54, goal.center[1]), 78))
    sheet.text(_(text), Box(goal.x + 102, goal.y + 6, goal.w - 116, goal.h - 12), theme.BODY, theme.INK)
    sheet.text(_(GOAL_NOTES[puzzle.goal]), Box(28, 686, box.w - 56, 126), theme.SMALL + 2, theme.MUTED)
