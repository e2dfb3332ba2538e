"""Each profile's wins and rating in each game, brought up to date match by match."""

import sqlite3
from collections import defaultdict
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

# openskill's own first guess at a player's skill, and its doubt.
NEWCOMER = (25.0, 25 / 3)
# A newcomer's rating reads 1000.
POINTS_PER_SKILL = 40

Skill = tuple[float, float]


class _Seat(NamedTuple):
    """A guest has neither a profile nor a bot's level."""

    profile: int | None
    bot: str
    team: int
    place: int
    won: bool
    helped: bool


def rating(mu: float) -> int:
    return max(0, round(POINTS_PER_SKILL * mu))


def count_new_matches(db: sqlite3.Connection) -> None:
    """Add to the standings every match that is not yet in them, oldest first."""
    for match, game in db.execute("SELECT id, game FROM matches WHERE counted = 0 ORDER BY id").fetchall():
        # The first schema kept only who won, so there the others share second place.
        query = """SELECT profile, bot, coalesce(team, -1 - seat), coalesce(place, 2 - won), won, helped
            FROM seats WHERE match = ? ORDER BY seat"""
        seats = [_Seat(*row) for row in db.execute(query, (match,))]
        _count_wins(db, game, seats)
        _rate(db, game, seats)
        db.execute("UPDATE matches SET counted = 1 WHERE id = ?", (match,))


def _count_wins(db: sqlite3.Connection, game: str, seats: Sequence[_Seat]) -> None:
    # Someone who took two seats played one match, and their better seat counts.
    people = {seat.profile: seat for seat in sorted(seats, key=lambda seat: seat.won) if seat.profile}
    for seat in people.values():
        db.execute(
            "INSERT OR IGNORE INTO standings (game, profile, mu, sigma) VALUES (?, ?, ?, ?)",
            (game, seat.profile, *NEWCOMER),
        )
        db.execute(
            """UPDATE standings SET played = played + 1, won = won + :won, helped_played = helped_played + :helped,
            helped_won = helped_won + (:won AND :helped) WHERE game = :game AND profile = :profile""",
            seat._asdict() | {"game": game},
        )


def _rate(db: sqlite3.Connection, game: str, seats: Sequence[_Seat]) -> None:
    from openskill.models import PlackettLuce

    teams: dict[int, list[_Seat]] = defaultdict(list)
    for seat in seats:
        teams[seat.team].append(seat)
    if len(teams) < 2:
        return
    model = PlackettLuce()
    before = [[model.rating(*_skill(db, game, seat)) for seat in team] for team in teams.values()]
    after = model.rate(before, ranks=[float(min(seat.place for seat in team)) for team in teams.values()])
    # Two bots of one level share a rating, which moves by the mean of their results.
    found: dict[tuple[int | None, str], list[Skill]] = defaultdict(list)
    for team, skills in zip(teams.values(), after, strict=True):
        for seat, skill in zip(team, skills, strict=True):
            found[seat.profile, seat.bot].append((skill.mu, skill.sigma))
    for (profile, bot), results in found.items():
        mu, sigma = map(fmean, zip(*results, strict=True))
        if profile:
            query = "UPDATE standings SET mu = ?, sigma = ? WHERE game = ? AND profile = ?"
            db.execute(query, (mu, sigma, game, profile))
        elif bot:
            db.execute("REPLACE INTO bots (mu, sigma, game, bot) VALUES (?, ?, ?, ?)", (mu, sigma, game, bot))


def _skill(db: sqlite3.Connection, game: str, seat: _Seat) -> Skill:
    if seat.profile:
        found = db.execute("SELECT mu, sigma FROM standings WHERE game = ? AND profile = ?", (game, seat.profile))
    else:
        found = db.execute("SELECT mu, sigma FROM bots WHERE game = ? AND bot = ?", (game, seat.bot))
    mu, sigma = found.fetchone() or NEWCOMER
    return float(mu), float(sigma)
