"""A table for one, played with whatever device comes to hand. Solo play and the tutorial share it."""

import math
from collections.abc import Iterable

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import KEYBOARD, MOUSE, Control, InputEvent, Nav, Pointer, Press, TimeJump
from gloobz.engine.input.glyphs import Glyph
from gloobz.engine.maps.table_map import TableMap
from gloobz.engine.motion import LONG_AGO
from gloobz.engine.widgets import POP_MS, Hint, draw_banner, draw_hints
from gloobz.grab.cards import Figurine, Kind
from gloobz.grab.events import FalseStart, Grabbed
from gloobz.grab.solo.attempt import Outcome
from gloobz.grab.solo.challenge import Challenge, Happening, Phase
from gloobz.grab.solo.modes import Help, Patient
from gloobz.grab.table.arena import Arena
from gloobz.grab.table.board import CALL_COLORS, RUMBLES
from gloobz.grab.table.call_buttons import task
from gloobz.grab.table.seat_panel import SeatPanel
from gloobz.grab.table.tags import Taker
from gloobz.language import _
from gloobz.rules.chance import Chance
from gloobz.rules.seats import KEY_SETS
from gloobz.ui.app import App
from gloobz.ui.game_screens import spot
from gloobz.ui.play import PlayScene

# Late presses from the race must not skip the explanation of a mistake.
SKIPPABLE_AFTER_MS = 600
HALO = 60


