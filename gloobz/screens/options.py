"""The options menu."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from gloobz.engine.geometry import Box
from gloobz.engine.menu import Row, cycled, stops
from gloobz.language import LANGUAGES, _, decimal
from gloobz.screens.controls.overview import ControlsScreen
from gloobz.storage.options import LOUDEST
from gloobz.ui.screen import MenuScreen

SLOWNESSES = (100, 125, 150, 200, 300)
STICK_REACHES = (30, 45, 60, 80)


class OptionsScreen(MenuScreen):
    menu_box = Box(420, 150, 1080, 760)
    row_height = 58

    def heading(self) -> str:
        return _("Options")

    def rows(self) -> list[Row]:
        app, settings = self.app, self.app.settings
        languages = {"auto": _("As the system"), **LANGUAGES}
        translated = _("French and Spanish were translated by a language model.")
        timers = {
            percent: _("{factor} × as long").format(factor=decimal(percent / 100, "g"))
            for percent in sorted({*SLOWNESSES, settings.slowness})
        } | {100: _("Normal")}
        reaches = {
            percent: _("{percent}% of the way").format(percent=percent)
            for percent in sorted({*STICK_REACHES, settings.stick_reach})
        }
        return [
            Row(
                _("Controls"),
                lambda: app.scenes.push(ControlsScreen(app)),
                "ui/keyboard",
                note=_("Change keys and buttons, or test the keyboard."),
            ),
            self._volume(_("Music"), "music_volume"),
            self._volume(_("Effects"), "effects_volume"),
            self._volume(_("Announcer"), "voice_volume"),
            self._switch(_("Mute"), "muted", "mute", _("F9 does this on any screen.")),
            Row(
                _("Fullscreen"),
                icon="ui/film",
                value=_("On") if app.loop.window.fullscreen else _("Off"),
                turn=lambda step: app.toggle_fullscreen(),
                note=_("F11 or Alt+Enter does this on any screen."),
            ),
            self._choice(_("Language"), "language", languages, "book", translated),
            self._switch(_("Larger text"), "large_text", "pencil", _("Text grows wherever there is room.")),
            self._switch(_("Reduced motion"), "reduced_motion", "sparkle", _("No shaking, bobbing or confetti.")),
            self._scale(_("Timers"), "slowness", timers, "snail", _("More time to think, from the next match on.")),
            self._switch(_("Wait at the check"), "wait_at_check", "pause", _("The next card waits for a press.")),
            self._scale(_("Stick"), "stick_reach", reaches, "pad", _("How far a stick must move to press.")),
            self._switch(_("Rumble"), "rumble", "pad", _("Pads shake for a grab won, lost or wrong.")),
            self._switch(_("Share Joy-Cons"), "split_joy_cons", "people", _("Each Joy-Con is a pad of its own.")),
        ]

    def _volume(self, label: str, setting: str) -> Row:
        return self._scale(label, setting, {level: str(level) for level in range(LOUDEST + 1)}, "sound")

    def _switch(self, label: str, setting: str, icon: str, note: str) -> Row:
        return self._choice(label, setting, {False: _("Off"), True: _("On")}, icon, note)

    def _scale(self, label: str, setting: str, options: Mapping[int, str], icon: str, note: str = "") -> Row:
        """Values from least to most, which don't wrap round."""
        row = self._choice(label, setting, options, icon, note)
        return replace(row, stops=stops(list(options), getattr(self.app.settings, setting)))

    def _choice(self, label: str, setting: str, options: Mapping[Any, str], icon: str, note: str = "") -> Row:
        current = getattr(self.app.settings, setting)

        def turn(step: int) -> None:
            setattr(self.app.settings, setting, cycled(list(options), current, step))
            self.app.save_settings()

        return Row(label, icon=f"ui/{icon}", value=options[current], turn=turn, note=note)
