"""A solo run: it keeps the records as it goes, and leads to its end screen."""

import math
from dataclasses import replace
from datetime import date
from functools import partial

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.menu import Row
from gloobz.engine.motion import OVERSHOOT, lerp, progress
from gloobz.engine.scenes import Scene
from gloobz.engine.widgets import POP_MS, Hint
from gloobz.grab.achievements import run_facts
from gloobz.grab.events import Checked, Ended
from gloobz.grab.game import GAME
from gloobz.grab.practice import DAILY
from gloobz.grab.records import GloobzRecords
from gloobz.grab.solo.modes import PRACTICE, SURVIVAL, TIME_ATTACK, Practice, new_run
from gloobz.grab.solo.view import Progress, SoloView
from gloobz.grab.table.records.wording import mode_name
from gloobz.grab.table.solo.daily import CalendarScreen
from gloobz.grab.table.solo.dials import draw_reaction
from gloobz.grab.table.solo.ending import Result, SoloEnding
from gloobz.grab.table.solo.menu import TimerMenu
from gloobz.grab.table.solo.options import TIMER, SoloOptions
from gloobz.grab.table.solo.sides import Sides
from gloobz.grab.table.solo.table import SoloTable
from gloobz.grab.view import Phase
from gloobz.language import _
from gloobz.rules.chance import new_seed
from gloobz.rules.events import Event
from gloobz.rules.seats import PAD
from gloobz.session.party import Person
from gloobz.storage.entries import Round, Run
from gloobz.ui.achievements import award
from gloobz.ui.app import App
from gloobz.ui.board import seat_spot
from gloobz.ui.pause import PauseScreen
from gloobz.ui.table import Sequel

# The four panels stand where four players would sit.
CORNERS = 4
COUNT_FROM = 3
FINAL_BANNER_MS = 900
REWEIGH_EVERY_CARDS = 5


