"""Whole nights of bots, each of which has a device of its own."""

from collections.abc import Callable, Sequence
from typing import Any

from gloobz.rules.chance import Chance
from gloobz.rules.events import Turn
from gloobz.rules.game import Game, Setup
from gloobz.session.host import play_out
from gloobz.session.night.cup import standings
from gloobz.session.night.night import Guest, Length, Lineup, Night, check_count
from gloobz.session.night.schedule import final, plan
from gloobz.session.night.timing import CHANGEOVER_MINUTES, TURN_MINUTES, minutes_for, rounds_for
from gloobz.session.party import Party, Person, keep_forms
from gloobz.session.simulation import check_bots, check_games, count_jobs, in_order


def simulate_nights(
    games: Sequence[Game],
    setup: Setup,
    length: Length,
    count: int,
    jobs: int = 1,
    progress: Callable[[], object] = lambda: None,
) -> dict[str, Any]:
    """Night number n has the setup's seed plus n. The setup's variants are for the races."""
    seats = setup.seats
    check_count(len(seats))
    check_bots(seats)
    check_games(count)
    wins, played = [0] * len(seats), [0] * len(seats)
    minutes = promised = 0.0
    nights = ((games, setup, length, seed) for seed in range(setup.seed, setup.seed + count))
    for night, took, promise in in_order(_play_night, nights, count_jobs(jobs)):
        minutes += took
        promised += promise
        wins[standings(night)[0].guest] += 1
        played = [before + len(night.outcomes_of(guest)) for guest, before in enumerate(played)]
        progress()
    return {
        "game": "night",
        "games": count,
        "seed": setup.seed,
        "seats": list(seats),
        "wins": wins,
        "matches_played": played,
        "mean_minutes": round(minutes / count, 2),
        "promised_minutes": round(promised / count, 2),
    }


def _play_night(games: Sequence[Game], setup: Setup, length: Length, seed: int) -> tuple[Night, float, int]:
    """The finished night, the minutes that it took, and those that the screen would have promised."""
    guests = [Guest(Person(kind, "", 0)) for kind in setup.seats]
    night = Night("", seed, tuple(game.name for game in games), length, setup.variants, guests)
    night.rounds = rounds_for(night, games, len(guests))
    lineups = plan(night, games, len(guests))
    minutes = sum(play(night, games, heat) for heat in lineups[:-1])
    minutes += play(night, games, final(night, games, len(guests)))
    return night, minutes, minutes_for(night, games, lineups)


def play(night: Night, games: Sequence[Game], lineup: Lineup) -> float:
    """Play one match of bots and score it. Gives the minutes that it would take at the table."""
    game = next(game for game in games if game.name == lineup.game)
    players = [night.guests[guest].person for guest in lineup.guests]
    party = Party(players, next_seed=Chance(night.seed, f"match {len(night.outcomes)}").below(2**31))
    match = game.new_match(party.setup(game, night.options(game, len(players)), slowness=1))
    counts = play_out(game, match)
    keep_forms(match, players)
    night.score(lineup, game, match)
    if game.race:
        return CHANGEOVER_MINUTES + counts["table_ms"] / 60_000
    return CHANGEOVER_MINUTES + TURN_MINUTES * sum(isinstance(event, Turn) for event in match.events)
