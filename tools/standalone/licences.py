"""Put the licence of everything in a build beside it, and find whatever has none."""

import json
import platform
import re
import shutil
import sys
import sysconfig
import tomllib
from collections.abc import Iterable
from importlib import metadata
from pathlib import Path

from packaging.requirements import Requirement

from gloobz.paths import ASSETS
from tools.bootstrap import ROOT

# The texts that the wheels and Python leave out. All are shipped, since some libraries are linked into others.
NOTICES = Path(__file__).with_name("notices")
# How a library's file name starts, after any "lib", and its text in NOTICES.
NATIVE = {
    r"sdl2(_image|_mixer|_ttf)?": "sdl",
    r"asound|fluidsynth|sndfile": "common/LGPL-2.1",
    r"crypto|ssl": "common/Apache-2.0",
    r"brotli(common|dec)": "brotli",
    r"bz2|bzip2": "bzip2",
    r"expat": "expat",
    r"ffi": "libffi",
    r"flac": "flac",
    r"freetype": "freetype",
    r"harfbuzz": "harfbuzz",
    r"jpeg": "libjpeg-turbo",
    r"lzma": "xz",
    r"mpdec": "mpdecimal",
    r"mpg123": "mpg123",
    r"ogg": "ogg",
    r"opus": "opus",
    r"opusfile": "opusfile",
    r"png16": "libpng",
    r"portmidi": "portmidi",
    r"sqlite3": "sqlite",
    r"tiff": "libtiff",
    r"uuid": "libuuid",
    r"vorbis(enc|file)?": "vorbis",
    r"wavpack": "wavpack",
    r"webp(demux)?|sharpyuv": "libwebp",
    r"xmp": "libxmp",
    r"z|zlib1?": "zlib",
    r"ucrtbase|api-ms-win": "universal-c-runtime",
    r"(vcruntime|msvcp)140(_1)?": "visual-c-runtime",
}
LICENCE_FILE = re.compile(r"LICEN[CS]E|COPYING|LGPL")
_NATIVE_FILE = re.compile(r"\.(so(\.\d+)*|dll|dylib|pyd)$", re.IGNORECASE)
_MODULE_FILE = re.compile(r"\.(pyd|(abi3t?|cpython-[\w-]+)\.so)$")
_PYTHON_FILE = re.compile(r"(lib)?python3[\d.]*\.(so|dll|dylib)")


def libraries() -> list[metadata.Distribution]:
    """What the game needs at run time on this system, directly or not."""
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    return list({library.name: library for library in _needed(project["dependencies"])}.values())


def add_licences(folder: Path) -> list[str]:
    """Gives the names of what is left with no licence."""
    for name in ("LICENSE", "CREDITS.md"):
        shutil.copy(ROOT / name, folder)
    licences = folder / "licences"
    shutil.copytree(NOTICES, licences / "native")
    # Python keeps its own in the first place on Windows, and in the second elsewhere.
    homes = (Path(sys.base_prefix), Path(sysconfig.get_path("stdlib")))
    texts = {
        f"python-{platform.python_version()}": [path for home in homes for path in home.glob("LICENSE*.txt")],
        "fonts": list((ASSETS / "fonts").glob("*.txt")),
    }
    modules, parts = set(), []
    for library in (*libraries(), metadata.distribution("pyinstaller")):
        files = [Path(file.locate()) for file in library.files or ()]
        found = [path for path in files if LICENCE_FILE.match(path.name)]
        own_modules = {path.name for path in files if _MODULE_FILE.search(path.name)}
        if found or own_modules:
            texts[f"{library.name}-{library.version}"] = found
        modules |= own_modules
        parts += [part for path in files if path.name.endswith(".cyclonedx.json") for part in _parts(path)]
    for name, paths in texts.items():
        (licences / name).mkdir()
        for path in paths:
            shutil.copy(path, licences / name)
    listed = sorted({f"{name}: {licence}" for name, licence in parts})
    (licences / "native" / "linked-in.txt").write_text("\n".join(listed) + "\n", encoding="utf-8")
    return [
        *(name for name, paths in texts.items() if not paths),
        *(name for name, licence in parts if not has_text(licence)),
        *unlicensed(sorted({path.name for path in folder.rglob("*")}), modules),
    ]


def unlicensed(names: Iterable[str], modules: set[str]) -> list[str]:
    """The native files among these that are not Python's, one of the libraries' `modules`, or in NATIVE."""

    def covered(name: str) -> bool:
        if _MODULE_FILE.search(name):
            return name in modules or name.partition(".")[0] in sys.stdlib_module_names
        texts = (text for start, text in NATIVE.items() if re.match(rf"(lib)?({start})[-.]", name.lower()))
        return bool(_PYTHON_FILE.match(name)) or any((NOTICES / f"{text}.txt").is_file() for text in texts)

    return [name for name in names if _NATIVE_FILE.search(name) and not covered(name)]


def has_text(expression: str) -> bool:
    """Whether NOTICES holds a choice from each part of an SPDX expression, such as `(MIT OR 0BSD) AND Zlib`."""
    held = {path.stem for path in (NOTICES / "common").iterdir()}
    return all(held & set(re.findall(r"[\w.-]+", part)) for part in re.split(" AND | WITH ", expression))


def _parts(bill: Path) -> list[tuple[str, str]]:
    """What a wheel's bill of materials says is compiled into it: each part with its authors, and its licence."""
    parts = []
    for part in json.loads(bill.read_bytes()).get("components", ()):
        # Those of other kinds are shared libraries, which are checked as files.
        if part.get("purl", "").startswith("pkg:cargo/"):
            name = f"{part['name']} {part['version']}, by {part.get('author', 'its developers')}"
            parts.append((name, " AND ".join(entry.get("expression", "") for entry in part.get("licenses", ()))))
    return parts


def _needed(requirements: Iterable[str]) -> list[metadata.Distribution]:
    needs = [Requirement(line) for line in requirements]
    names = [need.name for need in needs if not need.marker or need.marker.evaluate({"extra": ""})]
    direct = [metadata.distribution(name) for name in names]
    return [*direct, *(further for library in direct for further in _needed(library.requires or ()))]
