"""Keep the good lines of a TOML file that has some bad ones."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import accumulate
from pathlib import Path

from gloobz.rules.errors import BadInput, quoted
from gloobz.rules.reading import legible, parse_toml, tidy_toml
from gloobz.rules.typed import MOST_MISTAKES

MOST_LINES_A_VALUE = 40

_MARK = "# Not understood: "
_KEY = re.compile(r"""^[ \t]*([\w.'"-][\w .'"-]{0,80}?)[ \t]*=""", re.MULTILINE)
_CONTROL_CHARACTER = re.compile(r"[\0-\x08\x0b-\x1f\x7f]")


@dataclass
class _Statement:
    """A header, a comment, or a key with all the lines of its value."""

    text: str
    line: int
    cause: str = ""

    @property
    def is_header(self) -> bool:
        return self.text.lstrip().startswith("[")

    @property
    def place(self) -> str:
        key = _KEY.match(self.text)
        return key[1].strip() if key else quoted(legible(self.text.strip()))


def salvage(text: str, path: Path) -> tuple[str, list[tuple[str, str]]]:
    """Valid TOML in which each bad line is a comment, and their places and causes. `BadInput` if there is no hope."""
    text = tidy_toml(text)
    try:
        parse_toml(text, path)
    except BadInput as error:
        if not _KEY.search(text):
            raise
        return _mended(text, path, error)
    return text, []


def _mended(text: str, path: Path, first_error: BadInput) -> tuple[str, list[tuple[str, str]]]:
    statements: list[_Statement] = []
    bad: list[_Statement] = []
    for statement in _statements(text.split("\n"), path):
        statements.append(statement)
        if statement.cause:
            bad.append(statement)
        if len(bad) > MOST_MISTAKES:
            raise first_error
    # What is left is lines that clash, such as a key given twice.
    while len(bad) <= MOST_MISTAKES:
        mended = legible("\n".join(_written(statements)))
        try:
            parse_toml(mended, path)
        except BadInput as error:
            line, cause = _line_and_cause(error, path)
            bad.append(next(statement for statement in reversed(statements) if statement.line <= line))
            bad[-1].cause = cause
        else:
            return mended, [
                (slip.place, f"line {slip.line}: {slip.cause}") for slip in sorted(bad, key=lambda slip: slip.line)
            ]
    raise first_error


def _statements(lines: list[str], path: Path) -> Iterator[_Statement]:
    at = 0
    while at < len(lines):
        statement = _statement(lines[at : at + MOST_LINES_A_VALUE], at + 1, path)
        yield statement
        at += statement.text.count("\n") + 1


def _statement(lines: list[str], number: int, path: Path) -> _Statement:
    try:
        parse_toml(lines[0], path)
    except BadInput as error:
        for longer in accumulate(lines, "{}\n{}".format):
            with suppress(BadInput):
                parse_toml(longer, path)
                return _Statement(longer, number)
        return _Statement(lines[0], number, _line_and_cause(error, path)[1])
    return _Statement(lines[0], number)


def _written(statements: list[_Statement]) -> Iterator[str]:
    # The keys under a bad header would otherwise join the table above it.
    is_orphan = False
    for statement in statements:
        if statement.is_header:
            is_orphan = bool(statement.cause)
        is_left_out = statement.cause or (is_orphan and statement.text.strip())
        for line in statement.text.split("\n"):
            yield _MARK + _CONTROL_CHARACTER.sub(" ", line) if is_left_out else line


def _line_and_cause(error: BadInput, path: Path) -> tuple[int, str]:
    message = str(error).removeprefix(f"{path}: ")
    found = re.match(r"line (\d+): ", message)
    return (int(found[1]), message[found.end() :]) if found else (1, message)
