"""The opponents, the hint and the warning. All of them get a seat's view and nothing else."""

from collections.abc import Sequence

from gloobz.rules.chance import Chance
from gloobz.rules.seats import Level
from popmonsters import turn
from popmonsters.events import Action, Confirm, Flip, Play
from popmonsters.scorer import SHREWD, THRIFTY, Plays, Scorer, Taste, Thought, at_once, peek_first
from popmonsters.search import search
from popmonsters.state import Phase
from popmonsters.view import View

# How often the easy bot adds an effect without asking whether it pays.
EASY_WHIM = 0.3


def think(view: View, level: Level, seed: int) -> Thought[Action]:
    """Work out the active seat's action a slice at a time; the generator returns it."""
    if view.phase is Phase.FLIP:
        return Flip(view.active)
    chance = Chance(seed, f"bot:{len(view.deck)}:{view.phase.name}")
    if level is Level.HARD:
        plays = yield from search(view, chance)
    elif level in (Level.NORMAL, Level.MATCH):
        plays = yield from _best(view, THRIFTY)
    else:
        plays = (_careless if level in (Level.EASY, Level.CHILD) else _any_legal)(view, chance)
    return Confirm(view.active, plays)


def decide(view: View, level: Level, seed: int) -> Action:
    """`think`, all at once."""
    return at_once(think(view, level, seed))


def hint(view: View) -> Plays:
    """The plays that the hard bot considers first. None if that is best, or if the fight can't be won."""
    return peek_first(view.drafted(), at_once(_best(view, SHREWD)))


def can_survive(view: View) -> bool:
    """Whether the hand holds a way through this turn."""
    return view.preview(at_once(_best(view, SHREWD))).survives


def throws_away_fight(view: View, plays: Sequence[Play]) -> bool:
    """Whether these plays lose a fight that could be won."""
    preview = view.preview(plays)
    return not preview.survives and not preview.looking and can_survive(view)


def _best(view: View, taste: Taste) -> Thought[Plays]:
    state = view.drafted()
    return Scorer(state, taste, state.chance).best()


def _careless(view: View, chance: Chance) -> Plays:
    """Throws in whatever helps until the fight is won, and now and then an effect on a whim."""
    scorer = Scorer(view.drafted(), THRIFTY, chance)
    plan = scorer.nothing
    while plan.shortfall:
        helpful = [step for step in scorer.steps(plan) if step.shortfall < plan.shortfall]
        if not helpful:
            break
        plan = chance.pick(helpful)
    whims = [step for step in scorer.steps(plan, effects_only=True) if not step.shortfall]
    if whims and chance.happens(EASY_WHIM):
        plan = chance.pick(whims)
    return plan.plays


def _any_legal(view: View, chance: Chance) -> Plays:
    """At each step, stopping is as likely as any one play."""
    state = view.drafted()
    plays: list[Play] = []
    while play := chance.pick([None, *(p for card in state.playable for p in turn.options(state, card))]):
        turn.lay(state, play)
        plays.append(play)
    return tuple(plays)
