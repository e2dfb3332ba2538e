"""Everyone holds keys at once. A key that the keyboard blocks sends nothing, and so stays dark."""

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import Control, InputEvent, Nav, Press
from gloobz.engine.input.glyphs import key_glyph
from gloobz.engine.widgets import Hint, draw_cap
from gloobz.language import _, ngettext
from gloobz.screens.controls.cards import draw_card
from gloobz.screens.controls.layouts import key_set_name
from gloobz.ui.app import App
from gloobz.ui.screen import Screen

# A seat's Back key is under test too, so it leaves only when tapped this often, alone and quickly.
TAPS = 3
TAPS_MS = 1200
MOST_OTHER_KEYS = 6

SEATS = Box(90, 250, 1740, 340)
COUNT = Box(90, 614, 560, 360)
ADVICE = Box(674, 614, 1156, 360)


class KeyTestScreen(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._most = 0
        # Fixed, since a hint that followed each press would flicker.
        self._steering = app.input.last_device
        self._taps: list[Press] = []

    def heading(self) -> str:
        return _("Key test")

    def hints(self) -> list[Hint]:
        device = self._steering
        own = self.app.hint(_("Back"), Nav.BACK, device=device)
        if device in self.app.input.pads.plugged:
            return [own]
        taps = own.glyphs * TAPS if device in self.app.input.keyboard.bindings else ()
        return [own._replace(glyphs=taps or (key_glyph("escape"),))]

    def handle(self, event: InputEvent) -> None:
        held = self.app.input.keyboard.held
        self._most = max(self._most, len(held))
        seats = self.app.input.keyboard.bindings
        if not isinstance(event, Press) or event.device not in seats:
            super().handle(event)
        elif event.control is Control.SQUARE and held <= {event.code}:
            recent = (tap for tap in self._taps if event.stamp - tap.stamp < TAPS_MS * self.app.slowness)
            self._taps = [*(tap for tap in recent if tap.code == event.code), event]
            if len(self._taps) == TAPS:
                self.back()
        else:
            self._taps = []

    def draw_body(self, canvas: Canvas, now: float) -> None:
        keyboard = self.app.input.keyboard
        task = _("Everyone hold two or three of your keys at once. Each should light up.")
        canvas.text(task, Box(90, 150, 1740, 80), theme.BODY, theme.WHITE, outline=True)
        places = SEATS.columns(len(keyboard.bindings), 24)
        for (device, keys), box, color in zip(keyboard.bindings.items(), places, theme.SEAT_COLORS, strict=False):
            lit = [control for control, key in keys.items() if key in keyboard.held]
            draw_card(canvas, key_set_name(device), self.app.input.device(device).control_glyphs(), box, lit, color)
        self._draw_count(canvas)
        canvas.sticker("key test advice", ADVICE, _paint_advice)

    def _draw_count(self, canvas: Canvas) -> None:
        keyboard = self.app.input.keyboard
        count, x = len(keyboard.held), COUNT.center[0]
        canvas.panel(COUNT, theme.PANEL, theme.EDGE, shadow=True)
        canvas.text(str(count), Box.around((x, 700), 400, 130), theme.HUGE, theme.GOLD)
        canvas.text(ngettext("key is held", "keys are held", count), Box.around((x, 786), 520, 50))
        most = _("Most at once: {count}").format(count=self._most)
        canvas.text(most, Box.around((x, 846), 520, 50), theme.SMALL, theme.MUTED)
        # Keys of no seat are shown too, for trying one out before binding it.
        others = sorted(keyboard.held - {key for keys in keyboard.bindings.values() for key in keys.values()})
        row = Box.around((x, 920), COUNT.w - 40, 50)
        shown = others[:MOST_OTHER_KEYS]
        if not shown:
            canvas.text(_("Other keys show here."), row, theme.SMALL, theme.MUTED)
        for key, box in zip(shown, row.columns(len(shown)), strict=True):
            draw_cap(canvas, key_glyph(key), box.center)


def _paint_advice(sheet: Canvas, box: Box) -> None:
    sheet.panel(box, theme.PANEL, theme.EDGE, shadow=True)
    title = _("A held key stays dark? Your keyboard blocks that mix.")
    sheet.text(title, Box(36, 16, box.w - 72, 66), theme.BODY, theme.GOLD, align="left")
    tips = (
        ("ui/pencil", _("Give that figurine another key, then test again.")),
        ("ui/clock", _("In a race, tap and let go: only held keys block.")),
        ("ui/pad", _("Give someone a pad, or plug in a second keyboard.")),
    )
    for (icon, tip), row in zip(tips, Box(36, 88, box.w - 72, box.h - 108).rows(len(tips)), strict=True):
        sheet.sprite(icon, Box.around((row.x + 28, row.center[1]), 54))
        sheet.text(tip, Box(row.x + 78, row.y, row.w - 78, row.h), theme.BODY, align="left")
