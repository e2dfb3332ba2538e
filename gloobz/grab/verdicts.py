"""What each reach of a finished race is worth."""

from collections.abc import Collection

from msgspec.structs import replace

from gloobz.grab.events import Verdict, Why
from gloobz.grab.race import Race


def forgive(verdicts: list[Verdict], race: Race, forgiven: Collection[int]) -> list[Verdict]:
    """One wrong grab costs a forgiven seat nothing, but a round with a slip gains it nothing."""
    verdicts = list(verdicts)
    for seat in race.slips.keys() & forgiven:
        mine = [at for at, verdict in enumerate(verdicts) if verdict.seat == seat]
        wrong = [at for at in mine if verdicts[at].points < 0]
        for at in wrong[:1]:
            verdicts[at] = replace(verdicts[at], points=0, why=Why.FORGIVEN)
        # Right grabs still pay for the other wrong ones.
        debt = -sum(verdicts[at].points for at in wrong)
        for at in mine:
            if (worth := verdicts[at].points) > max(debt, 0):
                verdicts[at] = replace(verdicts[at], points=max(debt, 0), why=Why.SLIPPED)
            debt -= max(worth, 0)
    return verdicts


def forgive_all(verdicts: list[Verdict], forgiven: Collection[int]) -> list[Verdict]:
    """The rule of format 1: a forgiven seat loses nothing, however it grabs."""
    return [replace(one, points=max(one.points, 0)) if one.seat in forgiven else one for one in verdicts]


def second_helpings(race: Race, worth: int) -> tuple[Verdict, ...]:
    """The right reaches that came within their seat's window, for seats that made no slip."""
    return tuple(
        Verdict(miss.seat, miss.figurine, worth, Why.SECOND_HELPING)
        for miss in race.misses
        if miss.in_time and miss.seat not in race.slips
    )
