"""Achievements are data: each names some facts, and how large they must be in one match, run or night."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from datetime import date
from typing import Any

from gloobz.rules.match import Match
from gloobz.rules.seats import BOTS, Level
from gloobz.storage.progress import Progress

# Counts by name, with 1 for something that is true. What is left out is 0.
Facts = Mapping[str, int]


@dataclass(frozen=True)
class Achievement:
    # Stored, so it never changes.
    id: str
    # Both are untranslated. `how` may name one of `needs` as a placeholder.
    name: str
    how: str
    art: str
    # The least that each fact must be.
    needs: Facts

    def met_by(self, facts: Facts) -> bool:
        return all(facts.get(fact, 0) >= least for fact, least in self.needs.items())


@dataclass(frozen=True, kw_only=True)
class Feats:
    """A game's achievements, and how it finds their facts."""

    achievements: tuple[Achievement, ...] = ()
    # Given a finished match and a seat.
    of_match: Callable[[Any, int], Facts] = lambda match, seat: {}
    of_progress: Callable[[Progress], Facts] = lambda progress: {}


def match_facts(match: Match[Any], seat: int) -> Facts:
    """What is true of a seat in any game. A name that starts with the game's holds only for that game."""
    start, won = match.start, seat in match.winners
    losers = [kind for other, kind in enumerate(start.seats) if other not in match.winners]
    return {
        f"{start.game}_won": won,
        "hard_bots_beaten": sum(BOTS.get(kind) is Level.HARD for kind in losers) if won else 0,
        "people_beaten": sum(kind not in BOTS for kind in losers) if won else 0,
        "unhelped": not match.helped(seat),
        "little": seat in start.little,
    }


def earn(progress: Progress, achievements: Iterable[Achievement], facts: Facts, today: date) -> list[Achievement]:
    """Note those that the facts meet for the first time, and give them."""
    new = [one for one in achievements if one.id not in progress.achievements and one.met_by(facts)]
    progress.achievements.update(dict.fromkeys((one.id for one in new), today.isoformat()))
    return new
