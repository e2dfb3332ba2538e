"""The lesson: three turns each on the real table, with a stacked deck and a rival that never plays."""

from collections.abc import Callable, Generator
from typing import NamedTuple

from gloobz.engine import theme
from gloobz.engine.canvas import Canvas
from gloobz.engine.geometry import Box
from gloobz.engine.input.events import Nav
from gloobz.engine.menu import Row
from gloobz.language import N_, _
from gloobz.rules.game import Setup
from gloobz.session.host import Host
from gloobz.session.party import Person, usual_name
from gloobz.ui.app import App
from gloobz.ui.table import Sequel
from popmonsters.driver import MonstersDriver
from popmonsters.events import Action, Confirm, Flip
from popmonsters.game import GAME
from popmonsters.state import Phase
from popmonsters.table.cursor import MAIN, Button
from popmonsters.table.draft import Asking
from popmonsters.table.layout import Spot, Stop
from popmonsters.table.panels import draw_advice
from popmonsters.table.scene import MonstersTable, Step
from popmonsters.table.stacked import stacked_match

RIVAL = "bot:easy"
DECK = (
    *("Marsh Mummy", "Fudge Sludge", "Lolly Lurker", "Dozy Doughnut", "Little Boobee", "Jawbreaker"),
    *("Toffee Ghoul", "Cookie Crawler"),
)
HANDS = (
    ("Mr. Boobee", "Mrs. Boobee", "Poison Abe", "Pickpocket Pea", "Toothbrush", "Midnight Snack"),
    ("Granny Apple", "Sugar Rush"),
)
CLOSING = N_("You won, with cards to spare! Save your best for the big fights, and ask for a Hint if you are stuck.")


class Task(NamedTuple):
    """What to say before the cards are played, and after."""

    ask: str
    cards: tuple[str, ...] = ()
    done: str = ""


# By the number of cards revealed, and the phase.
TASKS = {
    (0, Phase.FLIP): Task(N_("Outlast your rival! Every turn starts with a card from the Monster deck.")),
    (1, Phase.PLAY): Task(N_("A ZZZ Monster sleeps, so you are safe. It stays on the table. End your turn.")),
    (2, Phase.FLIP): Task(N_("Two sleepers now. Their Bite adds up on the right. Reveal another card.")),
    (3, Phase.PLAY): Task(
        N_("A Bite Monster wakes them all! Match their attack with your Buddies: play {card}."),
        ("Mrs. Boobee", "Poison Abe"),
        N_("Your defence matches the attack. Nothing is final until you choose Fight."),
    ),
    (4, Phase.FLIP): Task(N_("If the deck runs out, the most cards in hand wins: make each one count. Reveal a card.")),
    (5, Phase.ANSWER): Task(
        N_("A Special makes trouble, unless the right Buddy defeats it. Play {card}."),
        ("Mr. Boobee",),
        N_("That will see it off. Choose Defeat it."),
    ),
    (5, Phase.PLAY): Task(
        N_("Effects work outside fights too. Play {card}, and leave a bigger sleeper for your rival."),
        ("Midnight Snack",),
        N_("Now end your turn, and hope that your rival wakes it."),
    ),
}
QUESTIONS = {
    Asking.USE: N_("This Buddy can defend, or use its effect. Both will do here: try the effect."),
    Asking.TARGET: N_("Choose the Monster to aim at, and watch the attack on the right."),
}


class IdleRival(MonstersDriver):
    def new_thought(self) -> Generator[None, None, Action]:
        yield
        seat = self.match.active
        return Flip(seat) if self.match.phase is Phase.FLIP else Confirm(seat, ())


