"""One player's race for one card, and how it came out."""

from dataclasses import dataclass
from functools import cached_property

from gloobz.grab.cards import Figurine, Kind
from gloobz.grab.events import Grabbed, Timing
from gloobz.grab.judge import points
from gloobz.grab.practice import GUESS_MS
from gloobz.grab.race import Race
from gloobz.grab.solo.deals import Deal
from gloobz.rules.chance import Chance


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


class Attempt:
    """The table's own race with one seat in it, but a wrong grab ends the card as the last answer does."""

    def __init__(self, deal: Deal, timing: Timing, locked: bool) -> None:
        self.deal = deal
        self.timing = timing
        # With one seat there is no dead heat to draw for.
        self.race = Race(deal.wanted, timing, Chance(0, "solo"), (0,), (0,) if locked else ())
        self._pressed: dict[Figurine, float] = {}

    @property
    def settled(self) -> bool:
        """Whether the presses so far, even those that the hand has yet to reach, decide the card."""
        pressed, wanted = set(self._pressed), set(self.deal.wanted)
        return bool(pressed - wanted) or pressed == wanted

    def press(self, figurine: Figurine, ms: float) -> list[Grabbed]:
        race = self.race
        events = race.press(0, figurine, ms)
        if race.now < race.closes_at:
            self._pressed.setdefault(figurine, ms)
            if figurine not in self.deal.wanted:
                race.closes_at = min(race.closes_at, ms + self.timing.linger)
        return [event for event in events if isinstance(event, Grabbed)]

    def advance(self, ms: float) -> list[Grabbed]:
        return [event for event in self.race.advance(ms) if isinstance(event, Grabbed)]

    def outcome(self) -> Outcome:
        times = [grab.ms for grab in self.race.grabs.values()]
        # A guess stays a guess, even if a locked hand delayed its grab.
        guesses = [ms for ms in self._pressed.values() if ms < GUESS_MS]
        return Outcome(
            deal=self.deal,
            taken=tuple(self.race.grabs),
            ms=min((*guesses, *times), default=None),
            spare_ms=max(0.0, self.timing.limit - max(times)) if times else 0.0,
        )
