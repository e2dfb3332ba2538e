"""The workshop's first screen: every set, and every card file with a mistake and its cause."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import InputEvent, Notice
from gloobz.engine.menu import Row
from gloobz.language import _
from gloobz.rules.errors import BadInput
from gloobz.rules.reading import legible, plain_name
from gloobz.session.party import short
from gloobz.storage.card_files import CardFolder, card_file_title
from gloobz.ui.app import App
from gloobz.ui.screen import MenuScreen
from popmonsters.sets import SHIPPED
from popmonsters.table.faces import GRAND, draw_card, draw_name, draw_words
from popmonsters.table.workshop.browser import BrowserScreen, size_of
from popmonsters.table.workshop.desktop import show_folder
from popmonsters.table.workshop.errands import Errands
from popmonsters.table.workshop.preview import face_of
from popmonsters.table.workshop.screen import WorkshopScreen
from popmonsters.workshop.draft import Draft, printable
from popmonsters.workshop.troubles import set_trouble

PANEL = Box(900, 160, 900, 744)
TITLE = Box(PANEL.x + 30, PANEL.y + 20, PANEL.w - 60, 76)
BYLINE = TITLE.moved(0, 76)._replace(h=50)
FAN = Box(PANEL.x + 50, PANEL.y + 190, PANEL.w - 100, GRAND[1])
REMARK = Box(TITLE.x, FAN.bottom + 30, TITLE.w, 170)
MISTAKES = Box(TITLE.x, BYLINE.bottom + 16, TITLE.w, 560)
LONGEST_TITLE = 26
MOST_MISTAKES = 5
ROWS_ABOVE = 1


class Item(NamedTuple):
    """With no draft, the file has mistakes that only a text editor can mend."""

    draft: Draft | None
    mistakes: tuple[str, ...]


OTHER_GAMES_FILE = Item(None, ())


class ShelfScreen(MenuScreen, WorkshopScreen):
    menu_box = Box(120, 160, 720, 744)
    row_height = 72

    def __init__(self, app: App, dropped: Path | None = None) -> None:
        super().__init__(app)
        self._dropped = dropped
        self._errands = Errands(app, self._drafts, self._show_new)
        self._paths: list[Path] = []
        self._items: dict[Path, Item] = {}
        self._opened: Draft | None = None

    def enter(self) -> None:
        """Anything in the folder may have changed meanwhile."""
        self._folder = CardFolder(self.app.home.cards, self.app.games)
        self._paths, self._items = [*self._folder.paths, *SHIPPED], {}
        if self._opened and self._opened.path in self._paths:
            self.menu.select(ROWS_ABOVE + self._paths.index(self._opened.path), self.clock)
        self._opened = None
        if dropped := self._dropped:
            self._dropped = None
            self.take_set(dropped)

    def heading(self) -> str:
        return _("Workshop")

    def rows(self) -> list[Row]:
        note = _("To import a set, drop its file on this window.")
        folder = partial(show_folder, self.app, self.app.home.cards)
        return [
            Row(_("New set"), self._errands.start_afresh, "ui/plus", note=note),
            *map(self._row, self._paths),
            Row(_("Open the folder"), folder, "ui/book", note=_("Your sets are text files, which any editor opens.")),
        ]

    def react(self, event: InputEvent) -> None:
        if event is Notice.RESTORED:
            self.enter()
        else:
            super().react(event)

    def take_set(self, path: Path) -> None:
        self._errands.take_in(path)

    def use_spare_time(self, canvas: Canvas) -> bool:
        """Hundreds of files take seconds to read, so the screen opens first."""
        path = next((path for path in self._paths if self._items.get(path, OTHER_GAMES_FILE) == OTHER_GAMES_FILE), None)
        if path and self._item(path) == OTHER_GAMES_FILE:
            self._paths.remove(path)
        return path is not None

    def draw_body(self, canvas: Canvas, now: float) -> None:
        index = self.menu.index - ROWS_ABOVE
        path = self._paths[index] if 0 <= index < len(self._paths) else None
        item = self._item(path) if path else None
        super().draw_body(canvas, now)
        canvas.panel(PANEL, theme.PANEL, theme.EDGE, thickness=4, shadow=True)
        if path is None or item is None or item == OTHER_GAMES_FILE:
            canvas.sprite("ui/logo-monsters", FAN.inset(60, 0).moved(0, -90))
            text = _("Own the box? Type in its cards and give them photos. Then test the set, play it, and share it.")
            canvas.text(text, REMARK.moved(0, -70))
        elif item.draft:
            _draw_set(canvas, item.draft, item.mistakes)
        else:
            draw_name(canvas, printable(plain_name(path.name)), TITLE, theme.LARGE, theme.CREAM)
            canvas.text(_("This file can't be used."), BYLINE, theme.BODY, theme.BAD)
            draw_words(canvas, "\n\n".join(item.mistakes[:MOST_MISTAKES]), MISTAKES, theme.SMALL, theme.WHITE)

    def _item(self, path: Path) -> Item:
        if path not in self._items:
            self._items[path] = self._read(path)
        return self._items[path]

    def _read(self, path: Path) -> Item:
        with suppress(BadInput):
            draft = Draft.read(path)
            trouble = set_trouble(draft)
            return Item(draft, (trouble.with_place,) if trouble else ())
        file = self._folder.file(path)
        return Item(None, tuple(printable(legible(mistake)) for mistake in file.mistakes))

    def _drafts(self) -> Iterator[Draft]:
        return filter(None, (self._item(path).draft for path in self._paths))

    def _row(self, path: Path) -> Row:
        draft, mistakes = self._items.get(path, (None, ()))
        title = short(draft.title if draft else printable(card_file_title(path)), LONGEST_TITLE)
        icon = "ui/warning" if mistakes else "ui/cards" if path in SHIPPED else "ui/pencil"
        note = _("Choose it to open its folder, and mend it in a text editor.") if mistakes and not draft else ""
        return Row(title, partial(self._open, path), icon, note=note)

    def _open(self, path: Path) -> None:
        if draft := self._item(path).draft:
            self._browse(draft)
        else:
            show_folder(self.app, path.parent)

    def _browse(self, draft: Draft) -> BrowserScreen:
        scenes, browser = self.app.scenes, BrowserScreen(self.app, draft, self._errands)
        scenes.keep(scenes.scenes.index(self) + 1, then=browser)
        self._opened = draft
        return browser

    def _show_new(self, draft: Draft) -> None:
        browser = self._browse(draft)
        self._paths.append(draft.path)
        if not draft.entries:
            browser.edit(0)


def _draw_set(canvas: Canvas, draft: Draft, mistakes: tuple[str, ...]) -> None:
    draw_name(canvas, draft.title, TITLE, theme.LARGE, theme.CREAM)
    byline = " · ".join(filter(None, (size_of(draft), short(draft.author, LONGEST_TITLE))))
    draw_name(canvas, byline, BYLINE, theme.BODY, theme.MUTED)
    entries = draft.entries
    shown = sorted({0, len(entries) // 2, len(entries) - 1}) if entries else []
    for index, place in zip(shown, FAN.columns(len(shown)), strict=True):
        draw_card(canvas, face_of(draft, entries[index]), Box.around(place.center, *GRAND))
    draw_words(canvas, "\n".join(mistakes), REMARK, theme.BODY, theme.BAD)
