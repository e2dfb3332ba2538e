"""`python -m tools.monkey --events N --seed S`"""

import argparse
import io
import os
import shutil
import sys
import tempfile
from collections import Counter
from contextlib import redirect_stdout
from pathlib import Path


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.monkey", description="Try to break the game.")
    parser.add_argument("--events", type=int, default=20_000, metavar="N", help="how many events to send")
    parser.add_argument("--seed", type=int, default=0, metavar="S", help="the same seed sends the same ones")
    args = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    from tools.monkey.monkey import Monkey

    home = Path(tempfile.mkdtemp(prefix="gloobz-monkey-"))
    monkey = Monkey(args.seed, home)
    try:
        # Each time that phones are turned on, the game prints their address.
        with redirect_stdout(io.StringIO()):
            tally = monkey.run(args.events)
    except BaseException:
        sent = monkey.tally.sent.total()
        print(f"Seed {args.seed} stopped after {sent} events. Its user folder is {home}", file=sys.stderr)
        raise
    shutil.rmtree(home)
    print(f"Seed {args.seed}: no fault in {tally.sent.total()} events: {_listed(tally.sent)}")
    print(f"Happened: {_listed(tally.happened)}")
    print(f"Recordings that replay: {len(tally.recordings)}, {sum(tally.recordings.values())} to their end")
    print(f"Reached: {_listed(tally.reached)}")
    print(f"Left for the title: {_listed(tally.left)}")
    print(f"Not reached: {', '.join(tally.unreached) or 'none'}")


def _listed(counts: Counter[str]) -> str:
    return ", ".join(f"{name} {count}" for name, count in sorted(counts.items()))


if __name__ == "__main__":
    main()
