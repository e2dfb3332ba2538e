"""What the workshop asks of the desktop."""

import os
import subprocess
import sys
from pathlib import Path

import pygame

from gloobz.engine.geometry import Point
from gloobz.language import _
from gloobz.rules.reading import legible
from gloobz.ui.app import App

_NO_DESKTOP = ("dummy", "offscreen")


def show_folder(app: App, folder: Path) -> None:
    """Open it in the system's file manager. Its path is told too, since that can fail without a word."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if pygame.display.get_driver() not in _NO_DESKTOP:
            open_folder(folder)
    except OSError:
        app.tell(_("This folder can't be opened from here: {path}").format(path=legible(str(folder))))
    else:
        app.tell(legible(str(folder)), "cards")


def open_folder(folder: Path) -> None:
    if sys.platform == "win32":
        os.startfile(folder)
    else:
        # A standalone build points this at its own libraries, which would break other programs.
        env = {**os.environ, "LD_LIBRARY_PATH": os.environ.get("LD_LIBRARY_PATH_ORIG", "")}
        command = ["open" if sys.platform == "darwin" else "xdg-open", str(folder)]
        quiet = subprocess.DEVNULL
        subprocess.Popen(command, stdout=quiet, stderr=quiet, env=env if getattr(sys, "frozen", False) else None)


def pointer(app: App) -> Point:
    """Where the mouse is on the stage. A window hears of no motion while a file is dragged over it."""
    window = app.loop.window
    (x, y), (left, top) = pygame.mouse.get_pos(desktop=True), window.native.position
    return app.loop.canvas.to_stage(window.to_pixels((x - left, y - top)))
