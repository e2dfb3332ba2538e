"""A match of Gloobz on the table: it shows each event, and draws the view."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from gloobz.engine.canvas import Canvas
from gloobz.engine.collage import Piece, draw_collage, piece
from gloobz.engine.geometry import Box, Point
from gloobz.engine.maps.table_map import TableMap
from gloobz.engine.motion import LONG_AGO
from gloobz.engine.sound import LINES
from gloobz.grab import events
from gloobz.grab.cards import Call, Figurine
from gloobz.grab.events import Checked, Grabbed, Missed
from gloobz.grab.solo.view import SoloView
from gloobz.grab.table import feedback, judging, replay_pace, twists
from gloobz.grab.table.arena import Arena
from gloobz.grab.table.badges import badges_of
from gloobz.grab.table.banner import Banner
from gloobz.grab.table.calls import draw_call_buttons, draw_patience, draw_tab, tab_box
from gloobz.grab.table.card_face import Face, draw_card, scatter
from gloobz.grab.table.coins import LANDS_AT_MS
from gloobz.grab.table.director import Director
from gloobz.grab.table.rehearsals import Chore, Rehearsals
from gloobz.grab.table.seat_panel import SeatPanel
from gloobz.grab.table.spotlight import spotlight
from gloobz.grab.view import Phase, View
from gloobz.language import _, decimal
from gloobz.rules.chance import Chance, new_seed
from gloobz.rules.events import Event, Reseat, Resume, Turn
from gloobz.session.party import Person, short
from gloobz.ui.app import App
from gloobz.ui.board import Board, seat_spot, spot

# No arm reaches for a figurine that went this long ago.
HOPELESS_MS = 250
# A nudge lights the two calls in turn.
NUDGE_BEAT_MS = 600
MATCH_POINT_TUNE = "climax"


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
        self._table = table
        self._banner_box = spot(table, "banner")
        boxes = boxes or [seat_spot(table, seat, len(players)) for seat in range(len(players))]
        self.panels = [
            SeatPanel(player, box, view.figurines, view.target, score)
            for player, box, score in zip(players, boxes, view.scores, strict=True)
        ]
        self.arena = Arena(app, table, view.figurines, self.panels)
        self.arena.second_helpings = bool(view.help)
        self.director = Director(app, view, history, self.arena, self.panels, self._banner_box)
        self.rehearsals = Rehearsals(self._race_chores)
        # What the scene may come to draw over the board in a race.
        self.scene_chore: Chore = lambda canvas: None
        # When the present phase began.
        self._since = 0.0
        self._remark = ""
        # When the caller was nudged, and how long they then had.
        self._nudge: tuple[float, float] | None = None
        # A card that is due, and shows as soon as its face is rasterised.
        self._turning: Face | None = None
        # The call that it answers, which a twist may have flipped.
        self._call = view.call
        # The same card must not lie the same way twice, or its look could be learnt.
        self._faces = Chance(new_seed(), "faces")
        self._reset_panels()
        self.announce(_("First to {target} wins").format(target=view.target), LONG_AGO)
        if self._contested and view.phase is Phase.BETWEEN and not view.rounds:
            self.director.introduce()
        self._rehearse_soon(self.director.coming, self.arena.rehearse_check)

    @property
    def music(self) -> str:
        return MATCH_POINT_TUNE if self.director.story.match_point else ""

    def announce(self, text: str, now: float) -> None:
        self.director.announce(Banner(text), now)

    def figurine_at(self, seat: int, point: Point) -> Figurine | None:
        """The figurine under a point, on the table or among this seat's buttons."""
        return self.arena.figurine_at(point) or self.panels[seat].figurine_at(point)

    def show(self, event: Event, view: View, now: float) -> None:
        self.view, sound = view, self._app.sound
        match event:
            case Turn():
                self._open_turn(now)
            case events.Twisted():
                sound.play("whoosh")
            case events.Nudged():
                self._nudge = now, event.ms
                self._ask_for_call(now)
                self.rehearsals.soon([self._called_for(event.seat).piece(self._banner_box).draw])
            case events.Called():
                self._deal(now)
                if event.automatic:
                    self.director.announce(self._called_for(event.seat), now)
            case events.PausePending():
                self.director.announce(_pausing(), LONG_AGO)
            case Resume() if view.phase is not Phase.BETWEEN:
                # A card that was on its way starts again.
                self._open_turn(now)
            case Reseat():
                self.show_devices()
            case events.Redealt():
                self.arena.clear()
            case events.FalseStart(seat=seat):
                self.panels[seat].locked_until = math.inf
                self._remark = self.false_start_remark(seat)
                sound.play("false-start")
            case events.Turning():
                self._turning, self._call = scatter(event.card, self._faces), event.call
            case events.Revealed():
                self._reveal(now)
            case events.Hinted():
                self.arena.hinted[event.figurine] = self._players[event.seat]
                sound.play("nudge")
            case events.Pressed():
                self.panels[event.seat].press(event.figurine, now)
                if self.arena.hinted.get(event.figurine) is self._players[event.seat]:
                    del self.arena.hinted[event.figurine]
            case Grabbed() | Missed():
                self.reach(event, now)
            case Checked():
                self._check(event, now)

    def update(self, now: float) -> None:
        self.director.update(now)

    def prepare(self, canvas: Canvas) -> bool:
        face = self._turning
        if face and canvas.rehearse_briefly(lambda: draw_card(canvas, self.arena.card_box, face)):
            self._turning = None
            self.arena.reveal(face)
        return self._turning is not None or (not self._racing and self.rehearsals.work(canvas))

    def ready_for(self, event: Event, now: float) -> bool:
        return now - self._since >= replay_pace.due_at(event, self.view)

    def replay_speed(self, upcoming: Sequence[Event], now: float) -> float:
        return replay_pace.speed(upcoming, self.view, now - self._since)

    def commentary(self, now: float) -> str:
        twist = self.view.twist
        if twist and self.arena.face_up and twists.overruled(twist, self.arena.face):
            return self._remark
        return self._remark or (_(twist.line) if twist and self.view.phase is not Phase.BETWEEN else "")

    def false_start_remark(self, seat: int) -> str:
        return _("False start, {name}!").format(name=short(self._players[seat].name))

    def show_devices(self) -> None:
        """Label the buttons for the devices that the players hold now. A phone shows its own."""
        for panel in self.panels:
            device = self._app.input.device(panel.player.device)
            panel.glyphs = device.control_glyphs() if panel.player.human and not device.private_screen else ()
        self.arena.place_buttons()
        self.rehearsals.renew()

    def draw(self, canvas: Canvas, now: float) -> None:
        if self._racing:
            self.rehearsals.finish(canvas)
        draw_collage(canvas, self._table, self._pieces(now))
        self.arena.draw_moving(canvas, now)

    def reach(self, event: Grabbed | Missed, now: float) -> None:
        panel, won = self.panels[event.seat], isinstance(event, Grabbed) or event.in_time
        if isinstance(event, Grabbed) or won or event.behind <= HOPELESS_MS:
            self.arena.reach(panel, event.figurine, now, won=won)
        feedback.grab(self._app, panel.player, won=won)

    @property
    def _racing(self) -> bool:
        return self.view.phase in (Phase.WAITING, Phase.RACING)

    @property
    def _contested(self) -> bool:
        """Solo play and lessons are too brisk for an arc, even with company."""
        return not isinstance(self.view, SoloView)

    def _pieces(self, now: float) -> list[Piece]:
        seats = [one for panel in self.panels for one in panel.pieces(now)]
        if close_up := list(self.director.close_up(now)):
            return [*seats, *close_up, *self.director.pieces(now)]
        return [
            *self.arena.below(now),
            *seats,
            *self.director.pieces(now),
            *self.arena.above(now),
            *self._twist(now),
            *self._calls(now),
        ]

    def _twist(self, now: float) -> Iterator[Piece]:
        view, arena, age = self.view, self.arena, now - self._since
        if not (view.twist and self._racing):
            return
        yield from twists.crosses(view.twist, arena.places, arena.face if arena.face_up else ())
        if arena.face_up:
            age = age / self._app.slowness if view.phase is Phase.RACING else 0
            yield from twists.twisted_card(view.twist, arena.card_box, arena.face, self._call, age, calm=self._app.calm)
        elif age < view.wait_ms - twists.SIGN_CLEARS_MS:
            yield twists.sign(view.twist, arena.card_box)
            yield piece(draw_tab, tab_box(arena.card_box), view.call, spill=2)

    def _calls(self, now: float) -> Iterator[Piece]:
        caller, card = self.panels[self.view.active], self.arena.card_box
        if self.view.phase is not Phase.CALLING or not caller.player.human:
            return
        lit = None
        if self._nudge:
            since, patience = self._nudge
            lit = None if self._app.calm else tuple(Call)[int((now - since) / NUDGE_BEAT_MS) % len(Call)]
        yield piece(draw_call_buttons, card, caller.glyphs, caller.player.rgb, lit)
        if self._nudge:
            yield piece(draw_patience, Box.around(card.center, card.w - 90, 26), 1 - (now - since) / patience)

    def _race_chores(self) -> Iterator[Chore]:
        yield from self.arena.race_chores()
        for banner in (self.director.standing_banner, _pausing()):
            if banner:
                yield banner.piece(self._banner_box).draw
        if self.view.twist:
            yield partial(twists.rehearse_twist, twist=self.view.twist, card=self.arena.card_box)
        yield self.scene_chore

    def _rehearse_soon(self, pieces: Sequence[Piece], *more: Chore) -> None:
        """These, and then the opening of the next turn."""
        caller = self.panels[self.view.active]
        turn = [self._calls_next().piece(self._banner_box)]
        if caller.player.human:
            turn.append(piece(draw_call_buttons, self.arena.card_box, caller.glyphs, caller.player.rgb, None))
        else:
            turn += spotlight(self.arena.card_box, caller.player, 0)
        self.rehearsals.soon([*(one.draw for one in (*pieces, *turn)), *more])
        self.rehearsals.renew()

    def _calls_next(self) -> Banner:
        caller = self._players[self.view.active]
        return Banner(_("{name} calls").format(name=short(caller.name)), who=caller)

    def _called_for(self, seat: int) -> Banner:
        return Banner(_("The table calls"), who=self._players[seat], art="ui/zzz")

    def _reset_panels(self) -> None:
        view = self.view
        for seat, panel in enumerate(self.panels):
            panel.new_round(badges_of(view, seat), fumbled=seat in view.late)
            panel.locked_until = math.inf if seat in view.locked or seat in view.late else LONG_AGO
            panel.calling = view.phase is Phase.CALLING and seat == view.active
        self.show_devices()

    def _open_turn(self, now: float) -> None:
        view = self.view
        self._since, self._remark, self._nudge = now, "", None
        self._reset_panels()
        self.arena.clear()
        self.director.cut()
        if view.phase is Phase.WAITING:
            self._deal(now)
            return
        caller = self._players[view.active]
        self.director.announce(twists.twist_banner(view.twist, caller) if view.twist else self._calls_next(), now)
        self.panels[view.active].hopped = LONG_AGO if self._app.calm else now
        if not caller.human:
            self.director.spotlight(view.active, now)
        elif view.help and view.help[view.active].little:
            self._ask_for_call(now)
        for seat, ms in view.late.items():
            remark = _("{name} fumbled, and starts {seconds} s late")
            self._remark = remark.format(name=short(self._players[seat].name), seconds=decimal(ms / 1000))

    def _ask_for_call(self, now: float) -> None:
        caller = self._players[self.view.active]
        self.director.announce(Banner(_(LINES["nudge"]), who=caller), now)
        feedback.nudge(self._app, caller)

    def _deal(self, now: float) -> None:
        view, director = self.view, self.director
        self._since, self._remark, self._nudge = now, "", None
        self.panels[view.active].calling = False
        self.arena.deal(view.call, now, view.wait_ms)
        director.spotlight(None, now)
        director.announce(twists.twist_banner(view.twist) if view.twist else director.standing_banner, now)
        self._app.sound.say(view.call)
        self._app.sound.play("call")

    def _reveal(self, now: float) -> None:
        view = self.view
        assert view.card
        # A replay gives no cue, and a pause may come before the face is ready.
        if not self.arena.face_up:
            self.arena.reveal(self._turning or scatter(view.card, self._faces))
        self._since, self._turning = now, None
        self.arena.tab = self._call = view.call
        for seat in {*view.locked, *view.late}:
            self.panels[seat].locked_until = now + max(view.timing.lock * (seat in view.locked), view.late.get(seat, 0))
        self._app.sound.play("flip")

    def _check(self, check: Checked, now: float) -> None:
        view, app = self.view, self._app
        assert view.card
        self._since, self._remark = now, ""
        # A brisk solo check has no time for coins to fly.
        flying = view.rest_ms > LANDS_AT_MS and not app.calm
        judged = judging.judge_figurines(check, view, self._players)
        self.arena.check(judged, view.card, now, flying=flying)
        for seat, panel in enumerate(self.panels):
            panel.mood, panel.fumbled = judging.mood_after(check, seat), seat in check.fumbled
            panel.gain = judging.shown_gain(check, seat)
            panel.slipped = seat in check.slipped
            panel.strode = bool(check.strides and check.strides[seat])
            panel.locked_until = math.inf if panel.fumbled else LONG_AGO
            panel.set_score(check.scores[seat], now + LANDS_AT_MS * flying)
        feedback.verdict(app, check, view, self._players)
        if self._contested:
            self.director.review(check, view, now)
        else:
            self.director.announce(None, now)
        settled = now + LANDS_AT_MS
        seats = (one for panel in self.panels for one in panel.pieces(settled))
        self._rehearse_soon([*self.arena.above(settled), *seats, *self.director.coming], self.arena.rehearse_check)


def _pausing() -> Banner:
    return Banner(_("Pausing at the check"), art="ui/pause")
