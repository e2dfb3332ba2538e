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
from gloobz.engine.widgets import POP_MS, Hint
from gloobz.grab.game import GAME
from gloobz.grab.practice import DAILY
from gloobz.grab.records import GloobzRecords
from gloobz.grab.solo.attempt import Outcome
from gloobz.grab.solo.challenge import Phase
from gloobz.grab.solo.modes import PRACTICE, SURVIVAL, TIME_ATTACK, Practice, new_challenge
from gloobz.grab.table.records.wording import mode_name
from gloobz.grab.table.seat_panel import SeatPanel
from gloobz.grab.table.solo.dials import draw_reaction
from gloobz.grab.table.solo.ending import Result, SoloEnding
from gloobz.grab.table.solo.lone_table import LoneTable
from gloobz.grab.table.solo.menu import SoloMenu
from gloobz.grab.table.solo.sides import Sides
from gloobz.grab.table.solo.wishes import Wishes, profile
from gloobz.language import _
from gloobz.rules.chance import new_seed
from gloobz.rules.seats import KEY_SETS
from gloobz.storage.entries import Round, Run, new_id
from gloobz.ui.app import App
from gloobz.ui.game_screens import seat_spot
from gloobz.ui.party import Player
from gloobz.ui.pause import PauseScreen

# The four panels stand where four players would sit.
CORNERS = 4
COUNT_FROM = 3
LAST_SECONDS = 5
FINAL_BANNER_MS = 900
# Where the tracker ends for a player with no best to beat.
FIRST_GOALS = {TIME_ATTACK: 50, SURVIVAL: 50, DAILY: 80, PRACTICE: 10}
REWEIGH_EVERY_CARDS = 5
# For the charts, all solo play between one launch and its exit is a session.
SESSION = new_id()


