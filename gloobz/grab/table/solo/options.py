"""What the player has asked for, and how each mode is presented."""

from dataclasses import dataclass
from typing import NamedTuple

from gloobz.engine import theme
from gloobz.grab.game import GAME
from gloobz.grab.practice import DAILY
from gloobz.grab.solo.modes import PRACTICE, SURVIVAL, TIME_ATTACK, rules_of, stored_variant
from gloobz.language import N_, _
from gloobz.screens.records.wording import variant_name

# The name of the Solo menu's card for these modes.
TIMER = "timer"


class Poster(NamedTuple):
    """An untranslated sentence, a figurine to present it, and a colour."""

    blurb: str
    host: str
    color: theme.Color


POSTERS = {
    TIME_ATTACK: Poster(
        N_("Score all you can in a minute, against the ghost of your best run."),
        "gloobz/red-triangle",
        theme.VIOLET,
    ),
    SURVIVAL: Poster(
        N_("Three lives, and less time for every card you clear."),
        "gloobz/yellow-square",
        theme.PINK,
    ),
    DAILY: Poster(
        N_("The same cards for everyone today. Your first try counts."),
        "gloobz/mega-happy",
        theme.TEAL,
    ),
    PRACTICE: Poster(
        N_("No clock, and more of the cards that trouble you. Build a streak."),
        "gloobz/blue-round",
        theme.EDGE,
    ),
}


@dataclass(frozen=True)
class SoloOptions:
    mode: str = TIME_ATTACK
    variants: tuple[str, ...] = ()
    hints: bool = True

    @property
    def variant(self) -> str:
        """The variants as the records name them."""
        return stored_variant(self.mode, self.variants)


def describe(variant: str, assisted: bool) -> str:
    """Which leaderboard this is."""
    return ", ".join([variant_name(rules_of(variant), [GAME]), *([_("Extra time")] if assisted else [])])
