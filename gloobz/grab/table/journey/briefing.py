"""What a level asks, shown as much as told, and where a friend joins in."""

from functools import partial
from itertools import islice

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import KEYBOARD, Control, InputEvent, Nav, Pointer, Press
from gloobz.engine.input.glyphs import Glyph
from gloobz.engine.maps.table_map import TableMap
from gloobz.engine.sound import LINES
from gloobz.engine.widgets import Hint, draw_hints
from gloobz.grab.cards import Figurine, Kind
from gloobz.grab.journey.dealer import rounds_of
from gloobz.grab.journey.level import Goal, duel_game
from gloobz.grab.journey.worlds import Stop, stops
from gloobz.grab.solo.deals import Deal
from gloobz.grab.table.calls import draw_tab, tab_box
from gloobz.grab.table.caps import draw_cap
from gloobz.grab.table.card_face import draw_card, scatter
from gloobz.grab.table.journey.sides import draw_bubble
from gloobz.grab.table.journey.stars import draw_targets
from gloobz.grab.table.journey.trip import Trip
from gloobz.grab.table.journey.wording import GOAL_ART, MEASURES, goal_line, rival_of, tip_of
from gloobz.grab.twists import Twist
from gloobz.language import _
from gloobz.rules.chance import Chance
from gloobz.rules.seats import KEY_SETS
from gloobz.session.characters import Mood
from gloobz.ui.faces import draw_face
from gloobz.ui.game_screens import screens_of
from gloobz.ui.screen import HEADING, HINTS, Screen

GOAL = Box(110, 170, 720, 600)
LESSON = Box(870, 170, 940, 600)
PLAYER, START, FRIEND = Box(110, 816, 500, 150), Box(680, 826, 560, 130), Box(1310, 816, 500, 150)
PICTURE = Box(LESSON.x + 44, LESSON.y + 54, 380, 380)
ANSWERS = Box(PICTURE.right + 84, PICTURE.y - 24, 410, 420)
INVITATION = Box(FRIEND.x + 120, FRIEND.y + 12, FRIEND.w - 136, FRIEND.h - 24)
DIMMED = 0.6
EXAMPLES = 4
EXAMPLE_MS = 4000


