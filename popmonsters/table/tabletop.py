"""Draws a position: the map, the panels, the piles and the cards."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

import pygame

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box, Point
from gloobz.engine.maps.table_map import TableMap
from gloobz.engine.theme import Color
from gloobz.language import _
from gloobz.session.party import Person
from gloobz.session.teams import team_letter
from popmonsters.cards import Kind
from popmonsters.effects import aim_of
from popmonsters.events import Aim, Play
from popmonsters.table import flourishes, listing, panels, reader
from popmonsters.table.faces import TILE, Face, draw_card
from popmonsters.table.journal import Journal
from popmonsters.table.layout import Layout, Sketch, Spot, Stop, held
from popmonsters.table.moments import FIGURE
from popmonsters.table.pieces import Pieces
from popmonsters.view import Preview, View

GHOST = 0.22
RING = 8
# The ring stands clear of a card's badge.
RING_GAP = 6
VEIL = 0.55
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
    # Draws a puzzle's lists of the deck and the rival's hand, in place of the log and the peeks.
    draw_lists: Callable[[Canvas, View, Layout], None] | None = None

    def draw(self, canvas: Canvas, view: View, sketch: Sketch, latest: int | None, now: float, *, lively: bool) -> None:
        if sketch.focus == Stop(Spot.DECK):
            canvas.scenery((self.layout, self.layout.revision), partial(self._draw_list, canvas, view, sketch))
            return
        aims = self._aims(view, sketch)
        flying = self.pieces.in_flight(now)

        def paint() -> None:
            canvas.backdrop(self.table)
            for card, landing in aims:
                flourishes.draw_trail(canvas, self.layout.places[card].box.center, landing)
            self._draw_furniture(canvas, view, sketch, latest, flying)
            self.pieces.draw_resting(canvas, flying, sketch.unplayable)

        canvas.scenery((self.layout, self.layout.revision, flying, self.pieces.shaken), paint)
        self.pieces.draw_moving(canvas, now, lively)
        if lively:
            self._draw_snores(canvas, view, now)
        if sketch.preview:
            self._draw_crosses(canvas, view, sketch.preview)
        for card, landing in aims:
            flourishes.draw_aim(canvas, view.cards[card].effects[0].verb, landing)
        self._draw_ring(canvas, sketch.focus)

    def draw_veiled(self, canvas: Canvas, glow: Color | None) -> None:
        """The bare table, darkened. It is painted only once, with its rays."""

        def paint() -> None:
            canvas.backdrop(self.table)
            canvas.veil(VEIL)
            if glow:
                canvas.sprite("ui/rays", Box.around(FIGURE.center, 860), tint=glow)

        canvas.scenery((self.table, VEIL, glow), paint)

    def _draw_list(self, canvas: Canvas, view: View, sketch: Sketch) -> None:
        """What is left in the deck takes the place of the cards on the table."""
        canvas.backdrop(self.table)
        self._draw_furniture(canvas, view, sketch, None, frozenset())
        hidden = self.layout.places.keys() - self.layout.slots.keys() | {play.card for play in sketch.plays}
        self.pieces.draw_resting(canvas, hidden, sketch.unplayable)
        listing.draw_remaining(canvas, view, self.layout.stage, sketch.leaf)
        self._draw_ring(canvas, sketch.focus)

    def _draw_furniture(
        self, canvas: Canvas, view: View, sketch: Sketch, latest: int | None, flying: frozenset[int]
    ) -> None:
        layout = self.layout
        self._draw_seats(canvas, view, sketch.wins)
        self._draw_totals(canvas, view, sketch)
        if self.draw_lists:
            self.draw_lists(canvas, view, layout)
        else:
            self.journal.draw(canvas, layout.boxes["log"], self.players)
        reader.draw_reading(canvas, self._reading(view, sketch, latest), layout.boxes["reader"])
        landed = [card for card in view.discard if card not in flying]
        top = Face.printed(view.cards[landed[-1]]) if landed else None
        panels.draw_pile(canvas, layout.boxes["deck"], _("Deck"), len(view.deck), None)
        panels.draw_pile(canvas, layout.boxes["discard"], _("Discard"), len(landed), top)
        if view.top and not self.draw_lists:
            listing.draw_peeked(canvas, view, layout.boxes["deck"])
        for _stop, box, count in layout.more.values():
            panels.draw_more(canvas, box, count)
        for play in sketch.plays if sketch.preview else ():
            if (slot := layout.slots.get(play.card)) and slot.face and not slot.stowed:
                canvas.panel(slot.box, theme.PANEL, radius=18)
                draw_card(canvas, slot.face, slot.box, opacity=GHOST)
                canvas.sprite("ui/tick", Box.around(slot.box.at(0.5, 0.33), slot.box.w * 0.45))

    def _draw_ring(self, canvas: Canvas, focus: Stop | None) -> None:
        if focus is None or focus.spot is Spot.BUTTON:
            return
        gap = 0 if focus.spot is Spot.LISTED else RING_GAP
        box, tilt = self.layout.box_of(focus).inset(-RING - gap), 0.0
        if focus.spot in (Spot.CARD, Spot.SLOT):
            place = self.layout.places[focus.number]
            tilt = place.tilt if place.box == self.layout.box_of(focus) else 0

        def paint(sheet: Canvas, local: Box) -> None:
            sheet.panel(local, theme.GOLD, radius=32)
            hole = pygame.Rect(sheet.to_pixel((RING, RING)), [(side - 2 * RING) * sheet.scale for side in local[2:]])
            pygame.draw.rect(sheet.surface, (*theme.GOLD, 0), hole, border_radius=round(24 * sheet.scale))

        def turned(sheet: Canvas, local: Box) -> None:
            sheet.sticker("ring", local.inset(RING), paint, angle=tilt)

        canvas.sticker(("ring", tilt), box.inset(-RING).moved(0, 1), turned)

    def _draw_seats(self, canvas: Canvas, view: View, wins: tuple[int, ...]) -> None:
        partnered = len(set(view.teams)) < len(view.teams)
        for seat, (player, box) in enumerate(zip(self.players, self.layout.seats, strict=True)):
            active = seat == view.active and not view.winners
            marks = {
                "skip": seat in view.skipping,
                "peek": view.top_sizes[seat] and not self.draw_lists,
                "dare": active and (view.dares or view.reward),
            }
            standing = panels.Standing(
                hand=tuple(view.cards[card] if card >= 0 and seat != view.seat else None for card in held(view, seat)),
                marks=tuple(verb for verb, hangs in marks.items() if hangs and seat in view.standing),
                team=team_letter(view.teams, seat) if partnered else "",
                active=active,
                out=seat not in view.standing,
                trophy=any(wins[seat : seat + 1]),
            )
            panels.draw_seat(canvas, box, player, standing)

    def _draw_totals(self, canvas: Canvas, view: View, sketch: Sketch) -> None:
        totals, box = sketch.preview or view, self.layout.boxes["fight"]
        asleep = sum(monster.bite for monster in totals.monsters if not monster.awake)
        if view.special is not None:
            panels.draw_special(canvas, box, view.cards[view.special])
        elif view.attacked:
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
            case Spot.LISTED:
                return reader.of_card(Face.printed(view.cards[focus.number]))
            case Spot.CARD | Spot.SLOT:
                latest = focus.number
            case _ if sketch.plays and sketch.preview:
                latest = sketch.plays[-1].card
        # A card that this view knows nothing of has no place.
        if latest is None or latest not in self.layout.places:
            return reader.of_deck(view)
        return reader.of_card(self.layout.places[latest].face or Face.printed(view.cards[latest]))