class MonstersLesson(MonstersTable):
    def __init__(self, app: App, learner: Person, done: Callable[[], None]) -> None:
        rival = Person(RIVAL, usual_name(RIVAL, 1), (learner.color + 1) % len(theme.SEAT_COLORS))
        match = stacked_match(Setup(seats=(learner.kind, RIVAL)), DECK, HANDS)

        def leave() -> None:
            app.scenes.pop()
            done()

        def exits() -> list[Row]:
            return [Row(_("Skip the lesson"), skip, "ui/door")]

        def skip() -> None:
            app.scenes.pop()
            leave()

        super().__init__(app, Host(GAME, match, driver=IdleRival), [learner, rival], Sequel(leave, exits))
        self._pointed_at: int | None = None

    def enter(self) -> None:
        super().enter()
        self.pause_hint = self.app.hint(_("Skip the lesson"), Nav.PAUSE)

    def pause(self, reason: str = "") -> None:
        if reason:
            super().pause(reason)
        else:
            self.finish()

    def has_own_screen(self, seat: int) -> bool:
        """The advice points at the cards, so they stay on the shared screen."""
        return False

    def ended(self) -> None:
        self.step, self.board.sketch.focus = Step.CLOSE, MAIN
        self.board.skip(self.clock)
        self.announce()

    def buttons(self) -> list[Button]:
        if self.step is Step.CLOSE:
            return [Button(_("Let's play!"), "ui/play", theme.TEAL, self.finish, Nav.EXTRA)]
        return super().buttons()

    def press(self, stop: Stop) -> None:
        """Only the task's cards can be played, the hint gives just those, and the turn waits for them."""
        choosing, task, wanted = self.choosing, self._task, self._wanted
        if choosing is None or task is None or choosing.draft.asking is not Asking.CARD:
            super().press(stop)
        elif stop == Stop(Spot.BUTTON, 1) or (stop.spot is Spot.BUTTON and wanted is not None):
            self.app.sound.play("select" if stop.number else "error")
            self.board.sketch.focus = MAIN if wanted is None else Stop(Spot.SLOT, wanted)
        elif stop.spot is Spot.SLOT and self.match.cards[stop.number].name not in task.cards:
            self.app.sound.play("error")
        else:
            super().press(stop)

    def draw(self, canvas: Canvas, now: float) -> None:
        super().draw(canvas, now)
        if text := self._advice():
            draw_advice(canvas, self.board.layout.boxes["banner"], text)
        wanted = self._wanted
        if self.choosing and self.choosing.draft.asking is Asking.CARD and wanted is not None:
            card = self.board.layout.slots[wanted].box
            canvas.sprite("ui/arrow-down", Box.around(card.at(0.5, 0.03), 72))

    def announce(self) -> None:
        """The advice takes the banner's place, and the cards that are not the task's are dimmed."""
        if self.choosing and (task := self._task):
            if self.choosing.draft.asking is Asking.CARD:
                self._lead_cursor()
            hand, cards = self.choosing.draft.preview.options, self.match.cards
            self.board.sketch.unplayable = frozenset(n for n in hand if cards[n].name not in task.cards)
        self.board.announce("", theme.VIOLET, self.clock)

    def _lead_cursor(self) -> None:
        """Once for each step, put the cursor on what the advice names."""
        wanted = self._wanted
        if wanted != self._pointed_at:
            self._pointed_at = wanted
            self.board.sketch.focus = MAIN if wanted is None else Stop(Spot.SLOT, wanted)

    @property
    def _task(self) -> Task | None:
        revealed = len(DECK) - len(self.match.state.deck)
        return None if self.step is Step.WATCH else TASKS.get((revealed, self.match.phase))

    @property
    def _wanted(self) -> int | None:
        """The task's next card, if it has any left."""
        task = self._task
        if not (task and self.choosing):
            return None
        left = {self.match.cards[card].name: card for card in self.choosing.draft.preview.options}
        return next((left[name] for name in task.cards if name in left), None)

    def _advice(self) -> str:
        task, wanted = self._task, self._wanted
        if self.step is Step.CLOSE:
            return _(CLOSING)
        if self.choosing and self.choosing.draft.asking in QUESTIONS:
            return _(QUESTIONS[self.choosing.draft.asking])
        if task and wanted is not None:
            return _(task.ask).format(card=self.match.cards[wanted].name)
        return _(task.done or task.ask) if task else ""
