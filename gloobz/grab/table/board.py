"""A match of Gloobz as it looks, sounds and feels."""

import math
from collections.abc import Sequence
from itertools import takewhile

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box, Point
from gloobz.engine.maps.table_map import TableMap
from gloobz.engine.motion import LONG_AGO
from gloobz.engine.sound import LINES
from gloobz.engine.widgets import POP_MS, draw_banner
from gloobz.grab.cards import Call, Figurine, Kind
from gloobz.grab.events import (
    Called,
    Checked,
    FalseStart,
    Grabbed,
    Missed,
    Pressed,
    Redealt,
    Revealed,
    Turning,
)
from gloobz.grab.race import PHOTO_FINISH_MS, photo_finishes
from gloobz.grab.table.arena import Arena
from gloobz.grab.table.card_face import Face, draw_face, scatter
from gloobz.grab.table.seat_panel import SeatPanel
from gloobz.grab.table.tags import Taker
from gloobz.grab.view import Phase, View
from gloobz.language import _, decimal
from gloobz.rules.chance import Chance, new_seed
from gloobz.rules.events import Event, Reseat, Resume, Turn
from gloobz.session.party import Person, short
from gloobz.ui.app import App
from gloobz.ui.board import Board, seat_spot, spot

REPLAYED_CALL_MS = 800
# No arm reaches for a figurine that went this long ago.
HOPELESS_MS = 250
SLOW_MOTION = 0.15
SLOW_AROUND_MS = 100

CALL_COLORS = {Call.MORE: theme.PINK, Call.LESS: theme.TEAL}
# Low motor, high motor, milliseconds.
RUMBLES = {"won": (0.0, 0.6, 70), "lost": (0.3, 0.0, 50), "wrong": (0.9, 0.3, 220)}


