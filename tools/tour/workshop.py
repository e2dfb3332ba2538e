"""The workshop: the shelf, a set, the editor, the balance test, and sharing."""

from collections.abc import Iterator
from pathlib import Path

import pygame

from gloobz.ui.game_screens import open_workshop
from popmonsters.table.workshop.editor import EditorScreen
from popmonsters.table.workshop.verdict import TrialScreen
from tools.driver import Driver

# The words on these screens that are not in the catalogues.
NAMES = (
    "Candy Zombies",
    "Frozen Frights",
    "Uprising",
    "Carnival",
    "Our Box",
    "Nougat",
    "Biter",
    "Pal",
    "Always Hungry",
)
MATCHES = 40


def write(game: Driver, text: str) -> None:
    """Type this, with a tab or a new line for those keys."""
    for letter in text:
        if letter in "\t\n":
            game.post("tab" if letter == "\t" else "return")
            game.run(10, 10)
        else:
            pygame.event.post(pygame.Event(pygame.TEXTINPUT, text=letter))
    game.run(10, 10)


def drop(game: Driver, path: Path) -> None:
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    game.run(100)


def tour(game: Driver) -> Iterator[str]:
    home = game.app.home
    home.write(home.cards / "Torn.toml", "format = 1\nname = “Torn”\n".encode())
    open_workshop(game.app)
    game.press("down")
    yield from _settled(game, "workshop-damaged")
    (home.cards / "Torn.toml").unlink()
    game.press("escape")
    open_workshop(game.app)
    yield from _settled(game, "workshop")
    game.press("down")
    yield from _settled(game, "workshop-shipped")
    game.press("return", "right", "down")
    yield from _settled(game, "workshop-browse")
    game.press("escape", "up", "return")
    write(game, "Our Box\tPal")
    yield from _settled(game, "workshop-naming")
    game.press("return")
    yield from _settled(game, "workshop-new-card")
    yield from _editor(game)
    yield from _sharing(game)


def _editor(game: Driver) -> Iterator[str]:
    write(game, "Nougat\t\t3\t2\t")
    game.press("right", "tab", "tab", "right", "tab", "left", "tab", "tab", "right", "right", "tab", "right")
    yield from _settled(game, "workshop-monster")
    write(game, " ")
    yield from _settled(game, "workshop-verbs")
    game.press("escape", "return")
    write(game, "Biter\t")
    game.press("right")
    write(game, "\t4\t4\nPal\t")
    game.press("right", "right")
    write(game, "\t4\t6\t")
    game.press("right")
    write(game, "\t\t\t\tAlways Hungry")
    yield from _settled(game, "workshop-buddy")
    write(game, "\nPal")
    yield from _settled(game, "workshop-clash")
    game.press("escape", "right")
    yield from _settled(game, "workshop-unfinished")
    game.press("return", "up", "right", "return")
    yield from _settled(game, "workshop-remove-card")
    game.press("down", "return")
    assert isinstance(game.scene, EditorScreen)
    game.press("escape", "left", "left", "left")
    yield from _settled(game, "workshop-own")


def _sharing(game: Driver) -> Iterator[str]:
    game.press("down", "down", "return")
    testing = game.scene
    assert isinstance(testing, TrialScreen)
    yield "workshop-testing"
    testing.trial.planned = max(MATCHES, testing.trial.played + 1)
    game.until(lambda: game.scene is not testing, most_ms=600_000)
    yield from _settled(game, "workshop-verdict")
    game.press("escape", "down", "return")
    yield from _settled(game, "workshop-exported")
    game.press("escape")
    drop(game, next(game.app.home.folder.rglob("*.zip")))
    yield from _settled(game, "workshop-replace")
    game.press("escape")
    drop(game, game.app.home.settings)
    yield from _settled(game, "workshop-import-damaged")


def _settled(game: Driver, name: str) -> Iterator[str]:
    game.run(400, 200)
    yield name
