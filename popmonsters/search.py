"""The hard bot: try each promising plan in many guesses at the hidden cards, and play each guess out."""

from gloobz.rules.chance import Chance
from popmonsters import turn
from popmonsters.cards import Kind
from popmonsters.effects import aim_of
from popmonsters.events import Aim, Play
from popmonsters.scorer import SHREWD, THRIFTY, Plan, Plays, Scorer, Taste, Thought, at_once, peek_first
from popmonsters.state import Phase, State, without
from popmonsters.view import View

PLAYOUTS = 200
MOST_CANDIDATES = 8
# A playout of a very long deck stops here, and counts the hands as they stand.
HORIZON = 24
# Larger hands and longer decks make each playout dearer, so they get fewer.
USUAL_HAND = 8
USUAL_DECK = 12
# Past this, too few playouts fit the budget to tell plans apart, and the scorer decides alone.
LARGEST_SEARCHED_HAND = 16
# Each card held at the end breaks ties between plans that win equally often.
HELD_WORTH = 0.03


def search(view: View, chance: Chance, playouts: int = PLAYOUTS) -> Thought[Plays]:
    """The best plays by sequential halving. Yields after each turn of a playout."""
    root = view.drafted()
    scorer = Scorer(root, SHREWD, chance)
    if max(view.hand_sizes) > LARGEST_SEARCHED_HAND:
        return (yield from scorer.best())
    plans = yield from candidates(scorer, root)
    totals = dict.fromkeys(plans, 0.0)
    habits = Habits(chance)
    rounds = (len(plans) - 1).bit_length()
    playouts = playouts * USUAL_HAND**2 // max(USUAL_HAND, *view.hand_sizes) ** 2
    playouts = playouts * USUAL_DECK // max(USUAL_DECK, min(HORIZON, len(view.deck)))
    for _ in range(rounds):
        for _ in range(max(1, playouts // (rounds * len(plans)))):
            # Every plan meets the same guess and the same luck, so only the plans differ.
            world, luck = view.imagine(chance), chance.below(2**32)
            for plays in plans:
                totals[plays] += yield from play_out(world.trial(Chance(luck, "playout")), plays, habits)
        plans = sorted(plans, key=lambda plays: -totals[plays])[: (len(plans) + 1) // 2]
    return plans[0]


def candidates(scorer: Scorer, root: State) -> Thought[list[Plays]]:
    """The scorer's own choice first, then other defences, and the best defence with one more effect."""
    defences = yield from scorer.defences()
    if not defences:
        return [()]
    first = yield from scorer.improved(defences[0])
    extras = [
        plan
        for base in (defences[0], first)
        for plan in scorer.steps(base, effects_only=True)
        if not plan.shortfall and _effect_of(plan, root) != _effect_of(base, root)
    ]
    plans = [first, *sorted([*defences[:MOST_CANDIDATES], *extras], key=lambda plan: -plan.score)]
    # Plans that leave the same table and the same hands are one plan.
    distinct: dict[object, Plays] = {}
    for plan in plans:
        distinct.setdefault((_effect_of(plan, root), plan.state.playable), peek_first(root, plan.plays))
    return list(dict.fromkeys(distinct.values()))[:MOST_CANDIDATES]


def _effect_of(plan: Plan, root: State) -> object:
    """What a plan leaves behind it, apart from the cards that it spends."""
    state = plan.state
    sizes = [len(hand) for hand in state.hands]
    sizes[state.seat] += len(plan.plays)
    asleep = sorted(m.bite for m in state.monsters if not m.awake)
    gained = len(without(state.hands[state.seat], root.playable))
    passed = sum(m.bite for m in state.monsters) if state.passing else None
    ahead = (state.deck is root.deck, state.looking, state.skipping, state.dares, passed)
    return *asleep, state.special, *sizes, gained, ahead


class Habits:
    """The plays for each kind of position, worked out once. Playouts meet the same ones often."""

    def __init__(self, scratch: Chance) -> None:
        self._scratch = scratch
        self._plays: dict[object, tuple[Plays, list[int]]] = {}

    def play(self, state: State, taste: Taste) -> None:
        if not state.playable:
            return
        sizes = list(map(len, state.hands))
        sizes[state.seat] = 0
        monsters = sorted([(m.bite, m.awake, m.card) for m in state.monsters])
        ids = [monster[2] for monster in monsters]
        # It holds all that makes a play legal, and most of what makes it good.
        position = (
            state.playable,
            tuple([monster[:2] for monster in monsters]),
            state.attacked,
            state.defence,
            state.special,
            state.standing,
            state.seat,
            any(sizes) and sizes.index(max(sizes)),
            state.skipping,
            state.dares,
            state.passing,
            state.passers,
            taste.threat or _prospects(state),
        )
        if position not in self._plays:
            best = at_once(Scorer(state, taste, self._scratch).best(1))
            self._plays[position] = peek_first(state.trial(self._scratch), best), ids
        plays, ids_then = self._plays[position]
        turn.commit(state, plays)
        for play in plays:
            if play.target in ids_then and aim_of(state.cards[play.card]) is Aim.MONSTER:
                play = Play(play.card, play.use, ids[ids_then.index(play.target)])
            turn.lay(state, play)


def _prospects(state: State) -> object:
    """Roughly what the seat expects of the deck."""
    kinds = [state.cards[card].kind is Kind.BITE for card in state.deck]
    known = len(state.top(state.seat))
    return len(kinds), sum(kinds), *kinds[len(kinds) - known :]


def play_out(state: State, plays: Plays, habits: Habits) -> Thought[float]:
    """The seat's share of the win if it makes these plays and then plays shrewdly against thrifty rivals."""
    seat = state.seat
    last = max(0, len(state.deck) - HORIZON)
    turn.lay_all(state, plays)
    turn.settle(state)
    team = {other for other, number in enumerate(state.teams) if number == state.teams[seat]}
    while not state.winners and not team.isdisjoint(state.standing):
        if state.phase is not Phase.FLIP:
            habits.play(state, SHREWD if state.seat in team else THRIFTY)
            turn.settle(state)
            yield
        elif len(state.deck) > last:
            turn.flip(state)
        else:
            break
    winners = state.winners or turn.leaders(state)
    return (seat in winners) * len(team) / len(winners) + HELD_WORTH * len(state.hands[seat])
