"""A match played by programs, through the same host and views as any table."""

import os
from collections import Counter
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

from gloobz.rules.dialogue import Json
from gloobz.rules.errors import BadInput, quoted
from gloobz.rules.game import Game
from gloobz.rules.match import Match
from gloobz.rules.recording import encode
from gloobz.rules.seats import PROGRAM
from gloobz.session.host import Host

# Given a seat's view and its legal actions, it returns its choice.
Function = Callable[[Json, list[Json]], object]


class ProgramMatch:
    """Between a program's actions the match runs on by itself, the game's own bots included."""

    def __init__(self, host: Host) -> None:
        if host.game.dialogue is None:
            raise BadInput(f"{host.game.title} can't be played by a program")
        self._host = host
        seats = tuple(seat for seat, kind in enumerate(host.match.seats) if kind == PROGRAM)
        self._dialogue = host.game.dialogue(host, seats)
        self._run_on()

    @property
    def over(self) -> bool:
        return self._host.match.over

    @property
    def winners(self) -> tuple[int, ...]:
        return self._host.match.winners

    @property
    def active(self) -> int | None:
        """The seat that must act, or None once the match is over."""
        return self._dialogue.asked

    def view(self, seat: int | None) -> Json:
        """What a seat may know; with None, what everyone may."""
        return self._dialogue.view(None if seat is None else self._checked(seat))

    def legal(self, seat: int) -> list[Json]:
        """What a seat may do now: nothing, unless it is active."""
        return self._dialogue.legal() if self._checked(seat) == self.active else []

    def apply(self, seat: int, action: object) -> None:
        """Anything that is not legal raises `BadInput`, and changes nothing."""
        if self._checked(seat) != self.active:
            raise BadInput("the match is over" if self.over else f"it is seat {self.active}'s turn, not seat {seat}'s")
        self._dialogue.answer(action)
        self._run_on()

    def record(self, path: str | os.PathLike[str]) -> None:
        """Write the match so far to a file, replacing it."""
        file = read_path(path, "path")
        try:
            file.write_bytes(encode(self._host.match.events))
        except OSError as error:
            raise BadInput(f"{file}: can't be written: {error.strerror}") from None

    def _checked(self, seat: object) -> int:
        count = len(self._host.match.seats)
        if isinstance(seat, bool) or not isinstance(seat, int) or not 0 <= seat < count:
            raise BadInput(f"a seat is a whole number from 0 to {count - 1}, not {quoted(seat)}")
        return seat

    def _run_on(self) -> None:
        while self.active is None and self._host.step():
            pass


def play_with(game: Game, match: Match[Any], functions: Mapping[int, Function]) -> Counter[str]:
    """Play a match to its end, asking these seats' functions, and return its driver's counts."""
    host = Host(game, match)
    played = ProgramMatch(host)
    while (seat := played.active) is not None:
        played.apply(seat, functions[seat](played.view(seat), played.legal(seat)))
    return host.driver.counts()


def read_path(value: object, what: str) -> Path:
    text = os.fspath(value) if isinstance(value, os.PathLike) else value
    if not isinstance(text, str) or "\0" in text:
        raise BadInput(f"{what} must be a file's path, not {quoted(value)}")
    try:
        os.fsencode(text)
    except UnicodeError:
        raise BadInput(f"{what} must be a file's path, not {quoted(value)}") from None
    return Path(text)
