"""Drops as the desktop makes them: bytes in SDL's own queue."""

import ctypes
import os
import sys
from pathlib import Path

import pygame
import pytest

from gloobz.engine import sdl
from gloobz.engine.input.drops import DropEvent
from gloobz.engine.input.events import Dropped, Press
from gloobz.screens.options import OptionsScreen

bytes_in_names = pytest.mark.skipif(sys.platform != "linux", reason="names are always Unicode here")


def drop(name):
    library = sdl.library()
    library.SDL_strdup.restype = ctypes.c_void_p
    assert library.SDL_PushEvent(ctypes.byref(DropEvent(type=pygame.DROPFILE, file=library.SDL_strdup(name)))) == 1


def taken(game):
    return [event for event in game.app.input.take() if isinstance(event, Dropped | Press)]


@pytest.mark.parametrize(
    "name", ["café 猫.png".encode(), b"two\nlines", pytest.param(b"caf\xe9.tmx", marks=bytes_in_names)]
)
def test_any_name_arrives_whole_with_all_that_came_beside_it(game, name):
    drop(name)
    drop(b"second.png")
    game.post("q")
    first, second, press = taken(game)
    assert (os.fsencode(first.path), second, press.code) == (name, Dropped(Path("second.png")), "q")


def test_without_the_sdl_library_a_bad_name_costs_only_its_drop(game, monkeypatch):
    drop(b"caf\xe9.tmx")
    game.post("q")
    monkeypatch.setattr(sdl, "library", lambda: None)
    assert [event.code for event in taken(game)] == ["q"]
    pygame.event.post(pygame.Event(pygame.DROPFILE, file="plain.png"))
    assert taken(game) == [Dropped(Path("plain.png"))]


def test_a_screen_that_wants_no_file_stays_as_it_is(game):
    game.app.scenes.push(OptionsScreen(game.app))
    texts = game.texts()
    drop(b"caf\xe9.tmx")
    game.run(50)
    assert game.texts() == texts
