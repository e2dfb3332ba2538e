"""Family play: second helpings and strides, set from each seat's form. It slows nobody."""

from collections.abc import Collection, Sequence
from statistics import fmean
import math

from msgspec.structs import replace

from gloobz.grab.events import SeatHelp
from gloobz.grab.form import Played, measured, pace_shown
from gloobz.rules.form import Form

FAMILY = "family"
# Everyone can score on every card, so the target doesn't fall as the table fills.
FAMILY_TARGET = 48
LONGEST_RACE_MS = 6000
HINT_MS = 4000

# A window covers the gap to the fastest seat this many times over, and a share of the seat's own pace.
WINDOW_GAPS = 2.1
WINDOW_OWN_PACE = 0.42
# Slowness is believed a little more with each round, so that a slow start on purpose costs points.
TRUSTED_ROUNDS = 6
WINDOW_STEP_MS = 100
# The fastest seat has no window while it leads by this much.
CLEAR_LEAD = 4
# Belief starts again for a seat that suddenly needs only this share of its time.
SUDDEN_SPEED = 0.72

FIRST_HAUL = 0.75
LEAST_HAUL = 0.1
LITTLE_FIRST_HAUL = 0.62
# A haul is a mean over about this many points on offer. The first guess counts for fewer.
HAUL_POINTS = 90
FIRST_HAUL_POINTS = 20
# A stride makes up only part of a smaller haul, a slower pace and a gap in the scores, so a lost point stays a loss.
STRIDE_PER_SHORTFALL = 0.35
STRIDE_PER_SLOWNESS = 0.21
# Slowness counts in full only for a seat whose haul falls this far short of the best.
FULL_SHORTFALL = 0.15
STRIDE_PER_POINT_BEHIND = 0.08
# Only slowness allows a long stride. Carelessness doesn't.
ALLOWED_TO_ANYONE = 1.2
ALLOWED_PER_SLOWNESS = 0.9
LONGEST_STRIDE = 2.5


class Family:
    """Keeps each seat's form through a match, and says what help it earns."""

    def __init__(self, forms: Sequence[Form], little: Collection[int], widest: float) -> None:
        self.forms = list(forms)
        self._little = little
        self._widest = round(widest)
        # The pace that each seat showed last, and the best that it has kept up for two rounds.
        self._latest = [math.inf] * len(forms)
        self._proven = [math.inf] * len(forms)
        self._weights = [
            FIRST_HAUL_POINTS if form.haul is None and seat not in little else HAUL_POINTS
            for seat, form in enumerate(forms)
        ]
        self._believed = [form.rounds for form in forms]
        # The tenths of a step that each tracker is owed.
        self._owed = [0] * len(forms)

    def help(self, scores: Sequence[int]) -> tuple[SeatHelp, ...]:
        seats = range(len(self.forms))
        paces = [self._pace(seat) for seat in seats]
        known = [paces[seat] for seat in seats if self.forms[seat].rounds] or paces
        return tuple(
            SeatHelp(
                window=self._window(seat, paces[seat], min(known), scores),
                stride=self._stride(seat, paces[seat], known, max(scores) - scores[seat]),
                little=seat in self._little,
            )
            for seat in seats
        )

    def strides(self, gains: Sequence[int], given: Sequence[SeatHelp]) -> tuple[int, ...]:
        """The steps that each tracker takes beyond its points."""
        steps = []
        for seat, gain in enumerate(gains):
            tenths = self._owed[seat] + max(gain, 0) * round(10 * given[seat].stride - 10)
            whole, self._owed[seat] = divmod(tenths, 10)
            steps.append(whole)
        return tuple(steps)

    def learn(self, played: Played, gains: Sequence[int], offered: int, mashers: Collection[int]) -> None:
        """Mashing and sitting a round out say nothing of what a seat can do."""
        for seat, form in enumerate(self.forms):
            if seat in mashers:
                continue
            form = measured(form, played, seat)
            self._believed[seat] += form.rounds > 0
            if pace := pace_shown(played, seat):
                self._time(seat, pace)
                self._weights[seat] = min(self._weights[seat] + offered, HAUL_POINTS)
                haul = self._haul(seat)
                haul += (max(gains[seat], 0) - haul * offered) / self._weights[seat]
                form = replace(form, haul=round(min(max(haul, LEAST_HAUL), 1), 4))
            self.forms[seat] = form

    def _time(self, seat: int, pace: float) -> None:
        """Two quick rounds running show what a seat can do, however slowly it began."""
        kept_up = max(pace, self._latest[seat])
        if kept_up < SUDDEN_SPEED * self._pace(seat):
            self._believed[seat] = 1
        self._proven[seat] = min(self._proven[seat], kept_up)
        self._latest[seat] = pace

    def _window(self, seat: int, pace: float, fastest: float, scores: Sequence[int]) -> int:
        rounds = self.forms[seat].rounds
        if seat in self._little or not rounds:
            return self._widest
        lead = scores[seat] - max(score for other, score in enumerate(scores) if other != seat)
        if pace == fastest and lead >= CLEAR_LEAD:
            return 0
        ms = (WINDOW_GAPS * (pace - fastest) + WINDOW_OWN_PACE * pace) * self._trust(seat)
        return min(round(ms / WINDOW_STEP_MS) * WINDOW_STEP_MS, self._widest)

    def _stride(self, seat: int, pace: float, known: Sequence[float], behind: int) -> float:
        shortfall = max(map(self._haul, range(len(self.forms)))) / self._haul(seat) - 1
        quicker = [other for other in known if other < pace] or [pace]
        need = self._trust(seat) * min(shortfall / FULL_SHORTFALL, 1)
        usual = 1 + STRIDE_PER_SHORTFALL * shortfall + STRIDE_PER_SLOWNESS * need * (pace / fmean(quicker) - 1)
        needed = usual * (1 + STRIDE_PER_POINT_BEHIND * behind)
        allowed = ALLOWED_TO_ANYONE + ALLOWED_PER_SLOWNESS * need * (pace / min(quicker) - 1)
        return round(min(needed, LONGEST_STRIDE if seat in self._little else allowed, LONGEST_STRIDE), 1)

    def _trust(self, seat: int) -> float:
        return 1 if seat in self._little else min(self._believed[seat] / TRUSTED_ROUNDS, 1)

    def _pace(self, seat: int) -> float:
        return min(self.forms[seat].pace, self._proven[seat])

    def _haul(self, seat: int) -> float:
        haul = self.forms[seat].haul
        if haul is not None:
            return max(haul, LEAST_HAUL)
        return LITTLE_FIRST_HAUL if seat in self._little else FIRST_HAUL
