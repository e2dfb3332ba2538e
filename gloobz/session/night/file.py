"""The night as it is stored: one JSON file, replaced whole at every change."""

from collections.abc import Sequence

import msgspec

from gloobz.language import N_
from gloobz.rules.errors import BadInput
from gloobz.rules.game import Game
from gloobz.rules.seats import BOTS, KEY_SETS
from gloobz.session.night.night import GUEST_COUNTS, Lineup, Night
from gloobz.session.party_file import MOST_BYTES, StoredPerson
from gloobz.storage.home import Home
from gloobz.storage.json_file import JsonFile, Troubles, Versioned, as_json

FORMAT = 1
TROUBLES = Troubles(
    N_("The saved night is from a newer Gloobz. It is left as it is."),
    N_("The saved night can't be read. It is left as it is."),
    N_("The saved night was damaged. It is kept as {name}."),
)


class _File(Versioned):
    night: Night


class NightFile:
    def __init__(self, home: Home, games: Sequence[Game]) -> None:
        self._games = {game.name: game for game in games}
        self._file = JsonFile(home, home.night, FORMAT, MOST_BYTES, TROUBLES)

    def read(self) -> Night | None:
        return self._file.read(self._decoded)

    def save(self, night: Night) -> None:
        self._file.write(as_json(_File(FORMAT, night)))

    def discard(self) -> None:
        self._file.remove()

    def _decoded(self, fields: object) -> Night:
        try:
            return self._checked(msgspec.convert(fields, _File).night)
        except BadInput as error:
            raise ValueError(error) from None

    def _checked(self, night: Night) -> Night:
        """Raises for what no night could have come to."""
        # Half a surrogate pair can't be drawn or recorded.
        msgspec.json.encode(night)
        if not night.games or not set(night.games) <= set(self._games) or not set(night.key_sets) <= set(KEY_SETS):
            raise ValueError("unknown games or key sets")
        for game in self._games.values():
            night.options(game, game.seat_counts[0])
        if len(night.guests) > GUEST_COUNTS[-1] or (night.rounds and len(night.present) not in GUEST_COUNTS):
            raise ValueError("too many guests, or too few")
        if not night.rounds and (night.outcomes or night.playing):
            raise ValueError("matches in a night that hasn't begun")
        for guest in night.guests:
            if msgspec.convert(guest.person, StoredPerson, from_attributes=True).kind in BOTS:
                raise ValueError("a bot among the guests")
            # A device's id holds for one launch only.
            guest.person.handheld = ""
        for outcome in night.outcomes:
            self._check_lineup(night, outcome.lineup)
            if len(outcome.places) != len(outcome.lineup.guests):
                raise ValueError("a match needs a place for each seat")
        if night.playing:
            self._check_lineup(night, night.playing.lineup)
        return night

    def _check_lineup(self, night: Night, lineup: Lineup) -> None:
        if lineup.game not in night.games or len({*lineup.guests} & {*range(len(night.guests))}) < len(lineup.guests):
            raise ValueError("a match has an unknown game or guest")
        self._games[lineup.game].check_count(len(lineup.guests))
