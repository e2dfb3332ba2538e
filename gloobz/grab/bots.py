"""Bots that see the card at time zero, and take as long and slip as often as people do."""

from dataclasses import dataclass, replace
from functools import lru_cache
from statistics import fmean

from gloobz.grab.cards import POTS, SHAPES, Call, Card, Figurine, Kind
from gloobz.grab.events import GloobzStart
from gloobz.grab.form import LITTLE_ONE, REACT_MS, USUAL_CARD_MS, counting_ms, spotting_ms
from gloobz.grab.judge import best, counts
from gloobz.grab.twists import Twist
from gloobz.rules.chance import Chance
from gloobz.rules.form import Form
from gloobz.rules.seats import BOTS, Level

NEXT_KEY_MS = 190
SPREAD = 0.25
# The skew makes the mean time this much longer than the median.
MEAN_OF_SPREAD = 1.03
MASH_MS = 170
CALL_MS = (600, 1200)

# How twists weigh on a bot. These are guesses, unlike the times above.
HABIT = 0.1
MOVING_PACE = 1.2
DARK_PACE = 1.6
SIGN_MS = 200
FLIP_SLIPS = 0.15
MEMORY_SLIPS = 0.3


@dataclass(frozen=True)
class Skill:
    """`pace` scales every delay; the rest are the chances of each slip."""

    pace: float
    opposite_call: float
    missed_tie: float
    overlooked_special: float


SKILLS = {
    Level.CHILD: Skill(pace=4.0, opposite_call=0.27, missed_tie=0.55, overlooked_special=0.40),
    Level.EASY: Skill(pace=2.2, opposite_call=0.10, missed_tie=0.40, overlooked_special=0.25),
    Level.NORMAL: Skill(pace=1.65, opposite_call=0.05, missed_tie=0.20, overlooked_special=0.12),
    Level.HARD: Skill(pace=1.2, opposite_call=0.02, missed_tie=0.06, overlooked_special=0.04),
}

Plan = list[tuple[float, Figurine]]


def skill_of(level: Level, start: GloobzStart) -> Skill | None:
    """None for the masher. Match me follows the people at the table, or with none, the other bots."""
    if level is not Level.MATCH:
        return SKILLS.get(level)
    people = [seat for seat, kind in enumerate(start.seats) if kind not in BOTS]
    models = people or [seat for seat, kind in enumerate(start.seats) if BOTS[kind] is not Level.MATCH]
    known = [start.forms[seat] for seat in models if start.forms and start.forms[seat].rounds]
    known = known or [LITTLE_ONE if set(models) & set(start.little) else Form()]
    pace = fmean(form.pace for form in known) / (USUAL_CARD_MS * MEAN_OF_SPREAD)
    slips = 1 - fmean(form.accuracy for form in known)
    # People who slip more also miss more ties and special cards, as the fixed levels do.
    return Skill(pace / start.slowness, slips, min(4 * slips, 0.55), min(2.5 * slips, 0.4))


@lru_cache(maxsize=2048)
def _reading(call: Call, card: Card, in_play: tuple[Figurine, ...]) -> tuple[float, list[tuple[Figurine, ...]]]:
    """How long a card takes to count, and the shapes and then the pots that answer it."""
    found = counts(card)
    return counting_ms(card, call), [best(call, found, family) for family in (SHAPES, POTS) if family[0] in in_play]


class Bot:
    def __init__(self, skill: Skill | None, chance: Chance, slowness: float = 1.0) -> None:
        self._skill = skill
        self._chance = chance
        self._slowness = slowness

    def call(self) -> tuple[float, Call]:
        """How long the bot takes to call, and what it calls."""
        return self._chance.between(*CALL_MS) * self._slowness, self._chance.pick((Call.MORE, Call.LESS))

    def plan(self, call: Call, card: Card, in_play: tuple[Figurine, ...], twist: Twist | None = None) -> Plan:
        """The presses for a card, in order, each with its time."""
        chance, skill = self._chance, self._skill
        if skill is None:
            return self._timed(1.0, [(MASH_MS, figurine) for figurine in chance.shuffled(in_play)])
        return self._twisted(skill, twist, call, card, in_play) if twist else self._read(skill, call, card, in_play)

    def _twisted(self, skill: Skill, twist: Twist, call: Call, card: Card, in_play: tuple[Figurine, ...]) -> Plan:
        """A twist costs time and slips, and old habits die hard."""
        habit = self._chance.happens(HABIT + skill.opposite_call)
        pace = skill.pace * (MOVING_PACE if twist.moving else 1) * (DARK_PACE if twist.dark else 1)
        wait = SIGN_MS * pace if twist.flip else 0
        slips = skill.opposite_call + FLIP_SLIPS * twist.flip
        needs = (REACT_MS + counting_ms(card, call)) * pace
        if twist.shown_ms:
            # What it hasn't counted when the card turns back, it may misremember.
            slips += MEMORY_SLIPS * max(1 - twist.shown_ms / needs, 0)
        if twist.late_ms and habit:
            card = Card(card.number, card.shows[:-1])
        elif twist.late_ms:
            # It counts the others while it waits.
            wait += max(twist.late_ms - needs / 2, 0)
        if twist.only and card.kind is Kind.PLAIN and not habit:
            in_play = twist.only
        plan = self._read(replace(skill, pace=pace, opposite_call=slips), call, card, in_play)
        return [(ms + wait * self._slowness, figurine) for ms, figurine in plan]

    def _read(self, skill: Skill, call: Call, card: Card, in_play: tuple[Figurine, ...]) -> Plan:
        chance = self._chance
        if card.kind is Kind.PLAIN or (card.gloobz and chance.happens(skill.overlooked_special)):
            return self._timed(skill.pace, self._count(skill, call, card, in_play))
        first, *rest = chance.shuffled(in_play) if card.kind is Kind.BANISH else [Figurine.MEGA]
        return self._timed(skill.pace, [(spotting_ms(card), first), *((NEXT_KEY_MS, other) for other in rest)])

    def _count(self, skill: Skill, call: Call, card: Card, in_play: tuple[Figurine, ...]) -> Plan:
        """Work out shapes and colours one after the other, giving the thinking time of each press."""
        chance = self._chance
        if chance.happens(skill.opposite_call):
            call = call.opposite
        thinking, answers = _reading(call, card, in_play)
        steps: Plan = []
        for right in answers if chance.happens(0.5) else answers[::-1]:
            if len(right) > 1:
                right = tuple(chance.shuffled(right))
            # The second look is quicker: the Gloobz have been found already.
            steps.append((thinking / 2 if steps else thinking, right[0]))
            for other in right[1:]:
                if not chance.happens(skill.missed_tie):
                    steps.append((NEXT_KEY_MS, other))
        return steps

    def _timed(self, pace: float, steps: Plan) -> Plan:
        pace *= self._slowness * self._chance.skewed(SPREAD)
        ms = REACT_MS * pace
        plan = []
        for thinking, figurine in steps:
            ms += thinking * pace * self._chance.between(0.85, 1.15)
            plan.append((ms, figurine))
        return plan
