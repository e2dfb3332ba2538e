"""What a phone shows at the Pop Monsters table: its own hand always, and on its turn the decision to make."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from msgspec.structs import replace

from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.language import _
from gloobz.phones.pages import OK, Button, Hand, Page, Remote, Who, who_is
from gloobz.session.party import short
from gloobz.ui.phone_table import TableSide
from gloobz.ui.table import Table
from popmonsters.events import Confirm, Flip, Play
from popmonsters.state import Phase
from popmonsters.table.board import MonstersBoard
from popmonsters.table.phone_decision import GO, Decision, hand_tiles, peeked_note, peeked_tiles
from popmonsters.view import View

if TYPE_CHECKING:
    from gloobz.phones.phone import Phone

TURN_RUMBLE = (0.3, 0.6, 120)


class MonstersSide(TableSide):
    def __init__(self, table: Table, private: Callable[[int], bool], asks: Callable[[], bool]) -> None:
        """`private` says whether a seat plays on its own screen, and `asks` whether the table waits for one."""
        super().__init__(table)
        self._private, self._asks = private, asks
        self._decision: Decision | None = None
        # Counts this table's questions, so that a late answer can't be taken for the next one's.
        self._asked = 0
        self._buzzed: int | None = None

    def seat_page(self, seat: int) -> Page | None:
        table, board = self.table, self._board
        if not self._private(seat):
            return None
        view: View = table.host.view(seat)
        who = who_is(table.players[seat])
        if view.active == seat and self._asks():
            return self._question(seat, view)
        # Whose turn it is, and who is out, are told at the TV's pace.
        if seat not in board.view.standing:
            return Remote(who=who, title=_("You are out. Watch the TV"), pauses=True, idle=True)
        active = table.players[board.view.active]
        playing = _("{name} is playing").format(name=short(active.name))
        return replace(
            _resting_hand(view, who),
            title=_("Watch the TV") if board.view.active == seat else playing,
            step=f"after {self._asked}",
            buttons=(Button(OK if board.busy(table.clock) or not active.human else "", _("Faster")),),
            idle=True,
        )

    def choose(self, phone: "Phone", do: str) -> None:
        host, seat = self.table.host, self.table.seat_of(phone.id)
        if seat is None or not self._asks():
            return
        view: View = host.view(seat)
        if view.active != seat:
            return
        if view.phase is Phase.FLIP:
            self._act(Flip(seat))
        elif self._decision and self._decision.view == view:
            self._decision.choose(do, self.table.clock)

    def seat_box(self, seat: int) -> Box:
        return self._board.layout.seats[seat]

    def draw(self, canvas: Canvas) -> None:
        if not self._board.veiled(self.table.clock):
            super().draw(canvas)

    @property
    def _board(self) -> MonstersBoard:
        assert isinstance(self.table.board, MonstersBoard)
        return self.table.board

    def _question(self, seat: int, view: View) -> Hand:
        table = self.table
        who = who_is(table.players[seat])
        if view.phase is Phase.FLIP:
            if self._buzzed != self._asked:
                self._buzzed = self._asked
                table.app.input.device(table.players[seat].device).rumble(*TURN_RUMBLE)
            return replace(
                _resting_hand(view, who),
                title=_("Your turn!"),
                tone="ask",
                step=str(self._asked),
                buttons=(Button(GO, _("Reveal a card"), "ui/cards", "ask"),),
            )
        if self._decision is None or self._decision.view != view:
            self._decision = Decision(view, table.players, table.app.sound, partial(self._confirm, seat))
        return self._decision.page(who, str(self._asked), table.clock)

    def _confirm(self, seat: int, plays: tuple[Play, ...]) -> None:
        self._act(Confirm(seat, plays))

    def _act(self, action: Flip | Confirm) -> None:
        self._asked += 1
        self._decision = None
        self.table.host.act(action)


def _resting_hand(view: View, who: Who) -> Hand:
    """The hand, and what its player has peeked at, while no card can be played."""
    return Hand(cards=hand_tiles(view), note=peeked_note(view), peeked=peeked_tiles(view), who=who, pauses=True)
