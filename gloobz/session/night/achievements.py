"""The achievements of a game night."""

from gloobz.language import N_
from gloobz.session.achievements import Achievement, Facts
from gloobz.session.night.night import Night

ACHIEVEMENTS = (
    Achievement(
        "cup",
        N_("Toast of the night"),
        N_("Win the cup at a game night of {guests} guests or more."),
        "ui/trophy",
        {"cup": 1, "guests": 3},
    ),
    Achievement(
        "grand-slam",
        N_("Grand slam"),
        N_("Win every match that you play at a game night, the final too."),
        "ui/crown",
        {"cup": 1, "unbeaten": 1},
    ),
)


def night_facts(night: Night, guest: int) -> Facts:
    """Of a night that is over."""
    final, played = night.outcomes[-1], night.outcomes_of(guest)
    return {
        "cup": final in played and final.place_of(guest) == 1,
        "guests": sum(bool(night.outcomes_of(other)) for other in range(len(night.guests))),
        "unbeaten": all(outcome.place_of(guest) == 1 for outcome in played),
    }
