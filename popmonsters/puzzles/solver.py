"""Decides a puzzle by trying every play of both seats, and every way that a random effect can fall."""

from collections import deque
from collections.abc import Hashable, Iterator

from gloobz.rules.chance import Chance
from popmonsters import turn
from popmonsters.cards import DECK_KINDS
from popmonsters.effects import VERBS
from popmonsters.events import Aim, Play, Use
from popmonsters.puzzles.puzzle import PLAYER, Goal
from popmonsters.scorer import Plays, Thought
from popmonsters.state import Ids, Phase, State

MOST_TRIES = 200_000


class TooLarge(Exception):
    """The puzzle has more lines than the solver will try."""


class _Luck(Chance):
    """Falls as its script says, and then on each first choice. It notes how many choices each had."""

    def __init__(self, script: list[int]) -> None:
        self.script = script
        self.limits: list[int] = []

    def below(self, limit: int) -> int:
        self.limits.append(limit)
        if len(self.script) < len(self.limits):
            self.script.append(0)
        return self.script[len(self.limits) - 1]

    def following(self) -> "_Luck | None":
        for place in reversed(range(len(self.limits))):
            if self.script[place] + 1 < self.limits[place]:
                return _Luck([*self.script[:place], self.script[place] + 1])
        return None


def outcomes(state: State, plays: Plays) -> Iterator[State]:
    """Each position that these plays can lead to; at a reveal, those that the reveal can."""
    luck: _Luck | None = _Luck([])
    while luck:
        after = state.trial(luck)
        if after.phase is Phase.FLIP:
            turn.flip(after)
        else:
            turn.lay_all(after, plays)
            turn.settle(after)
        yield after
        luck = luck.following()


class Solver:
    """For the positions of one puzzle. It remembers what it has proved, and works a slice at a time."""

    def __init__(self, goal: Goal, state: State) -> None:
        self._goal = goal
        self._cards = cards = state.cards
        aims = [{VERBS[effect.verb].aim for effect in card.effects} for card in cards]
        self._moves_cards = [bool(found & {Aim.HAND, Aim.RIVAL}) for found in aims]
        verbs = {effect.verb for card in cards for effect in card.effects}
        # The discard pile matters only if a card can come back from it, and its order only to `recover`.
        self._pile_in_order = "recover" in verbs
        self._pile_matters = self._pile_in_order or bool(verbs & {"draw", "dare"})
        # For each position: how many of the mover's plays fail before one works, or None if all do.
        self._known: dict[Hashable, int | None] = {}
        self.tries = 0

    def wins(self, state: State) -> Thought[bool]:
        """Whether the player can meet the goal against any reply and any luck. May raise `TooLarge`."""
        if state.phase is Phase.OVER:
            return self._goal.met(state)
        if state.phase is Phase.FLIP:
            return (yield from self.wins_after(state, ()))
        found = yield from self._first_that_works(state)
        return (found is not None) == (state.seat == PLAYER)

    def wins_after(self, state: State, plays: Plays) -> Thought[bool]:
        for after in outcomes(state, plays):
            self.tries += 1
            if self.tries > MOST_TRIES:
                raise TooLarge
            yield
            if not (yield from self.wins(after)):
                return False
        return True

    def best(self, state: State) -> Thought[Plays | None]:
        """The fewest plays with which the seat to move gets its way, or None if none do."""
        for plays in self.moves(state):
            if (yield from self.wins_after(state, plays)) == (state.seat == PLAYER):
                return plays
        return None

    def reply(self, state: State) -> Thought[Plays]:
        """The rival's plays: a refutation if there is one, or else those that are hardest to answer."""
        if (refutation := (yield from self.best(state))) is not None:
            return refutation
        ranks = {}
        for plays in self.moves(state):
            after = next(outcomes(state, plays))
            if after.phase is Phase.FLIP:
                after = next(outcomes(after, ()))
            asked = after.seat == PLAYER and after.phase is not Phase.OVER
            trouble = (yield from self._first_that_works(after)) if asked else 0
            ranks[plays] = (state.seat in after.standing, bool(trouble), -len(plays), trouble or 0)
        return max(ranks, key=ranks.__getitem__)

    def moves(self, state: State) -> Iterator[Plays]:
        """Every list of plays that can make a difference, the shortest first."""
        waiting: deque[tuple[Plays, State, Hashable]] = deque([((), state, ())])
        seen = set()
        yield ()
        while waiting:
            plays, drafted, dealings = waiting.popleft()
            for play in [play for card in drafted.playable for play in turn.options(drafted, card)]:
                after = drafted.trial(_Luck([]))
                turn.lay(after, play)
                noted = self._dealings(dealings, drafted, play)
                key = (self._table(after), noted)
                if key not in seen:
                    seen.add(key)
                    waiting.append(((*plays, play), after, noted))
                    yield (*plays, play)

    def _dealings(self, before: Hashable, state: State, play: Play) -> Hashable:
        """What moves cards between hands depends on luck, so two orders of such plays are never taken as one."""
        moving = self._moves_cards[play.card] and play.use is not Use.BITE
        return (before, play, self._pile(state.discard)) if moving else before

    def _first_that_works(self, state: State) -> Thought[int | None]:
        key = (self._table(state), state.hands, state.seat, state.phase, len(state.deck), state.passers, state.reward)
        if key not in self._known:
            found = None
            for number, plays in enumerate(self.moves(state)):
                if (yield from self.wins_after(state, plays)) == (state.seat == PLAYER):
                    found = number
                    break
            self._known[key] = found
        return self._known[key]

    def _table(self, state: State) -> Hashable:
        return (
            *(state.monsters, state.special, state.attacked, state.defence, frozenset(state.fighters), state.playable),
            *(state.passing, state.dares, state.skipping, self._pile(state.played), self._pile(state.discard)),
        )

    def _pile(self, ids: Ids) -> Hashable:
        if not self._pile_matters:
            return None
        held = tuple([card for card in ids if self._cards[card].kind not in DECK_KINDS])
        return held if self._pile_in_order else frozenset(held)
