"""The one scorer behind hints, warnings and bots. It knows no verb: it tries plays and sees the result."""

from collections.abc import Generator
from typing import NamedTuple, TypeVar

from gloobz.rules.chance import Chance
from popmonsters import turn
from popmonsters.cards import Card, Kind
from popmonsters.effects import resolve
from popmonsters.events import Play, Use
from popmonsters.outlook import Outlook, fight_cost
from popmonsters.state import Phase, State


class Taste(NamedTuple):
    """What a player values, in units of roughly one card."""

    buddy: float
    bite: float
    booster: float
    rival_card: float
    # A point of Bite left asleep for the others, for one who doesn't count the deck. With 0, it is counted.
    threat: float

    def cost(self, card: Card) -> float:
        return self.booster if card.kind is Kind.BOOSTER else self.buddy + self.bite * card.bite


# Spends as little Bite as it can and makes trouble for the next seat. Doesn't count the deck.
THRIFTY = Taste(buddy=0.1, bite=0.3, booster=0.8, rival_card=0.7, threat=0.3)
# Knows that the most cards win, and weighs who is likely to meet the next attack.
SHREWD = Taste(buddy=1.0, bite=0.05, booster=1.1, rival_card=0.9, threat=0.0)

# A card gained or lost at random.
UNKNOWN_CARD = 1.2
# A card peeked at; and a turn skipped, to one who doesn't count the deck.
PEEKED_CARD = 0.05
SKIPPED_TURN = 0.5
# A point of attack not yet met, when ranking unfinished defences.
SHORTFALL_COST = 0.6

# Bounds that keep the work polynomial whatever the set.
BEAM_WIDTH = 8
MOST_TARGETS = 4
LARGEST_FULL_HAND = 12

T = TypeVar("T")
Plays = tuple[Play, ...]
# Work done a slice at a time, so that a frame can be drawn between slices.
Thought = Generator[None, None, T]


def at_once(thought: Thought[T]) -> T:
    while True:
        try:
            next(thought)
        except StopIteration as done:
            result: T = done.value
            return result


class Plan(NamedTuple):
    """Plays with the position they lead to. `shortfall` is the attack that they leave unmet."""

    score: float
    shortfall: int
    plays: Plays
    state: State


class Scorer:
    """Judges plays from one position. It counts hidden cards and never looks at them."""

    def __init__(self, state: State, taste: Taste, scratch: Chance) -> None:
        self._taste = taste
        self._root = state
        self._scratch = scratch
        self._outlook = None if taste.threat else Outlook(state)
        self._rivals = state.rivals
        self.nothing = self._judge((), state)

    def steps(self, plan: Plan, *, effects_only: bool = False) -> list[Plan]:
        """The plan with one more play, in each way that differs."""
        steps = []
        for play in self._plays(plan.state, effects_only):
            state = plan.state.trial(self._scratch)
            turn.lay(state, play)
            steps.append(self._judge((*plan.plays, play), state))
        return steps

    def defences(self, width: int = BEAM_WIDTH) -> Thought[list[Plan]]:
        """Ways to survive, best first, by a beam search that adds one card at a time."""
        if not self.nothing.shortfall:
            return [self.nothing]
        if len(self._root.playable) > LARGEST_FULL_HAND:
            width = 1
        found: dict[frozenset[Play], Plan] = {}
        beam = [self.nothing]
        while beam:
            unfinished: dict[frozenset[Play], Plan] = {}
            for plan in beam:
                yield
                for step in self.steps(plan):
                    if step.shortfall < plan.shortfall:
                        (unfinished if step.shortfall else found).setdefault(frozenset(step.plays), step)
            # A start that is dearer than a finished plan is only of use as an alternative.
            bar = max([plan.score for plan in found.values()], default=0.0)
            hopeful = [plan for plan in unfinished.values() if plan.score > bar or len(found) < width]
            hopeful.sort(key=lambda plan: SHORTFALL_COST * plan.shortfall - plan.score)
            beam = [] if found and width == 1 else hopeful[:width]
        return sorted(found.values(), key=lambda plan: -plan.score)

    def improved(self, plan: Plan) -> Thought[Plan]:
        """A surviving plan with every further effect that pays for its card."""
        while True:
            best = plan
            for step in self.steps(plan, effects_only=True):
                if step.score > best.score and not step.shortfall:
                    best = step
            if best is plan:
                return plan
            plan = best
            yield

    def best(self, width: int = BEAM_WIDTH) -> Thought[Plays]:
        """The cheapest plays that survive, with the effects that pay; none if the fight is lost anyway."""
        defences = yield from self.defences(width)
        return (yield from self.improved(defences[0])).plays if defences else ()

    def _plays(self, state: State, effects_only: bool) -> list[Play]:
        plays: list[Play] = []
        tried = set()
        for number in state.playable:
            card = state.cards[number]
            if effects_only and not card.effects:
                continue
            likeness = (card.bite, card.both, card.effects)
            if likeness in tried:
                continue
            tried.add(likeness)
            options = turn.options(state, number)
            if len(options) > MOST_TARGETS + 1:
                options = _strongest_targets(state, options)
            plays += [play for play in options if play.use is not Use.BITE] if effects_only else options
        return plays

    def _judge(self, plays: Plays, state: State) -> Plan:
        after = state
        if state.phase is Phase.ANSWER and state.special is not None:
            after = state.trial(self._scratch)
            resolve(after, state.special)
        attack = asleep = 0
        for monster in after.monsters:
            if monster.awake:
                attack += monster.bite
            else:
                asleep += monster.bite
        sizes = [len(after.hands[seat]) for seat in self._rivals]
        score = UNKNOWN_CARD * (len(after.hands[after.seat]) + len(plays)) + self._ahead(after, asleep)
        score -= self._taste.rival_card * (max(sizes) + sum(sizes) / len(sizes)) / 2
        if after.passing:
            score += self._taste.rival_card * fight_cost(attack) / len(sizes)
            attack = 0
        for play in plays:
            score -= self._taste.cost(state.cards[play.card])
        return Plan(score, max(0, attack - after.defence), plays, state)

    def _ahead(self, state: State, asleep: int) -> float:
        """What the plays are worth to the turns that follow."""
        dares = () if state.passing else state.dares
        worth = UNKNOWN_CARD * sum(dares)
        if self._outlook:
            return (
                worth + self._outlook.worth(state, asleep) + PEEKED_CARD * len(state.peeked[state.seat]) * state.looking
            )
        threat = self._taste.threat * asleep
        return worth + threat + (SKIPPED_TURN + threat) * (state.skipping.count(state.seat) - len(dares))


def peek_first(state: State, plays: Plays) -> Plays:
    """Just the play that peeks, if one can go first: the rest are better chosen after the look."""
    if len(plays) > 1:
        for play in plays:
            if play in turn.options(state, play.card):
                after = state.trial(state.chance)
                turn.lay(after, play)
                if after.looking and state.phase is Phase.PLAY:
                    return (play,)
    return plays


def _strongest_targets(state: State, options: list[Play]) -> list[Play]:
    """Of many Monsters or Buddies, the strongest few, attackers first. A play for Bite is kept."""
    ranks = {monster.card: (monster.awake, monster.bite) for monster in state.monsters}
    ranks |= {card: (True, state.cards[card].bite) for card in state.fighters}
    aimed = [(ranks[play.target], play) for play in options if play.target is not None]
    aimed.sort(key=lambda pair: pair[0], reverse=True)
    return [play for play in options if play.target is None] + [play for _, play in aimed[:MOST_TARGETS]]
