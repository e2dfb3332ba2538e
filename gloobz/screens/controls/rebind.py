"""Rebinding one seat or pad: choose a control, press its new key, and settle any clash."""

from functools import partial

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.bindings import Slot, owner
from gloobz.engine.input.events import Control, InputEvent, Nav, Press
from gloobz.engine.input.glyphs import Glyph, key_glyph
from gloobz.engine.menu import ROW_GAP, Row
from gloobz.engine.widgets import Hint
from gloobz.language import _
from gloobz.screens.controls.cards import (
    DIALOG,
    LIST,
    PICTURE,
    draw_button,
    draw_card,
    draw_patience,
    draw_tile,
    patience_left,
)
from gloobz.screens.controls.layouts import CONTROL_NAMES, Layout, PadLayout
from gloobz.screens.controls.mapping import MappingScreen
from gloobz.ui.screen import MenuScreen, Screen


class RebindScreen(MenuScreen):
    menu_box = LIST

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        # Every row shows at once, so that the key caps stay beside their figurines.
        count = len(Control) + isinstance(layout, PadLayout)
        self.row_height = (LIST.h + ROW_GAP) // count - ROW_GAP
        super().__init__(layout.app)

    def heading(self) -> str:
        return self._layout.name

    def rows(self) -> list[Row]:
        layout, push = self._layout, self.app.scenes.push
        note = _("Choose a figurine, then press its new key.")
        more = []
        if isinstance(layout, PadLayout):
            note = _("Choose a figurine, then press its new button. Pads of one model share their buttons.")
            more.append(
                Row(
                    _("Set this pad up again"),
                    lambda: push(MappingScreen(self.app, layout.device)),
                    "ui/gear",
                    note=_("For a pad whose buttons aren't where the pictures show them."),
                )
            )
        figurines = [
            Row(_(name), partial(self._capture, control), f"gloobz/{control}", note=note)
            for control, name in CONTROL_NAMES.items()
        ]
        return [*figurines, *more]

    def handle(self, event: InputEvent) -> None:
        if self._layout.present:
            super().handle(event)

    def update(self, step: float) -> None:
        if not self._layout.present:
            self.back()

    def draw_body(self, canvas: Canvas, now: float) -> None:
        super().draw_body(canvas, now)
        layout = self._layout
        for glyph, row in zip(layout.glyphs, self.menu.places().values(), strict=False):
            draw_button(canvas, glyph, (row.right - 90, row.center[1]))
        title = layout.pad.name if isinstance(layout, PadLayout) else _("As on the table")
        chosen = list(Control)[self.menu.index : self.menu.index + 1]
        draw_card(canvas, title, layout.glyphs, PICTURE, chosen)

    def _capture(self, control: Control) -> None:
        self.app.scenes.push(CaptureScreen(self._layout, control))


