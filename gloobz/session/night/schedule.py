"""Who plays next. The heats depend on no result, so they can be told in advance."""

from collections import Counter
from collections.abc import Sequence
from itertools import combinations

from gloobz.rules.chance import Chance
from gloobz.rules.game import Game
from gloobz.session.night.cup import standings
from gloobz.session.night.night import Lineup, Night

# Matches sat out in a row.
LONGEST_WAIT = 2
MOST_FINALISTS = 4
# A heat is picked from this many more guests than it seats, which bounds the search.
SPARE_CANDIDATES = 4


def seats_at(game: Game, guests: int, devices: int) -> int:
    return min(game.seat_counts[-1], guests, devices)


def keeps_waits_short(seats: int, guests: int) -> bool:
    return guests <= seats * (LONGEST_WAIT + 1)


def heat_games(night: Night, games: Sequence[Game]) -> list[Game]:
    """The games that the rounds go through. One whose table is too small for this crowd gives way to the others."""
    chosen = [game for game in games if game.name in night.games]
    return [game for game in chosen if keeps_waits_short(game.seat_counts[-1], len(night.present))] or chosen


def plan(night: Night, games: Sequence[Game], devices: int) -> list[Lineup]:
    """The matches to come, for this many pads, phones and key sets. The last is the final as things stand."""
    if night.over:
        return []
    rota = _Rota(night, heat_games(night, games), devices)
    coming = [night.playing.lineup] if night.playing else []
    if coming and coming[0].final:
        return coming
    for lineup in (*(outcome.lineup for outcome in night.outcomes), *coming):
        rota.note(lineup)
    while heat := rota.next_heat():
        rota.note(heat)
        coming.append(heat)
    return [*coming, final(night, games, devices)]


def final(night: Night, games: Sequence[Game], devices: int) -> Lineup:
    """A race if the night has one, since luck decides less of it. The leader takes the first seat."""
    game = max((game for game in games if game.name in night.games), key=lambda game: game.race)
    leaders = [standing.guest for standing in standings(night) if standing.guest in night.present]
    seats = min(MOST_FINALISTS, len(leaders) // 2 + 1, devices)
    return Lineup(game.name, tuple(leaders[:seats]), final=True)


class _Rota:
    """Those who have played the least go first, then those who have waited, then those who haven't met."""

    def __init__(self, night: Night, games: Sequence[Game], devices: int) -> None:
        self._night, self._games, self._devices = night, games, devices
        self._rounds = {guest: night.guests[guest].missed for guest in night.present}
        self._waited = dict.fromkeys(night.present, 0)
        self._met: Counter[tuple[int, int]] = Counter()
        self._count = 0

    def note(self, lineup: Lineup) -> None:
        self._count += 1
        self._met.update(combinations(sorted(lineup.guests), 2))
        for guest in self._rounds:
            plays = guest in lineup.guests
            self._rounds[guest] += plays
            self._waited[guest] = 0 if plays else self._waited[guest] + 1

    def next_heat(self) -> Lineup | None:
        rounds = self._rounds
        if min(rounds.values()) >= self._night.rounds:
            return None
        game = self._games[min(rounds.values()) % len(self._games)]
        seats = self._seats(game)
        chance = Chance(self._night.seed, f"heat {self._count}")
        queue = sorted(chance.shuffled(rounds), key=lambda guest: (rounds[guest], -self._waited[guest]))
        level = rounds[queue[seats - 1]]
        sure = tuple(guest for guest in queue if rounds[guest] < level)
        open_seats = seats - len(sure)
        candidates = [guest for guest in queue if rounds[guest] == level][: open_seats + SPARE_CANDIDATES]
        best = min((sure + others for others in combinations(candidates, open_seats)), key=self._cost)
        return Lineup(game.name, tuple(chance.shuffled(best)))

    def _seats(self, game: Game) -> int:
        """A full table, except that the last heat seats only those who are owed one or have waited too long."""
        owed = {guest: self._night.rounds - done for guest, done in self._rounds.items()}
        wanted = sum(heats > 0 or self._waited[guest] >= LONGEST_WAIT for guest, heats in owed.items())
        seats = seats_at(game, wanted, self._devices)
        # Rather than leave one guest over, split the last two tables, if that keeps nobody waiting.
        if sum(max(heats, 0) for heats in owed.values()) == seats + 1 and len(owed) < 2 * seats:
            seats -= 1
        return max(seats, game.seat_counts[0])

    def _cost(self, table: tuple[int, ...]) -> tuple[int, int, int]:
        """How many it would keep waiting too long, now and at the next heat, and how stale its rivalries are."""
        waits = [waited + 1 for guest, waited in self._waited.items() if guest not in table]
        overdue = sum(max(wait - LONGEST_WAIT, 0) ** 2 for wait in waits)
        smallest = min(seats_at(game, len(self._rounds), self._devices) for game in self._games)
        crowding = max(waits.count(LONGEST_WAIT) - smallest, 0)
        return overdue, crowding, sum(self._met[pair] ** 2 for pair in combinations(sorted(table), 2))
