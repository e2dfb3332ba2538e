"""Teach SDL a pad that it doesn't know, by pressing each button in turn."""

from typing import NamedTuple

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box, Point
from gloobz.engine.input.events import InputEvent, Nav, Press, RawPress
from gloobz.engine.input.glyphs import button_glyph
from gloobz.engine.input.mappings import steers_by_stick, write_mapping
from gloobz.engine.widgets import Hint
from gloobz.language import N_, _
from gloobz.screens.controls.cards import DIALOG, draw_patience, patience_left
from gloobz.ui.app import App
from gloobz.ui.screen import Screen

PAD_COLOR = (150, 128, 214)
BUTTON = 62
# Pressing this one again skips a part that the pad lacks.
SKIP = "a"


class Step(NamedTuple):
    ask: str
    place: Point
    optional: bool = False


STEPS = {
    "dpup": Step(N_("Press up on the D-pad, or push the stick up"), (730, 346)),
    "dpdown": Step(N_("Press down"), (730, 474)),
    "dpleft": Step(N_("Press left"), (666, 410)),
    "dpright": Step(N_("Press right"), (794, 410)),
    "a": Step(N_("Press the bottom button"), (1190, 474)),
    "b": Step(N_("Press the button on the right"), (1254, 410)),
    "x": Step(N_("Press the button on the left"), (1126, 410), optional=True),
    "y": Step(N_("Press the top button"), (1190, 346), optional=True),
    "start": Step(N_("Press Start, or any button to pause with"), (960, 350), optional=True),
    "leftx": Step(N_("Push the left stick to the right"), (960, 462), optional=True),
    "lefty": Step(N_("Push the left stick down"), (960, 462), optional=True),
}
_STICK = ("leftx", "lefty")


class MappingScreen(Screen):
    still = False

    def __init__(self, app: App, device: str) -> None:
        super().__init__(app)
        self._device = device
        self._joystick = app.input.pads.joysticks[device]
        self._sources: dict[str, str] = {}
        self._waiting = list(STEPS)
        self._problem = ""
        self._since = 0.0

    def heading(self) -> str:
        return _("Set up this pad")

    def hints(self) -> list[Hint]:
        skip = Hint(_("Skip, if the pad has none"), (button_glyph("generic", SKIP),), Nav.OK)
        # This pad's own buttons mean nothing yet.
        cancel = self.app.hint(_("Cancel"), Nav.PAUSE, device="keys1")
        return [*([skip] if STEPS[self._part].optional else []), cancel]

    def enter(self) -> None:
        self.app.input.pads.learning = self._device

    def close(self) -> None:
        self.app.input.pads.learning = None

    def react(self, event: InputEvent) -> None:
        optional = STEPS[self._part].optional
        if isinstance(event, Press) and event.nav is Nav.OK and optional:
            self._go_on()
        elif not isinstance(event, RawPress):
            return
        elif optional and event.source == self._sources[SKIP]:
            self._go_on()
        elif problem := self._problem_with(event.source):
            self._problem, self._since = problem, self.clock
            self.app.sound.play("error")
        else:
            self._sources[self._part] = event.source
            self._go_on()

    def update(self, step: float) -> None:
        if self._time_left(self.clock) <= 0 or self._device not in self.app.input.pads.joysticks:
            self.back()

    def draw_body(self, canvas: Canvas, now: float) -> None:
        canvas.sticker(("mapping", self._joystick.name, self._part), DIALOG, self._paint)
        canvas.text(_(STEPS[self._part].ask), Box(400, 676, 1120, 76), theme.LARGE, theme.GOLD)
        advice = self._problem or self._advice
        canvas.text(advice, Box(400, 756, 1120, 76), theme.SMALL, theme.BAD if self._problem else theme.MUTED)
        draw_patience(canvas, DIALOG, self._time_left(now))

    @property
    def _part(self) -> str:
        return self._waiting[0]

    @property
    def _advice(self) -> str:
        if self._part in ("x", "y"):
            return _("If there is none, press any spare button or trigger.")
        return _("You only do this once. To give up, leave the pad alone.")

    def _time_left(self, now: float) -> float:
        return patience_left(now - self._since, self.app.slowness)

    def _problem_with(self, source: str) -> str:
        stick = self._part in _STICK
        taken = self._sources.values()
        if stick and source[0] not in "+-":
            return _("That isn't a stick. If the pad has none, skip this.")
        if source in taken or (stick and source[1:] in (used[1:] for used in taken)):
            return _("That one is taken. Try another.")
        return ""

    def _go_on(self) -> None:
        part, *waiting = self._waiting
        if steers_by_stick(self._sources) or (part in _STICK and part not in self._sources):
            waiting = [later for later in waiting if later not in _STICK]
        self.app.sound.play("select" if waiting else "join")
        if waiting:
            self._waiting, self._problem, self._since = waiting, "", self.clock
            return
        guid = self._joystick.guid
        self.app.settings.pad_mappings[guid] = write_mapping(guid, self._joystick.name, self._sources)
        self.app.save_settings()
        self.app.tell(_("This pad is ready to play."), "pad")
        self.app.scenes.pop()

    def _paint(self, sheet: Canvas, local: Box) -> None:
        def here(x: float, y: float) -> Point:
            return x - DIALOG.x, y - DIALOG.y

        sheet.panel(local, theme.PANEL, theme.EDGE, shadow=True)
        sheet.text(self._joystick.name, Box(40, 20, local.w - 80, 56), theme.BODY, theme.MUTED, shorten=True)
        for color, grown in ((theme.EDGE, 14), (theme.KEY, 0)):
            sheet.panel(Box.around(here(960, 410), 720 + grown, 270 + grown), color, radius=130 + grown / 2)
            for top, foot in ((716, 672), (1204, 1248)):
                sheet.stroke([here(top, 420), here(foot, 560)], 180 + grown, color)
        for part, step in sorted(STEPS.items(), key=lambda item: item[0] == self._part):
            center, current = here(*step.place), part == self._part
            size = BUTTON + (24 if part in _STICK else 0)
            if current or part in self._sources:
                sheet.dot(center, size + (28 if current else 12), theme.GOLD if current else theme.GOOD)
            sheet.dot(center, size + 2, theme.INK)
            if part.startswith("dp"):
                sheet.sprite(f"ui/arrow-{part.removeprefix('dp')}", Box.around(center, 40))
            elif part == "start":
                sheet.sprite("ui/pause", Box.around(center, 36))
            else:
                sheet.dot(center, size - 14, theme.CREAM if current and part not in _STICK else PAD_COLOR)
            if current and part in _STICK:
                sheet.sprite("ui/arrow-right" if part == "leftx" else "ui/arrow-down", Box.around(center, 46))
