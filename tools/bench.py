"""Run the benchmarks, and print each figure beside its baseline. All of them take about 40 minutes."""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from tools.benchmarks.figure import Figure
from tools.bootstrap import ROOT, environment

# Each is a module in benchmarks/, run in a process of its own.
BENCHMARKS = ("frames", "response", "processes", "soak", "records", "library", "races", "phones", "rival")
# Those that need more than a player has: the environment, and its extra.
ENVIRONMENTS = {"rival": ("bench", "benchmarks"), "phones": ("check", "check")}


def _figures(name: str) -> Iterator[Figure]:
    python = environment(*ENVIRONMENTS.get(name, ("play",)))
    command = [str(python), "-m", f"tools.benchmarks.{name}"]
    env = {**os.environ, "PYGAME_HIDE_SUPPORT_PROMPT": "1"}
    with subprocess.Popen(command, cwd=ROOT, env=env, stdout=subprocess.PIPE, text=True) as process:
        for line in process.stdout or ():
            yield Figure(**json.loads(line))
    if process.returncode:
        sys.exit(f"The {name} benchmark failed.")


def _line(figure: Figure) -> str:
    times = "×" if figure.baseline else ""
    line = f"{figure.name:<72}{figure.value:9.2f} {figure.unit}"
    if figure.baseline:
        line += f" = {figure.judged:.2f}× {figure.against} ({figure.baseline:.2f})"
    bounds = (("at least", figure.least), ("at most", figure.most))
    if targets := [f"{word} {bound:g}{times}" for word, bound in bounds if bound is not None]:
        line += f"; target {' and '.join(targets)}: {'met' if figure.met else 'MISSED'}"
    return line


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"only these, from: {', '.join(BENCHMARKS)}")
    parser.add_argument("--json", action="store_true", help="print one JSON list")
    args = parser.parse_args()
    if unknown := set(args.names) - set(BENCHMARKS):
        parser.error(f"unknown benchmark: {', '.join(sorted(unknown))}")
    rows = []
    for name in args.names or BENCHMARKS:
        for figure in _figures(name):
            rows.append({**asdict(figure), "met": figure.met})
            print(_line(figure), file=sys.stderr if args.json else sys.stdout, flush=True)
    if args.json:
        print(json.dumps(rows, indent=1))


if __name__ == "__main__":
    main()