class SoloTable(LoneTable):
    def __init__(self, app: App, wishes: Wishes, device: str = "") -> None:
        if not app.settings.profile:
            # Kept, or a change of language would change the name and hide its records.
            app.settings.profile = profile(app)
            app.save_settings()
        self.wishes = wishes
        self.run = run = Run(
            profile=profile(app),
            mode=wishes.mode,
            variant=wishes.variant,
            assisted=app.slowness != 1,
            day=date.today(),
        )
        self.first_try = GloobzRecords(app.records).first_try(run.profile, run.day) if run.mode == DAILY else None
        self.best = GloobzRecords(app.records).best(run.profile, run.mode, run.variant, run.assisted)
        table = app.maps.get(GAME, app.settings.tables.get(GAME.name, ""))
        challenge = new_challenge(run.mode, new_seed(), wishes.variants, app.slowness, run.day)
        progress_box, timer_box, self._reaction_box, own_box = (
            seat_spot(table, seat, CORNERS) for seat in range(CORNERS)
        )
        goal = (self.best and self.best.score) or FIRST_GOALS[run.mode]
        panel = SeatPanel(Player(KEY_SETS[0], run.profile, 0), own_box, challenge.figurines, goal, 0)
        super().__init__(app, table, challenge, panel, device or app.input.last_device)
        self.banner = mode_name(run.mode), theme.VIOLET, 0.0
        self._sides = Sides(challenge, self.best, progress_box, timer_box, self.arena.card_box)
        self._count = 0
        self._ended_at = math.inf
        if isinstance(challenge, Practice):
            challenge.hints = wishes.hints
            self._reweigh(challenge)
        app.records.add_run(run)

    @property
    def interruptible(self) -> bool:
        return self.challenge.phase is not Phase.OVER

    def enter(self) -> None:
        self.panel.unit = _("in a row") if self.run.mode == PRACTICE else _("points")
        # The clock starts from a fresh stamp, since setting the table up took time.
        self.app.input.poll()
        super().enter()

    def pause(self, reason: str = "") -> None:
        if self.interruptible:
            self.show(self.challenge.interrupt())
            self.app.sound.play("pause")
            self.app.scenes.push(SoloPause(self, reason))

    def update(self, step: float) -> None:
        super().update(step)
        challenge = self.challenge
        if challenge.phase is Phase.READY:
            count = self._countdown()
        else:
            count = math.ceil(challenge.run_left / 1000) if challenge.run_left < LAST_SECONDS * 1000 else 0
        if count and count != self._count:
            self.app.sound.play("tick")
        self._count = count
        if self.clock >= self._ended_at + FINAL_BANNER_MS:
            self.finish()

    def checked(self, outcome: Outcome) -> None:
        challenge, run = self.challenge, self.run
        if not outcome.cut_short:
            self.app.records.add_round(
                Round(
                    profile=run.profile,
                    session=SESSION,
                    mode=run.mode,
                    variant=run.variant,
                    kind=outcome.deal.kind,
                    call=outcome.deal.call.value,
                    correct=outcome.correct,
                    ms=outcome.ms,
                    assisted=run.assisted,
                )
            )
        self._keep_run()
        if isinstance(challenge, Practice):
            self.panel.gain = None
            self.panel.set_score(challenge.streak, self.clock)
            if len(challenge.outcomes) % REWEIGH_EVERY_CARDS == 0:
                self._reweigh(challenge)
        elif run.mode == SURVIVAL and not outcome.correct:
            self.app.sound.play("life-lost")
        else:
            self.panel.gain = self.run.score - run.score

    def ended(self) -> None:
        self._keep_run()
        self._ended_at = self.clock
        self.panel.locked_until = self.clock
        if self.run.mode == TIME_ATTACK:
            if not self.arena.face_up:
                self.arena.clear()
            self.app.sound.play("time-up")
            text = self.app.say("time-up")
        else:
            text = _("Out of lives!") if self.run.mode == SURVIVAL else _("That's all for today!")
        self.banner = text, theme.VIOLET, self.clock

    def again(self) -> None:
        self.app.scenes.keep(1, then=SoloTable(self.app, self.wishes, self.device))

    def finish(self) -> None:
        result = Result(self.run, self.challenge.rounds, self.best, self.first_try)
        ending = SoloEnding(self.app, result, self.again, partial(leave, self.app, self.wishes))
        self.app.scenes.keep(1, then=ending)

    def pause_label(self) -> str:
        return _("Pause or finish") if self.run.mode == PRACTICE else _("Pause")

    def hints(self, now: float) -> list[Hint]:
        if self.challenge.phase is Phase.READY:
            extra = _("You have played today's cards, so this try won't count.")
            return [Hint(extra if self.first_try else _("Hands ready…"))]
        return super().hints(now)

    def rehearse_sides(self, canvas: Canvas) -> None:
        self._sides.rehearse(canvas)

    def draw_sides(self, canvas: Canvas, now: float) -> None:
        challenge = self.challenge
        self._sides.draw(canvas)
        draw_reaction(canvas, self._reaction_box, challenge.rounds)
        if challenge.phase is Phase.READY:
            count, age = self._countdown(), challenge.age % (challenge.lasts / COUNT_FROM)
            zoom = 1 if self.app.calm else lerp(0.7, 1, progress(age, POP_MS, OVERSHOOT))
            box = Box.around(self.arena.card_box.center, 220)
            canvas.sticker(("count", count), box, partial(_paint_count, count), zoom=(zoom, zoom))

    def _countdown(self) -> int:
        return max(1, math.ceil(COUNT_FROM * (1 - self.challenge.age / self.challenge.lasts)))

    def _keep_run(self) -> None:
        """Practice has no end, so it counts from its first card."""
        challenge = self.challenge
        finished = challenge.finished or self.run.mode == PRACTICE
        self.run = replace(self.run, score=challenge.score, ghost=tuple(challenge.trail), finished=finished)
        self.app.records.add_run(self.run)

    def _reweigh(self, practice: Practice) -> None:
        practice.weakness = GloobzRecords(self.app.records).weakness(self.run.profile, self.run.assisted)


class SoloPause(PauseScreen):
    row_height = 68

    def __init__(self, table: SoloTable, reason: str) -> None:
        super().__init__(table.app, GAME, [], reason)
        self._table = table

    def rows(self) -> list[Row]:
        table = self._table
        resume, *others, _leave = super().rows()
        resume = replace(resume, note=_("An open card is swapped for one as hard, with the time that it had left."))
        if table.run.mode == PRACTICE and table.challenge.outcomes:
            return [resume, Row(_("Finish"), table.finish, "ui/tick", note=_("See how it went.")), *others]
        counts = table.run.mode == DAILY and not table.first_try
        note = _("This try counts as it stands.") if counts else _("An unfinished run sets no best.")
        return [
            resume,
            *([] if counts else [Row(_("Start again"), table.again, "ui/step", note=note)]),
            *others,
            Row(_("Leave the table"), partial(leave, self.app, table.wishes), "ui/door", note=note),
        ]


def leave(app: App, wishes: Wishes) -> None:
    app.scenes.keep(1, then=menu(app, wishes))


def menu(app: App, wishes: Wishes) -> SoloMenu:
    return SoloMenu(app, wishes, lambda chosen: app.scenes.replace(SoloTable(app, chosen)))


def _paint_count(count: int, sheet: Canvas, box: Box) -> None:
    sheet.panel(box, theme.VIOLET, theme.INK, radius=box.h / 2, thickness=8)
    sheet.text(str(count), box.inset(30), theme.HUGE, outline=True)
