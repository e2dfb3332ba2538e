"""Stored names, dates and figures as players read them."""

from collections.abc import Iterable
from datetime import date

from gloobz.language import N_, _, ngettext
from gloobz.rules.game import Game
from gloobz.storage.entries import DAILY, Run

NOTHING = "–"

# Each solo mode's name and art.
MODES = {
    "time-attack": (N_("Time attack"), "ui/clock"),
    "survival": (N_("Survival"), "ui/heart"),
    DAILY: (N_("Daily"), "ui/calendar"),
    "practice": (N_("Practice"), "ui/target"),
}
# The lobby says only "Off" of these.
_SWITCHED_OFF = {"no-mega": N_("No Megagloobz"), "no-banish": N_("No Banish")}
_MONTHS = (
    *(N_("Jan"), N_("Feb"), N_("Mar"), N_("Apr"), N_("May"), N_("Jun")),
    *(N_("Jul"), N_("Aug"), N_("Sep"), N_("Oct"), N_("Nov"), N_("Dec")),
)


def mode_name(mode: str) -> str:
    return _(MODES[mode][0]) if mode in MODES else mode


def mode_art(mode: str) -> str:
    return MODES[mode][1] if mode in MODES else "ui/medal"


def mode_order(mode: str) -> int:
    return [*MODES, mode].index(mode)


def variant_name(variant: str, games: Iterable[Game]) -> str:
    """A stored list of variants, in the lobby's words."""
    labels = {name: label for game in games for choice in game.choices for name, label in choice.options.items()}
    labels |= _SWITCHED_OFF
    return ", ".join(_(labels.get(name, name)) for name in variant.split(",") if name) or _("Standard rules")


def score_of(run: Run) -> str:
    """Practice is scored by its longest streak."""
    if run.mode == "practice":
        return _("{count} in a row").format(count=run.score)
    return ngettext("{count} point", "{count} points", run.score).format(count=run.score)


def full_date(day: date) -> str:
    month = _(_MONTHS[day.month - 1])
    return _("{day} {month} {year}").format(day=day.day, month=month, year=day.year)


def milliseconds(ms: float | None) -> str:
    return NOTHING if ms is None else _("{ms} ms").format(ms=round(ms))


def percent(share: float | None) -> str:
    return NOTHING if share is None else _("{percent}%").format(percent=round(100 * share))
