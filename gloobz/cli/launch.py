"""Open the window, run it, and close it with everything saved, however it ends."""

import argparse
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import closing

from gloobz import __version__
from gloobz.engine.loop import Loop, real_time
from gloobz.engine.window import Window, alert
from gloobz.games import GAMES, screens_of
from gloobz.language import _
from gloobz.rules.errors import BadInput
from gloobz.screens.routes import ScreenRoutes
from gloobz.screens.title import TitleScreen
from gloobz.storage.home import Home
from gloobz.storage.settings import SettingsFile
from gloobz.ui.app import App

CRASHED = 1


def open_app(
    size: tuple[int, int] | None = None,
    fullscreen: bool | None = None,
    clock: Callable[[], float] = real_time,
) -> App:
    """A window showing the title. Asking for a size implies a window, whatever the settings say."""
    home = Home()
    settings = SettingsFile(home)
    if fullscreen is None:
        fullscreen = settings.values.fullscreen and size is None
    app = App(Loop(Window(size, fullscreen), clock), home, settings, GAMES, screens_of, ScreenRoutes)
    app.scenes.push(TitleScreen(app))
    return app


def run_window(args: argparse.Namespace, first: Callable[[App], object] | None = None) -> int:
    """`first` may put a scene above the title."""
    try:
        with closing(open_app(getattr(args, "size", None), getattr(args, "fullscreen", None))) as app:
            _quit_on_signals(app)
            _start_phones(app, args)
            if first:
                first(app)
            app.loop.run()
    except BadInput:
        raise
    except Exception:
        _report_crash()
        return CRASHED
    return 0


def _start_phones(app: App, args: argparse.Namespace) -> None:
    """An address that was asked for must be had. Phones that were merely left on never stop the game."""
    if "listen" in args:
        app.phones.turn_on(args.listen)
    elif app.settings.phones:
        try:
            app.phones.turn_on()
        except BadInput as error:
            app.tell(str(error))


def _quit_on_signals(app: App) -> None:
    def stop(*_signal: object) -> None:
        app.loop.quitting = True

    # The loop finishes its pass, so that no signal lands in the middle of an action.
    for name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK"):
        if hasattr(signal, name):
            signal.signal(getattr(signal, name), stop)


def _report_crash() -> None:
    details = f"Gloobz {__version__}, Python {sys.version}, {sys.platform}\n{traceback.format_exc()}"
    log = Home().write_log(details)
    message = _("Sorry, something went wrong. Any match in progress is saved.")
    where = _("The details are in {path}").format(path=log) if log else details
    print(f"gloobz: {message} {where}", file=sys.stderr)
    # Started from an icon, the game has no terminal that anyone would read.
    if not (sys.stderr and sys.stderr.isatty()) and getattr(sys, "frozen", False):
        alert(f"{message}\n{where}")
