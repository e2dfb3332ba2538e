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
    # The attack goes to the next rival.
    passing: bool
    # The plays peek, so confirming them ends nothing: the seat looks, and plays on.
    looking: bool
    # The seat will reveal again once this turn is over.
    daring: bool
    # Each card not yet drafted, with the ways to play it next; none if it can't be played.
    options: dict[int, list[Play]]
    # Those of the options that would do nothing.
    idle: frozenset[Play]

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
    # Each seat's team. Without partners, each is in its own.
    teams: Ids
    hand: Ids
    hand_sizes: tuple[int, ...]
    # Per seat, the cards that this seat has seen go into that hand and knows to be there still.
    known: tuple[Ids, ...]
    # The Monster deck's cards in id order, which anyone can tell from those already revealed.
    deck: Ids
    # Buddies and Boosters that are in other hands or are spare.
    unseen: Ids
    spare_size: int
    # The next cards of the deck, as far as this seat has peeked; and how far each seat has.
    top: Ids
    top_sizes: tuple[int, ...]
    # A seat for each turn that it is yet to skip.
    skipping: Ids
    monsters: tuple[Monster, ...]
    special: int | None
    attacked: bool
    # This turn's plays still on the table, and those of them that were played for Bite.
    played: Ids
    fighters: Ids
    defence: int
    # Whether this attack is to be passed on, and the seats that have passed it already.
    passing: bool
    passers: Ids
    # The reward of each further turn that the active seat has dared, and that of this turn.
    dares: Ids
    reward: int
    # The top card is the last.
    discard: Ids
    winners: Ids

    @property
    def attack(self) -> int:
        """The Bite that the active seat has to meet."""
        return 0 if self.passing else sum(monster.bite for monster in self.monsters if monster.awake)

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
        deck = (*chance.shuffled(without(self.deck, self.top)), *reversed(self.top))
        choosing = self.seat == self.active and self.phase in (Phase.ANSWER, Phase.PLAY)
        return State(
            cards=self.cards,
            chance=chance,
            deck=deck,
            hands=tuple(hands),
            standing=self.standing,
            teams=self.teams,
            seat=self.active,
            spare=tuple(pool[: self.spare_size]),
            peeked=tuple(deck[::-1][:size] for size in self.top_sizes),
            skipping=self.skipping,
            phase=self.phase,
            monsters=self.monsters,
            discard=self.discard,
            special=self.special,
            attacked=self.attacked,
            playable=self.hand if choosing else (),
            played=self.played,
            fighters=self.fighters,
            defence=self.defence,
            passing=self.passing,
            passers=self.passers,
            dares=self.dares,
            reward=self.reward,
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
        options = {card: turn.options(state, card) for card in left}
        return Preview(
            monsters=state.monsters,
            special=state.special,
            attack=state.attack,
            defence=state.defence,
            hand_sizes=tuple(map(len, state.hands)),
            passing=state.passing,
            looking=state.looking,
            daring=bool(state.dares),
            options=options,
            idle=frozenset(play for ways in options.values() for play in ways if not turn.acts(state, play)),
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
