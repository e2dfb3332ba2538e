"""The words that Gloobz files its rounds under, and what to practise, judged on the recent ones."""

from collections.abc import Mapping
from statistics import median

from gloobz.language import N_, _
from gloobz.storage.entries import Recent

KINDS = ("more", "less", "tie", "mega", "banish")
# The mode of the rounds that were played at a table.
MATCH = "match"
# The solo mode in which only a day's first try counts.
DAILY = "daily"
# Nobody reads a card faster than this, so a quicker press was a guess.
GUESS_MS = 100

# Per kind of card.
RECENT_ROUNDS = 50
FEWEST_ROUNDS = 5
# A kind missed every time is dealt 1 + MISS_WEIGHT times as often.
MISS_WEIGHT = 4.0
# And one that takes twice the player's usual time, or longer, 1 + SLOW_WEIGHT times.
SLOW_WEIGHT = 2.0
# A smaller extra weight than this is not worth a word.
NOTICEABLE = 0.3

KIND_LABELS = {
    "more": N_("More"),
    "less": N_("Less"),
    "tie": N_("Ties"),
    "mega": N_("Megagloobz"),
    "banish": N_("Banish"),
}
_MISSED = {
    "more": N_("Practise More calls: they cause you the most mistakes."),
    "less": N_("Practise Less calls, and remember that what is absent counts as fewest."),
    "tie": N_("Practise ties: more than one shape or colour can be right."),
    "mega": N_("Practise spotting Megagloobz before you start to count."),
    "banish": N_("Practise Banish cards: they cause you the most mistakes."),
}
_SLOW = {
    "more": N_("Practise More calls: they take you the longest."),
    "less": N_("Practise Less calls: they take you the longest."),
    "tie": N_("Practise ties: they take you the longest."),
    "mega": N_("Practise Megagloobz cards: they take you the longest."),
    "banish": N_("Practise Banish cards: they take you the longest."),
}


def weigh(recent: Mapping[str, Recent]) -> dict[str, float]:
    return {kind: 1 + missed + slow for kind, (missed, slow) in _faults(recent).items()}


def advise(recent: Mapping[str, Recent]) -> str:
    faults = {kind: fault for kind, fault in _faults(recent).items() if recent[kind].rounds >= FEWEST_ROUNDS}
    if not faults:
        return _("Play a few more rounds to find out what to practise.")
    kind = max(faults, key=lambda kind: sum(faults[kind]))
    missed, slow = faults[kind]
    if missed + slow < NOTICEABLE:
        return _("No weak spot shows, so work on your speed in Time attack.")
    return _(_MISSED[kind] if missed >= slow else _SLOW[kind])


def _faults(recent: Mapping[str, Recent]) -> dict[str, tuple[float, float]]:
    """The extra weight that each kind earns for mistakes, and for slowness."""
    times = [ms for kind in recent.values() for ms in kind.times]
    faults = {}
    for name, kind in recent.items():
        lag = min(1.0, max(0.0, median(kind.times) / median(times) - 1)) if kind.times else 0.0
        # One or two rounds say little, so they weigh less.
        missed = kind.wrong / max(kind.rounds, FEWEST_ROUNDS)
        faults[name] = MISS_WEIGHT * missed, SLOW_WEIGHT * lag * min(1.0, len(kind.times) / FEWEST_ROUNDS)
    return faults
