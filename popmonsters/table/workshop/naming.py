"""A set's name and author."""

from collections.abc import Callable

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.widgets import Hint
from gloobz.language import _
from gloobz.ui.app import App
from gloobz.ui.screen import draw_cast
from popmonsters.sets import LONGEST_SET_NAME
from popmonsters.table.workshop.dialogs import CAST
from popmonsters.table.workshop.fields import Button, Line, Text
from popmonsters.table.workshop.form import FormScreen

PANEL = Box(470, 400, 980, 270)


class NamingScreen(FormScreen):
    """`keep` gets the name and the author as the screen closes, if either was edited or they were accepted."""

    form_box = PANEL.inset(30)

    def __init__(
        self,
        app: App,
        name: str,
        author: str,
        keep: Callable[[str, str], None],
        accepted: Callable[[], None] | None = None,
    ) -> None:
        super().__init__(app)
        self._given = name
        self._typed = {"name": name, "author": author}
        self._keep, self._accepted = keep, accepted
        self._wanted = False

    def heading(self) -> str:
        return _("What is this set called?")

    def lines(self) -> list[Line]:
        return [
            Line(_("Name"), [self._text("name", _("Type the set's name."))]),
            Line(_("Author"), [self._text("author", _("Who made it? This may stay empty."))]),
            Line("", [Button(key="done", label=_("Done"), press=self.accept)]),
        ]

    def hints(self) -> list[Hint]:
        return self.form_hints(_("Done"))

    def accept(self) -> None:
        self._wanted = True
        self.app.scenes.pop()
        if self._accepted:
            self._accepted()

    def close(self) -> None:
        super().close()
        if self._wanted:
            self._keep(self._typed["name"].strip() or self._given or _("My set"), self._typed["author"].strip())

    def draw_body(self, canvas: Canvas, now: float) -> None:
        draw_cast(canvas, *CAST)
        canvas.panel(PANEL, theme.PANEL, theme.EDGE, thickness=4, shadow=True)
        self.draw_form(canvas)

    def _text(self, key: str, note: str) -> Text:
        def change(text: str) -> None:
            self._typed[key], self._wanted = text, True

        return Text(key=key, value=self._typed[key], longest=LONGEST_SET_NAME, change=change, note=note)
