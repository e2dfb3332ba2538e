"""The hard Pop Monsters bot against OpenSpiel's ISMCTS bot, given equal processor time."""

import time
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from tqdm import tqdm

from gloobz.rules.game import Setup
from gloobz.rules.seats import Level
from popmonsters.bots import decide
from popmonsters.box import USUAL
from popmonsters.game import GAME
from popmonsters.match import MonstersMatch
from tools.benchmarks.figure import Figure, report
from tools.benchmarks.rival_depth import share
from tools.benchmarks.rival_spiel import Rival

# Each is played both ways. None was used for tuning either bot.
SEEDS = range(20_000, 20_050)
TARGET = 55
# A harder test, on the deeper sets: the rival's rollouts use our own scorer.
COACHED_SEEDS = range(40_000, 40_050)
COACHED_TARGET = 60
# The rival must be worth beating. The bar leaves room for the noise of 100 matches.
CHECK_SEEDS = range(30_000, 30_050)
CHECK_TARGET = 70
EQUAL_TIME = (0.98, 1.02)
FIRST_SIMULATIONS = 100
# Time that the rival is owed, or owes, is made up over this many matches.
CATCH_UP = 10


@dataclass
class Score:
    """Running totals, from our bot's side. A shared win counts as half."""

    deck: Path = Path("candy-zombies")
    coached: bool = False
    matches: int = 0
    wins: float = 0.0
    our_seconds: float = 0.0
    rival_seconds: float = 0.0
    simulations: int = 0

    @property
    def percent(self) -> float:
        return 100 * self.wins / self.matches

    def fair_simulations(self) -> int:
        """The simulations a search at which the rival will have thought for as long as our bot."""
        if not self.matches:
            return FIRST_SIMULATIONS
        seconds = self.our_seconds / self.matches + (self.our_seconds - self.rival_seconds) / CATCH_UP
        return max(FIRST_SIMULATIONS // 10, round(seconds * self.simulations / self.rival_seconds))

    def play(self, level: Level, seed: int, simulations: int) -> None:
        """Play one deal from both seats."""
        for ours in (0, 1):
            match = GAME.new_match(Setup(seats=(f"bot:{level}",) * 2, seed=seed, decks=(self.deck,)))
            assert isinstance(match, MonstersMatch)
            rival = Rival(seed, simulations, self.coached)
            while not match.over:
                view = match.view(match.active)
                began = time.process_time()
                if match.active == ours:
                    action = decide(view, level, seed)
                    self.our_seconds += time.process_time() - began
                else:
                    action = rival.decide(view)
                    self.rival_seconds += time.process_time() - began
                match.apply(action)
            self.matches += 1
            self.wins += (ours in match.winners) / len(match.winners)
            self.simulations += simulations


def _contest(seeds: range, rival: str, score: Score, least: int) -> Iterator[Figure]:
    for seed in (progress := tqdm(seeds, f"Hard against {rival}", unit="deal", mininterval=5)):
        score.play(Level.HARD, seed, score.fair_simulations())
        progress.set_postfix_str(f"hard wins {score.percent:.1f}%", refresh=False)
    yield from share(f"{score.deck}: hard bot's wins against {rival}", score.wins, score.matches, least)
    ours, theirs = (1000 * seconds / score.matches for seconds in (score.our_seconds, score.rival_seconds))
    yield Figure("Hard bot's mean thinking time in a match", ours, "ms", theirs, rival, *EQUAL_TIME)
    yield Figure(f"Mean size of a search by {rival}", score.simulations / score.matches, "simulations")


def measure() -> Iterator[Figure]:
    score = Score()
    yield from _contest(SEEDS, "ISMCTS", score, TARGET)
    for deck in USUAL:
        yield from _contest(COACHED_SEEDS, "coached ISMCTS", Score(deck, coached=True), COACHED_TARGET)
    check = Score()
    for seed in tqdm(CHECK_SEEDS, "Random against ISMCTS", unit="deal", mininterval=5):
        check.play(Level.RANDOM, seed, score.simulations // score.matches)
    name = f"ISMCTS's wins against the random bot, {check.matches} matches"
    yield Figure(name, 100 - check.percent, "%", least=CHECK_TARGET)


if __name__ == "__main__":
    report(measure)