class CaptureScreen(Screen):
    """Waits for one control's new key or button."""

    still = False
    takes_every_key = True

    def __init__(self, layout: Layout, control: Control) -> None:
        super().__init__(layout.app)
        self._layout = layout
        self._control = control
        self._refused = False
        self._since = 0.0
        self._steering = layout.app.input.last_device

    def heading(self) -> str:
        return self._layout.name

    def hints(self) -> list[Hint]:
        layout, cancel = self._layout, self.app.hint(_("Cancel"), Nav.PAUSE)
        if isinstance(layout, PadLayout):
            cancel = self.app.hint(_("Cancel"), Nav.PAUSE, device=layout.device)
            cancel = cancel._replace(glyphs=(*cancel.glyphs, key_glyph("escape")))
        return [Hint(_("Keep as it is"), (layout.glyph(layout.codes[self._control]),), Nav.BACK), cancel]

    def close(self) -> None:
        # The key pressed may be another seat's, but the hints are still for whoever was steering.
        self.app.input.last_device = self._steering

    def handle(self, event: InputEvent) -> None:
        if not isinstance(event, Press) or event.nav is Nav.PAUSE or not self._layout.hears(event):
            super().handle(event)
        elif event.code in self._layout.reserved:
            self._since, self._refused = self.clock, True
            self.app.sound.play("error")
        elif not event.repeat:
            self._take(event.code)

    def update(self, step: float) -> None:
        if self._time_left(self.clock) <= 0 or not self._layout.present:
            self.back()

    def draw_body(self, canvas: Canvas, now: float) -> None:
        layout, dialog = self._layout, DIALOG
        canvas.panel(dialog, theme.PANEL, theme.EDGE, shadow=True)
        draw_tile(canvas, self._control, Glyph("?"), Box.around((960, 420), 360, 420))
        if isinstance(layout, PadLayout):
            ask, rule = _("Press the new button for: {figurine}"), _("Start is kept for pausing.")
        else:
            ask, rule = (
                _("Press the new key for: {figurine}"),
                _("Esc, F3, F9 and F11 are kept for the game."),
            )
        ask = ask.format(figurine=_(CONTROL_NAMES[self._control]))
        canvas.text(ask, Box(400, 660, 1120, 80), theme.LARGE, theme.GOLD)
        if self._refused:
            rule = _("Esc, F3, F9 and F11 can't be used. Press another key.")
        canvas.text(rule, Box(400, 748, 1120, 80), theme.SMALL, theme.BAD if self._refused else theme.MUTED)
        draw_patience(canvas, dialog, self._time_left(now))

    def _time_left(self, now: float) -> float:
        return patience_left(now - self._since, self.app.slowness)

    def _take(self, code: str) -> None:
        layout = self._layout
        other = owner(layout.bindings, code)
        if other and other != (layout.device, self._control):
            self.app.sound.play("error")
            self.app.scenes.replace(ClashScreen(layout, self._control, other))
        else:
            layout.bind(self._control, code)
            self.app.sound.play("select")
            self.app.scenes.pop()


class ClashScreen(MenuScreen):
    """The key is in use. Nothing changes unless the two controls swap."""

    menu_box = Box(610, 740, 700, 170)
    row_height = 72

    def __init__(self, layout: Layout, control: Control, other: Slot) -> None:
        super().__init__(layout.app)
        self._layout = layout
        self._control = control
        self._other = other
        self._code = layout.bindings[other[0]][other[1]]

    def heading(self) -> str:
        return _("Already in use")

    def rows(self) -> list[Row]:
        return [
            Row(_("Swap the two"), self._swap, "ui/tick"),
            Row(
                _("Press another"),
                lambda: self.app.scenes.replace(CaptureScreen(self._layout, self._control)),
                self._layout.icon,
            ),
        ]

    def draw_body(self, canvas: Canvas, now: float) -> None:
        layout, dialog = self._layout, DIALOG._replace(h=540)
        canvas.panel(dialog, theme.PANEL, theme.EDGE, shadow=True)
        canvas.text(_("Two controls can't share. A swap gives:"), Box(400, 190, 1120, 64))
        slots = ((layout.device, self._control), self._other)
        codes = layout.codes[self._control], self._code
        for x, (device, control), (old, new) in zip((670, 1250), slots, (codes, codes[::-1]), strict=True):
            canvas.panel(Box.around((x, 476), 540, 410), theme.NIGHT)
            canvas.text(layout.name_of(device), Box.around((x, 310), 500, 50), theme.BODY, theme.GOLD)
            canvas.sprite(f"gloobz/{control}", Box.around((x, 430), 170))
            canvas.text(_(CONTROL_NAMES[control]), Box.around((x, 550), 500, 50))
            draw_button(canvas, layout.glyph(old), (x - 100, 630))
            canvas.sprite("ui/play", Box.around((x, 630), 34))
            draw_button(canvas, layout.glyph(new), (x + 100, 630))
        super().draw_body(canvas, now)

    def _swap(self) -> None:
        self._layout.bind(self._control, self._code)
        self.app.scenes.pop()
