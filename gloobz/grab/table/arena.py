"""The middle of the table: the pile, the card, the figurines and the arms. It knows no match."""

from collections.abc import Mapping, Sequence

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas, Fleeting
from gloobz.engine.geometry import Box, Point
from gloobz.engine.maps.table_map import TableMap
from gloobz.engine.motion import IN, LONG_AGO, OVERSHOOT, between, bump, lerp, progress, wave
from gloobz.engine.particles import Particles
from gloobz.grab.cards import POTS, Call, Card, Figurine, Kind
from gloobz.grab.table.arms import ARM_MS, Arm
from gloobz.grab.table.card_face import Face, draw_face, rehearse_pictures
from gloobz.grab.table.seat_panel import SeatPanel
from gloobz.grab.table.tags import Tag, Taker, draw_tag, reason
from gloobz.ui.app import App
from gloobz.ui.board import spot

SPOTS = ("card", "pile", "banner", "prompt", *Figurine)

SLIDE_MS = 260
FLIP_MS = 110
TAG_MS = 200
TAG_STAGGER_MS = 45
# By now a check has stopped moving, sparks and all.
SETTLED_MS = 1050
BLINK_EVERY_MS = 3700
BLINK_MS = 130
PILE_TILTS = (-7.0, 4.0, -2.0)


def figurine_art(figurine: Figurine, mood: str = "") -> str:
    return f"gloobz/{figurine}-{mood}" if mood and figurine not in POTS else f"gloobz/{figurine}"


