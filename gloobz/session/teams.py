"""Proposing even teams, and naming them."""

from collections.abc import Sequence
from itertools import combinations
from statistics import fmean
from string import ascii_uppercase

from gloobz.language import _
from gloobz.rules.game import Game
from gloobz.rules.seats import BOTS, Level
from gloobz.session.party import Person
from gloobz.storage.entries import name_key
from gloobz.storage.ratings import NEWCOMER, rating
from gloobz.storage.records import Records

# Rating points above a newcomer's.
GUESSED_EDGES = {Level.HARD: 300, Level.EASY: -300, Level.CHILD: -500, Level.RANDOM: -700}


def even_teams(ratings: Sequence[float]) -> tuple[int, ...]:
    """Each seat's team, 0 or 1: two halves whose mean ratings are as close as can be. The first seat is in team 0."""
    seats = range(len(ratings))

    def gap(half: tuple[int, ...]) -> float:
        rest = (seat for seat in seats if seat not in half)
        return abs(fmean(ratings[seat] for seat in half) - fmean(ratings[seat] for seat in rest))

    # Among equals, partners sit apart.
    half = min([tuple(seats[1::2]), *combinations(seats, len(seats) // 2)], key=gap)
    return tuple(int((seat in half) != (0 in half)) for seat in seats)


def seated_apart(teams: Sequence[int]) -> list[int]:
    """The seats in an order that takes the teams in turn."""
    return sorted(range(len(teams)), key=lambda seat: (teams[:seat].count(teams[seat]), teams[seat] != teams[0]))


def ratings_of(records: Records, game: Game, players: Sequence[Person]) -> list[int]:
    """A bot, and anyone who has not played the game, goes by a guess. It waits for the disk."""
    known = {name_key(standing.profile): standing.rating for standing in records.standings(game.name)}
    ratings = []
    for player in players:
        level = BOTS.get(player.kind) or (Level.CHILD if player.little else Level.NORMAL)
        guess = rating(NEWCOMER[0]) + GUESSED_EDGES.get(level, 0)
        ratings.append(guess if player.bot or player.guest else known.get(name_key(player.name), guess))
    return ratings


def team_letter(teams: Sequence[int], seat: int) -> str:
    """What a seat's team is called on screen."""
    return ascii_uppercase[sorted(set(teams)).index(teams[seat])]


def team_win(teams: Sequence[int], winners: Sequence[int]) -> str:
    """The news that one team of several players has won. Empty for any other end."""
    if not teams or len(winners) < 2 or len({teams[seat] for seat in winners}) > 1:
        return ""
    return _("Team {letter} wins!").format(letter=team_letter(teams, winners[0]))
