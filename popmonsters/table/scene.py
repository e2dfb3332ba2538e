"""The Pop Monsters table: the questions that it asks, and the actions that their answers become."""

from enum import Enum, auto

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.input.events import Nav, Pointer, Press
from gloobz.engine.widgets import Hint
from gloobz.language import _
from gloobz.session.host import Host
from gloobz.session.party import Person, short
from gloobz.ui.app import App
from gloobz.ui.phones import PhoneSide
from gloobz.ui.table import Sequel, Table
from popmonsters.driver import MonstersDriver
from popmonsters.events import Confirm, Flip
from popmonsters.match import MonstersMatch
from popmonsters.series import wins_after
from popmonsters.state import Phase
from popmonsters.table.board import MonstersBoard
from popmonsters.table.choosing import Choosing
from popmonsters.table.cursor import MAIN, Button, Cursor
from popmonsters.table.handling import Handling
from popmonsters.table.layout import Spot, Stop
from popmonsters.table.pace import Pace
from popmonsters.table.panels import draw_curtain
from popmonsters.table.phone import MonstersSide
from popmonsters.table.secrecy import Secrecy
from popmonsters.table.steering import Steering


class Step(Enum):
    WATCH = auto()
    FLIP = auto()
    CURTAIN = auto()
    CHOOSE = auto()
    # The last words of a lesson.
    CLOSE = auto()


