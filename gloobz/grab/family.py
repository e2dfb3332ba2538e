"""Family play: second helpings and strides, set from each seat's form. It slows nobody."""

from collections.abc import Collection, Sequence

from msgspec.structs import replace

from gloobz.grab.events import SeatHelp
from gloobz.grab.form import Played, measured, pace_shown
from gloobz.rules.form import Form

FAMILY = "family"
# Everyone can score on every card, so the target doesn't fall as the table fills.
FAMILY_TARGET = 36
LONGEST_RACE_MS = 6000
HINT_MS = 4000

# A window lets in a press that takes this many times the seat's usual pace.
WINDOW_PACE = 1.45
# While little is known of a seat its window is wider: this much after one round, half of it after two.
DOUBT_MS = 600
WINDOW_STEP_MS = 100
# Two quick rounds running show what a seat can do, however slowly it began.
RECENT_MARGIN = 1.15

FIRST_HAUL = 0.75
LITTLE_FIRST_HAUL = 0.4
HAUL_ROUNDS = 16
STRIDE_PER_POINT_BEHIND = 0.06
# Only slowness earns a long stride, so that carelessness is never made up for.
STRIDE_FOR_ANYONE = 1.1
STRIDE_PER_PACE = 0.6
LONGEST_STRIDE = 2.5


class Family:
    """Keeps each seat's form through a match, and says what help it earns."""

    def __init__(self, forms: Sequence[Form], little: Collection[int], widest: float) -> None:
        self.forms = list(forms)
        self._little = little
        self._widest = round(widest)
        self._recent: list[list[float]] = [[] for _form in forms]
        # The tenths of a step that each tracker is owed.
        self._owed = [0] * len(forms)

    def help(self, scores: Sequence[int]) -> tuple[SeatHelp, ...]:
        seats = range(len(self.forms))
        paces = [self._pace(seat) for seat in seats]
        fastest = min((paces[seat] for seat in seats if self.forms[seat].rounds), default=min(paces))
        hauls = [self._haul(seat) for seat in seats]
        best, top = max(hauls), max(scores)
        found = []
        for seat in seats:
            little, slower, behind = seat in self._little, paces[seat] / fastest, top - scores[seat]
            needed = best / max(hauls[seat], 0.1) * (1 + STRIDE_PER_POINT_BEHIND * behind)
            allowed = LONGEST_STRIDE if little else STRIDE_FOR_ANYONE + STRIDE_PER_PACE * (slower - 1)
            stride = round(max(1.0, min(needed, allowed, LONGEST_STRIDE)), 1)
            found.append(SeatHelp(self._window(seat, paces[seat], fastest, behind), stride, little))
        return tuple(found)

    def strides(self, gains: Sequence[int], given: Sequence[SeatHelp]) -> tuple[int, ...]:
        """The steps that each tracker takes beyond its points."""
        steps = []
        for seat, gain in enumerate(gains):
            tenths = self._owed[seat] + max(gain, 0) * round(10 * given[seat].stride - 10)
            whole, self._owed[seat] = divmod(tenths, 10)
            steps.append(whole)
        return tuple(steps)

    def learn(self, played: Played, gains: Sequence[int], offered: int, fumblers: Collection[int]) -> None:
        """Mashing and sitting a round out say nothing of what a seat can do."""
        for seat, form in enumerate(self.forms):
            if seat in fumblers:
                continue
            form = measured(form, played, seat)
            if pace := pace_shown(played, seat):
                self._recent[seat] = [*self._recent[seat][-1:], pace]
                haul = self._haul(seat)
                haul += (min(max(gains[seat], 0) / offered, 1) - haul) / HAUL_ROUNDS
                form = replace(form, haul=round(haul, 4))
            self.forms[seat] = form

    def _window(self, seat: int, pace: float, fastest: float, behind: int) -> int:
        rounds = self.forms[seat].rounds
        if seat in self._little or not rounds:
            return self._widest
        if pace == fastest and not behind:
            return 0
        ms = WINDOW_PACE * pace - fastest + DOUBT_MS / rounds
        return min(round(ms / WINDOW_STEP_MS) * WINDOW_STEP_MS, self._widest)

    def _pace(self, seat: int) -> float:
        usual, recent = self.forms[seat].pace, self._recent[seat]
        return min(usual, RECENT_MARGIN * max(recent)) if len(recent) > 1 else usual

    def _haul(self, seat: int) -> float:
        haul = self.forms[seat].haul
        if haul is not None:
            return haul
        return LITTLE_FIRST_HAUL if seat in self._little else FIRST_HAUL
