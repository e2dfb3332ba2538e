"""Read puzzles, and refuse those that are mistaken or can't be solved."""

from collections.abc import Iterator
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct, to_builtins
from msgspec.structs import replace

from gloobz.paths import ASSETS
from gloobz.rules.errors import BadInput, quoted, unknown
from gloobz.rules.reading import file_title, files_in, plain_word, read_toml
from gloobz.rules.typed import MOST_MISTAKES, convert
from popmonsters.box import located
from popmonsters.cards import CardName, Entries, Entry, Kind, Status, Type, cards_of
from popmonsters.puzzles.puzzle import OWN_PREFIX, SHIPPED_PREFIX, Difficulty, Goal, Puzzle
from popmonsters.puzzles.solver import MOST_TRIES, Solver, TooLarge
from popmonsters.scorer import at_once
from popmonsters.sets import SET_FORMAT, check_pictures, parse_set, read_set

PUZZLE_FORMAT = 1
SHIPPED = ASSETS / "puzzles"
# The puzzles' own numbers for the shipped drawings, so that retuning a set breaks no puzzle.
BOX = SHIPPED / "cards" / "box.toml"
LONGEST_TITLE = 32
LONGEST_HINT = 120

_HELD = ({Kind.BUDDY, Kind.BOOSTER}, "a Buddy or a Booster")
_PILES = {
    "hand": _HELD,
    "rival": _HELD,
    "sleepers": ({Kind.ZZZ}, "a ZZZ Monster"),
    "deck": ({Kind.ZZZ, Kind.BITE, Kind.SPECIAL}, "a Monster or a Special"),
    "discard": _HELD,
}


class _File(Struct, frozen=True, kw_only=True):
    """The piles are no larger than the table can show face up."""

    format: int
    title: Annotated[str, Meta(min_length=1, max_length=LONGEST_TITLE)]
    goal: Goal
    difficulty: Difficulty = Difficulty.EASY
    order: int = 0
    cover: CardName | None = None
    hints: Annotated[tuple[Annotated[str, Meta(min_length=1, max_length=LONGEST_HINT)], ...], Meta(max_length=3)] = ()
    hand: Annotated[tuple[CardName, ...], Meta(min_length=1, max_length=6)]
    rival: Annotated[tuple[CardName, ...], Meta(max_length=4)]
    sleepers: Annotated[tuple[CardName, ...], Meta(max_length=4)] = ()
    deck: Annotated[tuple[CardName, ...], Meta(min_length=1, max_length=6)]
    discard: Annotated[tuple[CardName, ...], Meta(max_length=3)] = ()
    card: Entries = ()


def is_a_puzzle(data: dict[str, Any]) -> bool:
    keys = set(map(plain_word, data))
    return "hand" in keys or "sleepers" in keys or {"title", "deck"} <= keys


def read_puzzle(path: Path) -> Puzzle:
    return parse_puzzle(read_toml(path), path)


def parse_puzzle(data: dict[str, Any], path: Path) -> Puzzle:
    """Each line of the error names the file, place and cause."""
    found = convert(data, _File, path, newest_format=PUZZLE_FORMAT)
    cards = {plain_word(entry.name): replace(entry, count=1) for entry in (*_box(), *_own_cards(found, path))}
    if mistakes := list(_mistakes(found, cards)):
        raise BadInput("\n".join(f"{path}: {mistake}" for mistake in mistakes[:MOST_MISTAKES]))
    piles = {pile: tuple(cards[plain_word(name)] for name in getattr(found, pile)) for pile in _PILES}
    return Puzzle(
        id=(SHIPPED_PREFIX if path.parent == SHIPPED else OWN_PREFIX) + file_title(path),
        title=" ".join(found.title.split()),
        goal=found.goal,
        difficulty=found.difficulty,
        order=found.order,
        hints=tuple(" ".join(hint.split()) for hint in found.hints),
        cover=cards_of([cards[plain_word(found.cover or found.hand[0])]])[0],
        **piles,
    )


def check_puzzle(data: dict[str, Any], path: Path) -> str:
    """Prove that a puzzle can be solved, and describe it."""
    puzzle = parse_puzzle(data, path)
    state = puzzle.match().state
    try:
        solvable = at_once(Solver(puzzle.goal, state).wins(state))
    except TooLarge:
        raise BadInput(f"{path}: more lines of play than the limit of {MOST_TRIES}; take some cards out") from None
    if not solvable:
        raise BadInput(f"{path}: goal: {quoted(puzzle.goal.value)} can't be met against the best replies and bad luck")
    return f"Pop Monsters puzzle {quoted(puzzle.title)}, which can be solved against any reply"


@cache
def shipped_puzzles() -> tuple[Puzzle, ...]:
    """From the easiest."""
    puzzles = map(read_puzzle, puzzle_files(SHIPPED))
    return tuple(sorted(puzzles, key=lambda puzzle: (list(Difficulty).index(puzzle.difficulty), puzzle.order)))


def puzzle_files(folder: Path) -> list[Path]:
    # Notepad adds .txt to a name.
    return [path for path in files_in(folder) if path.name.lower().endswith((".toml", ".toml.txt"))]


@cache
def _box() -> tuple[Entry, ...]:
    return read_set(BOX).card


def _own_cards(found: _File, path: Path) -> tuple[Entry, ...]:
    """They are checked as a set, along with the Specials that they may defeat."""
    if not found.card:
        return ()
    names = {plain_word(entry.name) for entry in found.card}
    specials = [entry for entry in _box() if entry.type is Type.SPECIAL and plain_word(entry.name) not in names]
    tables = [*map(to_builtins, (*found.card, *specials))]
    card_set = parse_set({"format": SET_FORMAT, "name": "", "card": tables}, path)
    check_pictures(card_set, path)
    return located(card_set, path)


def _mistakes(found: _File, cards: dict[str, Entry]) -> Iterator[str]:
    known = [entry.name for entry in cards.values()]
    for pile, (kinds, wanted) in _PILES.items():
        for number, name in enumerate(getattr(found, pile), 1):
            entry = cards.get(plain_word(name))
            if entry is None:
                yield f"{pile} {number}: {unknown('card', name, known)}"
            elif cards_of([entry])[0].kind not in kinds:
                yield f"{pile} {number}: {quoted(entry.name)} is not {wanted}"
            elif any(effect.verb == "shuffle" for effect in entry.effects):
                yield f"{pile} {number}: {quoted(entry.name)} shuffles, and a puzzle's deck must stay known"
    if found.cover and plain_word(found.cover) not in cards:
        yield f"cover: {unknown('card', found.cover, known)}"
    last = cards.get(plain_word(found.deck[0]))
    if len(found.deck) == 1 and last and last.status is Status.ZZZ:
        yield "deck: a lone ZZZ Monster ends the match before anyone plays; add a card"
