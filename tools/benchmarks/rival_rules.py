"""Rules of thumb for Pop Monsters. A set is deep as far as thinking beats them."""

from collections.abc import Callable

from popmonsters.cards import Kind
from popmonsters.events import Action, Confirm, Flip
from popmonsters.scorer import THRIFTY, Plan, Scorer, at_once
from popmonsters.state import Phase
from popmonsters.view import View

# Whether to go on from one plan to another, which has one more play.
Wish = Callable[[View, Plan, Plan], bool]


def _lead(plan: Plan) -> int:
    state = plan.state
    return len(state.hands[state.seat]) - max(len(state.hands[seat]) for seat in state.rivals)


def _hoard(view: View, plan: Plan, step: Plan) -> bool:
    """Steal, and defeat a Special."""
    verbs = [effect.verb for effect in view.cards[step.plays[-1].card].effects]
    return "steal" in verbs or step.state.special != plan.state.special


def _grab(view: View, plan: Plan, step: Plan) -> bool:
    """Also play whatever costs nothing, counting a dare's reward as won."""
    promised = sum(step.state.dares) - sum(plan.state.dares)
    return _hoard(view, plan, step) or _lead(step) + promised >= _lead(plan)


def _shy(view: View, plan: Plan, step: Plan) -> bool:
    """Grab, but never dare."""
    return step.state.dares == plan.state.dares and _grab(view, plan, step)


def _wary(view: View, plan: Plan, step: Plan) -> bool:
    """Grab, but dare only into a card known to be safe, or else with nothing asleep."""
    if view.top:
        safe = view.cards[view.top[0]].kind is not Kind.BITE
    else:
        safe = all(monster.awake for monster in step.state.monsters)
    return (_grab if safe else _shy)(view, plan, step)


RULES: dict[str, Wish] = {"hoarder": _hoard, "grabber": _grab, "shy": _shy, "wary": _wary}


def follow(wish: Wish, view: View) -> Action:
    """The fewest and then the weakest cards that survive, and whatever else the rule wishes for."""
    if view.phase is Phase.FLIP:
        return Flip(view.active)
    state = view.drafted()
    scorer = Scorer(state, THRIFTY, state.chance)
    defences = at_once(scorer.defences())
    if not defences:
        return Confirm(view.active, ())
    plan = min(defences, key=lambda plan: (len(plan.plays), -plan.score))
    while steps := [s for s in scorer.steps(plan, effects_only=True) if not s.shortfall and wish(view, plan, s)]:
        plan = max(steps, key=lambda step: step.score)
    return Confirm(view.active, plan.plays)
