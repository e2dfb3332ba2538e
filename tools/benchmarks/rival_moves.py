"""A turn of Pop Monsters cut into single plays, so that a general search can walk it."""

from gloobz.rules.chance import Chance
from popmonsters import turn
from popmonsters.events import Play
from popmonsters.state import Phase, State, without

# The action that ends a seat's plays. Every other action stands for one `Play`.
CONFIRM = 0


class Moves:
    """Numbers the plays of one match, and lists those worth trying in a position."""

    def __init__(self) -> None:
        self.plays: dict[int, Play] = {}
        self._numbers: dict[Play, int] = {}
        self._listed: dict[object, list[int]] = {}
        self._scratch = Chance(0, "moves")

    def actions(self, state: State) -> list[int]:
        """While a fight is being lost, the plays that help; after that, confirming or any effect that acts.

        This spares a search from giving up fights and throwing cards away, but values no card for it.
        """
        position = (_table(state), _choice(state), frozenset(state.fighters))
        actions = self._listed.get(position)
        if actions is None:
            actions = self._listed[position] = self._list(state)
        return actions

    def apply(self, state: State, action: int) -> None:
        """Take an action. After a confirmation, go on to the next real choice or the end of the match."""
        if action != CONFIRM:
            turn.lay(state, self.plays[action])
            return
        turn.settle(state)
        while not state.winners:
            if state.phase is Phase.FLIP:
                turn.flip(state)
            elif self.actions(state) == [CONFIRM]:
                turn.settle(state)
            else:
                return

    def _list(self, state: State) -> list[int]:
        shortfall = state.attack - state.defence
        actions = []
        for play in [play for card in state.playable for play in turn.options(state, card)]:
            after = state.trial(self._scratch)
            turn.lay(after, play)
            left = after.attack - after.defence
            if (left < shortfall) if shortfall > 0 else (left <= 0 and _acted(state, after)):
                number = self._numbers.setdefault(play, len(self._numbers) + 1)
                self.plays[number] = play
                actions.append(number)
        return sorted(actions if shortfall > 0 and actions else [CONFIRM, *actions])


def knowledge(state: State) -> str:
    """The position as the active seat sees it. As in a real turn, what it takes or peeks at shows only later."""
    piles = sorted(state.deck), sorted(state.played), sorted(state.fighters)
    top = () if state.looking else state.top(state.seat)
    return repr((_table(state), _choice(state), piles, top))


def _choice(state: State) -> tuple[object, ...]:
    return state.seat, state.phase is Phase.ANSWER, state.attacked, state.defence, state.playable


def _table(state: State) -> tuple[object, ...]:
    ahead = state.skipping, state.dares, state.reward, state.passing, state.passers, state.looking
    return state.monsters, state.special, *ahead, *[len(state.hands[seat]) for seat in state.rivals]


def _acted(before: State, after: State) -> bool:
    """Whether a play did more than leave the hand and add defence."""
    hand = without(before.hands[before.seat], after.played)
    return _table(before) != _table(after) or after.hands[after.seat] != hand or after.deck is not before.deck
