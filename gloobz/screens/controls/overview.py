"""The Controls menu: every keyboard seat and pad, the presets, and the key test."""

from collections.abc import Callable
from functools import partial

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import Control
from gloobz.engine.input.glyphs import key_glyph
from gloobz.engine.input.keyboard import DEFAULT_KEYS, LAPTOP_KEYS, Bindings
from gloobz.engine.menu import ROW_GAP, Row
from gloobz.language import _
from gloobz.screens.controls.blocking import KeyTestScreen
from gloobz.screens.controls.cards import LIST, PICTURE, ROW_HEIGHT, draw_card
from gloobz.screens.controls.layouts import KeyLayout, Layout, PadLayout, key_set_name, pad_name, save_keys
from gloobz.screens.controls.mapping import MappingScreen
from gloobz.screens.controls.rebind import RebindScreen
from gloobz.ui.app import App
from gloobz.ui.screen import MenuScreen

Picture = Callable[[Canvas], None]


class ControlsScreen(MenuScreen):
    menu_box = LIST
    row_height = ROW_HEIGHT

    def heading(self) -> str:
        return _("Controls")

    def rows(self) -> list[Row]:
        return [row for row, _picture in self._entries()]

    def draw_body(self, canvas: Canvas, now: float) -> None:
        super().draw_body(canvas, now)
        entries = self._entries()
        entries[min(self.menu.index, len(entries) - 1)][1](canvas)

    def _entries(self) -> list[tuple[Row, Picture]]:
        """Each row, and the picture beside it."""
        app, keys = self.app, self.app.input.keyboard.bindings
        laptop = Row(
            _("Three on a laptop"),
            self._use_laptop_keys,
            "ui/tick" if keys == LAPTOP_KEYS else "ui/people",
            note=_("Keys for three players, with no number pad."),
        )
        test = Row(
            _("Key test"),
            lambda: app.scenes.push(KeyTestScreen(app)),
            "ui/target",
            note=_("Find the keys that your keyboard blocks when many are held."),
        )
        reset = Row(
            _("Reset all controls"),
            lambda: app.scenes.push(ReplaceScreen(app, DEFAULT_KEYS, self._reset)),
            "ui/cross",
            note=_("Every keyboard seat and pad gets its usual controls back."),
        )
        return [
            *(self._layout_entry(KeyLayout(app, device)) for device in keys),
            *map(self._pad_entry, app.input.pads.joysticks),
            (laptop, partial(_draw_key_sets, LAPTOP_KEYS)),
            (test, partial(_draw_key_sets, keys)),
            (reset, partial(_draw_key_sets, DEFAULT_KEYS)),
        ]

    def _layout_entry(self, layout: Layout, title: str = "") -> tuple[Row, Picture]:
        note = _("Change these buttons.") if title else _("Change these keys.")
        in_hand = _("In your hands") if title and layout.device == self.app.input.last_device else ""
        row = Row(layout.name, lambda: self.app.scenes.push(RebindScreen(layout)), layout.icon, in_hand, note=note)
        return row, lambda canvas: draw_card(canvas, title or layout.name, layout.glyphs, PICTURE)

    def _pad_entry(self, device: str) -> tuple[Row, Picture]:
        app, name = self.app, self.app.input.pads.joysticks[device].name
        if device in app.input.pads.plugged:
            return self._layout_entry(PadLayout(app, device), name)
        row = Row(
            pad_name(app, device),
            lambda: app.scenes.push(MappingScreen(app, device)),
            "ui/warning",
            note=_("Set it up by pressing each button once."),
        )
        return row, partial(_draw_unknown_pad, name)

    def _use_laptop_keys(self) -> None:
        def use() -> None:
            save_keys(self.app, LAPTOP_KEYS)
            self.app.tell(_("Keyboards 1 to 3 now fit on a laptop."), "keyboard")

        if self.app.input.keyboard.bindings in (DEFAULT_KEYS, LAPTOP_KEYS):
            use()
        else:
            self.app.scenes.push(ReplaceScreen(self.app, LAPTOP_KEYS, use))

    def _reset(self) -> None:
        self.app.settings.pads = {}
        save_keys(self.app, DEFAULT_KEYS)
        self.app.tell(_("The usual controls are back."), "keyboard")


class ReplaceScreen(MenuScreen):
    """Asks before a preset overwrites what someone has set."""

    menu_box = Box(LIST.x, LIST.bottom - 2 * ROW_HEIGHT - ROW_GAP, LIST.w, 2 * ROW_HEIGHT + ROW_GAP)
    row_height = ROW_HEIGHT

    def __init__(self, app: App, keys: Bindings, replace: Callable[[], None]) -> None:
        super().__init__(app)
        self._keys = keys
        self._replace = replace

    def heading(self) -> str:
        return _("Replace your controls?")

    def rows(self) -> list[Row]:
        return [
            Row(_("Keep mine"), self.app.scenes.pop, "ui/cross"),
            Row(_("Use these"), self._accept, "ui/tick"),
        ]

    def draw_body(self, canvas: Canvas, now: float) -> None:
        super().draw_body(canvas, now)
        box = LIST._replace(h=self.menu_box.y - LIST.y - 28)
        canvas.panel(box, theme.PANEL, theme.EDGE, shadow=True)
        canvas.sprite("ui/warning", Box.around(box.at(0.5, 0.32), 190))
        warning = _("These take the place of the controls that you have set.")
        canvas.text(warning, Box.around(box.at(0.5, 0.75), box.w - 120, 170))
        _draw_key_sets(self._keys, canvas)

    def _accept(self) -> None:
        self._replace()
        self.app.scenes.pop()


def _draw_key_sets(bindings: Bindings, canvas: Canvas) -> None:
    boxes = [box for row in PICTURE.rows(2, 20) for box in row.columns(2, 20)]
    for (device, keys), box in zip(bindings.items(), boxes, strict=True):
        draw_card(canvas, key_set_name(device), [key_glyph(keys[control]) for control in Control], box)


def _draw_unknown_pad(name: str, canvas: Canvas) -> None:
    box = PICTURE
    canvas.panel(box, theme.PANEL, theme.EDGE, shadow=True)
    canvas.text(name, Box(box.x + 24, box.y + 12, box.w - 48, 56), theme.BODY, theme.GOLD, shorten=True)
    canvas.sprite("ui/pad", Box.around(box.at(0.5, 0.44), 300))
    canvas.text(_("The game doesn't know this pad yet."), Box.around(box.at(0.5, 0.82), box.w - 80, 100))
