"""Catch-up: handicaps that set themselves between rounds."""

from collections.abc import Collection, Sequence

from gloobz.grab.events import Handicaps

STEP_MS = 100
LONGEST_DELAY_MS = 2000
# A lead costs a delay while it lasts, and builds up a lasting one for each round that it is held.
MS_PER_POINT_OF_LEAD = 90
LASTING_MS_PER_POINT = 14
FORGIVEN_FROM_POINTS_BEHIND = 4
MASHER_ROUNDS = 4


class CatchUp:
    """Slows whoever keeps winning rounds and forgives whoever is far behind, on top of what was chosen."""

    def __init__(self, chosen: Handicaps) -> None:
        self._chosen = chosen
        self._weights = [0.0] * len(chosen.delays)
        # For how many more rounds each seat is taken for a masher.
        self._mashing = [0] * len(chosen.delays)

    def after_round(self, scores: Sequence[int], mashers: Collection[int] = ()) -> Handicaps:
        """A masher is treated as a leader. It never scores, so the others would be slowed for ever."""
        self._mashing = [MASHER_ROUNDS if seat in mashers else left - 1 for seat, left in enumerate(self._mashing)]
        scores = [max(scores) if left > 0 else score for score, left in zip(scores, self._mashing, strict=True)]
        leads = [score - min(scores) for score in scores]
        weights = [weight + lead * LASTING_MS_PER_POINT for weight, lead in zip(self._weights, leads, strict=True)]
        self._weights = [min(weight - min(weights), LONGEST_DELAY_MS) for weight in weights]
        extras = [weight + lead * MS_PER_POINT_OF_LEAD for weight, lead in zip(self._weights, leads, strict=True)]
        delays = (
            min(delay + int((extra - min(extras)) // STEP_MS) * STEP_MS, LONGEST_DELAY_MS)
            for delay, extra in zip(self._chosen.delays, extras, strict=True)
        )
        behind = (seat for seat, score in enumerate(scores) if max(scores) - score >= FORGIVEN_FROM_POINTS_BEHIND)
        return Handicaps(tuple(delays), tuple(sorted({*self._chosen.forgiven, *behind})))
