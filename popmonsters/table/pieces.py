"""The cards in motion: each flies to its new place, turning over on the way if it must."""

from collections.abc import Container, Iterable, Mapping
from typing import NamedTuple

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas, Fleeting
from gloobz.engine.geometry import Box
from gloobz.engine.motion import IN, LINEAR, LONG_AGO, between, bump, lerp, progress, wave
from popmonsters.cards import DECK_KINDS, Kind
from popmonsters.table.faces import TOKEN, Back, draw_card, draw_frame, draw_living
from popmonsters.table.layout import Place

FLIGHT_MS = 420
NUDGE_MS = 130
# A move shorter than this is a nudge, and stays on the table.
NUDGE = 60
ARC = 36
MOST_STAGGER_MS = 700
JOLT_MS = 420
LUNGE_MS = 520
LUNGE = 120
SWELL_MS = 130
BURST_MS = 300
BURST = 200
SNORE_MS = 2600
SNARL_MS = 800
DIMMED = 0.55


class _Flight(NamedTuple):
    start: Box
    was: Place
    since: float
    lasts: float
    # How far it leaps at the Monsters on the way.
    leap: float = 0


def _restless(place: Place) -> bool:
    """Monsters never keep still, and what lies on one must be drawn after it."""
    return place.face is not None and (place.face.kind in DECK_KINDS or place.box.h == TOKEN[1])


def _draw_burst(canvas: Canvas, card: Box, age: float) -> None:
    if age < BURST_MS:
        size = (1.4 - 1.4 * progress(age, BURST_MS, IN)) * card.w / BURST
        canvas.sprite("ui/burst", Box.around(card.center, BURST), tint=theme.GOLD, zoom=Fleeting(size, size))


