"""Edit a set's cards one after another, with the card as it will look beside the form."""

from pathlib import Path

from msgspec.structs import replace

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import InputEvent, Nav, Pointer, Press
from gloobz.engine.input.glyphs import key_glyph
from gloobz.engine.menu import Row
from gloobz.engine.widgets import Hint
from gloobz.language import _
from gloobz.ui.app import App
from popmonsters.cards import MOST_CARDS, Entry, Kind, Type
from popmonsters.table.faces import STYLES, draw_name, draw_words
from popmonsters.table.workshop.card_lines import NAME, CardLines
from popmonsters.table.workshop.dialogs import AskScreen
from popmonsters.table.workshop.fields import Button, Line
from popmonsters.table.workshop.form import FormScreen
from popmonsters.table.workshop.photos import with_picture
from popmonsters.table.workshop.preview import BLANK, LARGE_CARD, draw_large
from popmonsters.workshop.choices import fitted, kind_of, of_kind
from popmonsters.workshop.draft import Draft
from popmonsters.workshop.troubles import card_troubles

# The longest that an edit waits for the disk.
SAVE_MS = 1000
LIST = Box(40, 150, 370, 760)
LISTED = 14
PANEL = Box(430, 150, 1080, 760)
STATUS = Box(LARGE_CARD.x - 12, LARGE_CARD.bottom + 16, LARGE_CARD.w + 36, 116)


class EditorScreen(FormScreen):
    """Just past the last card is a blank one, which joins the set at its first edit."""

    form_box = PANEL.inset(26, 16)

    def __init__(self, app: App, draft: Draft, index: int) -> None:
        super().__init__(app)
        self.draft = draft
        self._save_at: float | None = None
        self._troubles = card_troubles(draft)
        self._first_listed = 0
        self.open_card(index)

    def open_card(self, index: int) -> None:
        entries = self.draft.entries
        self.index = max(0, min(index, len(entries), MOST_CARDS - 1))
        # People type a box in pile by pile, so a new card is of the last one's kind.
        blank = of_kind(Entry("", Type.MONSTER, bite=1), kind_of(entries[-1]) if entries else Kind.ZZZ)
        self.entry = blank if self._is_new else entries[self.index]
        self._first_listed = min(max(self._first_listed, self.index - LISTED + 2), max(self.index - 1, 0))
        self.move_to(NAME)

    def heading(self) -> str:
        if self._is_new:
            return _("New card")
        return _("Card {number} of {count}").format(number=self.index + 1, count=len(self.draft.entries))

    def lines(self) -> list[Line]:
        specials = [entry.name for entry in self.draft.entries if entry.type is Type.SPECIAL and entry.name]
        buttons = [Button(key="next", label=_("Next card"), press=self.accept)]
        if self.entry.image:
            buttons.append(Button(key="picture", label=_("Remove the picture"), press=self._remove_picture))
        if not self._is_new:
            buttons.append(Button(key="remove", label=_("Remove this card"), press=self._ask_to_remove))
        done = Button(key="done", label=_("Done"), press=self.back, weight=0.6)
        return [*CardLines(self.entry, specials, self._change), Line("", [*buttons, done])]

    def hints(self) -> list[Hint]:
        *steps, back = self.form_hints(_("Next card"))
        return [*steps, Hint(_("Other cards"), (key_glyph("pageup"), key_glyph("pagedown"))), back]

    def accept(self) -> None:
        self.app.sound.play("error" if self._is_new else "deal")
        self.open_card(self.index + 1)

    def react(self, event: InputEvent) -> None:
        if isinstance(event, Press) and event.code == "wheel":
            self._go_to(self.index + (1 if event.nav is Nav.DOWN else -1))
        else:
            super().react(event)

    def key(self, code: str) -> None:
        if code in ("pageup", "pagedown"):
            self._go_to(self.index + (1 if code == "pagedown" else -1))
        else:
            super().key(code)

    def click(self, pointer: Pointer) -> None:
        super().click(pointer)
        for index, box in self._listed().items():
            if box.holds(pointer.at):
                self._go_to(index)

    def take_picture(self, path: Path) -> None:
        self._change(with_picture(self.app, self.draft, self.entry, path))

    def update(self, step: float) -> None:
        super().update(step)
        if self._save_at is not None and self.clock >= self._save_at:
            self._save()

    def close(self) -> None:
        super().close()
        self._save()

    def draw_body(self, canvas: Canvas, now: float) -> None:
        for panel in (LIST, PANEL):
            canvas.panel(panel, theme.PANEL, theme.EDGE, thickness=4, shadow=True)
        for index, box in self._listed().items():
            self._draw_listed(canvas, index, box)
        self.draw_form(canvas)
        draw_large(canvas, self.draft, self.entry)
        if self.draft.unsaved and self._save_at is None:
            status, color = _("Not saved: the folder is full or read-only."), theme.BAD
        elif self.index in self._troubles:
            status, color = self._troubles[self.index], theme.BAD
        else:
            status, color = _("Drop a photo on this window to put it on the card."), theme.MUTED
        draw_words(canvas, status, STATUS, theme.SMALL, color)

    @property
    def _is_new(self) -> bool:
        return self.index == len(self.draft.entries)

    def _go_to(self, index: int) -> None:
        self.app.sound.play("move")
        self.open_card(index)

    def _change(self, entry: Entry) -> None:
        before, self.entry = self.entry, entry
        if fitted(entry) != (fitted(before) if self._is_new else self.draft.entries[self.index]):
            self.draft.put(self.index, fitted(entry))
            self._troubles = card_troubles(self.draft)
            self._save_at = self._save_at or self.clock + SAVE_MS

    def _save(self) -> None:
        self._save_at = None
        self.draft.save(self.app.home)

    def _remove_picture(self) -> None:
        self._change(replace(self.entry, image=""))

    def _ask_to_remove(self) -> None:
        answers = [Row(_("Keep it"), icon="ui/tick"), Row(_("Remove it"), self._remove, "ui/cross")]
        text = _("{name} will be gone from this set.").format(name=self.entry.name or self.heading())
        self.app.scenes.push(AskScreen(self.app, _("Remove this card?"), text, answers))

    def _remove(self) -> None:
        self.draft.remove(self.index)
        self._troubles = card_troubles(self.draft)
        self._save()
        self.open_card(self.index)

    def _listed(self) -> dict[int, Box]:
        indexes = range(self._first_listed, min(len(self.draft.entries) + 1, MOST_CARDS))
        return dict(zip(indexes, LIST.inset(12).rows(LISTED), strict=False))

    def _draw_listed(self, canvas: Canvas, index: int, box: Box) -> None:
        entries, mark = self.draft.entries, Box.around((box.x + 24, box.center[1]), 30)
        if index == self.index:
            canvas.panel(box, theme.GOLD, radius=14)
        if index == len(entries):
            canvas.sprite("ui/plus", mark)
        elif index in self._troubles:
            canvas.sprite("ui/warning", mark)
        else:
            canvas.dot(mark.center, 22, STYLES[kind_of(entries[index])].frame)
        name = entries[index].name.strip() or BLANK if index < len(entries) else _("New card")
        ink = theme.INK if index == self.index else theme.WHITE
        draw_name(canvas, name, Box(box.x + 48, box.y, box.w - 56, box.h), theme.SMALL, ink, "left")
