"""`gloobz replay`"""

import argparse
import sys
from itertools import islice
from pathlib import Path

from gloobz.cli.arguments import add_window_arguments
from gloobz.games import GAMES
from gloobz.rules.errors import BadInput, Mismatch
from gloobz.rules.recording import read_recordings
from gloobz.rules.replay import Replay

MISMATCH = 1


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    check = "open no window; exit 1 at the first event that the rules would not give"
    parser.add_argument("--check", action="store_true", help=check)
    parser.add_argument("--match", type=int, default=1, metavar="N", help="which of the file's matches to show")
    add_window_arguments(parser)


def run(args: argparse.Namespace) -> int:
    try:
        return _check(args.file) if args.check else _show(args)
    except Mismatch as error:
        print(f"gloobz: {error}", file=sys.stderr)
        return MISMATCH


def _check(path: Path) -> int:
    matches = 0
    for recording in read_recordings(path, GAMES):
        matches += 1
        match = Replay(recording).finish()
        if recording.cut_at:
            print(f"{path}: line {recording.cut_at} is cut off; checked up to the cut")
        elif not match.over or len(match.events) > len(recording.lines):
            print(f"{path}: line {recording.lines[-1][0]}: the match stops here, unfinished")
    print(f"{path}: ok: the rules give every event of {matches} match{'es' * (matches != 1)}")
    return 0


def _show(args: argparse.Namespace) -> int:
    from gloobz.cli.launch import run_window
    from gloobz.screens.replays.scene import ReplayScene

    skipped = min(max(args.match - 1, 0), sys.maxsize)
    recording = next(islice(read_recordings(args.file, GAMES), skipped, None), None)
    if recording is None or args.match < 1:
        raise BadInput(f"{args.file}: has no match number {args.match}")
    Replay(recording).finish()
    if recording.cut_at:
        print(f"{args.file}: line {recording.cut_at} is cut off; showing up to the cut")
    return run_window(args, lambda app: app.scenes.push(ReplayScene(app, recording)))
