"""One seat's panel: name, score, tracker, handicaps, and its controls, which light up."""

from collections.abc import Hashable, Sequence

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box, Point
from gloobz.engine.input.events import Control
from gloobz.engine.input.glyphs import Glyph
from gloobz.engine.motion import LONG_AGO, Glide
from gloobz.engine.widgets import draw_bar, draw_emblem
from gloobz.grab.cards import Figurine
from gloobz.grab.table.tags import signed
from gloobz.language import _, decimal
from gloobz.session.party import Person
from gloobz.ui.keypad import draw_key, draw_keypad, key_boxes

LIT_MS = 160
TRACKER_MS = 700
MARKER = 34


class SeatPanel:
    """The owner sets the public fields as the match goes."""

    def __init__(self, player: Person, box: Box, figurines: Sequence[Figurine], target: int, score: int) -> None:
        self.player = player
        self.box = box
        self.glyphs: tuple[Glyph, ...] = ()
        self.held: set[str] = set()
        self.gain: int | None = None
        # Shown beside the score in place of the target.
        self.unit = ""
        self.delay = 0
        self.forgiven = False
        self.calling = False
        self.locked_until = LONG_AGO
        self._controls = tuple(Control(figurine) for figurine in figurines)
        self.target = target
        self._score = Glide(score, TRACKER_MS)
        self._pressed: dict[Control, float] = {}
        self._keys = key_boxes(_keypad_box(box))

    def press(self, figurine: Figurine, now: float) -> None:
        self._pressed[Control(figurine)] = now

    def figurine_at(self, point: Point) -> Figurine | None:
        return next((Figurine(control) for control, key in self._keys.items() if key.holds(point)), None)

    def set_score(self, score: int, now: float) -> None:
        self._score.to(score, now)

    def rehearse(self, canvas: Canvas) -> None:
        self._draw_plate(canvas)
        canvas.sprite("ui/lock", self._lock_box)
        for control in self._controls:
            self._draw_lit(canvas, control)

    def look(self, now: float) -> Hashable:
        """All that `draw_still` depends on."""
        return self._plate, self.box, self.calling, self._gliding(now)

    def draw_still(self, canvas: Canvas, now: float) -> None:
        if self.calling:
            canvas.panel(self.box.inset(-8), theme.WHITE, radius=34)
        self._draw_plate(canvas)
        if not self._gliding(now):
            self._draw_tracker(canvas, now)

    def draw_moving(self, canvas: Canvas, now: float) -> None:
        if self._gliding(now):
            self._draw_tracker(canvas, now)
        for control in self._controls:
            if control in self.held or now - self._pressed.get(control, LONG_AGO) < LIT_MS:
                self._draw_lit(canvas, control)
        if now < self.locked_until:
            canvas.sprite("ui/lock", self._lock_box)

    @property
    def _lock_box(self) -> Box:
        return Box.around(_keypad_box(self.box).at(0.38, 0.5), 130)

    def _draw_lit(self, canvas: Canvas, control: Control) -> None:
        glyph = self.glyphs[list(Control).index(control)] if self.glyphs else None
        draw_key(canvas, control, glyph, self._keys[control], self.player.rgb)

    @property
    def _plate(self) -> Hashable:
        player, score = self.player, (self._score.target, self.target, self.gain)
        return (
            player.name,
            player.color,
            player.human,
            score,
            self.delay,
            self.forgiven,
            self.glyphs,
            self._controls,
        )

    def _gliding(self, now: float) -> bool:
        return self._score.at(now) != self._score.target

    def _draw_tracker(self, canvas: Canvas, now: float) -> None:
        track, share = _tracker_box(self.box), min(self._score.at(now) / self.target, 1)
        draw_bar(canvas, track, share, self.player.rgb, None)
        draw_emblem(canvas, self.player.color, Box.around(track.inset(8, 0).at(share, 0.5), MARKER))

    def _draw_plate(self, canvas: Canvas) -> None:
        canvas.sticker(self._plate, self.box, self._paint_plate)

    def _paint_plate(self, sheet: Canvas, box: Box) -> None:
        player = self.player
        sheet.panel(box, theme.PANEL, player.rgb, shadow=True)
        draw_emblem(sheet, player.color, Box(16, 14, 38, 38))
        name = Box(62, 10, box.w - (80 if player.human else 118), 44)
        sheet.text(player.name, name, theme.BODY, player.rgb, align="left", shorten=True)
        if not player.human:
            sheet.sprite("ui/bot", Box(box.w - 54, 14, 38, 38))
        sheet.text(str(round(self._score.target)), Box(16, 52, 92, 60), theme.HEADING)
        beside = Box(112, 62, 84, 46)
        if self.gain is None and self.unit:
            sheet.text(self.unit, beside._replace(w=box.w - 130), theme.SMALL, theme.MUTED, align="left")
        elif self.gain is None:
            sheet.text(f"/ {self.target}", beside, theme.SMALL, theme.MUTED, align="left")
        else:
            color = theme.GOOD if self.gain > 0 else theme.BAD if self.gain else theme.MUTED
            sheet.text(signed(self.gain), beside, theme.LARGE, color, align="left")
        if self.delay:
            sheet.sprite("ui/snail", Box(box.w - 164, 66, 38, 38))
            seconds = _("{seconds} s").format(seconds=decimal(self.delay / 1000))
            sheet.text(seconds, Box(box.w - 124, 64, 72, 42), theme.SMALL, theme.GOLD, align="left")
        if self.forgiven:
            sheet.sprite("ui/shield", Box(box.w - 52, 66, 38, 38))
        draw_bar(sheet, _tracker_box(box), 0, player.rgb)
        draw_keypad(sheet, self.glyphs, _keypad_box(box), self._controls)


def _tracker_box(panel: Box) -> Box:
    return Box(panel.x + 22, panel.y + 118, panel.w - 44, 14)


def _keypad_box(panel: Box) -> Box:
    return Box(panel.x + 13, panel.y + 146, panel.w - 26, panel.h - 159)
