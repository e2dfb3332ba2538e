"""Cup points, and the standings that they make."""

from typing import NamedTuple

from gloobz.rules.chance import Chance
from gloobz.rules.game import FAMILY
from gloobz.session.night.night import Night, Outcome
from gloobz.storage.entries import Result

# For beating the whole table. The mean is half of it, whatever the game and the number of seats.
TOP_POINTS = 12
MISSED_POINTS = TOP_POINTS // 2
# The records keep a finished night as one match of this game, with a seat for each guest.
RECORDED_AS = "night"


class Standing(NamedTuple):
    guest: int
    points: int


def points_for(outcome: Outcome, guest: int) -> int:
    """By the share of the rivals that were beaten. An equal counts as half."""
    place, rivals = outcome.place_of(guest), len(outcome.places) - 1
    beaten = sum(other > place for other in outcome.places) + (outcome.places.count(place) - 1) / 2
    return round(TOP_POINTS * beaten / rivals)


def standings(night: Night) -> list[Standing]:
    """The best first. Equal points go to heats won, then to the better result against each other, then by lot.

    Once the final is played, the finalists lead in the order that they finished it.
    """
    numbers = Chance(night.seed, "lots").shuffled(range(len(night.guests)))
    # Someone who only made up the numbers in an extra heat earns nothing by it.
    heats = {guest: night.heats_of(guest)[: max(night.rounds - night.guests[guest].missed, 0)] for guest in numbers}
    points = {
        guest: MISSED_POINTS * night.guests[guest].missed + sum(points_for(heat, guest) for heat in heats[guest])
        for guest in numbers
    }

    def merit(guest: int) -> tuple[int, int, int]:
        won = sum(heat.place_of(guest) == 1 for heat in heats[guest])
        equals = [other for other in numbers if points[other] == points[guest]]
        lead = sum(times_ahead(night, guest, other) - times_ahead(night, other, guest) for other in equals)
        return points[guest], won, lead

    ranked = sorted(numbers, key=merit, reverse=True)
    if night.over:
        final = night.outcomes[-1]
        ranked.sort(key=lambda guest: final.place_of(guest) if guest in final.lineup.guests else len(numbers) + 1)
        ranked = [guest for guest in ranked if night.outcomes_of(guest)]
    return [Standing(guest, points[guest]) for guest in ranked]


def results(night: Night) -> list[Result]:
    """A finished night, for the records."""
    ranked = [(night.guests[guest].person, points) for guest, points in standings(night)]
    return [
        Result(name=person.name, place=place, score=points, helped=FAMILY in night.variants, guest=person.guest)
        for place, (person, points) in enumerate(ranked, start=1)
    ]


def times_ahead(night: Night, guest: int, rival: int) -> int:
    """In how many heats the guest finished ahead of the rival."""
    met = (heat for heat in night.heats_of(guest) if rival in heat.lineup.guests)
    return sum(heat.place_of(guest) < heat.place_of(rival) for heat in met)
