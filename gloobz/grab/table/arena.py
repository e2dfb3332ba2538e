"""The middle of the table: the pile, the card, the figurines and the arms. It knows no match."""

from collections.abc import Iterator, Sequence

import pygame

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas, Fleeting
from gloobz.engine.collage import Piece, draw_pieces, piece, uncover
from gloobz.engine.geometry import Box, Point
from gloobz.engine.input.events import Control
from gloobz.engine.input.glyphs import Glyph
from gloobz.engine.maps.table_map import TableMap
from gloobz.engine.motion import IN, LONG_AGO, between, lerp, progress, wave
from gloobz.engine.particles import Particles
from gloobz.grab.cards import POTS, Call, Card, Figurine, Kind
from gloobz.grab.table import check
from gloobz.grab.table.arms import ARM_MS, Arm
from gloobz.grab.table.calls import TABS, draw_tab, tab_box
from gloobz.grab.table.caps import MOST_SETS, cap_box, draw_cap
from gloobz.grab.table.card_face import CORNER, Face, draw_card, rehearse_pictures
from gloobz.grab.table.check import Judged, figurine_art
from gloobz.grab.table.coins import Flight
from gloobz.grab.table.rehearsals import Chore
from gloobz.grab.table.seat_panel import SeatPanel
from gloobz.session.characters import Mood
from gloobz.session.party import Person
from gloobz.ui.app import App
from gloobz.ui.board import spot
from gloobz.ui.faces import draw_face

SPOTS = ("card", "pile", "banner", "prompt", *Figurine)

SLIDE_MS = 260
FLIP_MS = 110
# The figurines are judged one after another, which also spreads the work over several frames.
STAGGER_MS = 17
BLINK_EVERY_MS = 3700
BLINK_MS = 130
PILE_TILTS = (-7.0, 4.0, -2.0)
HINT = 96
# The opacity of a figurine that is left for second helpings.
GONE = 0.6


