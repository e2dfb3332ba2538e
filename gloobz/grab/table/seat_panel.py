"""One seat: a face and a score, any help, and its buttons if they can't stand beside the figurines."""

from collections.abc import Iterator, Sequence

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.collage import Piece, draw_pieces, piece
from gloobz.engine.geometry import Box, Point
from gloobz.engine.input.events import Control
from gloobz.engine.input.glyphs import Glyph
from gloobz.engine.motion import LONG_AGO, Glide, bump
from gloobz.engine.widgets import draw_bar, draw_emblem
from gloobz.grab.cards import Figurine
from gloobz.grab.table.arms import ARM_MS
from gloobz.grab.table.badges import Badge, draw_badges
from gloobz.grab.table.coins import COIN, draw_coin
from gloobz.session.characters import Mood
from gloobz.session.party import Person
from gloobz.ui.faces import draw_face
from gloobz.ui.keypad import draw_key, key_boxes

LIT_MS = 160
TRACKER_MS = 400
HOP_MS = 320
MARKER = 34
KEYPAD = 130
# A face's side, with and without a keypad below it.
FACES = {True: 128, False: 196}
# A hand that is held after a fumble, and after a false start.
LOCKS = {True: "gloobz/fumble", False: "ui/lock"}


class SeatPanel:
    """The owner sets the public fields as the match goes."""

    def __init__(self, player: Person, box: Box, figurines: Sequence[Figurine], target: int, score: int) -> None:
        self.player = player
        self.box = box
        self.target = target
        self.glyphs: tuple[Glyph, ...] = ()
        # Whether the seats at this table make room for keypads.
        self.compact = False
        self.held: set[str] = set()
        self.mood = Mood.IDLE
        # This round's points. They show, and the score changes, when their coins land.
        self.gain: int | None = None
        # Whether a stride added to them.
        self.strode = False
        self.slipped = False
        # What the score counts, in solo play.
        self.unit = ""
        self.badges: tuple[Badge, ...] = ()
        self.crowned = False
        self.streak = 0
        self.calling = False
        self.locked_until = LONG_AGO
        self.fumbled = False
        self.hopped = LONG_AGO
        self._controls = tuple(Control(figurine) for figurine in figurines)
        self._score = Glide(score, TRACKER_MS)
        self._before, self._lands = score, LONG_AGO
        self._pressed: dict[Control, float] = {}
        self._laid_out: tuple[object, list[Piece]] = None, []

    @property
    def face_box(self) -> Box:
        return Box(self.box.x + 6, self.box.y + (0 if self.compact else 14), *(FACES[self.compact],) * 2)

    @property
    def purse(self) -> Point:
        """Where its coins land."""
        return self.face_box.at(0.92, 0.68 if self.compact else 0.8)

    def new_round(self, badges: tuple[Badge, ...], *, fumbled: bool) -> None:
        self.badges, self.fumbled = badges, fumbled
        self.held, self.mood, self.gain, self.slipped = set(), Mood.IDLE, None, False
        self._lands = LONG_AGO

    def press(self, figurine: Figurine, now: float) -> None:
        self._pressed[Control(figurine)] = now

    def lit(self, figurine: str, now: float) -> bool:
        return now - self._pressed.get(Control(figurine), LONG_AGO) < LIT_MS

    def figurine_at(self, point: Point) -> Figurine | None:
        return next((Figurine(control) for control, key in self._keys().items() if key.holds(point)), None)

    def set_score(self, score: int, lands: float) -> None:
        self._before, self._lands = round(self._score.target), lands
        self._score.to(score, lands)

    def rehearse(self, canvas: Canvas) -> None:
        """Ask for all that a race can bring."""
        draw_pieces(canvas, self.pieces(-LONG_AGO))
        _draw_crown(canvas, _crown_box(self.face_box))
        for mood in (Mood.IDLE, Mood.GRABBING, Mood.SULKING):
            draw_face(canvas, self.player, self.face_box, mood)
        for art in LOCKS.values():
            _draw_art(canvas, self._lock_box, art)
        for control, key in self._keys().items():
            _draw_key(canvas, key, control, self._glyph(control), self.player.rgb)

    def pieces(self, now: float) -> list[Piece]:
        """They are laid out again only when something about the seat has changed."""
        lit = [control for control, at in self._pressed.items() if now - at < LIT_MS]
        moving = lit, self._grabbing(now), self._hop(now), self._score.at(now)
        timed = now >= self._lands, now < self.locked_until
        marks = self.mood, self.gain, self.strode, self.slipped, self.fumbled, self.crowned, self.streak, self.calling
        seat = self.player.human, self.glyphs, self.compact, self.badges, self.unit, self.target, self._before
        look = moving, timed, marks, seat, self._score.target, set(self.held)
        if look != self._laid_out[0]:
            self._laid_out = look, list(self._lay_out(now))
        return self._laid_out[1]

    def _grabbing(self, now: float) -> bool:
        return self.mood is Mood.IDLE and now - max(self._pressed.values(), default=LONG_AGO) < ARM_MS

    def _hop(self, now: float) -> int:
        return round(14 * bump(now - self.hopped, HOP_MS))

    def _lay_out(self, now: float) -> Iterator[Piece]:
        player, box, face = self.player, self.box, self.face_box
        keys, landed = self._keys(), now >= self._lands
        name = Box(box.x + 18, face.bottom - 2, box.w - 36, 38 if self.compact else 48)
        track = Box(box.x + 22, name.bottom + (4 if self.compact else 6), box.w - 44, 14 if self.compact else 20)
        top = face.y + face.h * 0.26
        plate = Box(box.x, top, box.w, (box.bottom if keys else track.bottom + 20) - top)
        yield piece(_draw_plate, plate, name, player, player.human, self.calling, spill=14)

        figure = Box(face.right + 28, top + 10, box.right - face.right - 40, name.y - top - 6)
        yield piece(_draw_score, figure, round(self._score.target) if landed else self._before, self.unit, spill=4)
        yield piece(_draw_tracker, track, min(self._score.at(now) / self.target, 1), player.color, spill=16)
        for control, key in keys.items():
            lit = control in self.held or self.lit(control, now)
            yield piece(_draw_key, key, control, self._glyph(control), player.rgb if lit else None, spill=1)
        if self.badges:
            yield piece(draw_badges, Box(face.right - 28, top - 34, box.right - face.right + 22, 46), self.badges)
        yield from self._face(now)
        if landed and self.gain is not None:
            yield piece(draw_coin, Box.around(self.purse, COIN), self.gain, spill=2)
            if self.strode:
                yield piece(_draw_art, Box.around(self.purse, 50).moved(-44, 22), "gloobz/boot", spill=2)
        elif landed and self.slipped:
            yield piece(_draw_art, Box.around(self.purse, COIN), "ui/cross", spill=2)

    def _face(self, now: float) -> Iterator[Piece]:
        face = self.face_box.moved(0, -self._hop(now))
        locked = now < self.locked_until
        mood = Mood.SULKING if locked else Mood.GRABBING if self._grabbing(now) else self.mood
        yield piece(_draw_face, face, self.player, mood, spill=2)
        # The winning look has a crown of its own.
        if self.crowned and mood is not Mood.WINNING:
            yield piece(_draw_crown, _crown_box(face), spill=16)
        if self.streak:
            yield piece(_draw_streak, self._lock_box.inset(8), self.streak)
        if locked:
            yield piece(_draw_art, self._lock_box, LOCKS[self.fumbled])

    @property
    def _lock_box(self) -> Box:
        return Box.around(self.face_box.at(0.16, 0.62 if self.compact else 0.76), 86)

    def _glyph(self, control: Control) -> Glyph:
        return self.glyphs[list(Control).index(control)]

    def _keys(self) -> dict[Control, Box]:
        if not (self.compact and self.glyphs):
            return {}
        keys = key_boxes(Box(self.box.x + 12, self.box.bottom - KEYPAD - 10, self.box.w - 24, KEYPAD))
        return {control: keys[control] for control in self._controls}


