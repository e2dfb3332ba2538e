"""Freeze the game with PyInstaller, add its licences and icon, try it, and pack it."""

import argparse
import os
import platform
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pygame

from gloobz import __version__
from gloobz.cli.main import COMMANDS
from gloobz.engine import art
from gloobz.games import GAMES
from gloobz.paths import ASSETS
from tools.standalone.licences import add_licences

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
SYSTEM = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
NAME = f"gloobz-{__version__}-{SYSTEM}-{platform.machine().lower()}"
PROGRAM = {"windows": "gloobz-console.exe", "macos": "Gloobz.app/Contents/MacOS/gloobz"}.get(SYSTEM, "gloobz")
MOST_MEGABYTES = 60
ICON_SIZE = (512, 512)


def main() -> None:
    argparse.ArgumentParser(prog="tools/package.py", description=__doc__).parse_args()
    folder = ROOT / "dist" / NAME
    with tempfile.TemporaryDirectory() as scratch:
        freeze(folder, Path(scratch))
        if missing := add_licences(folder):
            sys.exit(f"No licence is known for {', '.join(missing)}. See tools/standalone/licences.py.")
        try_out(folder / PROGRAM, Path(scratch))
    # A zip would lose the links and the right to run, which only Windows does without.
    kind = "zip" if SYSTEM == "windows" else "gztar"
    archive = Path(shutil.make_archive(str(folder), kind, folder.parent, NAME))
    for path in (folder, archive):
        print(f"{path}: {megabytes(path):.1f} MB")
    if megabytes(folder) >= MOST_MEGABYTES:
        sys.exit(f"The build must stay under {MOST_MEGABYTES} MB.")


def freeze(folder: Path, scratch: Path) -> None:
    icon = scratch / "gloobz.png"
    pygame.display.init()
    pygame.image.save(art.drawing("ui/icon", ICON_SIZE), icon)
    places = ["--distpath", str(scratch / "dist"), "--workpath", str(scratch / "work")]
    recipe = [str(HERE / "gloobz.spec"), "--", str(icon)]
    if subprocess.call([sys.executable, "-m", "PyInstaller", "--log-level", "WARN", *places, *recipe], cwd=ROOT):
        sys.exit("PyInstaller failed.")
    if folder.exists():
        shutil.rmtree(folder)
    if SYSTEM == "macos":
        shutil.copytree(scratch / "dist" / "Gloobz.app", folder / "Gloobz.app", symlinks=True)
    else:
        shutil.copytree(scratch / "dist" / "gloobz", folder, symlinks=True)
    if SYSTEM == "linux":
        for path in (icon, HERE / "gloobz.desktop", HERE / "add-to-menu.sh"):
            shutil.copy(path, folder)
        # Python may be mostly debugging symbols. Only Python: stripping a wheel's libraries can break them.
        pythons = [*folder.glob("_internal/libpython*"), *folder.glob("_internal/python*/lib-dynload/*.so")]
        subprocess.run(["strip", "--strip-debug", *pythons], check=True)


def try_out(program: Path, scratch: Path) -> None:
    """Run what a missing module or file would break: every command, both games, and worker processes."""
    trials = [["doctor"], ["stats"], *([command, "--help"] for command in COMMANDS)]
    for game in GAMES:
        seats = ",".join(["bot:easy"] * game.seat_counts[0])
        trials.append(["simulate", game.name, "--seats", seats, "--games", "20", "--jobs", "2"])
    # Checking a map loads the games' tables.
    trials.append(["check", str(ASSETS / "maps" / "graveyard.tmx")])
    env = {**os.environ, "PATH": "", "GLOOBZ_HOME": str(scratch / "home")}
    for trial in trials:
        done = subprocess.run([program, *trial], env=env, cwd=scratch, capture_output=True, check=False)
        if done.returncode:
            sys.exit(f"The build fails at 'gloobz {' '.join(trial)}':\n{done.stderr.decode(errors='replace')}")


def megabytes(path: Path) -> float:
    return sum(part.lstat().st_size for part in (path, *path.rglob("*"))) / 1e6


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy", PYGAME_HIDE_SUPPORT_PROMPT="1")
    main()
