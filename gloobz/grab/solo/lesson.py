"""The tutorial's steps. A card comes again until it is answered."""

import math
from dataclasses import dataclass

import msgspec

from gloobz.grab.cards import Call, read_card
from gloobz.grab.solo.deals import Deal
from gloobz.grab.solo.modes import Patient
from gloobz.grab.solo.outcome import Outcome
from gloobz.grab.solo.view import Progress
from gloobz.language import N_


@dataclass(frozen=True)
class Step:
    """Untranslated text. A step with no card teaches the buttons; with no call, the learner makes it."""

    title: str
    text: str
    shows: str = ""
    call: Call | None = None


STEPS = (
    Step(N_("Your buttons"), N_("Each figurine has its own button. Grab all seven, in any order.")),
    Step(
        N_("More"),
        N_("Grab the shape that the card shows most, and the colour that it shows most."),
        "red square, red square, blue round",
        Call.MORE,
    ),
    Step(
        N_("Less"),
        N_("Grab the shape and the colour that are missing. If none is missing, grab the rarest."),
        "blue square, yellow triangle, blue triangle",
        Call.LESS,
    ),
    Step(
        N_("Ties"),
        N_("Two colours tie for the most here, so both are right. Grab both, and the shape."),
        "blue triangle, yellow triangle",
        Call.MORE,
    ),
    Step(
        N_("Megagloobz"),
        N_("When Megagloobz is on the card, forget the call. Grab it alone, for 3 points."),
        "mega, red round, yellow square",
        Call.LESS,
    ),
    Step(
        N_("Banish"),
        N_("A magnifying glass means that everything is right. Grab all seven!"),
        "magnifier, red triangle, blue round",
        Call.MORE,
    ),
    Step(
        N_("Your call"),
        N_("On your turn, you call. Press any shape for More, or any pot for Less."),
        "yellow round, yellow round, red triangle",
    ),
)


class Lesson(Patient):
    """The buttons are learnt before the first turn. It waits for the learner there, and at every check."""

    # What a learner with no mistakes scores, give or take the last call.
    first_goal = 19
    # The step of the next card.
    step = 1

    def __init__(self, slowness: float = 1.0) -> None:
        super().__init__(0, (), slowness)
        self.opening_ms = math.inf

    @property
    def finished(self) -> bool:
        return self.step == len(STEPS)

    def _progress(self) -> Progress:
        return msgspec.structs.replace(super()._progress(), step=self.step)

    def _given_call(self) -> Call | None:
        step = STEPS[self.step]
        # With no call of its own, the deal takes the learner's as the card turns.
        self.deal = Deal(read_card(step.shows), step.call or Call.MORE)
        return step.call

    def _judge(self, outcome: Outcome) -> Outcome:
        self.step += outcome.clean
        return super()._judge(outcome)

    def _check_ms(self, outcome: Outcome) -> float:
        return math.inf
