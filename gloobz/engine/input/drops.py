"""Files dropped on the window. pygame fails on a name that isn't UTF-8, and loses its whole batch of events."""

import contextlib
import ctypes
import sys
from pathlib import Path

import pygame

from gloobz.engine import sdl
from gloobz.engine.input.events import Dropped

_TAKE = 2  # SDL_GETEVENT


class DropEvent(ctypes.Structure):
    """SDL_DropEvent, with room for any SDL_Event."""

    _fields_ = (
        ("type", ctypes.c_uint32),
        ("timestamp", ctypes.c_uint32),
        ("file", ctypes.c_void_p),
        ("rest", ctypes.c_byte * 48),
    )


def take_dropped() -> list[Dropped]:
    """Take every dropped file out of SDL's queue, and nothing else."""
    names, event = [], DropEvent()
    library = sdl.library()
    while library and library.SDL_PeepEvents(ctypes.byref(event), 1, _TAKE, pygame.DROPFILE, pygame.DROPFILE) > 0:
        names.append(ctypes.string_at(event.file).decode(sys.getfilesystemencoding(), "surrogateescape"))
        library.SDL_free(ctypes.c_void_p(event.file))
    # With SDL out of reach, a name that pygame can't read costs only this drop.
    with contextlib.suppress(SystemError, UnicodeError):
        names += [drop.file for drop in pygame.event.get(pygame.DROPFILE, pump=False)]
    return [Dropped(Path(name)) for name in names]
