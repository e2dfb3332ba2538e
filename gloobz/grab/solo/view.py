"""What the player sees of a solo run, beyond what any match shows."""

from enum import IntEnum

from msgspec import Struct

from gloobz.grab.solo.deals import Deal
from gloobz.grab.solo.outcome import Outcome
from gloobz.grab.view import View


class Help(IntEnum):
    NONE = 0
    CLUE = 1
    ANSWER = 2


class Progress(Struct, frozen=True, kw_only=True):
    """Times are in milliseconds. The fields with a default belong to one mode each."""

    score: int
    outcomes: tuple[Outcome, ...]
    spent: float
    run_left: float
    # What is left of the card's time, and all that it was allowed.
    card_left: float
    limit: float
    # The card, only while it is face up.
    deal: Deal | None
    lives: int = 0
    bonus: int = 0
    help: Help = Help.NONE
    step: int = 0

    @property
    def played_out(self) -> list[Outcome]:
        """The cards that the run's clock didn't cut short."""
        return [outcome for outcome in self.outcomes if not outcome.cut_short]


class SoloView(View, frozen=True, kw_only=True):
    progress: Progress
