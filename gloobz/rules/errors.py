"""The ways in which the game says no."""

import difflib
from collections.abc import Iterable

_LONGEST_QUOTE = 60


class BadInput(ValueError):
    """A file or argument that can't be used. Each line of the message names a place and a cause."""


class Mismatch(BadInput):
    """A recorded event that the rules would not give."""


class IllegalAction(ValueError):
    """An action that the rules refuse. The match is unchanged."""


def quoted(value: object) -> str:
    """Someone's text, made safe and short enough for one line of a message."""
    try:
        text = str(value)
    except (ValueError, RecursionError):
        # Python won't spell out a number of thousands of digits, or a list nested thousands deep.
        text = "..."
    return repr(text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "...")


def unknown(what: str, word: object, known: Iterable[str]) -> str:
    """Say that a word is unknown, with the nearest known word, or else all of them."""
    choices = list(known)
    near = difflib.get_close_matches(str(word)[:_LONGEST_QUOTE], choices, n=1)
    advice = f"did you mean {near[0]!r}?" if near else f"use {', '.join(choices) or 'none here'}"
    return f"unknown {what} {quoted(word)}; {advice}"
