"""Parse the command line, run one command, and turn every way of failing into one clear line."""

import argparse
import errno
import gc
import importlib
import io
import os
import signal
import sys
from collections.abc import Sequence
from typing import NoReturn, TextIO

from gloobz import __version__
from gloobz.cli.arguments import add_window_arguments
from gloobz.rules.errors import BadInput, unknown

# Each is a module here with `add_arguments` and `run`. Only the one asked for is imported.
COMMANDS = {
    "play": "play a game, from its lobby or at once",
    "night": "open a game night: a cup for up to 16 guests",
    "solo": "play alone against the reflex timer",
    "simulate": "play bots against each other with no window",
    "judge": "print the figurines to grab for a card",
    "replay": "show a recording, or check it against the rules",
    "check": "validate a card set, a deck, a puzzle, a level, a map or a settings file",
    "stats": "print or export the household's records",
    "doctor": "print the display, audio device, pads and folders found",
}
BAD_INPUT = 2
INTERRUPTED = 130

# A full disk, a quota, a limit on a file's size, a failing drive, or an output opened for reading.
_CANT_WRITE = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG, errno.EIO, errno.EBADF)


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise BadInput(f"{message[:300]} (see '{self.prog} --help')")


def main(argv: Sequence[str] | None = None) -> int:
    """Run `gloobz` with these arguments, and return its exit code."""
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    if getattr(sys, "frozen", False) and sys.argv[1:] == ["--draw-svg"]:
        # The standalone program is also its own SVG renderer: see engine/images/renderer.py.
        from gloobz.engine.images.worker import serve

        return serve()
    _prepare_output()
    before = signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        try:
            return _run(list(sys.argv[1:] if argv is None else argv))
        finally:
            # Also after --help, which leaves by an exception.
            sys.stdout.flush()
    except BadInput as error:
        return _complain(str(error))
    except KeyboardInterrupt:
        return INTERRUPTED
    except OSError as error:
        # Windows reports a closed pipe as an invalid argument.
        is_closed = isinstance(error, BrokenPipeError) or (os.name, error.errno) == ("nt", errno.EINVAL)
        if not is_closed and error.errno not in _CANT_WRITE:
            raise
        _silence(sys.stdout)
        return 0 if is_closed else _complain(f"{error.filename or 'the output'}: can't be written: {error.strerror}")
    finally:
        signal.signal(signal.SIGTERM, before)


def _complain(message: str) -> int:
    try:
        for line in message.splitlines():
            print(f"gloobz: {line}", file=sys.stderr, flush=True)
    except OSError:
        _silence(sys.stderr)
    return BAD_INPUT


def _silence(stream: TextIO) -> None:
    """Python flushes once more as it exits, and would complain."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def popmonsters() -> int:
    """The `popmonsters` command."""
    return main(["--version"] if "--version" in sys.argv else ["play", "monsters", *sys.argv[1:]])


def _prepare_output() -> None:
    """Printing must not fail, whatever the encoding, nor when a windowed build has nowhere to print."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, io.TextIOWrapper(io.BytesIO(), encoding="utf-8"))
        if isinstance(stream := getattr(sys, name), io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")


def _run(argv: list[str]) -> int:
    if argv and not argv[0].startswith("-") and argv[0] not in COMMANDS:
        raise BadInput(unknown("command", argv[0], COMMANDS))
    parser = _Parser(prog="gloobz", description="Two couch card games. With no command, opens the title menu.")
    parser.add_argument("--version", action="version", version=f"gloobz {__version__}")
    add_window_arguments(parser)
    commands = parser.add_subparsers(metavar="COMMAND")
    # Only the first: in `simulate night` the second is a game.
    asked = next((word for word in argv if word in COMMANDS), None)
    for name, summary in COMMANDS.items():
        command = commands.add_parser(name, help=summary, description=f"{summary[0].upper()}{summary[1:]}.")
        if name == asked:
            module = importlib.import_module(f"gloobz.cli.{name}")
            module.add_arguments(command)
            command.set_defaults(run=module.run)
    args = parser.parse_args(argv)
    if "run" in args:
        return int(args.run(args))
    # A launch makes next to no garbage, so looking for it only delays the title. The loop turns this on again.
    gc.disable()
    try:
        from gloobz.cli.launch import run_window

        return run_window(args)
    finally:
        gc.enable()
