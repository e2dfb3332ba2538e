"""The solo menu, each mode's table and ending, and the Gloobz tutorial."""

from collections.abc import Iterable, Iterator
from datetime import date, timedelta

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
from gloobz.screens.records.achievements import AchievementsScreen
from gloobz.session.party import Person
from gloobz.storage.entries import Run
from gloobz.ui.achievements import all_achievements, award
from gloobz.ui.ending import DEAF_MS
from tools.driver import Driver

# Any longer would count as a stall, and pause the game.
STRIDE = 300
SETTLE_MS = 450
LONG_NAME = "Wilhelmina-Maximiliane W"
VARIANTS = ("less", "colors", "no-mega", "no-banish")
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
    yield from _achievements(game)
    yield from _tutorial(game)
    yield from _spoken_lesson(game)


def _start(game: Driver, mode: str) -> None:
    game.app.back_to_title(then=SoloScene(game.app, SoloOptions(mode)))


def _settle(game: Driver, name: str, ms: float = SETTLE_MS) -> str:
    game.run(ms, 100)
    return f"solo-{name}"


def _menus(game: Driver) -> Iterator[str]:
    app = game.app
    app.back_to_title(then=app.routes.solo())
    yield _settle(game, "hub-empty")
    leave(app, SoloOptions(DAILY))
    yield _settle(game, "calendar-empty")
    leave(app, SoloOptions())
    yield _settle(game, "menu-empty")
    game.press("up", "return")
    yield _settle(game, "rules")
    app.settings.profile = LONG_NAME
    yield from _lone_player(game)
    for options in (SoloOptions(mode, variants) for mode in MODES for variants in ((), VARIANTS)):
        for place, name in enumerate(HOUSEHOLD):
            run = Run(profile=name, mode=options.mode, variant=options.variant, score=104 - 9 * place, finished=True)
            app.records.add_run(run)
    ghost = ((2000, 2), (4000, 5), (20_000, 12))
    for options in (SoloOptions(), SoloOptions(variants=VARIANTS)):
        run = Run(profile=LONG_NAME, mode=TIME_ATTACK, variant=options.variant, score=12, finished=True, ghost=ghost)
        app.records.add_run(run)
    leave(app, SoloOptions(variants=VARIANTS))
    yield _settle(game, "menu-full")


def _lone_player(game: Driver) -> Iterator[str]:
    app, today = game.app, date.today()
    for ago in (*range(1, 13), 15, 16, 40):
        day = today - timedelta(ago)
        app.records.add_run(Run(profile=LONG_NAME, mode=DAILY, day=day, score=35 + ago * 17 % 50, finished=True))
    for ago, score in enumerate((61, 34, 20)):
        app.records.add_run(
            Run(profile=LONG_NAME, mode=SURVIVAL, day=today - timedelta(ago), score=score, finished=True)
        )
    leave(app, SoloOptions(SURVIVAL))
    yield _settle(game, "menu-alone")
    leave(app, SoloOptions(DAILY))
    yield _settle(game, "calendar")


def _achievements(game: Driver) -> Iterator[str]:
    app = game.app
    known = all_achievements(app.games)
    app.loop.toasts.waiting.clear()
    for name in (HOUSEHOLD[0], LONG_NAME):
        app.progress.of(name).achievements |= {one.id: "2026-09-28" for one in known[::2] if one.id != "golden-minute"}
    app.back_to_title(then=app.routes.solo(DAILY))
    award(app, LONG_NAME, {"time-attack_medal": 3, "standard": 1})
    yield _settle(game, "hub-toast", 1200)
    app.loop.toasts.waiting.clear()
    app.scenes.push(AchievementsScreen(app))
    yield _settle(game, "achievements")
    game.press("right")
    yield _settle(game, "achievements-unearned")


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
    game.press("escape")
    yield _settle(game, "calendar-played")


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
