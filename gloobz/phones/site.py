"""The files that are served. A request picks one from a fixed list, and never names a path on disk."""

import gzip
import json
from functools import cache
from pathlib import Path
from typing import NamedTuple

import font_fredoka_one

from gloobz.language import current_language
from gloobz.paths import ASSETS
from gloobz.phones.pages import words

ART_FOLDERS = ("characters", "gloobz", "monsters", "ui", "verbs")
TYPES = {
    ".html": "text/html; charset=utf-8",
    ".css": "text/css; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
}
JSON = "application/json"


class File(NamedTuple):
    body: bytes
    type: str
    zipped: bool = False
    # Whether a browser may keep it. The code must follow the game's version, so that is always fetched.
    lasting: bool = False


def find_file(name: str, zipped: bool) -> File | None:
    if name == "/words.json":
        return File(json.dumps({"language": current_language(), **words()}).encode(), JSON)
    path = _listed().get(name)
    return _read(path, zipped) if path else None


@cache
def _listed() -> dict[str, Path]:
    page = {f"/{path.name}": path for path in (ASSETS / "phone").iterdir() if path.suffix in TYPES}
    drawings = (path for folder in ART_FOLDERS for path in (ASSETS / "art" / folder).glob("*.svg"))
    art = {f"/art/{path.parent.name}/{path.name}": path for path in drawings}
    font = Path(font_fredoka_one.__file__).parent / "files" / "FredokaOne-Regular.ttf"
    return {**page, **art, "/": page["/index.html"], "/font.ttf": font}


@cache
def _read(path: Path, zipped: bool) -> File:
    body = path.read_bytes()
    return File(gzip.compress(body) if zipped else body, TYPES[path.suffix], zipped, path.suffix in (".svg", ".ttf"))
