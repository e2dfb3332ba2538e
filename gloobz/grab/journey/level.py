"""A level, and the TOML file that describes it."""

from collections.abc import Iterator, Sequence
from enum import StrEnum, auto
from functools import cache
from pathlib import Path
from typing import Annotated, Any

from msgspec import Meta, Struct

from gloobz.grab.cards import Call, Figurine, figurines_in_play
from gloobz.grab.deck import standard_deck
from gloobz.grab.solo.deals import Deal
from gloobz.grab.twists import TWISTS, Twist
from gloobz.rules.errors import BadInput, quoted, unknown
from gloobz.rules.game import Game, Setup
from gloobz.rules.reading import plain_word, read_toml
from gloobz.rules.typed import convert
from gloobz.session.characters import characters

FORMAT = 1
STARS = 3
DUEL_GAME = "monsters"
TWIST_NAMES = {twist.name: twist for twist in TWISTS}
NO_TWIST = "none"


class Goal(StrEnum):
    TIMER = auto()
    STREAK = auto()
    SURVIVE = auto()
    RIVAL = auto()
    DUEL = auto()


class Habit(StrEnum):
    NAPS = auto()
    MUDDLES = auto()
    PINCHES = auto()
    COPIES = auto()
    PEEKS = auto()


class Figurines(StrEnum):
    ALL = auto()
    SHAPES = auto()
    COLORS = auto()


class CardKind(StrEnum):
    PLAIN = auto()
    TIE = auto()
    MEGA = auto()
    BANISH = auto()


class Rival(Struct, frozen=True):
    character: str
    # Its first press on a card of usual difficulty.
    first_press_ms: Annotated[int, Meta(ge=300, le=10_000)] = 1400
    # A rival with a habit is a boss.
    habit: Habit | None = None


class Level(Struct, frozen=True, kw_only=True):
    """The name and the tip are untranslated."""

    format: int
    name: Annotated[str, Meta(min_length=1, max_length=24)]
    goal: Goal
    # What one, two and three stars ask for. One star passes.
    stars: Annotated[tuple[Annotated[int, Meta(ge=1, le=500)], ...], Meta(min_length=STARS, max_length=STARS)]
    tip: Annotated[str, Meta(max_length=100)] = ""
    # The stars that open it.
    needs: Annotated[int, Meta(ge=0, le=1000)] = 0
    seconds: Annotated[int, Meta(ge=10, le=300)] | None = None
    cards: Annotated[int, Meta(ge=1, le=60)] | None = None
    card_ms: Annotated[int, Meta(ge=500, le=30_000)] = 5000
    figurines: Figurines = Figurines.ALL
    calls: Annotated[tuple[Call, ...], Meta(min_length=1, max_length=20)] = tuple(Call)
    kinds: Annotated[tuple[CardKind, ...], Meta(min_length=1, max_length=20)] = (CardKind.PLAIN,)
    twists: Annotated[tuple[str, ...], Meta(max_length=20)] = ()
    fewest_gloobz: Annotated[int, Meta(ge=1, le=7)] = 1
    most_gloobz: Annotated[int, Meta(ge=1, le=7)] = 5
    rival: Rival | None = None
    # A duel's card set.
    deck: str = ""

    @property
    def variants(self) -> tuple[str, ...]:
        return () if self.figurines is Figurines.ALL else (self.figurines.value,)

    @property
    def habit(self) -> Habit | None:
        return self.rival.habit if self.rival else None

    @property
    def dealt_twists(self) -> list[Twist | None]:
        return [TWIST_NAMES.get(plain_word(name)) for name in self.twists] or [None]

    def stars_for(self, result: int) -> int:
        return sum(result >= needed for needed in self.stars)

    def deals(self, kind: CardKind, call: Call) -> tuple[Deal, ...]:
        """The standard deck's cards that this level can deal as that kind."""
        return _deals(kind, call, figurines_in_play(self.variants), range(self.fewest_gloobz, self.most_gloobz + 1))


