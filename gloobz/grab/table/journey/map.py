"""The map of the five worlds, along which the player's character walks from level to level."""

from functools import partial

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import STAGE, Box, Point
from gloobz.engine.input.events import InputEvent, Nav, Pointer, Press
from gloobz.engine.motion import Glide, wave
from gloobz.engine.widgets import Hint, draw_hints
from gloobz.grab.journey.worlds import WORLDS, Stop, World
from gloobz.grab.table.journey.briefing import Briefing
from gloobz.grab.table.journey.island import ISLAND, STONE, along, draw_island, draw_stop, road_height
from gloobz.grab.table.journey.stars import STAR, draw_targets, draw_total
from gloobz.grab.table.journey.trip import Trip
from gloobz.grab.table.journey.wardrobe import Wardrobe
from gloobz.grab.table.journey.wording import GOAL_ART, goal_line, rival_of
from gloobz.language import _, ngettext
from gloobz.session.characters import Mood
from gloobz.ui.app import App
from gloobz.ui.faces import character_of, draw_figure, draw_portrait
from gloobz.ui.screen import HINTS, Screen

TITLE = Box(50, 20, 760, 96)
MEDALS = Box(1090, 22, 490, 90)
CARD = Box(250, 806, 1420, 176)
WALKER = 170
BOSS = 190
WALK_MS = 650
PAN_MS = 650
# In stage units.
STEP = 62


