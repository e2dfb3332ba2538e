"""Measuring a seat's form from the rounds that it has played."""

import math
from typing import NamedTuple

from msgspec.structs import replace

from gloobz.grab.cards import SHAPES, Call, Card, Figurine, Kind
from gloobz.grab.practice import GUESS_MS
from gloobz.grab.race import Race
from gloobz.grab.twists import Twist
from gloobz.rules.form import SLOWEST_PACE_MS, Form

REACT_MS = 230  # Woods et al. 2015
MS_PER_BIT = 155  # Hick's law
GLANCE_ITEMS = 4  # Trick and Pylyshyn 1994: up to four things are seen at once, and more are counted
MS_PER_GLANCED_ITEM = 70
MS_PER_COUNTED_ITEM = 300
LESS_MS = 120  # Finding what is missing is slower than finding what stands out.
CHOOSING_MS = MS_PER_BIT * math.log2(len(SHAPES))
# What those figures add up to, for a card of usual difficulty.
USUAL_CARD_MS = 850

FUMBLE_SLIPS = 3
# Older rounds fade, so that the form follows someone who improves.
REMEMBERED_ROUNDS = 40
# One dreamy round counts as at most this many times the usual pace.
SLOWEST_SAMPLE = 1.7
# Someone who had not pressed by the close would have needed about this much longer.
UNSEEN_SAMPLE = 1.31

# The guess for a Little one who has not played yet.
LITTLE_ONE = Form(pace=3500, accuracy=0.75)


class Played(NamedTuple):
    """A round that has been checked."""

    card: Card
    call: Call
    race: Race
    twist: Twist | None


def counting_ms(card: Card, call: Call) -> float:
    """How long a quick eye takes to find the first answer among a card's Gloobz."""
    items = len(card.gloobz)
    return (
        CHOOSING_MS
        + MS_PER_GLANCED_ITEM * min(items, GLANCE_ITEMS)
        + MS_PER_COUNTED_ITEM * max(items - GLANCE_ITEMS, 0)
        + LESS_MS * (call is Call.LESS)
    )


def spotting_ms(card: Card) -> float:
    """How long a quick eye takes to see that a card is special."""
    return MS_PER_BIT + MS_PER_GLANCED_ITEM * len(card.shows)


def first_press(race: Race, seat: int) -> float | None:
    return next((ms for (by, _figurine), ms in race.pressed.items() if by == seat), None)


def fumbled(race: Race, seat: int, figurines: tuple[Figurine, ...]) -> bool:
    """With only four figurines out, a masher seldom finds three wrong ones, so two and all the rest will do."""
    slips = race.slips.get(seat, 0)
    if slips == FUMBLE_SLIPS - 1 and len(figurines) < len(Figurine):
        return all((seat, figurine) in race.pressed for figurine in figurines)
    return slips >= FUMBLE_SLIPS


def pace_shown(played: Played, seat: int) -> float | None:
    """This round's first press, as if the card had been of usual difficulty. None for no press, a guess or a twist."""
    ms = first_press(played.race, seat)
    return None if ms is None or ms < GUESS_MS or played.twist else max(ms / _difficulty(played), GUESS_MS)


def measured(form: Form, played: Played, seat: int) -> Form:
    """The form after one more round."""
    race, rounds = played.race, min(form.rounds + 1, REMEMBERED_ROUNDS)
    pace = pace_shown(played, seat)
    accuracy = form.accuracy
    if pace is not None:
        accuracy += ((seat not in race.slips) - accuracy) / rounds
    elif form.rounds and not played.twist and first_press(race, seat) is None:
        # Leaving these rounds out would make whoever is often beaten to it look quick.
        pace = max(form.pace, UNSEEN_SAMPLE * race.closes_at / _difficulty(played))
    else:
        return form
    if form.rounds:
        pace = min(pace, SLOWEST_SAMPLE * form.pace)
    pace = min(form.pace + (pace - form.pace) / rounds, SLOWEST_PACE_MS)
    return replace(form, rounds=rounds, pace=round(pace, 1), accuracy=round(accuracy, 4))


def _difficulty(played: Played) -> float:
    card = played.card
    return (
        REACT_MS + (counting_ms(card, played.call) if card.kind is Kind.PLAIN else spotting_ms(card))
    ) / USUAL_CARD_MS
