"""The Monster table for one person against the game, with whatever device comes to hand."""

from collections.abc import Callable

from gloobz.engine import theme
from gloobz.engine.input.events import KEYBOARD, MOUSE, Nav, Press
from gloobz.engine.scenes import Scene
from gloobz.rules.events import Event
from gloobz.rules.seats import KEY_SETS
from gloobz.session.characters import Character
from gloobz.session.host import Host
from gloobz.session.party import Person
from gloobz.ui.app import App
from gloobz.ui.faces import character_of
from gloobz.ui.pause import PauseScreen
from gloobz.ui.phones import PhoneSide
from gloobz.ui.table import Sequel
from popmonsters.game import GAME
from popmonsters.puzzles.puzzle import RIVAL
from popmonsters.table.handling import Handling
from popmonsters.table.scene import MonstersTable


def solo_player(app: App) -> Person:
    """The profile, looking as it does at the party."""
    known = app.party.find(app.profile)
    return Person(KEY_SETS[0], app.profile, known.color if known else 0, known.character if known else "")


class AnyHands(Handling):
    """Every device steers, and the hints name the last one's buttons."""

    def nav_of(self, press: Press, seat: int | None) -> Nav | None:
        return press.nav

    def device(self, active: int) -> str | None:
        last = self._app.input.last_device
        return KEYBOARD if last == MOUSE else last


class SoloDuelTable(MonstersTable):
    handling_type = AnyHands

    def __init__(self, app: App, host: Host, rival: Character, sequel: Sequel, keep: Callable[[Event], None]) -> None:
        """`keep` is told of each event as it happens, so that quitting before it is shown loses nothing."""
        player = solo_player(app)
        name = rival.name if rival != character_of(player) else f"{rival.name} 2"
        bot = Person(host.match.seats[RIVAL], name, (player.color + 1) % len(theme.SEAT_COLORS), rival.id)
        host.watch(None, lambda event, _view: keep(event))
        super().__init__(app, host, [player, bot], sequel)
        # A phone steers as a pad does.
        self.phone_side = PhoneSide()

    def pause_menu(self, reason: str) -> Scene:
        """No bot may stand in."""
        return PauseScreen(self.app, GAME, [], self.sequel.exits, reason)