class Briefing(Screen):
    still = False

    def __init__(self, trip: Trip, stop: Stop) -> None:
        super().__init__(trip.app)
        self._trip, self._stop, self._level = trip, stop, stop.level
        trip.take_up(self.app.input.last_device)
        self._examples = _examples(stop)
        self._line = ""

    def enter(self) -> None:
        if self._trip.player.little and not self._duel:
            deal = self._examples[0][1]
            self._line = f"lesson-{deal.call if deal.card.kind is Kind.PLAIN else deal.card.kind}"
            self.app.sound.say(self._line)

    def heading(self) -> str:
        return _(self._level.name)

    def hints(self) -> list[Hint]:
        easier = [self._hint(_("Easier try"), Nav.EXTRA)] if self._trip.way.easier(self._stop) else []
        return [self._hint(_("Start"), Nav.OK), *easier, self._hint(_("Back"), Nav.BACK)]

    def handle(self, event: InputEvent) -> None:
        # The Up arrow is also a seat's key, but here it is far more likely to be a stray menu move.
        if not (isinstance(event, Press) and event.control and event.nav is event.own_nav) or self._duel:
            super().handle(event)
        elif event.device != self._trip.device:
            self._friend_presses(event)
        elif event.device in KEY_SETS and event.nav is not Nav.OK:
            # People try the keys that the example shows, and those must not work the menu.
            self.app.sound.play("right" if Figurine(event.control) in self._example(self.clock)[1].wanted else "miss")
        else:
            super().handle(event)

    def react(self, event: InputEvent) -> None:
        nav = event.nav if isinstance(event, Press) else None
        if nav is Nav.OK or (isinstance(event, Pointer) and event.click and START.holds(event.at)):
            self._start(0)
        elif nav is Nav.EXTRA and (steps := self._trip.way.easier(self._stop)):
            self._start(steps)
        elif self._duel and (
            nav is Nav.DOWN or (isinstance(event, Pointer) and event.click and FRIEND.holds(event.at))
        ):
            self._teach()

    def draw(self, canvas: Canvas, now: float) -> None:
        table = self._trip.table(self._stop)
        canvas.scenery(("briefing", table), partial(_paint_room, canvas, table))
        canvas.text(self.heading(), HEADING, theme.HEADING, theme.CREAM, outline=True)
        self.draw_body(canvas, now)
        draw_hints(canvas, self.hints(), HINTS)

    def draw_body(self, canvas: Canvas, now: float) -> None:
        self._draw_goal(canvas)
        self._draw_lesson(canvas, now)
        self._draw_team(canvas)
        canvas.panel(START, theme.GOLD, theme.INK, radius=START.h / 2, thickness=7, shadow=True)
        canvas.sprite("ui/play", Box.around(START.at(0.14, 0.5), 76))
        canvas.text(_("Start"), START.inset(130, 14), theme.HEADING, theme.INK)
        glyph = self._hint("", Nav.OK).glyphs[0]
        draw_cap(canvas, Box.around(START.at(0.86, 0.5), 110, 64), glyph, theme.WHITE)

    @property
    def _duel(self) -> bool:
        return self._level.goal is Goal.DUEL

    def _example(self, now: float) -> tuple[Twist | None, Deal]:
        return self._examples[0 if self.app.calm else int(now / EXAMPLE_MS) % len(self._examples)]

    def _hint(self, label: str, nav: Nav) -> Hint:
        """With the player's own pad, or else the menu keys, whoever pressed last."""
        device = self._trip.device
        glyph = self.app.input.device(KEYBOARD if device in KEY_SETS else device).nav_glyph(nav)
        return Hint(label, (glyph,), nav)

    def _start(self, easier: int) -> None:
        self.app.sound.play("select")
        self._trip.play(self._stop, easier)

    def _teach(self) -> None:
        if lesson := screens_of(duel_game(self.app.games)).tutorial:
            self.app.sound.play("select")
            self.app.scenes.push(lesson(self.app, self._trip.player, lambda: None))

    def _friend_presses(self, press: Press) -> None:
        trip = self._trip
        if not trip.friend_device:
            trip.friend_device = press.device
            self.app.sound.play("join")
        elif press.device == trip.friend_device and press.nav is Nav.BACK:
            trip.friend_device = ""
            self.app.sound.play("leave")

    def _draw_goal(self, canvas: Canvas) -> None:
        level, rival = self._level, rival_of(self._level)
        canvas.panel(GOAL, theme.PANEL, theme.GOLD, radius=36, shadow=True)
        art = rival.art() if rival and not (level.habit or self._duel) else GOAL_ART[level.goal]
        canvas.sprite(art, Box.around((GOAL.center[0], GOAL.y + 112), 170))
        canvas.text(goal_line(level, self._trip.stretch), Box(GOAL.x + 24, GOAL.y + 206, GOAL.w - 48, 120), theme.LARGE)
        canvas.text(_(MEASURES[level.goal]), Box(GOAL.x + 24, GOAL.y + 332, GOAL.w - 48, 50), theme.SMALL, theme.MUTED)
        draw_targets(canvas, Box(GOAL.x + 34, GOAL.y + 390, GOAL.w - 68, 176), level, self._trip.way.stars(self._stop))

    def _draw_lesson(self, canvas: Canvas, now: float) -> None:
        level, rival = self._level, rival_of(self._level)
        canvas.panel(LESSON, theme.PANEL, theme.EDGE, radius=36, shadow=True)
        if rival and (level.habit or self._duel):
            stage = Box.around(LESSON.at(0.64, 0.42), 400)
            canvas.sprite("ui/rays", stage.inset(-30))
            canvas.sprite(rival.art(Mood.GLOATING), stage)
            art = f"journey/{level.habit}" if level.habit else duel_game(self.app.games).icon
            draw_bubble(canvas, Box.around(LESSON.at(0.27, 0.3), 290), art)
        else:
            twist, deal = self._example(now)
            glyphs = self.app.input.device(self._trip.device).control_glyphs()
            canvas.sticker(("example", twist, deal, glyphs), LESSON, partial(_paint_example, twist, deal, glyphs))
        words = _(LINES[self._line]) if self._line else tip_of(level)
        canvas.text(words, Box(LESSON.x + 30, LESSON.bottom - 136, LESSON.w - 60, 120), theme.LARGE, theme.GOLD)

    def _draw_team(self, canvas: Canvas) -> None:
        trip = self._trip
        team = trip.team(self._stop)
        for person, box in zip(team, (PLAYER, FRIEND), strict=False):
            canvas.panel(box, theme.PANEL, person.rgb, radius=36, shadow=True)
            draw_face(canvas, person, Box(box.x + 12, box.y - 30, 166, 166))
            name = Box(box.x + 190, box.y + 14, box.w - 210, box.h - 28 if box is PLAYER else 60)
            canvas.text(person.name, name, theme.LARGE, person.rgb, shorten=True)
        if len(team) > 1:
            leave = self.app.hint(_("Leave"), Nav.BACK, device=trip.friend_device)
            draw_hints(canvas, [leave], Box(FRIEND.x + 186, FRIEND.y + 76, FRIEND.w - 200, 58))
        elif self._duel:
            canvas.panel(FRIEND, theme.PANEL, theme.EDGE, radius=36, shadow=True)
            glyph = self._hint("", Nav.DOWN).glyphs[0]
            draw_cap(canvas, Box.around((FRIEND.x + 66, FRIEND.center[1]), 96, 64), glyph, theme.MUTED)
            canvas.text(_("Learn {game}").format(game=duel_game(self.app.games).title), INVITATION)
        else:
            keys = next(keys for keys in KEY_SETS if keys != trip.device)
            canvas.panel(FRIEND, theme.PANEL, theme.EDGE, radius=36, shadow=True)
            canvas.sprite("ui/people", Box.around((FRIEND.x + 66, FRIEND.center[1]), 84))
            invitation = _("A friend can help: press {key} or a pad's button")
            key = self.app.input.device(keys).control_glyphs()[0].label
            canvas.text(invitation.format(key=key), INVITATION)


