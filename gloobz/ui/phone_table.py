"""What every table does alike for phones. A game's own side says what a seated phone shows."""

from abc import ABC, abstractmethod
from typing import TYPE_CHECKING

from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.language import _
from gloobz.phones.pages import Notice, Page
from gloobz.ui.link_bars import draw_link
from gloobz.ui.phones import PhoneSide
from gloobz.ui.table import Table

if TYPE_CHECKING:
    from gloobz.phones.phone import Phone


class TableSide(PhoneSide, ABC):
    def __init__(self, table: Table) -> None:
        self.table = table

    @abstractmethod
    def seat_page(self, seat: int) -> Page | None:
        """Made from that seat's view and nothing else, since all of it is sent."""

    @abstractmethod
    def seat_box(self, seat: int) -> Box:
        """Where the seat's panel is on the TV."""

    def page(self, phone: "Phone") -> Page | None:
        if (seat := self.table.seat_of(phone.id)) is not None:
            return self.seat_page(seat)
        if not any(player.human for player in self.table.players):
            return None
        # Whoever left their seat to a bot takes it back from the pause menu.
        away = any(player.device == phone.id for player in self.table.players)
        if not away and (page := self.table.sequel.bystanders.page(phone)):
            return page
        text = _("Pause to take your seat back.") if away else _("You can sit down when it is over.")
        # A lesson or a solo run is no match, and may have been opened from this very phone.
        pauses = away or self.table.host.recorder is None
        return Notice(title=_("A match is being played"), text=text, pauses=pauses, idle=True)

    def draw(self, canvas: Canvas) -> None:
        """Mark each phone's seat with the quality of its link."""
        table = self.table
        for seat, player in enumerate(table.players):
            if player.human and (phone := table.app.phones.devices.get(player.device)):
                draw_link(canvas, phone.bars, self.seat_box(seat).at(0.94, 0))
