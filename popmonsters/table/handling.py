"""Who may press at the table, and whose buttons the hints name."""

from collections.abc import Sequence

from gloobz.engine.input.events import KEYBOARD, MOUSE, Nav, Pointer, Press
from gloobz.engine.input.keyboard import MENU_KEYS
from gloobz.engine.motion import LONG_AGO
from gloobz.rules.seats import KEY_SETS
from gloobz.session.party import Person
from gloobz.ui.app import App

CLICK_RUN_MS = 600


class Handling:
    """Each method takes the seat that is being asked, or None while anyone at the table may hurry it along."""

    def __init__(self, app: App, players: Sequence[Person]) -> None:
        self._app = app
        self._players = players
        # Whether the menu keys were used last.
        self.menu_keys = False
        # Whether the latest input is one of a run of clicks, as when skipping. Such a click must open no hand.
        self.clicking_on = False
        self._clicked = LONG_AGO

    @property
    def people(self) -> list[int]:
        return [seat for seat, player in enumerate(self._players) if player.human]

    def note(self, event: Press | Pointer, now: float) -> None:
        click = isinstance(event, Pointer) and event.click
        self.clicking_on = click and now - self._clicked < CLICK_RUN_MS
        if click:
            self._clicked = now

    def desk_serves(self, seat: int | None) -> bool:
        """Whether the mouse and the menu keys count. They mustn't play for someone who is across the room."""
        return len(self.people) < 2 or any(player.kind in KEY_SETS for player in self._served(seat))

    def nav_of(self, press: Press, seat: int | None) -> Nav | None:
        if any(press.device == player.device for player in self._served(seat)):
            self.menu_keys = False
            return press.own_nav
        menu_key = press.code in MENU_KEYS and press.device not in self._app.input.pads.plugged
        if (menu_key or press.device == MOUSE) and self.desk_serves(seat):
            self.menu_keys |= menu_key
            return press.nav
        return None if self.people else press.nav

    def device(self, active: int) -> str | None:
        """The active seat's device, or in a bot's turn the first person's."""
        seats = [active] if active in self.people else self.people
        return KEYBOARD if self.menu_keys else next((self._players[seat].device for seat in seats), None)

    def _served(self, seat: int | None) -> list[Person]:
        return [self._players[other] for other in (self.people if seat is None else [seat])]
