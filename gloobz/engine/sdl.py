"""The SDL library that pygame has loaded, for the few calls that pygame lacks."""

import ctypes
import sys
from functools import cache

import pygame


@cache
def library() -> ctypes.CDLL | None:
    """None if it can't be reached; every caller must manage without it."""
    try:
        sdl = _loaded()
        sdl.SDL_GetKeyName.restype = ctypes.c_char_p
    except (OSError, AttributeError):
        return None
    return sdl


def set_hint(name: str, on: bool) -> None:
    """Switch one of SDL's hints while it runs. A variable of that name in the environment wins."""
    if sdl := library():
        sdl.SDL_SetHint(name.encode(), b"1" if on else b"0")


def _loaded() -> ctypes.CDLL:
    if sys.platform == "win32":
        # A standalone build holds two copies of the file, and loading one by path may start a second SDL.
        find = ctypes.WinDLL("kernel32").GetModuleHandleW
        find.restype = ctypes.c_void_p
        if not (handle := find("SDL2.dll")):
            raise OSError("SDL2.dll is not loaded")
        return ctypes.CDLL("SDL2.dll", handle=handle)
    # A module's handle also finds the symbols of the libraries that it links to.
    return ctypes.CDLL(pygame.base.__file__)
