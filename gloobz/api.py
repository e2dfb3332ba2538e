"""The Python API. These names keep working in every later release. A bad argument raises `BadInput`."""

import operator
import os
from collections.abc import Iterable, Mapping
from itertools import islice
from pathlib import Path
from typing import Any, SupportsIndex

from gloobz.games import GAMES, find_game
from gloobz.grab.cards import Call, figurines_in_play, read_card
from gloobz.grab.game import GAME as GLOOBZ
from gloobz.grab.judge import wanted
from gloobz.rules.errors import BadInput, Mismatch, quoted, unknown
from gloobz.rules.game import Setup
from gloobz.rules.reading import plain_word, split_list
from gloobz.rules.recording import read_recordings
from gloobz.rules.replay import Replay
from gloobz.rules.seats import BOTS, PROGRAM
from gloobz.session.host import Host
from gloobz.session.program import Function, ProgramMatch, read_path

__all__ = ["BadInput", "Mismatch", "check_recording", "judge", "new_match", "simulate"]

AnyPath = str | os.PathLike[str]
# A list may be a generator, and a generator may never end.
LONGEST_LIST = 1000
MOST_BITS = 1024


def judge(call: str, card: str, variants: Iterable[str] = ()) -> list[str]:
    """The figurines to grab when `more` or `less` is called for a card like `red square, blue round`."""
    chosen, word = GLOOBZ.read_variants(_words(variants, "variants")), plain_word(_text(call, "call"))
    if word not in tuple(Call):
        raise BadInput(unknown("call", call, (known.value for known in Call)))
    if any(other in chosen for other in Call if other != word):
        raise BadInput(f"the call {word!r} is never made with the variants {', '.join(chosen)}")
    shown = read_card(_text(card, "card"))
    return [figurine.value for figurine in wanted(Call(word), shown, figurines_in_play(chosen))]


def new_match(
    game: str,
    seats: int | Iterable[str] = 2,
    *,
    seed: int = 0,
    variants: Iterable[str] = (),
    target: int | None = None,
    decks: Iterable[AnyPath] | AnyPath = (),
    teams: Iterable[int] = (),
) -> ProgramMatch:
    """A match for a program to play. `seats` is how many it plays, or a list of `"program"` and bots."""
    rules = find_game(_text(game, "game"))
    if isinstance(seats, Iterable):
        kinds = _words(seats, "seats")
    else:
        rules.check_count(count := _whole(seats, "seats"))
        kinds = (PROGRAM,) * count
    match = rules.new_match(_setup(kinds, seed, variants, target, decks, teams))
    if people := [kind for kind in match.seats if kind != PROGRAM and kind not in BOTS]:
        raise BadInput(f"{people[0]} can't play with no window; use {', '.join((PROGRAM, *BOTS))}")
    return ProgramMatch(Host(rules, match))


def simulate(
    game: str,
    seats: Iterable[str | Function],
    games: int = 100,
    *,
    seed: int = 0,
    variants: Iterable[str] = (),
    target: int | None = None,
    decks: Iterable[AnyPath] | AnyPath = (),
    teams: Iterable[int] = (),
) -> dict[str, Any]:
    """Play matches of bots, and return what `gloobz simulate --json` prints. A seat may be a function."""
    from gloobz.session.simulation import Simulation

    given = _items(seats, "seats")
    functions = {seat: bot for seat, bot in enumerate(given) if callable(bot)}
    kinds = tuple(PROGRAM if callable(seat) else _text(seat, "a seat that is no function") for seat in given)
    setup = _setup(kinds, seed, variants, target, decks, teams)
    return Simulation(find_game(_text(game, "game")), setup, _whole(games, "games"), functions=functions).run()


def check_recording(path: AnyPath) -> list[tuple[int, ...]]:
    """The winners of each match in a recording, none if unfinished. Raises `Mismatch` at a false event."""
    return [Replay(recording).finish().winners for recording in read_recordings(read_path(path, "path"), GAMES)]


def _setup(
    seats: tuple[str, ...], seed: object, variants: object, target: object, decks: object, teams: object
) -> Setup:
    if isinstance(target, float) and target.is_integer():
        target = int(target)
    return Setup(
        seats=seats,
        seed=_whole(seed, "seed"),
        variants=_words(variants, "variants"),
        target=None if target is None else _whole(target, "target"),
        decks=_paths(decks),
        teams=tuple(_whole(team, "each of the teams") for team in _items(teams, "teams")),
    )


def _paths(decks: object) -> tuple[Path, ...]:
    given = [decks] if decks and isinstance(decks, str | os.PathLike) else _items(decks, "decks")
    return tuple(read_path(deck, "a deck") for deck in given)


def _text(value: object, what: str) -> str:
    if not isinstance(value, str):
        raise BadInput(f"{what} must be text, not {_described(value)}")
    return value


def _whole(value: object, what: str) -> int:
    if isinstance(value, bool) or not isinstance(value, SupportsIndex):
        raise BadInput(f"{what} must be a whole number, not {_described(value)}")
    number = operator.index(value)
    if number.bit_length() > MOST_BITS:
        raise BadInput(f"{what} is limited to {MOST_BITS} bits")
    return number


def _items(value: object, what: str) -> list[Any]:
    """Text stands for the list that it spells with commas."""
    if isinstance(value, str):
        return list(split_list(value))
    if isinstance(value, bytes | bytearray | Mapping) or not isinstance(value, Iterable):
        raise BadInput(f"{what} must be a list, not {_described(value)}")
    items = list(islice(value, LONGEST_LIST + 1))
    if len(items) > LONGEST_LIST:
        raise BadInput(f"{what} is limited to {LONGEST_LIST} entries")
    return items


def _words(value: object, what: str) -> tuple[str, ...]:
    return tuple(_text(item, f"each of the {what}") for item in _items(value, what))


def _described(value: object) -> str:
    return f"the {type(value).__name__} {quoted(value)}"
