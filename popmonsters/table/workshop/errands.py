"""Making, importing, exporting and removing whole sets, with the questions that these raise."""

import itertools
from collections.abc import Callable, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

from gloobz.engine.menu import Row
from gloobz.language import N_, _
from gloobz.rules.reading import plain_word
from gloobz.session.party import short
from gloobz.ui.app import App
from popmonsters.game import GAME
from popmonsters.sets import LONGEST_SET_NAME
from popmonsters.table.workshop.desktop import show_folder
from popmonsters.table.workshop.dialogs import AskScreen, JobScreen, report
from popmonsters.table.workshop.naming import NamingScreen
from popmonsters.table.workshop.photos import prepare
from popmonsters.workshop import archive
from popmonsters.workshop.draft import Draft
from popmonsters.workshop.folder import file_stem, retire, unused
from popmonsters.workshop.parcel import Parcel, gather, install

EXPORTS = "exports"
NAME_IN_A_SENTENCE = 40
KEPT = N_("Its file stays in the folder, with a name that ends in .bak.")


class Errands:
    def __init__(self, app: App, drafts: Callable[[], Iterable[Draft]], show: Callable[[Draft], None]) -> None:
        """`drafts` gives every set on the shelf, and `show` opens one that has just joined them."""
        self._app, self._drafts, self._show = app, drafts, show

    def start_afresh(self) -> None:
        self._name(Parcel(Draft.blank()), "")

    def copy(self, draft: Draft) -> None:
        self._gather(draft, _("Copying the set"), lambda parcel: self._name(parcel, self._free_name(draft.title)))

    def export(self, draft: Draft) -> None:
        self._gather(draft, _("Exporting the set"), self._write_archive)

    def take_in(self, path: Path) -> None:
        app = self._app
        failed = partial(report, app, _("That set can't be imported"), path=path)
        app.scenes.push(JobScreen(app, _("Importing a set"), archive.unpack(path, prepare), self._welcome, failed))

    def rename(self, draft: Draft) -> None:
        self._app.scenes.push(NamingScreen(self._app, draft.name, draft.author, partial(self._rename, draft)))

    def remove(self, draft: Draft, successor: Path | None = None) -> bool:
        try:
            retire(draft.path)
        except OSError as error:
            report(self._app, _("The set can't be removed"), error, draft.path)
            return False
        self._redirect(draft.path, successor)
        return True

    def _gather(self, draft: Draft, heading: str, done: Callable[[Parcel], None]) -> None:
        failed = partial(report, self._app, _("That picture can't be used"), path=draft.path)
        self._app.scenes.push(JobScreen(self._app, heading, gather(draft, prepare), done, failed))

    def _name(self, parcel: Parcel, name: str) -> None:
        """Whatever is typed makes a set, even if the screen is then left or the game is closed."""
        app = self._app
        made: list[Path] = []

        def keep(name: str, author: str) -> None:
            parcel.draft.rename(name, author)
            made.extend(self._install(parcel))

        def accepted() -> None:
            for path in made:
                self._show(Draft(parcel.draft.data, path))

        app.scenes.push(NamingScreen(app, name, parcel.draft.author, keep, accepted))

    def _install(self, parcel: Parcel) -> list[Path]:
        """Its new file, or none."""
        try:
            return [install(parcel, self._app.home.cards)]
        except OSError:
            self._app.tell(_("The game's folder is full or read-only."))
            return []

    def _welcome(self, parcel: Parcel) -> None:
        name = plain_word(parcel.draft.title)
        old = next((one for one in self._drafts() if not one.shipped and plain_word(one.title) == name), None)
        if old is None:
            self._add(parcel)
            return
        answers = [
            Row(_("Keep both"), partial(self._add, parcel), "ui/plus"),
            Row(_("Replace mine"), partial(self._add, parcel, old), "ui/step", note=_(KEPT)),
            Row(_("Cancel"), icon="ui/cross"),
        ]
        text = _("You already have a set called {name}.").format(name=short(old.title, NAME_IN_A_SENTENCE))
        self._app.scenes.push(AskScreen(self._app, _("Importing a set"), text, answers))

    def _add(self, parcel: Parcel, replaced: Draft | None = None) -> None:
        draft = parcel.draft
        draft.rename(draft.title if replaced else self._free_name(draft.title), draft.author)
        for path in self._install(parcel):
            if replaced is None or self.remove(replaced, path):
                self._app.tell(_("{name} is now in your workshop.").format(name=short(draft.name, 30)), "tick")
                self._show(Draft(draft.data, path))

    def _write_archive(self, parcel: Parcel) -> None:
        app, folder = self._app, self._app.home.folder / EXPORTS
        try:
            path = archive.export(parcel, folder)
        except OSError as error:
            report(app, _("The set can't be exported"), error, folder)
            return
        text = _("It is in one file, {name}, with its pictures. Whoever gets that file drops it on the game's window.")
        answers = [
            Row(_("Open the folder"), partial(show_folder, app, folder), "ui/book"),
            Row(_("Done"), icon="ui/tick"),
        ]
        app.scenes.push(AskScreen(app, _("The set is exported"), text.format(name=path.name), answers))

    def _rename(self, draft: Draft, name: str, author: str) -> None:
        """The lobby lists a set by its file's name, so that follows, unless its owner chose another."""
        old, follows = draft.path, draft.path.stem == file_stem(draft.name) != file_stem(name)
        draft.rename(name, author)
        draft.save(self._app.home)
        with suppress(OSError):
            if follows:
                draft.path = old.rename(unused(old.parent, file_stem(name), old.suffix))
                self._redirect(old, draft.path)

    def _redirect(self, old: Path, new: Path | None) -> None:
        """The party's next match must not ask for a file that has gone."""
        options = self._app.party.options
        if GAME.name in options:
            decks = (new if deck == old else deck for deck in options[GAME.name].decks)
            options[GAME.name] = replace(options[GAME.name], decks=tuple(filter(None, decks)))
            self._app.save_party()

    def _free_name(self, name: str) -> str:
        taken = {plain_word(draft.title) for draft in self._drafts()}
        numbered = (f"{name[: LONGEST_SET_NAME - 5]} {number}" for number in itertools.count(2))
        return next(one for one in itertools.chain([name], numbered) if plain_word(one) not in taken)
