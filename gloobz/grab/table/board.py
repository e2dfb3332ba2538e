"""A match of Gloobz as it looks, sounds and feels."""

import math
from collections.abc import Sequence
from itertools import takewhile

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.maps.table_map import TableMap
from gloobz.engine.motion import LONG_AGO
from gloobz.engine.sound import LINES
from gloobz.engine.widgets import POP_MS, draw_banner
from gloobz.grab.cards import Call, Kind
from gloobz.grab.crew import CHECK_MS
from gloobz.grab.events import (
    Called,
    Checked,
    FalseStart,
    Grabbed,
    Missed,
    Pressed,
    Redealt,
    Revealed,
)
from gloobz.grab.match import GloobzMatch, Phase
from gloobz.grab.race import PHOTO_FINISH_MS
from gloobz.grab.table.arena import Arena
from gloobz.grab.table.seat_panel import SeatPanel
from gloobz.grab.table.tags import Taker
from gloobz.language import _, decimal
from gloobz.rules.chance import Chance
from gloobz.rules.events import Event, Resume, Turn
from gloobz.ui.app import App
from gloobz.ui.game_screens import Board, seat_spot, spot
from gloobz.ui.party import Player, short

OPENING_MS = 1400
REMARK_MS = 1500
REPLAYED_CALL_MS = 800
# No arm reaches for a figurine that went this long ago.
HOPELESS_MS = 250
SLOW_MOTION = 0.15
SLOW_AROUND_MS = 100

CALL_COLORS = {Call.MORE: theme.PINK, Call.LESS: theme.TEAL}
# Low motor, high motor, milliseconds.
RUMBLES = {"won": (0.0, 0.6, 70), "lost": (0.3, 0.0, 50), "wrong": (0.9, 0.3, 220)}


