"""Which card comes next, and the call that is made for the player."""

from bisect import bisect
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import accumulate, permutations, product

from gloobz.grab.cards import POTS, SHAPES, TRAITS, Call, Card, Figurine, Kind
from gloobz.grab.judge import counts, points, wanted
from gloobz.rules.chance import Chance


@dataclass(frozen=True)
class Deal:
    card: Card
    call: Call
    figurines: tuple[Figurine, ...] = tuple(Figurine)

    @property
    def wanted(self) -> tuple[Figurine, ...]:
        return wanted(self.call, self.card, self.figurines)

    @property
    def worth(self) -> int:
        """The points for grabbing every answer."""
        return sum(points(figurine, self.card, self.wanted) for figurine in self.wanted)

    @cached_property
    def kind(self) -> str:
        """The kind of card that the records file it under. Absent shapes or colours are no tie."""
        if self.card.kind is not Kind.PLAIN:
            return self.card.kind.value
        found = counts(self.card)
        shown = {figurine for figurine in self.wanted if found[figurine]}
        return "tie" if any(len(shown & set(family)) > 1 for family in (SHAPES, POTS)) else self.call.value

    def twin(self, chance: Chance) -> "Deal":
        """The same puzzle with its shapes and colours swapped round: just as hard, but unseen."""
        return Deal(chance.pick(_twins(self.card)), self.call, self.figurines)


@lru_cache(maxsize=256)
def _twins(card: Card) -> list[Card]:
    others = []
    for shapes, pots in product(permutations(SHAPES), permutations(POTS)):
        swap = dict(zip((*SHAPES, *POTS), (*shapes, *pots), strict=True))
        names = {name: f"{swap[pot]} {swap[shape]}" for name, (pot, shape) in TRAITS.items()}
        shows = tuple(names.get(picture, picture) for picture in card.shows)
        if sorted(shows) != sorted(card.shows):
            others.append(Card(card.number, shows))
    return others or [card]


def weighted_deal(deals: Sequence[Deal], weakness: Mapping[str, float], chance: Chance) -> Deal:
    """One of the deals, each as likely as its kind is weighty."""
    totals = list(accumulate(weakness.get(deal.kind, 1.0) for deal in deals))
    return deals[bisect(totals, chance.between(0, totals[-1]), hi=len(deals) - 1)]
