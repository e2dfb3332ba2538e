"""A level that is a duel of the card game, which is known here only as a `Game`."""

from pathlib import Path
from typing import Any

from gloobz.grab.journey.level import Level
from gloobz.grab.journey.match import NO_AID, RIVAL_SEAT, Aid
from gloobz.rules.game import Game, Setup
from gloobz.rules.match import Match

EASIER_RIVAL = "bot:easy"
OPEN_HANDS = "open-hands"


def duel_setup(level: Level, seed: int, player: str, aid: Aid = NO_AID) -> Setup:
    """With any aid, the rival is careless and shows its cards."""
    aided = aid != NO_AID
    return Setup(
        seats=(player, EASIER_RIVAL if aided else RIVAL_SEAT),
        seed=seed,
        variants=(OPEN_HANDS,) if aided else (),
        decks=(Path(level.deck),),
        pile=level.cards,
    )


def duel_result(game: Game, match: Match[Any]) -> int:
    """The cards that the player has left, or −1 if the duel was not won outright."""
    return game.summary(match).scores[0] if match.winners == (0,) else -1