class LoneTable(PlayScene):
    def __init__(self, app: App, table: TableMap, challenge: Challenge, panel: SeatPanel, device: str) -> None:
        super().__init__(app, table)
        self.challenge = challenge
        self.panel = panel
        self.device = KEY_SETS[0] if device == KEYBOARD else device
        self.arena = Arena(app, table, challenge.figurines, [panel])
        self.banner = "", theme.VIOLET, LONG_AGO
        self._faces = Chance(challenge.seed, "faces")
        self._rehearsed: Canvas | None = None
        self._show_controls()

    def draw_sides(self, canvas: Canvas, now: float) -> None:
        """All that stands beside the table, but for the player's own panel."""

    def rehearse_sides(self, canvas: Canvas) -> None:
        """Ask for whatever `draw_sides` may come to show in a race."""

    def dealt(self) -> None:
        """A card is on its way."""

    def checked(self, outcome: Outcome) -> None:
        """A card is over, and the table shows its check."""

    def ended(self) -> None:
        """No card is to come."""

    @property
    def held_up(self) -> bool:
        """Whether a check is waiting for the player to go on."""
        challenge = self.challenge
        waiting = challenge.phase is Phase.CHECKING and challenge.lasts == math.inf
        return waiting and challenge.age >= SKIPPABLE_AFTER_MS

    def lost_pad(self) -> bool:
        return self.device not in (*KEY_SETS, MOUSE, *self.app.input.pads.plugged)

    def enter(self) -> None:
        super().enter()
        if self.lost_pad():
            self.device = KEY_SETS[0]
        self._show_controls()
        self.show(self.challenge.resume(self.app.input.now))

    def handle(self, event: InputEvent) -> None:
        super().handle(event)
        # A stall that is no reason to pause must not run the clock down either.
        if isinstance(event, TimeJump) and self.app.scenes.top is self:
            self.show(self.challenge.resume(self.app.input.now))

    def play(self, event: Press | Pointer) -> None:
        if figurine := self.read(event):
            self.panel.press(figurine, self.clock)
            self.show(self.challenge.press(figurine, event.stamp))
        if self.held_up and (event.click if isinstance(event, Pointer) else event.own_nav is Nav.OK):
            self.show(self.challenge.go_on())

    def read(self, event: Press | Pointer) -> Figurine | None:
        """The figurine that an input asks for. Its device becomes the one in use."""
        if isinstance(event, Press):
            device, figurine = event.device, Figurine(event.control) if event.control else None
        else:
            under = self.arena.figurine_at(event.at) or self.panel.figurine_at(event.at)
            device, figurine = MOUSE, under if event.click else None
        if figurine not in self.challenge.figurines:
            return None
        self.device = device
        # New labels would have to be rasterised, so in a race they wait for its check.
        if not self.racing:
            self._show_controls()
        return figurine

    def update(self, step: float) -> None:
        self.show(self.challenge.advance(self.app.input.now))

    def presented(self, stamp: float) -> None:
        super().presented(stamp)
        if self.challenge.phase is Phase.TURNING:
            self.show(self.challenge.turn(stamp))

    def show(self, happenings: Iterable[Happening]) -> None:
        challenge, sound, now = self.challenge, self.app.sound, self.clock
        self.racing = challenge.phase in (Phase.WAITING, Phase.TURNING, Phase.RACING)
        for happening in happenings:
            match happening:
                case Phase.WAITING:
                    self._deal()
                case Phase.TURNING:
                    self.arena.reveal()
                case Phase.RACING:
                    self.panel.locked_until = now + challenge.timing.lock * challenge.locked
                    sound.play("flip")
                case Phase.CHECKING:
                    self._check(challenge.outcomes[-1])
                case Phase.OVER:
                    self.ended()
                case FalseStart():
                    self.panel.locked_until = math.inf
                    sound.play("false-start")
                case Grabbed(figurine=figurine):
                    self.grab(figurine)

    def grab(self, figurine: Figurine) -> None:
        color = self.panel.player.color
        self.arena.reach(self.panel, figurine, self.clock, won=True)
        self.app.sound.play(f"grab-{color}")
        self.app.input.device(self.device).rumble(*RUMBLES["won"])

    def hints(self, now: float) -> list[Hint]:
        if self.racing:
            return [Hint(self._race_lines()[self.challenge.locked])]
        return [self.go_on_hint(_("Next card"))] if self.held_up else []

    def go_on_hint(self, label: str) -> Hint:
        if self.device == MOUSE:
            return Hint(label, self.panel.glyphs[:1], Nav.OK)
        return self.app.hint(label, Nav.OK, device=self.device)

    def draw(self, canvas: Canvas, now: float) -> None:
        if self.racing and self._rehearsed is not canvas:
            self._rehearse(canvas)
        self.arena.draw(canvas, now)
        self.draw_sides(canvas, now)
        if isinstance(self.challenge, Patient) and self.challenge.help is Help.ANSWER:
            for figurine in set(self.challenge.deal.wanted) - self.panel.held:
                _point_out(canvas, self.arena.places[figurine])
        text, color, since = self.banner
        draw_banner(canvas, text, spot(self.map, "banner"), color, POP_MS if self.app.calm else now - since)
        self.draw_prompt(canvas, now)

    def _race_lines(self) -> tuple[str, str]:
        return task(self.challenge.deal.call), _("False start! Your hand is locked for a moment.")

    def _rehearse(self, canvas: Canvas) -> None:
        self._rehearsed = canvas
        with canvas.rehearsal():
            self.arena.rehearse(canvas)
            self.rehearse_sides(canvas)
            for box in self.arena.places.values():
                _point_out(canvas, box)
            for line in self._race_lines():
                draw_hints(canvas, [Hint(line), self.pause_hint], spot(self.map, "prompt"))

    def _show_controls(self) -> None:
        app, clicks = self.app, (Glyph(art="ui/mouse"),) * len(Control)
        self.panel.glyphs = clicks if self.device == MOUSE else app.input.device(self.device).control_glyphs()
        self.pause_hint = app.hint(self.pause_label(), Nav.PAUSE, device=self.device)

    def pause_label(self) -> str:
        return _("Pause")

    def _deal(self) -> None:
        challenge, call = self.challenge, self.challenge.deal.call
        self._rehearsed, self.panel.held, self.panel.gain = None, set(), None
        self.arena.prepare(challenge.deal.card, self._faces)
        self.arena.deal(self.clock, challenge.lasts)
        self.banner = self.app.say(call), CALL_COLORS[call], self.clock
        self.app.sound.play("call")
        self.dealt()

    def _check(self, outcome: Outcome) -> None:
        app, deal, player = self.app, outcome.deal, self.panel.player
        takers = {taken: Taker(player.name, player.color, worth) for taken, worth in outcome.worths.items()}
        self.arena.check(deal.call, deal.card, deal.wanted, takers, self.clock)
        self.panel.gain, self.panel.locked_until = sum(outcome.worths.values()), LONG_AGO
        self.panel.set_score(self.challenge.score, self.clock)
        self._show_controls()
        if deal.card.kind is not Kind.PLAIN:
            self.banner = app.say(deal.card.kind), theme.VIOLET, self.clock
            app.sound.play(deal.card.kind)
        if not outcome.cut_short:
            app.sound.play("right" if outcome.clean else "wrong")
        if outcome.wrong:
            app.input.device(self.device).rumble(*RUMBLES["wrong"])
        self.checked(outcome)


def _point_out(canvas: Canvas, figurine: Box) -> None:
    mark = Box.around(figurine.at(0.92, 0.14), HALO + 16)
    canvas.panel(mark, theme.CREAM, theme.INK, radius=mark.h / 2)
    canvas.sprite("ui/tick", mark.inset(12))