def _crown_box(face: Box) -> Box:
    return Box.around(face.at(0.16, 0.1), face.w * 0.46)


def _draw_plate(canvas: Canvas, box: Box, name: Box, player: Person, human: bool, calling: bool) -> None:
    if calling:
        canvas.panel(box.inset(-10), theme.WHITE, radius=40)
    canvas.panel(box, theme.PANEL, player.rgb, radius=30, shadow=not calling)
    if not human:
        canvas.sprite("ui/bot", Box.around((name.right - 18, name.center[1]), 36))
        name = name._replace(w=name.w - 42)
    canvas.text(player.name, name, theme.BODY, player.rgb, align="left", shorten=True)


def _draw_score(canvas: Canvas, box: Box, score: int, unit: str) -> None:
    if unit:
        box = box._replace(h=box.h - 34)
        canvas.text(unit, Box(box.x - 4, box.bottom, box.w + 8, 34), theme.SMALL, theme.MUTED, condense=True)
    canvas.text(str(score), box, theme.HUGE, condense=True)


def _draw_tracker(canvas: Canvas, box: Box, share: float, color: int) -> None:
    draw_bar(canvas, box, share, theme.SEAT_COLORS[color])
    canvas.sprite("ui/trophy", Box.around(box.inset(8, 0).at(1, 0.5), MARKER))
    draw_emblem(canvas, color, Box.around(box.inset(8, 0).at(share, 0.5), MARKER))


def _draw_key(canvas: Canvas, box: Box, control: Control, glyph: Glyph, lit: theme.Color | None) -> None:
    draw_key(canvas, control, glyph, box, lit)


def _draw_face(canvas: Canvas, box: Box, player: Person, mood: Mood) -> None:
    draw_face(canvas, player, box, mood)


def _draw_crown(canvas: Canvas, box: Box) -> None:
    canvas.sticker("crown", box.inset(-8), lambda sheet, local: sheet.sprite("ui/crown", local.inset(8), angle=24))


def _draw_streak(canvas: Canvas, box: Box, rounds: int) -> None:
    canvas.sprite("ui/flame", box)
    canvas.text(str(rounds), box.inset(4, 14).moved(0, 10), theme.BODY, outline=True)


def _draw_art(canvas: Canvas, box: Box, art: str) -> None:
    canvas.sprite(art, box)
