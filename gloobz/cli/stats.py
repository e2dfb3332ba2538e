"""`gloobz stats`: print the records, or export them."""

import argparse
import codecs
import os
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import BinaryIO, TextIO, cast

from gloobz.cli.exports import write_csv, write_json
from gloobz.grab.practice import KIND_LABELS
from gloobz.grab.records import GloobzRecords
from gloobz.rules.errors import BadInput, unknown
from gloobz.storage.files import replacing
from gloobz.storage.home import Home
from gloobz.storage.outputs import check_output
from gloobz.storage.records import Records, Run, Stats
from gloobz.storage.stats import BIN_MS, SLOWEST_BIN_MS, KindStats

PRINTED_SESSIONS = 10
PRINTED_RIVALS = 10
LONGEST_BAR = 40
STANDARD_OUTPUT = "-"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--profile", metavar="NAME", help="only this player (default: everyone)")
    for flag, what in (("--csv", "every round as CSV"), ("--json", "figures, results, runs and rounds as JSON")):
        parser.add_argument(
            flag,
            nargs="?",
            const=STANDARD_OUTPUT,
            metavar="FILE",
            help=f"export {what}, to FILE or standard output",
        )


def run(args: argparse.Namespace) -> int:
    home = Home()
    targets = [target for target in (args.csv, args.json) if target is not None]
    if len({os.path.realpath(target) for target in targets}) < len(targets):
        raise BadInput("--csv and --json can't both go to the same place; give each its own FILE")
    files = [Path(target) for target in targets if target != STANDARD_OUTPUT]
    for path in files:
        check_output(path, home)
    records = Records(home, strict=True)
    names = _chosen(records, args.profile)
    for path in files:
        if not names and path.is_file() and path.stat().st_size:
            raise BadInput(f"{path}: left as it is, since {home.folder} holds no records to put in its place")
    if args.csv is not None:
        # Excel needs the byte order mark to read a file as UTF-8.
        _export(partial(write_csv, records, names), args.csv, codecs.BOM_UTF8)
    if args.json is not None:
        _export(partial(write_json, records, names), args.json)
    if not targets:
        _print(records, names)
    for warning in home.take_warnings():
        print(warning, file=sys.stderr)
    return 0


def _chosen(records: Records, asked: str | None) -> list[str]:
    if asked is None:
        return records.profiles()
    if name := records.find_profile(asked):
        return [name]
    raise BadInput(unknown("profile", asked, records.profiles()))


def _export(write: Callable[[TextIO], None], target: str, file_mark: bytes = b"") -> None:
    if target == STANDARD_OUTPUT:
        write(_as_utf8(sys.stdout.buffer))
        sys.stdout.buffer.flush()
        return
    path = Path(target)
    try:
        # A pipe or a device is written to, not replaced.
        with path.open("wb") if path.exists() and not path.is_file() else replacing(path) as file:
            file.write(file_mark)
            write(_as_utf8(file))
    except BrokenPipeError:
        raise
    except OSError as error:
        raise BadInput(f"{path}: can't be written: {error.strerror}") from None


def _as_utf8(file: BinaryIO) -> TextIO:
    """Unlike a TextIOWrapper, this never closes the file beneath it."""
    return cast(TextIO, codecs.getwriter("utf-8")(file))


def _print(records: Records, names: list[str]) -> None:
    encoding = sys.stdout.encoding or "utf-8"
    for index, name in enumerate(names):
        text = ("\n" if index else "") + "\n".join(_report(records, name))
        print(text.encode(encoding, "replace").decode(encoding))
    if not names:
        print("No records yet. Try: gloobz solo practice")


def _report(records: Records, name: str) -> Iterator[str]:
    yield name
    own = GloobzRecords(records)
    plain, helped = own.stats(name, assisted=False), own.stats(name, assisted=True)
    for stats in (plain, helped):
        if stats.rounds:
            yield from _figures(stats, own.advice(name, stats.assisted))
    if not plain.rounds and not helped.rounds:
        yield "  No rounds yet."
    if bests := own.bests(name):
        yield "\n  Personal bests"
        yield from (f"    {_title(best):<36}{best.score:>5}  {best.day}" for best in bests)
    for standing in records.standings_of(name):
        helped_wins = f" ({standing.helped_won} with help)" if standing.helped_won else ""
        yield f"\n  Matches of {standing.game}: won {standing.won} of {standing.played}{helped_wins}"
        yield f"    rating: {standing.rating}"
        rivals = sorted(records.head_to_head(standing.game, name), key=lambda rival: -rival.played)
        for rival in rivals[:PRINTED_RIVALS]:
            yield f"    against {rival.opponent}: won {rival.won}, lost {rival.lost} of {rival.played}"
        if rivals[PRINTED_RIVALS:]:
            yield f"    and {len(rivals) - PRINTED_RIVALS} more, which --json lists"


def _figures(stats: Stats, advice: str) -> Iterator[str]:
    yield f"\n  {'Cards' + _mark(stats.assisted):<18}{'Rounds':>8}{'Right':>8}{'Median':>10}"
    rows: dict[str, KindStats | Stats] = {KIND_LABELS[kind]: row for kind, row in stats.kinds.items()}
    for label, row in (rows | {"All": stats}).items():
        right = "-" if row.accuracy is None else f"{row.accuracy:.0%}"
        yield f"    {label:<16}{row.rounds:>8}{right:>8}{_ms(row.median_ms):>10}"
    yield f"  Fastest: {_ms(stats.fastest_ms)}"
    yield f"  {advice}"
    if stats.sessions:
        yield "\n  Median by session"
    for session in stats.sessions[-PRINTED_SESSIONS:]:
        yield f"    {session.when:%Y-%m-%d %H:%M}{_ms(session.median_ms):>10}  (rounds: {session.rounds})"
    if filled := [bar for bar in stats.histogram if bar.count]:
        yield "\n  Spread"
        tallest = max(bar.count for bar in filled)
        for bar in (bar for bar in stats.histogram if filled[0].ms <= bar.ms <= filled[-1].ms):
            span = f"{bar.ms}-{bar.ms + BIN_MS - 1}" if bar.ms < SLOWEST_BIN_MS else f"{bar.ms}+"
            yield f"    {span:>9} ms{bar.count:>7} {'#' * round(LONGEST_BAR * bar.count / tallest)}".rstrip()


def _title(best: Run) -> str:
    return f"{best.mode} {best.variant}".strip() + _mark(best.assisted)


def _mark(assisted: bool) -> str:
    return " (assisted)" if assisted else ""


def _ms(ms: float | None) -> str:
    return "-" if ms is None else f"{ms:.0f} ms"
