"""The monkey's evening: launches of the game, spells of play and mashing, and the checks between them."""

import importlib
import inspect
import os
import pkgutil
import random
from collections import Counter
from collections.abc import Callable
from contextlib import ExitStack, closing, suppress
from dataclasses import dataclass, field
from pathlib import Path
from unittest import mock

import pygame

from gloobz.api import check_recording
from gloobz.cli.check import check_controls
from gloobz.engine.scenes import Scene
from gloobz.games import GAMES
from gloobz.grab.table.solo.tutorial import Tutorial
from gloobz.language import LANGUAGES
from gloobz.rules.errors import Mismatch
from gloobz.rules.game import Setup
from gloobz.rules.seats import BOTS, KEY_SETS, PAD, PHONE
from gloobz.screens.title import IDLE_MS, TitleScreen
from gloobz.ui.table import Table
from popmonsters.table.tutorial import MonstersLesson
from tools.driver import Driver
from tools.monkey import mischief, purpose
from tools.monkey.hands import MOST_PADS, Hands
from tools.screens import AREAS, visit

# Spells and their pace. A spell at a table goes on for longer, so that it can end in a result.
SPELL_FRAMES = (5, 60)
TABLE_FRAMES = (10, 60, 600)
STRIDES_MS = (4, 4, 17, 100)
MASHES_A_FRAME = (1, 5, 20)
FIDGETS_A_FRAME = (0, 2, 6)
# Chances for each frame, then for each spell.
MISHAP_WHILE_MASHING = 0.12
MISHAP_WHILE_PLAYING = 0.004
MASHING = 0.5
GOING_HOME = 0.5
QUICK_MATCH = 0.12
IDLING = 0.03
CLOSING = 0.01
# In events.
MOST_A_LAUNCH = 15_000
TOURED_A_LAUNCH = 10_000
MOST_A_TOUR = 1000
# For each screen of a tour, however often it has been seen.
STOPPING = 0.08
# A base, and a scene of `gloobz doctor`.
NEVER_OPENED = ("SoloTable", "_Trial")


@dataclass
class Tally:
    sent: Counter[str] = field(default_factory=Counter)
    happened: Counter[str] = field(default_factory=Counter)
    # By class of scene: how many were opened, and how often the way to the title was tried from one.
    reached: Counter[str] = field(default_factory=Counter)
    left: Counter[str] = field(default_factory=Counter)
    # Whether each recording, when last checked, had an end.
    recordings: dict[Path, bool] = field(default_factory=dict)

    @property
    def unreached(self) -> list[str]:
        return sorted(scene_names() - set(self.reached))


