"""How a drawn frame gets to the screen. Neither way waits for vsync, which would block polling."""

from collections.abc import Callable
from typing import Protocol

import pygame

from gloobz.engine.geometry import STAGE

# These have no plain surface to show, and SDL would make a texture as large as the window to imitate one.
TEXTURED_DRIVERS = ("cocoa", "wayland", "KMSDRM")


class Presenter(Protocol):
    def surface(self) -> pygame.Surface:
        """What to draw the next frame on. It may be another, or have another size, after any poll."""

    def present(self, breathe: Callable[[], None]) -> None: ...

    def draw_smaller(self) -> None:
        """Give up some sharpness, if that would make presenting quicker."""


class Direct:
    """The window's own surface. Enlarging a smaller one would cost more than it saved."""

    def __init__(self, window: pygame.Window) -> None:
        self._window = window

    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    def present(self, breathe: Callable[[], None]) -> None:
        self._window.flip()

    def draw_smaller(self) -> None:
        return


class Textured:
    """A surface of our own, which the graphics card stretches over the window."""

    def __init__(self, window: pygame.Window) -> None:
        from pygame._sdl2.video import Renderer

        self._renderer = Renderer(window)
        self._small = False
        self._make(self._size())

    def surface(self) -> pygame.Surface:
        if (size := self._size()) != self._surface.get_size():
            self._make(size)
        return self._surface

    def present(self, breathe: Callable[[], None]) -> None:
        self._texture.update(self._surface)
        breathe()
        self._texture.draw()
        self._renderer.present()

    def draw_smaller(self) -> None:
        self._small = True

    def _size(self) -> tuple[int, int]:
        width, height = self._renderer.get_viewport().size
        shrink = max(1, min(width / STAGE.w, height / STAGE.h)) if self._small else 1
        return max(1, round(width / shrink)), max(1, round(height / shrink))

    def _make(self, size: tuple[int, int]) -> None:
        from pygame._sdl2.video import Texture

        self._surface = opaque(size)
        self._texture = Texture.from_surface(self._renderer, self._surface)


def opaque(size: tuple[int, int]) -> pygame.Surface:
    """A surface with no alpha, whatever the window's has, so that a blit from it is a plain copy."""
    return pygame.Surface(size, 0, 32)


def presenter_for(window: pygame.Window) -> Presenter:
    return Textured(window) if pygame.display.get_driver() in TEXTURED_DRIVERS else Direct(window)
