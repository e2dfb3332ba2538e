"""One bot's tries at every level. It knows no boss's habit, as on a first meeting."""

from collections.abc import Callable, Sequence
from statistics import fmean
from typing import Any

from gloobz.grab.game import GAME
from gloobz.grab.journey.driver import LevelDriver
from gloobz.grab.journey.duel import duel_result, duel_setup
from gloobz.grab.journey.level import STARS, Goal, Level, duel_game
from gloobz.grab.journey.match import NO_AID, Aid, LevelMatch
from gloobz.grab.journey.worlds import Stop
from gloobz.rules.chance import Chance
from gloobz.rules.errors import BadInput
from gloobz.rules.game import Game
from gloobz.rules.seats import BOTS
from gloobz.session.host import Host, play_out
from gloobz.session.simulation import check_games


def try_level(level: Level, bot: str, seed: int, games: Sequence[Game], aid: Aid = NO_AID) -> tuple[int, float | None]:
    """The result, and the seconds that it took. A duel has no clock."""
    if level.goal is Goal.DUEL:
        game = duel_game(games)
        duel = game.new_match(duel_setup(level, seed, bot, aid))
        play_out(game, duel)
        return duel_result(game, duel), None
    match = LevelMatch(level, seed, (bot,), aid)
    host = Host(GAME, match, driver=LevelDriver)
    while host.step():
        pass
    return match.result, host.driver.now / 1000


def simulate_journey(
    games: Sequence[Game],
    stops: Sequence[Stop],
    seats: Sequence[str],
    seed: int,
    tries: int,
    aid: Aid = NO_AID,
    progress: Callable[[int], object] = lambda levels: None,
) -> dict[str, Any]:
    if len(seats) != 1 or seats[0] not in BOTS:
        raise BadInput(f"the journey takes one bot; use one of {', '.join(BOTS)}")
    check_games(tries)
    levels: list[dict[str, Any]] = []
    for stop in stops:
        level, seeds = stop.level, Chance(seed, stop.id)
        played = [try_level(level, seats[0], seeds.below(2**31), games, aid) for _try in range(tries)]
        stars = [level.stars_for(result) for result, _seconds in played]
        times = [seconds for _result, seconds in played if seconds is not None]
        levels.append(
            {
                "name": level.name,
                "world": stop.world.number,
                "goal": "boss" if level.habit else level.goal.value,
                "passed": round(fmean(map(bool, stars)), 4),
                "stars": round(fmean(stars), 3),
                "seconds": round(fmean(times), 1) if times else None,
            }
        )
        progress(1)
    share = round(fmean(level["stars"] for level in levels) / STARS, 4)
    return {"game": "journey", "games": tries, "seed": seed, "seats": [*seats], "star_share": share, "levels": levels}
