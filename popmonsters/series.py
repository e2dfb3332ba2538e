"""Best of three: duels follow one another, each a match of its own, until a seat has won two."""

from gloobz.rules.errors import BadInput
from popmonsters.events import MonstersStart
from popmonsters.match import MonstersMatch

BEST_OF_THREE = "best-of-three"
WINS_NEEDED = 2


def check_series(start: MonstersStart) -> None:
    seats = len(start.seats) if BEST_OF_THREE in start.variants else 0
    if len(start.series) != seats or not all(0 <= wins < WINS_NEEDED for wins in start.series):
        raise BadInput(f"series goes with {BEST_OF_THREE}, and needs 0 or 1 for each seat")


def wins_after(match: MonstersMatch) -> tuple[int, ...]:
    """Each seat's wins with this duel's. One that rivals share counts for nobody."""
    assert isinstance(match.start, MonstersStart)
    decided = len({match.state.teams[seat] for seat in match.winners}) == 1
    return tuple(wins + (decided and seat in match.winners) for seat, wins in enumerate(match.start.series))


def series_after(match: MonstersMatch) -> tuple[int, ...]:
    wins = wins_after(match)
    return () if WINS_NEEDED in wins else wins