@cache
def _deals(kind: CardKind, call: Call, figurines: tuple[Figurine, ...], sizes: range) -> tuple[Deal, ...]:
    deals = (Deal(card, call, figurines) for card in standard_deck() if len(card.gloobz) in sizes)
    return tuple(deal for deal in deals if deal.kind == (call if kind is CardKind.PLAIN else kind))


# By goal: the keys that it can't do without. Any of these is a mistake under another goal.
_OWN_KEYS = {
    Goal.TIMER: ("seconds",),
    Goal.STREAK: ("cards",),
    Goal.SURVIVE: (),
    Goal.RIVAL: ("cards", "rival"),
    Goal.DUEL: ("deck", "cards", "rival"),
}


def read_level(path: Path) -> Level:
    return parse_level(read_toml(path), path)


def parse_level(data: dict[str, Any], path: Path) -> Level:
    level = convert(data, Level, path, newest_format=FORMAT)
    if mistakes := [f"{path}: {place}: {cause}" for place, cause in _mistakes(level)]:
        raise BadInput("\n".join(mistakes))
    return level


def check_level(data: dict[str, Any], path: Path, games: Sequence[Game]) -> str | None:
    """Describe a parsed level, or return None if it is some other file."""
    keys = {plain_word(key) for key in data}
    if not ("stars" in keys or ("goal" in keys and keys & {"seconds", "calls", "figurines", "twists", "kinds"})):
        return None
    level = parse_level(data, path)
    if level.goal is Goal.DUEL:
        try:
            duel_game(games).new_match(Setup(seats=("bot:easy",) * 2, decks=(Path(level.deck),), pile=level.cards))
        except BadInput as error:
            raise BadInput(f"{path}: deck: {error}") from None
    return f"a journey level, {quoted(level.name)}, with the goal {level.goal.value!r}"


def duel_game(games: Sequence[Game]) -> Game:
    return next(game for game in games if game.name == DUEL_GAME)


def _mistakes(level: Level) -> Iterator[tuple[str, str]]:
    goal, own = level.goal.value, _OWN_KEYS[level.goal]
    for key in ("seconds", "cards", "rival", "deck"):
        if key in own and not getattr(level, key):
            yield key, f"the goal {goal!r} needs it"
        elif key not in own and getattr(level, key):
            yield key, f"the goal {goal!r} has no use for it"
    if list(level.stars) != sorted(set(level.stars)):
        yield "stars", "each must ask for more than the one before"
    if level.goal is Goal.STREAK and level.cards and level.stars[-1] > level.cards:
        yield "stars", f"a streak of {level.stars[-1]} can't be made with {level.cards} cards"
    for number, name in enumerate(level.twists, 1):
        twist = TWIST_NAMES.get(plain_word(name))
        if twist is None and plain_word(name) != NO_TWIST:
            yield f"twists {number}", unknown("twist", name, (*TWIST_NAMES, NO_TWIST))
        elif twist and twist.only and level.variants:
            yield f"twists {number}", f"{twist.name!r} needs all the figurines"
    if level.rival:
        yield from _rival_mistakes(level, level.rival)
    if level.fewest_gloobz > level.most_gloobz:
        yield "fewest_gloobz", f"{level.fewest_gloobz} is more than most_gloobz, {level.most_gloobz}"
        return
    for kind in dict.fromkeys(level.kinds):
        if not all(level.deals(kind, call) for call in level.calls):
            yield "kinds", f"the deck has no {kind} card of {level.fewest_gloobz} to {level.most_gloobz} Gloobz"


def _rival_mistakes(level: Level, rival: Rival) -> Iterator[tuple[str, str]]:
    if plain_word(rival.character) not in characters():
        yield "rival, character", unknown("character", rival.character, characters())
    if rival.habit and level.goal is Goal.DUEL:
        yield "rival, habit", "a duel's rival has no habit"
    elif rival.habit is Habit.MUDDLES and Call.LESS not in level.calls:
        yield "rival, habit", "'muddles' needs the call 'less'"
    elif rival.habit is Habit.PINCHES and level.variants:
        yield "rival, habit", "'pinches' needs all the figurines"
