"""An award for every guest, each for something that they really did."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from gloobz.language import _, ngettext
from gloobz.session.night.cup import standings, times_ahead
from gloobz.session.night.night import Night


class Honour(NamedTuple):
    title: str
    detail: str


def honours(night: Night) -> dict[int, Honour]:
    """By guest, for a finished night. Those with the least to choose from go first, so that titles seldom repeat."""
    ranked = [standing.guest for standing in standings(night)]
    earned = {guest: list(_earned(night, guest, champion=ranked[0])) for guest in ranked}
    given: Counter[str] = Counter()
    chosen = {}
    for guest in sorted(ranked, key=lambda guest: len(earned[guest])):
        chosen[guest] = min(earned[guest], key=lambda honour: given[honour.title])
        given[chosen[guest].title] += 1
    return chosen


def _earned(night: Night, guest: int, champion: int) -> Iterator[Honour]:
    """The proudest first. The last is true of anyone who has played."""
    outcomes = night.outcomes_of(guest)
    places = [outcome.place_of(guest) for outcome in outcomes]
    if won := places.count(1):
        detail = ngettext("Won {count} match", "Won {count} matches", won)
        yield Honour(_("Table topper"), detail.format(count=won))
    if upsets := times_ahead(night, guest, champion):
        detail = ngettext("Beat the champion {count} time", "Beat the champion {count} times", upsets)
        yield Honour(_("Champion's bane"), detail.format(count=upsets))
    for outcome in reversed(outcomes):
        seat = outcome.lineup.guests.index(guest)
        yield from (Honour(award.title, award.detail) for award in outcome.awards if award.seat == seat)
    if (climb := places[0] - places[-1]) > 0:
        detail = ngettext("Ended {count} place higher", "Ended {count} places higher", climb)
        yield Honour(_("Late bloomer"), detail.format(count=climb))
    if seconds := sum(outcome.place_of(guest) == 2 < len(outcome.places) for outcome in outcomes):
        detail = ngettext("Came second {count} time", "Came second {count} times", seconds)
        yield Honour(_("So close"), detail.format(count=seconds))
    if len(places) > 1 and all(outcome.place_of(guest) < max(outcome.places) for outcome in outcomes):
        yield Honour(_("Safe hands"), _("Never came last"))
    rivals = len({other for outcome in outcomes for other in outcome.lineup.guests}) - 1
    detail = ngettext("Took on {count} rival", "Took on {count} rivals", rivals)
    yield Honour(_("Good sport"), detail.format(count=rivals))
