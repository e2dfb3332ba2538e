"""Have resvg draw in a process of its own. No count of an SVG's parts bounds its cost, but a process can be ended."""

import atexit
import re
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path
from typing import IO

MOST_SECONDS = 3.0  # Of processor time, for one drawing.
PATIENCE = 4  # By the clock it gets this many times as long, as the computer may be busy.
MOST_MEBIBYTES = 1024

# resvg draws on past what it doesn't understand, and warns.
_MISDRAWN = re.compile(r"Warning \(in [^)]*\): (.*(?:[Ff]ailed|not supported|too (?:large|big)).*)")
# A browser makes nothing of these either, in a still picture.
_HARMLESS = re.compile(r"value: '(?:null|undefined|auto|normal|initial|none)'|@(?:font-face|keyframes|charset)|font")


class CantDraw(Exception):
    """Its message is the cause."""


class Renderer:
    """The process starts with the first drawing, and again after one that ended it."""

    def __init__(self) -> None:
        # The processor time of all drawings so far.
        self.seconds = 0.0
        self._worker: subprocess.Popen[bytes] | None = None
        self._guard = threading.Lock()
        atexit.register(self.close)

    def draw(self, svg: bytes) -> bytes:
        """The SVG as a PNG."""
        with self._guard:
            try:
                png, warning = self._ask(svg)
            except (OSError, EOFError):
                self.close()
                self.seconds += MOST_SECONDS
                limits = f"{MOST_SECONDS:g} seconds and {MOST_MEBIBYTES} MiB"
                raise CantDraw(f"can't be drawn within the limits of {limits}") from None
            except KeyboardInterrupt:
                # Its answer would be taken for the next drawing's.
                self.close()
                raise
        if warning or not png:
            raise CantDraw(f"the game would draw it wrongly ({warning or 'it has no picture'})")
        return png

    def close(self) -> None:
        if self._worker:
            with suppress(OSError), self._worker as worker:
                worker.kill()
            self._worker = None

    def _ask(self, svg: bytes) -> tuple[bytes, str]:
        if self._worker is None or self._worker.poll() is not None:
            self.close()
            self._worker = _start()
        worker = self._worker
        assert worker.stdin and worker.stdout
        deadline = threading.Timer(MOST_SECONDS * PATIENCE, worker.kill)
        deadline.start()
        try:
            worker.stdin.write(f"{len(svg)} {MOST_SECONDS} {MOST_MEBIBYTES}\n".encode() + svg)
            worker.stdin.flush()
            return self._answer(worker.stdout)
        finally:
            deadline.cancel()

    def _answer(self, output: IO[bytes]) -> tuple[bytes, str]:
        """Lines of warnings come first, then one that starts with a byte that no XML holds, then the PNG."""
        warning = ""
        while not (line := output.readline(1000)).startswith(b"\0"):
            if not line:
                raise EOFError
            found = _MISDRAWN.match(line.decode(errors="replace"))
            if found and not warning and not _HARMLESS.search(found[1]):
                warning = "".join(filter(str.isprintable, found[1].partition(". ")[0][:120])).rstrip(".")
        length, seconds = line[1:].split()
        self.seconds += float(seconds)
        png = output.read(int(length))
        if len(png) < int(length):
            raise EOFError
        return png, warning


def _start() -> subprocess.Popen[bytes]:
    # The standalone program has no Python to run the worker's file, so `main` serves in its place.
    is_standalone = getattr(sys, "frozen", False)
    arguments = ["--draw-svg"] if is_standalone else ["-P", str(Path(__file__).with_name("worker.py"))]
    return subprocess.Popen(
        [sys.executable, *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        creationflags=getattr(subprocess, "CREATE_NO_WINDOW", 0),
    )


RENDERER = Renderer()
