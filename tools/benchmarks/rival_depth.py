"""How deep the newer Pop Monsters sets are: what thinking wins over rules of thumb, and how often there is a choice."""

import argparse
import math
import statistics
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path

from gloobz.rules.chance import Chance
from gloobz.rules.events import Turn
from gloobz.rules.game import Setup
from gloobz.rules.seats import Level
from popmonsters.bots import decide, hint, think
from popmonsters.box import USUAL
from popmonsters.events import Action, Confirm, Flip
from popmonsters.game import new_match, prepare
from popmonsters.match import MonstersMatch
from popmonsters.scorer import SHREWD, Scorer, at_once
from popmonsters.search import Habits, candidates, play_out
from popmonsters.state import Phase
from popmonsters.view import View
from tools.benchmarks.figure import Figure, report
from tools.benchmarks.rival_rules import RULES, follow

Player = Callable[[View], Action]

# None of these seeds was used for tuning.
FIRST_SEED = 60_000
# The hard bot's target against each rival. The hint counts the deck, so it is no simple rule and has none.
RIVALS = {"hoarder": 68, "grabber": 62, "shy": 62, "wary": 62, "normal": 62, "hint": None}
CHOICE_PLAYOUTS = 100
CHOICE_TARGET = 55
Z_95 = 1.96


def share(name: str, count: float, total: int, least: int | None) -> Iterator[Figure]:
    """A percentage, and the ends of its Wilson interval at 95%."""
    yield Figure(f"{name}, of {total}", 100 * count / total, "%", least=least)
    pad = Z_95**2
    spread = Z_95 * math.sqrt(count * (1 - count / total) + pad / 4)
    for end, side in (("lower", -1), ("upper", 1)):
        yield Figure(f"The {end} end of its 95% interval", 100 * (count + pad / 2 + side * spread) / (total + pad), "%")


def _deal(decks: tuple[Path, ...], seed: int, seats: int = 2) -> MonstersMatch:
    return new_match(prepare(Setup(seats=("bot:hard",) * seats, seed=seed, decks=decks)))


def _player(name: str, seed: int) -> Player:
    if name == "hint":
        return lambda view: Flip(view.active) if view.phase is Phase.FLIP else Confirm(view.active, hint(view))
    return partial(follow, RULES[name]) if name in RULES else partial(decide, level=Level(name), seed=seed)


def against(deck: Path, name: str, deals: int) -> Iterator[Figure]:
    wins = 0.0
    for seed in range(FIRST_SEED, FIRST_SEED + deals):
        rival = _player(name, seed)
        for ours in (0, 1):
            match = _deal((deck,), seed)
            while not match.over:
                view = match.view(match.active)
                match.apply(decide(view, Level.HARD, seed) if match.active == ours else rival(view))
            wins += (ours in match.winners) / len(match.winners)
    yield from share(f"{deck}: hard bot's wins against {name}", wins, 2 * deals, RIVALS[name])


def choices(deck: Path, matches: int) -> Iterator[Figure]:
    turns = open_turns = 0
    for seed in range(FIRST_SEED, FIRST_SEED + matches):
        match, chance, counted = _deal((deck,), seed), Chance(seed, "choices"), False
        turns += 1
        while not match.over:
            view = match.view(match.active)
            if not counted and view.phase is not Phase.FLIP and _is_a_choice(view, chance):
                open_turns, counted = open_turns + 1, True
            if isinstance(match.apply(decide(view, Level.HARD, seed))[-1], Turn):
                turns, counted = turns + 1, False
    yield from share(f"{deck}: turns with a real choice", open_turns, turns, CHOICE_TARGET)


def _is_a_choice(view: View, chance: Chance) -> bool:
    """Whether another plan comes within two standard errors of the best. One that never ends otherwise is no choice."""
    root, habits = view.drafted(), Habits(chance)
    plans = at_once(candidates(Scorer(root, SHREWD, chance), root))
    if len(plans) < 2:
        return False
    worlds = [view.imagine(chance) for _ in range(CHOICE_PLAYOUTS)]
    results = [
        [at_once(play_out(world.trial(Chance(luck, "playout")), plays, habits)) for luck, world in enumerate(worlds)]
        for plays in plans
    ]
    best, *others = sorted(results, key=sum, reverse=True)
    gaps = [[ours - theirs for ours, theirs in zip(best, other, strict=True)] for other in others]
    return any(statistics.fmean(gap) < 2 * statistics.stdev(gap) / math.sqrt(len(gap)) for gap in gaps)


def thinking(decks: tuple[Path, ...]) -> Iterator[Figure]:
    """The dearest decision and the dearest slice of one, in processor time."""
    decisions: list[float] = []
    slices: list[float] = []
    for seed, seats in enumerate((2, 2, 3, 4), FIRST_SEED):
        match = _deal(decks, seed, seats)
        while not match.over:
            if match.phase is Phase.FLIP:
                match.apply(Flip(match.active))
                continue
            marks = [time.process_time()]
            thought = think(match.view(match.active), Level.HARD, seed)
            try:
                while True:
                    next(thought)
                    marks.append(time.process_time())
            except StopIteration as done:
                marks.append(time.process_time())
                match.apply(done.value)
            decisions.append(marks[-1] - marks[0])
            slices += [later - sooner for sooner, later in pairwise(marks)]
    name = " and ".join(map(str, decks))
    yield Figure(
        f"{name}: longest of the hard bot's {len(decisions)} decisions", 1000 * max(decisions), "ms", most=1000
    )
    yield Figure("Longest slice of its thought", 1000 * max(slices), "ms", most=1000 / 60)


def measure(deals: int, matches: int) -> Iterator[Figure]:
    # Together the sets deal the largest hands.
    yield from thinking(USUAL)
    for deck in USUAL:
        yield from thinking((deck,))
        for name in RIVALS:
            yield from against(deck, name, deals)
        yield from choices(deck, matches)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--deals", type=int, default=50, help="deals against each rival, played from both seats")
    parser.add_argument("--matches", type=int, default=20, help="matches in which to count choices")
    args = parser.parse_args()
    if min(args.deals, args.matches) < 1:
        parser.error("--deals and --matches must be at least 1")
    report(partial(measure, args.deals, args.matches))
