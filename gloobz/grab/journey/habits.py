"""What a boss always does, and the tell that gives it away before the card turns."""

from dataclasses import replace
from typing import NamedTuple

from gloobz.grab.bots import NEXT_KEY_MS, SKILLS, Bot, Plan
from gloobz.grab.cards import SHAPES, Call, Figurine, Kind
from gloobz.grab.form import USUAL_CARD_MS
from gloobz.grab.journey.level import Habit, Rival
from gloobz.grab.solo.deals import Deal
from gloobz.grab.twists import Twist
from gloobz.rules.chance import Chance
from gloobz.rules.seats import Level

NAP_EVERY = 2
# A copycat pounces this long after someone else's first press, and waits this much longer than usual for one.
POUNCE_MS = (290, 400)
LURK_MS = 600


class Tell(NamedTuple):
    habit: Habit
    # The answer that a peeker has let slip.
    figurine: Figurine | None = None


def tell_of(habit: Habit | None, deal: Deal, rounds: int, chance: Chance) -> Tell | None:
    """None on a card that the habit leaves alone."""
    match habit:
        case Habit.NAPS:
            return Tell(habit) if rounds % NAP_EVERY else None
        case Habit.MUDDLES:
            return Tell(habit) if deal.call is Call.LESS else None
        case Habit.PEEKS:
            return Tell(habit, chance.pick(deal.wanted))
    return Tell(habit) if habit else None


class RivalBot:
    """It slips as often as the normal bot, at its own pace."""

    def __init__(self, rival: Rival, chance: Chance, stretch: float) -> None:
        skill = replace(SKILLS[Level.NORMAL], pace=rival.first_press_ms / USUAL_CARD_MS)
        self._bot = Bot(skill, chance, stretch)
        self._chance, self._stretch = chance, stretch

    def plan(self, deal: Deal, in_play: tuple[Figurine, ...], twist: Twist | None, tell: Tell | None) -> Plan:
        habit = tell.habit if tell else None
        if habit is Habit.NAPS:
            return []
        if habit is Habit.PINCHES and deal.card.kind is Kind.PLAIN:
            in_play = SHAPES
        call = deal.call.opposite if habit is Habit.MUDDLES else deal.call
        wait = LURK_MS * self._stretch if habit is Habit.COPIES else 0
        return [(ms + wait, figurine) for ms, figurine in self._bot.plan(call, deal.card, in_play, twist)]

    def pounce(self, left: list[Figurine], ms: float) -> Plan:
        """A copycat's presses for the answers that are left, once someone has shown the way at `ms`."""
        first = ms + self._chance.between(*POUNCE_MS) * self._stretch
        return [(first + NEXT_KEY_MS * self._stretch * index, figurine) for index, figurine in enumerate(left)]