class Pieces:
    def __init__(self) -> None:
        self._places: dict[int, Place] = {}
        self._flights: dict[int, _Flight] = {}
        self._jolts: dict[int, float] = {}
        self._pops: dict[int, float] = {}
        self._lunged = LONG_AGO
        # Unless a Monster has been shaken since the cards last moved, their frames are scenery.
        self.shaken = False

    def put(self, places: Mapping[int, Place]) -> None:
        """Set cards down with no flight."""
        self._places, self._flights, self._pops = dict(places), {}, {}

    def move(self, places: Mapping[int, Place], now: float, source: Place, stagger: float = 0) -> None:
        """Send each card that has a new place on its way, one every `stagger` milliseconds.

        A card new to the table is a back that has turned over, or the reverse. Failing that it comes from `source`.
        """
        if not self.in_flight(now):
            self.land()
        self.shaken = bool(self._pops) or now < max([self._lunged, *self._jolts.values()]) + LUNGE_MS
        gone = (place for card, place in self._places.items() if card not in places)
        self._places = self._places | {card: next(gone, source) for card in places if card not in self._places}
        self._flights = {card: flight for card, flight in self._flights.items() if card in places}
        moved = [card for card, place in places.items() if self._travels(card, place) and card not in self._pops]
        moved.sort(key=lambda card: places[card].stowed)
        stagger = min(stagger, MOST_STAGGER_MS / max(len(moved), 1))
        for index, card in enumerate(moved):
            start, end, was = self.box_at(card, now), places[card].box, self._places[card]
            near = abs(start.x - end.x) + abs(start.y - end.y) < NUDGE and bool(was.face) == bool(places[card].face)
            self._flights[card] = _Flight(start, was, now + index * stagger, NUDGE_MS if near else FLIGHT_MS)
        self._places = dict(places)
        self._pops = {card: when for card, when in self._pops.items() if card in places and not places[card].stowed}

    def set_down(self, card: int, held: Box, when: float) -> None:
        """A card that is being held up for all to see goes to its place later."""
        self._flights[card] = _Flight(held, self._places[card]._replace(box=held, stowed=True), when, FLIGHT_MS)

    def land(self) -> None:
        self._flights = {}

    def jolt(self, cards: Iterable[int], now: float) -> None:
        self._jolts |= dict.fromkeys(cards, now)
        self.shaken = True

    def lunge(self, now: float) -> None:
        self._lunged, self.shaken = now, True

    def strike(self, cards: Iterable[int], now: float) -> None:
        for card in cards:
            place = self._places[card]
            self._flights[card] = _Flight(place.box, place, now, LUNGE_MS, LUNGE)

    def pop(self, cards: Iterable[int], when: float) -> None:
        """These swell, burst and are gone, so they will not be seen to leave."""
        self._pops |= dict.fromkeys(cards, when)
        self.shaken = True

    def flying(self, card: int, now: float) -> bool:
        flight = self._flights.get(card)
        return flight is not None and now < flight.since + flight.lasts

    def box_at(self, card: int, now: float) -> Box:
        end, flight = self._places[card].box, self._flights.get(card)
        if flight is None or not self.flying(card, now):
            return end
        share, start = progress(now - flight.since, flight.lasts), flight.start
        center = between(start.center, end.center, share, ARC * (flight.lasts == FLIGHT_MS))
        leap = flight.leap * bump(now - flight.since, flight.lasts) ** 2
        return Box.around(center, lerp(start.w, end.w, share), lerp(start.h, end.h, share)).moved(0, -leap)

    def in_flight(self, now: float) -> frozenset[int]:
        """Cards that travel together count until the last has landed, so the scenery is painted once."""
        return frozenset(self._flights if any(self.flying(card, now) for card in self._flights) else ())

    def draw_resting(self, canvas: Canvas, away: Container[int], dimmed: Container[int]) -> None:
        for card, place in self._places.items():
            if place.stowed or card in away:
                continue
            if not _restless(place):
                opacity = DIMMED if card in dimmed else 1
                draw_card(canvas, place.face or Back.HAND, place.box, tilt=place.tilt, opacity=opacity)
            elif place.face and place.face.kind in DECK_KINDS and not self.shaken:
                draw_frame(canvas, place.face, place.box)

    def draw_moving(self, canvas: Canvas, now: float, lively: bool) -> None:
        flying = self.in_flight(now)
        for card, place in self._places.items():
            if place.face and _restless(place) and not (place.stowed or card in flying):
                if (popped := now - self._pops.get(card, now)) > SWELL_MS:
                    _draw_burst(canvas, place.box, popped - SWELL_MS)
                elif place.face.kind in DECK_KINDS:
                    self._draw_monster(canvas, card, place, now if lively else 0, max(0, popped / SWELL_MS))
                else:
                    draw_card(canvas, place.face, place.box)
        for card in self._places:
            if card in flying:
                self._draw_flight(canvas, card, now)

    def _travels(self, card: int, place: Place) -> bool:
        old = self._places[card]
        return old.box != place.box or bool(old.face) != bool(place.face)

    def _draw_monster(self, canvas: Canvas, card: int, place: Place, now: float, swell: float) -> None:
        face = place.face
        assert face
        asleep = face.kind is Kind.ZZZ
        jolt = bump(now - self._jolts.get(card, LONG_AGO), JOLT_MS)
        lunge = 0 if asleep else bump(now - self._lunged, LUNGE_MS) ** 2
        lift = 3 + (4 if asleep else 3) * wave(now, SNORE_MS if asleep else SNARL_MS, card * 0.37)
        box = place.box.moved(0, LUNGE * lunge - 16 * jolt)
        if self.shaken:
            draw_frame(canvas, face, box)
        draw_living(canvas, face, box, lift, 0.35 * jolt + 0.6 * lunge + 0.7 * swell)

    def _draw_flight(self, canvas: Canvas, card: int, now: float) -> None:
        place, flight, box = self._places[card], self._flights[card], self.box_at(card, now)
        if flight.was.stowed and now < flight.since:
            return
        face, width = place.face, 1.0
        # A card that is being hidden shows its back at once.
        if face and not flight.was.face:
            turned = progress(now - flight.since, flight.lasts, LINEAR)
            face, width = face if turned > 0.4 else None, min(1.0, abs(turned - 0.4) / 0.3)
        drawn = max(place.box, flight.was.box, key=lambda end: end.h)
        zoom = Fleeting(round(box.w / drawn.w * width, 2), round(box.h / drawn.h, 2))
        draw_card(canvas, face or Back.HAND, Box.around(box.center, drawn.w, drawn.h), tilt=place.tilt, zoom=zoom)
