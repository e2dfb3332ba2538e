"""Measure how fair family play, fumbles and Match me are: `python -m tools.family [--games N] [TABLE ...]`."""

import argparse
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, count

from gloobz.grab.bots import Bot, Plan, Skill, skill_of
from gloobz.grab.cards import Call, Card, Figurine
from gloobz.grab.driver import GloobzDriver
from gloobz.grab.game import GAME
from gloobz.grab.twists import Twist
from gloobz.rules.chance import Chance
from gloobz.rules.form import Form
from gloobz.rules.game import Setup
from gloobz.rules.seats import BOTS
from gloobz.session.host import Host

PEOPLE = ("hard", "normal", "easy", "child")
FAMILY = ("family",)
# Those with a history have played this many matches together, and go on to play as many again and more.
EARLIER_MATCHES = 3
MEASURED_MATCHES = 5
THROWN_ROUNDS = 3
CARELESS_SLIPS = 0.2
DAWDLE = 1.8

# Given how someone plays when trying and the round's number, how they play that round. None sits it out.
Manner = Callable[[Skill, int], Skill | None]
MANNERS: dict[str, Manner] = {
    "careless": lambda skill, _round: replace(skill, opposite_call=skill.opposite_call + CARELESS_SLIPS),
    "sits out": lambda skill, at: None if at < THROWN_ROUNDS else skill,
    "errs": lambda skill, at: replace(skill, opposite_call=1) if at < THROWN_ROUNDS else skill,
    "dawdles": lambda skill, at: replace(skill, pace=skill.pace * DAWDLE) if at < THROWN_ROUNDS else skill,
    "always slow": lambda skill, _round: replace(skill, pace=skill.pace * DAWDLE),
}


class Actor(Bot):
    """A bot that doesn't do its best."""

    def __init__(self, skill: Skill, manner: Manner, chance: Chance) -> None:
        super().__init__(skill, chance)
        self._skills = (manner(skill, at) for at in count())

    def plan(self, call: Call, card: Card, in_play: tuple[Figurine, ...], twist: Twist | None = None) -> Plan:
        self._skill = next(self._skills)
        return super().plan(call, card, in_play, twist) if self._skill else []


@dataclass
class Tally:
    wins: list[float]
    minutes: float

    def __str__(self) -> str:
        return f"{' '.join(f'{share:6.1%}' for share in self.wins)}  {self.minutes:.2f} min"


def measure(
    levels: Sequence[str],
    variants: tuple[str, ...],
    games: int,
    *,
    history: bool = False,
    actor: tuple[int, Manner] | None = None,
) -> Tally:
    """An actor tries in the earlier matches, and no match in which it acts is remembered."""
    setup = Setup(seats=tuple(f"bot:{level}" for level in levels), variants=variants)
    seeds = count(1)
    wins, table_ms = [0.0] * len(levels), 0
    forms = [Form()] * len(levels)
    for game in range(games):
        if history and game % MEASURED_MATCHES == 0:
            forms = [Form()] * len(levels)
            for _earlier in range(EARLIER_MATCHES):
                forms = _play(replace(setup, seed=next(seeds), forms=tuple(forms))).match.forms(forms)
        host = _play(replace(setup, seed=next(seeds), forms=tuple(forms)), actor)
        if history and not actor:
            forms = host.match.forms(forms)
        table_ms += host.driver.counts()["table_ms"]
        for seat in host.match.winners:
            wins[seat] += 1 / len(host.match.winners)
    return Tally([won / games for won in wins], table_ms / games / 60_000)


def _play(setup: Setup, actor: tuple[int, Manner] | None = None) -> Host:
    match = GAME.new_match(setup)
    host = Host(GAME, match)
    if actor:
        seat, manner = actor
        assert isinstance(host.driver, GloobzDriver)
        skill = skill_of(BOTS[setup.seats[seat]], host.driver.match.start)
        assert skill
        host.driver.bots[seat] = Actor(skill, manner, Chance(setup.seed, f"bot {seat} from round 0"))
    while host.step():
        pass
    return host


def four(games: int) -> Iterator[str]:
    yield f"{', '.join(PEOPLE)}. Each should win 10 to 45% in 2 to 5 minutes, and 15 to 35% from the fourth match on"
    yield f"no history      {measure(PEOPLE, FAMILY, games)}"
    yield f"fourth match on {measure(PEOPLE, FAMILY, games, history=True)}"


def pairs(games: int) -> Iterator[str]:
    yield "The weaker of two should win 30 to 50%: with no history, and from the fourth match on"
    for pair in combinations(PEOPLE, 2):
        tallies = (measure(pair, FAMILY, games, history=history) for history in (False, True))
        yield f"{', '.join(pair):<16}{' | '.join(map(str, tallies))}"


def actors(games: int) -> Iterator[str]:
    yield f"One of the four doesn't try, and should win less. Some spoil only the first {THROWN_ROUNDS} rounds"
    yield f"{'':<24}{''.join(f'{name:>12}' for name in ('trying', *MANNERS))}"
    for history in (False, True):
        trying = measure(PEOPLE, FAMILY, games, history=history)
        for seat, level in enumerate(PEOPLE):
            acted = (measure(PEOPLE, FAMILY, games, history=history, actor=(seat, one)) for one in MANNERS.values())
            cells = "".join(f"{tally.wins[seat]:12.1%}" for tally in (trying, *acted))
            yield f"{level:<8}{'fourth match on' if history else 'no history':<16}{cells}"


def mashers(games: int) -> Iterator[str]:
    yield "A masher among three should win 2% at most, in at most 1.3 times as long as with a normal bot in its seat"
    for others in (("hard", "normal", "easy"), ("normal",) * 3):
        for variant in ("", *(name for choice in GAME.choices for name in choice.options if name)):
            variants = (variant,) if variant else ()
            calm, mashed = (measure((*others, fourth), variants, games) for fourth in ("normal", "random"))
            longer = mashed.minutes / calm.minutes
            yield f"{', '.join(others):<24}{variant or 'box':<10}{mashed.wins[-1]:6.1%}  {longer:.2f} times as long"


def match_me(games: int) -> Iterator[str]:
    yield "Match me should win 40 to 60%, from the fourth match on"
    for level in PEOPLE:
        yield f"match, {level:<9}{measure(('match', level), (), games, history=True)}"


TABLES = {"four": four, "pairs": pairs, "actors": actors, "mashers": mashers, "match-me": match_me}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tables", nargs="*", metavar="TABLE", help=f"{', '.join(TABLES)}; all if left out")
    parser.add_argument("--games", type=int, default=400, metavar="N", help="matches behind each figure")
    args = parser.parse_args()
    if unknown := set(args.tables) - set(TABLES):
        parser.error(f"unknown table {unknown.pop()!r}")
    for name in args.tables or TABLES:
        print(f"\n{name}: {args.games} matches a figure")
        for line in TABLES[name](args.games):
            print(line, flush=True)


if __name__ == "__main__":
    main()
