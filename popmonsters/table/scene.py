"""The Pop Monsters table: turns presses into the match's actions."""

from enum import Enum, auto

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.input.events import Nav, Pointer, Press
from gloobz.engine.widgets import Hint
from gloobz.language import _
from gloobz.session.host import Host
from gloobz.session.party import Person, short
from gloobz.ui.app import App
from gloobz.ui.table import Sequel, Table
from popmonsters.driver import MonstersDriver
from popmonsters.events import Confirm, End, Flip
from popmonsters.match import OPEN_HANDS, MonstersMatch
from popmonsters.series import wins_after
from popmonsters.state import Phase
from popmonsters.table.beats import Showdown
from popmonsters.table.board import MonstersBoard
from popmonsters.table.choosing import Choosing
from popmonsters.table.cursor import MAIN, Button, Cursor, button_boxes, draw_button
from popmonsters.table.draft import Asking
from popmonsters.table.handling import Handling
from popmonsters.table.layout import Spot, Stop
from popmonsters.table.listing import pages_of
from popmonsters.table.panels import draw_curtain
from popmonsters.table.phone import MonstersSide

BOT_PAUSE_MS = 450
# A press meant to skip an animation must not answer the question that follows it.
DEAF_MS = 200


class Step(Enum):
    WATCH = auto()
    FLIP = auto()
    CURTAIN = auto()
    CHOOSE = auto()
    # The last words of a lesson.
    CLOSE = auto()