class MonstersTable(Table):
    board: MonstersBoard
    board_type = MonstersBoard
    handling_type = Handling

    def __init__(self, app: App, host: Host, players: list[Person], sequel: Sequel) -> None:
        super().__init__(app, host, players, sequel)
        assert isinstance(host.match, MonstersMatch)
        assert isinstance(host.driver, MonstersDriver)
        self.match, self.driver = host.match, host.driver
        self.step = Step.WATCH
        self.choosing: Choosing | None = None
        self._handling = self.handling_type(app, players)
        self._secrecy = Secrecy(self.match, self._handling, self.has_own_screen)
        self.board = self.board_type(app, host.view(self.watcher), host.history(self.watcher), players, self.map)
        self.board.sketch.wins = getattr(self.match.start, "series", ())
        self.pace = Pace(app, self.driver, self.board)
        self._steering = Steering(self)
        self.phone_side: PhoneSide = MonstersSide(self, self.has_own_screen, lambda: self.asks_phone)
        self.refresh()

    @property
    def watcher(self) -> int | None:
        return self._secrecy.watcher

    @property
    def watching(self) -> bool:
        return self.step is Step.WATCH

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
        if self._secrecy.unveiled and self._secret:
            self.board.skip(self.clock, stops=())
        self._secrecy.unveiled = self.pace.rushing = False
        if self.watcher != self.match.active:
            self.board.sketch.plays = ()
            self._watch()
        self.refresh()

    def play(self, event: Press | Pointer) -> None:
        asked = None if self.step in (Step.WATCH, Step.CLOSE) else self.match.active
        self._handling.note(event, self.clock)
        if isinstance(event, Press):
            if nav := self._handling.nav_of(event, asked):
                self._steering.steer(nav)
        elif self._handling.desk_serves(asked):
            self._steering.point(event)
        if self.app.scenes.top is self:
            self.refresh()

    def update(self, step: float) -> None:
        super().update(step)
        match, board = self.match, self.board
        board.update(self.clock)
        if not self.watching:
            return
        self.pace.keep_rushing(self.clock)
        if match.over:
            board.sketch.final_wins = wins_after(match)
            if not board.busy(self.clock):
                self.ended()
        elif not self.players[match.active].human:
            self.pace.run_bot(self.clock)
        elif self.asks_phone:
            name = short(self.players[match.active].name)
            board.announce(_("{name}, play on your phone").format(name=name), theme.TEAL, self.clock)
        elif not board.busy(self.clock):
            self.ask()

    def ended(self) -> None:
        """The end has been shown."""
        self.finish()

    def hints(self, now: float) -> list[Hint]:
        if self.watching:
            return [] if self.asks_phone else [self.app.hint(_("Faster"), Nav.OK, device=self.hint_device)]
        return [] if self.step in (Step.CURTAIN, Step.CLOSE) else self._steering.hints(self.hint_device)

    def buttons(self) -> list[Button]:
        show = Button(_("Show my hand"), "ui/lock", theme.TEAL, self._unveil)
        if self.step is Step.FLIP:
            reveal = Button(_("Reveal a card"), "ui/cards", theme.PINK, self.flip, Nav.EXTRA)
            if self._secrecy.unveiled and self._secret:
                return [reveal, Button(_("Hide my hand"), "ui/lock", theme.KEY, self._veil)]
            return [reveal, show] if self._secret else [reveal]
        if self.step is Step.CURTAIN:
            return [show._replace(shortcut=Nav.EXTRA)]
        if self.watching and self.pace.may_rush(self._handling.people, self.clock):
            return [Button(_("Skip to the end"), "ui/step", theme.TEAL, self.pace.rush, Nav.EXTRA)]
        return self.choosing.buttons() if self.choosing else []

    def cursor(self) -> Cursor:
        roaming = self.step in (Step.FLIP, Step.CHOOSE)
        only = [] if roaming else [MAIN]
        if self.choosing:
            only = self.choosing.stops()
        cursor = Cursor(self.board.layout, len(self.buttons()), only)
        return cursor if only else cursor.roam(self.board.view)

    def verb(self, stop: Stop) -> str:
        """What choosing this would do, if anything."""
        if stop.spot is Spot.BUTTON:
            return self.buttons()[stop.number].label
        if verb := self.choosing and self.choosing.verb(stop):
            return verb
        if stop.spot is Spot.DECK and self.step is Step.FLIP:
            return _("Reveal a card")
        return _("Leaf through") if self._steering.leafs(stop) else ""

    def press(self, stop: Stop) -> None:
        """Choose whatever the cursor is on."""
        if stop.spot is Spot.BUTTON:
            self.buttons()[stop.number].press()
        elif self.choosing and self.choosing.verb(stop):
            self.choosing.press(stop)
        elif stop.spot is Spot.DECK and self.step is Step.FLIP:
            self.flip()
        elif self._steering.leafs(stop):
            self.board.sketch.leaf += 1
            self.app.sound.play("flip")

    def draw(self, canvas: Canvas, now: float) -> None:
        super().draw(canvas, now)
        if self.step is Step.CURTAIN:
            draw_curtain(canvas, self.board.layout.boxes["hand"], self.players[self.match.active])
        self._steering.draw_buttons(canvas, self.hint_device)

    def ask(self) -> None:
        """The table has caught up with a person's turn."""
        self._steering.begin_question()
        if self.match.phase is Phase.FLIP:
            self.step = Step.FLIP
            self._handling.menu_keys &= len(self._handling.people) == 1
        elif self._secret and not self._secrecy.unveiled:
            # The button that skips must never open a hand, so the cursor starts elsewhere.
            self.step, self.board.sketch.focus = Step.CURTAIN, None
        else:
            self.step, self._secrecy.unveiled = Step.CHOOSE, True
            self.choosing = self.new_choosing()
        self.refresh()

    def new_choosing(self) -> Choosing:
        return Choosing(self.host.view(self.match.active), self.board.sketch, self.app.sound, self.confirm)

    def announce(self) -> None:
        """Put the present question on the banner."""
        if self.choosing:
            self.board.announce(*self.choosing.banner(), self.clock)

    def flip(self) -> None:
        self._secrecy.unveiled = False
        self._act(Flip(self.match.active))

    def confirm(self) -> None:
        assert self.choosing
        self._secrecy.confirming(self.choosing.draft.preview)
        self._act(Confirm(self.match.active, self.choosing.draft.plays))

    def refresh(self) -> None:
        """Bring the board into line with the draft and the cursor."""
        if self.choosing:
            self.choosing.refresh()
        if not self.watching:
            self.announce()
        self.host.watch(self.watcher, self.show)
        self.board.look(self.host.view(self.watcher), self.clock)

    @property
    def hint_device(self) -> str | None:
        return self._handling.device(self.match.active)

    @property
    def _secret(self) -> bool:
        return self._secrecy.needed(self.board.view)

    def _act(self, action: Flip | Confirm) -> None:
        self._watch()
        self.refresh()
        self.host.act(action)

    def _unveil(self) -> None:
        """The board may first have a peek to show, so the question is asked afresh."""
        if not self._handling.clicking_on:
            self._secrecy.unveiled = True
            self.app.sound.play("whoosh")
            self._watch()

    def _veil(self) -> None:
        self._secrecy.unveiled, self.board.sketch.focus = False, MAIN

    def _watch(self) -> None:
        sketch = self.board.sketch
        self.step, self.choosing, self.pace.hurried = Step.WATCH, None, False
        sketch.focus, sketch.preview, sketch.unplayable = None, None, frozenset()