class JourneyMap(Screen):
    """The cursor may look ahead at what is locked. The walker follows it as far as the way is open."""

    still = False

    def __init__(self, app: App) -> None:
        super().__init__(app)
        self.trip = Trip(app)
        self.way = way = self.trip.way
        self.cursor = way.next
        self._places = [along(stop, len(self._stops_of(stop.world))) for stop in way.stops]
        self._walk = Glide(self._places[self.cursor], WALK_MS)
        self._pan = Glide(self._world_start, PAN_MS)

    @property
    def stop(self) -> Stop:
        return self.way.stops[self.cursor]

    def enter(self) -> None:
        self.go(self.cursor + self.trip.onward)
        self.trip.onward = False

    def heading(self) -> str:
        return _(self.stop.world.title)

    def hints(self) -> list[Hint]:
        hint = self.app.hint
        return [
            hint(_("Walk"), Nav.LEFT, Nav.RIGHT),
            hint(_("Worlds"), Nav.UP, Nav.DOWN),
            *([hint(_("Choose"), Nav.OK)] if self.way.is_open(self.stop) else []),
            hint(_("Dress up"), Nav.EXTRA),
            *super().hints(),
        ]

    def go(self, index: int) -> None:
        self.cursor = min(max(index, 0), len(self.way.stops) - 1)
        self._walk.to(self._places[min(self.cursor, self.way.reach)], self.clock)
        self._pan.to(self._world_start, self.clock)
        self.app.sound.music(self.trip.table(self.stop).music)

    def react(self, event: InputEvent) -> None:
        if isinstance(event, Pointer) and event.click:
            self._click(event.at)
        elif not isinstance(event, Press):
            return
        elif event.nav in (Nav.LEFT, Nav.RIGHT):
            self._move(self.cursor + (1 if event.nav is Nav.RIGHT else -1))
        elif event.nav in (Nav.UP, Nav.DOWN):
            self._visit(self.stop.world.number + (1 if event.nav is Nav.UP else -1))
        elif event.nav is Nav.OK:
            self._play()
        elif event.nav is Nav.EXTRA:
            self.app.sound.play("select")
            self.app.scenes.push(Wardrobe(self.trip))

    def draw(self, canvas: Canvas, now: float) -> None:
        pan = self._at(self._pan, now)
        shown = "journey", pan, self.cursor, self.way.total, self.trip.stretch, self.app.profile
        canvas.scenery(shown, partial(self._paint_scenery, canvas, pan))
        self.draw_body(canvas, now)
        draw_hints(canvas, self.hints(), HINTS)

    def draw_body(self, canvas: Canvas, now: float) -> None:
        pan, walked = self._at(self._pan, now), self._at(self._walk, now)
        sway = 0 if self.app.calm else 1 + wave(now, 1400)
        boss = self._stops_of(self.stop.world)[-1]
        if rival := rival_of(boss.level):
            x, y = self._stone(self.way.stops.index(boss), pan).center
            mood = Mood.SULKING if self.way.stars(boss) else Mood.GLOATING
            canvas.sprite(rival.art(mood), Box.around((x + 142, y - 76 - 3 * (2 - sway)), BOSS))
        walking = abs(walked - self._walk.target) > 1
        lift = 22 * abs(wave(walked - self._walk.target, 2 * STEP)) if walking else 3 * sway
        box = Box.around((walked - pan, road_height(walked) - WALKER * 0.62 - lift), WALKER)
        player = self.trip.player
        draw_figure(canvas, character_of(player), Mood.GRABBING if walking else Mood.IDLE, player.hat, box)

    @property
    def _world_start(self) -> float:
        return (self.stop.world.number - 1) * ISLAND.w

    def _at(self, glide: Glide, now: float) -> float:
        return glide.target if self.app.calm else glide.at(now)

    def _stops_of(self, world: World) -> list[Stop]:
        return [stop for stop in self.way.stops if stop.world is world]

    def _stone(self, index: int, pan: float) -> Box:
        return Box.around((self._places[index] - pan, road_height(self._places[index])), STONE)

    def _move(self, index: int) -> None:
        before = self.cursor
        self.go(index)
        self.app.sound.play("move" if self.cursor != before else "back")

    def _visit(self, number: int) -> None:
        """Go to the first level of a world that has no star yet."""
        if 1 <= number <= len(WORLDS):
            stops = self._stops_of(WORLDS[number - 1])
            self._move(self.way.stops.index(next((stop for stop in stops if not self.way.stars(stop)), stops[0])))

    def _play(self) -> None:
        is_open = self.way.is_open(self.stop)
        self.app.sound.play("select" if is_open else "error")
        if is_open:
            self.app.scenes.push(Briefing(self.trip, self.stop))

    def _click(self, at: Point) -> None:
        stones = (index for index in range(len(self._places)) if self._stone(index, self._pan.target).holds(at))
        index = next(stones, None)
        if index == self.cursor or CARD.holds(at):
            self._play()
        elif index is not None:
            self._move(index)
        for world, medal in zip(WORLDS, MEDALS.columns(len(WORLDS), 10), strict=True):
            if medal.holds(at):
                self._visit(world.number)

    def _paint_scenery(self, canvas: Canvas, pan: float) -> None:
        way = self.way
        canvas.backdrop(self.app.backdrop)
        # A wide window shows the ends of the next worlds too.
        reach = ISLAND.w - canvas.to_stage((0, 0))[0]
        for world in WORLDS:
            if abs(left := (world.number - 1) * ISLAND.w - pan) < reach:
                draw_island(canvas, world, left)
        for index, stop in enumerate(way.stops):
            box = self._stone(index, pan)
            if -STAGE.w / 2 < box.x < STAGE.w * 1.5:
                if index == self.cursor:
                    canvas.dot(box.moved(0, 4).center, STONE + 44, theme.INK)
                    canvas.dot(box.moved(0, 4).center, STONE + 34, theme.GOLD)
                draw_stop(canvas, box, stop, way.stars(stop), way.is_open(stop))
        canvas.text(self.heading(), TITLE, theme.HEADING, theme.CREAM, align="left", outline=True)
        for world, medal in zip(WORLDS, MEDALS.columns(len(WORLDS), 10), strict=True):
            self._paint_medal(canvas, medal, world)
        draw_total(canvas, way.total, way.most)
        self._paint_card(canvas)

    def _paint_medal(self, canvas: Canvas, box: Box, world: World) -> None:
        """A world is known by its boss."""
        first, *_others, boss = self._stops_of(world)
        if rival := rival_of(boss.level):
            draw_portrait(canvas, rival.art(), theme.GOLD if world is self.stop.world else theme.KEY, box)
        if self.way.stars(boss) or not self.way.is_open(first):
            canvas.sprite("ui/tick" if self.way.stars(boss) else "ui/lock", Box.around(box.at(0.85, 0.85), 40))

    def _paint_card(self, canvas: Canvas) -> None:
        stop, way, level = self.stop, self.way, self.stop.level
        art, line, color = GOAL_ART[level.goal], goal_line(level, self.trip.stretch), theme.WHITE
        if self.cursor > way.reach:
            art, line, color = "ui/lock", _("Pass the levels before it first."), theme.MUTED
        elif lacking := way.lacking(stop):
            line = ngettext("Win {count} more star to open it.", "Win {count} more stars to open it.", lacking)
            art, line, color = STAR, line.format(count=lacking), theme.GOLD
        canvas.panel(CARD, theme.PANEL, theme.GOLD if way.is_open(stop) else theme.EDGE, radius=36, shadow=True)
        canvas.sprite(art, Box.around((CARD.x + 92, CARD.center[1]), 116))
        words = Box(CARD.x + 176, CARD.y + 16, 720, 76)
        name = f"{stop.world.number}-{stop.number}  {_(level.name)}"
        canvas.text(name, words, theme.LARGE, theme.GOLD, align="left")
        canvas.text(line, words.moved(0, 68), theme.BODY, color, align="left")
        draw_targets(canvas, Box(CARD.right - 504, CARD.y + 22, 480, CARD.h - 44), level, way.stars(stop))
