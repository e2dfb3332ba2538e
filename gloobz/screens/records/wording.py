"""Stored names, dates and figures as players read them."""

from collections.abc import Iterable
from datetime import date

from gloobz.language import N_, _
from gloobz.rules.game import Game

NOTHING = "–"

# The lobby says only "Off" of these.
_SWITCHED_OFF = {"no-mega": N_("No Megagloobz"), "no-banish": N_("No Banish")}
_MONTHS = (
    *(N_("Jan"), N_("Feb"), N_("Mar"), N_("Apr"), N_("May"), N_("Jun")),
    *(N_("Jul"), N_("Aug"), N_("Sep"), N_("Oct"), N_("Nov"), N_("Dec")),
)


def variant_name(variant: str, games: Iterable[Game]) -> str:
    """A stored list of variants, in the lobby's words."""
    labels = {name: label for game in games for choice in game.choices for name, label in choice.options.items()}
    labels |= _SWITCHED_OFF
    return ", ".join(_(labels.get(name, name)) for name in variant.split(",") if name) or _("Standard rules")


def full_date(day: date) -> str:
    month = _(_MONTHS[day.month - 1])
    return _("{day} {month} {year}").format(day=day.day, month=month, year=day.year)


def month_name(day: date) -> str:
    return _("{month} {year}").format(month=_(_MONTHS[day.month - 1]), year=day.year)


def milliseconds(ms: float | None) -> str:
    return NOTHING if ms is None else _("{ms} ms").format(ms=round(ms))


def percent(share: float | None) -> str:
    return NOTHING if share is None else _("{percent}%").format(percent=round(100 * share))
