# PyInstaller's recipe. build.py runs it, and passes the icon's path.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

from gloobz import __version__
from gloobz.games import GAMES
from gloobz.paths import ASSETS
from tools.standalone.licences import libraries as needed

(ICON,) = sys.argv[1:]
# Commands and tables are imported by name, which PyInstaller can't follow.
PACKAGES = {"gloobz", *(game.package for game in GAMES)}
# A library that mypyc has compiled hides its imports too, and keeps its code in a module of its own.
COMPILED = [file.name.partition(".")[0] for library in needed() for file in library.files if "__mypyc" in file.name]
UNUSED = ["numpy", "PIL", "tkinter", "setuptools", "pkg_resources", "readline", "ssl", "_hashlib", "pydoc"]
# Graphics drivers need the player's own copies of these, which may be newer than the builder's.
FROM_THE_SYSTEM = ("libstdc++.so", "libgcc_s.so")

found = Analysis(
    ["entry.py"],
    datas=[(str(ASSETS), "gloobz/assets"), *collect_data_files("font_fredoka_one", includes=["**/*.ttf"])],
    hiddenimports=[
        *COMPILED,
        *("copy", "statistics", "uuid"),
        *(name for package in (*PACKAGES, "openskill") for name in collect_submodules(package, on_error="raise")),
    ],
    excludes=UNUSED,
    # As plain files, so that they can be replaced, as the LGPL asks.
    module_collection_mode={"pygame": "py", "pytmx": "py"},
)
libraries = [entry for entry in found.binaries if not Path(entry[0]).name.startswith(FROM_THE_SYSTEM)]
modules = PYZ(found.pure)


def program(name, console):
    icon = None if sys.platform == "linux" else ICON
    return EXE(modules, found.scripts, exclude_binaries=True, name=name, console=console, icon=icon)


programs = [program("gloobz", console=sys.platform == "linux")]
if sys.platform == "win32":
    # There, one program can't both start without a terminal and print to one.
    programs.append(program("gloobz-console", console=True))
folder = COLLECT(*programs, libraries, found.datas, name="gloobz")
if sys.platform == "darwin":
    BUNDLE(folder, name="Gloobz.app", icon=ICON, version=__version__)
