"""A night as it is being played: its file, its devices, and the way from one match to the next."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from gloobz.engine.menu import Row
from gloobz.engine.scenes import Scene
from gloobz.language import _
from gloobz.rules.chance import new_seed
from gloobz.rules.game import Game
from gloobz.rules.match import Match
from gloobz.screens.night.devices import Devices
from gloobz.screens.night.guest_list import GuestList
from gloobz.screens.night.phones import WaitingSide
from gloobz.session.host import Host
from gloobz.session.night.cup import Standing, standings
from gloobz.session.night.file import NightFile
from gloobz.session.night.night import GUEST_COUNTS, Guest, Lineup, Night, Playing
from gloobz.session.night.schedule import plan
from gloobz.session.night.timing import rounds_for
from gloobz.session.saves import Save, load
from gloobz.storage.entries import new_id
from gloobz.ui.app import App
from gloobz.ui.matches import SequelOf, begin, continue_saved, options_of
from gloobz.ui.seating import give
from gloobz.ui.table import Sequel


class Evening:
    def __init__(self, app: App, screen_for: Callable[["Evening"], Scene], night: Night | None = None) -> None:
        self.app, self._screen_for = app, screen_for
        self._file = NightFile(app.home, app.games)
        self.night = night or self._file.read() or Night(new_id(), new_seed(), tuple(game.name for game in app.games))
        self.devices = Devices(app, self.night)
        self.guests = GuestList(app, self.night, self.devices, self.changed)
        self.coming: list[Lineup] = []
        self.standings: list[Standing] = []
        # The standings as they were before the match that has just ended.
        self.before: list[Standing] = []
        self.waiting_side = WaitingSide(self.night, lambda: (self.coming, self.standings))
        self.look_ahead()

    def game_of(self, lineup: Lineup) -> Game:
        return next(game for game in self.app.games if game.name == lineup.game)

    def show(self) -> None:
        self.app.back_to_title(then=self._screen_for(self))

    def look_ahead(self) -> None:
        """Work out the matches to come, for the guests and the devices that are here now."""
        night, games, seats = self.night, self.app.games, self.devices.seats()
        self.standings = standings(night)
        if len(night.present) in GUEST_COUNTS:
            self.coming = plan(replace(night, rounds=night.rounds or rounds_for(night, games, seats)), games, seats)
        else:
            self.coming = []

    def changed(self) -> None:
        self._file.save(self.night)
        self.look_ahead()

    def start(self) -> None:
        self.night.rounds = rounds_for(self.night, self.app.games, self.devices.seats())
        self.changed()
        self.show()

    def end(self) -> None:
        self._file.discard()
        self.app.back_to_title()

    def start_another(self) -> None:
        """A new night with the same choices, for those who are still here."""
        night = self.night
        guests = [Guest(guest.person, phone=guest.phone) for guest in night.guests if not guest.gone]
        another = replace(night, key=new_id(), seed=new_seed(), guests=guests, rounds=0, outcomes=[], playing=None)
        evening = Evening(self.app, self._screen_for, another)
        evening.changed()
        evening.show()

    def settle(self) -> None:
        """Score a match that ended just as the game was closed, and drop one whose recording has gone."""
        if playing := self.night.playing:
            save = self._saved_match(playing)
            if save is None:
                self.night.playing = None
            elif save.match.over:
                self._score(playing.lineup, save.match)
            self.changed()

    def play(self) -> None:
        """Seat the next match's guests on their devices, and begin it or go on with it."""
        app, night, lineup = self.app, self.night, self.coming[0]
        game, seats = self.game_of(lineup), self.devices.deal(lineup)
        self.guests.seat([seat.guest.person for seat in seats])
        for seat in seats:
            if seat.device:
                give(app, seat.guest.person, seat.device)
        if night.playing and (save := self._saved_match(night.playing)):
            continue_saved(app, save, self.sequel_of(lineup))
        else:
            options = replace(night.options(game, len(seats)), table=options_of(app, game).table)
            begin(app, game, options, self.sequel_of(lineup))

    def sequel_of(self, lineup: Lineup) -> SequelOf:
        def sequel(key: str, host: Host) -> Sequel:
            self.night.playing = Playing(lineup, key)
            self.changed()
            return Sequel(partial(self._finish, lineup, host.match), self._exits, self.waiting_side)

        return sequel

    def _finish(self, lineup: Lineup, match: Match[Any]) -> None:
        # After a kill these are other objects than the guests, and pads may have been swapped at the table.
        for number, player in zip(lineup.guests, self.app.party.players, strict=True):
            guest = self.night.guests[number]
            guest.person.form = player.form
            self.devices.holders[player.device] = guest
        self._score(lineup, match)
        self.changed()
        self.show()

    def _score(self, lineup: Lineup, match: Match[Any]) -> None:
        self.before = standings(self.night)
        self.night.score(lineup, self.game_of(lineup), match)

    def _exits(self) -> list[Row]:
        saved = _("The night is saved, and this match with it.")
        return [
            Row(_("Back to the standings"), self._step_away, "ui/trophy", note=saved),
            Row(_("Leave the table"), self.app.back_to_title, "ui/door", note=saved),
        ]

    def _step_away(self) -> None:
        self.before = []
        self.show()

    def _saved_match(self, playing: Playing) -> Save | None:
        shelf = self.app.shelf
        entries = (entry for entry in (*shelf.unfinished(), *shelf.recent()) if entry.path.stem == playing.key)
        entry = next(entries, None)
        save = load(shelf, entry, self.app.games) if entry else None
        return save if save and len(save.match.seats) == len(playing.lineup.guests) else None
