"""`gloobz stats`: print the records, or export them."""

import argparse
import csv
import io
import sys
from collections.abc import Iterator
from pathlib import Path

import msgspec

from gloobz.grab.practice import KIND_LABELS
from gloobz.grab.records import GloobzRecords
from gloobz.rules.errors import BadInput, unknown
from gloobz.storage.files import write_atomically
from gloobz.storage.home import Home
from gloobz.storage.records import ROUND_COLUMNS, Records, Run, Stats
from gloobz.storage.stats import BIN_MS, SLOWEST_BIN_MS, KindStats

EXPORT_FORMAT = 1
PRINTED_SESSIONS = 10
LONGEST_BAR = 40
STANDARD_OUTPUT = "-"

# A spreadsheet runs a cell that begins with one of these as a formula.
_FORMULA_STARTS = tuple("=+-@\t\r\uff1d\uff0b\uff0d\uff20")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--profile", metavar="NAME", help="only this player (default: everyone)")
    for flag, what in (("--csv", "every round as CSV"), ("--json", "figures, runs and rounds as JSON")):
        parser.add_argument(
            flag,
            nargs="?",
            const=STANDARD_OUTPUT,
            metavar="FILE",
            help=f"export {what}, to FILE or standard output",
        )


def run(args: argparse.Namespace) -> int:
    if args.csv is not None and args.csv == args.json:
        raise BadInput("--csv and --json can't both go to the same place; give each its own FILE")
    home = Home()
    records = Records(home)
    try:
        names = _chosen(records, args.profile)
        if args.csv is not None:
            # Excel needs the byte order mark to read a file as UTF-8.
            _export(_csv(records, names), args.csv, home, "utf-8-sig")
        if args.json is not None:
            _export(_json(records, names), args.json, home, "utf-8")
        if args.csv is None and args.json is None:
            text = "\n\n".join("\n".join(_report(records, name)) for name in names)
            encoding = sys.stdout.encoding or "utf-8"
            print(text.encode(encoding, "replace").decode(encoding) or "No records yet. Try: gloobz solo practice")
    finally:
        for warning in home.take_warnings():
            print(warning, file=sys.stderr)
    return 0


def _chosen(records: Records, asked: str | None) -> list[str]:
    if asked is None:
        return records.profiles()
    if name := records.find_profile(asked):
        return [name]
    raise BadInput(unknown("profile", asked, records.profiles()))


def _export(text: str, target: str, home: Home, file_encoding: str) -> None:
    if target == STANDARD_OUTPUT:
        sys.stdout.buffer.write(text.encode())
        sys.stdout.buffer.flush()
        return
    path, data = Path(target), text.encode(file_encoding)
    try:
        if path.exists() and any(own.exists() and path.samefile(own) for own in (home.records, home.settings)):
            raise BadInput(f"{path}: the game keeps its own data in this file; choose another")
        if path.exists() and not path.is_file():
            # A pipe or a device is written to, not replaced.
            path.write_bytes(data)
        else:
            write_atomically(path, data)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise BadInput(f"{path}: can't be written: {error.strerror}") from None


def _csv(records: Records, names: list[str]) -> str:
    text = io.StringIO()
    # Quoted text also survives a spreadsheet that splits on semicolons.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(ROUND_COLUMNS)
    for name in names:
        writer.writerows(map(_as_text, played.values()) for played in records.rounds(name))
    return text.getvalue()


def _as_text(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell


def _json(records: Records, names: list[str]) -> str:
    profiles = [
        {
            "name": name,
            "stats": _stats(GloobzRecords(records), name, assisted=False),
            "assisted_stats": _stats(GloobzRecords(records), name, assisted=True),
            "matches": [
                {"game": game, "assisted": assisted, "played": played, "won": won}
                | {"head_to_head": records.head_to_head(game, name, assisted)}
                for game, assisted, played, won in _matches(records, name)
            ],
            "runs": records.runs(name),
            "rounds": records.rounds(name),
        }
        for name in names
    ]
    return msgspec.json.format(msgspec.json.encode({"format": EXPORT_FORMAT, "profiles": profiles})).decode() + "\n"


def _stats(own: GloobzRecords, name: str, assisted: bool) -> dict[str, object]:
    advice = {"advice": own.advice(name, assisted), "weakness": own.weakness(name, assisted)}
    return vars(own.stats(name, assisted)) | {"bests": own.bests(name)} | advice


def _matches(records: Records, name: str) -> Iterator[tuple[str, bool, int, int]]:
    for s in records.standings_of(name):
        yield s.game, False, s.played - s.helped_played, s.won - s.helped_won
        yield s.game, True, s.helped_played, s.helped_won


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
    for game, assisted, played, won in _matches(records, name):
        yield f"\n  Matches of {game}{_mark(assisted)}: won {won} of {played}"
        for rival in records.head_to_head(game, name, assisted):
            yield f"    against {rival.opponent}: won {rival.won}, lost {rival.lost} of {rival.played}"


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
