"""One set: its cards to look through, and all that can be done with it."""

from contextlib import suppress
from functools import partial
from pathlib import Path

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import InputEvent, Nav, Notice, Pointer, Press
from gloobz.engine.menu import NO_ROW, Row
from gloobz.engine.widgets import Hint
from gloobz.language import _, ngettext
from gloobz.rules.errors import BadInput
from gloobz.session.party import short
from gloobz.ui.app import App
from gloobz.ui.matches import options_of
from gloobz.ui.screen import NOTE, MenuScreen
from popmonsters.game import GAME
from popmonsters.sets import count_types
from popmonsters.table.faces import draw_words
from popmonsters.table.workshop import desktop
from popmonsters.table.workshop.dialogs import AskScreen
from popmonsters.table.workshop.editor import STATUS, EditorScreen
from popmonsters.table.workshop.errands import KEPT, NAME_IN_A_SENTENCE, Errands
from popmonsters.table.workshop.grid import AREA, COLUMNS, STEPS, Grid
from popmonsters.table.workshop.photos import with_picture
from popmonsters.table.workshop.preview import draw_large
from popmonsters.table.workshop.screen import WorkshopScreen
from popmonsters.table.workshop.verdict import TrialScreen
from popmonsters.workshop.balance import Trial
from popmonsters.workshop.draft import Draft
from popmonsters.workshop.troubles import card_troubles, checked_entries, set_trouble


