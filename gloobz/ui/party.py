"""The people on the couch, who stay together from one match and one game to the next."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from itertools import count

from gloobz.engine import theme
from gloobz.language import N_, _
from gloobz.rules.chance import new_seed
from gloobz.rules.events import Start
from gloobz.rules.game import Game, Setup
from gloobz.rules.seats import BOTS, LONGEST_NAME, PAD, Level
from gloobz.storage.entries import name_key

NAME_IN_A_SENTENCE = 12
LEVEL_NAMES = {
    Level.EASY: N_("Easy bot"),
    Level.NORMAL: N_("Normal bot"),
    Level.HARD: N_("Hard bot"),
    Level.RANDOM: N_("Random bot"),
}


@dataclass(eq=False)
class Player:
    """`kind` is a seat name, such as `keys1`, `pad` or `bot:easy`. `pad` is the pad's device, if any."""

    kind: str
    name: str
    color: int
    pad: str = ""
    delay: int = 0
    forgiven: bool = False

    @property
    def human(self) -> bool:
        return self.kind not in BOTS

    @property
    def device(self) -> str:
        return self.pad if self.kind == PAD else self.kind

    @property
    def rgb(self) -> theme.Color:
        return theme.SEAT_COLORS[self.color]


def usual_name(kind: str, seat: int, taken: Iterable[str] = ()) -> str:
    """The name of someone who has given none, numbered on past any that are `taken`."""
    if kind in BOTS:
        level = _(LEVEL_NAMES[BOTS[kind]])
        names = (level if number == 1 else f"{level} {number}" for number in count(1))
    else:
        names = (_("Player {number}").format(number=number) for number in count(seat + 1))
    used = set(map(name_key, taken))
    return next(name for name in names if name_key(name) not in used)


def seat_names(kinds: Sequence[str], given: Sequence[str]) -> list[str]:
    names = [given[seat] if seat < len(given) else "" for seat in range(len(kinds))]
    for seat, kind in enumerate(kinds):
        names[seat] = names[seat] or usual_name(kind, seat, names)
    return names


def players_of(start: Start) -> list[Player]:
    """The players that a recording or a command line names."""
    return [
        Player(
            kind,
            name,
            (start.colors[seat] if start.colors else seat) % len(theme.SEAT_COLORS),
            delay=start.delays[seat] if start.delays else 0,
            forgiven=seat in start.forgiven,
        )
        for seat, (kind, name) in enumerate(zip(start.seats, seat_names(start.seats, start.names), strict=True))
    ]


@dataclass
class Party:
    players: list[Player] = field(default_factory=list)
    # By game: what was last asked for. Its seats, names, handicaps and seed are filled in for each match.
    options: dict[str, Setup] = field(default_factory=dict)
    tally: Counter[Player] = field(default_factory=Counter)
    # Set by `--seed`, for the first match only.
    next_seed: int | None = None

    def setup(self, game: Game, slowness: float) -> Setup:
        """A new match of this game for these players."""
        options, players = self.options.get(game.name, Setup(seats=())), self.players
        seed, self.next_seed = new_seed() if self.next_seed is None else self.next_seed, None
        return Setup(
            seats=tuple(player.kind for player in players),
            seed=seed,
            variants=options.variants,
            target=options.target,
            decks=options.decks,
            first=options.first % max(len(players), 1),
            names=tuple(player.name[:LONGEST_NAME] for player in players),
            colors=tuple(player.color for player in players),
            table=options.table,
            delays=tuple(player.delay for player in players if game.race),
            forgiven=tuple(seat for seat, player in enumerate(players) if game.race and player.forgiven),
            slowness=slowness,
        )


def short(name: str, most: int = NAME_IN_A_SENTENCE) -> str:
    """A name cut to fit inside a sentence."""
    return name if len(name) <= most else name[: most - 1].rstrip() + "…"