class MonstersTable(Table):
    board: MonstersBoard

    def __init__(self, app: App, host: Host, players: list[Person], sequel: Sequel) -> None:
        super().__init__(app, host, players, sequel)
        assert isinstance(host.match, MonstersMatch)
        assert isinstance(host.driver, MonstersDriver)
        self.match, self.driver = host.match, host.driver
        self.step = Step.WATCH
        self.choosing: Choosing | None = None
        self._open_hands = OPEN_HANDS in self.match.start.variants
        self._deaf_until = 0.0
        self._handling = Handling(app, players)
        # Whether the active seat has drawn its curtain.
        self._unveiled = False
        # Whether to hurry the next bot, and whether to hurry all that is left.
        self._hurried = self._rushing = False
        self.board = MonstersBoard(app, host.view(self.watcher), host.history(self.watcher), players, self.map)
        self.board.sketch.wins = getattr(self.match.start, "series", ())
        self.phone_side = MonstersSide(self, self.has_own_screen, lambda: self.asks_phone)
        self._refresh()

    @property
    def watcher(self) -> int | None:
        """The seat whose views the board is given, or None for the onlooker's."""
        people = self._handling.people
        if self._unveiled:
            return self.match.active
        return people[0] if len(people) == 1 and not self.has_own_screen(people[0]) else None

    @property
    def asks_phone(self) -> bool:
        """Whether the table has caught up, and waits for an action from a seat with a screen of its own."""
        match = self.match
        return self.has_own_screen(match.active) and not (match.over or match.paused or self.board.busy(self.clock))

    def has_own_screen(self, seat: int) -> bool:
        player = self.players[seat]
        return player.human and self.app.input.device(player.device).private_screen

    def resumed(self) -> None:
        """Seats may have changed hands, and anyone may be looking now."""
        if self._unveiled and self._secret:
            self.board.skip(self.clock, stops=())
        self._unveiled = self._rushing = False
        if self.watcher != self.match.active:
            self.board.sketch.plays = ()
            self._watch()
        self._refresh()

    def play(self, event: Press | Pointer) -> None:
        self._handling.note(event, self.clock)
        if isinstance(event, Press):
            if nav := self._handling.nav_of(event, self._asked):
                self._steer(nav)
        elif self._handling.desk_serves(self._asked):
            self._point(event)
        if self.app.scenes.top is self:
            self._refresh()

    def update(self, step: float) -> None:
        super().update(step)
        match, board = self.match, self.board
        board.update(self.clock)
        if self.step is not Step.WATCH:
            return
        if self._rushing and not match.over:
            self.driver.go_on()
            board.skip(self.clock, (Showdown, End))
        if match.over:
            board.sketch.final_wins = wins_after(match)
            if not board.busy(self.clock):
                self.ended()
        elif not self.players[match.active].human:
            self._run_bot()
        elif self.asks_phone:
            name = short(self.players[match.active].name)
            board.announce(_("{name}, play on your phone").format(name=name), theme.TEAL, self.clock)
        elif not board.busy(self.clock):
            self._ask()

    def ended(self) -> None:
        """The end has been shown."""
        self.finish()

    def hints(self, now: float) -> list[Hint]:
        focus, draft = self.board.sketch.focus, self.choosing and self.choosing.draft
        if self.step is Step.WATCH:
            return [] if self.asks_phone else [self.app.hint(_("Faster"), Nav.OK, device=self._device)]
        if self.step in (Step.CURTAIN, Step.CLOSE):
            return []
        asking = draft.asking if draft else Asking.CARD
        moves = (Nav.LEFT, Nav.RIGHT) if asking is not Asking.CARD else (Nav.UP, Nav.LEFT, Nav.DOWN, Nav.RIGHT)
        lines: list[tuple[str, tuple[Nav, ...]]] = [(_("Move") if draft else _("Look around"), moves)]
        if verb := focus and self._verb(focus):
            lines.append((verb, (Nav.OK,)))
        if draft and (draft.plays or asking is not Asking.CARD):
            lines.append((_("Undo") if asking is Asking.CARD else _("Back"), (Nav.BACK,)))
        lines += [(button.label, (button.shortcut,)) for button in self.buttons() if button.shortcut and focus != MAIN]
        return [self.app.hint(label, *navs, device=self._device) for label, navs in lines]

    def buttons(self) -> list[Button]:
        show = Button(_("Show my hand"), "ui/lock", theme.TEAL, self._unveil)
        if self.step is Step.FLIP:
            reveal = Button(_("Reveal a card"), "ui/cards", theme.PINK, self._flip, Nav.EXTRA)
            if self._unveiled and self._secret:
                return [reveal, Button(_("Hide my hand"), "ui/lock", theme.KEY, self._veil)]
            return [reveal, show] if self._secret else [reveal]
        if self.step is Step.CURTAIN:
            return [show._replace(shortcut=Nav.EXTRA)]
        if self.step is Step.WATCH and self._only_bots_left:
            return [Button(_("Skip to the end"), "ui/step", theme.TEAL, self._rush, Nav.EXTRA)]
        return self.choosing.buttons() if self.choosing else []

    def draw(self, canvas: Canvas, now: float) -> None:
        super().draw(canvas, now)
        boxes, buttons = self.board.layout.boxes, self.buttons()
        if self.step is Step.CURTAIN:
            draw_curtain(canvas, boxes["hand"], self.players[self.match.active])
        for number, box in enumerate(button_boxes(boxes["buttons"], len(buttons))):
            focused = self.board.sketch.focus == Stop(Spot.BUTTON, number)
            nav = Nav.OK if focused else buttons[number].shortcut
            glyph = self.app.hint("", nav, device=self._device).glyphs[0] if nav else None
            draw_button(canvas, buttons[number], box, glyph, focused)

    def confirm(self) -> None:
        assert self.choosing
        draft = self.choosing.draft
        # The others want to watch the fight, so the hand is put away first, unless there is more to choose.
        self._unveiled &= (self.match.phase is Phase.ANSWER or draft.preview.looking) and not self._open_hands
        self._watch()
        self._refresh()
        self.host.act(Confirm(self.match.active, draft.plays))

    def announce(self) -> None:
        """Put the present question on the banner."""
        if self.choosing:
            self.board.announce(*self.choosing.banner(), self.clock)

    def press(self, stop: Stop) -> None:
        """Choose whatever the cursor is on."""
        if stop.spot is Spot.BUTTON:
            self.buttons()[stop.number].press()
        elif self.choosing and self.choosing.verb(stop):
            self.choosing.press(stop)
        elif stop.spot is Spot.DECK and self.step is Step.FLIP:
            self._flip()
        elif self._verb(stop):
            self.board.sketch.leaf += 1
            self.app.sound.play("flip")

    @property
    def _asked(self) -> int | None:
        return None if self.step in (Step.WATCH, Step.CLOSE) else self.match.active

    @property
    def _device(self) -> str | None:
        return self._handling.device(self.match.active)

    @property
    def _secret(self) -> bool:
        """Whether the active seat knows something that another person here mustn't see."""
        knows = not self._open_hands or self.board.view.top_sizes[self.match.active] > 0
        return knows and len(self._handling.people) > 1

    @property
    def _only_bots_left(self) -> bool:
        people = set(self._handling.people)
        out = bool(people) and people.isdisjoint(self.board.view.standing)
        return out and not (self.match.over or self._rushing or self.board.veiled(self.clock))

    def _cursor(self) -> Cursor:
        only = self.choosing.stops() if self.choosing else [MAIN] * (self.step not in (Step.FLIP, Step.CHOOSE))
        cursor = Cursor(self.board.layout, len(self.buttons()), only)
        return cursor if only else cursor.roam(self.board.view)

    def _verb(self, stop: Stop) -> str:
        if stop.spot is Spot.BUTTON:
            return self.buttons()[stop.number].label
        if verb := self.choosing and self.choosing.verb(stop):
            return verb
        if stop.spot is Spot.DECK and self.step is Step.FLIP:
            return _("Reveal a card")
        paged = stop.spot is Spot.DECK and len(pages_of(self.board.view)) > 1
        return _("Leaf through") if paged or stop.spot in (Spot.DISCARD, Spot.LOG, Spot.SEAT) else ""

    def _point(self, pointer: Pointer) -> None:
        cursor = self._cursor()
        if self.step is Step.WATCH:
            if pointer.click and self.buttons() and cursor.at(pointer.at):
                self._rush()
            elif pointer.click:
                self._skip()
            return
        if hidden := cursor.beyond(pointer.at):
            if pointer.click:
                self._look_at(hidden)
        elif stop := cursor.at(pointer.at):
            self._look_at(stop)
            if pointer.click and self.clock >= self._deaf_until:
                self.press(stop)

    def _steer(self, nav: Nav) -> None:
        focus = self.board.sketch.focus
        if self.step is Step.WATCH:
            if nav is Nav.OK:
                self._skip()
            elif nav is Nav.EXTRA and self._only_bots_left:
                self._rush()
        elif nav is Nav.BACK:
            if self.choosing:
                self.choosing.back()
        elif nav not in (Nav.OK, Nav.EXTRA):
            self._look_at(self._cursor().step(focus, nav))
        elif self.clock >= self._deaf_until:
            shortcuts = [Stop(Spot.BUTTON, n) for n, button in enumerate(self.buttons()) if button.shortcut is nav]
            if stop := focus if nav is Nav.OK else next(iter(shortcuts), None):
                self.press(stop)

    def _look_at(self, stop: Stop | None) -> None:
        sketch = self.board.sketch
        if stop != sketch.focus:
            sketch.focus, sketch.leaf = stop, 0
            self.app.sound.play("move")

    def _skip(self) -> None:
        self._hurried = True
        self.board.skip(self.clock)

    def _rush(self) -> None:
        self._rushing = True

    def _flip(self) -> None:
        self._unveiled = False
        self._watch()
        self._refresh()
        self.host.act(Flip(self.match.active))

    def _unveil(self) -> None:
        """The board may first have a peek to show, so the question is asked afresh."""
        if not self._handling.clicking_on:
            self._unveiled = True
            self.app.sound.play("whoosh")
            self._watch()

    def _veil(self) -> None:
        self._unveiled, self.board.sketch.focus = False, MAIN

    def _watch(self) -> None:
        sketch = self.board.sketch
        self.step, self.choosing, self._hurried = Step.WATCH, None, False
        sketch.focus, sketch.preview, sketch.unplayable = None, None, frozenset()

    def _ask(self) -> None:
        match = self.match
        self.board.sketch.focus, self._deaf_until = MAIN, self.clock + DEAF_MS
        if match.phase is Phase.FLIP:
            self.step = Step.FLIP
            self._handling.menu_keys &= len(self._handling.people) == 1
        elif self._secret and not self._unveiled:
            # The button that skips must never open a hand, so the cursor starts elsewhere.
            self.step, self.board.sketch.focus = Step.CURTAIN, None
        else:
            self.step, self._unveiled = Step.CHOOSE, True
            self.choosing = Choosing(self.host.view(match.active), self.board.sketch, self.app.sound, self.confirm)
        self._refresh()

    def _refresh(self) -> None:
        if self.choosing:
            self.choosing.refresh()
        if self.step is not Step.WATCH:
            self.announce()
        self.host.watch(self.watcher, self.show)
        self.board.look(self.host.view(self.watcher), self.clock)

    def _run_bot(self) -> None:
        """It thinks while the table is still showing what came before."""
        if self.driver.decided and not self.board.busy(self.clock):
            self.board.free_at = self.clock + (0 if self._hurried else BOT_PAUSE_MS * self.app.slowness)
            self._hurried = False
            self.driver.go_on()
