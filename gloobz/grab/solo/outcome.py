"""How one card came out for a lone player."""

from dataclasses import dataclass
from functools import cached_property

from gloobz.grab.cards import Figurine, Kind
from gloobz.grab.judge import points
from gloobz.grab.practice import GUESS_MS
from gloobz.grab.solo.deals import Deal


@dataclass(frozen=True, kw_only=True)
class Outcome:
    deal: Deal
    # In the order grabbed.
    taken: tuple[Figurine, ...]
    # From time zero to the first grab. None without one, and for a card that replaced another.
    ms: float | None
    # What was left of the card's time after the last grab.
    spare_ms: float
    replaced: bool = False
    # The answer was pointed out.
    helped: bool = False
    # The run's own clock stopped the card before any mistake, so it says nothing about the player.
    cut_short: bool = False

    @property
    def wrong(self) -> tuple[Figurine, ...]:
        return tuple(figurine for figurine in self.taken if figurine not in self.deal.wanted)

    @property
    def missed(self) -> tuple[Figurine, ...]:
        return tuple(figurine for figurine in self.deal.wanted if figurine not in self.taken)

    @property
    def clean(self) -> bool:
        """Every answer and nothing else. Banish has no wrong answer, so any grab will do."""
        return bool(self.taken) if self.deal.card.kind is Kind.BANISH else not (self.wrong or self.missed)

    @cached_property
    def correct(self) -> bool:
        """Kept, since practice has no end and each frame counts its right cards."""
        return self.clean and not self.helped

    @property
    def guessed(self) -> bool:
        return self.ms is not None and self.ms < GUESS_MS

    @property
    def reaction(self) -> float | None:
        """The time that may count as a record."""
        return self.ms if self.correct and not self.guessed else None

    @property
    def worths(self) -> dict[Figurine, int]:
        return {figurine: points(figurine, self.deal.card, self.deal.wanted) for figurine in self.taken}