class GloobzBoard(Board):
    def __init__(
        self,
        app: App,
        view: View,
        history: list[Event],
        players: list[Person],
        table: TableMap,
        boxes: Sequence[Box] = (),
    ) -> None:
        """`boxes` are the seats' places, if not the map's usual ones."""
        self.view = view
        self._app = app
        self._players = players
        self._banner_box = spot(table, "banner")
        boxes = boxes or [seat_spot(table, seat, len(players)) for seat in range(len(players))]
        self.panels = [
            SeatPanel(player, box, view.figurines, view.target, score)
            for player, box, score in zip(players, boxes, view.scores, strict=True)
        ]
        self.arena = Arena(app, table, view.figurines, self.panels)
        self.banner = _("First to {target} wins").format(target=view.target), theme.VIOLET, LONG_AGO
        # When the present phase began.
        self._since = 0.0
        self._remarks: list[str] = []
        self._rehearsed: Canvas | None = None
        # A card that is due, and shows as soon as its face is rasterised.
        self._turning: Face | None = None
        # The same card must not lie the same way twice, or its look could be learnt.
        self._faces = Chance(new_seed(), "faces")
        self._reset_panels()

    def figurine_at(self, seat: int, point: Point) -> Figurine | None:
        """The figurine under a point, on the table or among this seat's buttons."""
        return self.arena.figurine_at(point) or self.panels[seat].figurine_at(point)

    def show(self, event: Event, view: View, now: float) -> None:
        self.view, sound = view, self._app.sound
        match event:
            case Turn():
                self._open_turn(now)
            case Called():
                self._deal(now)
            case Resume() if view.phase is not Phase.BETWEEN:
                # A card that was on its way starts again.
                self._open_turn(now)
            case Reseat():
                self._reset_panels()
            case Redealt():
                self.arena.clear()
            case FalseStart(seat=seat):
                self.panels[seat].locked_until = math.inf
                self._remarks = [self.false_start_remark(seat)]
                sound.play("false-start")
            case Turning():
                self._turning = scatter(event.card, self._faces)
            case Revealed():
                self._reveal(now)
            case Pressed():
                self.panels[event.seat].press(event.figurine, now)
            case Grabbed() | Missed():
                self.reach(event, now)
            case Checked():
                self._check(event, now)

    def prepare(self, canvas: Canvas) -> bool:
        face = self._turning
        if face and canvas.rehearse_briefly(lambda: draw_face(canvas, face, self.arena.card_box)):
            self._turning = None
            self.arena.reveal(face)
        return self._turning is not None

    def ready_for(self, event: Event, now: float) -> bool:
        waits: dict[type[Event], float] = {
            Turn: self.view.rest_ms,
            Called: REPLAYED_CALL_MS,
            Revealed: self.view.wait_ms,
        }
        if isinstance(event, FalseStart | Pressed | Grabbed | Missed):
            return now - self._since >= event.ms
        if isinstance(event, Checked) and self.view.phase is Phase.RACING:
            return now - self._since >= self.view.closes_at
        return now - self._since >= waits.get(type(event), 0)

    def replay_speed(self, upcoming: Sequence[Event], now: float) -> float:
        if self.view.phase is not Phase.RACING:
            return 1.0
        # The misses just made count too, since their hands are still on the way.
        rest = takewhile(lambda event: not isinstance(event, Checked | Redealt), upcoming)
        misses = [*self.view.misses, *(event for event in rest if isinstance(event, Missed))]
        age = now - self._since
        close = any(
            miss.behind <= PHOTO_FINISH_MS and -miss.behind - SLOW_AROUND_MS <= age - miss.ms <= SLOW_AROUND_MS
            for miss in misses
        )
        return SLOW_MOTION if close else 1.0

    def commentary(self, now: float) -> str:
        """Several photo finishes take turns."""
        if not self._remarks:
            return ""
        return self._remarks[
            int(max(now - self._since, 0) * len(self._remarks) / self.view.rest_ms) % len(self._remarks)
        ]

    def false_start_remark(self, seat: int) -> str:
        return _("False start, {name}!").format(name=short(self._players[seat].name))

    def draw(self, canvas: Canvas, now: float) -> None:
        if self._rehearsed is not canvas:
            self._rehearse(canvas)
        self.arena.draw(canvas, now)
        text, color, since = self.banner
        draw_banner(canvas, text, self._banner_box, color, POP_MS if self._app.calm else now - since)

    def _rehearse(self, canvas: Canvas) -> None:
        self._rehearsed = canvas
        with canvas.rehearsal():
            self.arena.rehearse(canvas)
            for call, color in CALL_COLORS.items():
                draw_banner(canvas, _(LINES[call]), self._banner_box, color)

    def _reset_panels(self) -> None:
        view = self.view
        for seat, panel in enumerate(self.panels):
            panel.glyphs = self._app.input.device(panel.player.device).control_glyphs() if panel.player.human else ()
            panel.delay, panel.forgiven = view.handicaps.delays[seat], seat in view.handicaps.forgiven
            panel.held, panel.gain = set(), None
            panel.locked_until = math.inf if seat in view.locked else LONG_AGO
            panel.calling = view.phase is Phase.CALLING and seat == view.active

    def _open_turn(self, now: float) -> None:
        view = self.view
        self._since, self._remarks, self._rehearsed = now, [], None
        self._reset_panels()
        self.arena.clear()
        if view.phase is Phase.WAITING:
            self._deal(now)
        else:
            self.banner = _("{name} calls").format(name=self._players[view.active].name), theme.VIOLET, now

    def _deal(self, now: float) -> None:
        view = self.view
        self._since = now
        self.panels[view.active].calling = False
        self.arena.deal(now, view.wait_ms)
        self.banner = self._app.say(view.call), CALL_COLORS[view.call], now
        self._app.sound.play("call")

    def _reveal(self, now: float) -> None:
        view = self.view
        assert view.card
        # A replay gives no cue, and a pause may come before the face is ready.
        if not self.arena.face_up:
            self.arena.reveal(self._turning or scatter(view.card, self._faces))
        self._since, self._turning = now, None
        for seat in view.locked:
            self.panels[seat].locked_until = now + view.timing.lock
        self._app.sound.play("flip")

    def reach(self, event: Grabbed | Missed, now: float) -> None:
        panel, won = self.panels[event.seat], isinstance(event, Grabbed)
        if isinstance(event, Grabbed) or event.behind <= HOPELESS_MS:
            self.arena.reach(panel, event.figurine, now, won=won)
        self._app.sound.play(f"grab-{panel.player.color}" if won else "miss")
        self._app.input.device(panel.player.device).rumble(*RUMBLES["won" if won else "lost"])

    def _check(self, check: Checked, now: float) -> None:
        view, app, players = self.view, self._app, self._players
        assert view.card
        takers = {v.figurine: Taker(players[v.seat].name, players[v.seat].color, v.points) for v in check.verdicts}
        self.arena.check(view.call, view.card, check.wanted, takers, now)
        for seat, panel in enumerate(self.panels):
            mine = [verdict for verdict in check.verdicts if verdict.seat == seat]
            panel.gain = sum(verdict.points for verdict in mine) if mine else None
            panel.locked_until = LONG_AGO
            panel.set_score(check.scores[seat], now)
            if any(verdict.figurine not in check.wanted for verdict in mine):
                app.input.device(panel.player.device).rumble(*RUMBLES["wrong"])

        finishes = photo_finishes(view.misses)
        self._remarks = [self._photo_finish(miss) for miss in finishes]
        self._since = now
        if view.card.kind is not Kind.PLAIN:
            self.banner = app.say(view.card.kind), theme.VIOLET, now
            app.sound.play(view.card.kind)
        elif finishes:
            app.say("dead-heat" if finishes[0].behind == 0 else "photo")
            app.sound.play("photo")
        if check.verdicts:
            app.sound.play("right" if all(verdict.points > 0 for verdict in check.verdicts) else "wrong")

    def _photo_finish(self, miss: Missed) -> str:
        grab = next(grab for grab in self.view.grabs if grab.figurine == miss.figurine)
        winner, loser = self._players[grab.seat], self._players[miss.seat]
        if miss.behind == 0:
            return _("Dead heat! {winner} won the draw").format(winner=short(winner.name))
        ms = decimal(miss.behind, ".0f" if miss.behind >= 10 else ".1f")
        remark = _("Photo finish! {winner} beat {loser} by {ms} ms")
        return remark.format(winner=short(winner.name), loser=short(loser.name), ms=ms)
