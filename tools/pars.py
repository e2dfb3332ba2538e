"""Set solo play's medals by simulation, and measure Time attack's luck: `python -m tools.pars [--write]`."""

import argparse
import math
from collections.abc import Callable, Iterator, Sequence
from datetime import date, timedelta
from itertools import product
from statistics import fmean, median, pstdev

from gloobz.grab.bots import SKILLS, Bot, Plan, Skill
from gloobz.grab.game import GAME
from gloobz.grab.practice import DAILY
from gloobz.grab.solo.daily import top_score
from gloobz.grab.solo.deals import Deal
from gloobz.grab.solo.match import SoloDriver, SoloMatch
from gloobz.grab.solo.medals import PARS_FILE, STANDARD
from gloobz.grab.solo.modes import PRACTICE, SOLO_CHOICES, SURVIVAL, TIME_ATTACK, OneMinute, TimeAttack, new_run
from gloobz.grab.view import Phase
from gloobz.rules.chance import Chance
from gloobz.rules.seats import Level
from gloobz.session.host import Host

MEDALLISTS = (Level.EASY, Level.NORMAL, Level.HARD)
FIRST_DAY = date(2026, 1, 1)
RUNS = 201
# The variants are many, and are seldom played.
RUNS_A_VARIANT = 41
# Practice has no end, so its streaks are those of a sitting of this many cards.
PRACTICE_CARDS = 30
PRACTICE_PATIENCE_MS = 20_000

Player = Callable[[Deal], Plan]


class Unvarying(Chance):
    """Chance that never varies a bot's time, and never makes it slip."""

    def __init__(self) -> None:
        self.fraction = lambda: 0.5

    def skewed(self, spread: float) -> float:
        return 1.0


def player(skill: Skill, chance: Chance) -> Player:
    bot = Bot(skill, chance)
    return lambda deal: bot.plan(deal.call, deal.card, deal.figurines)


def play(run: SoloMatch, plan: Player, most_cards: float = math.inf) -> int:
    """Play a run with no window, and give its score."""
    host = Host(GAME, run, driver=SoloDriver)
    driver = host.driver
    assert isinstance(driver, SoloDriver)
    while not run.over and len(run.outcomes) < most_cards:
        if run.phase is Phase.RACING:
            _race(host, driver, plan(run.deal))
        elif not host.step():
            driver.go_on()
    return run.score


def _race(host: Host, driver: SoloDriver, presses: Plan) -> None:
    run, zero = driver.match, driver.since
    if run.limit == math.inf:
        # A card that waits for ever is given up with a wrong grab.
        wrong = [figurine for figurine in run.figurines if figurine not in run.deal.wanted]
        presses = [*presses, *((PRACTICE_PATIENCE_MS, figurine) for figurine in wrong[:1] or run.figurines)]
    for ms, figurine in presses:
        while run.phase is Phase.RACING and driver.step(zero + ms):
            pass
        if run.phase is not Phase.RACING:
            return
        host.press(0, figurine, zero + ms, zero + ms)
    while run.phase is Phase.RACING:
        host.step()


def usual_scores(mode: str, variants: Sequence[str] = (), runs: int = RUNS) -> list[int]:
    """The median of each medal's bot. For Daily it is a percentage of the day's top score."""

    def score(level: Level, seed: int) -> float:
        day = FIRST_DAY + timedelta(seed)
        run = new_run(mode, seed, variants, 1.0, day)
        cards = PRACTICE_CARDS if mode == PRACTICE else math.inf
        points = play(run, player(SKILLS[level], Chance(seed, f"par {level}")), cards)
        return 100 * points / top_score(day) if mode == DAILY else points

    return [round(median(score(level, seed) for seed in range(runs))) for level in MEDALLISTS]


def equal_play(mode: Callable[[int], SoloMatch], level: Level, runs: int = RUNS) -> list[int]:
    """The scores of a player who takes the same time over equally hard cards, and never slips."""
    steady = player(Skill(SKILLS[level].pace, 0, 0, 0), Unvarying())
    return [play(mode(seed), steady) for seed in range(runs)]


def every_variant() -> list[tuple[str, ...]]:
    picks = product(*(choice.options for choice in SOLO_CHOICES))
    return [GAME.read_variants(filter(None, names)) for names in picks]


def _par_lines(all_variants: bool) -> Iterator[str]:
    yield "# Bronze, silver and gold, written by `python -m tools.pars --write`. Daily's are percentages."
    yield "format = 1"
    for mode in (TIME_ATTACK, SURVIVAL, DAILY, PRACTICE):
        yield f"\n[pars.{mode}]"
        for variants in every_variant() if all_variants and mode in (TIME_ATTACK, SURVIVAL) else [()]:
            scores = usual_scores(mode, variants, RUNS_A_VARIANT if variants else RUNS)
            yield f'"{",".join(variants) or STANDARD}" = {scores}'


def _luck_lines() -> Iterator[str]:
    for (name, mode), level in product((("shuffled pile", OneMinute), ("course", TimeAttack)), SKILLS):
        scores = equal_play(mode, level)
        mean = fmean(scores)
        spread = f"range {(max(scores) - min(scores)) / mean:.1%}, deviation {pstdev(scores) / mean:.1%}"
        yield f"equal play at {level} pace, {name}: {min(scores)} to {max(scores)}, {spread}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true", help="simulate every variant, and replace the game's pars")
    if parser.parse_args().write:
        PARS_FILE.write_text("\n".join([*_par_lines(all_variants=True), ""]), encoding="utf-8")
    else:
        print(*_par_lines(all_variants=False), "", *_luck_lines(), sep="\n")


if __name__ == "__main__":
    main()
