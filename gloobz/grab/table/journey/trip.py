"""A visit to the journey: who is on it, and how one try at a level leads to the next."""

from dataclasses import replace
from functools import partial
from typing import Any

from gloobz.engine.input.events import KEYBOARD, MOUSE
from gloobz.engine.maps.table_map import TableMap
from gloobz.engine.menu import Row
from gloobz.grab.game import GAME
from gloobz.grab.journey.duel import duel_result, duel_setup
from gloobz.grab.journey.level import Goal, duel_game
from gloobz.grab.journey.match import RIVAL_SEAT, Aid, LevelMatch
from gloobz.grab.journey.way import Reward, Way
from gloobz.grab.journey.worlds import Stop, stops
from gloobz.grab.table.journey.ending import LevelEnding, Onward
from gloobz.grab.table.journey.scene import LevelTable
from gloobz.grab.table.journey.wording import rival_of
from gloobz.language import _
from gloobz.rules.chance import new_seed
from gloobz.rules.events import Event, Reseat
from gloobz.rules.game import Game
from gloobz.rules.match import Match
from gloobz.rules.seats import BOTS, HANDHELD, KEY_SETS, SEAT_COLORS
from gloobz.session.characters import characters
from gloobz.session.host import Host
from gloobz.session.party import Person
from gloobz.ui.app import App
from gloobz.ui.faces import character_of, worn_hat
from gloobz.ui.game_screens import screens_of
from gloobz.ui.table import Sequel, Table

# What a profile wears, besides its hat.
CHARACTER_SLOT, BADGE_SLOT = "character", "badge"
LITTLE = "little"
# A try that is given up counts once it has run to so many cards.
FAIR_TRY_CARDS = 3


class Trip:
    def __init__(self, app: App) -> None:
        self.app = app
        self.way = Way(stops(), app.progress.of(app.profile))
        # The ids of the devices in hand. A friend who has joined stays from level to level.
        self.device = KEY_SETS[0]
        self.friend_device = ""
        # Whether the map should walk on when it is next shown.
        self.onward = False

    @property
    def player(self) -> Person:
        """As they sit in the lobby, but for what they have chosen here."""
        app, progress = self.app, self.way.progress
        known = app.party.find(app.profile) or Person(KEY_SETS[0], app.profile, 0)
        character = progress.worn.get(CHARACTER_SLOT, known.character)
        little = progress.worn[BADGE_SLOT] == LITTLE if BADGE_SLOT in progress.worn else known.little
        return self._holding(self.device, app.profile, known.color, character, little, worn_hat(app, app.profile))

    @property
    def stretch(self) -> float:
        return self.app.slowness * Aid(self.player.little).ease

    def table(self, stop: Stop) -> TableMap:
        return self.app.maps.get(GAME, stop.world.table)

    def take_up(self, device: str) -> None:
        """The player goes on with this device, unless the friend has it."""
        device = KEY_SETS[0] if device == KEYBOARD else device
        if not self.app.input.device(self.friend_device or KEYBOARD).connected:
            self.friend_device = ""
        if device != self.friend_device:
            self.device = device

    def team(self, stop: Stop) -> list[Person]:
        player, rival = self.player, rival_of(stop.level)
        if not self.friend_device or stop.level.goal is Goal.DUEL:
            return [player]
        spare = next(one for one in characters().values() if one not in (character_of(player), rival))
        color = (player.color + 2) % len(SEAT_COLORS)
        return [player, self._holding(self.friend_device, spare.name, color, spare.id)]

    def play(self, stop: Stop, easier: int = 0) -> None:
        """Put a new try in the place of the scene on top."""
        self.app.scenes.replace(Try(self, stop, easier).table)

    def _holding(self, name: str, who: str, color: int, character: str, little: bool = False, hat: str = "") -> Person:
        device = self.app.input.device(name)
        handheld, mark = (device.id, device.mark) if device.kind in HANDHELD else ("", "")
        return Person(device.kind, who, color, character, little=little, hat=hat, handheld=handheld, mark=mark)


class Try:
    """One try at a level. Its stars are stored the moment that it ends."""

    def __init__(self, trip: Trip, stop: Stop, easier: int) -> None:
        self._trip, self._app, self._stop, self._easier = trip, trip.app, stop, easier
        self._reward: Reward | None = None
        app, level, team = trip.app, stop.level, trip.team(stop)
        self._little = team[0].little
        aid, sequel = Aid(self._little, easier), Sequel(self._end, self._exits)
        color = (team[0].color + 1) % len(SEAT_COLORS)
        rivals = [Person(RIVAL_SEAT, rival.name, color, rival.id)] if (rival := rival_of(level)) else []
        self.table: Table
        if level.goal is Goal.DUEL:
            game = duel_game(app.games)
            player = replace(team[0], kind=KEY_SETS[0]) if team[0].kind == MOUSE else team[0]
            duel = game.new_match(duel_setup(level, new_seed(), player.kind, aid))
            players = [player, replace(rivals[0], kind=duel.seats[1])]
            self.table = screens_of(game).table(app, Host(game, duel), players, sequel)
        else:
            match = LevelMatch(level, new_seed(), KEY_SETS[: len(team)], aid, app.slowness, stop.world.table)
            self.table = LevelTable(app, match, [*team, *rivals], sequel, self._again)
        self.table.host.watch(None, self._follow)

    def _follow(self, event: Event, view: object) -> None:
        if self.table.host.match.over:
            self._keep()

    def _keep(self) -> Reward:
        if self._reward is None:
            host = self.table.host
            self._reward = self._trip.way.record(self._stop, _result(host.game, host.match), easier=self._easier > 0)
            self._app.progress.save()
        return self._reward

    def _give_up(self) -> None:
        match = self.table.host.match
        if isinstance(match, LevelMatch) and match.rounds >= FAIR_TRY_CARDS:
            self._keep()
        self._trip.take_up(self.table.players[0].device)
        scenes = self._app.scenes.scenes
        # The pause menu may lie on top. Taking it off by itself would resume the level.
        while scenes[-1] is not self.table:
            scenes.pop().close()

    def _again(self) -> None:
        self._give_up()
        self._trip.play(self._stop, self._easier)

    def _leave(self) -> None:
        self._give_up()
        self._app.scenes.pop()

    def _exits(self) -> list[Row]:
        return [Row(_("Start again"), self._again, "ui/again"), Row(_("Back to the map"), self._leave, "ui/door")]

    def _end(self) -> None:
        trip, stop, reward = self._trip, self._stop, self._keep()
        trip.take_up(self.table.players[0].device)

        def walk_on() -> None:
            trip.onward = True
            self._app.scenes.pop()

        onward = Onward(walk_on, partial(trip.play, stop), self._easier)
        self._app.scenes.replace(LevelEnding(self._app, trip.way, stop, trip.player, reward, onward))


def _result(game: Game, match: Match[Any]) -> int:
    """−1 if a bot stood in, or if the level was left while its result could still fall."""
    if any(isinstance(event, Reseat) and event.seat == 0 and event.by in BOTS for event in match.events):
        return -1
    if not isinstance(match, LevelMatch):
        return duel_result(game, match)
    return match.result if match.over or match.level.goal in (Goal.STREAK, Goal.SURVIVE) else -1
