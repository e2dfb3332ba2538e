"""The daily duel: the same deal and the same rival for everyone on a date."""

from contextlib import suppress
from datetime import date
from functools import lru_cache

from gloobz.rules.chance import Chance
from gloobz.rules.game import Setup
from gloobz.rules.seats import BOTS, KEY_SETS, Level
from gloobz.storage.progress import Progress
from popmonsters.bots import decide
from popmonsters.box import SET_FILES, USUAL
from popmonsters.events import MonstersStart
from popmonsters.game import new_match, prepare
from popmonsters.match import MonstersMatch
from popmonsters.puzzles.puzzle import MOST_STARS, PLAYER

MODE = "duel"
RIVAL_BOT = "bot:normal"
MOST_DEALS = 40
# They take turns. By their paths, so that no file of the same name can stand in.
DECKS = tuple(SET_FILES[deck.name] for deck in USUAL)


def daily_match(day: date) -> MonstersMatch:
    return new_match(_start(day))


def stars_by_day(progress: Progress) -> dict[str, int]:
    """By ISO date. A duel that was tried and not won has none."""
    return progress.days.get(MODE, {})


def days_won(progress: Progress) -> list[date]:
    days = []
    for text, stars in stars_by_day(progress).items():
        with suppress(ValueError):
            if stars > 0:
                days.append(date.fromisoformat(text))
    return days


def tries(progress: Progress, day: date) -> int:
    """How many tries at a day's duel have not been won."""
    return progress.misses.get(_key(day), 0)


def stars_at_stake(progress: Progress, day: date) -> int:
    return max(1, MOST_STARS - tries(progress, day))


def note_try(progress: Progress, day: date) -> None:
    """A try counts as lost from its first card until it is won, so that walking away gains nothing."""
    if not progress.days.setdefault(MODE, {}).setdefault(day.isoformat(), 0):
        progress.misses[_key(day)] = tries(progress, day) + 1


def note_win(progress: Progress, day: date, stars: int) -> None:
    """The day's first win is the one that counts."""
    days = progress.days.setdefault(MODE, {})
    days[day.isoformat()] = days.get(day.isoformat()) or stars
    progress.misses.pop(_key(day), None)


def _key(day: date) -> str:
    return f"{MODE}/{day.isoformat()}"


@lru_cache(1)
def _start(day: date) -> MonstersStart:
    """The day's first deal that sound play wins and careless play loses."""
    chance = Chance(day.toordinal(), "daily duel")
    decks = (DECKS[day.toordinal() % len(DECKS)],)
    for _deal in range(MOST_DEALS):
        start = prepare(Setup(seats=(KEY_SETS[0], RIVAL_BOT), decks=decks, seed=chance.below(2**31)))
        if won_by(Level.NORMAL, start) and not won_by(Level.RANDOM, start):
            break
    return start


def won_by(level: Level, start: MonstersStart) -> bool:
    """Whether a bot of this level beats the rival."""
    match = MonstersMatch(start)
    while not match.over:
        seat = match.active
        match.apply(decide(match.view(seat), level if seat == PLAYER else BOTS[RIVAL_BOT], start.seed))
    return match.winners == (PLAYER,)
