"""Bring the gettext catalogues up to date with the source, and compile them."""

import io
import sys
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from gloobz.engine.sound import LINES
from gloobz.grab.journey.worlds import stops
from gloobz.language import LANGUAGES
from gloobz.paths import ASSETS
from popmonsters.puzzles.files import shipped_puzzles
from tools.bootstrap import ROOT

PACKAGES = ("gloobz", "popmonsters")
TRANSLATED = tuple(code for code in LANGUAGES if code != "en")


def po_path(language: str) -> Path:
    return ASSETS / "locale" / language / "LC_MESSAGES" / "gloobz.po"


def source_messages() -> Catalog:
    catalog = Catalog()
    for package in PACKAGES:
        for name, _line, message, _comments, _context in extract_from_dir(ROOT / package):
            catalog.add(message, locations=[(f"{package}/{name}", 0)])
    for line in LINES.values():
        catalog.add(line, locations=[("assets/sound/sounds.toml", 0)])
    for stop in stops():
        for text in filter(None, (stop.level.name, stop.level.tip)):
            catalog.add(text, locations=[("assets/levels", 0)])
    for puzzle in shipped_puzzles():
        for text in (puzzle.title, *puzzle.hints):
            catalog.add(text, locations=[("assets/puzzles", 0)])
    return catalog


def read_catalog(language: str) -> Catalog:
    with po_path(language).open("rb") as file:
        return read_po(file, locale=language)


def compiled(catalog: Catalog) -> bytes:
    data = io.BytesIO()
    write_mo(data, catalog)
    return data.getvalue()


def untranslated(catalog: Catalog) -> list[str]:
    def done(text: object) -> bool:
        return all(text) if isinstance(text, tuple | list) else bool(text)

    return [str(message.id) for message in catalog if message.id and not done(message.string)]


def main() -> int:
    template, missing = source_messages(), 0
    for language in TRANSLATED:
        catalog = read_catalog(language)
        catalog.update(template, no_fuzzy_matching=True, update_creation_date=False)
        with po_path(language).open("wb") as file:
            write_po(file, catalog, width=110, ignore_obsolete=True, include_lineno=False, sort_by_file=True)
        po_path(language).with_suffix(".mo").write_bytes(compiled(read_catalog(language)))
        for message in untranslated(catalog):
            missing += 1
            print(f"{language}: not translated: {message!r}")
    return 1 if missing else 0


if __name__ == "__main__":
    sys.exit(main())
