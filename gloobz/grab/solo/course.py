"""Time attack's course: every run meets equally hard cards in the same order, though never the same ones."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import cycle

from gloobz.grab.cards import Call, Kind
from gloobz.grab.solo.deals import Deal
from gloobz.rules.chance import Chance

# Scores are comparable only over one course, so the records keep this word among a run's variants.
# Changing anything in this file takes a new word, and new pars.
COURSE = "course-1"

GROUP = 3
# The special card of each group.
SPECIALS = (Kind.MEGA, Kind.BANISH, None, Kind.MEGA, None, None, Kind.MEGA, None, None, None)
# The first groups are shuffled, so that nobody can press before looking. In a later one the whistle may blow,
# and their order would then decide the score.
SHUFFLED_GROUPS = 2
# This one starts gently, and has the deck's own share of ties, calls and crowded cards.
_SEED = 101


def course(deals: Sequence[Deal], chance: Chance) -> Iterator[Deal]:
    """Endless deals. `deals` is every card in play with every call, and `chance` is the run's own."""
    alike = defaultdict(list)
    for deal in deals:
        alike[_hardness(deal)].append(deal)
    plain = [deal for deal in deals if deal.card.kind is Kind.PLAIN]
    layout = Chance(_SEED, COURSE)
    models = layout.endless(plain)
    for number, kind in enumerate(cycle(SPECIALS)):
        group = [next(models) for _place in range(GROUP)]
        if specials := [deal for deal in deals if deal.card.kind is kind]:
            group[0] = layout.pick(specials)
        for model in chance.shuffled(group) if number < SHUFFLED_GROUPS else group:
            yield chance.pick(alike[_hardness(model)]).twin(chance)


def _hardness(deal: Deal) -> tuple[Kind, Call, int, int]:
    """Deals that agree in this are worth the same, and take as long to count and to grab."""
    return deal.card.kind, deal.call, len(deal.card.shows), len(deal.wanted)
