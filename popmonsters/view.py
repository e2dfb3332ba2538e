"""What one seat may know, and what it can work out from that alone."""

from collections.abc import Sequence
from dataclasses import dataclass

from gloobz.rules.chance import Chance
from popmonsters import turn
from popmonsters.cards import Card
from popmonsters.events import Play, Use
from popmonsters.state import Ids, Monster, Phase, State, without


@dataclass(frozen=True, kw_only=True)
class Preview:
    """The table as drafted plays would leave it, before the fight is settled."""

    monsters: tuple[Monster, ...]
    special: int | None
    attack: int
    defence: int
    hand_sizes: tuple[int, ...]
    # Each card not yet drafted, with the ways to play it next; none if it can't be played.
    options: dict[int, list[Play]]

    @property
    def survives(self) -> bool:
        return self.defence >= self.attack


@dataclass(frozen=True, kw_only=True)
class View:
    """The match from one seat. Cards go by id, an index into `cards`."""

    cards: tuple[Card, ...]
    # None for an onlooker, who holds no hand.
    seat: int | None
    active: int
    phase: Phase
    standing: Ids
    hand: Ids
    hand_sizes: tuple[int, ...]
    # Per seat, the cards that this seat has seen go into that hand and knows to be there still.
    known: tuple[Ids, ...]
    # The Monster deck's cards in id order, which anyone can tell from those already revealed.
    deck: Ids
    # Buddies and Boosters that are in other hands or were left out of the deal.
    unseen: Ids
    monsters: tuple[Monster, ...]
    special: int | None
    attacked: bool
    # This turn's plays still on the table, and those of them that were played for Bite.
    played: Ids
    fighters: Ids
    defence: int
    # The top card is the last.
    discard: Ids
    winners: Ids

    @property
    def attack(self) -> int:
        return sum(monster.bite for monster in self.monsters if monster.awake)

    @property
    def uses(self) -> dict[int, Use]:
        """How each card on the table was played."""
        plain = {card: Use.BITE if card in self.fighters else Use.EFFECT for card in self.played}
        return {card: Use.BOTH if self.cards[card].both else use for card, use in plain.items()}

    @property
    def asleep(self) -> int:
        """The Bite that the next attacker would wake."""
        return sum(monster.bite for monster in self.monsters if not monster.awake)

    def imagine(self, chance: Chance) -> State:
        """A whole position that fits this view, with the hidden cards placed at random."""
        pool = chance.shuffled(self.unseen)
        hands = [
            tuple(sorted([*known, *(pool.pop() for _ in range(size - len(known)))]))
            for known, size in zip(self.known, self.hand_sizes, strict=True)
        ]
        choosing = self.seat == self.active and self.phase in (Phase.ANSWER, Phase.PLAY)
        return State(
            cards=self.cards,
            chance=chance,
            deck=tuple(chance.shuffled(self.deck)),
            hands=tuple(hands),
            standing=self.standing,
            seat=self.active,
            phase=self.phase,
            monsters=self.monsters,
            discard=self.discard,
            special=self.special,
            attacked=self.attacked,
            playable=self.hand if choosing else (),
            played=self.played,
            fighters=self.fighters,
            defence=self.defence,
            winners=self.winners,
        )

    def drafted(self, plays: Sequence[Play] = ()) -> State:
        """An imagined position after these plays. Raises `IllegalAction` if they are not legal."""
        state = self.imagine(Chance(0, "draft"))
        turn.lay_all(state, plays)
        return state

    def preview(self, plays: Sequence[Play] = ()) -> Preview:
        """Try plays out. Raises `IllegalAction` if they are not legal."""
        state = self.drafted(plays)
        left = without(self.hand, [play.card for play in plays])
        return Preview(
            monsters=state.monsters,
            special=state.special,
            attack=state.attack,
            defence=state.defence,
            hand_sizes=tuple(map(len, state.hands)),
            options={card: turn.options(state, card) for card in left},
        )

    def take_back(self, plays: Sequence[Play], card: int) -> tuple[Play, ...]:
        """A draft without one card, and without the later plays that needed it."""
        state = self.drafted()
        kept = []
        for play in plays:
            if play.card != card and play in turn.options(state, play.card):
                turn.lay(state, play)
                kept.append(play)
        return tuple(kept)
