"""`gloobz simulate`"""

import argparse
import json
import sys
from contextlib import ExitStack
from typing import Any

from tqdm import tqdm

from gloobz.cli.arguments import add_match_arguments, open_record, setup_of
from gloobz.games import GAMES, find_game
from gloobz.grab.journey.match import Aid
from gloobz.grab.journey.simulation import simulate_journey
from gloobz.grab.journey.worlds import stops
from gloobz.rules.errors import BadInput
from gloobz.rules.game import FAMILY
from gloobz.rules.reading import plain_word
from gloobz.session.night.night import Length
from gloobz.session.night.simulation import simulate_nights
from gloobz.session.simulation import Simulation

# These apply only to plain matches.
MATCH_FLAGS = ("target", "deck", "record", "after", "teams")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_match_arguments(parser, "gloobz, monsters, night or journey", seats_required=True)
    parser.add_argument("--games", type=int, default=100, metavar="N", help="how many matches (100 if left out)")
    jobs = "how many processes; every core if no number follows. The result is the same"
    parser.add_argument("--jobs", type=int, nargs="?", default=1, const=0, metavar="N", help=jobs)
    after = "matches that the seats play together before each one that counts, for family play and bot:match"
    parser.add_argument("--after", type=int, default=0, metavar="N", help=after)
    parser.add_argument("--cards", action="store_true", help="also list how each card fares (Pop Monsters)")
    length = "for the game `night`, which plays whole game nights (medium if left out)"
    parser.add_argument("--length", choices=[*map(str, Length)], help=length)
    parser.add_argument("--json", action="store_true", help="print one JSON object, with everything")


def run(args: argparse.Namespace) -> int:
    if plain_word(args.game) == "journey":
        report = _journey(args)
        print(json.dumps(report) if args.json else "\n".join(_level_lines(report)))
        return 0
    report = _nights(args) if plain_word(args.game) == "night" else _matches(args)
    print(json.dumps(report) if args.json else "\n".join(_lines(report, args.cards)))
    return 0


def _refuse_flags(args: argparse.Namespace, played: str, flags: tuple[str, ...]) -> None:
    for flag in flags:
        if getattr(args, flag):
            raise BadInput(f"{played} takes no --{flag}")


def _journey(args: argparse.Namespace) -> dict[str, Any]:
    _refuse_flags(args, "the journey", (*MATCH_FLAGS, "length"))
    setup = setup_of(find_game("gloobz"), args)
    if set(setup.variants) - {FAMILY}:
        raise BadInput(f"the journey's only variant is {FAMILY!r}, which seats a Little one")
    aid = Aid(little=bool(setup.variants))
    with tqdm(total=len(stops()), unit="level", disable=None, leave=False, file=sys.stderr) as bar:
        return simulate_journey(GAMES, stops(), setup.seats, setup.seed, args.games, aid, bar.update)


def _level_lines(report: dict[str, Any]) -> list[str]:
    return [
        f"{report['games']} tries of each level by {report['seats'][0]}, from seed {report['seed']}",
        *(
            "world {world}  {name:<25}{goal:<9}{passed:>6.1%} passed {stars:>5.2f} stars".format(**level)
            for level in report["levels"]
        ),
        f"share of all stars: {report['star_share']:.1%}",
    ]


def _nights(args: argparse.Namespace) -> dict[str, Any]:
    _refuse_flags(args, "a game night", MATCH_FLAGS)
    setup = setup_of(find_game("gloobz"), args)
    with tqdm(total=args.games, unit="night", disable=None, leave=False, file=sys.stderr) as bar:
        return simulate_nights(GAMES, setup, Length(args.length or Length.MEDIUM), args.games, args.jobs, bar.update)


def _matches(args: argparse.Namespace) -> dict[str, Any]:
    game = find_game(args.game)
    if args.length:
        raise BadInput("only a game night takes --length")
    simulation = Simulation(game, setup_of(game, args), args.games, args.jobs, after=args.after)
    try:
        with ExitStack() as stack:
            record = stack.enter_context(open_record(args, "w")) if args.record else None
            bar = stack.enter_context(tqdm(total=args.games, unit="match", disable=None, leave=False, file=sys.stderr))
            return simulation.run(record, bar.update)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise BadInput(f"{args.record or 'simulate'}: {error.strerror}") from None


def _lines(report: dict[str, Any], with_cards: bool) -> list[str]:
    games = report["games"]
    played = "game nights" if report["game"] == "night" else f"matches of {report['game']}"
    lines = [f"{games} {played}, from seed {report['seed']}"]
    for seat, (kind, wins) in enumerate(zip(report["seats"], report["wins"], strict=True)):
        lines.append(f"seat {seat}  {kind:<11}{wins:>9g} wins {wins / games:>7.1%}")
    told = ("game", "games", "seed", "seats", "wins")
    for key, value in report.items():
        if not isinstance(value, dict) and key not in told:
            lines.append(f"{key.replace('_', ' ')}: {value}")
        elif isinstance(value, dict) and with_cards:
            for name, figures in value.items():
                cells = (f"{label.replace('_', ' ')} {figure}" for label, figure in figures.items())
                lines.append(f"{name:<22} {', '.join(cells)}")
    return lines
