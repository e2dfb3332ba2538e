"""The recent matches, to choose one to watch."""

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import InputEvent, Nav, Press
from gloobz.engine.widgets import Hint
from gloobz.language import _
from gloobz.rules.errors import BadInput
from gloobz.rules.recording import read_recordings
from gloobz.rules.replay import Replay
from gloobz.screens.records.ladder import Ladder
from gloobz.screens.records.report import draw_empty
from gloobz.screens.records.wording import full_date
from gloobz.screens.replays.scene import ReplayScene
from gloobz.session.party import seat_names, short
from gloobz.storage.recordings import KEPT, Entry
from gloobz.ui.app import App
from gloobz.ui.screen import NOTE, Screen

LIST = Box(160, 156, 1600, 744)
ROWS = 7


class ReplayBrowser(Screen):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._games = {game.name: game for game in app.games}
        self.ladder = Ladder(LIST, ROWS, app.sound, self._paint_entry)
        self.ladder.fill([entry for entry in app.shelf.recent() if entry.game in self._games])
        # Why each recording that was tried can't be shown.
        self._faults: dict[Entry, str] = {}

    def heading(self) -> str:
        return _("Replays")

    def hints(self) -> list[Hint]:
        hint, count = self.app.hint, len(self.ladder.items)
        move = [hint(_("Move"), Nav.UP, Nav.DOWN)] if count > 1 else []
        return [*move, *([hint(_("Watch"), Nav.OK)] if count else []), *super().hints()]

    def react(self, event: InputEvent) -> None:
        accepts = isinstance(event, Press) and event.nav in (Nav.OK, Nav.EXTRA)
        if self.ladder.items and (accepts or self.ladder.clicked(event) == self.ladder.index):
            self._watch(self.ladder.current)
        else:
            self.ladder.handle(event)

    def draw_body(self, canvas: Canvas, now: float) -> None:
        if not self.ladder.items:
            draw_empty(canvas, _("Every match is recorded. Play one, then watch it again here."))
            return
        self.ladder.draw(canvas)
        if fault := self._faults.get(self.ladder.current):
            canvas.panel(NOTE, theme.CREAM, theme.INK, thickness=4)
            canvas.sprite("ui/warning", Box.around((NOTE.x + 50, NOTE.center[1]), 52))
            line = Box(NOTE.x + 96, NOTE.y + 4, NOTE.w - 120, NOTE.h / 2 - 4)
            sorry = _("This recording is damaged, so it can't be shown. The file is left as it is.")
            canvas.text(sorry, line, theme.SMALL, theme.INK, align="left")
            canvas.text(fault, line.moved(0, line.h), theme.SMALL, theme.INK, align="left", shorten=True)
        else:
            kept = _("The last {count} matches are kept.").format(count=KEPT)
            canvas.text(kept, NOTE, theme.SMALL, theme.MUTED)

    def _watch(self, entry: Entry) -> None:
        try:
            recording = next(read_recordings(entry.path, self.app.games))
            Replay(recording).finish()
        except BadInput as error:
            self.app.sound.play("error")
            self._faults[entry] = str(error).removeprefix(f"{entry.path}: ").partition("\n")[0]
        else:
            self.app.sound.play("select")
            self.app.scenes.push(ReplayScene(self.app, recording))

    def _paint_entry(self, entry: Entry, sheet: Canvas, box: Box) -> None:
        game, names = self._games[entry.game], seat_names(entry.seats, entry.names)
        sheet.sprite(game.icon, Box.around((60, box.h / 2), 72))
        sheet.text(game.title, Box(116, 4, 340, 44), theme.BODY, align="left")
        when = _("{date}, {time}").format(date=full_date(entry.when), time=f"{entry.when:%H:%M}")
        sheet.text(when, Box(116, 52, 340, 36), theme.SMALL, theme.MUTED, align="left")
        company = " · ".join(short(name) for name in names[: game.seat_counts[-1]])
        sheet.text(company, Box(470, 6, 670, box.h - 12), theme.BODY, align="left")
        if len(entry.winners) == 1:
            result = names[entry.winners[0]]
        else:
            result = _("Shared win") if entry.finished else _("Unfinished")
        sheet.sprite("ui/trophy" if entry.finished else "ui/pause", Box.around((1186, box.h / 2), 52))
        color = theme.GOLD if entry.finished else theme.MUTED
        sheet.text(result, Box(1226, 6, box.w - 1250, box.h - 12), theme.BODY, color, align="left", shorten=True)
