"""The timers of a level, and its rival."""

from collections import deque

from gloobz.grab.bots import Bot, Plan
from gloobz.grab.events import Pressed
from gloobz.grab.journey.habits import RivalBot
from gloobz.grab.journey.level import Habit
from gloobz.grab.journey.match import LevelMatch
from gloobz.grab.match import Press
from gloobz.grab.solo.match import SoloDriver
from gloobz.grab.view import Phase
from gloobz.rules.chance import Chance
from gloobz.rules.driver import Stage
from gloobz.rules.events import Event


class LevelDriver(SoloDriver):
    match: LevelMatch

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        match, rival = self.match, self.match.level.rival
        self._rival = RivalBot(rival, Chance(match.start.seed, "rival"), match.stretch) if rival else None

    @property
    def mid_race(self) -> bool:
        """A pause must not stop the rival's hand."""
        return self._rival is not None and (self.turning or self.match.phase is Phase.RACING)

    def follow(self, events: list[Event]) -> None:
        super().follow(events)
        match, press = self.match, events[-1]
        if not (self._rival and match.level.habit is Habit.COPIES and isinstance(press, Pressed)):
            return
        if press.seat in match.team and len(match.race.pressed) == 1:
            left = [figurine for figurine in match.race.wanted if figurine is not press.figurine]
            others = [planned for planned in self._bot_presses if planned.seat != match.rival]
            # The race is reading this very queue.
            self._bot_presses.clear()
            self._bot_presses += self._with_rival(others, self._rival.pounce(left, press.ms))

    def _seat_bots(self) -> dict[int, Bot]:
        return {seat: bot for seat, bot in super()._seat_bots().items() if seat in self.match.team}

    def _plan_presses(self) -> deque[Press]:
        match = self.match
        plan = self._rival.plan(match.deal, match.figurines, match.twist, match.tell) if self._rival else []
        return self._with_rival([*super()._plan_presses()], plan)

    def _with_rival(self, presses: list[Press], plan: Plan) -> deque[Press]:
        seat = len(self.match.team)
        presses += [Press(seat, figurine, round(ms, 1)) for ms, figurine in plan]
        return deque(sorted(presses, key=lambda press: press.ms))
