"""What a phone shows at the Gloobz table: its seven buttons, or the two calls. The card stays on the TV."""

from collections.abc import Callable

from gloobz.engine.geometry import Box
from gloobz.engine.input.events import Control, Nav, Press
from gloobz.grab.cards import Call, Figurine
from gloobz.grab.events import Checked, Grabbed, Missed
from gloobz.grab.table.board import GloobzBoard
from gloobz.grab.table.calls import CALL_CONTROLS, CALL_LABELS
from gloobz.grab.table.coins import signed
from gloobz.grab.table.judging import erred, mood_after, took_part
from gloobz.grab.view import Phase, View
from gloobz.language import _
from gloobz.phones.pages import OK, Button, Calling, Key, Keys, Page, Tone, who_is
from gloobz.rules.events import Event, Turn
from gloobz.screens.controls.layouts import CONTROL_NAMES
from gloobz.session.party import short
from gloobz.ui.faces import character_of
from gloobz.ui.phone_table import TableSide
from gloobz.ui.table import Table


class GloobzSide(TableSide):
    def __init__(self, table: Table, skips: Callable[[Press], bool]) -> None:
        """`skips` says whether a press would end the check."""
        super().__init__(table)
        self._skips = skips
        self._check: Checked | None = None
        table.host.watch(None, self._follow)

    def seat_page(self, seat: int) -> Page:
        view: View = self.table.host.view(seat)
        player = self.table.players[seat]
        who, step = who_is(player, view.scores[seat]), str(view.rounds)
        if view.phase is Phase.CALLING and view.active == seat:
            more, less = _call_key(Call.MORE), _call_key(Call.LESS)
            return Calling(more, less, who=who, title=_("Your call!"), tone="ask", step=step, timed=True, pauses=True)
        check, racing = self._check, view.phase in (Phase.WAITING, Phase.RACING)
        title, tone = self._headline(view, seat)
        # A child who can't read has the picture of the call, and then her own face as the verdict.
        face = character_of(player).art(mood_after(check, seat)) if check else ""
        go_on = view.phase is Phase.BETWEEN and self._skips(Press(player.device, OK, 0, None, Nav.OK, Nav.OK))
        onward = _("Results") if view.winners else _("Next card") if view.rounds else _("Start")
        return Keys(
            keys=tuple(_key(view, seat, Figurine(control), check) for control in Control),
            racing=racing,
            who=who,
            title=title,
            tone=tone,
            icon=_call_key(view.call).art if racing else face,
            step=step,
            buttons=(Button(OK, onward, "ui/tick"),) if go_on else (),
            timed=True,
            pauses=True,
        )

    def seat_box(self, seat: int) -> Box:
        assert isinstance(self.table.board, GloobzBoard)
        panel = self.table.board.panels[seat]
        # The face stands out above the plate.
        return panel.box._replace(y=panel.face_box.at(0, 0.2)[1])

    def _follow(self, event: Event, view: View) -> None:
        if isinstance(event, Checked | Turn):
            self._check = event if isinstance(event, Checked) else None

    def _headline(self, view: View, seat: int) -> tuple[str, Tone]:
        if view.phase is Phase.CALLING:
            return _("{name} calls").format(name=short(self.table.players[view.active].name)), "plain"
        if view.phase is not Phase.BETWEEN:
            call = _call_key(view.call).label
            return (
                (_("{call}. You were too early!").format(call=call), "bad") if seat in view.locked else (call, "plain")
            )
        if seat in view.winners:
            return _("You win!"), "good"
        if self._check is None:
            return _("Hands ready…"), "plain"
        if seat in self._check.fumbled:
            return _("Wrong grab! You start late next time"), "bad"
        if erred(self._check, seat):
            return _("Wrong grab!"), "bad"
        if took_part(self._check, seat):
            return _("Well grabbed!"), "good"
        return _("Just too late!") if any(miss.seat == seat for miss in view.misses) else _("No grab"), "plain"


def _call_key(call: Call) -> Key:
    return Key(CALL_CONTROLS[call], _(CALL_LABELS[call]), f"gloobz/{call}")


def _key(view: View, seat: int, figurine: Figurine, check: Checked | None) -> Key:
    label, art = _(CONTROL_NAMES[Control(figurine)]), f"gloobz/{figurine}"
    if check:
        for verdict in (*check.verdicts, *check.helpings):
            if verdict.seat == seat and verdict.figurine is figurine:
                mark = signed(verdict.points) if verdict.points else "0"
                return Key(figurine, label, art, "good" if figurine in check.wanted else "bad", mark)
    catches: list[Grabbed | Missed] = [*view.grabs, *(miss for miss in view.misses if miss.in_time)]
    held = view.phase is Phase.RACING and any((catch.seat, catch.figurine) == (seat, figurine) for catch in catches)
    return Key(figurine, label, art, "ask" if held else "plain", used=figurine in view.figurines)
