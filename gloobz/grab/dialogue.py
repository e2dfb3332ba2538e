"""Gloobz for a program: a call, then each seat's whole race as one list of timed grabs."""

import math

from gloobz.grab.cards import Call
from gloobz.grab.match import MakeCall
from gloobz.grab.view import Phase, View
from gloobz.rules.dialogue import Dialogue, Hosted, Json
from gloobz.rules.errors import BadInput, quoted

# The time of a grab that gives none.
USUAL_MS = 1000
MOST_GRABS = 100


class GloobzDialogue(Dialogue):
    def __init__(self, host: Hosted, seats: tuple[int, ...]) -> None:
        super().__init__(host, seats)
        # This race's answers as (ms, figurine), kept from the other seats until all are in.
        self._answers: dict[int, list[tuple[float, str]]] = {}
        self._answered_round = -1

    @property
    def asked(self) -> int | None:
        view: View = self.host.view(None)
        if view.phase is Phase.CALLING and view.active in self.seats:
            return view.active
        if view.phase is Phase.RACING and view.rounds != self._answered_round:
            return next((seat for seat in self.seats if seat not in self._answers), None)
        return None

    def view(self, seat: int | None) -> Json:
        view: View = self.host.view(seat)
        return {
            "seat": seat,
            "phase": view.phase.name.lower(),
            "rounds": view.rounds,
            "scores": list(view.scores),
            "teams": list(view.teams),
            "twist": view.twist.name if view.twist else None,
            "target": view.target,
            "figurines": [figurine.value for figurine in view.figurines],
            "call": None if view.phase is Phase.CALLING else view.call.value,
            "card": list(view.card.shows) if view.card and view.phase is Phase.RACING else None,
        }

    def legal(self) -> list[Json]:
        view: View = self.host.view(None)
        if view.phase is Phase.CALLING:
            return [{"do": "call", "call": call.value} for call in Call]
        return [{"do": "grab", "figurine": figurine.value} for figurine in view.figurines]

    def answer(self, action: object) -> None:
        seat, legal = self.asked, self.legal()
        assert seat is not None
        view: View = self.host.view(seat)
        if view.phase is Phase.CALLING:
            if not isinstance(action, dict) or action not in legal:
                raise BadInput(f"seat {seat} must make the call, and {quoted(action)} is not one of the legal actions")
            self.host.act(MakeCall(seat, Call(action["call"])))
            return
        grabs = action if isinstance(action, list | tuple) else [action]
        if len(grabs) > MOST_GRABS:
            raise BadInput(f"an answer holds at most {MOST_GRABS} grabs, not {len(grabs)}")
        self._answers[seat] = [_read_grab(grab, legal) for grab in grabs]
        if len(self._answers) == len(self.seats):
            self._race(view)

    def _race(self, view: View) -> None:
        driver, zero = self.host.driver, self.host.driver.now
        presses = [(ms, seat, figurine) for seat, grabs in self._answers.items() for ms, figurine in grabs]
        self._answers, self._answered_round = {}, view.rounds
        for ms, seat, figurine in sorted(presses, key=lambda press: press[:2]):
            # One step at most, so that a grab after the close can't run on into the next round.
            if ms >= view.closes_at or driver.step(zero + ms, more_to_come=True):
                return
            driver.move_to(zero + ms)
            driver.press(seat, figurine, zero + ms)


def _read_grab(grab: object, legal: list[Json]) -> tuple[float, str]:
    if not isinstance(grab, dict) or {key: grab[key] for key in grab if key != "ms"} not in legal:
        raise BadInput(f"{quoted(grab)} is not one of the legal grabs, with or without an 'ms'")
    ms = grab.get("ms", USUAL_MS)
    if isinstance(ms, bool) or not isinstance(ms, int | float) or not 0 <= ms < math.inf:
        raise BadInput(f"a grab's 'ms' must be a number from 0 up, not {quoted(ms)}")
    return ms, grab["figurine"]