def _examples(stop: Stop) -> list[tuple[Twist | None, Deal]]:
    """Twists and the kinds of card that are new come first, and those met before last."""
    met = {kind for before in stops()[: stops().index(stop)] for kind in before.level.kinds}
    new = set(stop.level.kinds) - met
    rounds = [(twist, deal) for _call, twist, deal in islice(rounds_of(stop.level, 1), EXAMPLES)]
    return sorted(rounds, key=lambda one: (one[0] is None, one[1].kind not in new, one[1].kind in met))


def _paint_room(canvas: Canvas, table: TableMap) -> None:
    """Dimmed, or its rim and toys would show as clutter between the panels."""
    canvas.backdrop(table)
    canvas.veil(DIMMED)


def _paint_example(twist: Twist | None, deal: Deal, glyphs: tuple[Glyph, ...], sheet: Canvas, box: Box) -> None:
    """A card, and the figurines that answer it with their buttons."""
    card, answers = (part.moved(-LESSON.x, -LESSON.y) for part in (PICTURE, ANSWERS))
    draw_card(sheet, card, scatter(deal.card, Chance(deal.card.number, "example")))
    draw_tab(sheet, tab_box(card).inset(-36, 0), deal.call)
    if twist:
        sheet.sprite(f"twists/{twist.name}", Box.around((card.right + 46, card.y + 110), 84))
    sheet.sprite("ui/arrow-right", Box.around((card.right + 46, card.center[1]), 64))
    across = 2 if len(deal.wanted) <= 4 else 4
    rows = [deal.wanted[first : first + across] for first in range(0, len(deal.wanted), across)]
    side = min(answers.w / len(rows[0]), answers.h / len(rows) - 66, 220)
    for row, line in zip(rows, answers.rows(len(rows)), strict=True):
        for figurine, place in zip(row, line.columns(len(row)), strict=True):
            figure = Box.around(place.moved(0, -28).center, side)
            sheet.sprite(f"gloobz/{figurine}", figure)
            cap = Box.around((figure.center[0], figure.bottom + 28), 96, 58)
            draw_cap(sheet, cap, glyphs[list(Control).index(Control(figurine))], theme.GOOD)
