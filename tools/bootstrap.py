"""Make a private virtual environment on first use. Needs no library."""

# So that a Python too old for the game gets as far as saying so.
from __future__ import annotations

import hashlib
import os
import signal
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

ROOT = Path(__file__).resolve().parent.parent
OLDEST_PYTHON = (3, 11)
INTERRUPTED = 130
# Without a wheel, pip would spend minutes failing to compile these.
PIP_INSTALL = "-m pip install --disable-pip-version-check --no-user --retries 2 --only-binary pygame-ce,msgspec"

NO_VENV = "Python's venv module is missing or broken. On Debian or Ubuntu, install python3-venv."
NO_LIBRARIES = (
    "The libraries could not be installed. The first run needs a network connection to fetch them.\n"
    "If you have one, they may not be built for this Python yet; see docs/develop/building.md."
)


def environment(name: str, extras: str = "") -> Path:
    """The Python of `.venv-<name>`, with the project and its `extras` installed and up to date."""
    if sys.version_info < OLDEST_PYTHON:
        sys.exit(f"Gloobz needs Python 3.11 or later, and this is {sys.version.split()[0]}.")
    folder = ROOT / f".venv-{name}"
    python = folder / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    # Each stamp is an empty file, made once its step is done, and named after what the step depends on.
    made = folder / f"made-{_digest(ROOT, sys.base_prefix, sys.version_info[:2])}"
    filled = folder / f"filled-{_digest((ROOT / 'pyproject.toml').read_bytes())}"
    if python.exists() and made.exists() and filled.exists():
        return python

    print(f"Setting up {folder.name}; this happens once.", file=sys.stderr)
    sys.path.append(str(ROOT))
    from gloobz.storage.locks import claim

    try:
        with (ROOT / f"{folder.name}.lock").open("ab") as lock:
            claim(lock, patience=float("inf"))
            if not (python.exists() and made.exists()):
                _run([sys.executable, "-m", "venv", "--clear", str(folder)], NO_VENV)
                made.touch()
            if not filled.exists():
                # pip can't be trusted with a half-installed library, so a run cut short starts afresh.
                for stamp in (made, *folder.glob("filled-*")):
                    stamp.unlink()
                _install(folder, python, extras)
                filled.touch()
                made.touch()
    except KeyboardInterrupt:
        print("Stopped. Run the same command to try again.", file=sys.stderr)
        sys.exit(INTERRUPTED)
    except OSError as error:
        sys.exit(f"{folder} can't be set up: {error.strerror}. Copy the game to a folder you can write to.")
    return python


def hand_over(python: Path, *arguments: str) -> NoReturn:
    """Become this Python. It won't import from the current folder, whose files could shadow a module."""
    command = [str(python), "-P", *arguments]
    if os.name == "nt":  # There, exec returns to the shell at once and splits arguments at spaces.
        # Ctrl+C reaches both processes, and the child must have time to save.
        signal.signal(signal.SIGINT, lambda *_signal: None)
        sys.exit(subprocess.call(command))
    os.execv(python, command)


def _install(folder: Path, python: Path, extras: str) -> None:
    _run([str(python), *PIP_INSTALL.split(), "-e", f".[{extras}]" if extras else "."], NO_LIBRARIES)
    # Older Pythons read this file in the system's encoding, which on Windows garbles a path like C:\Zoë.
    if not str(ROOT).isascii():
        for pointer in folder.rglob("*gloobz.pth"):
            pointer.write_text(f"import sys; sys.path.append({str(ROOT)!a})\n", encoding="ascii")


def _digest(*things: object) -> str:
    return hashlib.sha256(ascii(things).encode()).hexdigest()[:16]


def _run(command: list[str], advice: str) -> None:
    done = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, errors="replace", check=False)
    if done.returncode:
        last_lines = (done.stdout + done.stderr).strip().splitlines()[-8:]
        sys.exit("\n".join([*last_lines, "", advice]))
