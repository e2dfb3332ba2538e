"""The solo menu, each mode's table and ending, and the Gloobz tutorial."""

from collections.abc import Iterable, Iterator

from gloobz.engine.input.events import Control
from gloobz.engine.input.keyboard import DEFAULT_KEYS
from gloobz.grab.cards import Figurine
from gloobz.grab.practice import DAILY
from gloobz.grab.solo.lesson import STEPS
from gloobz.grab.solo.match import SoloMatch
from gloobz.grab.solo.modes import (
    ANSWER_AFTER_MS,
    CLUE_AFTER_MS,
    MODES,
    PRACTICE,
    SURVIVAL,
    TIME_ATTACK,
    TIME_ATTACK_MS,
)
from gloobz.grab.table.solo.options import SoloOptions
from gloobz.grab.table.solo.scene import SoloScene, leave
from gloobz.grab.table.solo.spoken import SpokenLesson
from gloobz.grab.table.solo.table import SoloTable
from gloobz.grab.table.solo.tutorial import Tutorial
from gloobz.grab.view import Phase
from gloobz.session.party import Person
from gloobz.storage.entries import Run
from gloobz.ui.ending import DEAF_MS
from tools.driver import Driver

# Any longer would count as a stall, and pause the game.
STRIDE = 300
SETTLE_MS = 450
LONG_NAME = "Wilhelmina-Maximiliane W"
HOUSEHOLD = ("Mum", "Zoë", "Бабушка", "Grandad", "さくら", "Theo", "Uncle Ned", "Pip")


def table(game: Driver) -> SoloTable:
    assert isinstance(game.scene, SoloTable), game.scene
    return game.scene


def run_of(game: Driver) -> SoloMatch:
    match = table(game).host.match
    assert isinstance(match, SoloMatch)
    return match


def reach(game: Driver, phase: Phase) -> None:
    """Stops short if the run ends."""
    game.until(lambda: run_of(game).phase is phase or run_of(game).over, stride=STRIDE)


def grab(game: Driver, figurines: Iterable[Figurine], keys: str = "keys1") -> None:
    for figurine in figurines:
        game.post(DEFAULT_KEYS[keys][Control(figurine)])
    game.run(1)


def answer(game: Driver, right: bool = True, after_ms: float = 300) -> None:
    """Play the next card up to its check. A Banish card has no wrong grab, so it is left to run out."""
    reach(game, Phase.RACING)
    run = run_of(game)
    if run.phase is Phase.RACING:
        game.run(after_ms, STRIDE)
        wanted = run.deal.wanted
        grab(game, wanted if right else [other for other in run.figurines if other not in wanted][:1])
        reach(game, Phase.BETWEEN)


def play_out(game: Driver, right: bool = True) -> None:
    """Play the rest of a run, and wait for its end screen to listen."""
    scene = table(game)
    while not scene.host.match.over:
        answer(game, right)
    game.until(lambda: game.scene is not scene and game.scene.clock >= DEAF_MS, stride=100)


def tour(game: Driver) -> Iterator[str]:
    yield from _menus(game)
    yield from _timed_modes(game)
    yield from _practice(game)
    yield from _tutorial(game)
    yield from _spoken_lesson(game)


def _start(game: Driver, mode: str) -> None:
    game.app.back_to_title(then=SoloScene(game.app, SoloOptions(mode)))


def _settle(game: Driver, name: str, ms: float = SETTLE_MS) -> str:
    game.run(ms, 100)
    return f"solo-{name}"


def _menus(game: Driver) -> Iterator[str]:
    app = game.app
    leave(app, SoloOptions())
    yield _settle(game, "menu-empty")
    game.press("up", "return")
    yield _settle(game, "rules")
    app.settings.profile = LONG_NAME
    variants = ("less", "colors", "no-mega", "no-banish")
    for variant in ("", ",".join(variants)):
        for mode in MODES:
            for place, name in enumerate(HOUSEHOLD):
                app.records.add_run(Run(profile=name, mode=mode, variant=variant, score=104 - 9 * place, finished=True))
        ghost = ((2000, 2), (4000, 5), (20_000, 12))
        app.records.add_run(
            Run(profile=LONG_NAME, mode=TIME_ATTACK, variant=variant, score=12, finished=True, ghost=ghost)
        )
    leave(app, SoloOptions(variants=variants))
    yield _settle(game, "menu-full")


def _timed_modes(game: Driver) -> Iterator[str]:
    _start(game, TIME_ATTACK)
    yield _settle(game, "countdown")
    for card in range(7):
        answer(game, after_ms=420 + 130 * (card % 3))
    reach(game, Phase.RACING)
    yield _settle(game, "time-attack")
    game.press("escape")
    yield _settle(game, "pause")
    game.press("return")
    run_of(game).spent = TIME_ATTACK_MS - 3000
    play_out(game)
    yield "solo-record"

    game.app.back_to_title(then=SoloScene(game.app, SoloOptions(SURVIVAL, ("no-banish",))))
    answer(game)
    answer(game, right=False)
    yield _settle(game, "survival")
    play_out(game, right=False)
    yield "solo-survival-end"

    _start(game, DAILY)
    for card in range(5):
        answer(game, right=card != 2)
    reach(game, Phase.RACING)
    yield _settle(game, "daily")
    play_out(game)
    yield "solo-daily-end"


def _practice(game: Driver) -> Iterator[str]:
    game.app.back_to_title(then=SoloScene(game.app, SoloOptions(PRACTICE, ("no-mega", "no-banish"))))
    answer(game)
    reach(game, Phase.RACING)
    game.run(CLUE_AFTER_MS, STRIDE)
    yield _settle(game, "practice-clue")
    game.run(ANSWER_AFTER_MS - CLUE_AFTER_MS, STRIDE)
    yield _settle(game, "practice-answer")
    answer(game, right=False)
    yield _settle(game, "practice-mistake", 800)
    game.press("escape", "up", "return")
    yield _settle(game, "practice-end", DEAF_MS + 100)


def _tutorial(game: Driver) -> Iterator[str]:
    lesson = Tutorial(game.app, Person("keys1", LONG_NAME, 1), lambda: None)
    game.app.back_to_title(then=lesson)
    game.press("q", "s")
    yield _settle(game, "tutorial-buttons")
    grab(game, Figurine)
    answer(game, right=False)
    yield _settle(game, "tutorial-mistake", 800)
    game.press("f")
    for step in range(1, len(STEPS) - 1):
        reach(game, Phase.RACING)
        yield _settle(game, f"tutorial-{step}")
        answer(game)
    game.until(lambda: lesson.panel.calling, stride=100)
    yield _settle(game, "tutorial-call")
    game.press("q")
    answer(game)
    yield _settle(game, "tutorial-done", 800)


def _spoken_lesson(game: Driver) -> Iterator[str]:
    lesson = SpokenLesson(game.app, Person("keys1", LONG_NAME, 1, little=True), lambda: None)
    game.app.back_to_title(then=lesson)
    game.press("q", "s")
    yield _settle(game, "spoken-buttons")
    grab(game, Figurine)
    answer(game, right=False)
    yield _settle(game, "spoken-mistake", 800)
    for step in range(1, len(STEPS) - 1):
        reach(game, Phase.RACING)
        yield _settle(game, f"spoken-{step}")
        answer(game)
    game.until(lambda: lesson.panel.calling, stride=100)
    yield _settle(game, "spoken-call")
