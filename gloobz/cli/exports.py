"""The records as CSV and JSON. Both are written as they are read, so memory doesn't grow with the records."""

import csv
from collections.abc import Iterable, Iterator, Sequence
from typing import TextIO

import msgspec

from gloobz.grab.records import GloobzRecords
from gloobz.storage.pages import ROUND_COLUMNS
from gloobz.storage.records import Records

EXPORT_FORMAT = 1

# A spreadsheet runs a cell that begins with one of these as a formula.
_FORMULA_STARTS = tuple("=+-@\t\r\uff1d\uff0b\uff0d\uff20")


def write_csv(records: Records, names: Sequence[str], out: TextIO) -> None:
    # Quoted text also survives a spreadsheet that splits on semicolons.
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(ROUND_COLUMNS)
    for name in names:
        writer.writerows(map(_as_text, played.values()) for played in records.rounds(name))


def write_json(records: Records, names: Sequence[str], out: TextIO) -> None:
    out.write(f'{{"format": {EXPORT_FORMAT}, "profiles": [')
    for index, name in enumerate(names):
        out.write(f'{"," if index else ""}\n{{"name": {_json(name)}')
        for key, assisted in (("stats", False), ("assisted_stats", True)):
            out.write(f',\n "{key}": {_json(_stats(GloobzRecords(records), name, assisted))}')
        _write_list(out, "matches", _matches(records, name))
        _write_list(out, "results", records.results(name))
        _write_list(out, "runs", records.runs(name))
        _write_list(out, "rounds", records.rounds(name))
        out.write("}")
    out.write("\n]}\n")


def _as_text(cell: object) -> object:
    return f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA_STARTS) else cell


def _json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def _write_list(out: TextIO, key: str, items: Iterable[object]) -> None:
    out.write(f',\n "{key}": [')
    for index, item in enumerate(items):
        out.write(f"{',' if index else ''}\n  {_json(item)}")
    out.write("]")


def _stats(own: GloobzRecords, name: str, assisted: bool) -> dict[str, object]:
    advice = {"advice": own.advice(name, assisted), "weakness": own.weakness(name, assisted)}
    return vars(own.stats(name, assisted)) | {"bests": own.bests(name)} | advice


def _matches(records: Records, name: str) -> Iterator[dict[str, object]]:
    for standing in records.standings_of(name):
        for assisted, played, won in (
            (False, standing.played - standing.helped_played, standing.won - standing.helped_won),
            (True, standing.helped_played, standing.helped_won),
        ):
            if played:
                yield {
                    "game": standing.game,
                    "assisted": assisted,
                    "played": played,
                    "won": won,
                    "rating": standing.rating,
                    "head_to_head": records.head_to_head(standing.game, name, assisted),
                }
