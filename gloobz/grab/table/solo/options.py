"""What the player has asked for, and how each mode is presented."""

from dataclasses import dataclass
from typing import NamedTuple

from gloobz.engine import theme
from gloobz.grab.game import CHOICES, GAME
from gloobz.grab.practice import DAILY
from gloobz.grab.solo.modes import PRACTICE, SURVIVAL, TIME_ATTACK
from gloobz.language import N_, _
from gloobz.screens.records.wording import variant_name

# Alone, there is nobody to catch up with.
SOLO_CHOICES = tuple(choice for choice in CHOICES if "catch-up" not in choice.options)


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
        return "" if self.mode == DAILY else ",".join(self.variants)


def describe(variant: str, assisted: bool) -> str:
    """Which leaderboard this is."""
    return ", ".join([variant_name(variant, [GAME]), *([_("Extra time")] if assisted else [])])
