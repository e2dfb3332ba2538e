"""The process in which resvg draws. It is run as a file, so it imports nothing of the game."""

import os
import signal
import struct
import sys
import time
from contextlib import suppress
from functools import cache

import resvg_py


def serve() -> int:
    """Answer each SVG on the standard input with a PNG, until the game has gone."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    with os.fdopen(0, "rb") as requests, os.fdopen(1, "wb") as answers:
        while request := requests.readline():
            length, seconds, mebibytes = request.split()
            svg = requests.read(int(length)).decode()
            _limit_memory(int(mebibytes) * 2**20)
            if sys.platform != "win32":
                signal.setitimer(signal.ITIMER_PROF, float(seconds))
            began = time.process_time()
            png = _draw(svg)
            answers.write(f"\n\0{len(png)} {time.process_time() - began}\n".encode() + png)
            answers.flush()
    return 0


def _draw(svg: str) -> bytes:
    try:
        return resvg_py.svg_to_bytes(svg_string=svg, dpi=96, skip_system_fonts=True, log_information=True)
    except ValueError as error:
        os.write(1, f"Warning (in resvg): Failed to read it: {error}\n".encode())
        return b""


@cache
def _limit_memory(most: int) -> None:
    if sys.platform == "win32":
        import ctypes

        kernel = ctypes.windll.kernel32
        # A JOBOBJECT_EXTENDED_LIMIT_INFORMATION, which is class 9, with only JOB_OBJECT_LIMIT_PROCESS_MEMORY.
        limits = struct.pack("<16xI92xQ24x", 0x100, most)
        job = kernel.CreateJobObjectW(None, None)
        kernel.SetInformationJobObject(job, 9, limits, len(limits))
        kernel.AssignProcessToJobObject(job, ctypes.c_void_p(-1))
    else:
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        # macOS may refuse, and then the limit of time is the only one.
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_AS, (most, most))


if __name__ == "__main__":
    sys.exit(serve())