class Arena:
    """Each round is `deal`, `reveal`, any `reach`, `check`, and `clear`."""

    def __init__(self, app: App, table: TableMap, figurines: Sequence[Figurine], panels: Sequence[SeatPanel]) -> None:
        self.card_box = spot(table, "card")
        self.places = {figurine: spot(table, figurine) for figurine in figurines}
        self._app = app
        self._table = table
        self._pile = spot(table, "pile")
        self._panels = panels
        self._particles = Particles()
        self._sets: dict[tuple[Glyph, ...], list[SeatPanel]] = {}
        self.face: Face = ()
        # Whether a figurine that has gone may still be worth reaching for.
        self.second_helpings = False
        self._checked = LONG_AGO
        self.clear()

    def figurine_at(self, point: Point) -> Figurine | None:
        return next((figurine for figurine, box in self.places.items() if box.holds(point)), None)

    def place_buttons(self) -> None:
        """Beside the figurines if there are few kinds of device, or else on the panels."""
        sets: dict[tuple[Glyph, ...], list[SeatPanel]] = {}
        for panel in sorted(self._panels, key=lambda panel: panel.box.x):
            if panel.glyphs:
                sets.setdefault(panel.glyphs, []).append(panel)
        self._sets = sets if len(sets) <= MOST_SETS else {}
        for panel in self._panels:
            panel.compact = len(sets) > MOST_SETS

    def clear(self) -> None:
        self.face_up = False
        # The figurines that a hint points at, and for whom.
        self.hinted: dict[Figurine, Person] = {}
        self.tab: Call | Kind | None = None
        self.telling: frozenset[str] | None = None
        self._dealt: tuple[float, float] | None = None
        self._judged: Sequence[Judged] = ()
        self._flights: Sequence[Flight] = ()
        self._taken: set[Figurine] = set()
        self._arms: list[Arm] = []

    def deal(self, call: Call, now: float, wait: float) -> None:
        """Slide the card in face down. It turns edge on just as the wait ends."""
        self.clear()
        self.tab, self._dealt = call, (now, now + wait)

    def reveal(self, face: Face) -> None:
        """The whole face appears in one frame, and stays quite still."""
        self.face, self.face_up, self._dealt = face, True, None

    def reach(self, panel: SeatPanel, figurine: Figurine, now: float, *, won: bool) -> None:
        target, rgb = self.places[figurine], panel.player.rgb
        self._arms = [arm for arm in self._arms if now < arm.since + ARM_MS]
        self._arms.append(Arm(panel.box, target, self.card_box, rgb, figurine_art(figurine) if won else "", now))
        if won:
            self._taken.add(figurine)
            panel.held.add(figurine)
            self.burst(target.center, (rgb, theme.WHITE), now, 7)

    def check(self, judged: Sequence[Judged], card: Card, now: float, *, flying: bool) -> None:
        self._judged, self._checked, self._arms, self.hinted = judged, now, [], {}
        self.telling = check.telling_pictures(card, [one.figurine for one in judged if one.wanted])
        purses = {panel.player: panel.purse for panel in self._panels}
        self._flights = [
            Flight(taker.points, start, purses[taker.person])
            for one in judged
            for taker, start in check.coins(one, self.places[one.figurine], self.card_box)
            if flying
        ]
        if card.kind is not Kind.PLAIN:
            self.tab = card.kind
            self.burst(self.card_box.center, (theme.GOLD, theme.WHITE), now, 40, 2)

    def burst(self, at: Point, colors: Sequence[theme.Color], now: float, count: int, power: float = 1) -> None:
        if not self._app.calm:
            self._particles.burst(at, colors, now, count, power)

    def race_chores(self) -> Iterator[Chore]:
        """Between them they ask for every picture that the next race can need."""
        yield self._rehearse_middle
        for panel in self._panels:
            yield panel.rehearse
            for box in self.places.values():
                yield Arm(panel.box, box, self.card_box, panel.player.rgb, "", 0).rehearse

    def rehearse_check(self, canvas: Canvas) -> None:
        """Ask for what the first frames of any check show."""
        for figurine, place in self.places.items():
            for taker in (None, check.Taker(self._panels[0].player, -1)):
                check.figure(Judged(figurine, not taker, None, taker=taker), place, 0).draw(canvas)
        for panel in self._panels:
            draw_face(canvas, panel.player, panel.face_box, Mood.GLOATING)

    def below(self, now: float) -> Iterator[Piece]:
        """What lies under the seats."""
        age = now - self._checked
        judged = {one.figurine: one for index, one in enumerate(self._judged) if age >= index * STAGGER_MS}
        for figurine in (*self.hinted, *(figurine for figurine, one in judged.items() if one.wanted)):
            yield check.glow(self.places[figurine])
        yield piece(_draw_pile, self._pile, spill=26)
        for index, (figurine, box) in enumerate(self.places.items()):
            if figurine in judged:
                yield check.figure(judged[figurine], box, -LONG_AGO if self._app.calm else age - index * STAGGER_MS)
                continue
            yield piece(_draw_shadow, Box.around(box.at(0.5, 0.93), box.w, box.w / 4), spill=2)
            if figurine not in self._taken or figurine in self.hinted:
                yield self._idle(figurine, box, now, index)
            elif self.second_helpings:
                yield piece(_draw_figurine, box, figurine_art(figurine), GONE, spill=2)
            if not self._judged:
                yield from self._caps(figurine, box, now)
            if figurine in self.hinted:
                yield piece(_draw_hint, self._hint_box(box), self.hinted[figurine], spill=20)

    def above(self, now: float) -> Iterator[Piece]:
        """What lies over them. The card comes last, so that nothing covers it."""
        age, card = now - self._checked, self.card_box
        for index, one in enumerate(self._judged):
            if age >= check.LABELS_AT_MS + index * STAGGER_MS:
                yield from check.labels(one, self.places[one.figurine], card)
        for flight in self._flights:
            yield from flight.pieces(age, card)
        if self.face_up:
            yield piece(draw_card, card, self.face, self.telling if age >= check.GROW_MS else None)
        elif self._dealt:
            dealt, turns = self._dealt
            slid = 1 if self._app.calm else progress(now - dealt, SLIDE_MS)
            size, flat = lerp(self._pile.w / card.w, 1, slid), 1 - 0.96 * progress(now - turns + FLIP_MS, FLIP_MS, IN)
            center = between(self._pile.center, card.center, slid, 40)
            bounds = Box.around(center, card.w * size * flat, card.h * size).inset(-3)
            yield Piece(bounds, _draw_back, (Box.around(center, card.w, card.h), Fleeting(size * flat, size)))
        if self.tab:
            yield piece(draw_tab, tab_box(card), self.tab, spill=2)

    def draw_moving(self, canvas: Canvas, now: float) -> None:
        """Arms and sparks go over the collage, but behind the card."""
        card = self.card_box
        drawn = [pygame.FRect(arm.draw(canvas, now)) for arm in self._arms if now < arm.since + ARM_MS]
        if self.face_up and drawn:
            # All but the rounded corners.
            corner, reached = card.w * CORNER * 0.4, drawn[0].unionall(drawn[1:])
            foot = Box(card.x + corner, card.bottom - 2 * corner, card.w - 2 * corner, 2 * corner)
            for part in (card.inset(0, corner), foot, tab_box(card).inset(corner / 2, 0)):
                if covered := reached.clip(part):
                    uncover(canvas, self._table, Box(*covered))
        self._particles.draw(canvas, now, keep_clear=card.inset(-10))

    def _rehearse_middle(self, canvas: Canvas) -> None:
        rehearse_pictures(canvas, self.card_box)
        canvas.sprite("gloobz/card-back", self.card_box)
        for call in TABS:
            draw_tab(canvas, tab_box(self.card_box), call)
        check.glow(self.card_box).draw(canvas)
        for panel in self._panels:
            _draw_hint(canvas, Box(0, 0, HINT, HINT), panel.player)
        for figurine, box in self.places.items():
            _draw_shadow(canvas, Box(0, 0, box.w, box.w / 4))
            canvas.sprite(figurine_art(figurine), box)
            canvas.sprite(figurine_art(figurine, "blink"), box)
            draw_pieces(canvas, [*self._caps(figurine, box, -LONG_AGO), *self._caps(figurine, box, LONG_AGO)])
        Particles.rehearse(canvas, (*(panel.player.rgb for panel in self._panels), theme.WHITE, theme.GOLD))

    def _idle(self, figurine: Figurine, box: Box, now: float, index: int) -> Piece:
        # They hold still while the card is up: movement at the edge of sight would distract.
        lively = not (self._app.calm or self.face_up)
        blinking = not self.face_up and (now + index * 1531) % BLINK_EVERY_MS < BLINK_MS
        lift = round(3 * (1 + wave(now, 1700, index * 0.23))) if lively and figurine not in POTS else 0
        return piece(_draw_figurine, box.moved(0, -lift), figurine_art(figurine, "blink" if blinking else ""), spill=2)

    def _hint_box(self, place: Box) -> Box:
        """Where a second button would be, which neither the card nor a banner covers, or else above that button."""
        return Box.around(place.at(1.2, 0.56) if len(self._sets) < MOST_SETS else place.at(1, 0.1), HINT)

    def _caps(self, figurine: Figurine, box: Box, now: float) -> Iterator[Piece]:
        for side, (glyphs, owners) in enumerate(self._sets.items()):
            color = owners[0].player.rgb if len(owners) == 1 else theme.MUTED
            lit = any(owner.lit(figurine, now) for owner in owners)
            glyph = glyphs[list(Control).index(Control(figurine))]
            yield piece(draw_cap, cap_box(box, side), glyph, theme.WHITE if lit else color, spill=9)


def _draw_figurine(canvas: Canvas, box: Box, art: str, opacity: float = 1) -> None:
    canvas.sprite(art, box, opacity=opacity)


def _draw_shadow(canvas: Canvas, box: Box) -> None:
    canvas.sprite("gloobz/shadow", box)


def _draw_back(canvas: Canvas, box: Box, zoom: Fleeting) -> None:
    canvas.sprite("gloobz/card-back", box, zoom=zoom)


def _draw_hint(canvas: Canvas, box: Box, person: Person) -> None:
    draw_face(canvas, person, box, Mood.GRABBING)
    canvas.sprite("ui/tick", Box.around(box.at(0.85, 0.85), box.w * 0.66))


def _draw_pile(canvas: Canvas, box: Box) -> None:
    def paint(sheet: Canvas, local: Box) -> None:
        for depth, tilt in enumerate(PILE_TILTS):
            sheet.sprite("gloobz/card-back", local.inset(14).moved(0, 7 - 7 * depth), angle=tilt)

    canvas.sticker("pile", box.inset(-14), paint)
