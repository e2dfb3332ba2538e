"""The sets to shuffle together: any of those that ship, and any of the user's own."""

from functools import partial
from pathlib import Path

from gloobz.engine.menu import Row
from gloobz.language import _, ngettext
from gloobz.rules.game import CardSets
from gloobz.screens.lobby.seats import Seats
from gloobz.session.party import short
from gloobz.storage.card_files import CardFolder, card_file_title
from gloobz.ui.matches import usual_options
from gloobz.ui.screen import MenuScreen

LONGEST_TITLE = 18


def sets_title(seats: Seats) -> str:
    decks = usual_options(seats.app, seats.game).decks
    if len(decks) == 1:
        return _title(_sets(seats), decks[0])
    return ngettext("{count} set", "{count} sets", len(decks)).format(count=len(decks))


class CardSetsScreen(MenuScreen):
    def __init__(self, seats: Seats, folder: CardFolder) -> None:
        super().__init__(seats.app)
        self._seats, self._sets = seats, _sets(seats)
        own = [file.path for file in folder.files() if file.game is seats.game]
        self._decks = list(dict.fromkeys([*self._sets.titles, *own, *self._ticked]))

    def heading(self) -> str:
        return _("Card sets")

    def rows(self) -> list[Row]:
        note = _("The sets that you tick are shuffled together. Three or four players do best with two.")
        ticked = self._ticked
        rows = [
            Row(
                _title(self._sets, deck),
                partial(self._toggle, deck),
                "ui/tick" if deck in ticked else "ui/plus",
                note=note,
            )
            for deck in self._decks
        ]
        return [*rows, Row(_("Done"), self.app.scenes.pop, "ui/arrow-left")]

    @property
    def _ticked(self) -> tuple[Path, ...]:
        return usual_options(self.app, self._seats.game).decks

    def _toggle(self, toggled: Path) -> None:
        ticked = self._ticked
        if decks := tuple(deck for deck in self._decks if (deck in ticked) != (deck == toggled)):
            self._seats.options = self._sets.ticked(self._seats.options, decks)
        else:
            self.app.tell(_("Tick another set first."))


def _sets(seats: Seats) -> CardSets:
    assert seats.game.card_sets
    return seats.game.card_sets


def _title(sets: CardSets, deck: Path) -> str:
    return sets.titles.get(deck) or short(card_file_title(deck), LONGEST_TITLE)
