"""Draws a position: the map, the panels, the piles and the cards."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box, Point
from gloobz.engine.maps.table_map import TableMap
from gloobz.language import _
from gloobz.session.party import Person
from popmonsters.cards import Kind
from popmonsters.effects import aim_of
from popmonsters.events import Aim, Play
from popmonsters.table import flourishes, panels, reader
from popmonsters.table.faces import TILE, Face, draw_card
from popmonsters.table.journal import Journal
from popmonsters.table.layout import Layout, Sketch, Spot, Stop, held
from popmonsters.table.pieces import Pieces
from popmonsters.view import Preview, View

GHOST = 0.22
RING = 10
AIM_STEP = 30


def target_stop(view: View, play: Play) -> Stop | None:
    if play.target is None:
        return None
    return Stop(Spot.SEAT if aim_of(view.cards[play.card]) is Aim.RIVAL else Spot.CARD, play.target)


@dataclass
class Tabletop:
    table: TableMap
    layout: Layout
    pieces: Pieces
    journal: Journal
    players: Sequence[Person]

    def draw(self, canvas: Canvas, view: View, sketch: Sketch, latest: int | None, now: float, *, lively: bool) -> None:
        aims = self._aims(view, sketch)
        flying = self.pieces.in_flight(now)

        def paint() -> None:
            canvas.backdrop(self.table)
            for card, landing in aims:
                flourishes.draw_trail(canvas, self.layout.places[card].box.center, landing)
            self._draw_furniture(canvas, view, sketch, latest, flying)
            self.pieces.draw_resting(canvas, flying, sketch.unplayable)

        canvas.scenery((self.layout, self.layout.revision, flying), paint)
        self.pieces.draw_moving(canvas, now, lively)
        if lively:
            self._draw_snores(canvas, view, now)
        if sketch.preview:
            self._draw_crosses(canvas, view, sketch.preview)
        for card, landing in aims:
            flourishes.draw_aim(canvas, Face.printed(view.cards[card]).art, landing)

    def landings(self, view: View, aim: Aim, target: int | None) -> list[Box]:
        """Where an effect goes."""
        layout = self.layout
        if target is not None:
            return [layout.seats[target] if aim is Aim.RIVAL else layout.places[target].box]
        if aim is Aim.MONSTERS:
            return list(dict.fromkeys(layout.places[monster.card].box for monster in view.monsters))
        return [layout.seats[view.active] if aim is Aim.HAND else layout.boxes["fight"]]

    def _draw_furniture(
        self, canvas: Canvas, view: View, sketch: Sketch, latest: int | None, flying: frozenset[int]
    ) -> None:
        layout = self.layout
        self._draw_ring(canvas, sketch.focus)
        self._draw_seats(canvas, view)
        self._draw_totals(canvas, view, sketch)
        self.journal.draw(canvas, layout.boxes["log"], self.players)
        reader.draw_reading(canvas, self._reading(view, sketch, latest), layout.boxes["reader"])
        landed = [card for card in view.discard if card not in flying]
        top = Face.printed(view.cards[landed[-1]]) if landed else None
        panels.draw_pile(canvas, layout.boxes["deck"], _("Deck"), len(view.deck), None)
        panels.draw_pile(canvas, layout.boxes["discard"], _("Discard"), len(landed), top)
        for _stop, box, count in layout.more.values():
            panels.draw_more(canvas, box, count)
        for play in sketch.plays if sketch.preview else ():
            if (slot := layout.slots.get(play.card)) and not slot.stowed:
                canvas.panel(slot.box, theme.PANEL, radius=18)
                draw_card(canvas, slot.face, slot.box, opacity=GHOST)
                canvas.sprite("ui/tick", Box.around(slot.box.at(0.5, 0.33), slot.box.w * 0.45))

    def _draw_ring(self, canvas: Canvas, focus: Stop | None) -> None:
        if focus is None or focus.spot is Spot.BUTTON:
            return
        box, tilt = self.layout.box_of(focus).inset(-RING), 0.0
        if focus.spot in (Spot.CARD, Spot.SLOT):
            place = self.layout.places[focus.number]
            tilt = place.tilt if place.box == self.layout.box_of(focus) else 0

        def paint(sheet: Canvas, local: Box) -> None:
            sheet.panel(local, theme.PANEL, theme.GOLD, radius=28, thickness=RING - 1)

        def turned(sheet: Canvas, local: Box) -> None:
            sheet.sticker("ring", local.inset(RING), paint, angle=tilt)

        canvas.sticker(("ring", tilt), box.inset(-RING).moved(0, 1), turned)

    def _draw_seats(self, canvas: Canvas, view: View) -> None:
        for seat, (player, box) in enumerate(zip(self.players, self.layout.seats, strict=True)):
            hand = tuple(Face.printed(view.cards[card]).art if card >= 0 else "" for card in held(view, seat))
            out, active = seat not in view.standing, seat == view.active and not view.winners
            panels.draw_seat(canvas, box, player, panels.Standing(hand, active, out, seat in view.winners))

    def _draw_totals(self, canvas: Canvas, view: View, sketch: Sketch) -> None:
        totals, box = sketch.preview or view, self.layout.boxes["fight"]
        asleep = sum(monster.bite for monster in totals.monsters if not monster.awake)
        if view.attacked:
            panels.draw_fight(canvas, box, totals.attack, totals.defence, asleep)
        else:
            panels.draw_threat(canvas, box, asleep, sum(view.cards[card].kind is Kind.BITE for card in view.deck))

    def _draw_snores(self, canvas: Canvas, view: View, now: float) -> None:
        for monster in view.monsters:
            place = self.layout.places[monster.card]
            dozing = place.face and place.face.kind is Kind.ZZZ and not monster.attached
            if dozing and place.box.h > TILE[1] and not self.pieces.flying(monster.card, now):
                flourishes.draw_snore(canvas, place.box, now, monster.card * 0.37)

    def _draw_crosses(self, canvas: Canvas, view: View, preview: Preview) -> None:
        """Mark what the draft would discard."""
        staying = {preview.special, *(monster.card for monster in preview.monsters)}
        for card in (view.special, *(monster.card for monster in view.monsters)):
            if card is not None and card not in staying and not self.layout.places[card].stowed:
                box = self.layout.places[card].box
                canvas.sprite("ui/cross", Box.around(box.at(0.5, 0.32), box.w * 0.6))

    def _aims(self, view: View, sketch: Sketch) -> list[tuple[int, Point]]:
        """Each drafted card that has a target, and the point on the target that is marked for it."""
        aims, marks = [], Counter[Stop]()
        for play in sketch.plays if sketch.preview else ():
            if stop := target_stop(view, play):
                end = self.layout.box_of(stop)
                y = end.center[1] if stop.spot is Spot.SEAT else end.y + min(90, end.h - 24)
                aims.append((play.card, (end.right - 14 - AIM_STEP * marks[stop], y)))
                marks[stop] += 1
        return aims

    def _reading(self, view: View, sketch: Sketch, latest: int | None) -> reader.Reading:
        focus = sketch.focus or Stop(Spot.BUTTON)
        match focus.spot:
            case Spot.DISCARD:
                return reader.of_discard(view, sketch.leaf)
            case Spot.LOG:
                return reader.of_log(self.journal.entries, self.players, sketch.leaf)
            case Spot.SEAT if view.known[focus.number]:
                return reader.of_known_hand(view, focus.number, sketch.leaf)
            case Spot.DECK:
                return reader.of_deck(view)
            case Spot.CARD | Spot.SLOT:
                latest = focus.number
            case _ if sketch.plays and sketch.preview:
                latest = sketch.plays[-1].card
        place = None if latest is None else self.layout.places.get(latest)
        return reader.of_card(place.face) if place and place.face else reader.of_deck(view)
