"""The solo modes and their scores, as players read them."""

from gloobz.grab.practice import DAILY
from gloobz.grab.solo.course import COURSE
from gloobz.grab.solo.modes import PRACTICE, SURVIVAL, TIME_ATTACK
from gloobz.language import N_, _, ngettext
from gloobz.storage.entries import Run

# Each solo mode's name and art.
MODES = {
    TIME_ATTACK: (N_("Time attack"), "ui/clock"),
    SURVIVAL: (N_("Survival"), "ui/heart"),
    DAILY: (N_("Daily"), "ui/calendar"),
    PRACTICE: (N_("Practice"), "ui/target"),
}


def mode_name(mode: str) -> str:
    return _(MODES[mode][0]) if mode in MODES else mode


def board_name(mode: str, variant: str) -> str:
    """Time attack's runs from before it had a course were part luck, and keep a board of their own."""
    return _("Old Time attack") if mode == TIME_ATTACK and not variant.startswith(COURSE) else mode_name(mode)


def mode_art(mode: str) -> str:
    return MODES[mode][1] if mode in MODES else "ui/medal"


def mode_order(mode: str) -> int:
    return [*MODES, mode].index(mode)


def score_of(run: Run) -> str:
    """Practice is scored by its longest streak."""
    if run.mode == PRACTICE:
        return _("{count} in a row").format(count=run.score)
    return ngettext("{count} point", "{count} points", run.score).format(count=run.score)
