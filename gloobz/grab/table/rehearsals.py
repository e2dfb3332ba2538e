"""Rasterising ahead of time, a little between each two frames, so that no frame has to."""

import weakref
from collections import deque
from collections.abc import Callable, Iterable

from gloobz.engine.canvas import Canvas

# It draws something that will be needed.
Chore = Callable[[Canvas], object]


class Rehearsals:
    def __init__(self, race_chores: Callable[[], Iterable[Chore]]) -> None:
        self._race_chores = race_chores
        self._soon: deque[Chore] = deque()
        self._race: deque[Chore] = deque()
        # Weakly, since a finished table may linger, and must not keep screenfuls of pictures with it.
        self._canvas: weakref.ref[Canvas] | None = None

    def soon(self, chores: Iterable[Chore]) -> None:
        """Do these first, in place of any that are left from last time."""
        self._soon = deque(chores)

    def renew(self) -> None:
        """Go through the race's chores again: they may have changed, and unused pictures are dropped."""
        self._canvas = None

    def work(self, canvas: Canvas) -> bool:
        """Do a moment's work. False if there is none."""
        chores = self._soon or self._left_for_race(canvas)
        if not chores:
            return False
        if canvas.rehearse_briefly(lambda: chores[0](canvas)):
            chores.popleft()
        return True

    def finish(self, canvas: Canvas) -> None:
        """A card is on its way, so whatever its race needs can wait no longer."""
        chores = self._left_for_race(canvas)
        while chores:
            with canvas.rehearsal():
                chores.popleft()(canvas)

    def _left_for_race(self, canvas: Canvas) -> deque[Chore]:
        if self._canvas is None or self._canvas() is not canvas:
            self._canvas, self._race = weakref.ref(canvas), deque(self._race_chores())
        return self._race