class BrowserScreen(MenuScreen, WorkshopScreen):
    """The cursor is in the menu, or with `NO_ROW` there, among the cards."""

    menu_box = Box(40, 152, 410, 758)
    row_height = 88

    def __init__(self, app: App, draft: Draft, errands: Errands) -> None:
        super().__init__(app)
        self.draft, self._errands = draft, errands
        self.grid = Grid()
        self._editor: EditorScreen | None = None

    def enter(self) -> None:
        if self.draft.changed_outside and not self.draft.unsaved:
            with suppress(BadInput):
                self.draft = Draft.read(self.draft.path)
        self._troubles, self._trouble = card_troubles(self.draft), set_trouble(self.draft)
        self.grid.select(self._editor.index if self._editor else self.grid.index, self._count)
        self._editor = None
        if not self._count:
            self.menu.index = max(self.menu.index, 0)

    def heading(self) -> str:
        return short(self.draft.title, NAME_IN_A_SENTENCE)

    def rows(self) -> list[Row]:
        errands, draft = self._errands, self.draft
        play = Row(_("Play it"), self._play, "ui/play", note=_("Go to the lobby with these cards."))
        test = Row(_("Test the balance"), self._test, "ui/chart", note=_("Two bots play it many times."))
        copy = Row(_("Make a copy"), partial(errands.copy, draft), "ui/cards", note=_("A copy is yours to change."))
        if draft.shipped:
            return [play, test, copy]
        return [
            play,
            Row(_("Add cards"), partial(self.edit, self._count), "ui/plus", note=_("Type them in, one after another.")),
            test,
            Row(_("Export"), self._export, "ui/step", note=_("Make one file of it, to give to someone.")),
            Row(_("Rename"), partial(errands.rename, draft), "ui/pencil"),
            copy,
            Row(_("Remove"), self._ask_to_remove, "ui/cross"),
        ]

    def hints(self) -> list[Hint]:
        hint = self.app.hint
        action = _("Choose") if not self._among_cards else "" if self.draft.shipped else _("Edit")
        move = hint(_("Move"), Nav.UP, Nav.DOWN, Nav.LEFT, Nav.RIGHT)
        return [move, *([hint(action, Nav.OK)] if action else []), hint(_("Back"), Nav.BACK)]

    def back(self) -> None:
        self.draft.save(self.app.home)
        if not self.draft.unsaved:
            super().back()
            return
        answers = [Row(_("Stay here"), icon="ui/tick"), Row(_("Leave anyway"), super().back, "ui/door")]
        text = _("The game's folder is full or read-only.")
        self.app.scenes.push(AskScreen(self.app, _("Your changes are not saved"), text, answers))

    def close(self) -> None:
        self.draft.save(self.app.home)

    def react(self, event: InputEvent) -> None:
        if event is Notice.RESTORED:
            self.enter()
        elif isinstance(event, Pointer) and (index := self.grid.card_at(event.at, self._count)) is not None:
            self.menu.index = NO_ROW
            self.grid.select(index, self._count)
            if event.click:
                self.edit(index)
        elif isinstance(event, Press) and event.nav and self._among_cards:
            self._steer(event.nav)
        elif isinstance(event, Press) and event.nav is Nav.RIGHT and self._count:
            self.menu.index = NO_ROW
        else:
            super().react(event)

    def edit(self, index: int) -> None:
        if self._may_change():
            self._editor = EditorScreen(self.app, self.draft, index)
            self.app.scenes.push(self._editor)

    def take_picture(self, path: Path) -> None:
        """It goes to the card under the mouse, or else to the one that is shown large."""
        if not self._count:
            self.app.refuse(_("This set has no cards yet."))
        elif self._may_change():
            pointed = self.grid.card_at(desktop.pointer(self.app), self._count)
            self.grid.select(self.grid.index if pointed is None else pointed, self._count)
            entry = self.draft.entries[self.grid.index]
            self.draft.put(self.grid.index, with_picture(self.app, self.draft, entry, path))
            self.draft.save(self.app.home)
            self.enter()

    def draw_body(self, canvas: Canvas, now: float) -> None:
        draft, row = self.draft, None if self._among_cards else self.menu.current
        self.menu.draw(canvas, now)
        if not self._count:
            canvas.text(_("This set has no cards yet."), AREA, theme.LARGE, theme.MUTED)
            return
        self.grid.draw(canvas, draft, self._troubles, focused=self._among_cards)
        draw_large(canvas, draft, draft.entries[self.grid.index])
        canvas.text(size_of(draft), STATUS, theme.BODY, theme.CREAM)
        if self._trouble:
            draw_words(canvas, self._trouble.with_place, NOTE, theme.SMALL, theme.BAD)
        elif row or not draft.shipped:
            note = row.note if row else _("Drop a photo on a card to make it that card's picture.")
            canvas.text(note, NOTE, theme.SMALL, theme.MUTED)

    @property
    def _count(self) -> int:
        return len(self.draft.entries)

    @property
    def _among_cards(self) -> bool:
        return self.menu.index == NO_ROW

    def _steer(self, nav: Nav) -> None:
        if nav is Nav.LEFT and self.grid.index % COLUMNS == 0:
            self.menu.select(0, self.clock)
        elif nav in STEPS:
            self.app.sound.play("move")
            self.grid.steer(nav, self._count)
        else:
            self.edit(self.grid.index)

    def _may_change(self) -> bool:
        if self.draft.shipped:
            self.app.tell(_("This set comes with the game. Make a copy to change it."), "pencil")
        return not self.draft.shipped

    def _is_sound(self) -> bool:
        """If it isn't, say why, and open the card to mend."""
        trouble = self._trouble
        if trouble is None:
            return True
        self.app.refuse(trouble.with_place)
        if trouble.card is not None:
            self.edit(trouble.card)
        return False

    def _play(self) -> None:
        app = self.app
        self.draft.save(app.home)
        if self.draft.unsaved:
            self.app.refuse(_("Your changes are not saved"))
        elif self._is_sound() and GAME.card_sets:
            app.party.options[GAME.name] = GAME.card_sets.ticked(options_of(app, GAME), (self.draft.path,))
            app.back_to_title(app.routes.lobby(GAME))

    def _test(self) -> None:
        if self._is_sound():
            self.app.scenes.push(TrialScreen(self.app, Trial(checked_entries(self.draft))))

    def _export(self) -> None:
        if self._is_sound():
            self._errands.export(self.draft)

    def _ask_to_remove(self) -> None:
        answers = [Row(_("Keep it"), icon="ui/tick"), Row(_("Remove it"), self._remove, "ui/cross")]
        text = f"{self.heading()}\n\n{_(KEPT)}"
        self.app.scenes.push(AskScreen(self.app, _("Remove this set?"), text, answers))

    def _remove(self) -> None:
        if self._errands.remove(self.draft):
            self.app.scenes.pop()


def size_of(draft: Draft) -> str:
    count = count_types(draft.entries).total()
    return ngettext("{count} card", "{count} cards", count).format(count=count)
