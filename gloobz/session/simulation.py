"""Many matches of bots, with the same result on any number of processes."""

import math
import os
import signal
from collections import Counter, deque
from collections.abc import Callable, Iterable, Iterator, Mapping
from concurrent.futures import Future, ProcessPoolExecutor
from typing import Any, BinaryIO, TypeVar

from msgspec.structs import replace

from gloobz.rules.chance import Chance
from gloobz.rules.errors import BadInput
from gloobz.rules.events import Start, Turn
from gloobz.rules.form import Form
from gloobz.rules.game import Game, Setup
from gloobz.rules.recording import encode
from gloobz.rules.seats import BOTS
from gloobz.session.host import play_out
from gloobz.session.program import Function, play_with

MOST_GAMES = 10_000_000
MOST_JOBS = 61  # Windows can wait on no more.
MOST_EARLIER_MATCHES = 20
BATCH = 10
# A win in whole parts that any number of winners can share, so that sums never depend on their order.
WIN_PARTS = math.lcm(*range(1, 7))

Batch = tuple[Counter[str], bytes]
T = TypeVar("T")


class Simulation:
    """Match number n has the setup's seed plus n. With 0 `jobs`, every core is used.

    With `after`, the seats play that many matches together before each one that counts, and keep their form.
    """

    def __init__(
        self,
        game: Game,
        setup: Setup,
        games: int,
        jobs: int = 1,
        functions: Mapping[int, Function] | None = None,
        after: int = 0,
    ) -> None:
        self._functions = functions or {}
        self._start = game.new_match(setup).start
        check_bots(kind for seat, kind in enumerate(self._start.seats) if seat not in self._functions)
        check_games(games)
        self._jobs = count_jobs(jobs)
        if not 0 <= after <= MOST_EARLIER_MATCHES:
            raise BadInput(f"the number of earlier matches must be 0 to {MOST_EARLIER_MATCHES}, not {after}")
        if after and not game.race:
            raise BadInput(f"{game.title} remembers nothing of earlier matches; leave out --after")
        self._after = after
        self._game = game
        self._games = games

    def run(self, record: BinaryIO | None = None, progress: Callable[[int], object] | None = None) -> dict[str, Any]:
        totals: Counter[str] = Counter()
        for counts, lines in self._batches(recorded=record is not None):
            totals.update(counts)
            if record:
                record.write(lines)
                record.flush()
            if progress:
                progress(counts["games"])
        start = self._start
        wins = [totals[f"win parts {seat}"] / WIN_PARTS for seat in range(len(start.seats))]
        seated = list(zip(start.teams, wins, strict=False))
        team_wins = [round(sum(won for of, won in seated if of == team), 2) for team in sorted(set(start.teams))]
        return {
            "game": start.game,
            "games": self._games,
            "seed": start.seed,
            "seats": list(start.seats),
            "wins": [int(won) if won.is_integer() else won for won in wins],
            **({"team_wins": team_wins} if start.teams else {}),
            "mean_turns": round(totals["turn events"] / self._games, 2),
            **self._game.report(totals, self._games),
        }

    def _batches(self, recorded: bool) -> Iterator[Batch]:
        seeds = range(self._start.seed, self._start.seed + self._games)
        jobs = (
            (self._game, self._start, seeds[at : at + BATCH], recorded, self._functions, self._after)
            for at in range(0, len(seeds), BATCH)
        )
        return in_order(_play, jobs, self._jobs)


def check_bots(seats: Iterable[str]) -> None:
    if people := [kind for kind in seats if kind not in BOTS]:
        raise BadInput(f"only bots can be simulated, not {people[0]}; use {', '.join(BOTS)}")


def check_games(games: int) -> None:
    if not 1 <= games <= MOST_GAMES:
        raise BadInput(f"the number of games must be 1 to {MOST_GAMES}, not {games}")


def count_jobs(jobs: int) -> int:
    """0 stands for every core."""
    if not 0 <= jobs <= MOST_JOBS:
        raise BadInput(f"the number of jobs must be 0 to {MOST_JOBS}, not {jobs}")
    return jobs or min(os.cpu_count() or 1, MOST_JOBS)


def in_order(work: Callable[..., T], arguments: Iterable[tuple[Any, ...]], processes: int) -> Iterator[T]:
    """What `work` gives for each tuple of arguments, worked out on this many processes."""
    if processes == 1:
        yield from (work(*job) for job in arguments)
        return
    with ProcessPoolExecutor(processes, initializer=_leave_signals_to_the_parent) as pool:
        # Only a few are in hand at a time, so that memory doesn't grow with the number of games.
        pending: deque[Future[T]] = deque()
        for job in arguments:
            pending.append(pool.submit(work, *job))
            if len(pending) > 2 * processes:
                yield pending.popleft().result()
        yield from (future.result() for future in pending)


def _leave_signals_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


def forms_after(game: Game, start: Start, seed: int, matches: int) -> tuple[Form, ...]:
    """What so many matches of these bots show of them."""
    forms = start.forms
    for earlier in range(matches):
        match = game.match(replace(start, seed=Chance(seed, f"earlier match {earlier}").below(2**31), forms=forms))
        play_out(game, match)
        forms = tuple(match.forms(forms or [Form()] * len(start.seats)))
    return forms


def _play(
    game: Game, start: Start, seeds: range, recorded: bool, functions: Mapping[int, Function], after: int
) -> Batch:
    counts = Counter(games=len(seeds))
    lines = []
    for seed in seeds:
        match = game.match(replace(start, seed=seed, forms=forms_after(game, start, seed, after)))
        counts.update(play_with(game, match, functions) if functions else play_out(game, match))
        counts["turn events"] += sum(isinstance(event, Turn) for event in match.events)
        for seat in match.winners:
            counts[f"win parts {seat}"] += WIN_PARTS // len(match.winners)
        if recorded:
            lines.append(encode(match.events))
    return counts, b"".join(lines)
