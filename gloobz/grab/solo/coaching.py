"""What a coach would say: a clue during a card, and the cause of a mistake after it."""

from gloobz.grab.cards import POTS, SHAPES, Call, Figurine, Kind
from gloobz.grab.judge import best, counts
from gloobz.grab.solo.deals import Deal
from gloobz.grab.solo.outcome import Outcome
from gloobz.language import N_, _

NAMES = {
    Figurine.SQUARE: N_("Square"),
    Figurine.TRIANGLE: N_("Triangle"),
    Figurine.ROUND: N_("Round"),
    Figurine.BLUE: N_("Blue"),
    Figurine.YELLOW: N_("Yellow"),
    Figurine.RED: N_("Red"),
}
_CLUES = {
    "one": N_("Count them. Which is there most?"),
    "more": N_("Which shape is there most? Then, which colour?"),
    "less": N_("Look for all that is missing. If nothing is, take the rarest."),
    "tie": N_("There is a tie on this card. Grab all that share it."),
    "mega": N_("Somebody special is on this card."),
    "banish": N_("A magnifying glass! Grab every figurine."),
}


def clue(deal: Deal) -> str:
    if deal.kind == "more" and len(deal.wanted) == 1:
        return _(_CLUES["one"])
    return _(_CLUES[deal.kind])


def clues() -> list[str]:
    return [_(text) for text in _CLUES.values()]


def explanation(outcome: Outcome) -> str:
    """Why the first wrong grab was wrong, or nothing if there was none."""
    deal = outcome.deal
    if not outcome.wrong:
        return ""
    if deal.card.kind is Kind.MEGA:
        return _("Megagloobz was on the card, so nothing else counted.")
    taken = outcome.wrong[0]
    if taken is Figurine.MEGA:
        return _("Megagloobz was not on this card.")
    found, family = counts(deal.card), SHAPES if taken in SHAPES else POTS
    right = best(deal.call, found, family)[0]
    if deal.call is Call.MORE:
        text = _("More wants the most.\n{taken}: {count}\n{right}: {best}")
    elif found[right]:
        text = _("Less wants the fewest.\n{taken}: {count}\n{right}: {best}")
    else:
        text = _("Less wants what is missing.\n{taken}: {count}\n{right}: none")
    return text.format(taken=_(NAMES[taken]), count=found[taken], right=_(NAMES[right]), best=found[right])