class GloobzBoard(Board):
    def __init__(self, app: App, match: GloobzMatch, players: list[Player], table: TableMap) -> None:
        self._app = app
        self._match = match
        self._players = players
        self._banner_box = spot(table, "banner")
        self.panels = [
            SeatPanel(player, seat_spot(table, seat, len(players)), match.figurines, match.start.target, score)
            for seat, (player, score) in enumerate(zip(players, match.scores, strict=True))
        ]
        self.arena = Arena(app, table, match.figurines, self.panels)
        # When the present phase began, and how long a check stays up.
        self.since = 0.0
        self.lasts = float(OPENING_MS)
        self._banner = _("First to {target} wins").format(target=match.start.target), theme.VIOLET, LONG_AGO
        self._remarks: list[str] = []
        self._rehearsed: Canvas | None = None
        self._reset_panels()

    def show(self, event: Event, now: float) -> None:
        match, sound = self._match, self._app.sound
        match event:
            case Turn():
                self._open_turn(now)
            case Called():
                self._deal(now)
            case Resume():
                self._carry_on(now)
            case Redealt():
                self.arena.clear()
            case FalseStart(seat=seat):
                self.panels[seat].locked_until = math.inf
                self._remarks = [self.false_start_remark(seat)]
                sound.play("false-start")
            case Revealed():
                self.since = now
                self.arena.reveal()
                for seat in match.locked:
                    self.panels[seat].locked_until = now + match.start.timing.lock
                sound.play("flip")
            case Pressed():
                self.panels[event.seat].press(event.figurine, now)
            case Grabbed() | Missed():
                self._reach(event, now)
            case Checked():
                self._check(event, now)

    def ready_for(self, event: Event, now: float) -> bool:
        waits: dict[type[Event], float] = {
            Turn: self.lasts,
            Called: REPLAYED_CALL_MS,
            Revealed: self._match.wait_ms,
        }
        if isinstance(event, FalseStart | Pressed | Grabbed | Missed):
            return now - self.since >= event.ms
        if isinstance(event, Checked) and self._match.phase is Phase.RACING:
            return now - self.since >= self._match.race.closes_at
        return now - self.since >= waits.get(type(event), 0)

    def replay_speed(self, upcoming: Sequence[Event], now: float) -> float:
        if self._match.phase is not Phase.RACING:
            return 1.0
        # The misses just made count too, since their hands are still on the way.
        rest = takewhile(lambda event: not isinstance(event, Checked | Redealt), upcoming)
        misses = [*self._match.race.misses, *(event for event in rest if isinstance(event, Missed))]
        age = now - self.since
        close = any(
            miss.behind <= PHOTO_FINISH_MS and -miss.behind - SLOW_AROUND_MS <= age - miss.ms <= SLOW_AROUND_MS
            for miss in misses
        )
        return SLOW_MOTION if close else 1.0

    def commentary(self, now: float) -> str:
        """Several photo finishes take turns."""
        if not self._remarks:
            return ""
        return self._remarks[int(max(now - self.since, 0) * len(self._remarks) / self.lasts) % len(self._remarks)]

    def false_start_remark(self, seat: int) -> str:
        return _("False start, {name}!").format(name=short(self._players[seat].name))

    def draw(self, canvas: Canvas, now: float) -> None:
        if self._rehearsed is not canvas:
            self._rehearse(canvas)
        self.arena.draw(canvas, now)
        text, color, since = self._banner
        draw_banner(canvas, text, self._banner_box, color, POP_MS if self._app.calm else now - since)

    def _rehearse(self, canvas: Canvas) -> None:
        self._rehearsed = canvas
        with canvas.rehearsal():
            self.arena.rehearse(canvas)
            for call, color in CALL_COLORS.items():
                draw_banner(canvas, _(LINES[call]), self._banner_box, color)

    def _reset_panels(self) -> None:
        match = self._match
        for seat, panel in enumerate(self.panels):
            panel.glyphs = self._app.input.device(panel.player.device).control_glyphs() if panel.player.human else ()
            panel.delay, panel.forgiven = match.handicaps.delays[seat], seat in match.handicaps.forgiven
            panel.held, panel.gain = set(), None
            panel.locked_until = math.inf if seat in match.locked else LONG_AGO
            panel.calling = match.phase is Phase.CALLING and seat == match.active

    def _carry_on(self, now: float) -> None:
        """Seats may have changed hands, and a card that was on its way starts again."""
        if self._match.phase is not Phase.BETWEEN:
            self._open_turn(now)

    def _open_turn(self, now: float) -> None:
        match = self._match
        self.since, self._remarks, self._rehearsed = now, [], None
        self._reset_panels()
        self.arena.clear()
        self.arena.prepare(match.pile.top, Chance(match.start.seed, f"face {len(match.events)}"))
        if match.phase is Phase.WAITING:
            self._deal(now)
        else:
            self._banner = _("{name} calls").format(name=self._players[match.active].name), theme.VIOLET, now

    def _deal(self, now: float) -> None:
        match = self._match
        self.since = now
        self.panels[match.active].calling = False
        self.arena.deal(now, match.wait_ms)
        self._banner = self._app.say(match.call), CALL_COLORS[match.call], now
        self._app.sound.play("call")

    def _reach(self, event: Grabbed | Missed, now: float) -> None:
        panel, won = self.panels[event.seat], isinstance(event, Grabbed)
        if isinstance(event, Grabbed) or event.behind <= HOPELESS_MS:
            self.arena.reach(panel, event.figurine, now, won=won)
        self._app.sound.play(f"grab-{panel.player.color}" if won else "miss")
        self._app.input.device(panel.player.device).rumble(*RUMBLES["won" if won else "lost"])

    def _check(self, check: Checked, now: float) -> None:
        match, app, players = self._match, self._app, self._players
        takers = {v.figurine: Taker(players[v.seat].name, players[v.seat].color, v.points) for v in check.verdicts}
        self.arena.check(match.call, match.card, check.wanted, takers, now)
        for seat, panel in enumerate(self.panels):
            mine = [verdict for verdict in check.verdicts if verdict.seat == seat]
            panel.gain = sum(verdict.points for verdict in mine) if mine else None
            panel.set_score(check.scores[seat], now)
            if any(verdict.figurine not in check.wanted for verdict in mine):
                app.input.device(panel.player.device).rumble(*RUMBLES["wrong"])

        finishes = match.race.photo_finishes()
        self._remarks = [self._photo_finish(miss) for miss in finishes]
        self.since, self.lasts = now, max(CHECK_MS, REMARK_MS * len(finishes)) * match.start.slowness
        if match.card.kind is not Kind.PLAIN:
            self._banner = app.say(match.card.kind), theme.VIOLET, now
            app.sound.play(match.card.kind)
        elif finishes:
            app.say("dead-heat" if finishes[0].behind == 0 else "photo")
            app.sound.play("photo")
        if check.verdicts:
            app.sound.play("right" if all(verdict.points > 0 for verdict in check.verdicts) else "wrong")

    def _photo_finish(self, miss: Missed) -> str:
        winner, loser = self._players[self._match.race.grabs[miss.figurine].seat], self._players[miss.seat]
        if miss.behind == 0:
            return _("Dead heat! {winner} won the draw").format(winner=short(winner.name))
        ms = decimal(miss.behind, ".0f" if miss.behind >= 10 else ".1f")
        remark = _("Photo finish! {winner} beat {loser} by {ms} ms")
        return remark.format(winner=short(winner.name), loser=short(loser.name), ms=ms)
