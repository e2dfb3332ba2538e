"""Family play: second helpings and strides, set from each seat's form. It slows nobody."""

import math
from collections.abc import Collection, Sequence
from statistics import fmean

from msgspec.structs import replace

from gloobz.grab.events import SeatHelp
from gloobz.grab.form import LITTLE_ONE, Played, measured, pace_shown
from gloobz.rules.form import Form

# These numbers are rules: a recording replays only while they stay as they are.
HINT_MS = 4000

# A window is a share of the seat's own pace, and its gap to the fastest seat: once, and again by its need.
WINDOW_OWN_PACE = 0.42
WINDOW_GAP = 0.6
WINDOW_GAP_BY_NEED = 1.6
WINDOW_STEP_MS = 100
# The fastest seat has no window while it leads by this much.
CLEAR_LEAD = 4

# A stride makes up only part of a smaller haul, a slower pace and a gap in the scores, so a lost point stays a loss.
STRIDE_PER_SHORTFALL = 0.35
STRIDE_PER_SLOWNESS = 0.52
STRIDE_PER_POINT_BEHIND = 0.08
# Only slowness allows a long stride. Carelessness doesn't.
ALLOWED_TO_ANYONE = 1.2
ALLOWED_PER_SLOWNESS = 0.9
LONGEST_STRIDE = 2.5
# A seat's need is full once its haul falls this far short of the best.
FULL_SHORTFALL = 0.15

# Slowness is believed a little more with each round, so that a slow start on purpose costs points.
TRUSTED_ROUNDS = 6
# A form of this many rounds is someone's usual.
KNOWN_ROUNDS = 15
# What a seat lets go in these first rounds is not made up: all below its usual haul, or below this one if it is new.
OPENING_ROUNDS = 4
NEWCOMERS_HAUL = 0.35
# Belief starts again for a seat that suddenly needs only this share of its time.
SUDDEN_SPEED = 0.72

FIRST_HAUL = 0.75
LITTLE_FIRST_HAUL = 0.59
LEAST_HAUL = 0.1
GOOD_HAUL = 0.95
# A haul is a mean over about this many points on offer. A first guess counts for fewer, unless it is a Little one's.
HAUL_POINTS = 90
FIRST_HAUL_POINTS = 20


class Runner:
    """What family play has learnt of one seat, before the match and in it."""

    def __init__(self, form: Form, *, little: bool) -> None:
        self.form = form
        self.little = little
        self._believed = form.rounds
        self._haul_points = FIRST_HAUL_POINTS if form.haul is None and not little else HAUL_POINTS
        # The pace that it showed last, and the best that it has kept up for two rounds.
        self._latest = self._proven = math.inf
        # Whoever is well known gets no more help for playing below their usual, until the next match.
        known = form.rounds >= KNOWN_ROUNDS
        self._usual_pace = form.pace if known else math.inf
        self._usual_haul = (form.haul or 0) if known else 0
        self._rounds = 0
        self._wasted = 0.0

    @property
    def pace(self) -> float:
        if self.little and not self.form.rounds:
            return LITTLE_ONE.pace
        return min(self.form.pace, self._proven, self._usual_pace)

    @property
    def haul(self) -> float:
        if self.form.haul is None:
            return LITTLE_FIRST_HAUL if self.little else FIRST_HAUL
        return max(self.form.haul, self._usual_haul, LEAST_HAUL)

    @property
    def trust(self) -> float:
        return 1 if self.little else min(self._believed / TRUSTED_ROUNDS, 1)

    def behind(self, lead: int) -> float:
        """How far it trails, not counting what it let go in the opening rounds."""
        return max(-lead - max(self._wasted, 0), 0)

    def learn(self, played: Played, seat: int, gain: int, offered: int) -> None:
        """Sitting a round out says nothing of a seat's haul."""
        form = measured(self.form, played, seat)
        self._rounds += 1
        if self._rounds <= OPENING_ROUNDS:
            self._wasted += (self._usual_haul or NEWCOMERS_HAUL) * offered - gain
        self._believed += form.rounds > 0
        if pace := pace_shown(played, seat):
            self._haul_points = min(self._haul_points + offered, HAUL_POINTS)
            haul = self.haul if self.form.haul is None else self.form.haul
            haul += (max(gain, 0) - haul * offered) / self._haul_points
            kept_up = max(pace, self._latest)
            if kept_up < SUDDEN_SPEED * self.pace and not self.little:
                # What it lost while it held back is not made up.
                self._believed, haul = 1, max(haul, GOOD_HAUL)
            self._latest, self._proven = pace, min(self._proven, kept_up)
            form = replace(form, haul=round(min(haul, 1), 4))
        self.form = form


class Family:
    """Says what help each seat has earned, and moves the trackers by their strides."""

    def __init__(self, forms: Sequence[Form], little: Collection[int], widest: float) -> None:
        self.runners = [Runner(form, little=seat in little) for seat, form in enumerate(forms)]
        self._widest = round(widest)
        # The tenths of a step that each tracker is owed.
        self._owed = [0] * len(forms)

    def help(self, leads: Sequence[int]) -> tuple[SeatHelp, ...]:
        """`leads` says how far each seat is ahead of its best rival, or behind it."""
        runners = self.runners
        paces = [one.pace for one in runners if one.form.rounds] or [one.pace for one in runners]
        best = max(one.haul for one in runners)
        found = []
        for runner, lead in zip(runners, leads, strict=True):
            quicker = [pace for pace in paces if pace < runner.pace]
            shortfall = best / runner.haul - 1
            window = self._window(runner, quicker, shortfall, lead)
            found.append(SeatHelp(window, _stride(runner, quicker or [runner.pace], shortfall, lead), runner.little))
        return tuple(found)

    def strides(self, gains: Sequence[int], given: Sequence[SeatHelp]) -> tuple[int, ...]:
        """The steps that each tracker takes beyond its points."""
        steps = []
        for seat, gain in enumerate(gains):
            tenths = self._owed[seat] + max(gain, 0) * round(10 * given[seat].stride - 10)
            whole, self._owed[seat] = divmod(tenths, 10)
            steps.append(whole)
        return tuple(steps)

    def _window(self, runner: Runner, quicker: Sequence[float], shortfall: float, lead: int) -> int:
        if runner.little or not runner.form.rounds:
            return self._widest
        if not quicker and lead >= CLEAR_LEAD:
            return 0
        gap = runner.pace - min(quicker, default=runner.pace)
        ms = runner.trust * (WINDOW_OWN_PACE * runner.pace + (WINDOW_GAP + WINDOW_GAP_BY_NEED * _need(shortfall)) * gap)
        return min(round(ms / WINDOW_STEP_MS) * WINDOW_STEP_MS, self._widest)


def _need(shortfall: float) -> float:
    return min(shortfall / FULL_SHORTFALL, 1)


def _stride(runner: Runner, quicker: Sequence[float], shortfall: float, lead: int) -> float:
    need = runner.trust * _need(shortfall)
    usual = (
        1
        + STRIDE_PER_SHORTFALL * shortfall
        + STRIDE_PER_SLOWNESS * need * (math.sqrt(runner.pace / fmean(quicker)) - 1)
    )
    stride = usual * (1 + STRIDE_PER_POINT_BEHIND * runner.behind(lead))
    if not runner.little:
        stride = min(stride, ALLOWED_TO_ANYONE + ALLOWED_PER_SLOWNESS * need * (runner.pace / min(quicker) - 1))
    return round(min(stride, LONGEST_STRIDE), 1)
