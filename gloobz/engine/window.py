"""The window: opening it at a size that suits the screen, fullscreen, and the pointer."""

import contextlib
import ctypes
import os
import sys

import pygame

from gloobz.engine import art, sdl
from gloobz.engine.geometry import STAGE, Point
from gloobz.engine.presenting import Direct, presenter_for
from gloobz.rules.errors import BadInput

# The rest leaves room for a title bar and a frame.
SHARE_OF_SCREEN = 0.85
SMALLEST_SIZE = (320, 180)

_HINTS = {
    "SDL_JOYSTICK_ALLOW_BACKGROUND_EVENTS": "1",
    "SDL_GAMECONTROLLER_USE_BUTTON_LABELS": "0",
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",
    "SDL_WINDOWS_DPI_SCALING": "1",
    "SDL_RENDER_VSYNC": "0",
    "SDL_RENDER_SCALE_QUALITY": "linear",
    # The game has its own letter board, and Steam's would cover it.
    "SDL_ENABLE_SCREEN_KEYBOARD": "0",
    # The loop handles signals itself, to save the match first.
    "SDL_NO_SIGNAL_HANDLERS": "1",
}


def start_video() -> str | None:
    """Start SDL's video and return its driver's name, or None if nobody could see a window."""
    for name, value in _HINTS.items():
        os.environ.setdefault(name, value)
    # The desktop finds the icon by this name, and pygame has already set it to the script's.
    os.environ["SDL_VIDEO_X11_WMCLASS"] = os.environ["SDL_VIDEO_WAYLAND_WMCLASS"] = "gloobz"
    if sys.platform == "linux" and "WAYLAND_DISPLAY" not in os.environ:
        # Without this, the Wayland library complains on standard error while SDL looks for a display.
        os.environ.setdefault("XDG_RUNTIME_DIR", os.devnull)
    try:
        pygame.display.init()
    except pygame.error:
        return None
    driver = pygame.display.get_driver()
    if driver == "x11":
        # X11 shows a plain surface directly; going through OpenGL only adds a copy and a wait.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    unasked = driver in ("offscreen", "dummy", "evdev") and driver != os.environ.get("SDL_VIDEODRIVER")
    return None if unasked else driver


def desktop_languages() -> list[str]:
    """The languages chosen in the system's settings, best first."""
    return [locale["language"] for locale in pygame.system.get_pref_locales()]


def alert(message: str) -> None:
    """Show an error in a dialog of the system's, if it has one."""
    with contextlib.suppress(pygame.error):
        pygame.display.message_box("Gloobz", message, "error")


def usable_area() -> pygame.Rect:
    """The main screen without its panels and docks, in points."""
    area, library = (ctypes.c_int * 4)(), sdl.library()
    if library and library.SDL_GetDisplayUsableBounds(0, area) == 0:
        return pygame.Rect(*area)
    return pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0])


def fitted_in(area: pygame.Rect) -> pygame.Rect:
    """A window of the stage's shape, in the middle of an area."""
    scale = SHARE_OF_SCREEN * min(area.w / STAGE.w, area.h / STAGE.h)
    place = pygame.Rect(0, 0, round(STAGE.w * scale), round(STAGE.h * scale))
    return place.move_to(center=area.center)


class Window:
    def __init__(self, size: tuple[int, int] | None, fullscreen: bool) -> None:
        if start_video() is None:
            raise BadInput("no display found; without one, bots can still play: try 'gloobz simulate'")
        pygame.font.init()
        place = fitted_in(usable_area())
        position = pygame.WINDOWPOS_UNDEFINED if size else place.topleft
        self.native = pygame.Window("Gloobz", size or place.size, position, resizable=True, allow_high_dpi=True)
        self.native.minimum_size = SMALLEST_SIZE
        self.native.set_icon(art.drawing("ui/icon", (128, 128)))
        self.presenter = presenter_for(self.native)
        self.fullscreen = False
        # What SDL believes, which is wrong after the desktop's own switch has been used.
        self._asked_for = False
        self._covered = self._covers_a_screen()
        self._pointer_shown = True
        self.set_fullscreen(fullscreen)

    def set_fullscreen(self, fullscreen: bool) -> None:
        if fullscreen != self.fullscreen:
            # SDL ignores a request for what it believes is so already.
            if fullscreen == self._asked_for:
                self._ask_for(not fullscreen)
            self._ask_for(fullscreen)
            self.fullscreen = fullscreen

    def resized(self) -> None:
        """SDL tells of the desktop's own fullscreen switch only by the new size."""
        covered = self._covers_a_screen()
        if covered != self._covered:
            self.fullscreen = self._covered = covered

    def show_pointer(self, shown: bool) -> None:
        if shown != self._pointer_shown:
            self._pointer_shown = shown
            pygame.mouse.set_visible(shown)

    def to_pixels(self, point: Point) -> Point:
        """The mouse reports points, which a HiDPI screen fills with several pixels."""
        density = self.presenter.surface().get_width() / self.native.size[0]
        return point[0] * density, point[1] * density

    def close(self) -> None:
        # A renderer must go before its window.
        self.presenter = Direct(self.native)
        self.native.destroy()

    def _ask_for(self, fullscreen: bool) -> None:
        self._asked_for = fullscreen
        if fullscreen:
            self.native.set_fullscreen(desktop=True)
        else:
            self.native.set_windowed()

    def _covers_a_screen(self) -> bool:
        return self.native.size in pygame.display.get_desktop_sizes()
