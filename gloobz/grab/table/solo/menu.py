"""The modes against the timer and their rules, beside the chosen mode's leaderboard."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import InputEvent
from gloobz.engine.menu import Row, cycled
from gloobz.grab.game import GAME
from gloobz.grab.solo.medals import pars_for
from gloobz.grab.solo.modes import SOLO_CHOICES, TIMER_MODES
from gloobz.grab.table.medals import draw_track, to_go
from gloobz.grab.table.records.wording import mode_art, mode_name
from gloobz.grab.table.solo.options import POSTERS, SoloOptions
from gloobz.grab.table.solo.standings import Standings
from gloobz.language import _
from gloobz.rules.game import Choice
from gloobz.storage.entries import Run
from gloobz.ui.app import App
from gloobz.ui.screen import MenuScreen

POSTER = Box(1010, 170, 760, 220)
MEDALS = Box(150, 674, 810, 222)
BOARD = Box(1010, 414, 760, 482)


class TimerMenu(MenuScreen):
    menu_box = Box(150, 170, 810, 490)
    row_height = 111

    def __init__(self, app: App, options: SoloOptions, start: Callable[[SoloOptions], None]) -> None:
        super().__init__(app)
        self.options = options
        self.menu.index = TIMER_MODES.index(options.mode)
        self._start = start
        self._boards: dict[str, Standings] = {}

    def enter(self) -> None:
        app = self.app
        app.sound.music("menu")
        for mode in TIMER_MODES:
            variant = replace(self.options, mode=mode).variant
            like = Run(profile=app.profile, mode=mode, variant=variant, assisted=app.slowness != 1)
            self._boards[mode] = Standings.read(app, like)

    def heading(self) -> str:
        return _("Beat the clock")

    def rows(self) -> list[Row]:
        app = self.app
        return [
            *map(self._mode_row, self._boards),
            Row(
                _("Rules and hints"),
                lambda: app.scenes.push(SoloRules(self)),
                "ui/cards",
                _("Changed") if self.options.variants else _("Standard"),
                note=_("Choose the calls and the cards. Each variant has its own records."),
            ),
        ]

    def react(self, event: InputEvent) -> None:
        super().react(event)
        if self.menu.index < len(TIMER_MODES):
            self.options = replace(self.options, mode=TIMER_MODES[self.menu.index])

    def draw_body(self, canvas: Canvas, now: float) -> None:
        canvas.sticker(("poster", self.options.mode), POSTER, partial(_paint_poster, self.options.mode))
        board = self._boards[self.options.mode]
        board.draw(canvas, BOARD)
        canvas.sticker(("medals", board), MEDALS, partial(_paint_medals, board))
        super().draw_body(canvas, now)

    def _mode_row(self, mode: str) -> Row:
        own = self._boards[mode].own
        return Row(
            mode_name(mode),
            lambda: self._start(replace(self.options, mode=mode)),
            mode_art(mode),
            _("Best: {score}").format(score=own.score) if own else "",
        )


def _paint_medals(board: Standings, sheet: Canvas, box: Box) -> None:
    like, score = board.like, board.own.score if board.own else 0
    sheet.panel(box, theme.PANEL, theme.EDGE, shadow=True)
    if pars := pars_for(like.mode, like.variant, like.day):
        line = to_go(pars, score) if board.own else _("Scores for a medal")
        sheet.text(line, Box(30, 12, box.w - 60, 60), theme.BODY, theme.GOLD, align="left")
        draw_track(sheet, Box(30, 76, box.w - 60, 130), pars, score)


def _paint_poster(mode: str, sheet: Canvas, box: Box) -> None:
    poster = POSTERS[mode]
    sheet.panel(box, poster.color, theme.INK, radius=34, thickness=6, shadow=True)
    sheet.dot((124, box.h / 2), 184, theme.CREAM)
    sheet.sprite(poster.host, Box.around((124, box.h / 2), 146), angle=8)
    sheet.sprite(mode_art(mode), Box.around((204, box.h - 56), 84), angle=-10)
    sheet.text(_(poster.blurb), Box(266, 18, box.w - 292, box.h - 36), align="left")


class SoloRules(MenuScreen):
    menu_box = Box(430, 230, 1060, 660)
    row_height = 90

    def __init__(self, owner: TimerMenu) -> None:
        super().__init__(owner.app)
        self._owner = owner

    def heading(self) -> str:
        return _("Rules and hints")

    def rows(self) -> list[Row]:
        note = _("Each variant has its own medals and records.")
        return [
            *(
                Row(
                    _(choice.label),
                    icon=choice.icon,
                    value=_(choice.options[self._chosen(choice)]),
                    turn=partial(self._turn, choice),
                    note=note,
                )
                for choice in SOLO_CHOICES
            ),
            Row(
                _("Hints in Practice"),
                icon="ui/hint",
                value=_("On") if self._owner.options.hints else _("Off"),
                turn=self._toggle_hints,
                note=_("A clue when you hesitate, and later the answer."),
            ),
            Row(_("Done"), self.app.scenes.pop, "ui/tick"),
        ]

    def _chosen(self, choice: Choice) -> str:
        return next((name for name in self._owner.options.variants if name in choice.options), "")

    def _turn(self, choice: Choice, step: int) -> None:
        name = cycled(list(choice.options), self._chosen(choice), step)
        names = [name if other is choice else self._chosen(other) for other in SOLO_CHOICES]
        self._owner.options = replace(self._owner.options, variants=GAME.read_variants(filter(None, names)))

    def _toggle_hints(self, step: int) -> None:
        self._owner.options = replace(self._owner.options, hints=not self._owner.options.hints)
