"""A puzzle's rival, which never misses a refutation, and the answer that a hint shows."""

from collections.abc import Generator
from itertools import islice

from gloobz.rules.driver import Stage
from gloobz.rules.events import Event
from popmonsters.driver import MonstersDriver
from popmonsters.events import Action, Confirm, Flip
from popmonsters.puzzles.puzzle import PLAYER, Goal
from popmonsters.puzzles.solver import Solver, TooLarge
from popmonsters.scorer import Plays, Thought
from popmonsters.state import Phase

TRIES_A_SLICE = 10


class PuzzleDriver(MonstersDriver):
    def __init__(self, goal: Goal, stage: Stage) -> None:
        super().__init__(stage)
        self._solver = Solver(goal, self.match.state)
        self.follow([])

    def follow(self, events: list[Event]) -> None:
        super().follow(events)
        # Once the player's decision is `solved`: the plays that are sure to meet the goal, if any are.
        self.answer: Plays | None = None
        self.solved = False
        self._solving = self._solve()

    def think(self) -> bool:
        match = self.match
        if match.active != PLAYER:
            return super().think()
        if self.solved or match.phase in (Phase.FLIP, Phase.OVER):
            return False
        for _try in islice(self._solving, TRIES_A_SLICE):
            pass
        return not self.solved

    def new_thought(self) -> Thought[Action]:
        state = self.match.state
        if state.phase is Phase.FLIP:
            return Flip(state.seat)
        try:
            return Confirm(state.seat, (yield from self._solver.reply(state)))
        except TooLarge:
            return (yield from super().new_thought())

    def _solve(self) -> Generator[None, None, None]:
        try:
            self.answer = yield from self._solver.best(self.match.state)
        except TooLarge:
            self.answer = None
        self.solved = True
