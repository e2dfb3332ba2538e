"""What a score means: bronze, silver and gold are what the easy, normal and hard bots usually score."""

import tomllib
from datetime import date
from enum import IntEnum
from functools import cache
from typing import Any, NamedTuple

from gloobz.grab.practice import DAILY
from gloobz.grab.solo.daily import top_score
from gloobz.grab.solo.modes import PRACTICE, rules_of
from gloobz.paths import ASSETS
from gloobz.storage.entries import Run

# Written by `python -m tools.pars --write`.
PARS_FILE = ASSETS / "pars.toml"
STANDARD = "standard"


class Medal(IntEnum):
    NONE = 0
    BRONZE = 1
    SILVER = 2
    GOLD = 3


class Pars(NamedTuple):
    bronze: int
    silver: int
    gold: int

    def medal(self, score: int) -> Medal:
        return Medal(sum(score >= par for par in self))

    def to_next(self, score: int) -> tuple[Medal, int] | None:
        """The next medal up, and how far off it is. None once it is gold."""
        medal = self.medal(score)
        return None if medal is Medal.GOLD else (Medal(medal + 1), self[medal] - score)


def pars_for(mode: str, variant: str, day: date) -> Pars | None:
    """None for a mode or a variant that this version doesn't play."""
    # Practice counts cards, not points, so one set of pars serves every variant.
    rules = STANDARD if mode == PRACTICE else rules_of(variant) or STANDARD
    pars = _table().get(mode, {}).get(rules)
    if pars and mode == DAILY:
        # Days differ in what their cards are worth, so these pars are percentages.
        pars = [round(percent * top_score(day) / 100) for percent in pars]
    return Pars(*pars) if pars else None


def medal_of(run: Run) -> Medal:
    pars = pars_for(run.mode, run.variant, run.day)
    return pars.medal(run.score) if pars else Medal.NONE


@cache
def _table() -> dict[str, Any]:
    pars: dict[str, Any] = tomllib.loads(PARS_FILE.read_text(encoding="utf-8"))["pars"]
    return pars
