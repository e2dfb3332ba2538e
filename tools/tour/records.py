"""The records, the replays, the title's bot match and the ways to learn."""

import random
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

from gloobz.grab.practice import KINDS
from gloobz.rules.game import Game, Setup
from gloobz.rules.recording import encode
from gloobz.screens.learn import LearnScreen
from gloobz.screens.records import RecordsScreen
from gloobz.screens.replays.demonstration import Demonstration
from gloobz.screens.replays.scene import ReplayScene
from gloobz.session.characters import characters
from gloobz.session.host import play_out
from gloobz.session.party import Person
from gloobz.storage import writes
from gloobz.storage.records import Result, Round, Run
from gloobz.storage.schema import MIGRATIONS
from gloobz.ui.app import App
from tools.driver import Driver

PAGES = ("stats", "bests", "leaderboard", "wins", "nights", "replays")
NAMES = ("Ada", "Maximiliana Wolkenbruch", "Ζωή", "Дмитрий", "Léa", "Noor", "Kit", "Iñigo", "Uma", "Wren")
VARIANTS = ("", "less", "shapes,no-mega", "more,colors,no-mega,no-banish")
SESSIONS = 60
DAY = 86_400


def tour(game: Driver) -> Iterator[str]:
    app = game.app
    app.scenes.push(RecordsScreen(app))
    yield "records"
    yield from _pages(game, "empty")
    app.records.add_match(
        "first", app.games[-1].name, [Result(name=NAMES[0], place=1), Result(name="Bip", place=2, guest=True)]
    )
    game.press("return")
    yield "stats-matches-alone"
    game.press("escape")
    _play_a_little(app)
    yield from _pages(game, "little")
    _play_a_lot(app)
    known = zip(NAMES[:-2], characters(), strict=False)
    app.party.others += [Person("pad", name, 1 + len(name) % 5, character) for name, character in known]
    yield from _pages(game, "full")
    game.press("return", "return")
    yield "stats-assisted-empty"
    game.press("escape")
    with closing(sqlite3.connect(app.home.records)) as db:
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS) + 1}")
        game.press("return")
        # Its notice would lie over the screens that follow.
        app.home.take_warnings()
        yield "stats-unreadable"
        db.execute(f"PRAGMA user_version = {len(MIGRATIONS)}")
    game.press("escape", "up", "up", "return")
    yield from _replays(game)
    app.back_to_title()
    for played in app.games:
        app.scenes.push(Demonstration(app))
        game.run(3000, 100)
        yield f"demonstration-{played.name}"
        game.press("space")
    app.scenes.push(LearnScreen(app))
    yield "learn"
    game.press("up", "return")
    yield "credits"


def shelve(app: App, played: Game, names: tuple[str, ...], seed: int = 1, kept: float = 1) -> Path:
    """Put a short match of bots on the shelf, or the first share of its lines."""
    target = 6 if played.race else None
    match = played.new_match(Setup(seats=("bot:normal",) * len(names), names=names, seed=seed, target=target))
    play_out(played, match)
    path = app.shelf.new_path(played.name)
    app.home.write(path, encode(match.events[: round(len(match.events) * kept)]))
    return path


def _pages(game: Driver, state: str) -> Iterator[str]:
    for page in PAGES:
        game.press("return")
        yield f"{page}-{state}"
        game.press("escape", "down")
    # Past the achievements, which the solo tour shows.
    game.press("down")


def _replays(game: Driver) -> Iterator[str]:
    """From the browser, whose newest matches are a damaged one, a cut one and then one of each game."""
    game.press("return")
    yield "replays-damaged"
    for name in ("cut", *(played.name for played in reversed(game.app.games))):
        game.press("down", "return")
        replay = game.scene
        assert isinstance(replay, ReplayScene)
        while replay.playback.progress < 0.5:
            replay.playback.skip()
        game.run(500, 100)
        yield f"replay-{name}"
        game.press("return")
        yield f"replay-{name}-paused"
        while not replay.playback.ended:
            replay.playback.skip()
        yield f"replay-{name}-ending"
        game.press("escape")


def _play_a_little(app: App) -> None:
    name, played = NAMES[0], app.games[0]
    for kind, correct, ms in (("more", True, 940), ("less", False, 1210), ("more", True, 1130)):
        app.records.add_round(Round(profile=name, session="0", mode="practice", kind=kind, correct=correct, ms=ms))
    app.records.add_run(Run(profile=name, mode="time-attack", score=1, finished=True))
    app.records.add_match(
        "little", played.name, [Result(name=name, place=1), Result(name="Bip", place=2, bot="bot:easy")]
    )
    app.records.flush()
    shelve(app, played, (name, "Bip"))


def _play_a_lot(app: App) -> None:
    chance = random.Random(1)
    with closing(sqlite3.connect(app.home.records)) as db, db:
        for number in range(SESSIONS * 30):
            session, kind = number // 30 + 1, chance.randrange(len(KINDS))
            ms = chance.lognormvariate(7.2 - session / 100 - kind / 16, 0.35)
            right = chance.random() < (0.7 if KINDS[kind] == "less" else 0.93)
            played = Round(
                profile=NAMES[0],
                session=str(session),
                mode="practice",
                kind=KINDS[kind],
                correct=right,
                ms=ms,
            )
            writes.add_round(db, played, time.time() - (SESSIONS - session) * DAY)
        for name in NAMES:
            for mode in ("time-attack", "survival", "daily"):
                for variant in VARIANTS:
                    score = chance.randrange(120)
                    writes.add_run(db, Run(profile=name, mode=mode, variant=variant, score=score, finished=True))
        for number in range(120):
            seats = [
                Result(name=name, place=place, helped=chance.random() < 0.3)
                for place, name in enumerate(chance.sample(NAMES, 3), 1)
            ]
            writes.add_match(db, str(number), app.games[number % 2].name, seats, time.time())
    for seed in range(3):
        shelve(app, app.games[0], NAMES[seed : seed + 3], seed, kept=1 - seed / 4)
    for shown in app.games:
        shelve(app, shown, NAMES[: shown.seat_counts[-1]])
    cut, damaged = (shelve(app, app.games[0], NAMES[:2], kept=kept) for kept in (0.7, 1))
    cut.write_bytes(cut.read_bytes()[:-9])
    damaged.write_bytes(damaged.read_bytes().replace(b'"turn", "seat": 1', b'"turn", "seat": 0'))
