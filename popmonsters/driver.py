"""The bots of a Pop Monsters match. It has no timers: on a screen, the table says when it has caught up."""

import time
from collections import Counter

from gloobz.rules.driver import Driver, Stage
from gloobz.rules.events import Event
from gloobz.rules.seats import BOTS
from popmonsters.bots import think
from popmonsters.events import Action
from popmonsters.match import MonstersMatch
from popmonsters.scorer import Thought, at_once
from popmonsters.summary import tally

SECONDS_A_SLICE = 0.002


class MonstersDriver(Driver):
    """A bot thinks between frames. The clock decides only when its answer is ready, never what it is."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.match: MonstersMatch = stage.match
        self.decided: Action | None = None
        self._thought: Thought[Action] | None = None

    @property
    def done(self) -> bool:
        """On a screen the table ends the match, once it has shown the end."""
        return super().done and not self.stage.on_screen

    def step(self, until: float, more_to_come: bool = False) -> bool:
        if self.stage.on_screen or not self._bot_is_on:
            return False
        self.stage.act(at_once(self.new_thought()))
        return True

    def follow(self, events: list[Event]) -> None:
        self.decided = self._thought = None

    def think(self) -> bool:
        if self.decided or not self._bot_is_on:
            return False
        self._thought = self._thought or self.new_thought()
        until = time.perf_counter() + SECONDS_A_SLICE
        try:
            next(self._thought)
            while time.perf_counter() < until:
                next(self._thought)
        except StopIteration as done:
            self.decided = done.value
        return self.decided is None

    def go_on(self) -> None:
        if self.decided:
            self.stage.act(self.decided)

    def new_thought(self) -> Thought[Action]:
        match = self.match
        return think(match.view(match.active), BOTS[match.seats[match.active]], match.start.seed)

    def counts(self) -> Counter[str]:
        return tally(self.match)

    @property
    def _bot_is_on(self) -> bool:
        match = self.match
        return not (match.over or match.paused) and match.seats[match.active] in BOTS
