"""Try Windows Python under Wine: the tests, the standalone build, and matches on that build by keys and a phone."""

import argparse
import os
import shlex
import shutil
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from gloobz import __version__
from tools.bootstrap import ROOT

FOLDER = ROOT / ".venv-wine"
PYTHON = FOLDER / "python"
VERSION = "3.11"
BUILT = ROOT / "dist" / f"gloobz-{__version__}-windows-amd64" / "gloobz-console.exe"
PROGRAMS = ("wine", "micromamba", "Xvfb", "xdotool", "chromium")
# pip judges markers by the system that it runs on, so what only Windows needs is named here.
EXTRAS = ("pytest", "hypothesis", "babel", "colorama", "pefile", "pywin32-ctypes")
# Wine's own ucrtbase fails at file locks, and its XInput crashes when SDL unloads it.
OVERRIDES = (
    "mscoree,mshtml=;ucrtbase=n,b;"
    "xinput1_4,xinput1_3,xinput1_2,xinput1_1,xinput9_1_0,windows.gaming.input,winedbg.exe=d"
)
# The rest are rules and screens, which are the same on every system.
TESTS = ("tests/storage", "tests/engine", "tests/cli", "tests/test_fixtures.py", "tests/test_other_systems.py")
# Wine pretends to make symbolic links, and shows Windows a /dev/full.
APPLY = "not symbolic and not printing_to_a_full_disk"
# These draw users' SVGs with resvg, which needs a bcryptprimitives.dll that Wine 8.0 lacks.
NEED_RESVG = (
    *(f"tests/engine/test_{name}.py" for name in ("images", "maps_painter", "maps_reader")),
    "tests/test_fixtures.py::test_a_table_opens_and_paints",
    "tests/test_fixtures.py::test_a_sample_still_has_all_that_its_game_needs[table-1.tmx]",
)
MATCHES = tuple(f"tests/end_to_end/test_{name}.py" for name in ("gloobz", "monsters", "phone"))

STEPS: dict[str, tuple[str | Path, ...]] = {
    "tests": ("wine", PYTHON / "python.exe", "-m", "pytest", "-q", "-p", "no:cacheprovider", "-k", APPLY, *TESTS),
    "build": ("wine", PYTHON / "python.exe", "-m", "tools.standalone.build"),
    "matches": (sys.executable, "-m", "pytest", "-q", *MATCHES),
}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.wine", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=STEPS, default=list(STEPS), help="the steps to run")
    steps = parser.parse_args().only
    if missing := [name for name in PROGRAMS if not shutil.which(name)]:
        sys.exit(f"This needs {', '.join(missing)}; see docs/develop/building.md.")
    install_python()
    with desktop() as env:
        if "tests" in steps and not passes(("wine", PYTHON / "python.exe", "-c", "import resvg_py"), env):
            print(f"This Wine can't load resvg, so these are left out: {' '.join(NEED_RESVG)}", flush=True)
            STEPS["tests"] += tuple(f"--deselect={path}" for path in NEED_RESVG)
        failed = [name for name in steps if not passes(STEPS[name], env)]
    sys.exit(f"Failed: {', '.join(failed)}" if failed else 0)


def install_python() -> None:
    """Windows Python with the project's libraries. It is made again when they change."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    needs = [*project["dependencies"], *project["optional-dependencies"]["package"], *EXTRAS]
    stamp = PYTHON / "installed.txt"
    if stamp.exists() and stamp.read_text(encoding="utf-8").splitlines() == needs:
        return
    shutil.rmtree(PYTHON, ignore_errors=True)
    source = ("--platform", "win-64", "--override-channels", "-c", "conda-forge")
    run("micromamba", "create", "-q", "-y", "-r", FOLDER / "mamba", "-p", PYTHON, *source, f"python={VERSION}")
    # These are laid out for Linux, and Wine would take the first for Lib.
    for stray in ("lib", "bin"):
        shutil.rmtree(PYTHON / stray, ignore_errors=True)
    pip = (sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check")
    # It has no wheel, and pip installs nothing else for another system.
    run(*pip, "wheel", "--no-deps", "--wheel-dir", FOLDER / "wheels", "pytweening")
    windows = ("--platform", "win_amd64", "--python-version", VERSION, "--only-binary=:all:")
    run(*pip, "install", *windows, "-f", FOLDER / "wheels", "--target", PYTHON / "Lib" / "site-packages", *needs)
    stamp.write_text("\n".join(needs), encoding="utf-8")


@contextmanager
def desktop() -> Iterator[dict[str, str]]:
    """The environment of a Windows 10 of our own, on a screen of its own."""
    command = ["Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        assert server.stdout
        env = os.environ | {
            "DISPLAY": f":{server.stdout.readline().strip()}",
            "WINEPREFIX": str(FOLDER / "prefix"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": OVERRIDES,
            "WINEPATH": f"Z:{PYTHON / 'Library' / 'bin'}",
            "PYTHONPATH": str(ROOT),
            # The tests ask for X11, which Windows doesn't have.
            "GLOOBZ_TEST_PROGRAM": shlex.join(["env", "-u", "SDL_VIDEODRIVER", "wine", str(BUILT)]),
        }
        try:
            run("wine", "winecfg", "-v", "win10", env=env)
            yield env
        finally:
            subprocess.run(["wineserver", "--kill"], env=env, check=False)
            server.terminate()


def passes(command: tuple[str | Path, ...], env: dict[str, str]) -> bool:
    """Its output goes through a pipe, since under Wine Python can't start with a file for a standard stream."""
    pipe = subprocess.PIPE
    with subprocess.Popen(command, env=env, cwd=ROOT, stdin=pipe, stdout=pipe, stderr=subprocess.STDOUT) as step:
        assert step.stdout
        for line in step.stdout:
            print(line.decode(errors="replace").rstrip(), flush=True)
    return step.returncode == 0


def run(*command: str | Path, env: dict[str, str] | None = None) -> None:
    if subprocess.call(command, env=env):
        sys.exit(f"Failed: {shlex.join(map(str, command))}")


if __name__ == "__main__":
    main()
