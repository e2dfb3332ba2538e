"""How a try came out: its stars, any new hat, and the way on or back in."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas, Fleeting
from gloobz.engine.geometry import Box
from gloobz.engine.menu import Row
from gloobz.engine.motion import OVERSHOOT, bump, progress
from gloobz.engine.sound import LINES
from gloobz.grab.journey.level import STARS
from gloobz.grab.journey.way import Reward, Way
from gloobz.grab.journey.worlds import Stop
from gloobz.grab.table.journey.stars import STAR, draw_targets, draw_total, star_art
from gloobz.grab.table.journey.wording import HABITS, MEASURES, figure, rival_of, tip_of
from gloobz.language import _, ngettext
from gloobz.session.characters import Mood
from gloobz.session.hats import HATS, SLOT
from gloobz.session.party import Person
from gloobz.ui.app import App
from gloobz.ui.ending import EndScreen
from gloobz.ui.faces import character_of, draw_figure

SHOW = Box(110, 170, 940, 730)
NEWS = Box(1100, 170, 710, 250)
STAR_EVERY_MS = 330
HOP_MS = 520


class Onward(NamedTuple):
    walk_on: Callable[[], None]
    # Given the steps of ease.
    again: Callable[[int], None]
    # The steps that the last try had.
    easier: int


class LevelEnding(EndScreen):
    menu_box = Box(1100, 452, 710, 450)
    row_height = 100
    # The table has already let the last grabs die down.
    deaf_ms = 250

    def __init__(self, app: App, way: Way, stop: Stop, player: Person, reward: Reward, onward: Onward) -> None:
        super().__init__(app)
        self._way, self._stop, self._player, self.reward, self._onward = way, stop, player, reward, onward
        self._popped = 0
        self._conquered = reward.stars > 0 and stop is way.stops[-1]
        self._line = "lesson-praise" if reward.stars else "lesson-again"
        self.cheered = SHOW if reward.stars > reward.stars_before else None
        if reward.new_hats:
            player.hat = way.progress.worn[SLOT] = reward.new_hats[-1].id
            app.progress.save()

    def enter(self) -> None:
        """The world's tune plays on."""
        self.app.sound.play("win" if self.reward.stars else "miss")
        if self._player.little:
            self.app.sound.say(self._line)

    def heading(self) -> str:
        level = self._stop.level
        if self.reward.stars and level.habit and not self._player.little and (boss := rival_of(level)):
            return _("You beat {name}!").format(name=boss.name)
        if self.reward.stars or self._player.little:
            return _(LINES[self._line])
        return _("Not this time")

    def rows(self) -> list[Row]:
        onward, steps = self._onward, self._way.easier(self._stop)
        again = Row(_("Try again"), partial(onward.again, 0), "ui/again")
        note = _("More time, a gentler rival and hints. It wins up to two stars.")
        easier = [Row(_("Easier try"), partial(onward.again, steps), "ui/snail", note=note)] if steps else []
        # A Little one takes whatever comes first.
        tries = [*easier, again] if onward.easier or self._player.little else [again, *easier]
        on = [Row(_("Walk on"), onward.walk_on, "ui/play")] if self._way.stars(self._stop) else []
        back = Row(_("Back to the map"), self.app.scenes.pop, "journey/flag")
        return [*on, *tries, back] if self.reward.stars else [*tries, *on, back]

    def update(self, step: float) -> None:
        super().update(step)
        if self._popped < self.reward.stars and self.clock >= (self._popped + 1) * STAR_EVERY_MS:
            self.app.sound.play(f"grab-{2 * self._popped}")
            self._popped += 1

    def draw_body(self, canvas: Canvas, now: float) -> None:
        level, reward = self._stop.level, self.reward
        canvas.panel(SHOW, theme.PANEL, theme.GOLD if reward.stars else theme.EDGE, radius=36, shadow=True)
        for index in range(STARS):
            box = Box.around((SHOW.center[0] + 220 * (index - 1), SHOW.y + (120 if index == 1 else 150)), 200)
            canvas.sprite(star_art(False), box)
            zoom = 1 if self.app.calm else progress(now - (index + 1) * STAR_EVERY_MS, STAR_EVERY_MS, OVERSHOOT)
            if index < reward.stars:
                canvas.sprite(STAR, box, zoom=Fleeting(zoom, zoom))
        self._draw_cast(canvas, now)
        middle = Box.around(SHOW.at(0.5, 0.42), 340, 50)
        canvas.text(_(MEASURES[level.goal]), middle, theme.BODY, theme.MUTED)
        canvas.text(figure(level, reward.result), Box(middle.x, middle.bottom, middle.w, 140), theme.HUGE)
        draw_targets(canvas, Box(SHOW.x + 130, SHOW.bottom - 186, SHOW.w - 260, 156), level, reward.stars)
        self._draw_news(canvas)
        draw_total(canvas, self._way.total, self._way.most)
        super().draw_body(canvas, now)

    def _draw_cast(self, canvas: Canvas, now: float) -> None:
        passed, player = self.reward.stars > 0, self._player
        hop = 26 * bump(now % (2 * HOP_MS), HOP_MS) if passed and not self.app.calm else 0
        box = Box.around(SHOW.at(0.17, 0.54), 270)
        draw_figure(
            canvas, character_of(player), Mood.GLOATING if passed else Mood.SULKING, player.hat, box.moved(0, -hop)
        )
        rival = rival_of(self._stop.level)
        if rival:
            art = rival.art(Mood.SULKING if passed else Mood.GLOATING)
        else:
            art = "gloobz/mega-happy" if passed else "gloobz/mega"
        canvas.sprite(art, Box.around(SHOW.at(0.83, 0.56), 230))

    def _draw_news(self, canvas: Canvas) -> None:
        art, text = self._news()
        canvas.panel(NEWS, theme.VIOLET if self.reward.new_hats else theme.PANEL, theme.EDGE, radius=36, shadow=True)
        canvas.dot((NEWS.x + 120, NEWS.center[1]), 190, theme.CREAM)
        canvas.sprite(art, Box.around((NEWS.x + 120, NEWS.center[1] - 4), 140))
        canvas.text(text, Box(NEWS.x + 236, NEWS.y + 16, NEWS.w - 260, NEWS.h - 32), theme.LARGE, align="left")

    def _news(self) -> tuple[str, str]:
        """A picture and a sentence."""
        level, reward, total = self._stop.level, self.reward, self._way.total
        if reward.new_hats:
            hat = reward.new_hats[-1]
            return f"hats/{hat.id}", _("You won a hat: {hat}!").format(hat=_(hat.title))
        if not reward.stars:
            return "ui/hint", _(HABITS[level.habit][1]) if level.habit else tip_of(level)
        ahead = next((hat for hat in HATS if hat.stars > total), None)
        if self._conquered or ahead is None:
            return "ui/trophy", _("You have crossed all five worlds!")
        count = ahead.stars - total
        line = ngettext("{count} more star wins this hat.", "{count} more stars win this hat.", count)
        return f"hats/{ahead.id}", line.format(count=count)
