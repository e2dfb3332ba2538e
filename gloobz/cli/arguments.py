"""Arguments that several commands share."""

import argparse
import re
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from gloobz.rules.chance import new_seed
from gloobz.rules.errors import BadInput, quoted
from gloobz.rules.game import Game, Setup
from gloobz.rules.reading import split_list
from gloobz.rules.seats import SEATS, read_seats
from gloobz.storage.home import Home
from gloobz.storage.outputs import check_output

if TYPE_CHECKING:
    from gloobz.phones.addresses import Listen

SMALLEST_WINDOW = (320, 180)
LARGEST_WINDOW = (7680, 4320)
# Other programs read a recording's numbers as doubles.
LARGEST_SEED = 2**53


def add_window_arguments(parser: argparse.ArgumentParser) -> None:
    """These have no defaults, so that they may come before or after the command."""
    unset = argparse.SUPPRESS
    parser.add_argument("--size", type=_size, metavar="WxH", default=unset, help="the window's size in pixels")
    mode = parser.add_mutually_exclusive_group()
    mode.add_argument("--fullscreen", action="store_true", default=unset, help="fill the screen")
    mode.add_argument("--windowed", dest="fullscreen", action="store_false", default=unset, help="use a window")
    listen = "turn phones on at this address; port 0 picks a free one"
    parser.add_argument("--listen", type=_listen, metavar="HOST:PORT", default=unset, help=listen)


def add_variant_argument(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--variant",
        type=split_list,
        action="extend",
        default=[],
        metavar="LIST",
        help="Gloobz: more, less, no-mega, no-banish, shapes, colors, family, catch-up, arcade, no-fumble."
        " Pop Monsters: second-set, both-sets, open-hands, best-of-three",
    )


def add_match_arguments(parser: argparse.ArgumentParser, games: str, *, seats_required: bool) -> None:
    parser.add_argument("game", metavar="GAME", help=games)
    seats = f"who plays, in order, from: {', '.join(SEATS)}"
    parser.add_argument("--seats", type=split_list, required=seats_required, metavar="LIST", help=seats)
    parser.add_argument("--seed", type=_seed, metavar="N", help="the same seed gives the same cards")
    add_variant_argument(parser)
    teams = "each seat's team, such as 0,1,0,1"
    parser.add_argument("--teams", type=_teams, default=(), metavar="LIST", help=teams)
    parser.add_argument("--target", type=int, metavar="N", help="the score that wins at Gloobz")
    decks = "a deck or card set, or a shipped set's name, to use in place of the standard one; may be repeated"
    parser.add_argument("--deck", type=Path, action="append", default=[], metavar="FILE", help=decks)
    parser.add_argument("--record", type=Path, metavar="FILE", help="write the events to this file")


def setup_of(game: Game, args: argparse.Namespace) -> Setup:
    return Setup(
        seats=read_seats(args.seats or ()),
        seed=new_seed() if args.seed is None else args.seed,
        variants=game.read_variants(args.variant),
        target=args.target,
        teams=args.teams,
        decks=tuple(args.deck),
    )


def open_record(args: argparse.Namespace, mode: str) -> BinaryIO:
    """The `--record` file, for appending (`a`) or afresh (`w`)."""
    path: Path = args.record
    table = getattr(args, "map", None)
    check_output(path, Home(), [*args.deck, *([Path(table)] if table else [])])
    try:
        return path.open("ab") if mode == "a" else path.open("wb")
    except OSError as error:
        raise BadInput(f"{path}: can't be written: {error.strerror}") from None


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"\s*(\d{1,9})\s*[xX×]\s*(\d{1,9})\s*", text)
    if not found:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a size like 1280x720")
    size = int(found[1]), int(found[2])
    if not all(low <= side <= high for low, side, high in zip(SMALLEST_WINDOW, size, LARGEST_WINDOW, strict=True)):
        limits = " to ".join("{}x{}".format(*limit) for limit in (SMALLEST_WINDOW, LARGEST_WINDOW))
        raise argparse.ArgumentTypeError(f"the window's size is limited to {limits}")
    return size


def _listen(text: str) -> "Listen":
    from gloobz.phones.addresses import read_listen

    try:
        return read_listen(text)
    except BadInput as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def _teams(text: str) -> tuple[int, ...]:
    words = split_list(text)
    if not words or not all(re.fullmatch(r"[0-9]{1,9}", word) for word in words):
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a list of team numbers like 0,1,0,1")
    return tuple(map(int, words))


def _seed(text: str) -> int:
    if not re.fullmatch(r"\s*[-+]?\d{1,16}\s*", text) or abs(int(text)) > LARGEST_SEED:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number up to {LARGEST_SEED}")
    return int(text)