class SoloScene(SoloTable):
    place = (CORNERS - 1, CORNERS)

    def __init__(self, app: App, options: SoloOptions, device: str = "") -> None:
        self.options = options
        self.run = run = Run(
            profile=app.profile,
            mode=options.mode,
            variant=options.variant,
            assisted=app.slowness != 1,
            day=date.today(),
        )
        self._records = GloobzRecords(app.records)
        self.first_try = self._records.first_try(run.profile, run.day) if run.mode == DAILY else None
        self.best = self._records.best(run.profile, run.mode, run.variant, run.assisted)
        table = app.settings.tables.get(GAME.name, "")
        self.match = new_run(run.mode, new_seed(), options.variants, app.slowness, run.day, table)
        super().__init__(app, self.match, Person(PAD, run.profile, 0, handheld=device), Sequel(self._end, self._exits))
        progress_box, timer_box, self._reaction_box = (seat_spot(self.map, seat, CORNERS) for seat in range(3))
        self.panel.target = (self.best and self.best.score) or self.panel.target
        self.board.announce(mode_name(run.mode), 0)
        self._sides = Sides(run.mode, self.best, progress_box, timer_box, self.board.arena.card_box)
        self._ended_at = math.inf
        if isinstance(self.match, Practice):
            self.match.hints = options.hints
            self._reweigh(self.match)
        app.records.add_run(run)

    @property
    def counting_down(self) -> bool:
        view = self.board.view
        return view.phase is Phase.BETWEEN and not view.rounds and not view.winners

    def enter(self) -> None:
        self.panel.unit = _("in a row") if self.run.mode == PRACTICE else _("points")
        super().enter()

    def pause_menu(self, reason: str) -> Scene:
        return SoloPause(self.app, GAME, [], self._exits, reason)

    def pause_label(self) -> str:
        return _("Pause or finish") if self.run.mode == PRACTICE else _("Pause")

    def finish(self) -> None:
        """The last check is followed by a closing banner, and that by the end screen."""
        if self._ended_at < math.inf:
            return
        self._ended_at = self.panel.locked_until = self.clock
        if self.run.mode == TIME_ATTACK:
            text = self.blow_whistle()
        else:
            text = _("Out of lives!") if self.run.mode == SURVIVAL else _("That's all for today!")
        self.board.announce(text, self.clock)

    def update(self, step: float) -> None:
        super().update(step)
        self.tick(self._countdown() if self.counting_down else self.last_seconds)
        if self.board.view.winners and not self.progress.run_left:
            self.finish()
        if self.clock >= self._ended_at + FINAL_BANNER_MS:
            self.sequel.finish()

    def show(self, event: Event, view: SoloView) -> None:
        super().show(event, view)
        if isinstance(event, Checked):
            self._checked(view.progress)
        elif isinstance(event, Ended):
            self._keep_run()
            self._award()

    def again(self) -> None:
        self.app.back_to_title(then=SoloScene(self.app, self.options, self.device))

    def hints(self, now: float) -> list[Hint]:
        if self.counting_down:
            extra = _("You have played today's cards, so this try won't count.")
            return [Hint(extra if self.first_try else _("Hands ready…"))]
        return super().hints(now)

    def rehearse(self, canvas: Canvas) -> None:
        super().rehearse(canvas)
        self._sides.rehearse(canvas)

    def draw(self, canvas: Canvas, now: float) -> None:
        super().draw(canvas, now)
        view: SoloView = self.host.view(0)
        self._sides.draw(canvas, view)
        draw_reaction(canvas, self._reaction_box, view.progress.played_out)
        if self.counting_down:
            count, age = self._countdown(), self.driver.age % (self.driver.lasts / COUNT_FROM)
            zoom = 1 if self.app.calm else lerp(0.7, 1, progress(age, POP_MS, OVERSHOOT))
            box = Box.around(self.board.arena.card_box.center, 220)
            canvas.sticker(("count", count), box, partial(_paint_count, count), zoom=(zoom, zoom))

    def _countdown(self) -> int:
        return max(1, math.ceil(COUNT_FROM * (1 - self.driver.age / self.driver.lasts)))

    def _checked(self, so_far: Progress) -> None:
        outcome, run = so_far.outcomes[-1], self.run
        if not outcome.cut_short:
            self.app.records.add_round(
                Round(
                    profile=run.profile,
                    mode=run.mode,
                    variant=run.variant,
                    kind=outcome.deal.kind,
                    call=outcome.deal.call.value,
                    correct=outcome.correct,
                    ms=outcome.ms,
                    assisted=run.assisted,
                )
            )
            if not (outcome.clean or outcome.wrong):
                self.app.sound.play("wrong")
        self._keep_run()
        if isinstance(self.match, Practice):
            self.panel.gain = None
            if len(so_far.outcomes) % REWEIGH_EVERY_CARDS == 0:
                self._reweigh(self.match)
        elif run.mode == SURVIVAL and not outcome.correct:
            self.app.sound.play("life-lost")
        else:
            self.panel.gain = self.run.score - run.score

    def _keep_run(self) -> None:
        """Practice has no end, so it counts from its first card."""
        match = self.match
        finished = match.finished or self.run.mode == PRACTICE
        self.run = replace(self.run, score=match.score, ghost=tuple(match.trail), finished=finished)
        self.app.records.add_run(self.run)

    def _reweigh(self, practice: Practice) -> None:
        practice.weakness = self._records.weakness(self.run.profile, self.run.assisted)

    def _award(self) -> None:
        run = self.run
        streak = self._records.streak(run.profile, run.day)
        award(self.app, run.profile, run_facts(run, self.progress.played_out, self.best, not self.first_try, streak))

    def _end(self) -> None:
        if self.run.mode == PRACTICE:
            self._award()
        result = Result(self.run, self.progress.played_out, self.best, self.first_try)
        ending = SoloEnding(self.app, result, self.again, partial(leave, self.app, self.options))
        self.app.back_to_title(then=ending)

    def _exits(self) -> list[Row]:
        if self.run.mode == PRACTICE and self.progress.outcomes:
            return [Row(_("Finish"), self._end, "ui/tick", note=_("See how it went."))]
        counts = self.run.mode == DAILY and not self.first_try
        note = _("This try counts as it stands.") if counts else _("An unfinished run sets no best.")
        return [
            *([] if counts else [Row(_("Start again"), self.again, "ui/again", note=note)]),
            Row(_("Leave the table"), partial(leave, self.app, self.options), "ui/door", note=note),
        ]


class SoloPause(PauseScreen):
    def resume_note(self) -> str:
        return _("An open card is swapped for one as hard, with the time that it had left.")


def leave(app: App, options: SoloOptions) -> None:
    app.back_to_title(then=app.routes.solo(DAILY if options.mode == DAILY else TIMER))
    app.scenes.push(menu(app, options))


def menu(app: App, options: SoloOptions) -> Scene:
    def start(chosen: SoloOptions) -> None:
        app.scenes.replace(SoloScene(app, chosen))

    return CalendarScreen(app, partial(start, options)) if options.mode == DAILY else TimerMenu(app, options, start)


def _paint_count(count: int, sheet: Canvas, box: Box) -> None:
    sheet.panel(box, theme.VIOLET, theme.INK, radius=box.h / 2, thickness=8)
    sheet.text(str(count), box.inset(30), theme.HUGE, outline=True)