class Monkey:
    """Any fault is raised. The same seed sends the same events."""

    def __init__(self, seed: int, home: Path) -> None:
        self.tally = Tally()
        self._chance = random.Random(seed)
        self._home = home
        self._seen: Scene | None = None
        self._chosen: Counter[tuple[type, int]] = Counter()
        self._checked: dict[Path, int] = {}

    def run(self, events: int) -> Tally:
        with ExitStack() as stack:
            stack.enter_context(mock.patch.dict(os.environ, GLOOBZ_HOME=str(self._home)))
            # The game's own seeds and its bots' thinking must not depend on the machine.
            stack.enter_context(mock.patch("random.SystemRandom", lambda: self._chance))
            stack.enter_context(mock.patch("popmonsters.driver.SECONDS_A_SLICE", 0))
            while self.tally.sent.total() < events:
                self._launch(min(events, self.tally.sent.total() + MOST_A_LAUNCH))
                toured = min(events, self.tally.sent.total() + TOURED_A_LAUNCH)
                while self.tally.sent.total() < toured:
                    self._join_a_tour(min(toured, self.tally.sent.total() + MOST_A_TOUR))
        return self.tally

    def _launch(self, events: int) -> None:
        self.tally.happened["launches"] += 1
        game = Driver(mischief.USUAL_SIZE)
        try:
            self._play(game, events, self._check_files)
        finally:
            game.app.close()
        self._check_files()

    def _join_a_tour(self, events: int) -> None:
        """Start on a screen that chance seldom reaches. Tours damage files on purpose, so those aren't checked."""
        area, language = self._chance.choice(AREAS), self._chance.choice(list(LANGUAGES))
        # A match whose cards a tour has rearranged does not replay.
        with suppress(Mismatch), closing(visit(area, mischief.USUAL_SIZE, language)) as stops:
            for _name, game in stops:
                if self._chance.random() < STOPPING + 1 / (1 + self.tally.reached[type(game.scene).__name__]) ** 2:
                    self.tally.happened["tours joined"] += 1
                    self._play(game, events, lambda: None)
                    return

    def _play(self, game: Driver, events: int, check: Callable[[], None]) -> None:
        hands = Hands(game, self._chance, self.tally.sent)
        self._look(game)
        try:
            for _pad in range(self._chance.choice((0, 2, MOST_PADS, MOST_PADS))):
                hands.plug()
            while not game.app.loop.quitting:
                self._spell(hands, events)
                check()
                # Mashing at the title chooses Quit all the time, and launching is slow.
                game.app.loop.quitting = False
                if self._chance.random() < CLOSING or self.tally.sent.total() >= events:
                    hands.post("window", pygame.WINDOWCLOSE)
                    hands.frame(1)
                    assert game.app.loop.quitting, "the window doesn't close"
        finally:
            hands.phones.close()
            for pad in hands.every_pad:
                hands.unplug(pad)

    def _spell(self, hands: Hands, events: int) -> None:
        chance, game = self._chance, hands.game
        if isinstance(game.scene, TitleScreen):
            if (roll := chance.random()) < QUICK_MATCH:
                game.play(*_quick_match(chance))
            elif roll > 1 - IDLING:
                hands.let_go()
                game.run(IDLE_MS + chance.uniform(1000, 10_000), 100)
                self._go_home(hands)
        mashing, stride = chance.random() < MASHING, chance.choice(STRIDES_MS)
        noise, amounts = (mischief.mash, MASHES_A_FRAME) if mashing else (mischief.fidget, FIDGETS_A_FRAME)
        amount = chance.choice(amounts)
        frames, at_table = chance.randint(*SPELL_FRAMES), 0 if mashing else chance.choice(TABLE_FRAMES)
        while frames > 0 and self.tally.sent.total() < events:
            if chance.random() < (MISHAP_WHILE_MASHING if mashing else MISHAP_WHILE_PLAYING):
                self.tally.happened[mischief.mishap(hands, chance)] += 1
            for _event in range(amount):
                noise(hands, chance)
            if not mashing:
                hands.phones.play()
                purpose.act(hands, chance, self._chosen)
            playing = at_table > 0 and isinstance(game.scene, Table)
            frames, at_table = frames - (not playing), at_table - playing
            hands.frame(purpose.stride(game.scene) if playing else stride)
            mischief.shrink(hands)
            name = self._look(game)
            # The way out is tried from every kind of scene: on the first visit, the fourth, the sixteenth...
            if self.tally.reached[name] >= 4 ** self.tally.left[name]:
                self._go_home(hands)
        if chance.random() < GOING_HOME:
            self._go_home(hands)

    def _go_home(self, hands: Hands) -> None:
        self.tally.left[self._look(hands.game)] += 1
        purpose.leave(hands)

    def _look(self, game: Driver) -> str:
        """Count what is new on screen, and name the scene."""
        before, self._seen = self._seen, game.scene
        name = type(game.scene).__name__
        if game.scene is not before:
            self.tally.reached[name] += 1
            if isinstance(before, Tutorial) and before.host.match.over:
                self.tally.happened["Gloobz lessons finished"] += 1
            elif isinstance(before, MonstersLesson) and before.match.over:
                self.tally.happened["Pop Monsters lessons finished"] += 1
        return name

    def _check_files(self) -> None:
        for path in self._home.glob("recordings/*.jsonl"):
            # One that is being written may not have its first line yet.
            if (size := path.stat().st_size) and size != self._checked.get(path):
                (winners,) = check_recording(path)
                self._checked[path], self.tally.recordings[path] = size, bool(winners)
        if (settings := self._home / "settings.toml").exists():
            check_controls(settings)
        complaints = [*self._home.glob("logs/*"), *self._home.rglob("*damaged*")]
        assert not complaints, f"the game found its own files damaged: {complaints}"


def _quick_match(chance: random.Random) -> tuple[str, Setup]:
    """What `gloobz play --seats` might be given, with a low target."""
    game = chance.choice(GAMES)
    seats = chance.sample((*KEY_SETS, PAD, PAD, PAD, PHONE, *BOTS), chance.choice(game.seat_counts))
    variants = (chance.choice(("", *choice.options)) for choice in game.choices)
    return game.name, Setup(
        seats=tuple(seats),
        seed=chance.randrange(1000),
        variants=tuple(filter(None, variants)),
        target=chance.randint(1, 6) if game.race else None,
    )


def scene_names() -> set[str]:
    """Every scene that the game defines, but for those that serve only as bases."""
    for package in ("gloobz", "popmonsters"):
        for module in pkgutil.walk_packages(importlib.import_module(package).__path__, f"{package}."):
            if not module.name.endswith("__main__"):
                importlib.import_module(module.name)
    kinds: list[type] = [Scene]
    for kind in kinds:
        kinds += kind.__subclasses__()
    ours = [kind for kind in kinds if kind.__module__.startswith(("gloobz.", "popmonsters."))]
    return {kind.__name__ for kind in ours if not (inspect.isabstract(kind) or kind.__name__ in NEVER_OPENED)}
