"""A person's plays for one decision, which can all be taken back until they are confirmed."""

from enum import Enum, auto

from popmonsters import bots
from popmonsters.events import Play, Use
from popmonsters.view import View


class Asking(Enum):
    CARD = auto()
    USE = auto()
    TARGET = auto()
    # The plays lose a fight that could be won.
    SURE = auto()


class Draft:
    def __init__(self, view: View) -> None:
        self.view = view
        self.asking = Asking.CARD
        # The ways to play the card being picked that are still open.
        self.ways: list[Play] = []
        self._set(())

    @property
    def useless(self) -> frozenset[int]:
        """The cards that can't be played now, or that would do nothing."""
        return frozenset(card for card, ways in self.preview.options.items() if self.preview.idle.issuperset(ways))

    def pick(self, card: int) -> bool:
        """Start playing a card, or take it back if it is played. False if it can't be played."""
        if any(play.card == card for play in self.plays):
            self._set(self.view.take_back(self.plays, card))
        elif ways := self.preview.options.get(card):
            self._narrow(ways)
        else:
            return False
        return True

    def choose_use(self, bite: bool) -> None:
        self._narrow([way for way in self.ways if (way.use is Use.BITE) == bite])

    def choose(self, play: Play) -> None:
        idle = play in self.preview.idle
        self._set((*self.plays, play))
        self.wasted = idle

    def undo(self) -> int | None:
        """Drop the question being asked, or else the last play. Gives the card concerned."""
        if self.asking is not Asking.CARD:
            card = self.ways[0].card if self.ways else None
            self._set(self.plays)
        else:
            card = self.plays[-1].card if self.plays else None
            self._set(self.plays[:-1])
        return card

    def take_hint(self, plays: tuple[Play, ...] | None = None) -> None:
        """Draft these plays, or else the bots' advice."""
        self._set(bots.hint(self.view) if plays is None else plays)
        self.hinted = True

    def may_confirm(self) -> bool:
        """False, once, if the player should first be warned."""
        if self.asking is Asking.CARD and bots.throws_away_fight(self.view, self.plays):
            self.asking = Asking.SURE
            return False
        return True

    def _narrow(self, ways: list[Play]) -> None:
        if len(ways) == 1:
            self.choose(ways[0])
        else:
            self.ways, self.hinted = ways, False
            self.asking = Asking.USE if len({way.use for way in ways}) > 1 else Asking.TARGET

    def _set(self, plays: tuple[Play, ...]) -> None:
        self.plays, self.preview = plays, self.view.preview(plays)
        self.asking, self.ways, self.hinted = Asking.CARD, [], False
        # Whether the last play does nothing.
        self.wasted = False
