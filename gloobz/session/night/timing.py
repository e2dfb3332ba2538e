"""How long a night takes, and so how many rounds fit in it."""

from collections.abc import Sequence
from statistics import fmean

from gloobz.rules.game import FAMILY, Game
from gloobz.session.night.night import MOST_ROUNDS, Length, Lineup, Night
from gloobz.session.night.schedule import heat_games, seats_at

AIMED_MINUTES = {Length.SHORT: 20, Length.MEDIUM: 45, Length.LONG: 80}
# Two allowances for people, which no bot can measure: changing seats, and a turn of a game that has no clock.
CHANGEOVER_MINUTES = 0.75
TURN_MINUTES = 0.25
# Normal bots' means, by the number of seats: the minutes of a race, and the turns of a duel.
RACE_MINUTES = {2: 2.4, 3: 3.5, 4: 2.9, 5: 3.5, 6: 2.9}
DUEL_TURNS = {2: 9, 3: 18, 4: 21}
# In family play, at any table.
FAMILY_MINUTES = 2.4
# Those are among equals. One strong guest shortens a night by up to a quarter, so the promise lies between the two.
PROMISED_SHARE = 0.9


def usual_minutes(night: Night, game: Game, seats: int) -> float:
    """For one match and the changeover before it."""
    if not game.race:
        return CHANGEOVER_MINUTES + DUEL_TURNS[seats] * TURN_MINUTES
    return CHANGEOVER_MINUTES + (FAMILY_MINUTES if FAMILY in night.variants else RACE_MINUTES[seats])


def rounds_for(night: Night, games: Sequence[Game], devices: int) -> int:
    """As many as fit the night's length. There is a round of each game, and a longer night always has more."""
    guests, played = len(night.present), heat_games(night, games)
    tables = [(game, seats_at(game, guests, devices)) for game in played]
    a_round = fmean(usual_minutes(night, game, seats) * guests / seats for game, seats in tables)
    for_heats = AIMED_MINUTES[night.length] - usual_minutes(night, *tables[0])
    fewest = len(played) + list(Length).index(night.length)
    return min(max(round(for_heats / a_round), fewest), MOST_ROUNDS)


def minutes_for(night: Night, games: Sequence[Game], lineups: Sequence[Lineup]) -> int:
    """What the screen promises for these matches."""
    named = {game.name: game for game in games}
    minutes = sum(usual_minutes(night, named[lineup.game], len(lineup.guests)) for lineup in lineups)
    return round(PROMISED_SHARE * minutes)