class Arena:
    """Each round is `deal`, `reveal`, any `reach`, `check`, and `clear`."""

    def __init__(self, app: App, table: TableMap, figurines: Sequence[Figurine], panels: Sequence[SeatPanel]) -> None:
        self.card_box = spot(table, "card")
        self.places = {figurine: spot(table, figurine) for figurine in figurines}
        self.face_up = False
        self._app = app
        self._table = table
        self._panels = panels
        self._particles = Particles()
        self._face: Face = ()
        self._arms: list[Arm] = []
        self._taken: set[Figurine] = set()
        self._tags: dict[Figurine, Tag] = {}
        self._special = False
        self._dealt: tuple[float, float] | None = None
        self._checked = LONG_AGO

    def figurine_at(self, point: Point) -> Figurine | None:
        return next((figurine for figurine, box in self.places.items() if box.holds(point)), None)

    def clear(self) -> None:
        self.face_up, self._dealt, self._tags, self._taken, self._arms = False, None, {}, set(), []

    def deal(self, now: float, wait: float) -> None:
        """Slide the card in face down. It turns edge on just as the wait ends."""
        self.clear()
        self._dealt = now, now + wait

    def reveal(self, face: Face) -> None:
        """The whole face appears in one frame, and stays quite still."""
        self._face, self.face_up, self._dealt = face, True, None

    def reach(self, panel: SeatPanel, figurine: Figurine, now: float, *, won: bool) -> None:
        target, rgb = self.places[figurine], panel.player.rgb
        self._arms = [arm for arm in self._arms if now < arm.since + ARM_MS]
        self._arms.append(Arm(panel.box, target, self.card_box, rgb, figurine_art(figurine) if won else "", now))
        if won:
            self._taken.add(figurine)
            panel.held.add(figurine)
            self._burst(target, (rgb, theme.WHITE), now, 10)

    def check(
        self, call: Call, card: Card, wanted: Sequence[Figurine], takers: Mapping[Figurine, Taker], now: float
    ) -> None:
        self._checked, self._taken, self._arms = now, set(), []
        self._special = card.kind is not Kind.PLAIN
        self._tags = {
            figurine: Tag(figurine in wanted, reason(figurine, call, card, wanted), takers.get(figurine))
            for figurine in self.places
        }
        for figurine in wanted if self._special else ():
            self._burst(self.places[figurine], (theme.GOLD, theme.WHITE), now, 60 // len(wanted), 1.7)

    def rehearse(self, canvas: Canvas) -> None:
        """Ask for every picture that the next race can need."""
        rehearse_pictures(canvas, self.card_box)
        canvas.sprite("gloobz/card-back", self.card_box)
        for figurine, box in self.places.items():
            canvas.sprite(figurine_art(figurine), box)
            canvas.sprite(figurine_art(figurine, "blink"), box)
        Particles.rehearse(canvas, (*(panel.player.rgb for panel in self._panels), theme.WHITE))
        for panel in self._panels:
            panel.rehearse(canvas)
            for box in self.places.values():
                arm = Arm(panel.box, box, self.card_box, panel.player.rgb, "", 0)
                arm.draw_hand(canvas, box.center, closed=True)
                arm.draw(canvas, 0)

    def draw(self, canvas: Canvas, now: float) -> None:
        """The card goes on top, so that nothing covers it during a race."""
        radiant = bool(self._tags and self._special)
        settled = bool(self._tags) and now - self._checked > SETTLED_MS

        def paint_scenery() -> None:
            canvas.backdrop(self._table)
            canvas.sticker("pile", spot(self._table, "pile").inset(-14), _paint_pile)
            if radiant:
                canvas.sprite("ui/rays", self.card_box.inset(-190), tint=theme.GOLD)
            for box in self.places.values():
                canvas.sprite("gloobz/shadow", Box.around(box.at(0.5, 0.93), box.w, box.w / 4))
            for panel in self._panels:
                panel.draw_still(canvas, now)
            if settled:
                self._draw_middle(canvas, now)

        looks = tuple(panel.look(now) for panel in self._panels)
        verdicts = (self._face, *self._tags.values()) if settled else None
        canvas.scenery((self._table, tuple(self.places), radiant, looks, verdicts), paint_scenery)
        for panel in self._panels:
            panel.draw_moving(canvas, now)
        if not settled:
            self._draw_middle(canvas, now)

    def _draw_middle(self, canvas: Canvas, now: float) -> None:
        for index, (figurine, box) in enumerate(self.places.items()):
            if figurine in self._tags:
                self._draw_judged(canvas, figurine, box, now - self._checked - index * TAG_STAGGER_MS)
            elif figurine not in self._taken:
                self._draw_idle(canvas, figurine, box, now, index)
        for arm in self._arms:
            arm.draw(canvas, now)
        self._particles.draw(canvas, now)
        self._draw_card(canvas, now)
        for index, (figurine, tag) in enumerate(self._tags.items()):
            zoom = progress(now - self._checked - index * TAG_STAGGER_MS, TAG_MS, OVERSHOOT)
            draw_tag(canvas, tag, self.places[figurine], zoom)

    def _burst(self, box: Box, colors: Sequence[theme.Color], now: float, count: int, power: float = 1) -> None:
        if not self._app.calm:
            self._particles.burst(box.center, colors, now, count, power)

    def _draw_idle(self, canvas: Canvas, figurine: Figurine, box: Box, now: float, index: int) -> None:
        # They hold still while the card is up: movement at the edge of sight would distract.
        lively = not (self._app.calm or self.face_up)
        blinking = not self.face_up and (now + index * 1531) % BLINK_EVERY_MS < BLINK_MS
        lift = 3 * (1 + wave(now, 1700, index * 0.23)) if lively and figurine not in POTS else 0
        canvas.sprite(figurine_art(figurine, "blink" if blinking else ""), box.moved(0, -lift))

    def _draw_judged(self, canvas: Canvas, figurine: Figurine, box: Box, age: float) -> None:
        tag = self._tags[figurine]
        mood = "happy" if tag.wanted else "sad" if tag.taker else ""
        lively = not self._app.calm
        hop = 26 * bump(age, 380) * (tag.wanted and lively)
        shake = 9 * wave(age, 130) * bump(age, 420) * (mood == "sad" and lively)
        rise = 20 * progress(age, TAG_MS)
        # Those that nobody wanted step back. Fading them would muddy the pots' colours.
        box = box if mood else box.inset(box.w / 7).moved(0, box.h / 14)
        canvas.sprite(figurine_art(figurine, mood), box.moved(shake, -rise - hop))

    def _draw_card(self, canvas: Canvas, now: float) -> None:
        box = self.card_box
        if self.face_up:
            draw_face(canvas, self._face, box)
        elif self._dealt:
            pile, (dealt, turns) = spot(self._table, "pile"), self._dealt
            slid = progress(now - dealt, SLIDE_MS)
            size, flat = (
                lerp(pile.w / box.w, 1, slid),
                1 - 0.96 * progress(now - turns + FLIP_MS, FLIP_MS, IN),
            )
            place = Box.around(between(pile.center, box.center, slid, 40), box.w, box.h)
            canvas.sprite("gloobz/card-back", place, zoom=Fleeting(size * flat, size))


def _paint_pile(sheet: Canvas, box: Box) -> None:
    for depth, tilt in enumerate(PILE_TILTS):
        sheet.sprite("gloobz/card-back", box.inset(14).moved(0, 7 - 7 * depth), angle=tilt)
